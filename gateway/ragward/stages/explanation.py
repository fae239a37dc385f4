"""As much of a request's way through the stages as the one who asked may know.

The record knows more: documents whose access was revoked a moment ago, text before masking,
withheld text and raw scores. None of that is in an `Explanation`, whatever the caller's roles.
"""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, field
from typing import cast

import numpy as np
from pydantic import JsonValue

from ragward.audit.records import Fate, Opening, RetrievedChunk
from ragward.grounding import Grounding
from ragward.passages import Cleared, Ranks
from ragward.retrieval.index import Vectors
from ragward.retrieval.retriever import Retriever
from ragward.stages.trail import Trail

Point = tuple[float, float]


@dataclass(frozen=True)
class Contender:
    """A retrieved chunk that the caller may read. Not even its title is given: that is unmasked."""

    document_id: str
    ranks: Ranks
    """Counted among the contenders alone, since a gap would betray one that is left out."""
    fate: Fate
    reason: str | None
    number: int | None
    point: Point | None


@dataclass(frozen=True)
class Explanation:
    record_id: str
    reference: str
    queries: tuple[str, ...] = field(repr=False)
    point: Point | None
    """Where the first query lies among the contenders; None without an embedding model."""
    contenders: tuple[Contender, ...]
    passages: tuple[Cleared, ...]
    prompt: tuple[dict[str, JsonValue], ...] | None = field(repr=False)
    answer: str = field(repr=False)
    grounding: Grounding | None
    removed: tuple[str, ...]
    timings: dict[str, float]


async def explanation_of(trail: Trail, retriever: Retriever) -> Explanation:
    """Of a request whose record is closed."""
    opening = cast(Opening, trail.opening)
    # Only the recheck gives a grant.
    readable = [chunk for chunk in opening.chunks if chunk.grant]
    origin, *points = await _points(opening.queries, readable, retriever)
    return Explanation(
        record_id=trail.id,
        reference=trail.reference,
        queries=opening.queries,
        point=origin,
        contenders=tuple(
            Contender(chunk.document_id, ranks, chunk.fate, chunk.reason, chunk.number, point)
            for chunk, ranks, point in zip(readable, _renumbered(readable), points, strict=True)
        ),
        passages=trail.fates.used,
        prompt=opening.prompt,
        answer="".join(trail.sent),
        grounding=trail.done.grounding,
        removed=tuple(trail.removed()),
        timings=dict(trail.trace.timings),
    )


def _renumbered(chunks: Sequence[RetrievedChunk]) -> list[Ranks]:
    rows = [astuple(chunk.ranks) for chunk in chunks]
    stages = [sorted(filter(None, stage)) for stage in zip(*rows, strict=True)]
    return [
        Ranks(*(rank and stage.index(rank) + 1 for rank, stage in zip(row, stages, strict=True)))
        for row in rows
    ]


async def _points(
    queries: Sequence[str], chunks: Sequence[RetrievedChunk], retriever: Retriever
) -> Sequence[Point | None]:
    """The query's place, and then each chunk's."""
    if chunks and (query := await retriever.embed(queries[0])) is not None:
        texts = ["\n".join((chunk.title, *chunk.headings, chunk.text)) for chunk in chunks]
        return _flattened(np.vstack([query, *await retriever.embed_passages(texts)]))
    return [None] * (len(chunks) + 1)


def _flattened(vectors: Vectors) -> list[Point]:
    """The two principal components, from -1 to 1."""
    left, sizes, _ = np.linalg.svd(vectors - vectors.mean(axis=0), full_matrices=False)
    plane = left[:, :2] * sizes[:2]
    plane *= np.where(plane[0] > 0, -1, 1)  # A component's sign is arbitrary: settle it.
    plane /= max(np.abs(plane).max(), 1e-6)
    # Coarse, because the vectors are of unmasked text: exact places would confirm guesses at it.
    return [(round(float(x), 2), round(float(y), 2)) for x, y in plane]
