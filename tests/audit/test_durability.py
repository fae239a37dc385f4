import asyncio
import subprocess
import sys
import threading
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from sqlalchemy import Engine, event

from ragward.audit.records import Outcome
from ragward.audit.searches import RecordQuery
from ragward.errors import AuditUnavailable, Conflict, NotFound
from tests.audit.samples import POLICY, closing, opening


@pytest.fixture
def start(place):
    """Start appenders, and let them all open the log at the same moment."""
    started = []

    def start(processes, records):
        command = [sys.executable, "-m", "tests.audit.appender"]
        command += [place.folder, place.url or "", str(records)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        root = Path(__file__).parents[2]
        started.extend(subprocess.Popen(command, cwd=root, **pipes) for _ in range(processes))
        for process in started[-processes:]:
            assert process.stdout.readline() == "ready\n"
        for process in started[-processes:]:
            process.stdin.close()
        return started[-processes:]

    yield start
    for process in started:
        with process:
            process.kill()


async def verified_size(log):
    verification = await log.verify()
    assert verification.ok, verification
    return verification.size


@asynccontextmanager
async def writer_held(log):
    """Keep the writer busy, so that the writes started meanwhile form one group."""
    release = threading.Event()
    log._writer._thread.submit(release.wait)
    try:
        yield
        await asyncio.sleep(0)
    finally:
        release.set()


async def test_processes_race_to_create_one_log_and_all_append_to_it(start, place):
    processes = start(3, records=60)
    ids = {line.strip() for process in processes for line in process.stdout}
    assert [process.wait() for process in processes] == [0, 0, 0]
    async with place.opened() as log:
        page = await log.search(RecordQuery(user="ana", outcome="answered", limit=200))
        assert await verified_size(log) == 360
    assert {summary.id for summary in page.records} == ids


async def test_waiting_writes_share_a_commit(log):
    commits = []

    def count(connection):
        commits.append(connection)

    event.listen(Engine, "commit", count)
    async with writer_held(log):
        writes = asyncio.gather(*(log.open(opening(), POLICY) for _ in range(130)))
    await writes
    event.remove(Engine, "commit", count)
    assert (len(commits), await verified_size(log)) == (2, 130)


async def test_a_bad_entry_does_not_fail_its_group(log):
    first = opening()
    async with writer_held(log):
        writes = asyncio.gather(
            log.open(first, POLICY),
            log.open(first, POLICY),
            log.open(opening(), object()),
            log.close("0" * 32, closing()),
            log.close(first.id, closing()),
            return_exceptions=True,
        )
    kinds = [result and type(result) for result in await writes]
    assert kinds == [None, Conflict, AuditUnavailable, NotFound, None]
    assert await verified_size(log) == 2


async def test_a_cancelled_write_still_lands_and_so_does_the_next(log):
    first = opening()
    async with writer_held(log):
        cancelled = asyncio.create_task(log.open(first, POLICY))
        await asyncio.sleep(0)
        cancelled.cancel()
        following = asyncio.create_task(log.close(first.id, closing(outcome="disconnected")))
    await asyncio.wait_for(following, 10)
    assert cancelled.cancelled()
    assert (await log.record(first.id)).outcome is Outcome.DISCONNECTED


async def test_closing_the_log_finishes_waiting_writes_and_refuses_more(log, place):
    async with writer_held(log):
        writes = asyncio.gather(*(log.open(opening(), POLICY) for _ in range(5)), log.aclose())
    await writes
    assert place.count("entries") == 5
    with pytest.raises(AuditUnavailable, match="closed"):
        await log.check()
