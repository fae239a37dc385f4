"""`/schema`: the OpenAPI description of the routes."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from litestar import Litestar, get
from litestar.handlers import HTTPRouteHandler
from litestar.openapi import OpenAPIConfig
from litestar.openapi.spec import Components, SecurityScheme
from litestar.routes import HTTPRoute
from pydantic import BaseModel

from ragward import __version__

_OPENAPI = OpenAPIConfig(
    title="Ragward",
    version=__version__,
    use_handler_docstrings=True,
    components=Components(security_schemes={"token": SecurityScheme("http", scheme="bearer")}),
    security=[{"token": []}],
)


class ErrorDetail(BaseModel):
    message: str
    type: str
    code: str


class ErrorReply(BaseModel):
    """What OpenAI's and Anthropic's error shapes share."""

    error: ErrorDetail


def schema_route(handlers: Sequence[HTTPRouteHandler]) -> HTTPRouteHandler:
    """In place of Litestar's own documentation pages, which load scripts from a CDN."""
    described = cache(lambda: _describe(handlers))

    @get(["/schema", "/schema/openapi.json"], public=True, sync_to_thread=True)
    def schema() -> dict[str, Any]:
        return described()

    return schema


def _describe(handlers: Sequence[HTTPRouteHandler]) -> dict[str, Any]:
    """Litestar's description, plus the `body`, `query` and `reply` models that handlers name."""
    app = Litestar(handlers, openapi_config=_OPENAPI, logging_config=None)
    document = app.openapi_schema.to_schema()
    shared = document["components"].setdefault("schemas", {})

    def schema_of(model: type[BaseModel]) -> dict[str, Any]:
        described = model.model_json_schema(ref_template="#/components/schemas/{model}")
        shared.update(described.pop("$defs", {}))
        return described

    def json_of(model: type[BaseModel]) -> dict[str, Any]:
        return {"content": {"application/json": {"schema": schema_of(model)}}}

    document["components"]["responses"] = {
        "Error": {"description": "An error."} | json_of(ErrorReply)
    }
    for route in app.routes:
        for handler in route.route_handlers if isinstance(route, HTTPRoute) else ():
            [method] = map(str.lower, handler.http_methods)
            if not (operation := document["paths"].get(route.path_format, {}).get(method)):
                continue
            operation["operationId"] = _operation_id(method, route.path_format)
            responses = operation["responses"]
            responses.pop("400", None)  # In Litestar's own shape, which no client ever gets.
            responses["default"] = {"$ref": "#/components/responses/Error"}
            if reply := handler.opt.get("reply"):
                responses["200"] |= json_of(reply)
            if body := handler.opt.get("body"):
                operation["requestBody"] = {"required": True} | json_of(body)
            if query := handler.opt.get("query"):
                operation["parameters"] = _parameters(schema_of(query))
            if handler.opt.get("public"):
                operation["security"] = []
    return document


def _operation_id(method: str, path: str) -> str:
    """Generated clients take their names from it, so it follows the path and not our code."""
    words = re.findall("[a-z]+", re.sub(r"\{.*?\}", "item", path).removeprefix("/v1"))
    return "_".join([method, *words])


def _parameters(query: dict[str, Any]) -> list[dict[str, Any]]:
    required = query.get("required", ())
    return [
        {"name": name, "in": "query", "required": name in required, "schema": described}
        | ({"explode": False} if described.get("type") == "array" else {})
        for name, described in query["properties"].items()
    ]
