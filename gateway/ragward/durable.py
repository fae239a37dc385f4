"""Small files that must survive a crash, and two writers at once."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Of two writers at once, one would lose a key that is already in use."""
    from filelock import FileLock  # It loads sqlite3, which `ragward --help` must not.

    with FileLock(folder / ".lock", mode=0o600):
        yield


def write_durably(path: Path, text: str, mode: int) -> None:
    """Readers see the old file or the new, never a part, and a crash on return loses neither."""
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync_name(path)


def sync_name(path: Path) -> None:
    """A new or renamed file outlasts a power cut only once its folder is on the disk."""
    if os.name == "posix":  # Elsewhere a folder cannot be opened.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
