"""The way to a model server: TLS, the proxy and the pool of connections.

By aiohttp, since httpx takes several times its processor time for each piece of a stream.
"""

from collections.abc import AsyncGenerator, Mapping
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.request import getproxies, proxy_bypass

import aiohttp
import anyio
from aiohttp.http import HttpProcessingError
from httpx import URL

from ragward.outbound import checked_url, tls_context
from ragward.settings import UpstreamSettings

CONNECT_SECONDS = 10
_IDLE_SECONDS = 4
"""Many servers close an idle connection after 5, and might do so just as it is used again."""
_LOOK_SECONDS = 1
_MAX_HEADER_BYTES = 65_536


class Transport:
    def __init__(self, settings: UpstreamSettings, server: URL) -> None:
        self._tls = tls_context(settings.ca_certs, "upstream.ca_certs")
        self._proxy = _proxy(settings, server)
        self._session: aiohttp.ClientSession | None = None

    async def send(
        self, method: str, url: URL, headers: Mapping[str, str], content: bytes | None
    ) -> aiohttp.ClientResponse:
        """Returns at the head of the response, which the caller must release."""
        self._session = self._session or self._open()
        return await self._session.request(
            method,
            _spelt(url),
            headers=headers,
            data=content,
            proxy=self._proxy,
            allow_redirects=False,  # A redirect would take the request to a host nobody chose.
        )

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()

    def _open(self) -> aiohttp.ClientSession:
        """On first use, as it needs a running event loop."""
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=self._tls, limit=0, keepalive_timeout=_IDLE_SECONDS),
            timeout=aiohttp.ClientTimeout(connect=CONNECT_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),  # One user's must not go with the next one's call.
            auto_decompress=False,  # The size limits count bytes as they arrive.
            max_line_size=_MAX_HEADER_BYTES,
            max_field_size=_MAX_HEADER_BYTES,
        )


async def blocks_of(response: aiohttp.ClientResponse) -> AsyncGenerator[bytes, None]:
    """All of the body that arrived, and only then the error if the connection broke."""
    try:
        while block := await _next_block(response):
            yield block
    except (aiohttp.ClientError, HttpProcessingError):
        response.content.set_exception(None)  # type: ignore[arg-type]  # Or it hides its buffer.
        if block := response.content.read_nowait():
            yield block
        raise aiohttp.ClientPayloadError from None


async def _next_block(response: aiohttp.ClientResponse) -> bytes:
    """At broken framing, aiohttp drops the connection and leaves the reader waiting."""
    while True:
        with anyio.move_on_after(_LOOK_SECONDS):
            return await response.content.readany()
        if response.connection and response.connection.closed:
            raise aiohttp.ClientPayloadError


def _spelt(url: URL) -> str:
    """So that a password goes as UTF-8, though aiohttp encodes it as Latin-1."""
    if not url.userinfo:
        return str(url)
    name, password = (each.encode().decode("latin-1") for each in (url.username, url.password))
    return str(url.copy_with(username=name, password=password))


def _proxy(settings: UpstreamSettings, server: URL) -> str | None:
    """Chosen once. aiohttp would read the environment, and `.netrc` too, for every request."""
    if settings.proxy:
        return _spelt(checked_url(settings.proxy.get_secret_value(), "upstream.proxy"))
    named = getproxies()
    scheme = server.scheme if server.scheme in named else "all"
    if scheme not in named or _is_exempt(server, named.get("no", "")):
        return None
    address = named[scheme] if "://" in named[scheme] else f"http://{named[scheme]}"
    return _spelt(checked_url(address, f"{scheme.upper()}_PROXY"))


def _is_exempt(server: URL, exceptions: str) -> bool:
    """The standard library matches names, but no network and no `*` within a list."""
    for entry in map(str.strip, exceptions.split(",")):
        with suppress(ValueError):
            if entry == "*" or ip_address(server.host) in ip_network(entry, strict=False):
                return True
    return bool(proxy_bypass(server.netloc.decode()))
