"""Contextual retrieval: the upstream model writes a line for each chunk, used for search only."""

from collections.abc import Sequence
from dataclasses import dataclass

from ragward.access import Caller
from ragward.audit.records import Kind
from ragward.conversation import Message, Origin
from ragward.documents import Chunk, Document
from ragward.generation import errands
from ragward.generation.answerer import Answerer
from ragward.generation.budget import fit
from ragward.generation.prompt import build_prompt
from ragward.guards.pii.finder import Finder
from ragward.guards.pii.masking import Masking
from ragward.guards.screen import Screen
from ragward.library.threads import MODELS
from ragward.passages import Candidate, Readable, Screened
from ragward.policy.rules import Rules
from ragward.stages.calling import consult
from ragward.stages.route import Route
from ragward.stages.trail import Trails

CONTEXT_TOKENS = 40
"""The room that each chunk leaves for its line in the embedding model's window."""

_ORIGIN = Origin(protocol="ingest")
_GRANT = "role:ingest"


@dataclass(frozen=True, kw_only=True)
class Contextualiser:
    route: Route
    rules: Rules
    screen: Screen
    finder: Finder
    answerer: Answerer
    trails: Trails

    async def place(
        self, document: Document, chunks: Sequence[Chunk], caller: Caller
    ) -> list[Chunk]:
        """The chunks, each with its `context`. The model sees none that the screen withholds."""
        if not self.route.may_send(document.metadata.classification):
            return list(chunks)
        readable = [Readable(Candidate(chunk), document, _GRANT) for chunk in chunks]
        results = await MODELS.run(
            lambda: [self.screen.screen(r, self.rules.scanning) for r in readable]
        )
        passed = [result for result in results if isinstance(result, Screened)]
        lines = {}
        for at, screened in enumerate(passed):
            # The chunk, then its neighbours and the document's opening.
            around = dict.fromkeys(
                n for n in (at, at - 1, 0, at + 1, 1, at - 2) if 0 <= n < len(passed)
            )
            line = await self._ask([passed[n] for n in around], caller)
            lines[screened.chunk.id] = line
        return [chunk.model_copy(update={"context": lines.get(chunk.id, "")}) for chunk in chunks]

    async def _ask(self, shown: Sequence[Screened], caller: Caller) -> str:
        words = self.rules.prompt.model_copy(update={"instructions": errands.CONTEXTUALISE})
        asking = [Message("user", errands.PLACE_THE_FIRST)]
        async with self.trails.begin(Kind.CONTEXT, asking[0].text, caller, _ORIGIN) as trail:
            for screened in shown:
                trail.fates.follow([screened.readable.candidate, screened.readable, screened])
            # The line serves every reader, so no group's exception applies.
            masking = Masking(self.finder, self.rules, (), trail.personal_data.append)
            passages = [masking.passage(screened) for screened in shown]
            fitted = fit(
                asking, passages, rules=words, window=self.answerer.window, answer_tokens=None
            )
            reply = await consult(
                self.answerer, build_prompt(asking, fitted.passages, words), trail
            )
        return "".join(errands.lines_of(reply, 1))
