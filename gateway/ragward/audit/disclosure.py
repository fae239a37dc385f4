"""Records and events with all that proves them: leaves, salts, exact values and proofs."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from datetime import datetime
from functools import partial
from typing import Any

from sqlalchemy import Row, select, tuple_

from ragward.audit import fields, reader
from ragward.audit.leaf import EntryType
from ragward.audit.records import Event, Record
from ragward.audit.results import Disclosure, Entry, OpenField
from ragward.audit.schema import events, microseconds, records
from ragward.audit.snapshots import Snapshots
from ragward.audit.store import Store, Stored, damaged
from ragward.audit.tree import Tree
from ragward.errors import NotFound
from ragward.proofs import merkle
from ragward.proofs.notes import Checkpoint

PAGE = 100

_FOR_EVER = 2**62

Position = tuple[int, int]
"""A time as the `at` columns hold it, and an index."""


class Discloser:
    """Shows the first `size` entries of a log. With a checkpoint of that size, it proves them."""

    def __init__(self, size: int, note: str = "", checkpoint: Checkpoint | None = None) -> None:
        self._size, self._note, self._checkpoint = size, note, checkpoint

    def record(self, store: Store, record_id: str) -> Disclosure[Record]:
        [halves] = self._halves(store, [reader.find(store, record_id)])
        if not halves:
            raise NotFound("No record has this id.")
        [entries] = self._entries(store, [halves])
        return Disclosure(fields.record(*halves), entries, self._note)

    async def period(
        self, snapshots: Snapshots, since: datetime | None, until: datetime | None
    ) -> AsyncIterator[Disclosure[Record | Event]]:
        after = (microseconds(since) if since else -_FOR_EVER, -1)
        end = microseconds(until) if until else _FOR_EVER
        while True:
            page, after = await snapshots.read(partial(self._page, after=after, end=end))
            if not page:
                return
            for disclosure in page:
                yield disclosure
                await asyncio.sleep(0)  # Rendering a whole page would stall every stream.

    def _page(
        self, store: Store, after: Position, end: int
    ) -> tuple[list[Disclosure[Record | Event]], Position]:
        """The next records and events before the time `end`, and where to go on from."""
        found = {}
        for table in (records, events):
            place = table.c.at, table.c.seq
            within = tuple_(*place) > after, table.c.at < end, table.c.seq + 0 < self._size
            query = select(table).where(*within).order_by(*place).limit(PAGE)
            found[table] = store.connection.execute(query).all()
        places = sorted((row.at, row.seq) for rows in found.values() for row in rows)[:PAGE]
        if not places:
            return [], after
        kept = {
            table: [r for r in rows if (r.at, r.seq) <= places[-1]] for table, rows in found.items()
        }
        stored = {halves[0].index: halves for halves in self._halves(store, kept[records])}
        stored |= {
            seq: [entry] for seq, entry in store.entries([r.seq for r in kept[events]]).items()
        }
        units = [stored[seq] for _, seq in places]
        proven = zip(units, self._entries(store, units), strict=True)
        return [
            Disclosure(_content(unit), entries, self._note) for unit, entries in proven
        ], places[-1]

    def _halves(self, store: Store, rows: Sequence[Row[Any]]) -> list[list[Stored]]:
        return [
            [half for half in halves if half.index < self._size]
            for halves in reader.halves(store, rows)
        ]

    def _entries(self, store: Store, units: Sequence[Sequence[Stored]]) -> list[tuple[Entry, ...]]:
        proofs = self._proofs(store, [entry for unit in units for entry in unit])
        return [
            tuple(_opened(entry, proofs.get(entry.index, ())) for entry in unit) for unit in units
        ]

    def _proofs(self, store: Store, entries: Sequence[Stored]) -> dict[int, tuple[bytes, ...]]:
        if self._checkpoint is None:
            return {}
        proofs = Tree(store.connection).proofs((entry.index for entry in entries), self._size)
        for entry in entries:
            # Better to name the damage now than to hand out a receipt that fails later.
            hashed, index = merkle.leaf_hash(entry.row.leaf), entry.index
            if not merkle.is_included(
                hashed, index, self._size, proofs[index], self._checkpoint.root
            ):
                raise damaged(f"Entry {index}", "cannot be proven: it or the tree was altered")
        return proofs


def _content(unit: Sequence[Stored]) -> Record | Event:
    return fields.event(unit[0]) if unit[0].type is EntryType.EVENT else fields.record(*unit)


def _opened(entry: Stored, proof: tuple[bytes, ...]) -> Entry:
    opened = tuple(OpenField(name, entry.parts[name].salt, entry.raw(name)) for name in entry)
    return Entry(entry.index, entry.type, entry.row.leaf, opened, entry.erased, proof)
