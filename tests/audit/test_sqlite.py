"""What is particular to SQLite: its files, their faults, and its query plans."""

import asyncio
import hashlib
import os
import resource
import sqlite3
import stat
import zlib
from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event

from ragward.audit.records import Outcome
from ragward.audit.results import Subject
from ragward.audit.searches import RecordQuery
from ragward.errors import AuditUnavailable, Misconfigured
from tests.audit.samples import ADMIN, NOON, POLICY, Place, chunk, closing, opening, request
from tests.audit.samples import event as noted


@pytest.fixture
def place(tmp_path):
    return Place(tmp_path)


@pytest.fixture
async def log(place):
    async with place.opened(timeout_seconds=0.2) as log:
        yield log


def inflates(data):
    try:
        return zlib.decompress(data)
    except zlib.error:
        return None


@contextmanager
def locked(file):
    other = sqlite3.connect(file, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    yield
    other.close()


@contextmanager
def no_space(file):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def gone(file):
    away = file.rename(file.with_name("away"))
    yield
    assert not file.exists()
    away.rename(file)


@contextmanager
def read_only(file):
    file.chmod(0o400)
    yield
    for each in file.parent.iterdir():
        each.chmod(0o600)


@pytest.mark.parametrize("fault", [locked, no_space, gone, read_only])
async def test_a_fault_makes_the_log_unavailable_only_while_it_lasts(log, place, fault):
    await log.open(before := opening(), POLICY)
    with fault(place.data / "audit.db"):
        results = [
            *await asyncio.gather(
                log.open(opening(), POLICY), log.close(before.id, closing()), return_exceptions=True
            ),
            *await asyncio.gather(log.check(), return_exceptions=True),
        ]
    assert [type(result) for result in results] == [AuditUnavailable] * 3
    await log.check()
    await log.close(before.id, closing())
    assert (await log.record(before.id)).outcome is Outcome.ANSWERED
    assert place.count("entries") == 2


async def test_nothing_is_committed_to_a_deleted_write_ahead_log(log, place):
    await log.check()
    (place.data / "audit.db-wal").unlink()
    with pytest.raises(AuditUnavailable):
        await log.open(opening(), POLICY)
    await log.open(opening(), POLICY)
    assert place.count("entries") == 1


async def test_another_log_put_in_its_place_is_not_written_to(log, place):
    await log.check()
    for file in place.data.iterdir():
        file.unlink()
    await (await place.connect()).aclose()
    for _ in range(2):
        with pytest.raises(AuditUnavailable):
            await log.open(opening(), POLICY)
    assert place.count("entries") == 0


async def test_a_file_that_is_no_database_is_named_and_left_alone(place):
    place.data.mkdir()
    (place.data / "audit.db").write_bytes(noise := os.urandom(8192))
    with pytest.raises(AuditUnavailable, match="not a database"):
        await place.connect()
    assert (place.data / "audit.db").read_bytes() == noise
    with pytest.raises(Misconfigured, match="cannot be created"):
        await place.connect(url=f"sqlite:///{place.data}/audit.db/audit.db")


async def test_no_content_or_plain_hash_of_it_is_on_disk(log, place):
    canary = "canary-5d1e"
    named = dict.fromkeys(("user", "actor", "conversation", "question", "client"), canary)
    first = opening(chunks=[chunk(canary, text=canary, title=canary)], **named)
    await log.open(first, canary)
    await log.close(first.id, closing(answer=canary))
    await log.note([noted(user=canary, document_id=canary, details={"why": canary})])
    on_disk = b"".join(file.read_bytes() for file in place.data.iterdir())
    assert first.id.encode() in on_disk
    assert canary.encode() not in on_disk
    stored = place.sql("SELECT sealed FROM contents")
    assert not any(inflates(sealed[start:]) for (sealed,) in stored for start in range(32))
    for plain in (canary, f'"{canary}"', f"user\0{canary}"):
        assert hashlib.sha256(plain.encode()).digest()[:16] not in on_disk


async def test_only_the_owner_can_read_the_files(log, place):
    await log.open(opening(), POLICY)
    modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in place.data.iterdir()}
    assert modes == dict.fromkeys(("audit.db", "audit.db-wal", "audit.db-shm"), 0o600)


async def test_commits_are_synced(log):
    with log._database.transaction(write=True) as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


async def test_a_url_names_the_file(place):
    elsewhere = Place(place.folder / "my logs #1")
    async with place.opened(url=f"sqlite:///{elsewhere.data}/audit.db") as log:
        await log.open(opening(), POLICY)
    assert (elsewhere.data / "audit.db").stat().st_size > 0
    assert not (place.data / "audit.db").exists()


@pytest.mark.parametrize("bounds", [{}, {"since": NOON, "until": NOON, "cursor": "1_1"}])
@pytest.mark.parametrize(
    ("filters", "index"),
    [
        ({}, "ix_records_at"),
        ({"user": "ana"}, "ix_records_user_hash"),
        ({"outcome": "error"}, "ix_records_outcome"),
        ({"conversation": "c"}, "ix_records_conversation_hash"),
        ({"document": "d"}, "retrievals USING PRIMARY KEY"),
        ({"user": "ana", "outcome": "answered"}, "ix_records_user_hash"),
        ({"user": "ana", "conversation": "c"}, "ix_records_conversation_hash"),
        ({"document": "d", "outcome": "answered"}, "retrievals USING PRIMARY KEY"),
        ({"document": "d", "user": "ana"}, "ix_records_user_hash"),
    ],
)
async def test_a_search_walks_one_index_and_sorts_nothing(log, place, filters, index, bounds):
    statements = []

    def note(connection, cursor, statement, values, context, many):
        statements.append((statement, values))

    event.listen(Engine, "before_cursor_execute", note)
    try:
        await log.search(RecordQuery(**filters, **bounds))
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    statement, values = statements[-1]
    with place.directly() as connection:
        plan = [
            s[-1] for s in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values)
        ]
    assert index in plan[0]
    assert all(step.startswith("SEARCH") for step in plan[1:])


async def test_erased_ciphertext_is_left_in_neither_free_pages_nor_the_wal(log, place):
    for n in range(40):
        text = hashlib.shake_128(bytes([n])).hexdigest(n * 150 + 100)
        await request(log, closing(answer=text), chunks=[chunk(f"doc-{n % 2}", text=text)])
    sealed = "SELECT sealed FROM contents UNION SELECT sealed FROM texts"
    before = set(place.sql(sealed))
    await log.erase(Subject(document="doc-0"), ADMIN, "Published in error.")
    destroyed = [row for (row,) in before - set(place.sql(sealed))]
    on_disk = b"".join(file.read_bytes() for file in place.data.glob("audit.db*"))
    assert len(destroyed) == 60
    pieces = (row[at : at + 24] for row in destroyed for at in range(0, len(row) - 24, 500))
    assert not any(piece in on_disk for piece in pieces)
