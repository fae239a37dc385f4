"""Calls to a model server: the key, retries and bounded reading.

No error repeats what the server said, which may quote the prompt or the key.
"""

import json
import secrets
from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import aclosing, suppress
from dataclasses import dataclass, field

import anyio
from aiohttp import (
    ClientConnectorError,
    ClientError,
    ClientHttpProxyError,
    ClientResponse,
    ConnectionTimeoutError,
)
from anyio.to_thread import run_sync
from httpx import URL

from ragward import __version__
from ragward.errors import Misconfigured, UpstreamFailed, UpstreamRejected
from ragward.generation.upstream.answer import too_long
from ragward.generation.upstream.sse import EventParser, check_size
from ragward.generation.upstream.transport import CONNECT_SECONDS, Transport, blocks_of
from ragward.outbound import checked_url
from ragward.settings import UpstreamSettings
from ragward.telemetry.logs import log

MAX_STREAM_BYTES = 100_000_000
_LINGER_SECONDS = 0.1
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 10
_PASSING = frozenset({408, 429, 500, 502, 503, 504, 529})
"""Statuses that the same request may not meet again. Anthropic's 529 means overloaded."""
_UNREACHABLE = (ClientConnectorError, ConnectionTimeoutError, ClientHttpProxyError)
_jitter = secrets.SystemRandom().uniform


@dataclass(frozen=True)
class Endpoint:
    chat: URL
    models: URL
    """Asked only to see that the server is there, and takes the key."""
    key_header: str | None
    """None for a bearer token."""
    headers: Mapping[str, str] = field(default_factory=dict)


def base_of(settings: UpstreamSettings) -> URL:
    return checked_url(settings.base_url or "", "upstream.base_url")


class Connection:
    def __init__(self, settings: UpstreamSettings, endpoint: Endpoint) -> None:
        self._settings, self._endpoint = settings, endpoint
        # A key that cannot be used is named at the start.
        if "Authorization" in self._headers() and endpoint.chat.userinfo:
            raise Misconfigured("Give a password in upstream.base_url or a key, but not both.")
        self._transport = Transport(settings, endpoint.chat)

    async def post(self, body: Mapping[str, object]) -> AsyncGenerator[bytes, None]:
        """The data of each event, or the one body of a server that ignores `stream`."""
        response = await self._accepted(
            json.dumps(body, ensure_ascii=False).encode(errors="replace")
        )
        try:
            async with aclosing(_payloads(response)) as payloads:
                async for payload in payloads:
                    yield payload
        except ClientError as error:
            raise _broken(error) from None
        finally:
            response.release()

    async def check(self) -> None:
        try:
            with anyio.fail_after(CONNECT_SECONDS):
                response = await self._send("GET", self._endpoint.models)
        except (ClientError, TimeoutError):
            raise _unreachable() from None
        response.release()
        if not _succeeded(response):
            raise _refused(response)

    async def aclose(self) -> None:
        await self._transport.aclose()

    async def _accepted(self, content: bytes) -> ClientResponse:
        """Retries end here, before the first byte of an answer, so none is ever spliced."""
        attempt = 0
        while True:
            try:
                response = await self._send("POST", self._endpoint.chat, content)
            except ClientError as error:
                failure, passing = _broken(error), True
            else:
                if _succeeded(response):
                    return response
                response.release()
                failure, passing = _refused(response), response.status in _PASSING
            backoff = min(_FIRST_PAUSE * 2**attempt, _LONGEST_PAUSE) * _jitter(0.5, 1)
            pause = max(backoff, failure.retry_after or 0)
            time_left = anyio.current_effective_deadline() - anyio.current_time()
            attempt += 1
            if not passing or attempt > self._settings.retries:
                raise failure
            if pause > min(_LONGEST_PAUSE, time_left):
                raise failure
            log.warning("upstream retried", reason=failure.code)
            await anyio.sleep(pause)

    async def _send(self, method: str, url: URL, content: bytes | None = None) -> ClientResponse:
        headers = await run_sync(self._headers) if self._settings.token_file else self._headers()
        return await self._transport.send(method, url, headers, content)

    def _headers(self) -> dict[str, str]:
        headers = {
            "Accept-Encoding": "identity",
            "Content-Type": "application/json",
            "User-Agent": f"ragward/{__version__}",
            **self._endpoint.headers,
        }
        if key := _key(self._settings):
            own = self._endpoint.key_header
            headers[own or "Authorization"] = key if own else f"Bearer {key}"
        return headers


def _key(settings: UpstreamSettings) -> str:
    key = settings.api_key.get_secret_value() if settings.api_key else ""
    if settings.token_file:
        try:
            key = settings.token_file.read_text("utf-8-sig", "replace")
        except OSError as error:
            raise Misconfigured(f"upstream.token_file: {error.strerror}.") from None
    if not ((key := key.strip()).isascii() and key.isprintable()):
        raise Misconfigured("upstream.api_key holds characters that a header cannot carry.")
    return key


def _succeeded(response: ClientResponse) -> bool:
    return 200 <= response.status < 300


async def _payloads(response: ClientResponse) -> AsyncGenerator[bytes, None]:
    async with aclosing(blocks_of(response)) as blocks:
        if "text/event-stream" not in response.headers.get("Content-Type", "").lower():
            body = bytearray()
            async for block in blocks:
                body += block
                check_size(len(body))
            yield bytes(body)
            return
        parser = EventParser()
        async for block in blocks:
            if response.content.total_bytes > MAX_STREAM_BYTES:
                raise too_long(f"{MAX_STREAM_BYTES:,} bytes")
            for data in parser.feed(block):
                if data == b"[DONE]":
                    await _read_to_end(blocks)
                    return
                yield data


async def _read_to_end(blocks: AsyncIterator[bytes]) -> None:
    """Or the connection is dropped, and the next request pays for a new one and its TLS."""
    with anyio.move_on_after(_LINGER_SECONDS), suppress(ClientError):
        async for _ in blocks:
            pass


def _unreachable() -> UpstreamFailed:
    return UpstreamFailed(
        "The model server cannot be reached. Check upstream.base_url and any proxy, that the "
        "server is running, and that its certificate is trusted (upstream.ca_certs).",
        code="upstream_unreachable",
    )


def _broken(error: ClientError) -> UpstreamFailed:
    if isinstance(error, _UNREACHABLE):
        return _unreachable()
    return UpstreamFailed(
        "The connection to the model server broke before the answer was complete.",
        code="upstream_disconnected",
    )


def _refused(response: ClientResponse) -> UpstreamFailed:
    match status := response.status:
        case _ if 300 <= status < 400:
            code, advice = "redirected", "Set upstream.base_url to the final address."
        case 401 | 403:
            code, advice = "unauthorized", "Check upstream.api_key and upstream.auth."
        case 404 | 405:
            code, advice = "not_found", "Check upstream.model, and the path of upstream.base_url."
        case 429:
            code, advice = "rate_limited", "Try again later, or check the quota."
        case 400 | 413 | 422:
            return UpstreamRejected(
                f"The model server answered {status}. Check the request's options, "
                "upstream.context_window, and the server's content filter if it has one."
            )
        case _:
            code, advice = "failed", "Check its log."
    wait = response.headers.get("Retry-After", "")
    return UpstreamFailed(
        f"The model server answered {status}. {advice}",
        code=f"upstream_{code}",
        retry_after=int(wait) if wait.isdecimal() and len(wait) <= 5 else None,
    )
