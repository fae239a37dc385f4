"""Who sent a request, and from where. Every route is closed unless it is marked public."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from typing import Any, cast

from litestar.connection import ASGIConnection
from litestar.handlers import BaseRouteHandler
from litestar.types import ASGIApp, Receive, Scope, Send

from ragward.access import Caller
from ragward.assembly import Gateway
from ragward.audit.records import Action, Event
from ragward.conversation import Origin
from ragward.errors import Forbidden
from ragward.identity.claims import Barred

Connection = ASGIConnection[Any, Any, Any, Any]

RECORD_HEADER = "X-Ragward-Record"
_CONVERSATION_HEADERS = ("x-ragward-conversation", "x-openwebui-chat-id")


async def admit(connection: Connection, handler: BaseRouteHandler) -> None:
    """The guard on every route. It runs before any of the body is read."""
    if handler.opt.get("public"):
        return
    gateway = gateway_of(connection)
    # A route takes one kind of credential: the console's cookie opens nothing else.
    identify = handler.opt.get("identify", _by_headers)
    async with recording_bars(connection):
        caller = connection.state.caller = await identify(connection)
    connection.state.held.enter_context(gateway.identity.limits.slot(caller.user))
    if role := handler.opt.get("role"):
        try:
            caller.require(role)
        except Forbidden:
            operation = f"{connection.scope.get('method')} {connection.scope['path_template']}"
            details = {"operation": operation, "role": role}
            await gateway.audit.note([Event.by(caller, Action.REQUEST_DENIED, details=details)])
            raise


def hold_slots(app: ASGIApp) -> ASGIApp:
    """Keep what `admit` takes until the reply's last byte, or until the client has gone."""

    async def holding(scope: Scope, receive: Receive, send: Send) -> None:
        with ExitStack() as held:
            scope["state"]["held"] = held
            await app(scope, receive, send)

    return holding


@asynccontextmanager
async def recording_bars(connection: Connection) -> AsyncIterator[None]:
    """Only a genuine credential reaches the log, and seldom: an outsider must not fill it."""
    try:
        yield
    except Barred as refusal:
        gateway = gateway_of(connection)
        if gateway.identity.refusals.is_news(refusal.caller.user):
            details = {"code": refusal.code}
            event = Event.by(refusal.caller, Action.REQUEST_DENIED, details=details)
            await gateway.audit.note([event])
        raise


async def _by_headers(connection: Connection) -> Caller:
    return await gateway_of(connection).identity.caller(connection.headers)


def gateway_of(connection: Connection) -> Gateway:
    return cast(Gateway, connection.app.state.gateway)


def caller_of(connection: Connection) -> Caller:
    return cast(Caller, connection.state.caller)


def origin_of(connection: Connection, protocol: str) -> Origin:
    def header(name: str) -> str | None:
        return connection.headers.get(name, "")[:256] or None

    return Origin(
        protocol=protocol,
        client=header("user-agent"),
        address=connection.client.host if connection.client else None,
        conversation=next(filter(None, map(header, _CONVERSATION_HEADERS)), None),
        traceparent=header("traceparent"),
    )
