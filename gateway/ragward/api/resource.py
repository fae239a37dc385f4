"""The gateway as an OAuth protected resource (RFC 9728): how an MCP client finds its sign-in."""

from urllib.parse import quote, urlsplit

from litestar import get

from ragward.api.bodies import HttpRequest
from ragward.api.context import Connection, gateway_of
from ragward.api.wording import Json
from ragward.errors import Forbidden
from ragward.settings.identity import LOOPBACK, OidcSettings

MCP_PATH = "/mcp"
_METADATA_PATH = "/.well-known/oauth-protected-resource"


@get([_METADATA_PATH, _METADATA_PATH + MCP_PATH], public=True)
async def describe_resource(request: HttpRequest) -> Json:
    """Who issues the tokens that `/mcp` takes."""
    oidc = gateway_of(request).settings.identity.oidc
    return {
        "resource": _address(request) + MCP_PATH,
        "resource_name": "Ragward",
        "bearer_methods_supported": ["header"],
        **(_provider(oidc) if oidc.issuer else {}),
    }


def _provider(oidc: OidcSettings) -> Json:
    described: Json = {"authorization_servers": [oidc.issuer]}
    if scope := oidc.required_scope:
        # Entra ID is asked for `api://APP/ask`, and its tokens then say `ask`.
        in_full = [each for each in oidc.scopes if each.endswith(f"/{scope}")]
        described["scopes_supported"] = in_full or [scope]
    return described


def challenge(connection: Connection) -> str:
    """The `WWW-Authenticate` header of a 401."""
    if connection.scope["path"] != MCP_PATH:
        return "Bearer"
    return f'Bearer resource_metadata="{_address(connection)}{_METADATA_PATH}{MCP_PATH}"'


def check_origin(connection: Connection) -> None:
    """Refuse a foreign page. `Host` is no guide: after DNS rebinding, it names that page's site."""
    if (origin := connection.headers.get("origin")) and not _is_own(origin, connection):
        raise Forbidden("A page from this origin may not use the gateway.", code="foreign_origin")


def _is_own(origin: str, connection: Connection) -> bool:
    try:
        given = urlsplit(origin.lower())
    except ValueError:
        return False
    if public := _public_url(connection):
        return given[:2] == urlsplit(public.lower())[:2]
    return given.hostname in LOOPBACK


def _address(connection: Connection) -> str:
    """Unless the settings name one, the address that this client used."""
    host = quote(connection.headers.get("host", "localhost")[:300], safe=":[]")
    return (_public_url(connection) or f"{connection.scope['scheme']}://{host}").rstrip("/")


def _public_url(connection: Connection) -> str | None:
    return gateway_of(connection).settings.server.public_url


ROUTES = (describe_resource,)
