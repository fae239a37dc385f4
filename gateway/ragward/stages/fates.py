"""What becomes of each chunk that a request retrieves."""

from collections.abc import Iterable, Sequence
from typing import Any

from ragward.audit.records import Fate, RetrievedChunk
from ragward.passages import Candidate, Cleared, Readable, Screened, Withheld


class Fates:
    def __init__(self) -> None:
        self.used: tuple[Cleared, ...] = ()
        self._chunks: dict[str, dict[str, Any]] = {}
        """By id, the fields of each `RetrievedChunk` so far."""

    def follow(self, steps: Iterable[Candidate | Readable | Screened | Withheld]) -> None:
        """Note how far each chunk has come. The log is made from retrieval, not from citations."""
        for step in steps:
            match step:
                case Candidate():
                    self._chunks.setdefault(step.chunk.id, _retrieved(step))
                case Readable(candidate, document, grant):
                    self._update(
                        candidate.chunk.id,
                        grant=grant,
                        source=document.source,
                        trust=document.trust,
                        classification=document.metadata.classification,
                    )
                case Screened():
                    self._update(
                        step.chunk.id,
                        trust=step.trust,
                        finding=step.finding,
                        cut=step.cut,
                        released_by=step.released_by,
                    )
                case Withheld(candidate, reason, finding):
                    self._update(
                        candidate.chunk.id,
                        fate=Fate.WITHHELD,
                        reason=reason,
                        finding=finding,
                    )

    def pass_over(self, chunk_ids: Iterable[str], reason: str) -> None:
        """Say why chunks were left out, unless that is known. One may yet be used."""
        for chunk_id in chunk_ids:
            self._update(chunk_id, reason=self._chunks[chunk_id].get("reason") or reason)

    def use(self, passages: Sequence[Cleared]) -> None:
        self.used = tuple(passages)
        for number, passage in enumerate(passages, 1):
            for part in passage.parts or (passage,):
                reason = "cut" if self._chunks[part.chunk_id].get("cut") else None
                self._update(
                    part.chunk_id, fate=Fate.USED, reason=reason, number=number, masked=part.masked
                )

    def recorded(self) -> tuple[RetrievedChunk, ...]:
        """In their final order, and then the neighbours that no search ranked."""
        chunks = (RetrievedChunk(**fields) for fields in self._chunks.values())
        return tuple(sorted(chunks, key=_final_rank))

    def _update(self, chunk_id: str, **fields: object) -> None:
        self._chunks[chunk_id].update(fields)


def _retrieved(candidate: Candidate) -> dict[str, Any]:
    chunk = candidate.chunk
    return {
        "document_id": chunk.document_id,
        "chunk_id": chunk.id,
        "version": chunk.version,
        "title": chunk.title,
        "headings": chunk.headings,
        "page": chunk.page,
        "text": chunk.text,
        "ranks": candidate.ranks,
        "fate": Fate.RANKED_OUT,
    }


def _final_rank(chunk: RetrievedChunk) -> float:
    return chunk.ranks.final or float("inf")
