"""What an entry adds to the database.

A draft is hashed and encrypted before any lock is held. Under the lock, any number of them take
a few statements in all.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, Table, bindparam, insert, select, update

from ragward.audit import fields, leaf, schema
from ragward.audit.columns import Columns, Row, columns
from ragward.audit.leaf import EntryType, encode
from ragward.audit.records import Closing, Event, Opening, Outcome
from ragward.audit.schema import records, texts
from ragward.audit.store import Store
from ragward.audit.tree import Tree, grow
from ragward.audit.vault import Vault
from ragward.errors import Conflict, NotFound

UNDER_WAY = timedelta(hours=1)
"""How long an erasure waits for an open record, whose answer it has to take too."""

_FIND_RECORDS = select(records.c.id, records.c.seq, records.c.at, records.c.closed_seq).where(
    records.c.id.in_(bindparam("ids", expanding=True))
)
_FIND_TEXTS = select(texts.c.hash).where(texts.c.hash.in_(bindparam("hashes", expanding=True)))
_CLOSE_RECORD = update(records).where(records.c.id == bindparam("record"))
_STILL_OPEN = {"closed_seq": None, "outcome": Outcome.INTERRUPTED.value}


class Draft(NamedTuple):
    type: EntryType
    leaf: bytes
    sealed: bytes
    columns: Columns
    texts: Mapping[bytes, bytes]
    """The shared texts that it needs, by hash."""


def opened(vault: Vault, opening: Opening, policy_text: str) -> Draft:
    policy = _policy(vault, opening.policy.digest, policy_text)
    return _draft(vault, EntryType.OPENED, fields.of_opening(opening), policy)


def closed(vault: Vault, record_id: str, closing: Closing) -> Draft:
    return _draft(vault, EntryType.CLOSED, closing.model_dump() | {"id": record_id}, {})


def noted(vault: Vault, event: Event, shared: Mapping[bytes, bytes] | None = None) -> Draft:
    return _draft(vault, EntryType.EVENT, fields.of_event(event), shared or {})


def _policy(vault: Vault, digest: str, text: str) -> dict[bytes, bytes]:
    return {vault.hash("policy", digest): encode(text)}


def append(store: Store, drafts: Sequence[Draft]) -> int:
    """Number entries under the write lock, as a database sequence leaves gaps. Return the first."""
    connection, vault = store.connection, store.vault
    frontier = Tree(connection).frontier()
    first = frontier.size
    _check_halves(store, drafts)
    rows: defaultdict[Table, list[Row]] = defaultdict(list)
    closings = []
    for seq, draft in enumerate(drafts, first):
        own = draft.columns.own
        nodes = grow(frontier, draft.leaf)
        rows[schema.entries].append({"seq": seq, "nodes": nodes, "leaf": draft.leaf})
        rows[schema.contents].append({"seq": seq, "key_id": vault.key_id, "sealed": draft.sealed})
        for table, row in draft.columns.links(seq):
            rows[table].append(row)
        match draft.type:
            case EntryType.OPENED:
                rows[records].append(own | _STILL_OPEN | {"seq": seq})
            case EntryType.CLOSED:
                closings.append({"record": own["id"], "outcome": own["outcome"], "closed_seq": seq})
            case EntryType.EVENT:
                rows[schema.events].append(own | {"seq": seq})
    rows[texts] = _new_texts(connection, vault, drafts)
    for table, added in rows.items():
        if added:
            connection.execute(insert(table), added)
    if closings:
        connection.execute(_CLOSE_RECORD, closings)
    return first


def note(store: Store, event: Event) -> int:
    return append(store, [noted(store.vault, event)])


def note_policy(store: Store, event: Event, text: str) -> None:
    changes = select(schema.events.c.seq).where(schema.events.c.action == event.action.value)
    # Sorted here, or a planner would walk back through all events to find the last.
    newest_first = sorted(store.connection.scalars(changes), reverse=True)
    earlier = (store.entry(seq)["details"] for seq in newest_first)
    route = event.details.get("route")
    if next((each for each in earlier if each.get("route") == route), None) != event.details:
        shared = _policy(store.vault, str(event.details["digest"]), text)
        append(store, [noted(store.vault, event, shared)])


def probe(store: Store) -> None:
    """A write that adds no entry. Nothing less shows that the disk is full."""
    own_key = update(schema.keys).where(schema.keys.c.key_id == store.vault.key_id)
    store.connection.execute(own_key, {"checked_at": schema.microseconds(datetime.now(UTC))})


def _draft(
    vault: Vault, entry_type: EntryType, values: fields.Values, more: Mapping[bytes, bytes]
) -> Draft:
    encoded = {name: encode(value) for name, value in values.items()}
    passages = (f"passage/{number}" for number in fields.numbers(values))
    shared = {name: vault.hash("passage", encoded[name]) for name in passages}
    committed, parts = leaf.commit(entry_type, encoded, shared)
    return Draft(
        entry_type,
        committed,
        vault.seal(leaf.pack(parts), committed),
        columns(vault, entry_type, values, shared),
        {**more, **{text: encoded[name] for name, text in shared.items()}},
    )


def _check_halves(store: Store, drafts: Sequence[Draft]) -> None:
    """A record opens once, and then closes once, unless an erasure has given up waiting for it."""
    halves = [(d.type, d.columns.own["id"]) for d in drafts if d.type is not EntryType.EVENT]
    if not halves:
        return
    ids = [record_id for _, record_id in halves]
    found = store.connection.execute(_FIND_RECORDS, {"ids": ids}).all()
    overdue = schema.microseconds(datetime.now(UTC) - UNDER_WAY)
    if any(row.at <= overdue and "prompt" in store.entry(row.seq).erased for row in found):
        raise Conflict("This request's content was erased while it was under way.")
    is_closed = {row.id: row.closed_seq is not None for row in found}
    for half, record_id in halves:
        if half is EntryType.OPENED and record_id in is_closed:
            raise Conflict("This record is already open.")
        if half is EntryType.CLOSED and record_id not in is_closed:
            raise NotFound("No record has this id.")
        if is_closed.get(record_id):
            raise Conflict("This record is already closed.")
        is_closed[record_id] = half is EntryType.CLOSED


def _new_texts(connection: Connection, vault: Vault, drafts: Sequence[Draft]) -> list[Row]:
    needed = {name: text for draft in drafts for name, text in draft.texts.items()}
    names = list(needed)
    for start in range(0, len(names), 1_000):
        for known in connection.scalars(_FIND_TEXTS, {"hashes": names[start : start + 1_000]}):
            del needed[known]
    return [
        {"hash": name, "key_id": vault.key_id, "sealed": vault.seal(text, name)}
        for name, text in needed.items()
    ]
