"""The peer's way to a prompt: hybrid search ─ rerank ─ classify ─ mask ─ build prompt."""

from typing import Any

from haystack import Document, Pipeline
from haystack.components.builders import ChatPromptBuilder
from haystack.dataclasses import ChatMessage
from haystack_integrations.components.embedders.sentence_transformers import (
    SentenceTransformersTextEmbedder,
)
from haystack_integrations.components.rankers.sentence_transformers import (
    SentenceTransformersSimilarityRanker,
)
from haystack_integrations.components.retrievers.elasticsearch import ElasticsearchHybridRetriever
from haystack_integrations.document_stores.elasticsearch import ElasticsearchDocumentStore

from benchmarks.speed.peer import CANDIDATES, EMBEDDING, PASSAGES, RERANK_BATCH, RERANKER, weights
from benchmarks.speed.peer.guards import Classifier, Masker

# The peer checks no token and keeps no log: everyone is this user.
_ACCESS = {"field": "allow", "operator": "in", "value": ["everyone", "user:ana", "group:staff"]}
_TEMPLATE = [
    ChatMessage.from_system("Answer from the numbered passages alone, and cite them like [1]."),
    ChatMessage.from_user(
        "{% for each in documents %}[{{ loop.index }}] {{ each.meta.title }}\n"
        "{{ each.content }}\n\n{% endfor %}Question: {{ question }}"
    ),
]


class Rag:
    """Blocking, and safe to share between threads."""

    def __init__(self, store: ElasticsearchDocumentStore, *, reranks: bool) -> None:
        self._retriever = ElasticsearchHybridRetriever(
            store,
            embedder=SentenceTransformersTextEmbedder(model=weights(EMBEDDING), progress_bar=False),
            fuzziness="0",  # The default also searches for misspellings, which is slower.
            top_k_bm25=CANDIDATES,
            top_k_embedding=CANDIDATES,
            top_k=CANDIDATES,
            join_mode="reciprocal_rank_fusion",
        )
        self._ranker = None
        if reranks:
            self._ranker = SentenceTransformersSimilarityRanker(
                model=weights(RERANKER), batch_size=RERANK_BATCH
            )
        self._guarded = Pipeline()
        self._guarded.add_component("classify", Classifier())
        self._guarded.add_component("mask", Masker())
        self._guarded.add_component("build", ChatPromptBuilder(_TEMPLATE, required_variables="*"))
        self._guarded.connect("classify.documents", "mask.documents")
        self._guarded.connect("mask.documents", "build.documents")
        self._guarded.connect("mask.question", "build.question")
        for part in filter(None, (self._retriever, self._ranker, self._guarded)):
            part.warm_up()

    def search(self, question: str, k: int) -> list[Document]:
        found = self._retriever.run(query=question, filters_bm25=_ACCESS, filters_embedding=_ACCESS)
        if self._ranker:
            found = self._ranker.run(query=question, documents=found["documents"], top_k=k)
        return list(found["documents"][:k])

    def prompt(self, question: str) -> Any:
        passages = self.search(question, PASSAGES)
        inputs = {"classify": {"documents": passages}, "mask": {"question": question}}
        return self._guarded.run(inputs)["build"]["prompt"]
