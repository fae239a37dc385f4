"""Which policy each route was under, and when, going by the recorded changes."""

from collections.abc import Iterable
from datetime import datetime
from itertools import pairwise

from pydantic import JsonValue

from ragward.audit.log import AuditLog
from ragward.audit.records import Action, Event
from ragward.audit.searches import EventQuery
from ragward.evidence.findings import Spell

POLICY_CHANGES = (Action.POLICY_CHANGED, Action.ROUTE_POLICY_CHANGED)


async def policies_before(audit: AuditLog, moment: datetime) -> list[Event]:
    """The last change of each route."""
    last: dict[JsonValue, Event] = {}
    query = EventQuery(actions=POLICY_CHANGES, until=moment, limit=1_000)
    while True:
        page = await audit.search_events(query)
        for event in page.events:
            last.setdefault(event.details.get("route"), event)
        if page.next_cursor is None:
            return list(last.values())
        query = query.model_copy(update={"cursor": page.next_cursor})


def spells(changes: Iterable[Event], since: datetime, until: datetime) -> list[Spell]:
    """Each route's changes come oldest first. The main policy's spells cover the whole period."""
    routes: dict[JsonValue, list[tuple[datetime, dict[str, JsonValue]]]] = {None: [(since, {})]}
    for change in changes:
        starts = routes.setdefault(change.details.get("route"), [])
        starts.append((max(change.at, since), change.details))
    return [
        Spell.model_validate(
            {"route": route, "start": start, "end": end, "policy": details.get("name")}
            | {"digest": details.get("digest"), "mode": details.get("mode")}
        )
        for route, starts in routes.items()
        for (start, details), (end, _) in pairwise([*starts, (until, {})])
        if start < end
    ]


def seconds_in_monitor(among: Iterable[Spell]) -> float:
    """For how long at least one route was."""
    total, reached = 0.0, None
    for start, end in sorted((each.start, each.end) for each in among if each.mode == "monitor"):
        uncounted = max(start, reached or start)
        reached = max(end, uncounted)
        total += (reached - uncounted).total_seconds()
    return total
