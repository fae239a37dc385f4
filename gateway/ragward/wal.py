"""SQLite's write-ahead mode, in which the embedded index and the audit log are kept."""

import sqlite3
import time


def enter_wal_mode(connection: sqlite3.Connection, patience_seconds: float) -> None:
    """When two processes do this to a new file at once, SQLite fails one without waiting."""
    deadline = time.monotonic() + patience_seconds
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
