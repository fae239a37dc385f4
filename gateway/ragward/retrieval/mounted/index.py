"""The mounted back end: search for ids ─ read them in real time ─ split ─ pick passages."""

import time
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Sequence
from typing import NoReturn, Self

from anyio import to_thread

from ragward.access import Scope
from ragward.decoding import storable
from ragward.documents import Chunk, Document, Trust
from ragward.errors import IndexUnavailable, Misconfigured
from ragward.filters import NO_FILTERS, Filters
from ragward.retrieval.census import Census, Skips, Sync, Tally
from ragward.retrieval.elastic.cluster import Cluster
from ragward.retrieval.elastic.layout import Json
from ragward.retrieval.index import Backlog, Hit, Legs, ReadOnly, Vectors, Write
from ragward.retrieval.mounted import queries
from ragward.retrieval.mounted.mapping import Shape, judge, read_fields
from ragward.retrieval.mounted.reading import Read, Reader
from ragward.retrieval.selection import interleave
from ragward.retrieval.stamp import Embedding, Embeddings
from ragward.retrieval.succession import Succession
from ragward.retrieval.terms import query_terms
from ragward.settings.index import MountSettings

JUDGE_EVERY_SECONDS = 10
SEARCH_CHARACTERS = 1_000_000
"""Once one search has split this much, it leaves the documents that rank lower unread."""
_AT_ONCE = 20


class MountedIndex:
    def __init__(
        self, cluster: Cluster, mount: MountSettings, model: Embedding | None, reader: Reader
    ) -> None:
        self._cluster, self._mount, self._model, self._reader = cluster, mount, model, reader
        self._fields = list(read_fields(mount).values())
        self._judged: tuple[float, Shape] | None = None

    async def checked(self) -> Self:
        try:
            await self.check()
        except BaseException:
            await self.close()
            raise
        return self

    async def search(
        self, text: str, vector: Vectors | None, scope: Scope, k: int, filters: Filters = NO_FILTERS
    ) -> Legs:
        shape = await self._shape()
        within = await to_thread.run_sync(
            queries.searchable, shape, self._reader.dialect, scope, filters
        )
        searches = queries.legs(shape, text, vector, within, k)
        rankings = await self._cluster.search(self._mount.name, searches)
        read = await self._read_best(rankings, scope, filters)
        return await to_thread.run_sync(_legs, text, rankings, read, shape, k)

    async def documents(self, ids: Collection[str]) -> dict[str, Document]:
        return {each.document.id: each.document for each in await self._read(ids)}

    async def chunks(self, wanted: Sequence[tuple[Document, int]]) -> dict[str, Chunk]:
        places = {(document.id, document.version, ordinal) for document, ordinal in wanted}
        return {
            chunk.id: chunk
            for each in await self._read({document.id for document, _ in wanted})
            for chunk in each.passages.chunks
            if (chunk.document_id, chunk.version, chunk.ordinal) in places
        }

    async def succession(self, *, searched: bool = False) -> Succession:
        return Succession()

    async def census(self) -> Census:
        listed = {"exists": {"field": (await self._shape()).allow}}
        count = {"size": 0, "track_total_hits": True, "aggs": {"listed": {"filter": listed}}}
        (answer,) = await self._cluster.ask([(self._mount.name, count)])
        documents = answer["aggregations"]["listed"]["doc_count"]
        hidden = Skips(
            cause="has no access list", count=answer["hits"]["total"]["value"] - documents
        )
        tally = Tally(
            source=self._mount.name,
            documents=documents,
            trusted=documents if self._mount.trust is Trust.TRUSTED else 0,
            chunks=None,
            flagged=None,
            hidden=(hidden,) if hidden.count else (),
        )
        return Census([tally])

    async def check(self) -> None:
        await self._judge()
        await self._cluster.ask([(self._mount.name, {"size": 0, "track_total_hits": False})])

    async def close(self) -> None:
        await self._cluster.close()

    def require_writable(self) -> NoReturn:
        raise ReadOnly

    def listing(self, source: str | None = None) -> AsyncIterator[Document]:
        raise ReadOnly

    async def write(self, writes: Sequence[Write]) -> set[str]:
        raise ReadOnly

    async def delete(self, document: Document) -> bool:
        raise ReadOnly

    async def note_sync(self, sync: Sync) -> None:
        raise ReadOnly

    async def change_embeddings(self, change: Callable[[Embeddings], Embeddings]) -> Embeddings:
        raise ReadOnly

    async def backlog(self, model: Embedding, limit: int) -> Backlog:
        raise ReadOnly

    async def add_vectors(
        self, model: Embedding, chunks: Sequence[Chunk], vectors: Vectors
    ) -> None:
        raise ReadOnly

    async def _read_best(
        self, rankings: Sequence[Sequence[Json]], scope: Scope, filters: Filters
    ) -> dict[str, Read]:
        """Those that the caller may read as they stand now, best first, within the budget."""
        ids = list(dict.fromkeys(hit["_id"] for hit in interleave(rankings)))
        read: list[Read] = []

        def has_room() -> bool:
            return sum(each.passages.characters for each in read) < SEARCH_CHARACTERS

        def wanted(record: Document) -> bool:
            granted = scope.grant(record.access, record.metadata.classification)
            return granted is not None and filters.admits(record)

        def take(found: Sequence[Json]) -> None:
            for source in found:
                if not has_room():
                    return
                if each := self._reader.read(source, wanted):
                    read.append(each)

        for start in range(0, len(ids), _AT_ONCE):
            if has_room():
                await to_thread.run_sync(take, await self._get(ids[start : start + _AT_ONCE]))
        return {each.document.id: each for each in read}

    async def _read(self, ids: Iterable[str]) -> list[Read]:
        found = await self._get([each for each in set(ids) if each and storable(each) == each])
        return await to_thread.run_sync(lambda: list(filter(None, map(self._reader.read, found))))

    async def _get(self, ids: Sequence[str]) -> list[Json]:
        """Only ever from an index whose mapping has been judged: an alias can be moved."""
        shape = await self._shape()
        found = await self._cluster.get(self._mount.name, ids, self._fields)
        indices = {each["_index"] for each in found}
        if indices - {shape.index} and indices - {(await self._judge()).index}:
            raise IndexUnavailable("The mounted alias moved during a request. Try again.")
        return found

    async def _shape(self) -> Shape:
        if self._judged and time.monotonic() < self._judged[0] + JUDGE_EVERY_SECONDS:
            return self._judged[1]
        return await self._judge()

    async def _judge(self) -> Shape:
        described = await self._cluster.describe(self._mount.name)
        try:
            self._judged = time.monotonic(), judge(self._mount, described, self._model)
        except Misconfigured:
            self._judged = None
            raise
        return self._judged[1]


def _legs(
    text: str, rankings: Sequence[Sequence[Json]], read: dict[str, Read], shape: Shape, k: int
) -> Legs:
    asked = query_terms(text)
    best = {name: each.passages.best(asked) for name, each in read.items()}
    matches, nearest, *_ = *rankings, ()
    keyword = [
        Hit(chunk, hit["_score"] * share)
        for hit in matches
        for chunk, share in best.get(hit["_id"], ())
    ]
    # A document has one vector, which counts for its best passage.
    vector = [
        Hit(chunk, queries.cosine(shape, hit["_score"]))
        for hit in nearest
        for chunk, _ in best.get(hit["_id"], ())[:1]
    ]
    return Legs(sorted(keyword, key=lambda hit: -hit.score)[:k], vector)
