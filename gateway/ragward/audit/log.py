"""The audit log, as the rest of the gateway uses it. Nothing here blocks the event loop.

It checks no role: that is for its callers, who also record each read.
"""

import asyncio
from collections.abc import AsyncIterator, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NoReturn, Self

from ragward.access import Caller
from ragward.audit import appends, fields, figures, reader
from ragward.audit.backends import open_database
from ragward.audit.database import Database
from ragward.audit.disclosure import Discloser
from ragward.audit.erasure import orders
from ragward.audit.erasure.eraser import Eraser
from ragward.audit.notary import Notary, signed_size
from ragward.audit.overdue import Overdue
from ragward.audit.records import Action, Closing, Event, Opening, Record
from ragward.audit.results import (
    Bucket,
    Count,
    Disclosure,
    Erasure,
    Impact,
    Order,
    Progress,
    Subject,
    Verification,
)
from ragward.audit.searches import EventPage, EventQuery, Page, RecordQuery
from ragward.audit.snapshots import Snapshots
from ragward.audit.store import Store
from ragward.audit.tree import Tree
from ragward.audit.vault import Vault
from ragward.audit.verify import Check
from ragward.audit.witness import Witness, second_place
from ragward.audit.writer import Writer
from ragward.proofs import notes
from ragward.settings import AuditSettings

GATEWAY = Caller(user="ragward:gateway")
"""Who does what nobody ordered: a sweep, or noting the policy."""


