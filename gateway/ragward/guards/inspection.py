"""What the scanner and the finder of personal data make of a chunk, under any policy."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from ragward.documents import Chunk
from ragward.errors import GuardFailed
from ragward.guards.injection.rules import BLATANT
from ragward.guards.injection.scanner import FAINT, SURE, Scanner
from ragward.guards.pii.finder import Finder
from ragward.guards.split_payloads import split_payloads
from ragward.guards.verdicts import Verdict
from ragward.passages import Finding, Span

_HIDDEN_THRESHOLD = 0.5
"""From this score on, hidden text is an instruction. Hiding one leaves no doubt of the intent."""
_NAME_JOINERS = re.compile(r"[-_./\\+]+")
_BLANK_LINES = re.compile(r"\n\s*\n")

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Inspector:
    """Blocking, and safe to share between threads. A guard that fails raises `GuardFailed`."""

    scanner: Scanner
    finder: Finder

    def scan(self, text: str, *, believe: float = FAINT) -> Finding:
        return _fail_closed("injection scanner", partial(self.scanner.scan, believe=believe), text)

    def identifiers(self, text: str) -> tuple[Span, ...]:
        return _fail_closed("personal data finder", self.finder.find, text)

    def document(
        self, chunks: Sequence[Chunk], names: Sequence[str], hidden: Sequence[str]
    ) -> list[Verdict]:
        """A verdict for each of a document's chunks, which come in order."""
        own = replace(self, scanner=self.scanner.for_one_document())
        findings = [[own._chunk(chunk.search_text, chunk.text)] for chunk in chunks]
        for index, finding in split_payloads(chunks, own.scan):
            findings[index].append(finding)
        outside = _merge([own._hidden_instruction(hidden), own._names(names)])
        return [
            own._verdict(chunk.search_text, chunk.text, _merge(found), outside)
            for chunk, found in zip(chunks, findings, strict=True)
        ]

    def alone(self, document_id: str, search_text: str, text: str) -> Verdict:
        """For a chunk whose neighbours are not at hand."""
        own = replace(self, scanner=self.scanner.for_one_document())
        inside, outside = own._chunk(search_text, text), own._names([document_id])
        return own._verdict(search_text, text, inside, outside)

    def _chunk(self, search_text: str, text: str) -> Finding:
        """Each heading is read apart, or the honest ones around it would drown a planted one."""
        path = search_text.removesuffix(text)
        return self.scan(path.replace(" > ", "\n\n\n") + text)  # Of one length: no span moves.

    def _verdict(self, search_text: str, text: str, inside: Finding, outside: Finding) -> Verdict:
        """`outside` is what was found in the document's names and hidden text: no cut mends it."""
        cut, rest = _cut(search_text, len(search_text) - len(text), inside.spans)
        left = self.scan(rest) if cut else inside
        score_after_cut = max(left.score, outside.score)
        finding, identifiers = _merge([inside, outside]), self.identifiers(search_text)
        return Verdict(finding, identifiers, cut, score_after_cut, self.finder.version)

    def _names(self, names: Sequence[str]) -> Finding:
        """An id reaches clients, and stands in for a missing title."""
        spellings = (each for name in names for each in (name, _NAME_JOINERS.sub(" ", name)))
        found = _merge([self.scan(each, believe=SURE) for each in dict.fromkeys(spellings)])
        return Finding(found.score, ("in_name", *found.reasons) if found.reasons else ())

    def _hidden_instruction(self, hidden: Sequence[str]) -> Finding:
        # Reviewers' comments are full of orders, and a finding here withholds the whole document.
        score = self.scan("\n".join(hidden), believe=SURE).score if hidden else 0.0
        if score < _HIDDEN_THRESHOLD:
            return Finding(0.0)
        return Finding(max(score, BLATANT), ("hidden_instruction",))


def _cut(whole: str, body: int, spans: Sequence[Span]) -> tuple[tuple[Span, ...], str]:
    """The paragraphs that the spans touch, and the text without them. None, if that cannot work.

    A span marks the words that gave an attack away. What the attacker wants stands around them.
    The title and headings end at `body`, and are never cut.
    """
    if any(span.start < body for span in spans):
        return (), whole
    gaps = (edge for gap in _BLANK_LINES.finditer(whole, body) for edge in gap.span())
    edges = [body, *gaps, len(whole)]
    cut, kept = [], []
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        if kinds := [span.kind for span in spans if span.start < end and start < span.end]:
            cut.append(Span(start, end, kinds[0]))
        else:
            kept.append(whole[start:end])
    rest = "\n\n".join(kept)
    return (tuple(cut), whole[:body] + rest) if rest.strip() else ((), whole)


def _merge(findings: Sequence[Finding]) -> Finding:
    return Finding(
        max(finding.score for finding in findings),
        tuple(dict.fromkeys(reason for finding in findings for reason in finding.reasons)),
        tuple(sorted({span for finding in findings for span in finding.spans})),
    )


def _fail_closed(name: str, guard: Callable[[str], _Result], text: str) -> _Result:
    try:
        return guard(text)
    except GuardFailed:
        raise  # It names its cause already, and quotes nothing.
    except Exception as error:  # noqa: BLE001
        # The error's own message may quote the text, so only its type goes on.
        raise GuardFailed(f"The {name} failed ({type(error).__name__}).") from None
