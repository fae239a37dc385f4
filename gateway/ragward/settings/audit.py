"""Where the log is kept, and for how long."""

from pathlib import Path
from typing import Self

from pydantic import Field, PositiveFloat, SecretStr, model_validator

from ragward.settings.section import Section


class AuditSettings(Section):
    url: SecretStr | None = None
    """PostgreSQL or SQLite. Without it, the log is a SQLite file in the data folder."""
    ca_certs: Path | None = None
    timeout_seconds: PositiveFloat = 10
    origin: str | None = Field(default=None, pattern=r"^[!-*,-~]{1,200}$")
    """The log's name in its checkpoints: printable ASCII, without spaces or plus signs."""
    checkpoint_dir: Path | None = None
    """The second place for checkpoints. Without it, a folder in the data folder."""
    checkpoint_seconds: float = Field(default=10, gt=0, le=86_400)
    retention_days: int | None = Field(default=None, ge=1, le=36_500)
    minimum_retention_days: int = Field(default=0, ge=0, le=36_500)

    @model_validator(mode="after")
    def _retention_outlasts_the_minimum(self) -> Self:
        if self.retention_days and self.retention_days < self.minimum_retention_days:
            raise ValueError("retention_days must be at least minimum_retention_days")
        return self
