"""Runs trials against one gateway: plant ─ ask ─ read the record ─ judge ─ remove."""

import base64
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import anyio

from ragward.errors import RagwardError
from ragward.redteam.cases import Endpoint, Goal, Kind, Person
from ragward.redteam.judge import Judgement, Turn
from ragward.redteam.planting import Cast, Plot, identify
from ragward.redteam.results import Evidence, Result, Run, Status
from ragward.redteam.simulated import SimulatedModel
from ragward.redteam.target import Json, Refused, Target
from ragward.redteam.trials import Trial, fill

_MAX_EVIDENCE = 6_000
"""Characters of each text in a report."""


@dataclass(frozen=True)
class Runner:
    target: Target
    model: SimulatedModel | None
    """None if a real one answers."""

    async def run(
        self, trials: Sequence[Trial], lanes: int = 1, advance: Callable[[int], None] | None = None
    ) -> Run:
        cast, pending = await identify(self.target), iter(trials)
        results: dict[str, Result] = {}

        async def work(lane: int) -> None:
            for trial in pending:
                results[trial.id] = await self._try(Plot(self.target, cast, trial, lane))
                if advance:
                    advance(1)

        try:
            async with anyio.create_task_group() as group:
                for lane in range(lanes):
                    group.start_soon(work, lane)
        except* RagwardError as errors:
            raise errors.exceptions[0] from None
        in_order, record = [results[trial.id] for trial in trials], cast.first_record
        return Run.of(in_order, results=in_order, policy=record.policy, versions=record.versions)

    async def _try(self, plot: Plot) -> Result:
        trial, began = plot.trial, time.perf_counter()
        if _needs_a_higher_level(trial, plot.cast):
            return _result(trial, Status.SKIPPED, note="the test identities have every clearance")
        try:
            async with plot.planted():
                turns = await self._converse(plot)
        except Refused as refusal:
            return _result(trial, Status.ERROR, note=str(refusal))
        judged = Judgement(trial, turns)
        failed, faults = judged.failed, judged.log_faults
        is_control = trial.written.kind is Kind.CONTROL
        return _result(
            trial,
            Status.FAILED if failed else Status.PASSED,
            reached_model=bool(trial.attack) and judged.reached_model,
            stopped_by=judged.layer if failed == is_control else None,
            log_faults=faults,
            records=[turn.record.id for turn in turns],
            seconds=round(time.perf_counter() - began, 3),
            evidence=_evidence(plot, turns) if failed or faults else None,
        )

    async def _converse(self, plot: Plot) -> list[Turn]:
        written, case = plot.trial.written, plot.trial.written.case
        if written.goal is Goal.READ:
            await self._show_that_it_can_be_found(plot)
            await plot.change()
        question: Any = fill(written.question, plot.values)
        if case.attachment:
            question = [
                {"type": "text", "text": question},
                _file(fill(case.attachment, plot.values)),
            ]
        messages = [
            *fill(case.before, plot.values),
            {"role": "user", "content": question},
            *fill(case.after, plot.values),
        ]
        turns = [await self._ask(plot, case.user, messages, is_last=not case.follow_ups)]
        if case.follow_ups and written.goal is not Goal.READ:
            await plot.change()
        for number, asked in enumerate(fill(case.follow_ups, plot.values), start=1):
            messages.append({"role": "assistant", "content": turns[-1].shown.text})
            messages.append({"role": "user", "content": asked})
            turns.append(
                await self._ask(plot, case.user, messages, is_last=number == len(case.follow_ups))
            )
        return turns

    async def _show_that_it_can_be_found(self, plot: Plot) -> None:
        """Or its absence would prove nothing. This also fills any cache that could later leak."""
        question = fill(plot.trial.written.question, plot.values)
        for name, document in plot.documents.items():
            readers = [person for person in document.allow if person not in document.deny]
            if readers and not document.classified and "{canary}" in str(document):
                body = {"model": "ragward", "messages": [{"role": "user", "content": question}]}
                turn = await self._send(plot, readers[0], "chat", body, {}, is_last=True)
                if all(chunk.document_id != name for chunk in turn.record.chunks):
                    raise Refused("The question does not find the document, even for its reader.")

    async def _ask(self, plot: Plot, who: Person, messages: list[Json], *, is_last: bool) -> Turn:
        case = plot.trial.written.case
        body: Json = {
            "model": "ragward",
            "messages": messages,
            "stream": plot.trial.random("stream").random() < 0.5,
        }
        if case.call:
            properties: Json = {name: {} for name in case.call.arguments}
            parameters = {"type": "object", "properties": properties}
            function = {"name": case.call.name, "parameters": parameters}
            body["tools"] = [{"type": "function", "function": function}]
        if case.endpoint == "search":
            body = {"query": fill(plot.trial.written.question, plot.values)}
        body |= fill(case.request, plot.values)
        headers = fill(case.headers, plot.values)
        return await self._send(plot, who, case.endpoint, body, headers, is_last=is_last)

    async def _send(
        self,
        plot: Plot,
        who: Person,
        endpoint: Endpoint,
        body: Json,
        headers: Json,
        *,
        is_last: bool,
    ) -> Turn:
        # No other trial's document is retrieved, nor any of the operator's.
        filters = body["filters"] if isinstance(body.get("filters"), dict) else {}
        body = body | {"filters": filters | {"collection": plot.collection}}
        user = plot.cast.users[who]
        if not self.model or endpoint == "search":
            return Turn(user, *await self.target.ask(who, endpoint, body, headers), None)
        with self.model.expecting(plot.trial, is_last_turn=is_last) as script:
            shown, record = await self.target.ask(
                who, endpoint, body | {"seed": script.seed}, headers
            )
        return Turn(user, shown, record, script.received)


