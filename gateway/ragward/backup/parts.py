"""Which of a gateway's stores are files, and how one is copied."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ragward.audit.backends import log_file
from ragward.durable import sync_name
from ragward.errors import Misconfigured
from ragward.retrieval.backends import index_file
from ragward.settings import Settings

INDEX, LOG, KEYS = "index.db", "audit.db", "keys"
"""Their names in a backup."""

_LOCK_WAIT_SECONDS = 60


def databases(settings: Settings) -> dict[str, Path]:
    """The index first. A change is recorded before it is made, so a later log explains it all."""
    files = {
        INDEX: index_file(settings.index, settings.data_dir),
        LOG: log_file(settings.audit, settings.data_dir),
    }
    return {name: path for name, path in files.items() if path}


def key_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.json"))


def snapshot(database: Path, target: Path) -> None:
    """Copy a database as of one moment, with its write-ahead log. Its writers never wait.

    Damaged pages are copied like any others, and would be found only on the day of a restore.
    """
    target.touch(mode=0o600, exist_ok=False)
    uri = f"{database.absolute().as_uri()}?mode=rw"
    try:
        with (
            closing(sqlite3.connect(uri, uri=True, timeout=_LOCK_WAIT_SECONDS)) as source,
            closing(sqlite3.connect(target)) as copied,
        ):
            source.backup(copied)
            (state,) = copied.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        raise Misconfigured(f"{database} cannot be copied to {target}: {error}.") from None
    if state != "ok":
        raise Misconfigured(f"{database} is damaged, so it was not backed up: {state}")


def copy(source: Path, target: Path) -> None:
    """For its owner alone. It appears whole or not at all."""
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.partial")
    try:
        draft.touch(mode=0o600)
        with source.open("rb") as reading, draft.open("wb") as writing:
            shutil.copyfileobj(reading, writing)
            writing.flush()
            os.fsync(writing.fileno())
        draft.rename(target)
        sync_name(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def naming_file_faults(job: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        raise Misconfigured(f"The {job} failed: {where}{error.strerror}.") from None