class AuditLog:
    """Writes are durable on return. While the database fails, calls raise `AuditUnavailable`."""

    def __init__(
        self, database: Database, vault: Vault, notary: Notary, settings: AuditSettings
    ) -> None:
        self._database, self._vault, self._notary = database, vault, notary
        self._writer = Writer(database, vault, notary.soon)
        self._snapshots = Snapshots(database, vault)
        self._read = self._snapshots.read
        self._eraser = Eraser(database, self._snapshots, self._writer, settings)
        self._overdue = Overdue()
        self._probe: asyncio.Task[None] | None = None

    @classmethod
    async def connect(cls, settings: AuditSettings, data_dir: Path, keys_dir: Path) -> Self:
        """Open the log, creating or migrating it if need be."""

        def connect() -> tuple[Database, Vault, Notary]:
            database = open_database(settings, data_dir)
            try:
                database.migrate()
                with database.transaction(write=True) as connection:
                    vault = Vault(keys_dir, connection)
                witness = Witness(second_place(settings, data_dir, database.name))
                return database, vault, Notary(database, vault, witness, settings, keys_dir)
            except BaseException:
                database.close()
                raise

        return cls(*await asyncio.to_thread(connect), settings)

    async def check(self) -> None:
        """Raise `AuditUnavailable` unless the log can be written now."""
        # Callers share a probe. Anyone may ask, and each would take a turn from the records:
        # while the database hangs, a turn as long as the time-out.
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._writer.run(appends.probe))
        await asyncio.shield(self._probe)

    async def aclose(self) -> None:
        await self._overdue.aclose()
        for part in (self._snapshots, self._writer, self._notary):
            await asyncio.to_thread(part.stop)
        await asyncio.to_thread(self._database.close)

    # Appending

    async def open(self, opening: Opening, policy_text: str) -> None:
        await self._writer.write(lambda: [appends.opened(self._vault, opening, policy_text)])

    async def close(self, record_id: str, closing: Closing) -> None:
        """A record closes once: a second closing is a `Conflict`."""
        await self._writer.write(lambda: [appends.closed(self._vault, record_id, closing)])

    def close_later(self, record_id: str, closing: Closing) -> None:
        """Keep trying a closing that failed, until the database is back."""
        self._overdue.add(record_id, partial(self.close, record_id, closing))

    async def note(self, events: Sequence[Event]) -> None:
        """Append all of the events, or none."""
        if batch := tuple(events):
            await self._writer.write(lambda: [appends.noted(self._vault, each) for each in batch])

    async def note_policy(
        self, name: str, digest: str, mode: str, text: str, route: str | None = None
    ) -> None:
        """Record the policy in force, unless it is the one that was recorded last."""
        details = {"name": name, "digest": digest, "mode": mode}
        action = Action.ROUTE_POLICY_CHANGED if route else Action.POLICY_CHANGED
        event = Event.by(GATEWAY, action, details=details | ({"route": route} if route else {}))
        await self._writer.run(lambda store: appends.note_policy(store, event, text))

    # Reading

    async def record(self, record_id: str) -> Record:
        """By its id, or by the reference that an answer shows."""

        def read(store: Store) -> Record:
            return fields.record(*reader.halves(store, [reader.find(store, record_id)])[0])

        return await self._read(read)

    async def search(self, query: RecordQuery) -> Page:
        return await self._read(lambda store: reader.search(store, query))

    async def search_events(self, query: EventQuery) -> EventPage:
        return await self._read(lambda store: reader.search_events(store, query))

    async def policy_text(self, digest: str) -> str:
        return await self._read(lambda store: reader.policy_text(store, digest))

    async def impact(self, document_id: str, limit: int | None = None) -> Impact:
        """Whom a document reached. `limit` bounds the records listed, not those counted."""
        return await self._read(lambda store: figures.impact(store, document_id, limit))

    async def tally(self, since: datetime, until: datetime, bucket: Bucket = "day") -> list[Count]:
        """Records by outcome, in steps counted from `since`. Red-team records are left out."""
        return await self._read(lambda store: figures.tally(store, since, until, bucket))

    async def extent(self) -> tuple[int, int]:
        """How many entries there are, and how many of them the latest checkpoint covers."""
        return await self._read(lambda s: (Tree(s.connection).size, signed_size(s.connection)))

    # Proving

    async def checkpoint(self) -> str:
        """A signed note that covers everything appended so far."""
        note, _ = await asyncio.to_thread(self._notary.checkpoint)
        return note

    def sign(self, text: str) -> str:
        """A note signed by the current key alone: the seal of a receipt, bundle or report."""
        return notes.sign(text, self._notary.signers()[0])

    async def verifier_keys(self) -> list[str]:
        """The current key, then the retired ones."""
        return [str(signer.verifier) for signer in await asyncio.to_thread(self._notary.signers)]

    async def disclose(self, record_id: str) -> Disclosure[Record]:
        """A record with all that proves it. Like `record`, it takes an id or a reference."""
        row = await self._read(lambda store: reader.find(store, record_id))
        # Each receipt adds an entry, so a new checkpoint for each would let anyone pile them up.
        covering = (row.closed_seq or row.seq) + 1
        note, checkpoint = await asyncio.to_thread(self._notary.checkpoint, covering)
        discloser = Discloser(checkpoint.size, note, checkpoint)
        return await self._read(lambda store: discloser.record(store, row.id))

    async def disclose_period(
        self,
        since: datetime | None,
        until: datetime | None,
        *,
        checkpoint: str | None = None,
        proofs: bool = True,
    ) -> AsyncIterator[Disclosure[Record | Event]]:
        """Every record and event of a period, oldest first, a page in memory at a time.

        All are under one checkpoint: the one given, or a new one. Without `proofs` nothing is
        signed, and each disclosure's checkpoint and proofs are empty.
        """
        if proofs:
            checkpoint = checkpoint or await self.checkpoint()
        if checkpoint:
            tree = await asyncio.to_thread(self._notary.open, checkpoint)
            discloser = Discloser(tree.size, checkpoint, tree) if proofs else Discloser(tree.size)
        else:
            discloser = Discloser(await self._read(lambda store: Tree(store.connection).size))
        async for disclosure in discloser.period(self._snapshots, since, until):
            yield disclosure

    async def verify(
        self, progress: Progress | None = None, kept: Sequence[str] = ()
    ) -> Verification:
        """Check the whole log, against the checkpoints that someone has `kept` as well."""
        latest = await asyncio.to_thread(self._notary.witness.latest)
        witnessed = latest[0] if latest else 0
        return await self._snapshots.walk(
            lambda store, step: Check(store, self._notary, witnessed, kept).run(step), progress
        )

    # Erasing

    async def erase(self, subject: Subject, caller: Caller, reason: str) -> Erasure:
        """Record the request, and destroy what may go now. Sweeps see to the rest."""
        return await self._eraser.erase(subject, caller, reason)

    async def pending_erasures(self) -> list[Order]:
        return await self._read(lambda store: orders.standing(store, Action.ERASURE_REQUESTED))

    async def hold(self, subject: Subject, caller: Caller, reason: str) -> Order:
        """Keep every entry that involves the subject from erasure and from retention."""
        return await self._writer.run(
            lambda store: orders.give(store, Action.HOLD_PLACED, subject, caller, reason)
        )

    async def lift(self, hold_id: int, caller: Caller, reason: str) -> Order:
        """End a hold, and return it. What it deferred goes at the next sweep."""
        return await self._writer.run(lambda store: orders.lift(store, hold_id, caller, reason))

    async def holds(self) -> list[Order]:
        return await self._read(lambda store: orders.standing(store, Action.HOLD_PLACED))

    async def expire(self, before: datetime, caller: Caller, reason: str) -> Erasure:
        """Destroy the content of all that is older, but for holds and the minimum retention."""
        return await self._eraser.expire(before, caller, reason)

    async def sweep(self, caller: Caller | None = None) -> list[Erasure]:
        """Carry on with each pending erasure, then apply `audit.retention_days` if it is set."""
        return await self._eraser.sweep(caller or GATEWAY)

    async def keep_sweeping(self) -> NoReturn:
        """A server's standing task."""
        await self._eraser.keep_sweeping(GATEWAY)
