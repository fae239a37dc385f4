"""Work that is timed within this process, with no HTTP server around it."""

import random
from collections.abc import Callable
from functools import cache
from time import perf_counter
from typing import Any

from benchmarks.speed import peer
from benchmarks.speed.client import SOURCE, Timing
from benchmarks.speed.lab import Lab
from benchmarks.speed.processes import Failed
from benchmarks.speed.systems import FLOOR, FLOOR_TORCH
from ragward.inference.embedder import Embedder
from ragward.retrieval.elastic.layout import read_chunk
from ragward.retrieval.terms import query_terms


class Floor:
    """One embedding, and one hybrid query to Ragward's index: ten texts, with no access filter."""

    def __init__(self, lab: Lab, embed: Callable[[str], Any]) -> None:
        lab.require("elasticsearch")
        self._elasticsearch, self._embed = lab.elasticsearch, embed
        self._index = f"{lab.index_name('elasticsearch')}-chunks"
        (index,) = self._elasticsearch.indices.get_mapping(index=self._index).body.values()
        fields = index["mappings"]["properties"]
        (self._field,) = (name for name in fields if fields[name].get("type") == "dense_vector")

    async def ask(self, question: str) -> Timing:
        began = perf_counter()
        hits = self._hits(question)
        whole = perf_counter() - began
        if not (hits and read_chunk(hits[0]).text):
            raise Failed("The floor's query brought no text. Has the index's layout changed?")
        return Timing(whole)

    async def search(self, question: str) -> list[str]:
        chunks = map(read_chunk, self._hits(question))
        return [chunk.document_id.removeprefix(f"{SOURCE}/") for chunk in chunks]

    def _hits(self, question: str) -> Any:
        return self._elasticsearch.search(
            index=self._index,
            query={"match": {"terms": " ".join(query_terms(question))}},
            knn={"field": self._field, "query_vector": self._embed(question).tolist(), "k": 10},
            size=10,
            source=["chunk"],
            track_total_hits=False,
        )["hits"]["hits"]


def floors(lab: Lab) -> dict[str, Floor]:
    chosen = {}
    if FLOOR in lab.chosen:
        chosen[FLOOR] = int8_floor(lab)
    if FLOOR_TORCH in lab.chosen:
        chosen[FLOOR_TORCH] = Floor(lab, _embed_in_torch)
    return chosen


def int8_floor(lab: Lab) -> Floor:
    return Floor(lab, Embedder.load(peer.EMBEDDING, None).embed_query)


class PeerModels:
    """The peer's model work alone: one embedding, and thirty of the documents reranked."""

    def __init__(self, lab: Lab) -> None:
        from sentence_transformers import CrossEncoder

        self._reranker = CrossEncoder(peer.weights(peer.RERANKER), device="cpu")
        self._texts = [document["text"] for document in lab.workload.documents]

    async def ask(self, question: str) -> Timing:
        texts = random.Random(question).sample(self._texts, min(peer.CANDIDATES, len(self._texts)))
        began = perf_counter()
        _embed_in_torch(question)
        self._reranker.rank(question, texts, batch_size=peer.RERANK_BATCH, show_progress_bar=False)
        return Timing(perf_counter() - began)


def _embed_in_torch(question: str) -> Any:
    return _torch_embedder().encode(question, show_progress_bar=False)


@cache
def _torch_embedder() -> Any:
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(peer.weights(peer.EMBEDDING), device="cpu")
