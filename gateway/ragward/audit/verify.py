"""Checks the whole log in one snapshot: a pass over the entries, then one over each other table."""

import heapq
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, takewhile

from sqlalchemy import select

from ragward.audit import fields, leaf, reader
from ragward.audit.database import pages
from ragward.audit.leaf import EntryType
from ragward.audit.notary import Notary
from ragward.audit.reconcile import Ledger
from ragward.audit.records import Action
from ragward.audit.results import Progress, Verification
from ragward.audit.schema import checkpoints, contents, entries, texts
from ragward.audit.store import Store, Stored, damaged
from ragward.audit.tree import Tree, grow
from ragward.errors import AuditUnavailable, Misconfigured, NotFound, Unverified
from ragward.proofs.entries import parse_leaf
from ragward.proofs.merkle import Frontier
from ragward.proofs.notes import Checkpoint, to_base64

_PAGE = 500
_DATABASE, _SECOND_PLACE, _KEPT = "database", "second place", "copy that was kept"


class _Fault(Exception):
    def __init__(self, index: int | None, cause: str) -> None:
        self.index, self.cause = index, cause


class Check:
    """`witnessed` bounds the second place's checkpoints to those that came before the snapshot."""

    def __init__(
        self, store: Store, notary: Notary, witnessed: int, kept: Sequence[str] = ()
    ) -> None:
        self._store, self._notary, self._witnessed = store, notary, witnessed
        # A signature is judged when its turn comes: one by a key that is gone is a fault.
        self._kept = sorted((Checkpoint.claimed_by(note).size, _KEPT, note) for note in kept)
        self._holds: set[int] = set()
        self._size = Tree(store.connection).size
        self._frontier = Frontier()
        self._ledger = Ledger(store, range(self._size))
        self._covered = {_DATABASE: 0, _SECOND_PLACE: 0}
        self._erased = 0
        self._texts: set[bytes] = set()  # One for each distinct passage, however long the log.
        self._erased_by = lru_cache(64)(self._erased_by_entry)
        self._policy = lru_cache(64)(lambda digest: reader.policy_text(store, digest))

    def run(self, progress: Progress | None) -> Verification:
        fault = None
        try:
            self._walk(progress)
            self._nothing_else()
        except _Fault as found:
            fault = found
        # Search rows are judged last, but one may belong to an entry before the fault.
        sound = None if fault is None else fault.index or 0
        if (index := self._ledger.first_difference(before=sound)) is not None:
            how = "were altered" if index < self._size else "or later exist, but no such entry does"
            fault = _Fault(index, f"The search columns of entry {index} {how}.")
        return Verification(
            ok=fault is None,
            size=self._size,
            first_bad=fault.index if fault else None,
            cause=fault.cause if fault else None,
            root=None if fault else to_base64(self._frontier.root),
            signed=self._covered[_DATABASE],
            witnessed=self._covered[_SECOND_PLACE],
            erased=self._erased,
        )

    def _walk(self, progress: Progress | None) -> None:
        notes = self._notes()
        due = next(notes, None)
        for entry in chain(self._entries(progress), [None]):
            while due and (entry is None or due[0] <= entry.index):
                self._checkpoint(*due)
                due = next(notes, None)
            if entry is not None:
                try:
                    self._entry(entry)
                except (AuditUnavailable, Misconfigured, Unverified) as error:
                    raise _Fault(entry.index, str(error)) from None

    def _entries(self, progress: Progress | None) -> Iterator[Stored]:
        for start in range(0, self._size, _PAGE):
            end = min(start + _PAGE, self._size)
            yield from self._store.entries(range(start, end)).values()
            if progress:
                progress(end, self._size)

    def _notes(self) -> Iterator[tuple[int, str, str]]:
        rows = pages(self._store.connection, select(checkpoints), [checkpoints.c.size])
        stored = ((row.size, _DATABASE, row.note) for row in chain.from_iterable(rows))
        filed = takewhile(lambda note: note[0] <= self._witnessed, self._notary.witness.notes())
        witnessed = ((size, _SECOND_PLACE, note) for size, note in filed)
        return heapq.merge(stored, witnessed, self._kept)

    def _checkpoint(self, size: int, place: str, note: str) -> None:
        name = f"The checkpoint of {size} entries in the {place}"
        try:
            checkpoint = self._notary.open(note)
        except Unverified as error:
            raise _Fault(None, f"{name} does not verify. {error}") from None
        if checkpoint.size != size:
            raise _Fault(None, f"{name} is one of {checkpoint.size}.")
        if size > self._size:
            raise _Fault(self._size, f"{name} shows that the log was cut short or rolled back.")
        if checkpoint.root != self._frontier.root:
            # Its root says only that something changed since the last one that matches.
            since = max(
                (covered for covered in self._covered.values() if covered < size), default=0
            )
            raise _Fault(since, f"{name} shows that entries {since} to {size - 1} were rewritten.")
        self._covered[place] = size

    def _entry(self, entry: Stored) -> None:
        name, parts = f"Entry {entry.index}", entry.parts
        if grow(self._frontier, entry.row.leaf) != entry.row.nodes:
            raise damaged(name, "is not the one that the tree has in its place")
        _, committed = parse_leaf(entry.row.leaf)
        if committed.keys() != parts.keys():
            raise damaged(name, "has other fields than its leaf commits to")
        for field in entry:
            if leaf.commitment(parts[field].salt, entry.raw(field)) != committed[field]:
                raise damaged(name, f"has another {field} than its leaf commits to")
        for field, by in entry.erased.items():
            if not self._accounts_for(by, entry.index, field):
                raise damaged(name, f"has lost its {field}, and no erasure accounts for it")
        self._erased += bool(entry.erased)
        self._texts.update(entry.shared.values())
        if entry.type is EntryType.OPENED:
            self._has_policy(entry, entry["policy"]["digest"])
        elif entry.type is EntryType.EVENT:
            self._event(entry)
        self._ledger.expect(entry)

    def _event(self, entry: Stored) -> None:
        match fields.event(entry).action:
            case Action.POLICY_CHANGED | Action.ROUTE_POLICY_CHANGED:
                self._has_policy(entry, entry["details"]["digest"])
            case Action.HOLD_PLACED:
                self._holds.add(entry.index)
            case Action.HOLD_LIFTED:
                self._holds.discard(entry["details"]["hold"])
            case Action.CONTENT_ERASED:
                self._still_erased(entry)
                # A hold's search row could be taken away for one sweep, and then put back.
                if hidden := self._holds.difference(entry["details"]["holds"]):
                    how = f"erased content while hold {min(hidden)} was hidden from it"
                    raise damaged(f"Entry {entry.index}", how)

    def _has_policy(self, entry: Stored, digest: str) -> None:
        self._texts.add(self._store.vault.hash("policy", digest))
        try:
            self._policy(digest)
        except NotFound:
            raise damaged(f"Entry {entry.index}", "has lost its policy's text") from None

    def _accounts_for(self, erasure: int, index: int, field: str) -> bool:
        try:
            return index < erasure < self._size and field in self._erased_by(erasure).get(index, ())
        except (AuditUnavailable, Misconfigured):
            return True  # The erasure's own entry is damaged, and is named when its turn comes.

    def _erased_by_entry(self, index: int) -> dict[int, frozenset[str]]:
        entry = self._store.entry(index)
        if entry.get("action") != Action.CONTENT_ERASED:
            return {}
        groups = [(g["entries"], frozenset(g["fields"])) for g in entry["details"]["erased"]]
        return {seq: names for seqs, names in groups for seq in seqs}

    def _still_erased(self, erasure: Stored) -> None:
        erased = self._erased_by(erasure.index)
        for seq, entry in self._store.entries(sorted(erased)).items():
            if not erased[seq].issubset(entry.erased):
                raise _Fault(
                    seq, f"Entry {seq} has content again that entry {erasure.index} erased."
                )

    def _nothing_else(self) -> None:
        connection = self._store.connection
        for table in (entries, contents):
            for outside in (table.c.seq < 0, table.c.seq >= self._size):
                seq = connection.scalar(
                    select(table.c.seq).where(outside).order_by(table.c.seq).limit(1)
                )
                if seq is not None:
                    raise _Fault(
                        max(0, min(seq, self._size)),
                        f"Content {seq} belongs to no entry in the log.",
                    )
        for row in chain.from_iterable(pages(connection, select(texts), [texts.c.hash], _PAGE)):
            try:
                self._store.unseal_text(row, "The table of texts")
            except (AuditUnavailable, Misconfigured) as error:
                raise _Fault(None, str(error)) from None
            if row.hash not in self._texts:
                raise _Fault(
                    None, "The table of texts holds one that was erased, or is no entry's."
                )
