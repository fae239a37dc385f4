"""The log in a SQLite file."""

import sqlite3
import stat
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection, QueuePool, create_engine

from ragward.audit.database import Database
from ragward.errors import Misconfigured
from ragward.wal import enter_wal_mode

_SCRUB_WAIT_SECONDS = 1.0  # Writers wait meanwhile.


class Sqlite(Database):
    def __init__(self, path: Path, timeout: float) -> None:
        self._path = path.absolute()
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with suppress(FileExistsError):
                self._path.touch(mode=0o600, exist_ok=False)
        except OSError as error:
            raise Misconfigured(f"{self._path} cannot be created: {error.strerror}") from None
        self._wal = Path(f"{self._path.resolve()}-wal")
        # No cap on connections, so that readers can never keep the writer waiting for one.
        engine = create_engine(
            "sqlite://",
            creator=lambda: self._connect(timeout),
            poolclass=QueuePool,
            max_overflow=-1,
            hide_parameters=True,
        )
        super().__init__(engine, str(path))

    def scrub(self) -> bool:
        """Old pages stay in the file and its write-ahead log until that is emptied."""
        with suppress(sqlite3.Error), closing(self._connect(_SCRUB_WAIT_SECONDS)) as connection:
            busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            return not busy
        return False

    def _begin(self, connection: Connection, *, write: bool) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
        self._confirm_files(connection)

    def _may_pass(self, error: BaseException | None) -> bool:
        return isinstance(error, sqlite3.OperationalError) and "is locked" in str(error)

    def _connect(self, timeout: float) -> sqlite3.Connection:
        # mode=rw: a log that has vanished must not quietly start again, empty.
        connection = sqlite3.connect(
            f"{self._path.as_uri()}?mode=rw",
            uri=True,
            timeout=timeout,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            enter_wal_mode(connection, timeout)
            connection.execute("PRAGMA synchronous=FULL")
            # Else stale copies of a row linger in free space, where no deletion reaches them.
            connection.execute("PRAGMA secure_delete=ON")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _confirm_files(self, connection: Connection) -> None:
        """SQLite goes on committing to a file that was deleted under it, and all of it is lost."""
        connection.exec_driver_sql("PRAGMA schema_version").scalar()  # Any read opens the WAL.
        main, wal = self._path.stat(), self._wal.stat()
        files = (main.st_ino, wal.st_ino)
        if connection.info.setdefault("files", files) != files:
            raise OSError(0, "its file was replaced")
        if not main.st_mode & stat.S_IWUSR:
            raise OSError(0, "its file is read-only")
