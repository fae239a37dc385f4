"""Every way to read the log. Each checks the caller, reads, leaves an entry, and then answers."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from pydantic import JsonValue

from ragward.access import Caller, Role
from ragward.audit.log import AuditLog
from ragward.audit.records import Record
from ragward.audit.results import Bucket, Count, Disclosure, Impact, Progress, Verification
from ragward.audit.searches import EventPage, EventQuery, Page, RecordQuery
from ragward.errors import AuditUnavailable, BadInput, NotFound
from ragward.evidence import metadata
from ragward.evidence.custody import Custody
from ragward.evidence.exports import Export, export
from ragward.evidence.gate import Gate
from ragward.evidence.queries import ExportQuery, Period, ReportQuery
from ragward.evidence.receipts import ProofState, Readership, is_own, own_fields, proof_state, show
from ragward.evidence.report import SignedReport
from ragward.evidence.review import review
from ragward.proofs.receipts import Audience, Receipt
from ragward.settings import Settings


async def open_audit(settings: Settings) -> AuditLog:
    return await AuditLog.connect(settings.audit, settings.data_dir, settings.keys_dir)


@dataclass(frozen=True)
class Evidence:
    """Reading needs `audit_metadata`. Without `auditor` as well, content reads as empty."""

    audit: AuditLog
    readership: Readership | None = None
    """Without it, a user's receipt opens no passage."""

    @property
    def custody(self) -> Custody:
        return Custody(self.audit)

    async def record(self, record_id: str, caller: Caller) -> Record:
        gate = await self._admit(caller, "record")
        record = await self.audit.record(record_id)
        await gate.read(record=record.id)
        return record if gate.sees_content else metadata.of_record(record)

    async def search(self, query: RecordQuery, caller: Caller) -> Page:
        gate = await self._admit(caller, "search")
        if query.phrase is not None:
            await gate.require(Role.AUDITOR)  # Which records match tells what they say.
        page = await self.audit.search(query)
        await gate.read(
            filters=[*query.model_dump(exclude_defaults=True)],
            records=[summary.id for summary in page.records],
        )
        records = page.records if gate.sees_content else map(metadata.of_summary, page.records)
        return Page(records=list(records), next_cursor=page.next_cursor)

    async def events(self, query: EventQuery, caller: Caller) -> EventPage:
        gate = await self._admit(caller, "events")
        page = await self.audit.search_events(query)
        await gate.read(events=[event.index for event in page.events])
        events = page.events if gate.sees_content else map(metadata.of_event, page.events)
        return EventPage(events=list(events), next_cursor=page.next_cursor)

    async def policy_text(self, digest: str, caller: Caller) -> str:
        gate = await self._admit(caller, "policy")
        text = await self.audit.policy_text(digest)
        await gate.read(policy=digest)
        return text

    async def tally(
        self, since: datetime, until: datetime, caller: Caller, bucket: Bucket = "day"
    ) -> list[Count]:
        gate = await self._admit(caller, "tally")
        counts = await self.audit.tally(since, until, bucket)
        await gate.read(since=since.isoformat(), until=until.isoformat())
        return counts

    async def impact(self, document_id: str, caller: Caller, limit: int | None = None) -> Impact:
        """`limit` bounds the records that are listed, not those that are counted."""
        gate = await self._admit(caller, "impact")
        impact = await self.audit.impact(document_id, limit)
        await gate.read(document_id)
        return impact if gate.sees_content else metadata.of_impact(impact)

    async def receipt(self, record_id: str, caller: Caller) -> Receipt:
        """Of any record for an auditor, and of their own answers for anyone else."""
        gate = Gate(self.audit, caller, "receipt")
        audience: Audience
        if gate.sees_content:
            disclosure = await self.audit.disclose(record_id)
            audience, only = "auditor", None
        else:
            disclosure = await self._own(record_id, gate)
            audience, only = "user", await own_fields(disclosure, caller, self.readership)
        record_id, entries = disclosure.content.id, show(disclosure.entries, only)
        await gate.read(record=record_id)
        return Receipt.issue(record_id, audience, entries, disclosure.checkpoint, self.audit.sign)

    async def proof(self, record_id: str, caller: Caller) -> ProofState:
        """A damaged or rolled-back tree is a state of the proof, and no error."""
        gate = await self._admit(caller, "proof")
        try:
            disclosure = await self.audit.disclose(record_id)
        except AuditUnavailable as fault:
            if fault.code not in ("audit_damaged", "audit_inconsistent"):
                raise
            return ProofState(ok=False, cause=str(fault), entries=(), checkpoint="", erased={})
        await gate.read(record=disclosure.content.id, content=False)
        return proof_state(disclosure, await self.audit.verifier_keys())

    async def checkpoint(self, caller: Caller) -> str:
        gate = await self._admit(caller, "checkpoint")
        await gate.read(content=False)
        return await self.audit.checkpoint()

    async def verify(
        self, caller: Caller, progress: Progress | None = None, kept: Sequence[str] = ()
    ) -> Verification:
        """Reads the whole log. It must extend each checkpoint that the caller has `kept`."""
        gate = await self._admit(caller, "verify")
        verification = await self.audit.verify(progress, kept)
        await _note_checked(gate, verification, content=False)
        return verification

    async def export(self, query: ExportQuery, caller: Caller) -> Export:
        gate = await self._admit(caller, "export")
        await gate.read(format=query.format.value, **_period(query))
        return await export(self.audit, query, with_content=gate.sees_content)

    async def report(
        self, query: ReportQuery, caller: Caller, progress: Progress | None = None
    ) -> SignedReport:
        """Reads the whole log, to verify it."""
        gate = await self._admit(caller, "report")
        verification = await self.audit.verify(progress)
        found = await review(self.audit, query, verification, caller.user, gate.sees_content)
        sample: JsonValue = [record.id for record in found.sample]
        if found.sample:
            await gate.read(records=sample, **_period(query))
        else:
            await _note_checked(gate, verification, **_period(query))
        return SignedReport(found, self.audit.sign)

    async def _admit(self, caller: Caller, what: str) -> Gate:
        gate = Gate(self.audit, caller, what)
        await gate.require(Role.AUDIT_METADATA)
        return gate

    async def _own(self, record_id: str, gate: Gate) -> Disclosure[Record]:
        """Another's record, an absent one and an ambiguous reference all get one answer."""
        with suppress(NotFound, BadInput):
            if is_own(record := await self.audit.record(record_id), gate.caller):
                return await self.audit.disclose(record.id)
        if gate.caller.has(Role.AUDIT_METADATA):
            await gate.require(Role.AUDITOR)
        await gate.refused(role=Role.AUDITOR)
        raise NotFound("No record has this id.")


async def _note_checked(gate: Gate, verification: Verification, **details: JsonValue) -> None:
    try:
        await gate.read(ok=verification.ok, size=verification.size, **details)
    except AuditUnavailable:
        # A damaged log may take no more entries. That must not hide the news of its damage.
        if verification.ok:
            raise


def _period(period: Period) -> dict[str, JsonValue]:
    return period.model_dump(mode="json", include={"since", "until"})
