"""The way to a model server: TLS, the proxy and the pool of connections.

By aiohttp, since httpx takes several times its processor time for each piece of a stream.
"""

from collections.abc import AsyncGenerator, Mapping
from urllib.request import getproxies, proxy_bypass

import aiohttp
from httpx import URL

from ragward.outbound import checked_url, tls_context
from ragward.settings import UpstreamSettings

CONNECT_SECONDS = 10
_IDLE_SECONDS = 4
"""Many servers close an idle connection after 5, and might do so just as it is used again."""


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
            str(url),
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
        )


async def blocks_of(response: aiohttp.ClientResponse) -> AsyncGenerator[bytes, None]:
    """All of the body that arrived, and only then the error if the connection broke."""
    content = response.content
    try:
        while block := await content.readany():
            yield block
    except aiohttp.ClientError:
        content.set_exception(None)  # type: ignore[arg-type]  # Until then, it hides its buffer.
        if block := content.read_nowait():
            yield block
        raise


def _proxy(settings: UpstreamSettings, server: URL) -> str | None:
    """Chosen once. aiohttp would read the environment, and `.netrc` too, for every request."""
    if settings.proxy:
        return str(checked_url(settings.proxy.get_secret_value(), "upstream.proxy"))
    named = getproxies()
    scheme = server.scheme if server.scheme in named else "all"
    if scheme not in named or proxy_bypass(server.netloc.decode()):
        return None
    address = named[scheme] if "://" in named[scheme] else f"http://{named[scheme]}"
    return str(checked_url(address, f"{scheme.upper()}_PROXY"))
