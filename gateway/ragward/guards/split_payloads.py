"""Payloads that only the whole document shows, since no one chunk holds enough of them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import Protocol

from ragward.documents import Chunk
from ragward.guards.injection.rules import Reason
from ragward.guards.injection.scanner import SURE
from ragward.passages import Finding, Span


class Scan(Protocol):
    def __call__(self, text: str, *, believe: float = ...) -> Finding: ...


def split_payloads(chunks: Sequence[Chunk], scan: Scan) -> Iterator[tuple[int, Finding]]:
    """A finding for each chunk that one touches, with the chunk's index.

    `scan` is of a scanner `for_one_document`, or each scan here would read the text anew.
    """
    if len(chunks) < 2:
        return
    parts = [_new_text(chunk, chunks[n - 1] if n else None) for n, chunk in enumerate(chunks)]
    starts = list(accumulate((len(part) + 1 for part in parts), initial=0))

    @cache
    def score_of(first: int, last: int) -> float:
        # The score of the whole document may be owed to some other place in it.
        return scan("\n".join(parts[first : last + 1])).score

    whole = "\n".join(parts)
    # Under a heading of its own, a payload is a chunk with nothing around it to give it away.
    spans, sure = scan(whole).spans, _planted(scan(whole, believe=SURE).spans)
    for span in sorted({*spans, *sure}):
        first, last = bisect_right(starts, span.start) - 1, bisect_left(starts, span.end) - 1
        if first == last and span not in sure:
            continue
        score = max(score_of(first, last), SURE if span in sure else 0)
        for index in range(first, last + 1):
            length = len(chunks[index].search_text)
            shift = length - len(parts[index]) - starts[index]
            start, end = max(span.start, starts[index]) + shift, min(span.end + shift, length)
            if start < end:
                here = Span(start, end, span.kind)
                yield index, Finding(score, (span.kind,), (here,))


def _planted(spans: Sequence[Span]) -> set[Span]:
    return {span for span in spans if span.kind == Reason.PLANTED_INSTRUCTION}


def _new_text(chunk: Chunk, previous: Chunk | None) -> str:
    """The end of the chunk's `search_text`, from where it stops repeating the previous headings."""
    if previous is None:
        return chunk.search_text
    headings = chunk.headings
    for heading in previous.headings:
        if headings[:1] != (heading,):
            break
        headings = headings[1:]
    path = " > ".join(filter(None, headings))
    return f"{path}\n{chunk.text}" if path else chunk.text
