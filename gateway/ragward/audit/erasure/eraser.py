"""Carries out erasures and retention a few records at a time, so that requests get their turn."""

import asyncio
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, NoReturn

from sqlalchemy import Select, select, true

from ragward.access import Caller
from ragward.audit.database import Database
from ragward.audit.erasure import orders, scopes
from ragward.audit.erasure.echoes import echoes
from ragward.audit.erasure.passes import Pass
from ragward.audit.records import Action
from ragward.audit.results import Erasure, Order, Subject
from ragward.audit.schema import events, mentions, microseconds, records, retrievals
from ragward.audit.snapshots import Snapshots
from ragward.audit.store import Store
from ragward.audit.writer import Writer
from ragward.errors import BadInput, RagwardError
from ragward.settings import AuditSettings
from ragward.telemetry.logs import log

BATCH = 100
SWEEP_SECONDS = 3_600
_PAUSE_SECONDS = 0.05  # SQLite has no queue for its lock: other processes poll for it.


class Eraser:
    def __init__(
        self, database: Database, snapshots: Snapshots, writer: Writer, settings: AuditSettings
    ) -> None:
        self._database, self._read, self._writer = database, snapshots.read, writer
        self._retention_days = settings.retention_days
        self._minimum = timedelta(days=settings.minimum_retention_days)

    async def erase(self, subject: Subject, caller: Caller, reason: str) -> Erasure:
        orders.checked(reason)
        if subject.user is None and subject.document is None:
            raise BadInput("Name the user or the document to erase.")
        # Found now and kept with the request: the answers that give them away may go first.
        found = (
            []
            if subject.document is None
            else await self._read(partial(echoes, document_id=subject.document))
        )
        order = await self._writer.run(
            lambda store: orders.give(
                store, Action.ERASURE_REQUESTED, subject, caller, reason, echoes=found
            )
        )
        result = await self._carry_out(order, caller)
        await self._scrub()
        return result

    async def expire(self, before: datetime, caller: Caller, reason: str) -> Erasure:
        expiry = Pass(scopes.Expiry(), self._minimum, caller, reason=orders.checked(reason))
        old = [
            select(t.c.seq).where(t.c.expirable == true(), t.c.at < microseconds(before))
            for t in (records, events)
        ]
        await self._run(expiry, await self._read(lambda store: _indexes(store, old)))
        await self._scrub()
        return expiry.result

    async def sweep(self, caller: Caller) -> list[Erasure]:
        pending = await self._read(lambda store: orders.standing(store, Action.ERASURE_REQUESTED))
        results = [await self._carry_out(order, caller) for order in pending]
        if days := self._retention_days:
            before = datetime.now(UTC) - timedelta(days=days)
            return [*results, await self.expire(before, caller, f"Retention of {days} days.")]
        await self._scrub()
        return results

    async def keep_sweeping(self, caller: Caller) -> NoReturn:
        while True:
            try:
                await self.sweep(caller)
            except RagwardError as error:
                log.error("sweep failed", reason=error.code, error=str(error))
            except Exception:  # noqa: BLE001 (this task must outlive any one failure)
                log.exception("sweep failed")
            await asyncio.sleep(SWEEP_SECONDS)

    async def _carry_out(self, order: Order, caller: Caller) -> Erasure:
        scope, subject, seqs = await self._read(partial(_plan, order=order))
        erasure = Pass(scope, self._minimum, caller, order.id)
        await self._run(erasure, seqs)
        if not erasure.deferred:
            await self._writer.run(lambda store: erasure.end(store, order.id, subject))
        return erasure.result

    async def _run(self, run: Pass, seqs: Sequence[int]) -> None:
        for start in range(0, len(seqs), BATCH):
            if start:
                await asyncio.sleep(_PAUSE_SECONDS)
            await self._writer.run(partial(run.over, seqs=seqs[start : start + BATCH]))

    async def _scrub(self) -> None:
        if not await asyncio.to_thread(self._database.scrub):
            log.warning("erased content stays in the write-ahead log until the next sweep")


def _plan(store: Store, order: Order) -> tuple[scopes.Scope, bytes, list[int]]:
    """A request covers what was in the log when it was made, and later orders about its subject."""
    vault, user, document = store.vault, order.subject.user, order.subject.document
    echoed = set(store.entry(order.id).get("details", {}).get("echoes", ()))
    scope: scopes.Scope
    if user is not None:
        scope, subject = scopes.User(vault, user), vault.hash("user", user)
        own = select(records.c.seq).where(records.c.user_hash == subject)
    else:
        scope, subject = (
            scopes.Document(vault, str(document), echoed),
            vault.hash("document", str(document)),
        )
        own = select(retrievals.c.seq).where(retrievals.c.document_hash == subject)
    named = select(mentions.c.seq).where(mentions.c.hash == subject)
    in_orders = named.where(events.c.seq == mentions.c.seq, events.c.action.in_(scopes.ORDERS))
    earlier = {seq for seq in _indexes(store, [own, named]) if seq < order.id}
    return scope, subject, sorted(earlier.union(echoed, _indexes(store, [in_orders])))


def _indexes(store: Store, queries: Sequence[Select[Any]]) -> list[int]:
    return sorted(seq for query in queries for seq in store.connection.scalars(query))
