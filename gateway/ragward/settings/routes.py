"""Named routes, which clients choose as models. What one leaves unset comes from the top level."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from ragward.access import EVERYONE, Principals
from ragward.documents import Label
from ragward.filters import MAX_VALUES
from ragward.settings.section import Section
from ragward.settings.upstream import UpstreamSettings

MAIN_ROUTE = "ragward"
"""The top-level settings are this route's. It always exists, and is open to everyone."""


def _not_the_main(name: str) -> str:
    if name == MAIN_ROUTE:
        raise ValueError(f"the top-level settings are the route '{name}', so choose another name")
    return name


RouteName = Annotated[
    str, Field(pattern=r"^[a-z0-9][a-z0-9_.-]{0,63}$"), AfterValidator(_not_the_main)
]


class RouteSettings(Section):
    upstream: UpstreamSettings = UpstreamSettings()
    policy: str | None = None
    collections: tuple[Label, ...] | None = Field(default=None, min_length=1, max_length=MAX_VALUES)
    retrieve: bool = True
    allow: Principals = frozenset({EVERYONE})

    @model_validator(mode="after")
    def _is_deliberate(self) -> Self:
        if self.policy and "allow" not in self.model_fields_set:
            raise ValueError(
                "its own policy may be laxer than the gateway's, so say who may choose it: "
                "allow: [group:NAME], or allow: [everyone]"
            )
        if self.collections and not self.retrieve:
            raise ValueError("a route that does not retrieve has no collections")
        return self
