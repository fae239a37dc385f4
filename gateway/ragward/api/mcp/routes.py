"""`/mcp`."""

from importlib import import_module

from anyio.to_thread import run_sync
from litestar import post
from litestar.types import ASGIApp
from pydantic import BaseModel, ConfigDict

from ragward.api.bodies import HttpRequest, read_json, read_query
from ragward.api.context import caller_of, origin_of
from ragward.api.models import pipeline_named
from ragward.api.resource import MCP_PATH, check_origin
from ragward.settings.routes import MAIN_ROUTE


class McpQuery(BaseModel):
    """In the address, which is set for an agent: its model must not get to pick a laxer route."""

    model_config = ConfigDict(extra="forbid")  # A misspelling must not lift a route's cap.

    route: str = MAIN_ROUTE


@post(MCP_PATH, status_code=200, query=McpQuery)
async def serve_mcp(request: HttpRequest) -> ASGIApp:
    """The Model Context Protocol, with the tools `search` and `read_section`.

    `?route=NAME` chooses a route.
    """
    check_origin(request)
    pipeline = pipeline_named(request, read_query(request, McpQuery, blanks=True).route)
    body = await read_json(request)
    # The SDK is slow to load, so the first MCP request does that, and stalls no other.
    await run_sync(import_module, "ragward.api.mcp.exchange")
    from ragward.api.mcp.exchange import Exchange
    from ragward.api.mcp.tools import Toolbox

    return Exchange(Toolbox(pipeline, caller_of(request), origin_of(request, "mcp")), body)


ROUTES = (serve_mcp,)
