"""What the log does about a database that was away, or is slow."""

import asyncio
import json
import logging

import pytest

from ragward.audit import appends, overdue
from ragward.errors import AuditUnavailable
from ragward.telemetry.logs import configure_logs
from tests.audit.samples import POLICY, Place, closing, opening, request


@pytest.fixture
def place(tmp_path):
    return Place(tmp_path)


@pytest.fixture
def said(capsys, monkeypatch):
    """Waits for the next line that the server logs."""
    monkeypatch.setattr(logging.root, "handlers", [])

    async def next_line():
        configure_logs(logging.INFO)
        async with asyncio.timeout(60):
            while not (lines := capsys.readouterr().err):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        return json.loads(lines.splitlines()[0])

    return next_line


def lock_out(place):
    (place.data / "audit.db").chmod(0o400)


def let_in(place):
    (place.data / "audit.db").chmod(0o600)


async def test_a_refused_closing_is_written_when_the_database_is_back(
    log, place, said, monkeypatch
):
    monkeypatch.setattr(overdue, "RETRY_SECONDS", 0.01)
    await log.open(first := opening(), POLICY)
    lock_out(place)
    log.close_later(first.id, closing())
    await asyncio.sleep(0.1)
    let_in(place)
    assert (await said())["event"] == "record closed late"
    assert (await log.record(first.id)).answer == closing().answer


async def test_it_is_given_up_in_the_end_and_says_so(log, place, said, monkeypatch):
    monkeypatch.setattr(overdue, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(overdue, "GIVE_UP_SECONDS", 0.05)
    await log.open(first := opening(), POLICY)
    lock_out(place)
    log.close_later(first.id, closing())
    line = await said()
    assert (line["event"], line["record_id"]) == ("record left open", first.id)


async def test_a_shutdown_tries_once_more_and_leaves_a_closed_record_as_it_is(place, monkeypatch):
    monkeypatch.setattr(overdue, "RETRY_SECONDS", 3_600)
    async with place.opened() as log:
        await log.open(first := opening(), POLICY)
        ids = [first.id, await request(log)]
        for record_id in ids:
            log.close_later(record_id, closing(answer="Late."))
    async with place.opened() as log:
        assert [(await log.record(each)).answer for each in ids] == ["Late.", closing().answer]


async def test_probes_that_wait_together_take_one_turn_from_the_records(log, place, monkeypatch):
    turns = []
    monkeypatch.setattr(appends, "probe", turns.append)
    impatient, *others = (asyncio.create_task(log.check()) for _ in range(50))
    await asyncio.sleep(0)
    impatient.cancel()
    await asyncio.gather(*others)
    assert len(turns) == 1
    lock_out(place)
    with pytest.raises(AuditUnavailable):
        await log.check()


async def test_a_failed_checkpoint_or_sweep_is_logged_with_its_cause(place, said):
    async with place.opened(checkpoint_seconds=0.01) as log:
        lock_out(place)
        sweeping = asyncio.create_task(log.keep_sweeping())
        lines = [await said()]
        sweeping.cancel()
        log._notary.soon()
        lines.append(await said())
    assert [line["event"] for line in lines] == ["sweep failed", "checkpoint failed"]
    assert all("read-only" in line["error"] for line in lines)
