"""One pass of an erasure or of retention: which entries it concerns, and which must wait."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import Row, select

from ragward.access import Caller
from ragward.audit import appends, reader
from ragward.audit.columns import columns
from ragward.audit.erasure import orders
from ragward.audit.erasure.scopes import ORDERS, Scope
from ragward.audit.erasure.shredder import shred
from ragward.audit.records import Action, Event
from ragward.audit.results import Deferral, Erasure
from ragward.audit.schema import events, microseconds, records
from ragward.audit.store import Store, Stored, damaged


@dataclass
class Pass:
    scope: Scope
    minimum: timedelta
    caller: Caller
    request: int | None = None
    reason: str | None = None

    erased: int = 0
    deferred: Counter[Deferral] = field(default_factory=Counter)

    @property
    def result(self) -> Erasure:
        return Erasure(request=self.request, erased=self.erased, deferred=dict(self.deferred))

    def over(self, store: Store, seqs: Sequence[int], *, ending: bool = False) -> None:
        """Erase what may go of these records and events. Holds are read under the same lock."""
        holds = orders.standing(store, Action.HOLD_PLACED)
        held = {orders.fingerprint(store.vault, hold.subject) for hold in holds}
        standing = {hold.id for hold in holds}
        standing |= set(orders.standing_ids(store, Action.ERASURE_REQUESTED))
        if ending:
            standing -= {self.request}
        doomed = []
        for row, entries, names in self._judged(store, seqs, standing):
            losses = [(e, lost) for e in entries if (lost := frozenset(names.intersection(e)))]
            if not losses:
                continue
            _confirm(store, row, entries[0])
            if cause := self._wait(store, row, entries[0], held):
                self.deferred[cause] += 1
            else:
                doomed += losses
                self.erased += not ending
        if doomed:
            details = {"request": self.request, "holds": [hold.id for hold in holds]}
            shred(
                store,
                doomed,
                Event.by(self.caller, Action.CONTENT_ERASED, reason=self.reason, details=details),
            )

    def end(self, store: Store, request: int, fingerprint: bytes) -> None:
        """Last of all the request itself loses its subject's name."""
        if request in orders.standing_ids(store, Action.ERASURE_REQUESTED):
            self.over(store, [request], ending=True)
            if not self.deferred:
                details = {"request": request, "fingerprint": fingerprint.hex()}
                appends.note(
                    store, Event.by(self.caller, Action.ERASURE_COMPLETED, details=details)
                )

    def _judged(
        self, store: Store, seqs: Sequence[int], standing: set[int]
    ) -> Iterator[tuple[Row[Any], Sequence[Stored], set[str]]]:
        rows = store.connection.execute(select(records).where(records.c.seq.in_(seqs))).all()
        for row, halves in zip(rows, reader.halves(store, rows), strict=True):
            yield row, halves, self.scope.of_record(halves)
        rows = store.connection.execute(select(events).where(events.c.seq.in_(seqs))).all()
        for row, event in zip(rows, store.entries([row.seq for row in rows]).values(), strict=True):
            names = self.scope.of_event(event)
            if row.seq in standing:  # An order in force must go on saying what it is about.
                names &= set() if self.request is None else {"user", "actor"}
            yield row, [event], names

    def _wait(
        self, store: Store, row: Row[Any], first: Stored, held: set[bytes | None]
    ) -> Deferral | None:
        if None in held or (held and not held.isdisjoint(_subjects(store, first))):
            return "hold"
        now = datetime.now(UTC)
        # Else a request would have to outlive the minimum itself, however old all else is.
        exempt = self.request is not None and first.get("action") in ORDERS
        if self.minimum and not exempt and row.at > microseconds(now - self.minimum):
            return "minimum_retention"
        if (
            "opened_at" in first
            and row.closed_seq is None
            and row.at > microseconds(now - appends.UNDER_WAY)
        ):
            return "under_way"
        return None


def _confirm(store: Store, row: Row[Any], entry: Stored) -> None:
    """Else a backdated row would have its entry destroyed, and be put right in the same stroke."""
    own, found = columns(store.vault, entry.type, entry, entry.shared).own, row._asdict()
    if any(found.get(name) != value for name, value in own.items()):
        raise damaged(f"Entry {entry.index}", "has search columns that were altered")


def _subjects(store: Store, entry: Stored) -> set[bytes | None]:
    """Those of a record's parent too: a hold on it covers the calls that were made for it."""
    found = columns(store.vault, entry.type, entry, entry.shared).subjects
    if parent := entry.get("parent"):
        for seq in store.connection.scalars(
            select(records.c.seq).where(records.c.id == parent)
        ).all():
            found |= _subjects(store, store.entry(seq))
    return found
