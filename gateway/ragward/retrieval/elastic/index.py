"""The Elasticsearch back end. Every index is reached through an alias, so it can be swapped."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from datetime import UTC, datetime
from typing import Self

from anyio import to_thread

from ragward.access import Scope
from ragward.blocking import is_brief, run_blocking
from ragward.documents import Chunk, Document, chunk_id
from ragward.errors import IndexUnavailable
from ragward.filters import NO_FILTERS, Filters
from ragward.retrieval.census import Census, Sync
from ragward.retrieval.elastic import census, layout
from ragward.retrieval.elastic.cluster import Cluster
from ragward.retrieval.elastic.store import Store
from ragward.retrieval.elastic.watch import Watch
from ragward.retrieval.index import Backlog, Hit, Legs, Vectors, Write
from ragward.retrieval.stamp import Embedding, Embeddings, require_versions
from ragward.retrieval.succession import Succession
from ragward.settings import IndexSettings
from ragward.telemetry.logs import log

RECOVER_EVERY_SECONDS = 60


class ElasticIndex:
    def __init__(self, cluster: Cluster, name: str, model: Embedding | None) -> None:
        self._cluster = cluster
        self._store = Store(cluster, name, model)
        self._watch = Watch(cluster, self._store.records)
        self._model = model
        self._recovery: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, settings: IndexSettings, model: Embedding | None) -> Self:
        cluster = Cluster(settings)
        index = cls(cluster, settings.name, model)
        store = index._store
        try:
            for mapping in await cluster.ensure(store.chunks, layout.CHUNKS):
                require_versions(mapping.get("_meta", {}).get("ragward", {}), settings.name)
            await cluster.ensure(store.records, layout.DOCUMENTS)
            await cluster.ensure(store.journal, layout.JOURNAL)
            await index._await_shards(settings.timeout_seconds)
            await store.vectors.start(Embeddings.of_new_index(model))
            await index.check()
        except BaseException:
            await index.close()
            raise
        index._recovery = asyncio.create_task(index._keep_recovering())
        return index

    async def search(
        self, text: str, vector: Vectors | None, scope: Scope, k: int, filters: Filters = NO_FILTERS
    ) -> Legs:
        def legs(succession: Succession) -> list[tuple[str, layout.Json]]:
            within = layout.searchable(scope, filters, succession, datetime.now(UTC))
            searches = [layout.keyword_leg(text, within, k)]
            if self._model and vector is not None:
                searches.append(layout.vector_leg(self._model, vector, within, k))
            return [(self._store.chunks, search) for search in searches]

        watch, assumed = self._watch, self._watch.succession
        searches = await run_blocking(legs, assumed, brief=is_brief(text) and assumed.is_small)
        *answers, marks = await self._cluster.ask([*searches, watch.question])
        await watch.follow(marks)
        watch.embeddings.require(self._model)
        if watch.succession is not assumed:
            answers = await self._cluster.ask(await to_thread.run_sync(legs, watch.succession))
        matches, *rest = layout.read_hits(*answers)
        nearest = rest[0] if rest else []
        return Legs(
            keyword=[Hit(chunk, score) for chunk, score in matches],
            # Elasticsearch reports (1 + cosine) / 2.
            vector=[Hit(chunk, 2 * score - 1) for chunk, score in nearest],
        )

    async def documents(self, ids: Collection[str]) -> dict[str, Document]:
        return await self._store.documents(ids)

    async def chunks(self, wanted: Sequence[tuple[Document, int]]) -> dict[str, Chunk]:
        ids = [chunk_id(document.id, document.version, ordinal) for document, ordinal in wanted]
        found = await self._cluster.get(self._store.chunks, ids)
        return {item["_id"]: layout.read_chunk(item) for item in found}

    async def succession(self, *, searched: bool = False) -> Succession:
        if not searched:
            await self._watch.update()
        return self._watch.succession

    async def listing(self, source: str | None = None) -> AsyncIterator[Document]:
        await self._cluster.refresh(self._store.records)
        query = {"exists": {"field": "source"}} if source is None else {"term": {"source": source}}
        async for hit in self._cluster.scan(self._store.records, query):
            yield layout.read_record(hit)

    async def census(self) -> Census:
        return await census.take(self._cluster, self._store.records)

    def require_writable(self) -> None:
        pass

    async def note_sync(self, sync: Sync) -> None:
        await census.note(self._cluster, self._store.records, sync)

    async def write(self, writes: Sequence[Write]) -> set[str]:
        return await self._store.write(writes)

    async def delete(self, document: Document) -> bool:
        return await self._store.delete(document)

    async def change_embeddings(self, change: Callable[[Embeddings], Embeddings]) -> Embeddings:
        return await self._store.vectors.change(change)

    async def backlog(self, model: Embedding, limit: int) -> Backlog:
        return await self._store.vectors.backlog(model, limit)

    async def add_vectors(
        self, model: Embedding, chunks: Sequence[Chunk], vectors: Vectors
    ) -> None:
        await self._store.vectors.add(model, chunks, vectors)

    async def check(self) -> None:
        await self._check_shards()
        await self._watch.update()
        self._watch.embeddings.require(self._model)

    async def close(self) -> None:
        if self._recovery:
            self._recovery.cancel()
            await asyncio.wait([self._recovery])
        await self._cluster.close()

    async def _check_shards(self) -> None:
        # By the indices themselves, since the cluster's health takes a further privilege.
        aliases = (self._store.chunks, self._store.records, self._store.journal)
        await self._cluster.ask(
            [(each, {"size": 0, "track_total_hits": False}) for each in aliases]
        )

    async def _await_shards(self, seconds: float) -> None:
        """An index that another process has just created takes a moment to start."""
        deadline = time.monotonic() + seconds
        while True:
            try:
                return await self._check_shards()
            except IndexUnavailable:
                if time.monotonic() > deadline:
                    raise
                await asyncio.sleep(0.1)

    async def _keep_recovering(self) -> None:
        while True:
            try:
                await self._store.recover()
            except IndexUnavailable as error:
                log.warning("index recovery postponed", reason=error.code, error=str(error))
            await asyncio.sleep(RECOVER_EVERY_SECONDS)
