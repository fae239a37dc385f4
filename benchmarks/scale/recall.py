"""The vector leg against exact search."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from benchmarks.scale.corpus import Corpus
from benchmarks.scale.timing import caller
from ragward.pipeline import Pipeline
from ragward.retrieval.fusion import LEG_DEPTH
from ragward.retrieval.index import Vectors

_DEPTHS = (10, 50)
_TIE = 1e-6


@dataclass(frozen=True)
class Recall:
    at_10: float
    at_50: float
    worst_at_50: float
    fewest_hits: int

    def cells(self) -> list[object]:
        shares = (self.at_10, self.at_50, self.worst_at_50)
        return [*(f"{share:.3f}" for share in shares), self.fewest_hits]


async def recall(
    pipeline: Pipeline, corpus: Corpus, reader: str, questions: Sequence[Vectors]
) -> Recall:
    """A hit counts if it is as near as the last of the exact best, so ties cost nothing."""
    scope = pipeline.policy.rules.classification.scope_for(caller(reader))
    vectors, readable = corpus.vectors(), corpus.readable_by(reader)
    shares: dict[int, list[float]] = {depth: [] for depth in _DEPTHS}
    counts = []
    for question in questions:
        legs = await pipeline.index.search("", question, scope, max(LEG_DEPTH, *_DEPTHS))
        rows = [corpus.row_of(hit.chunk) for hit in legs.vector]
        if not readable[rows].all():
            raise SystemExit(f"The index gave '{reader}' a chunk that they may not read.")
        cosines = vectors @ question
        exact = np.sort(cosines[readable])[::-1]
        for depth, found in shares.items():
            best = exact[:depth]
            found.append(np.sum(cosines[rows[:depth]] >= best[-1] - _TIE) / len(best))
        counts.append(len(rows))
    return Recall(fmean(shares[10]), fmean(shares[50]), min(shares[50]), min(counts))
