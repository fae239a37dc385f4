"""The peer's ingest: split ─ scan ─ embed ─ write."""

import json
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from haystack import Document, Pipeline, component
from haystack.components.preprocessors import DocumentSplitter
from haystack.components.writers import DocumentWriter
from haystack.document_stores.types import DuplicatePolicy
from haystack_integrations.components.embedders.sentence_transformers import (
    SentenceTransformersDocumentEmbedder,
)

from benchmarks.speed.peer import EMBEDDING, weights
from benchmarks.speed.peer.store import open_store, parser
from ragward.guards.injection.scanner import Scanner
from ragward.guards.pii.finder import Finder
from ragward.settings import ModelSettings

_BATCH = 8


@component
class Scanning:
    """Ragward's own scanner and finder, once over each chunk.

    Ragward does more with them: it also reads names, and the joins between chunks.
    """

    def __init__(self) -> None:
        self._scanner, self._finder = Scanner.load(ModelSettings()), Finder.load()

    @component.output_types(documents=list[Document])
    def run(self, documents: list[Document]) -> dict[str, list[Document]]:
        return {"documents": [self._scanned(document) for document in documents]}

    def _scanned(self, document: Document) -> Document:
        text = f"{document.meta['title']}\n\n{document.content}"
        found = {
            "injection": self._scanner.scan(text).score,
            "personal_data": [span._asdict() for span in self._finder.find(text)],
        }
        return replace(document, meta=document.meta | found)


def main() -> None:
    arguments = parser()
    arguments.add_argument("--corpus", type=Path, required=True)
    options = arguments.parse_args()
    steps = {
        "split": DocumentSplitter(split_by="word", split_length=200),
        "scan": Scanning(),
        "embed": SentenceTransformersDocumentEmbedder(
            model=weights(EMBEDDING),
            meta_fields_to_embed=["title"],
            batch_size=_BATCH,
            progress_bar=False,
        ),
        "write": DocumentWriter(open_store(options), DuplicatePolicy.OVERWRITE),
    }
    pipeline = Pipeline()
    for name, step in steps.items():
        pipeline.add_component(name, step)
    for sender, receiver in pairwise(steps):
        pipeline.connect(sender, receiver)
    documents = [
        Document(
            content=row["text"],
            meta={"document_id": row["_id"], "title": row["title"], "allow": ["everyone"]},
        )
        for row in map(json.loads, options.corpus.read_text().splitlines())
    ]
    written = pipeline.run({"split": {"documents": documents}})["write"]["documents_written"]
    print(json.dumps({"chunks": written}))


if __name__ == "__main__":
    main()
