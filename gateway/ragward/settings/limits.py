"""How much one caller may ask of one replica."""

from typing import Self

from pydantic import Field, PositiveInt, model_validator

from ragward.access import Name
from ragward.settings.section import Section


class Allowance(Section):
    """Whatever is left out is unlimited."""

    requests_per_minute: float | None = Field(default=None, ge=0.001, allow_inf_nan=False)
    burst: PositiveInt | None = None
    """How many may come at once after a pause. Without it, a minute's worth."""
    concurrent: PositiveInt | None = None

    @model_validator(mode="after")
    def _a_burst_has_a_rate(self) -> Self:
        if self.burst and not self.requests_per_minute:
            raise ValueError("burst limits nothing without requests_per_minute")
        return self


class LimitSettings(Allowance):
    callers: dict[Name, Allowance] = Field(default_factory=dict)
    """In place of the above, by user id."""
