"""Walks the log, newest first, and tries a policy on each request. It holds one at a time."""

from collections import Counter
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field

from anyio.to_thread import run_sync

from ragward.access import Caller, Role
from ragward.audit.records import Kind, Summary
from ragward.audit.searches import RecordQuery
from ragward.errors import AuditUnavailable, NotFound
from ragward.evidence import Evidence
from ragward.policy.load import Policy, recorded_rules
from ragward.rehearsal.bench import Bench
from ragward.rehearsal.case import Case
from ragward.rehearsal.findings import Change, Difference, Gap, Remark, Replayed, Status, Unknown
from ragward.rehearsal.requests import replay_request
from ragward.settings import ModelSettings

_ERRANDS = (Kind.REWRITE, Kind.CONTEXT)
"""The gateway's own calls, which are nobody's request."""


@dataclass
class Tally:
    """Numbers of requests."""

    statuses: Counter[Status] = field(default_factory=Counter)
    changes: Counter[Change] = field(default_factory=Counter)
    gaps: Counter[Gap] = field(default_factory=Counter)
    complete: bool = True
    """False if the limit left older requests out."""

    def add(self, replayed: Replayed) -> None:
        self.statuses[replayed.status] += 1
        self.changes.update({each.change for each in replayed.differences})
        self.gaps.update({each.gap for each in replayed.unknowns})


class Replay:
    """Every read goes through `Evidence`, and so is recorded."""

    def __init__(
        self, policy: Policy, models: ModelSettings, evidence: Evidence, reader: Caller
    ) -> None:
        self.tally = Tally()
        self._new = Bench(policy.rules, models)
        self._recorded: dict[str, Bench | None] = {}
        self._models = models
        self._evidence = evidence
        self._reader = reader

    async def requests(self, query: RecordQuery, limit: int | None) -> AsyncIterator[Replayed]:
        # A record with its content left out would look like one in which nothing changes.
        self._reader.require(Role.AUDITOR)
        async for summary in self._summaries(query):
            if self.tally.statuses.total() == limit:
                self.tally.complete = False
                return
            remarks = dict.fromkeys(await self._remarks(summary.id))
            replayed = Replayed(
                summary.id,
                summary.opened_at,
                summary.user,
                tuple(each for each in remarks if isinstance(each, Difference)),
                tuple(each for each in remarks if isinstance(each, Unknown)),
            )
            self.tally.add(replayed)
            yield replayed

    async def _summaries(self, query: RecordQuery) -> AsyncIterator[Summary]:
        while True:
            page = await self._evidence.search(query, self._reader)
            for summary in page.records:
                if summary.kind not in _ERRANDS and not summary.test:
                    yield summary
            if not page.next_cursor:
                return
            query = query.model_copy(update={"cursor": page.next_cursor})

    async def _remarks(self, record_id: str) -> Sequence[Remark]:
        try:
            record = await self._evidence.record(record_id, self._reader)
            if record.erased:
                return [Unknown(Gap.ERASED)]
            old = await self._bench(record.policy.digest)
        except (AuditUnavailable, NotFound) as error:
            if error.code == AuditUnavailable.code:
                raise  # The log is down, and not just this entry damaged.
            return [Unknown(Gap.UNREADABLE, error.code)]
        if old is None:
            return [Unknown(Gap.UNREADABLE, f"policy {record.policy.digest[:8]}")]
        return await run_sync(replay_request, Case(record, old, self._new))

    async def _bench(self, digest: str) -> Bench | None:
        if digest not in self._recorded:
            rules = recorded_rules(await self._evidence.policy_text(digest, self._reader))
            self._recorded[digest] = Bench(rules, self._models) if rules else None
        return self._recorded[digest]
