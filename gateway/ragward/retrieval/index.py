"""What every index back end provides. One contract suite holds them all to it.

Any failure of the store, a partial result included, is raised as `IndexUnavailable`. A mounted
index raises `ReadOnly` for a listing and for every change.
"""

from collections.abc import AsyncIterator, Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from typing_extensions import TypeAliasType

from ragward.access import Scope
from ragward.documents import Chunk, Document, chunk_id
from ragward.errors import Conflict
from ragward.filters import NO_FILTERS, Filters
from ragward.retrieval.census import Census, Sync
from ragward.retrieval.stamp import Embedding, Embeddings
from ragward.retrieval.succession import Succession

if TYPE_CHECKING:  # A command that touches no vector need not wait for numpy.
    import numpy as np
    from numpy.typing import NDArray

Vectors = TypeAliasType("Vectors", "NDArray[np.float32]")


class ReadOnly(Conflict):
    code = "mounted_index"

    def __init__(self) -> None:
        super().__init__(
            "The index is mounted read-only (index.mount), so Ragward does not list, change or "
            "quarantine its documents. Change them in the system that fills it."
        )


@dataclass(frozen=True)
class Write:
    """A document's next record. It is written only if `document.revision` is still current."""

    document: Document
    chunks: Sequence[Chunk] | None = None
    """A new version's chunks; None to keep the stored ones and change only the record."""
    vectors: Vectors | None = None
    """A row of unit length for each chunk; None where there is no embedding model."""

    def follows(self, stored: Document | None) -> bool:
        """Whether this was made from the stored record. Raises if it contradicts itself."""
        new = self.document
        if new.revision != (stored.revision if stored else None):
            return False
        kept = (stored.version, stored.chunk_count) if stored else (new.version, 0)
        if self.chunks is None:
            if (new.version, new.chunk_count) != kept:
                raise ValueError("a write without chunks must keep the version and chunk count")
        elif stored and stored.version == new.version:
            raise ValueError("new chunks need a new version")
        elif [chunk.id for chunk in self.chunks] != chunk_ids(new.id, new.version, new.chunk_count):
            raise ValueError("the chunks must be those that the record counts, numbered from 0")
        return True

    def rows(self, model: Embedding | None) -> Iterator[tuple[Chunk, dict[str, Vectors]]]:
        """Each chunk, with its vector by the slot of the model that made it."""
        if model is None or self.vectors is None:
            return ((chunk, {}) for chunk in self.chunks or ())
        rows = zip(self.chunks or (), self.vectors, strict=True)
        return ((chunk, {model.slot: vector}) for chunk, vector in rows)


def chunk_ids(document_id: str, version: str, count: int) -> list[str]:
    return [chunk_id(document_id, version, ordinal) for ordinal in range(count)]


def pack(vector: Vectors) -> bytes:
    return vector.astype("<f4").tobytes()


def unpack(packed: bytes) -> Vectors:
    import numpy as np

    return np.frombuffer(packed, "<f4")


@dataclass(frozen=True)
class Hit:
    chunk: Chunk
    score: float
    """BM25 in the keyword leg, cosine in the vector leg."""


@dataclass(frozen=True)
class Legs:
    """Each leg's hits, best first."""

    keyword: Sequence[Hit]
    vector: Sequence[Hit]


@dataclass(frozen=True)
class Backlog:
    """The chunks that have no vector from some model."""

    count: int
    first: Sequence[Chunk]


class Index(Protocol):
    async def search(
        self, text: str, vector: Vectors | None, scope: Scope, k: int, filters: Filters = NO_FILTERS
    ) -> Legs:
        """The best `k` of each leg. Without a vector, the vector leg is empty.

        Scope, filters, effective dates and succession apply inside both legs, before ranking.
        """

    async def documents(self, ids: Collection[str]) -> dict[str, Document]:
        """The records that exist, in real time."""

    async def chunks(self, wanted: Sequence[tuple[Document, int]]) -> dict[str, Chunk]:
        """These ordinals of these versions, by chunk id, in real time. Some may be missing."""

    async def succession(self, *, searched: bool = False) -> Succession:
        """Who supersedes whom, as of the last write that returned.

        Each search learns that too, so a request that has just `searched` need not ask again.
        """

    def listing(self, source: str | None = None) -> AsyncIterator[Document]:
        """Every record, or those of one source."""

    async def census(self) -> Census:
        """Each source's figures and syncs. The store counts: no record is read."""

    def require_writable(self) -> None:
        """Raise `ReadOnly` now, if a change would."""

    async def note_sync(self, sync: Sync) -> None:
        """Keep it in place of the last one with its key."""

    async def write(self, writes: Sequence[Write]) -> set[str]:
        """Commit each whole or not at all, searchable on return.

        Returns the ids that were not written because their revision had changed. A revision of
        None means that the document must not exist yet.
        """

    async def delete(self, document: Document) -> bool:
        """Remove a document, gone on return. False if its revision had changed."""

    async def change_embeddings(self, change: Callable[[Embeddings], Embeddings]) -> Embeddings:
        """Change the list of models atomically, and discard the vectors of retired ones.

        Once this returns, chunks from a gateway on a retired model are either refused or
        already in the backlog.
        """

    async def backlog(self, model: Embedding, limit: int) -> Backlog:
        """How many chunks lack this model's vector, and up to `limit` of them."""

    async def add_vectors(
        self, model: Embedding, chunks: Sequence[Chunk], vectors: Vectors
    ) -> None:
        """Change nothing else. A chunk that is being changed meanwhile may stay in the backlog."""

    async def check(self) -> None:
        """Raise unless the index can serve."""

    async def close(self) -> None: ...
