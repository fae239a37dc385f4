"""Reads of the log, each in one snapshot and off the event loop.

They have threads of their own. A long one must not hold up the loop's, which also look up the
addresses that a request connects to.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from ragward.audit.database import Database
from ragward.audit.results import Progress
from ragward.audit.store import Store
from ragward.audit.vault import Vault
from ragward.errors import AuditUnavailable

T = TypeVar("T")


class Snapshots:
    def __init__(self, database: Database, vault: Vault) -> None:
        self._database, self._vault = database, vault
        self._readers = ThreadPoolExecutor(thread_name_prefix="audit-reader")
        self._walker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="audit-walker")

    async def read(self, read: Callable[[Store], T]) -> T:
        return await self._on(self._readers, read)

    async def walk(self, read: Callable[[Store, Progress], T], progress: Progress | None) -> T:
        """For a read of the whole log. These take turns, and one that is cancelled stops."""
        abandoned = threading.Event()

        def step(done: int, total: int) -> None:
            if abandoned.is_set():
                raise asyncio.CancelledError
            if progress:
                progress(done, total)

        try:
            return await self._on(self._walker, lambda store: read(store, step))
        finally:
            abandoned.set()

    def stop(self) -> None:
        """Finish the reads that are waiting, and take no more."""
        self._readers.shutdown()
        self._walker.shutdown()

    async def _on(self, threads: ThreadPoolExecutor, read: Callable[[Store], T]) -> T:
        def in_snapshot() -> T:
            with self._database.transaction(write=False) as connection:
                self._vault.confirm(connection)
                return read(Store(connection, self._vault))

        try:
            done = threads.submit(in_snapshot)
        except RuntimeError:
            raise AuditUnavailable("The audit log is closed.") from None
        return await asyncio.wrap_future(done)
