"""What a route takes away from a request. It can give nothing that the gateway's policy doesn't."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from ragward.access import Caller, Scope
from ragward.errors import Misconfigured, NotFound
from ragward.filters import Filters
from ragward.policy.rules import ClassificationRules
from ragward.settings.routes import MAIN_ROUTE


def no_such_model() -> NotFound:
    """The same for a route that is absent and for one that is closed to the caller."""
    return NotFound(
        "There is no such model or route. GET /v1/models lists those that you may use.",
        code="model_not_found",
    )


@dataclass(frozen=True, kw_only=True)
class Route:
    name: str
    allow: frozenset[str]
    collections: tuple[str, ...] | None
    """None for all documents, and empty for a route that does not retrieve."""
    cap: str | None
    """The highest classification that its upstream may be sent."""
    ladders: Sequence[ClassificationRules]
    """Of the gateway's policy and then of the route's. A document has to pass both."""

    def __post_init__(self) -> None:
        for ladder in self.ladders:
            if self.cap is not None and self.cap not in ladder.levels:
                raise Misconfigured(
                    f"The route '{self.name}' has upstream.max_classification '{self.cap}', "
                    f"which is not one of the policy's levels: {', '.join(ladder.levels)}."
                )

    @property
    def retrieves(self) -> bool:
        return self.collections != ()

    def admits(self, caller: Caller) -> bool:
        return not self.allow.isdisjoint(self.ladders[0].scope_for(caller).principals)

    def scope_for(self, caller: Caller, *, upstream: bool) -> Scope:
        """What the caller may read here. `upstream`: whether it is for the route's model."""
        if not self.admits(caller):
            raise no_such_model()
        scope, *others = (ladder.scope_for(caller) for ladder in self.ladders)
        labels = scope.classifications.intersection(*(other.classifications for other in others))
        # The top-level cap speaks of one upstream. A search names another route to be held to it.
        if upstream or self.name != MAIN_ROUTE:
            labels = frozenset(filter(self.may_send, labels))
        return replace(scope, clearance=self._highest(labels), classifications=labels)

    def may_send(self, classification: str | None) -> bool:
        """A label that a policy does not know counts as above every cap."""
        return self.cap is None or all(
            (classification or ladder.unlabelled)
            in ladder.levels[: ladder.levels.index(self.cap) + 1]
            for ladder in self.ladders
        )

    def narrow(self, filters: Filters) -> Filters:
        """A client's filters, within the route's collections."""
        if self.collections is None:
            return filters
        asked = [test for field, test in filters.conditions if field == "metadata.collection"]
        both = [name for name in self.collections if all(test.holds(name) for test in asked)]
        narrowed = filters.model_copy(update={"collection": both})
        del vars(narrowed)["conditions"]  # Cached, and so copied, from the client's.
        return narrowed

    def _highest(self, labels: Collection[str]) -> str:
        return next((level for level in reversed(self.ladders[0].levels) if level in labels), "")
