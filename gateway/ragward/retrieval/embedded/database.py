"""A SQLite connection on a thread of its own, so that the event loop never waits for it."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Concatenate, Literal, ParamSpec, TypeVar

from ragward.errors import IndexUnavailable
from ragward.wal import enter_wal_mode

P = ParamSpec("P")
T = TypeVar("T")

LOCK_WAIT_SECONDS = 60


class Database:
    def __init__(self, path: Path, begin: Literal["DEFERRED", "IMMEDIATE"]) -> None:
        self._path = path
        self._begin = begin
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="index")
        self._connection: sqlite3.Connection | None = None
        self._closed = False

    async def run(
        self,
        work: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Do the work in one transaction."""

        def transaction() -> T:
            db = self._connection = self._connection or _connect(self._path)
            with db:
                db.execute(f"BEGIN {self._begin}")
                return work(db, *args, **kwargs)

        if self._closed:
            raise IndexUnavailable("The index is closed.")
        try:
            return await asyncio.wrap_future(self._thread.submit(transaction))
        except sqlite3.Error as error:
            raise IndexUnavailable(f"The index {self._path.name} failed: {error}.") from None
        except OSError as error:
            raise IndexUnavailable(f"Cannot open {self._path.name}: {error.strerror}.") from None

    async def close(self) -> None:
        if not self._closed:
            self._closed = True
            await asyncio.wrap_future(self._thread.submit(self._disconnect))
            self._thread.shutdown(wait=False)

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # The file holds every document, whatever its access lists. Never open one that exists:
    # closing it would drop the locks that this process's other connections hold on it.
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    db = sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
    try:
        enter_wal_mode(db, LOCK_WAIT_SECONDS)
        db.execute("PRAGMA synchronous = FULL")  # A power cut must not undo a revocation.
        db.execute("PRAGMA cache_size = -32000")  # KiB
    except sqlite3.Error:
        db.close()
        raise
    return db
