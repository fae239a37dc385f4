"""The indices and servers of one run. Each is made when a part first asks for it."""

import json
import secrets
import shutil
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property
from pathlib import Path
from time import perf_counter
from typing import Any, Self

import aiohttp
from elasticsearch import Elasticsearch

from benchmarks.speed import peer
from benchmarks.speed.client import SOURCE, Client, Timing
from benchmarks.speed.processes import Command, Process, run, serving
from benchmarks.speed.systems import SERVERS, Store, System
from benchmarks.speed.workload import Workload
from ragward.access import Caller, Role
from ragward.identity.tokens import Tokens
from ragward.keys import Purpose, create_keys, load_keys

Ask = Callable[[str], Awaitable[Timing]]

_RAGWARD = (sys.executable, "-m", "ragward")
_UNGUARDED = (sys.executable, "-m", "benchmarks.speed.unguarded")
_WARM_UP_QUESTIONS, _WARM_UP_SECONDS = 200, 4


@dataclass(frozen=True)
class Server:
    process: Process
    client: Client


@dataclass(frozen=True)
class Ingest:
    seconds: float
    chunks: int


@dataclass(kw_only=True)
class Lab:
    folder: Path
    workload: Workload
    chosen: Collection[str]
    """The names of the systems to measure."""
    elasticsearch_url: str
    upstream_url: str
    session: aiohttp.ClientSession
    keeps_indices: bool

    _running: dict[System, Server] = field(default_factory=dict)
    _stack: AsyncExitStack = field(default_factory=AsyncExitStack)

    def __post_init__(self) -> None:
        create_keys(self.folder / "keys")
        self.corpus = self.folder / "corpus.jsonl"
        rows = "".join(f"{json.dumps(row)}\n" for row in self.workload.documents)
        if not (self.corpus.exists() and self.corpus.read_text() == rows):
            for mark in self.folder.glob("*.ingested"):
                mark.unlink()
            self.corpus.write_text(rows)
        if not (name := self.folder / "index-name").exists():
            name.write_text(f"ragward-speed-{secrets.token_hex(4)}")
        self._prefix = name.read_text()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: Any) -> None:
        try:
            await self._stack.__aexit__(*error)  # A server that has died adds its last words.
        finally:
            if not self.keeps_indices:
                self.drop()

    @property
    def systems(self) -> list[System]:
        return [system for system in SERVERS if system.name in self.chosen]

    @cached_property
    def elasticsearch(self) -> Elasticsearch:
        return Elasticsearch(self.elasticsearch_url, request_timeout=60)

    def index_name(self, store: str) -> str:
        return f"{self._prefix}-{store}"

    def drop(self, store: str = "") -> None:
        """One store's indices, or all."""
        if names := list(self.elasticsearch.indices.get_alias(index=f"{self.index_name(store)}*")):
            self.elasticsearch.indices.delete(index=names)

    def ingest(self, store: Store) -> Ingest:
        """From nothing."""
        (mark := self.folder / f"{store}.ingested").unlink(missing_ok=True)
        self.drop(store)
        shutil.rmtree(self.folder / store, ignore_errors=True)
        say(f"ingesting: {store}")
        done = self.sync(store)
        mark.write_text(self._place(store))
        return done

    def sync(self, store: Store) -> Ingest:
        if store == "peer":
            command = peer.command("indexing", *self._peer_index, "--corpus", self.corpus)
        else:
            settings = self._settings(store, store)
            options = ("--source", SOURCE, "--allow", "everyone", "--json", "--config", settings)
            command = (*_RAGWARD, "ingest", self.corpus, *options)
        seconds, output = run(command)
        return Ingest(seconds, json.loads(output)["chunks"])

    def require(self, store: Store) -> None:
        mark = self.folder / f"{store}.ingested"
        if not (mark.exists() and mark.read_text() == self._place(store)):
            self.ingest(store)

    async def servers(self, systems: Iterable[System]) -> dict[str, Server]:
        """Warm, and kept running for the next part."""
        systems = list(systems)
        for system in systems:
            self.require(system.store)
        for system in systems:
            if system not in self._running:
                server = await self._stack.enter_async_context(self.started(system))
                await self.warm_up(server.client.ask)
                self._running[system] = server
        return {system.name: self._running[system] for system in systems}

    async def stop_servers(self) -> None:
        self._running.clear()
        await self._stack.aclose()

    async def warm_up(self, ask: Ask) -> None:
        deadline = perf_counter() + _WARM_UP_SECONDS
        for question in self.workload.spare[:_WARM_UP_QUESTIONS]:
            await ask(question)
            if perf_counter() > deadline:
                break

    @asynccontextmanager
    async def started(
        self, system: System, *, store: str | None = None, pace: str = "instant"
    ) -> AsyncIterator[Server]:
        """A new process, with an empty log unless that lies beside the embedded index."""
        say(f"starting: {system.name}")
        command = self._command(system, store or system.store, f"{self.upstream_url}/{pace}/v1")
        async with serving(command, self.folder / f"{system.name}.log", self.session) as process:
            yield Server(process, Client(self.session, process.url, self._token))

    def _command(self, system: System, store: str, upstream: str) -> Command:
        if store == "peer":
            reranking = ["--rerank"] if system.reranks else []
            options = (*self._peer_index, "--upstream", upstream, *reranking)
            return peer.command("server", *options, "--port")
        data = store if store == "embedded" else system.name
        if store != "embedded":
            shutil.rmtree(self.folder / data, ignore_errors=True)
        settings = self._settings(data, store, upstream, reranks=system.reranks)
        program = _RAGWARD if system.guarded else _UNGUARDED
        return (*program, "serve", "--config", settings, "--port")

    def _settings(
        self, name: str, store: str, upstream: str | None = None, *, reranks: bool = True
    ) -> Path:
        settings: dict[str, object] = {"version": 1, "keys_dir": "keys", "data_dir": name}
        if store != "embedded":
            settings["index"] = {"url": self.elasticsearch_url, "name": self.index_name(store)}
        if upstream:
            settings["upstream"] = {"base_url": upstream, "model": "scripted"}
        if not reranks:
            policy = self.folder / "no-rerank-policy.yaml"
            policy.write_text(json.dumps({"version": 1, "retrieval": {"rerank": 0}}))
            settings["policy"] = str(policy)
        (path := self.folder / f"{name}.yaml").write_text(json.dumps(settings))
        return path

    def _place(self, store: Store) -> str:
        return "here" if store == "embedded" else self.elasticsearch_url

    @property
    def _peer_index(self) -> tuple[str, ...]:
        return ("--elasticsearch", self.elasticsearch_url, "--index", self.index_name("peer"))

    @cached_property
    def _token(self) -> str:
        caller = Caller(user="ana", groups=frozenset({"staff"}), roles=frozenset({Role.INGEST}))
        tokens = Tokens(load_keys(self.folder / "keys", Purpose.TOKENS))
        return tokens.issue(caller, timedelta(days=1))


def say(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)
