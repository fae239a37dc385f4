"""The record of one request while it runs. However the request ends, the record is closed."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from types import TracebackType
from typing import Self

import anyio
from opentelemetry.trace import Tracer
from pydantic import JsonValue

from ragward.access import Caller, Role, Scope
from ragward.audit.log import AuditLog
from ragward.audit.records import (
    Closing,
    Kind,
    Opening,
    Outcome,
    PolicyUsed,
)
from ragward.conversation import Delta, Done, Origin, Thought, ToolCall
from ragward.errors import AuditUnavailable, Conflict, RagwardError
from ragward.filters import NO_FILTERS, Filters
from ragward.policy.load import Policy
from ragward.stages.fates import Fates
from ragward.stages.route import Route
from ragward.telemetry.logs import log
from ragward.telemetry.traces import Trace


@dataclass(kw_only=True)
class Trail:
    audit: AuditLog
    trace: Trace
    kind: Kind
    question: str = field(repr=False)
    caller: Caller
    scope: Scope
    origin: Origin
    route: str
    policy: Policy
    versions: dict[str, str]
    parent: str | None
    ended: "Ended"

    id: str = field(default_factory=lambda: secrets.token_hex(16))
    filters: Filters = NO_FILTERS
    queries: list[str] = field(default_factory=list, repr=False)
    evidence: float | None = None
    dropped_turns: int = 0
    notes: list[str] = field(default_factory=list)
    personal_data: list[str] = field(default_factory=list)
    """Codes for what was done to personal data, such as `email_masked`. Never a value."""
    sent: list[str] = field(default_factory=list, repr=False)
    """The pieces of the answer that have been released to the client."""
    removed: Callable[[], Sequence[str]] = tuple
    """What the output guard has taken out so far."""
    thought: list[str] = field(default_factory=list, repr=False)
    refused_calls: list[ToolCall] = field(default_factory=list)
    streamed: bool = True
    first_release_ms: float | None = None
    draft: str | None = field(default=None, repr=False)
    done: Done = field(default_factory=Done)
    fates: Fates = field(default_factory=Fates, repr=False)
    opening: Opening | None = field(default=None, repr=False)
    """Once it is committed."""

    _began: datetime = field(default_factory=lambda: datetime.now(UTC))
    _reported: bool = False

    @property
    def reference(self) -> str:
        """The start of the id: short enough for a user to quote."""
        return self.id[:10]

    def release(self, piece: Delta | Thought) -> Delta | Thought:
        if self.first_release_ms is None:
            self.first_release_ms = self.trace.elapsed_ms
        (self.sent if isinstance(piece, Delta) else self.thought).append(piece.text)
        return piece

    async def open(
        self,
        prompt: tuple[dict[str, JsonValue], ...] | None = None,
        options: Mapping[str, JsonValue] | None = None,
    ) -> None:
        """Commit what was retrieved and what will be sent. No model is called before this."""
        opening = Opening(
            id=self.id,
            kind=self.kind,
            opened_at=self._began,
            user=self.caller.user,
            groups=tuple(sorted(self.caller.groups)),
            aliases=tuple(sorted(self.caller.aliases)),
            clearance=self.scope.clearance,
            actor=self.caller.actor,
            test=Role.TESTER in self.caller.roles,
            protocol=self.origin.protocol,
            client=self.origin.client,
            address=self.origin.address,
            conversation=self.origin.conversation,
            policy=PolicyUsed(
                name=self.policy.name, digest=self.policy.digest, mode=self.policy.rules.mode
            ),
            parent=self.parent,
            route=self.route,
            question=self.question,
            queries=tuple(self.queries),
            filters=self.filters.model_dump(mode="json", exclude_defaults=True),
            evidence_score=self.evidence,
            dropped_turns=self.dropped_turns,
            chunks=self.fates.recorded(),
            prompt=prompt,
            options=dict(options or {}),
            versions=self.versions,
            notes=tuple(self.notes),
            trace_id=self.trace.id,
        )
        with anyio.CancelScope(shield=True), self.trace.stage("open_record"):
            await self.audit.open(opening, self.policy.text)
            self.opening = opening

    async def close(self, outcome: Outcome, reason: str | None = None) -> None:
        """Commit how the request ended. No response ends well before this."""
        with anyio.CancelScope(shield=True):
            if not self.opening:
                await self.open()
            closing = self._closing(outcome, reason)
            with self.trace.stage("close_record"):
                await self.audit.close(self.id, closing)
        self._report(outcome, reason)

    def _closing(self, outcome: Outcome, reason: str | None) -> Closing:
        return Closing(
            closed_at=datetime.now(UTC),
            outcome=outcome,
            reason=reason,
            answer=None if self.kind in (Kind.SEARCH, Kind.READ) else "".join(self.sent),
            reasoning="".join(self.thought) or None,
            calls=self.done.calls if outcome is Outcome.ANSWERED else (),
            refused_calls=tuple(self.refused_calls),
            draft=self.draft,
            citations=self.done.citations,
            grounding=self.done.grounding,
            removed=tuple(self.removed()),
            personal_data=tuple(sorted(set(self.personal_data))),
            usage=self.done.usage,
            timings_ms=self.trace.timings | {"total": self.trace.elapsed_ms},
        )

    async def __aenter__(self) -> Self:
        self.trace.set("ragward.record.id", self.id)
        self.trace.set("ragward.protocol", self.origin.protocol)
        return self

    async def __aexit__(
        self, _: type[BaseException] | None, raised: BaseException | None, __: TracebackType | None
    ) -> None:
        error = self._explain(raised) if isinstance(raised, Exception) else None
        outcome, reason = (Outcome.ERROR, error.code) if error else (Outcome.DISCONNECTED, None)
        if not self.streamed and self.sent:
            self.draft, self.sent = self.draft or "".join(self.sent), []
        # A log that has just refused the opening is not waited for a second time.
        if not self._reported and (self.opening or not isinstance(error, AuditUnavailable)):
            try:
                await self.close(outcome, reason)
            except Conflict as conflict:  # It was closed after all, or erased. No retry helps.
                self._report(outcome, conflict.code)
            except AuditUnavailable:
                if self.opening:
                    self.audit.close_later(self.id, self._closing(outcome, reason))
        if not self._reported:
            self._report(outcome, AuditUnavailable.code)
        if error:
            self.trace.fail(error)
            error.record_id = self.id if self.opening else None
        self.trace.end()
        if error and error is not raised:
            raise error from raised

    def _explain(self, raised: Exception) -> RagwardError:
        if isinstance(raised, RagwardError):
            return raised
        log.error("unexpected error", record_id=self.id, trace_id=self.trace.id, exc_info=raised)
        return RagwardError("The gateway met an unexpected error.")

    def _report(self, outcome: Outcome, reason: str | None) -> None:
        self._reported = True
        self.trace.set("ragward.outcome", outcome.value)
        if reason:
            self.trace.set("ragward.reason", reason)
        log.info(
            "request",
            record_id=self.id,
            trace_id=self.trace.id,
            route=self.route,
            kind=self.kind,
            outcome=outcome,
            reason=reason,
            duration_ms=self.trace.elapsed_ms,
        )
        self.ended(self, outcome, reason)


Ended = Callable[[Trail, Outcome, str | None], None]
"""Told once of each request, with its outcome and reason, even if the log refused the record."""


@dataclass(frozen=True)
class Trails:
    audit: AuditLog
    tracer: Tracer
    route: Route
    policy: Policy
    versions: dict[str, str]
    ended: Ended

    def begin(
        self,
        kind: Kind,
        question: str,
        caller: Caller,
        origin: Origin,
        *,
        upstream: bool = True,
        parent: Trail | None = None,
    ) -> Trail:
        """The route's cap is part of the scope, so both legs and the recheck hold to it."""
        traceparent = parent.trace.traceparent if parent else origin.traceparent
        trace = Trace(self.tracer, f"ragward.{kind}", traceparent)
        with trace.stage("scope"):
            scope = self.route.scope_for(caller, upstream=upstream)
        return Trail(
            audit=self.audit,
            trace=trace,
            kind=kind,
            question=question,
            caller=caller,
            scope=scope,
            origin=origin,
            route=self.route.name,
            policy=self.policy,
            versions=self.versions,
            parent=parent.id if parent else None,
            ended=self.ended,
        )
