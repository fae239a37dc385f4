"""Which of the ranked chunks get a place: no text twice, and no document crowding out the rest."""

from collections import Counter
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple, TypeVar

from ragward.documents import Chunk
from ragward.passages import Candidate
from ragward.retrieval.terms import terms

T = TypeVar("T")

_SPARE_COPIES = 3
"""Copies of one text that stay in the running, since the first may yet be withheld."""


def shortlist(found: Sequence[Candidate], size: int, per_document: int) -> list[Candidate]:
    """The best `size`, in their order, but with a flood of one text or one document cut back."""
    varied = _spread(found, lambda each: _wording(each.chunk), _SPARE_COPIES)
    varied = _spread(varied, lambda each: each.chunk.document_id, per_document)
    kept = {each.chunk.id for each in islice(varied, size)}
    return [each for each in found if each.chunk.id in kept]


def interleave(rankings: Iterable[Sequence[T]]) -> list[T]:
    """The best of each, then the second best of each, and so on."""
    return [each for tier in zip_longest(*rankings) for each in tier if each is not None]


class Choice(NamedTuple):
    """Chunk ids, in rank order."""

    chosen: list[str]
    duplicates: list[str]
    over_share: list[str]
    """Ranked high enough, but their document, or untrusted text, has its share of the places."""


def choose(
    question: str,
    ranked: Sequence[Chunk],
    wanted: int,
    per_document: int,
    trusted: Container[str] = (),
) -> Choice:
    """The best chunk of those named in `trusted` is sure of a place, though never of the first."""
    asked = set(terms(question))
    named: dict[str, set[str]] = {}
    distinct, duplicates = [], []
    for chunk in ranked:
        # The same clause in two contracts is no duplicate if the question names them both.
        wording, names = _wording(chunk), asked.intersection(terms(chunk.heading_path))
        if wording in named and names <= named[wording]:
            duplicates.append(chunk.id)
        else:
            named.setdefault(wording, set()).update(names)
            distinct.append(chunk)
    order = [chunk.id for chunk in _spread(distinct, lambda c: c.document_id, per_document)]
    # Whoever can add documents can outrank the true answer, with variants of the question.
    order[1:1] = [name for name in order if name in trusted][:1]
    kept = set(list(dict.fromkeys(order))[:wanted])
    return Choice(
        chosen=[chunk.id for chunk in distinct if chunk.id in kept],
        duplicates=duplicates,
        over_share=[chunk.id for chunk in distinct[:wanted] if chunk.id not in kept],
    )


def _spread(ranked: Iterable[T], key: Callable[[T], Hashable], most: int) -> Iterator[T]:
    """Move to the end whatever comes after the first `most` with the same key."""
    seen = Counter[Hashable]()
    later: list[T] = []
    for each in ranked:
        seen[kind := key(each)] += 1
        if seen[kind] <= most:
            yield each
        else:
            later.append(each)
    yield from later


def _wording(chunk: Chunk) -> str:
    """Exact but for case and spacing: two texts that differ by one number are not the same."""
    return " ".join(chunk.text.casefold().split())
