"""`/schema`: the OpenAPI description of the routes."""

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


def schema_route(handlers: Sequence[HTTPRouteHandler]) -> HTTPRouteHandler:
    """In place of Litestar's own documentation pages, which load scripts from a CDN."""
    described = cache(lambda: _describe(handlers))

    @get(["/schema", "/schema/openapi.json"], public=True, sync_to_thread=True)
    def schema() -> dict[str, Any]:
        return described()

    return schema


def _describe(handlers: Sequence[HTTPRouteHandler]) -> dict[str, Any]:
    """Litestar's description, plus the `body` and `query` models that handlers read themselves."""
    app = Litestar(handlers, openapi_config=_OPENAPI, logging_config=None)
    document = app.openapi_schema.to_schema()
    shared = document["components"].setdefault("schemas", {})

    def schema_of(model: type[BaseModel]) -> dict[str, Any]:
        described = model.model_json_schema(ref_template="#/components/schemas/{model}")
        shared.update(described.pop("$defs", {}))
        return described

    for route in app.routes:
        for handler in route.route_handlers if isinstance(route, HTTPRoute) else ():
            [method] = handler.http_methods
            operation = document["paths"].get(route.path_format, {}).get(method.lower(), {})
            if body := handler.opt.get("body"):
                content = {"application/json": {"schema": schema_of(body)}}
                operation["requestBody"] = {"required": True, "content": content}
            if query := handler.opt.get("query"):
                operation["parameters"] = _parameters(schema_of(query))
            if handler.opt.get("public"):
                operation["security"] = []
    return document


def _parameters(query: dict[str, Any]) -> list[dict[str, Any]]:
    required = query.get("required", ())
    return [
        {"name": name, "in": "query", "required": name in required, "schema": described}
        for name, described in query["properties"].items()
    ]
