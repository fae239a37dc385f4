"""The one client that every server is measured with."""

import json
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from time import perf_counter

import aiohttp

from benchmarks.speed.processes import Failed
from benchmarks.speed.upstream import OPENING

SOURCE = "benchmark"
_CONTENT = re.compile(rb'"content": ?"[^"]')


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    whole: float
    first_token: float | None = None
    refused: bool = False


@dataclass(frozen=True)
class Client:
    session: aiohttp.ClientSession
    url: str
    token: str

    async def ask(self, question: str) -> Timing:
        began, first_token, body = perf_counter(), None, b""
        async with self.chat(question) as pieces:
            async for piece in pieces:
                body += piece
                if first_token is None and _CONTENT.search(body):
                    first_token = perf_counter() - began
        whole = perf_counter() - began
        if not body.endswith(b"data: [DONE]\n\n"):
            raise Failed(f"{self.url} broke off an answer: {body[-300:]!r}")
        return Timing(whole, first_token, refused=not text_of(body).startswith(OPENING))

    @asynccontextmanager
    async def chat(self, question: str) -> AsyncIterator[AsyncIterator[bytes]]:
        """A streamed answer's bytes, as they arrive."""
        messages = [{"role": "user", "content": question}]
        body = {"model": "ragward", "stream": True, "messages": messages}
        async with self._request("POST", "/v1/chat/completions", body) as response:
            yield response.content.iter_any()

    async def search(self, question: str) -> list[str]:
        """The documents of the best ten passages."""
        async with self._request("POST", "/v1/search", {"query": question, "k": 10}) as response:
            passages = (await response.json())["passages"]
        return [passage["document_id"].removeprefix(f"{SOURCE}/") for passage in passages]

    async def put(self, name: str, title: str, text: str) -> int:
        """Returns the number of chunks."""
        body = {"title": title, "text": text, "allow": ["everyone"]}
        async with self._request("PUT", f"/v1/documents/{name}", body) as response:
            return int((await response.json())["chunks"])

    async def probe(self) -> float:
        """The seconds that /healthz takes."""
        began = perf_counter()
        async with self._request("GET", "/healthz") as response:
            await response.read()
        return perf_counter() - began

    @asynccontextmanager
    async def _request(
        self, method: str, path: str, body: Mapping[str, object] | None = None
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        url, headers = self.url + path, {"Authorization": f"Bearer {self.token}"}
        async with self.session.request(method, url, json=body, headers=headers) as response:
            if not response.ok:
                raise Failed(f"{method} {url}: {response.status} {await response.text()}")
            yield response


def text_of(stream: bytes) -> str:
    """What the whole frames of a stream say."""
    *frames, _ = stream.split(b"\n\n")
    chunks = (json.loads(frame[6:]) for frame in frames if frame.startswith(b"data: {"))
    deltas = (choice["delta"] for chunk in chunks for choice in chunk.get("choices", ()))
    return "".join(delta.get("content") or "" for delta in deltas)


def open_session() -> aiohttp.ClientSession:
    # A server closes an idle connection after 5 s, and might do so just as it is used again.
    connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=2)
    return aiohttp.ClientSession(connector=connector, timeout=aiohttp.ClientTimeout(total=900))
