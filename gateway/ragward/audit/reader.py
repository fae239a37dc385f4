"""Records, events and searches, read from one snapshot of the database."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from sqlalchemy import FromClause, Row, Select, select, tuple_

from ragward.audit import fields, leaf
from ragward.audit.leaf import EntryType
from ragward.audit.records import Summary
from ragward.audit.schema import events, mentions, microseconds, records, retrievals
from ragward.audit.searches import EventPage, EventQuery, Page, RecordQuery
from ragward.audit.store import Store, Stored, damaged
from ragward.errors import BadInput, NotFound

MAX_READ_FOR_PHRASE = 2_000
"""How many records one page of a search for a phrase decrypts."""


def find(store: Store, record_id: str) -> Row[Any]:
    """By its id, or by the reference that an answer shows: the id's first characters."""
    rows: Sequence[Row[Any]] = ()
    if re.fullmatch(r"[0-9a-f]{10,32}", record_id):
        rows = store.connection.execute(_starting(select(records), record_id).limit(2)).all()
    if not rows:
        raise NotFound("No record has this id.")
    if len(rows) > 1:
        raise BadInput(f"Several ids start so: {', '.join(row.id for row in rows)}")
    return rows[0]


def halves(store: Store, rows: Sequence[Row[Any]]) -> list[list[Stored]]:
    """For each row of `records`, its opening and any closing."""
    seqs = [[seq for seq in (row.seq, row.closed_seq) if seq is not None] for row in rows]
    entries = store.entries([seq for pair in seqs for seq in pair])
    for row, pair in zip(rows, seqs, strict=True):
        for seq, entry_type in zip(pair, (EntryType.OPENED, EntryType.CLOSED), strict=False):
            # Search columns are not sealed: one could be pointed at another's entry.
            if entries[seq].get("id") != row.id or entries[seq].type is not entry_type:
                raise damaged(f"Entry {seq}")
    return [[entries[seq] for seq in pair] for pair in seqs]


def policy_text(store: Store, digest: str) -> str:
    for text in store.texts([store.vault.hash("policy", digest)], "A policy").values():
        return str(leaf.decode(text))
    raise NotFound("No recorded policy has this digest.")


def search(store: Store, query: RecordQuery) -> Page:
    most = MAX_READ_FOR_PHRASE if query.phrase else query.limit
    rows = store.connection.execute(_records(store, query).limit(most + 1)).all()
    found: list[Summary] = []
    read = 0
    while read < min(len(rows), most) and len(found) < query.limit:
        for entries in halves(store, rows[read : min(read + 200, most)]):
            read += 1
            if query.phrase is None or _says(entries, query.phrase):
                found.append(fields.summary(*entries))
            if len(found) == query.limit:
                break
    return Page(records=found, next_cursor=_cursor(rows, read))


def search_events(store: Store, query: EventQuery) -> EventPage:
    found = select(events.c.at, events.c.seq)
    walked: FromClause = events
    vault = store.vault
    for subject in (
        vault.hash_if_any("user", query.user),
        vault.hash_if_any("document", query.document),
    ):
        if subject:
            walked = mentions.alias()
            same = walked.c.at == events.c.at, walked.c.seq == events.c.seq
            found = found.where(walked.c.hash == subject, *same)
    if query.actions:
        found = found.where(events.c.action.in_(query.actions))
    rows = store.connection.execute(_newest(found, walked, query).limit(query.limit + 1)).all()
    entries = store.entries([row.seq for row in rows[: query.limit]]).values()
    return EventPage(
        events=list(map(fields.event, entries)), next_cursor=_cursor(rows, query.limit)
    )


def _records(store: Store, query: RecordQuery) -> Select[Any]:
    found, walked, vault = select(records), records, store.vault
    by_person = query.user is not None or query.conversation is not None
    if query.user is not None:
        found = found.where(records.c.user_hash == vault.hash("user", query.user))
    if query.conversation is not None:
        conversation = vault.hash("conversation", query.conversation)
        found = found.where(records.c.conversation_hash == conversation)
    if query.document is not None:
        found = retrieving(found, vault.hash("document", query.document))
        walked = records if by_person else retrievals
    if query.outcome is not None:
        # Most records share an outcome, which a planner without statistics cannot know.
        # An expression keeps it off that index when there is a better one.
        narrower = by_person or query.document is not None or query.reference is not None
        outcome = records.c.outcome.concat("") if narrower else records.c.outcome
        found = found.where(outcome == query.outcome)
    if query.reference is not None:
        found = _starting(found, query.reference)
    if query.test is not None:
        found = found.where(records.c.test == query.test)
    return _newest(found, walked, query)


def retrieving(found: Select[Any], document: bytes) -> Select[Any]:
    return found.where(
        retrievals.c.document_hash == document,
        retrievals.c.at == records.c.at,
        retrievals.c.seq == records.c.seq,
    )


def _starting(found: Select[Any], reference: str) -> Select[Any]:
    return found.where(records.c.id.between(reference, reference.ljust(32, "f")))


def _newest(found: Select[Any], walked: FromClause, query: RecordQuery | EventQuery) -> Select[Any]:
    """Walk one index backwards from the cursor. Nothing is sorted."""
    at, seq = walked.c.at, walked.c.seq
    if query.since is not None:
        found = found.where(at >= microseconds(query.since))
    # One upper bound, since given two a planner may start from the further.
    ends = [] if query.cursor is None else [_position(query.cursor)]
    if query.until is not None:
        ends.append((microseconds(query.until), 0))
    if ends:
        found = found.where(tuple_(at, seq) < min(ends))
    return found.order_by(at.desc(), seq.desc())


def _says(entries: Sequence[Stored], phrase: str) -> bool:
    said = (entry.get(name) or "" for entry in entries for name in ("question", "answer"))
    return any(_folded(phrase) in _folded(text) for text in said)


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _cursor(rows: Sequence[Row[Any]], read: int) -> str | None:
    return f"{rows[read - 1].at}_{rows[read - 1].seq}" if len(rows) > read else None


def _position(cursor: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(-?[0-9]{1,18})_([0-9]{1,18})", cursor)):
        raise BadInput("cursor: must be the next_cursor of an earlier page")
    return int(match[1]), int(match[2])
