"""A throwaway index and Retriever for `benchmarks.retrieval`."""

import uuid
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

import httpx

from benchmarks.vector_cache import CachingEmbedder
from ragward.access import Access, Caller
from ragward.documents import Document, Trust
from ragward.errors import BadInput
from ragward.evaluation.gold import GoldSet, Question
from ragward.inference.embedder import Embedder
from ragward.inference.reranker import Reranker
from ragward.ingest.content import Content
from ragward.ingest.sources import Item, walk
from ragward.ingest.split import split
from ragward.passages import Candidate
from ragward.policy.load import load_policy
from ragward.retrieval.backends import open_index
from ragward.retrieval.index import Write
from ragward.retrieval.retriever import Retriever
from ragward.settings import IndexSettings, ModelSettings

RULES = load_policy("default").rules
_SCOPE = RULES.classification.scope_for(Caller(user="benchmark"))
_SOURCE = "benchmark"


def documents_in(path: Path) -> Iterator[tuple[str, Item]]:
    """Each under the id that the gold sets know it by."""
    for item in walk([path], _SOURCE):
        if isinstance(item, Item):
            yield item.id.removeprefix(f"{_SOURCE}/"), item


@dataclass(frozen=True)
class Asker:
    retriever: Retriever

    async def __call__(self, question: str, depth: int = 100) -> list[Candidate]:
        vector = await self.retriever.embed(question)
        found = await self.retriever.find(question, vector, _SCOPE, RULES.retrieval, depth=depth)
        return await self.retriever.rerank(question, found, RULES.retrieval)

    async def evidence(self, question: str) -> float:
        ranked = await self(question, RULES.retrieval.candidates)
        return await self.retriever.evidence(question, ranked[: RULES.retrieval.passages])


class Bench:
    def __init__(
        self, url: str | None, vector_cache: Path | None, limit: int | None, keyword_only: bool
    ) -> None:
        models = ModelSettings()
        self._url, self._limit, self._keyword_only = url, limit, keyword_only
        # Keyword-only runs split by this model's tokens too, so all runs rank the same chunks.
        self._embedder = Embedder.load(str(models.embedding), None)
        if vector_cache:
            self._embedder = cast(Embedder, CachingEmbedder(self._embedder, vector_cache))
        self._reranker = None if keyword_only else Reranker.load(str(models.reranker), None)

    def sampled(self, gold: GoldSet) -> Sequence[Question]:
        return (gold.sample(self._limit) if self._limit else gold).questions

    @asynccontextmanager
    async def indexed(self, documents: Iterable[tuple[str, Item]]) -> AsyncIterator[Asker]:
        settings = IndexSettings(
            url=self._url, name=f"benchmark-{uuid.uuid4().hex}", timeout_seconds=120
        )
        embedder = None if self._keyword_only else self._embedder
        async with AsyncExitStack() as stack:
            folder = Path(stack.enter_context(TemporaryDirectory()))
            if self._url:
                stack.callback(_drop, self._url, settings.name)
            index = await open_index(
                settings,
                folder,
                embedding=embedder.name if embedder else None,
                dimensions=embedder.dimensions if embedder else 0,
            )
            stack.push_async_callback(index.close)
            writes = self._writes(documents)
            while batch := list(islice(writes, 500)):
                await index.write(batch)
            yield Asker(Retriever(index, embedder, self._reranker))

    def _writes(self, documents: Iterable[tuple[str, Item]]) -> Iterator[Write]:
        for key, item in documents:
            try:
                content = item.read()
            except BadInput:  # An empty page, which ingestion skips too.
                continue
            yield self._write(key, item.title or content.title or item.fallback_title, content)

    def _write(self, key: str, title: str, content: Content) -> Write:
        embedder = self._embedder
        chunks = split(
            content,
            document_id=key,
            version="1",
            title=title,
            count_tokens=embedder.count_tokens,
            max_tokens=embedder.max_tokens,
        )
        record = Document(
            id=key,
            version="1",
            fingerprint="",
            chunk_count=len(chunks),
            title=title,
            source=_SOURCE,
            trust=Trust.TRUSTED,
            access=Access(allow=frozenset({"everyone"})),
            updated_at=datetime.now(UTC),
        )
        if self._keyword_only:
            return Write(record, chunks)
        return Write(record, chunks, embedder.embed_passages([c.indexed_text for c in chunks]))


def _drop(url: str, name: str) -> None:
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
        if indices := ",".join(http.get(f"/{name}-*/_alias").json()):
            http.delete(f"/{indices}").raise_for_status()
