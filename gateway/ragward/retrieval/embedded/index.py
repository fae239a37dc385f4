"""The embedded back end: FTS5 for keywords, and exact search over vectors in memory.

A write is one transaction and a search reads one snapshot, so chunks need no copies of their
record's fields, and any number of processes can share the file.
"""

from collections.abc import AsyncIterator, Callable, Collection, Sequence
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, Self

from ragward.access import Scope
from ragward.documents import Chunk, Document
from ragward.filters import NO_FILTERS, Filters
from ragward.retrieval.census import Census, Sync
from ragward.retrieval.embedded import tables
from ragward.retrieval.embedded.database import Database
from ragward.retrieval.index import Backlog, Hit, Legs, Vectors, Write
from ragward.retrieval.stamp import Embedding, Embeddings, require_versions
from ragward.retrieval.succession import Succession
from ragward.retrieval.terms import query_terms

if TYPE_CHECKING:
    from ragward.retrieval.embedded.mirror import Mirror


class EmbeddedIndex:
    def __init__(self, path: Path, model: Embedding | None) -> None:
        # Two connections, so that no search queues behind a write that waits for the lock.
        self._reader = Database(path, "DEFERRED")
        self._writer = Database(path, "IMMEDIATE")
        self._model = model

    @classmethod
    async def open(cls, path: Path, model: Embedding | None) -> Self:
        index = cls(path, model)
        try:
            while (stored := await index._reader.run(tables.stored_stamp)) is None:
                await index._writer.run(tables.create, Embeddings.of_new_index(model))
            require_versions(stored, path.name)
            (await index._reader.run(tables.embeddings)).require(model)
        except BaseException:
            await index.close()
            raise
        return index

    async def search(
        self, text: str, vector: Vectors | None, scope: Scope, k: int, filters: Filters = NO_FILTERS
    ) -> Legs:
        return await self._reader.run(self._search, text, vector, scope, k, filters)

    async def documents(self, ids: Collection[str]) -> dict[str, Document]:
        return await self._reader.run(tables.documents, ids)

    async def chunks(self, wanted: Sequence[tuple[Document, int]]) -> dict[str, Chunk]:
        return await self._reader.run(tables.chunks_at, wanted)

    async def succession(self, *, searched: bool = False) -> Succession:
        if not searched:
            await self.check()
        return self._mirror.succession

    async def listing(self, source: str | None = None) -> AsyncIterator[Document]:
        last_id = ""
        while page := await self._reader.run(tables.documents_after, last_id, source):
            for document in page:
                yield document
            last_id = page[-1].id

    async def census(self) -> Census:
        return await self._reader.run(tables.census)

    def require_writable(self) -> None:
        pass

    async def note_sync(self, sync: Sync) -> None:
        await self._writer.run(tables.note_sync, sync)

    async def write(self, writes: Sequence[Write]) -> set[str]:
        return await self._writer.run(tables.write, writes, self._model)

    async def delete(self, document: Document) -> bool:
        return await self._writer.run(tables.delete, document)

    async def change_embeddings(self, change: Callable[[Embeddings], Embeddings]) -> Embeddings:
        return await self._writer.run(tables.change_embeddings, change)

    async def backlog(self, model: Embedding, limit: int) -> Backlog:
        return await self._reader.run(tables.backlog, model, limit)

    async def add_vectors(
        self, model: Embedding, chunks: Sequence[Chunk], vectors: Vectors
    ) -> None:
        await self._writer.run(tables.add_vectors, model, chunks, vectors)

    async def check(self) -> None:
        await self._reader.run(self._mirror.catch_up)

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    @cached_property
    def _mirror(self) -> "Mirror":
        """It needs numpy, which a command that only looks after documents does not."""
        from ragward.retrieval.embedded.mirror import Mirror

        return Mirror(self._model)

    def _search(
        self,
        db: Connection,
        text: str,
        vector: Vectors | None,
        scope: Scope,
        k: int,
        filters: Filters,
    ) -> Legs:
        self._mirror.catch_up(db)
        searchable = self._mirror.searchable(scope, filters, datetime.now(UTC))
        matches = tables.best_matches(db, query_terms(text), searchable.tobytes(), k)
        nearest = [] if vector is None else self._mirror.nearest(vector, searchable, k)
        chunks = tables.chunks(db, {key for key, _ in matches + nearest})
        return Legs(
            keyword=[Hit(chunks[key], score) for key, score in matches],
            vector=[Hit(chunks[key], score) for key, score in nearest],
        )
