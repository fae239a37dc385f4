"""All the work that depends only on a document, done once for each version of it."""

from dataclasses import dataclass

from ragward.access import Caller
from ragward.documents import MAX_TITLE, Chunk, Document
from ragward.guards.screen import Screen
from ragward.inference.embedder import Embedder
from ragward.ingest.content import Content
from ragward.ingest.sources import Item
from ragward.ingest.split import CHUNK_TOKENS, split
from ragward.library.contextualise import CONTEXT_TOKENS, Contextualiser
from ragward.library.threads import MODELS
from ragward.policy.rules import ScanningRules
from ragward.retrieval.index import Write
from ragward.tokens import estimate_tokens


@dataclass(frozen=True)
class Preparer:
    embedder: Embedder | None
    screen: Screen
    rules: ScanningRules
    contextualiser: Contextualiser | None

    async def prepare(
        self, record: Document, item: Item, content: Content, caller: Caller
    ) -> Write:
        """Split, scan and embed."""
        record, chunks = await MODELS.run(self._inspect, record, item, content)
        if self.contextualiser:
            chunks = await self.contextualiser.place(record, chunks, caller)
        if not self.embedder:
            return Write(record, chunks)
        texts = [chunk.indexed_text for chunk in chunks]
        return Write(record, chunks, await MODELS.run(self.embedder.embed_passages, texts))

    def _inspect(
        self, record: Document, item: Item, content: Content
    ) -> tuple[Document, list[Chunk]]:
        title = (item.title or content.title or item.fallback_title)[:MAX_TITLE]
        chunks = self._split(record, title, content)
        record = record.model_copy(update={"title": title, "chunk_count": len(chunks)})
        chunks = self.screen.inspect(record, chunks, content.hidden, item.fallback_title)
        found = {
            "scanner_version": self.screen.sealer.scanner_version,
            "peak_score": self.screen.peak_score(record, chunks),
            "flagged": sum(self.screen.flagged(record, chunk, self.rules) for chunk in chunks),
        }
        return record.model_copy(update=found), chunks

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
