"""The retrieval steps of a request, in the order that the pipeline takes them."""

from collections.abc import Sequence

from anyio import to_thread

from ragward.access import Scope
from ragward.filters import NO_FILTERS, Filters
from ragward.inference.embedder import Embedder
from ragward.inference.reranker import Reranker
from ragward.passages import Candidate
from ragward.policy.rules import RetrievalRules
from ragward.retrieval.evidence import weigh
from ragward.retrieval.excerpts import excerpt, shortened
from ragward.retrieval.fusion import LEG_DEPTH, extended, fuse_reranked
from ragward.retrieval.identifiers import Identifier, identifiers_in
from ragward.retrieval.index import Index, Legs, Vectors
from ragward.retrieval.languages import is_foreign, language_of
from ragward.retrieval.probe import Traits
from ragward.retrieval.ranking import rank

MAX_DEPTH = 200


class Retriever:
    """Without an embedder the keyword leg ranks alone; without a reranker its order stands."""

    def __init__(self, index: Index, embedder: Embedder | None, reranker: Reranker | None) -> None:
        self._index = index
        self._embedder = embedder
        self._reranker = reranker
        self._probed: Traits | None = None

    async def embed(self, text: str) -> Vectors | None:
        if self._embedder is None:
            return None
        return await to_thread.run_sync(self._embedder.embed_query, text)

    async def embed_passages(self, texts: Sequence[str]) -> list[Vectors]:
        if self._embedder is None:
            return []
        return list(await to_thread.run_sync(self._embedder.embed_passages, texts))

    async def find(
        self,
        text: str,
        vector: Vectors | None,
        scope: Scope,
        rules: RetrievalRules,
        *,
        depth: int,
        filters: Filters = NO_FILTERS,
    ) -> list[Candidate]:
        """The best `depth` chunks (at most `MAX_DEPTH`) that the scope allowed a moment ago."""
        depth = min(depth, MAX_DEPTH)
        legs = await self._index.search(text, vector, scope, max(depth, LEG_DEPTH), filters)
        identifiers = identifiers_in(text)
        # The question's other words can fill both legs with near misses.
        if identifiers and (missing := await to_thread.run_sync(_crowded_out, identifiers, legs)):
            exact = await self._index.search(missing, None, scope, LEG_DEPTH, filters)
            legs = extended(legs, exact.keyword)
        ranked = await to_thread.run_sync(
            rank, text, legs, identifiers, rules.keyword_weight, await self._traits()
        )
        return ranked[:depth]

    async def rerank(
        self, text: str, candidates: Sequence[Candidate], rules: RetrievalRules
    ) -> list[Candidate]:
        if not (self._reranker and (best := candidates[: rules.rerank])):
            return list(candidates)
        scores = await to_thread.run_sync(_read, self._reranker, text, best)
        return fuse_reranked(candidates, scores) if scores else list(candidates)

    async def evidence(self, text: str, candidates: Sequence[Candidate]) -> float:
        """How surely the passages that would be used, best first, bear on the question: 0 to 1."""
        return await to_thread.run_sync(weigh, text, candidates, await self._traits())

    async def _traits(self) -> Traits:
        if self._probed is None:
            self._probed = await to_thread.run_sync(Traits.of, self._embedder)
        return self._probed


def _read(reranker: Reranker, text: str, candidates: Sequence[Candidate]) -> list[float]:
    chunks = [candidate.chunk for candidate in candidates]
    # The reranker reads English. Any two Korean texts strike it as a fine match.
    if any(is_foreign(language_of(each)) for each in (text, *(chunk.text for chunk in chunks))):
        return []
    question = shortened(text)
    return reranker.score(question, [excerpt(question, chunk) for chunk in chunks])


def _crowded_out(identifiers: Sequence[Identifier], legs: Legs) -> str:
    """A query for the identifiers that the keyword leg may have had no room for."""
    if len(legs.keyword) < LEG_DEPTH:
        return ""
    found = "\n".join(hit.chunk.indexed_text for hit in legs.keyword)
    return " ".join(each.spelling for each in identifiers if not each.is_in(found))
