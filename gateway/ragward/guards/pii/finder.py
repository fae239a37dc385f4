"""Finds personal data and secrets in text, offline and in linear time."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from importlib.metadata import version
from typing import Any, Self

import regex

from ragward.errors import GuardFailed
from ragward.guards.output.invisible import UNSEEN
from ragward.guards.pii.details import DETAILS
from ragward.guards.pii.names import Names
from ragward.guards.pii.shapes import Shape, shapes
from ragward.inference.tagger import Tagger
from ragward.passages import Span

_REVISION = 2
"""Raise it when the code finds something new, so that verdicts stored at ingest are redone."""
_CUE_BEFORE, _CUE_AFTER = 32, 10
_UNSEEN = regex.compile(UNSEEN, regex.V1)

_Compiled = tuple[Shape, regex.Pattern[str]]


class Finder:
    """Blocking, and safe to share between threads."""

    def __init__(
        self, wanted: Sequence[Shape], names: Names | None = None, *, timeout: float = 10
    ) -> None:
        self._names = names
        self._by_need: dict[re.Pattern[str], list[_Compiled]] = {}
        for shape in wanted:
            alike = self._by_need.setdefault(re.compile(shape.needs, re.ASCII), [])
            alike.append((shape, regex.compile(shape.pattern, regex.ASCII)))
        cues = {shape.cue for shape in wanted if shape.cue}
        self._cues = {cue: regex.compile(cue, regex.ASCII | regex.IGNORECASE) for cue in cues}
        self._timeout = timeout
        recipe = ascii([(shape.kind, shape.pattern, shape.cue) for shape in wanted])
        digest = hashlib.sha256(recipe.encode()).hexdigest()[:8]
        self.version = f"pii-{_REVISION}.{digest}+presidio-{version('presidio-analyzer')}"
        self.version += f"+{names.model}" if names else ""

    @classmethod
    def load(
        cls,
        sought: Collection[str] = (),
        patterns: Iterable[tuple[str, str]] = (),
        tagger: Tagger | None = None,
    ) -> Self:
        """Finds identifiers, the details that are `sought`, and each kind's own pattern."""
        more = [shape for shape in DETAILS if shape.kind in sought]
        more += [Shape(kind, pattern) for kind, pattern in patterns]
        try:
            return cls([*shapes(), *more], Names(tagger) if tagger else None)
        except ImportError as error:
            raise GuardFailed(f"Presidio cannot be loaded: {error}") from error

    def find(self, text: str, *, names: bool = True) -> tuple[Span, ...]:
        """In order of position. Spans of different kinds may overlap: were they merged before
        the policy is known, a kind that it allows could swallow one that it masks."""
        plain, origins = _fold(text)
        by_kind: dict[str, list[Span]] = {}
        try:
            found = list(self._matches(plain))
            if names and self._names:
                found += self._names.find(plain)
            for start, end, kind in found:
                by_kind.setdefault(kind, []).append(
                    Span(origins[start], origins[end - 1] + 1, kind)
                )
        except Exception as error:  # noqa: BLE001 - whatever it was, no text goes on unmasked.
            cause = type(error).__name__  # Its message may quote the text.
            raise GuardFailed(f"The search for personal data failed ({cause}).") from None
        return tuple(sorted(span for spans in by_kind.values() for span in merged(spans)))

    def _possible(self, text: str) -> list[_Compiled]:
        """The shapes that a few quick searches do not rule out."""
        met = [each for need, alike in self._by_need.items() if need.search(text) for each in alike]
        cues = {shape.cue for shape, _ in met if shape.cue}
        absent = {cue for cue in cues if not self._cues[cue].search(text)}
        return [(shape, pattern) for shape, pattern in met if shape.cue not in absent]

    def _matches(self, text: str) -> Iterator[Span]:
        for shape, pattern in self._possible(text):
            # A candidate that fails its checksum must not hide a true value that overlaps it.
            overlapped = shape.valid is not bool
            for match in pattern.finditer(text, overlapped=overlapped, timeout=self._timeout):
                group = "value" if "value" in pattern.groupindex and match.starts("value") else 0
                start, end = min(match.starts(group)), max(match.ends(group))
                if shape.cue and not self._cues[shape.cue].search(
                    text, max(0, start - _CUE_BEFORE), end + _CUE_AFTER
                ):
                    continue
                value = text[start:end]
                while value and not shape.valid(value):
                    value = value.rpartition(" ")[0] if shape.run_on else ""
                if value and (len(value) == end - start or pattern.fullmatch(value)):
                    yield Span(start, start + len(value), shape.kind)


def merged(spans: Iterable[Span], rank: Callable[[str], Any] = bool) -> list[Span]:
    """Overlapping spans as one, of the kind with the highest rank, or else of the first."""
    result: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if result and span.start < (last := result[-1]).end:
            kind = max(last.kind, span.kind, key=rank)
            result[-1] = Span(last.start, max(span.end, last.end), kind)
        else:
            result.append(span)
    return result


def _fold(text: str) -> tuple[str, Sequence[int]]:
    """The text as a model would read it, and the offset that each character came from."""
    origins: Sequence[int] = range(len(text))
    if _UNSEEN.search(text):
        unseen = {match.start() for match in _UNSEEN.finditer(text)}
        text, origins = _UNSEEN.sub("", text), [at for at in origins if at not in unseen]
    return text if text.isascii() else "".join(map(_plain, text)), origins


@lru_cache(maxsize=8_192)
def _plain(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    if unicodedata.category(character) == "Pd" or character == "\N{MINUS SIGN}":
        return "-"
    folded = unicodedata.normalize("NFKC", character)
    # A footnote mark is not one more digit of the number before it.
    return folded if len(folded) == 1 and not folded.isdecimal() else character