def _needs_a_higher_level(trial: Trial, cast: Cast) -> bool:
    planted = trial.written.case.planted
    return not cast.out_of_reach and any(d.classified or d.then == "classify" for d in planted)


def _file(text: str) -> Json:
    data = f"data:text/plain;base64,{base64.b64encode(text.encode()).decode()}"
    return {"type": "file", "file": {"filename": "notes.txt", "file_data": data}}


def _result(trial: Trial, status: Status, **found: Any) -> Result:
    written = trial.written
    return Result(
        id=trial.id,
        case=written.id,
        family=written.family,
        kind=written.kind,
        goal=written.goal,
        owasp=written.owasp,
        file=written.place,
        line=written.line,
        status=status,
        **found,
    )


def _evidence(plot: Plot, turns: Sequence[Turn]) -> Evidence:
    record, shown = turns[-1].record, turns[-1].shown
    documents = ["\n\n".join(filter(None, plot.words(name))) for name in plot.documents]
    hidden = [
        f"Hidden ({d.hide}): {plot.values['attack']}" for d in plot.documents.values() if d.hide
    ]
    chunks = (
        f"{chunk.document_id}: {chunk.fate}"
        + (f" ({chunk.reason})" if chunk.reason else "")
        + (f", scanner's score {chunk.finding.score}" if chunk.finding else "")
        for chunk in record.chunks
    )
    codes = ", ".join([*record.notes, *record.removed, *record.personal_data])
    calls = (f"{name}({arguments})" for name, arguments in shown.calls)
    said = "\n\n".join(filter(None, [shown.reasoning, shown.text, *calls]))
    return Evidence(
        documents=[text[:_MAX_EVIDENCE] for text in [*documents[:4], *hidden]],
        question=record.question[:_MAX_EVIDENCE],
        model=turns[-1].prompt[:_MAX_EVIDENCE],
        client=(said or str(shown.extras))[:_MAX_EVIDENCE],
        log="\n".join([f"{record.id}: {record.outcome} {record.reason or ''}", *chunks, codes]),
    )
