"""Closings that the database refused. A client has seen their text, so the log must get it yet.

They wait in memory. No record opens while the database is down, so they cannot pile up.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import anyio

from ragward.errors import AuditUnavailable, Conflict, NotFound
from ragward.telemetry.logs import log

RETRY_SECONDS = 1.0
GIVE_UP_SECONDS = 3_600

Close = Callable[[], Awaitable[None]]


class Overdue:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._ending = asyncio.Event()

    def add(self, record_id: str, close: Close) -> None:
        task = asyncio.create_task(self._insist(record_id, close))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def aclose(self) -> None:
        """Give each one last try."""
        self._ending.set()
        await asyncio.gather(*self._tasks)

    async def _insist(self, record_id: str, close: Close) -> None:
        deadline, is_last = time.monotonic() + GIVE_UP_SECONDS, False
        # A conflict is final: an earlier try was committed after all, or the record was erased.
        with suppress(Conflict):
            while not is_last:
                with anyio.move_on_after(RETRY_SECONDS):
                    await self._ending.wait()
                is_last = self._ending.is_set() or time.monotonic() > deadline
                with suppress(AuditUnavailable, NotFound):
                    await close()
                    log.info("record closed late", record_id=record_id)
                    return
            log.error("record left open", record_id=record_id)
