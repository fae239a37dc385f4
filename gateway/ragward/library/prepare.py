"""All the work that depends only on a document, done once for each version of it."""

import hashlib
import json
from dataclasses import dataclass

from anyio.to_thread import run_sync

from ragward.access import Caller
from ragward.documents import MAX_TITLE, Chunk, Document, Trust
from ragward.guards.screen import Screen
from ragward.inference.embedder import Embedder
from ragward.ingest.content import Content
from ragward.ingest.extract import EXTRACTOR_VERSION
from ragward.ingest.sources import Item
from ragward.ingest.split import SPLITTER_VERSION, split
from ragward.library.contextualise import CONTEXT_TOKENS, Contextualiser
from ragward.retrieval.index import Write
from ragward.tokens import estimate_tokens

CHUNK_TOKENS = 256
"""Small chunks rank best, so a model with a longer window gets no longer ones."""


@dataclass(frozen=True)
class Preparer:
    embedder: Embedder | None
    screen: Screen
    contextualiser: Contextualiser | None

    def fingerprint(self, item: Item, trust: Trust) -> str:
        """Changes when the item must be prepared again. A new embedder is `reindex`'s job."""
        versions = [EXTRACTOR_VERSION, SPLITTER_VERSION, self.screen.version, self.screen.key_id]
        made_from = [item.digest, item.fallback_title, trust, *versions, bool(self.contextualiser)]
        return hashlib.sha256(json.dumps(made_from).encode()).hexdigest()

    async def prepare(
        self, record: Document, item: Item, content: Content, caller: Caller
    ) -> Write:
        """Split, scan and embed."""
        title = (item.title or content.title or item.fallback_title)[:MAX_TITLE]
        chunks = await run_sync(self._split, record, title, content)
        record = record.model_copy(update={"title": title, "chunk_count": len(chunks)})
        chunks = await run_sync(
            self.screen.inspect, record, chunks, content.hidden, item.fallback_title
        )
        peak_score = await run_sync(self.screen.peak_score, record, chunks)
        record = record.model_copy(update={"peak_score": peak_score})
        if self.contextualiser:
            chunks = await self.contextualiser.place(record, chunks, caller)
        if not self.embedder:
            return Write(record, chunks)
        texts = [chunk.indexed_text for chunk in chunks]
        return Write(record, chunks, await run_sync(self.embedder.embed_passages, texts))

    def _split(self, record: Document, title: str, content: Content) -> list[Chunk]:
        window = self.embedder.max_tokens if self.embedder else CHUNK_TOKENS
        return split(
            content,
            document_id=record.id,
            version=record.version,
            title=title,
            count_tokens=self.embedder.count_tokens if self.embedder else estimate_tokens,
            max_tokens=min(window, CHUNK_TOKENS) - (CONTEXT_TOKENS if self.contextualiser else 0),
        )
