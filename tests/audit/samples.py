"""Entries with every field filled in, and ways into a log."""

import hashlib
import uuid
from contextlib import aclosing, asynccontextmanager, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import NullPool, create_engine, text

from ragward.access import Caller
from ragward.audit.log import AuditLog
from ragward.audit.records import Action, Closing, Event, Opening, PolicyUsed, RetrievedChunk
from ragward.audit.searches import EventQuery
from ragward.conversation import Citation, Usage
from ragward.keys import create_keys
from ragward.passages import Finding, Ranks, Span
from ragward.proofs.merkle import is_included, leaf_hash
from ragward.proofs.notes import Verifier, open_checkpoint
from ragward.settings import AuditSettings

ADMIN = Caller(user="root")
NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
POLICY = "name: default\n"


@dataclass
class Place:
    """Where one log is kept: a folder, and for PostgreSQL a URL."""

    folder: Path
    url: str | None = None

    @property
    def keys(self):
        return self.folder / "keys"

    @property
    def data(self):
        return self.folder / "data"

    async def connect(self, **settings):
        create_keys(self.keys)
        settings = {"url": self.url, "checkpoint_seconds": 3_600} | settings
        return await AuditLog.connect(AuditSettings(**settings), self.data, self.keys)

    @asynccontextmanager
    async def opened(self, **settings):
        async with aclosing(await self.connect(**settings)) as log:
            yield log

    @contextmanager
    def directly(self):
        """A connection that goes round the gateway, as the database's owner could."""
        url = self.url or f"sqlite:///{self.data}/audit.db"
        engine = create_engine(url.replace("postgresql:", "postgresql+pg8000:"), poolclass=NullPool)
        with engine.begin() as connection:
            yield connection

    def sql(self, statement, **values):
        with self.directly() as connection:
            result = connection.execute(text(statement), values)
            return [tuple(row) for row in result] if result.returns_rows else None

    def count(self, table):
        return self.sql(f"SELECT count(*) FROM {table}")[0][0]

    def drop_triggers(self):
        names = (
            ["entries_no_change ON entries"]
            if self.url
            else ["entries_no_update", "entries_no_delete"]
        )
        for name in names:
            self.sql(f"DROP TRIGGER {name}")


async def request(log, last=None, **fields):
    """Write a whole record, and return its id."""
    first = opening(**fields)
    await log.open(first, POLICY)
    await log.close(first.id, last or closing())
    return first.id


def chunk(document="handbook", **fields):
    defaults = {
        "chunk_id": f"{document}-0",
        "version": "v1",
        "title": "Handbook",
        "headings": ("Pay",),
        "page": 3,
        "text": "Pay day is Friday.",
        "ranks": Ranks(1, 2, 1, 1, 1),
        "fate": "used",
        "grant": "group:staff",
        "source": "wiki",
        "trust": "trusted",
        "classification": "internal",
        "finding": Finding(0.25, ("odd",), (Span(0, 3, "odd"),)),
        "masked": ("EMAIL_ADDRESS",),
        "number": 1,
    }
    return RetrievedChunk(document_id=document, **defaults | fields)


def opening(minute=0, **fields):
    defaults = {
        "id": uuid.uuid4().hex,
        "kind": "chat",
        "opened_at": NOON + timedelta(minutes=minute),
        "user": "ana",
        "groups": ("staff",),
        "clearance": "internal",
        "protocol": "chat_completions",
        "policy": PolicyUsed(name="default", digest="d" * 64),
        "question": "When is pay day?",
        "chunks": (chunk(),),
        "prompt": ({"role": "user", "content": "When is pay day?"},),
        "options": {"temperature": 0.5},
        "versions": {"gateway": "1"},
        "trace_id": "7" * 32,
    }
    return Opening(**defaults | fields)


def closing(**fields):
    defaults = {
        "closed_at": NOON,
        "outcome": "answered",
        "answer": "Friday [1].",
        "citations": (Citation(1, "handbook", "handbook-0", "Handbook", None, 7, 10),),
        "usage": Usage(20, 4),
        "timings_ms": {"retrieve": 1.5},
    }
    return Closing(**defaults | fields)


def event(**fields):
    return Event(**{"action": Action.DOCUMENT_WRITTEN, "at": NOON, "user": "ana"} | fields)


async def assert_proven(log, disclosure):
    """As an outsider would check it, from the verifier keys alone."""
    tree = open_checkpoint(disclosure.checkpoint, map(Verifier.parse, await log.verifier_keys()))
    for entry in disclosure.entries:
        assert is_included(leaf_hash(entry.leaf), entry.index, tree.size, entry.proof, tree.root)
        assert entry.fields
        for name, salt, value in entry.fields:
            assert name.encode() + hashlib.sha256(salt + value).digest() in entry.leaf


async def events_in(log, document=None, limit=50):
    """Newest first. Unvalidated, as a document's id may be any string at all."""
    query = EventQuery.model_construct(document=document, limit=limit)
    return (await log.search_events(query)).events
