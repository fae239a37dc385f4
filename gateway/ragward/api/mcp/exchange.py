"""One MCP request. Each gets a server of its own, so callers and replicas share nothing."""

from dataclasses import dataclass, field

from litestar.types import Message, Receive, ReceiveMessage, Scope, Send
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

from ragward import __version__
from ragward.api.limits import MAX_BODY_BYTES
from ragward.api.mcp.tools import INSTRUCTIONS, Toolbox
from ragward.api.wording import raw_headers


@dataclass(frozen=True)
class Exchange:
    tools: Toolbox
    body: bytes = field(repr=False)
    """Read already, so that the SDK parses none that is past the gateway's limits."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        unread: list[ReceiveMessage] = [
            {"type": "http.request", "body": self.body, "more_body": False}
        ]

        async def replay() -> ReceiveMessage:
            return unread.pop() if unread else await receive()

        async def send_with_record(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *raw_headers(self.tools.record_id)]
            await send(message)

        server = Server(
            "ragward",
            version=__version__,
            instructions=INSTRUCTIONS,
            on_list_tools=self.tools.describe,
            on_call_tool=self.tools.call,
        )
        server.middleware.clear()  # Its spans would hold fields that are not on our allow-list.
        manager = StreamableHTTPSessionManager(
            server, stateless=True, json_response=True, max_request_body_size=MAX_BODY_BYTES
        )
        async with manager.run():
            # Litestar and Starlette spell the same ASGI types differently.
            await manager.handle_request(scope, replay, send_with_record)  # type: ignore[arg-type]
