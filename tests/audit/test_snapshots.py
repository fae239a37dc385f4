"""Long reads of the log leave the rest of the gateway alone."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from ragward.audit import verify
from tests.audit.samples import Place, event, request


@pytest.fixture
def place(tmp_path):
    return Place(tmp_path)


class Pause:
    """A `progress` that holds its verification at the first page."""

    def __init__(self):
        self.reached, self.over, self.pages = asyncio.Event(), threading.Event(), 0
        self._loop = asyncio.get_running_loop()

    def __call__(self, done, total):
        self.pages += 1
        self._loop.call_soon_threadsafe(self.reached.set)
        self.over.wait(60)


async def test_verifications_take_turns_and_hold_up_nothing_else(log):
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(1))
    record_id, pause = await request(log), Pause()
    verifying = asyncio.gather(*(log.verify(pause) for _ in range(3)))
    try:
        async with asyncio.timeout(20):
            await pause.reached.wait()
            await asyncio.to_thread(int)  # As the look-up of a host name does.
            await log.record(record_id)
        assert pause.pages == 1
    finally:
        pause.over.set()
    assert all(found.ok for found in await verifying)


async def test_a_verification_stops_when_its_caller_gives_up(log, monkeypatch):
    monkeypatch.setattr(verify, "_PAGE", 1)
    await log.note([event()] * 5)
    verifying = asyncio.create_task(log.verify(pause := Pause()))
    await pause.reached.wait()
    verifying.cancel()
    await asyncio.wait([verifying])
    pause.over.set()
    assert (await log.verify()).ok
    assert pause.pages == 1


async def test_other_tasks_run_between_the_entries_of_a_page(log):
    await log.note([event()] * 5)
    order = []
    async for _ in log.disclose_period(None, None, proofs=False):
        order.append("entry")
        asyncio.get_running_loop().call_soon(order.append, "other")
    assert order == ["entry", "other"] * 5
