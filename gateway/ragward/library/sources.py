"""Each source's trust, size and last sync, and whether the next is overdue."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from pydantic import BaseModel

from ragward.access import Caller, Role
from ragward.audit.records import Action, Event
from ragward.errors import Forbidden
from ragward.library.events import EventLog
from ragward.retrieval.census import Skips, Sync, Tally
from ragward.retrieval.index import Index

ROLES = (Role.INGEST, Role.REVIEWER, Role.AUDIT_METADATA)
"""Any of these may see the sources. Each of them sees the ids of documents elsewhere too."""
_LATELY = timedelta(days=7)
"""How long a failed sync keeps a source without documents in the list. It may have been a slip."""


class Failure(BaseModel):
    at: datetime
    cause: str


class Source(BaseModel):
    name: str
    trust: Literal["trusted", "untrusted", "mixed"] | None
    """None if it has no documents."""
    documents: int
    chunks: int | None
    """None for a mounted index, which is split and scanned only when retrieved."""
    flagged: int | None
    """Passages that the policy withheld, cut or flagged at ingest, whatever was decided since."""
    skipped: tuple[Skips, ...]
    """By the last sync, good or not."""
    last_change: datetime | None
    last_good_sync: datetime | None
    failure: Failure | None
    """If the last sync was not a good one."""
    sync_hours: float | None
    overdue: bool


@dataclass(frozen=True)
class Sources:
    index: Index
    audit: EventLog
    sync_hours: Mapping[str, float]

    async def all(self) -> list[Source]:
        """By name. It checks no role, reads no document and adds nothing to the log."""
        census = await self.index.census()
        tallies = {tally.source: tally for tally in census.tallies}
        good = {sync.source: sync for sync in census.syncs if not sync.failure}
        failed = {sync.source: sync for sync in census.syncs if sync.failure}
        lately = (name for name, sync in failed.items() if datetime.now(UTC) - sync.at < _LATELY)
        return [
            self._source(tallies.get(name, Tally(name)), good.get(name), failed.get(name))
            for name in sorted({*tallies, *lately, *self.sync_hours})
        ]

    async def shown_to(self, caller: Caller) -> list[Source]:
        """A key that is bound to a source sees that one alone."""
        if not any(map(caller.has, ROLES)):
            details = {"operation": "sources", "role": " or ".join(ROLES)}
            await self.audit.note([Event.by(caller, Action.REQUEST_DENIED, details=details)])
            raise Forbidden(f"This needs one of the roles {', '.join(ROLES)}.")
        remit = caller.remit
        return [each for each in await self.all() if not remit or each.name == remit.source]

    def _source(self, tally: Tally, good: Sync | None, failed: Sync | None) -> Source:
        last = max(filter(None, (good, failed)), key=lambda sync: sync.at, default=None)
        hours = self.sync_hours.get(tally.source)
        # A source that is only ever written through the API has no sync to go by.
        fresh = good.at if good else None if failed else tally.changed_at
        return Source(
            name=tally.source,
            trust=_trust(tally),
            documents=tally.documents,
            chunks=tally.chunks,
            flagged=tally.flagged,
            skipped=last.skipped if last else tally.hidden,
            last_change=tally.changed_at,
            last_good_sync=good.at if good else None,
            failure=Failure(at=last.at, cause=last.failure) if last and last.failure else None,
            sync_hours=hours,
            overdue=hours is not None
            and (fresh is None or datetime.now(UTC) - fresh > timedelta(hours=hours)),
        )


def _trust(tally: Tally) -> Literal["trusted", "untrusted", "mixed"] | None:
    if not tally.documents:
        return None
    return (
        "trusted" if tally.trusted == tally.documents else "mixed" if tally.trusted else "untrusted"
    )
