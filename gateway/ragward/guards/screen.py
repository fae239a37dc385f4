"""Decides whether a passage may reach a model. The work is done at ingest and sealed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from ragward.documents import Chunk, Document, Trust
from ragward.guards.injection.scanner import Scanner
from ragward.guards.inspection import Inspector
from ragward.guards.pii.finder import Finder
from ragward.guards.verdicts import Decision, Sealer, Verdict
from ragward.keys import Keyring
from ragward.passages import Readable, Screened, Withheld
from ragward.policy.rules import ScanningRules

_REMEMBERED = 4_096
"""How many results are kept of each kind of work that no seal has saved."""

Treatment = Literal["pass", "flag", "cut", "withhold"]


@dataclass(frozen=True)
class Assessment:
    """What becomes of a chunk under a policy, whoever asks for it."""

    trust: Trust
    verdict: Verdict
    action: Treatment
    reason: str = "injection"
    """Why, if it is withheld."""
    decision: Decision | None = None


class Screen:
    """Blocking, and safe to share between threads."""

    def __init__(
        self, scanner: Scanner, finder: Finder, keys: Keyring, unsealed: Trust = Trust.UNTRUSTED
    ) -> None:
        """`unsealed` is the trust of a chunk without a seal. In a mounted index, none has one."""
        self._unsealed = unsealed
        self.version = f"{scanner.version}+{finder.version}"
        self.key_id = keys.current.id
        self.sealer = Sealer(keys, scanner.version)
        self._inspector = Inspector(scanner, finder)
        self.scan = self._inspector.scan
        # A screen has one scanner for life, so another version of it starts with none of these.
        self._inspect_again = lru_cache(_REMEMBERED)(self._inspector.alone)
        self._identifiers_again = lru_cache(_REMEMBERED)(self._inspector.identifiers)

    def inspect(
        self,
        document: Document,
        chunks: Sequence[Chunk],
        hidden: Sequence[str],
        file_name: str = "",
    ) -> list[Chunk]:
        """All of a document's chunks, in order, each with its sealed verdict."""
        verdicts = self._inspector.document(chunks, (document.id, file_name), hidden)
        return [
            chunk.model_copy(update={"verdict": self.sealer.seal(verdict, document, chunk)})
            for chunk, verdict in zip(chunks, verdicts, strict=True)
        ]

    def peak_score(self, document: Document, chunks: Sequence[Chunk]) -> float:
        return max((self._verdict(document, c)[1].finding.score for c in chunks), default=0.0)

    def assess(self, document: Document, chunk: Chunk, rules: ScanningRules) -> Assessment:
        """A reviewer's word goes before the scanner's. Cheap once the chunk is inspected."""
        trust, verdict = self._verdict(document, chunk)
        rule = rules.at(trust)
        if document.decisions and chunk.digest in document.decisions:
            if not (decision := self.sealer.open_decision(document, chunk)):
                # Forged, or sealed by a retired key. It may have been a confirmation.
                return Assessment(trust, verdict, "withhold", "unverified_decision")
            if decision.status == "released":
                return Assessment(trust, verdict, "pass", decision=decision)
            return Assessment(trust, verdict, "withhold", "confirmed_injection", decision)
        if verdict.finding.score < rule.threshold:
            return Assessment(trust, verdict, "pass")
        if rule.action == "cut" and verdict.score_after_cut >= rule.threshold:
            return Assessment(trust, verdict, "withhold")
        return Assessment(trust, verdict, rule.action)

    def flagged(self, document: Document, chunk: Chunk, rules: ScanningRules) -> bool:
        return self.assess(document, chunk, rules).action != "pass"

    def screen(self, readable: Readable, rules: ScanningRules) -> Screened | Withheld:
        found = self.assess(readable.document, readable.candidate.chunk, rules)
        finding, identifiers = found.verdict.finding, found.verdict.identifiers
        if found.action == "withhold":
            return Withheld(readable.candidate, found.reason, finding)
        if found.verdict.finder_version != self._inspector.finder.version:
            identifiers = self._identifiers_again(readable.candidate.chunk.search_text)
        if found.action == "cut":
            # Whoever planted one paragraph may have written the others, links included.
            return Screened(readable, Trust.UNTRUSTED, finding, identifiers, found.verdict.cut)
        released_by = found.decision.by if found.decision else None
        return Screened(readable, found.trust, finding, identifiers, released_by=released_by)

    def with_decision(self, document: Document, chunk: Chunk, decision: Decision) -> Document:
        """The record, with this decision on the chunk's text in place of any earlier one."""
        sealed = {chunk.digest: self.sealer.seal_decision(decision, document, chunk)}
        return document.model_copy(update={"decisions": document.decisions | sealed})

    def _verdict(self, document: Document, chunk: Chunk) -> tuple[Trust, Verdict]:
        if verdict := self.sealer.open(document, chunk):
            return document.trust, verdict
        return self._unsealed, self._inspect_again(document.id, chunk.search_text, chunk.text)
