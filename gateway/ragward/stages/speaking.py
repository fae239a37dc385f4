"""From the model to the client: check citations ─ mask ─ restore ─ guard ─ ground ─ cite."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, replace

from anyio.to_thread import run_sync

from ragward.audit.records import Outcome
from ragward.blocking import is_brief, run_blocking
from ragward.conversation import Delta, Done, Event, FinishReason, Thought
from ragward.generation.citations import find_citations, sources_footer
from ragward.generation.groundedness import check_grounding
from ragward.grounding import Grounding
from ragward.guards.pii.pseudonyms import Restorer
from ragward.guards.sieve import Sieve, sift
from ragward.inference.entailment import Entailer
from ragward.stages.outlet import Outlet
from ragward.stages.trail import Trail

Said = AsyncGenerator[Delta | Thought, None]


@dataclass(frozen=True, kw_only=True)
class Speech:
    """One answer on its way out."""

    outlet: Outlet
    entailer: Entailer | None
    trail: Trail
    structured: bool
    """The client asked for JSON, so the gateway adds no words of its own."""
    before: str | None = None
    after: str | None = None
    """What the gateway says around the answer."""

    async def deliver(self, said: Said) -> AsyncGenerator[Event, None]:
        """The guarded answer and then, once the record is closed, Done."""
        trail, rules, passages = self.trail, self.outlet.rules, self.outlet.prompt.passages
        trail.removed = self.outlet.removed
        blocking = bool(passages) and rules.groundedness.action == "block"
        restorer, guard, answer = self.outlet.masking.restorer(), self.outlet.guarded(), ""

        answering = self.outlet.answer(restorer, guard)
        guarded = self._json(said, restorer) if self.structured else self._prose(said, answering)
        async with aclosing(said), aclosing(guarded):
            async for event in guarded:
                answer += event.text if isinstance(event, Delta) else ""
                if not blocking:
                    yield trail.release(event)

        if self.entailer and passages:
            with trail.trace.stage("check_grounding"):
                grounding = await run_sync(self._ground, answer, restorer, self.entailer)
            trail.done = replace(trail.done, grounding=grounding)
            if blocking and not grounding.grounded:
                trail.draft = answer
                trail.done = Done("content_filter", trail.done.usage, grounding=grounding)
                async for told in say(
                    rules.prompt.ungrounded, Outcome.REFUSED, "ungrounded", trail
                ):
                    yield told
                return

        # The text was guarded as it streamed, within the model's span.
        with trail.trace.stage("guard_output") as span:
            if trail.done.calls:
                await run_sync(self._settle_calls)
            span.set("ragward.count", len(self.outlet.removed()))
        with trail.trace.stage("cite"):
            ending = await run_blocking(self._cite, answer, guard, brief=is_brief(answer))
        if rest := (answer if blocking else "") + ending:
            yield trail.release(Delta(rest))
        await trail.close(Outcome.ANSWERED, None if passages else "unsourced")
        yield trail.done

    async def _prose(self, said: Said, answering: Sieve) -> Said:
        thinking = self.outlet.words(self.outlet.masking.restorer(), self.outlet.guarded())
        opening = f"*{self.before}*\n\n" if self.before else ""
        begun = False
        async for event in said:
            if isinstance(event, Thought):
                # Clients show thoughts above the answer, so a late one could land inside it.
                if not begun and (piece := await self._feed(thinking, event.text)):
                    yield Thought(piece)
                continue
            if not begun and (piece := await self._flush(thinking)):
                yield Thought(piece)
            begun = True
            if piece := opening + await self._feed(answering, event.text):
                opening = ""
                yield Delta(piece)
        if not begun and (piece := await self._flush(thinking)):
            yield Thought(piece)
        if piece := await self._flush(answering):
            yield Delta(piece)

    async def _feed(self, sieve: Sieve, piece: str) -> str:
        """A token is checked at once. Slower work would stall other streams."""
        brief = len(piece) <= 256 and not self.outlet.masking.by_sentence
        return await run_blocking(sieve.feed, piece, brief=brief)

    async def _flush(self, sieve: Sieve) -> str:
        """A sieve holds no more back than one token can release."""
        return await run_blocking(sieve.flush, brief=not self.outlet.masking.by_sentence)

    async def _json(self, said: Said, restorer: Restorer) -> Said:
        if reply := "".join([event.text async for event in said if isinstance(event, Delta)]):
            yield Delta(await run_sync(self.outlet.json, reply, restorer))

    def _ground(self, answer: str, restorer: Restorer, entailer: Entailer) -> Grounding:
        """Judged with pseudonyms, as the passages have them. The offsets fit the text as sent."""
        outlet, (written, as_sent) = self.outlet, restorer.undo(answer)
        threshold = outlet.rules.groundedness.threshold
        grounding = check_grounding(written, outlet.prompt.passages, entailer, threshold)
        moved = (
            replace(s, start=as_sent(s.start), end=as_sent(s.end)) for s in grounding.sentences
        )
        return replace(grounding, sentences=tuple(moved))

    def _settle_calls(self) -> None:
        verdicts = [(call, self.outlet.call(call)) for call in self.trail.done.calls]
        calls = tuple(passed for _, passed in verdicts if passed)
        self.trail.refused_calls = [call for call, passed in verdicts if not passed]
        finish: FinishReason = "tool_calls" if calls else "content_filter"
        self.trail.done = replace(self.trail.done, finish_reason=finish, calls=calls)

    def _cite(self, answer: str, guard: Sieve) -> str:
        """Settle the citations, and return what follows the answer."""
        outlet, done, passages = self.outlet, self.trail.done, self.outlet.sources
        ending = ""
        if not (self.structured or done.calls):
            notice = outlet.rules.prompt.tool_refused if self.trail.refused_calls else self.after
            ending = f"\n\n*{notice}*" if notice else ""
            ending += sources_footer(
                answer + ending,
                passages,
                approves=outlet.guard.approves,
                reference=self.trail.reference,
            )
            ending = sift(guard, ending)
        citations = find_citations(
            answer + ending, passages, approves=outlet.guard.approves, guard_title=outlet.title
        )
        self.trail.done = replace(done, citations=citations)
        return ending


async def say(
    text: str, outcome: Outcome, reason: str, trail: Trail
) -> AsyncGenerator[Event, None]:
    """A reply in the policy's own words."""
    delta = trail.release(Delta(text))
    await trail.close(outcome, reason)
    yield delta
    yield trail.done
