"""The log of what was done to the gateway."""

from typing import Literal

from litestar import Response, get

from ragward.access import Role
from ragward.api.bodies import HttpRequest, read_query
from ragward.api.context import caller_of, gateway_of
from ragward.audit.records import Action
from ragward.audit.searches import EventQuery
from ragward.console.rendering import page

_READS = (Action.AUDIT_READ, Action.QUARANTINE_READ)
_DENIALS = (Action.REQUEST_DENIED,)
CHANGES = tuple(action for action in Action if action not in _READS + _DENIALS)
# Every page of the console adds a read, so reads would bury the rest.
_KINDS = {"changes": CHANGES, "denials": _DENIALS, "reads": _READS, "all": ()}


class _View(EventQuery):
    kind: Literal["changes", "denials", "reads", "all"] = "changes"


@get("/events", role=Role.AUDIT_METADATA)
async def search_events(request: HttpRequest) -> Response[str]:
    view = read_query(request, _View)
    query = EventQuery(**view.model_dump(exclude={"kind", "actions"}), actions=_KINDS[view.kind])
    found = await gateway_of(request).evidence.events(query, caller_of(request))
    return page(request, "events", kinds=_KINDS, kind=view.kind, found=found)


ROUTES = (search_events,)
