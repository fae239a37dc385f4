"""A `ragward serve` process that can be killed, and what a client gets from it."""

import json
import os
import subprocess
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta

import anyio
import httpx
import pytest

from ragward.access import Caller
from ragward.identity.tokens import Tokens
from ragward.keys import Purpose, load_keys
from tests.support.lifecycle import living, python
from tests.support.services import free_port

SOAK = int(os.environ.get("RAGWARD_SOAK") or 0)
PATIENCE_SECONDS = 180
HUNG_UP = "hung_up"
"""In place of an error's code, when the gateway is not there to give one."""


def until(probe):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


async def once_closed(log, reply):
    """Its record. One whose closing the log refused is closed when the log is back."""
    with anyio.fail_after(PATIENCE_SECONDS):
        while not (record := await log.record(reply.record)).closed_at:  # noqa: ASYNC110
            await anyio.sleep(0.1)
    return record


@dataclass
class Reply:
    """A streamed answer, as far as it has come."""

    user: str
    question: str
    system: str | None = None
    began: float = field(default_factory=time.monotonic)
    status: int | None = None
    record: str | None = None
    text: str = ""
    error: str | None = None
    message: str = ""
    done: bool = False

    @property
    def whole(self):
        return self.done and not self.error

    def read(self, line):
        self.done = line == "data: [DONE]"
        event = {} if self.done else json.loads(line.removeprefix("data: "))
        if error := event.get("error"):
            self.error, self.message = error["code"], error["message"]
        self.text += "".join(c["delta"].get("content") or "" for c in event.get("choices", ()))


class Replica:
    """With keyword search only. `place` has its keys, and says where its log is."""

    def __init__(self, place, upstream_url, **variables):
        self.place, self.pid, self.said = place, None, []
        self._port = free_port()
        self._tokens = Tokens(load_keys(place.keys, Purpose.TOKENS))
        self._variables = variables | {
            "RAGWARD_AUDIT__URL": place.url or "",
            "RAGWARD_MODELS__EMBEDDING": "none",
            "RAGWARD_MODELS__RERANKER": "none",
            "RAGWARD_UPSTREAM__BASE_URL": upstream_url,
            "RAGWARD_UPSTREAM__MODEL": "scripted",
        }

    def __enter__(self):
        # Its log goes to no file, which a full disk would stop too.
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self._nursery = python(
            *("tests.soak.nursery", "serve", "--port", self._port),
            **pipes | {"variables": self._variables, "cwd": self.place.folder, "text": True},
        )
        self._listener = threading.Thread(target=self._listen)
        self._listener.start()
        self.http = httpx.Client(
            base_url=f"http://127.0.0.1:{self._port}",
            trust_env=False,
            timeout=PATIENCE_SECONDS,
            limits=httpx.Limits(max_keepalive_connections=0),  # None outlives its process.
        )
        return self

    def __exit__(self, *error):
        self.http.close()
        self._nursery.stdin.close()
        self._listener.join()
        self._nursery.__exit__(*error)

    def start(self):
        self.pid = self.pid or int(self._tell_nursery())
        until(self._is_up)

    def stop(self, *, crash):
        assert crash, "It ends only by kill -9."
        if self.pid:
            self._tell_nursery()
            self.pid = None

    def readiness(self):
        """What keeps it from being ready, if anything."""
        try:
            return self.http.get("/readyz").json().get("error", {}).get("code")
        except httpx.TransportError:
            return HUNG_UP

    def put(self, path, **body):
        headers = self._headers("loader", roles=["ingest"])
        self.http.put(f"/v1/documents/{path}", json=body, headers=headers).raise_for_status()

    def ask(self, reply):
        """Fills the reply in as it comes."""
        said = {"system": reply.system, "user": reply.question}
        messages = [{"role": role, "content": text} for role, text in said.items() if text]
        body = {"model": "ragward", "stream": True, "messages": messages}
        headers = self._headers(reply.user)
        try:
            with self.http.stream("POST", "/v1/chat/completions", json=body, headers=headers) as r:
                reply.status, reply.record = r.status_code, r.headers.get("X-Ragward-Record")
                for line in filter(None, r.iter_lines()):
                    reply.read(line)
        except (httpx.NetworkError, httpx.RemoteProtocolError):
            reply.error = reply.error or (None if reply.done else HUNG_UP)
        return reply

    def _headers(self, user, roles=()):
        token = self._tokens.issue(Caller(user=user, roles=roles), timedelta(hours=1))
        return {"Authorization": f"Bearer {token}"}

    def _tell_nursery(self):
        print(file=self._nursery.stdin, flush=True)
        return self._nursery.stdout.readline() or self._fail()

    def _is_up(self):
        with suppress(httpx.TransportError):
            return self.http.get("/healthz").is_success
        return self.pid not in living() and self._fail()

    def _listen(self):
        for line in self._nursery.stderr:
            self.said.append(line)

    def _fail(self):
        self._listener.join(1)  # For its last words.
        pytest.fail(f"The gateway did not start:\n{''.join(self.said[-30:])}")
