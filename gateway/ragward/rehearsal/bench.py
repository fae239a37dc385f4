"""The gateway's own guards under one policy, with no index, log or stored key behind them."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property, lru_cache

from ragward.access import EVERYONE, Access, Caller
from ragward.assembly import load_finder
from ragward.conversation import Message, Tool
from ragward.documents import Chunk, Document, Trust
from ragward.generation.prompt import build_prompt
from ragward.guards.injection.scanner import NEVER, Scanner
from ragward.guards.pii.finder import Finder
from ragward.guards.pii.masking import Masking
from ragward.guards.screen import Screen
from ragward.guards.structured import strings_of
from ragward.guards.verdicts import Verdict
from ragward.keys import Key, Keyring
from ragward.passages import Candidate, Cleared, Finding, Readable, Screened, Span, Withheld
from ragward.policy.rules import Rules
from ragward.settings import ModelSettings
from ragward.stages.outlet import Outlet

_REMEMBERED = 4_096
"""Texts whose findings are kept, since many requests retrieve the same few."""


class Bench:
    """Blocking. A model is loaded when a guard first needs it."""

    def __init__(self, rules: Rules, models: ModelSettings) -> None:
        self.rules = rules
        self._models = models
        self._keys = Keyring((Key("bench", secrets.token_bytes(32)),))
        self._ruled = lru_cache(_REMEMBERED)(lambda text: self._screen.scan(text, believe=NEVER))
        self.inspect = lru_cache(_REMEMBERED)(self._inspect)
        self._identifiers = lru_cache(_REMEMBERED)(lambda text: self._finder.find(text))

    def masking(self, caller: Caller) -> Masking:
        principals = self.rules.classification.scope_for(caller).principals
        return Masking(self._finder, self.rules, principals, lambda _: None)

    def verdict(self, chunk: Chunk, finding: Finding) -> Verdict:
        """For a chunk whose finding is known, and of which nothing is to be cut."""
        identifiers = self._identifiers(chunk.search_text)
        return Verdict(finding, identifiers, (), finding.score, self._finder.version)

    def screen(
        self, chunk: Chunk, trust: Trust, verdict: Verdict, masking: Masking
    ) -> Screened | Withheld:
        """What becomes of a chunk that was ingested with this verdict, once it is retrieved."""
        document = _document_of(chunk, trust)
        sealed = self._screen.sealer.seal(verdict, document, chunk)
        candidate = Candidate(chunk.model_copy(update={"verdict": sealed}))
        result = self._screen.screen(Readable(candidate, document, EVERYONE), self.rules.scanning)
        if isinstance(result, Screened) and masking.blocks(result.identifiers):
            return Withheld(candidate, "personal_data", result.finding)
        return result

    def withholds(self, tool: Tool) -> bool:
        """For its description, which only the rules judge."""
        rule, text = self.rules.scanning.untrusted, "\n".join(strings_of(tool.definition))
        return rule.action != "flag" and self._ruled(text).score >= rule.threshold

    def clear(
        self, chunk: Chunk, trust: Trust, masking: Masking, cut: tuple[Span, ...] = ()
    ) -> Cleared:
        """The chunk as a model is given it, once it has passed the screen."""
        readable = Readable(Candidate(chunk), _document_of(chunk, trust), EVERYONE)
        identifiers = self._identifiers(chunk.search_text)
        return masking.passage(Screened(readable, trust, Finding(0.0), identifiers, cut))

    def outlet(
        self,
        passages: Sequence[Cleared],
        masking: Masking,
        tools: Collection[str] = (),
        typed: str | None = None,
    ) -> Outlet:
        prompt = build_prompt([Message("user", "?")], (), self.rules.prompt)
        return Outlet(
            rules=self.rules,
            prompt=replace(prompt, passages=tuple(passages)),
            masking=masking,
            tools=tools,
            typed=typed,
        )

    def _inspect(self, chunk: Chunk) -> Verdict:
        """What the guards find in a chunk that stands alone."""
        document = _document_of(chunk, Trust.UNTRUSTED)
        return self._screen.assess(document, chunk, self.rules.scanning).verdict

    @cached_property
    def _finder(self) -> Finder:
        return load_finder(self._models, self.rules.pii)

    @cached_property
    def _screen(self) -> Screen:
        return Screen(Scanner.load(self._models), self._finder, self._keys)


def _document_of(chunk: Chunk, trust: Trust) -> Document:
    return Document(
        id=chunk.document_id,
        version=chunk.version,
        fingerprint="",
        chunk_count=1,
        title=chunk.title,
        source="bench",
        trust=trust,
        access=Access(allow=frozenset({EVERYONE})),
        updated_at=datetime.now(UTC),
    )
