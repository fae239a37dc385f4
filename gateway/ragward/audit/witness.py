"""The second place for checkpoints: a folder that outlives whatever is done to the database."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ragward.durable import write_durably
from ragward.errors import AuditUnavailable
from ragward.settings import AuditSettings

_SUFFIX = ".checkpoint"


class Witness:
    """A file for each, written once and named by its size: `000001/234/000001234567.checkpoint`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def keep(self, size: int, note: str) -> None:
        name = f"{size:012d}"
        path = self._folder / name[:6] / name[6:9] / f"{name}{_SUFFIX}"
        with self._failing_closed():
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                write_durably(path, note, 0o644)

    def latest(self) -> tuple[int, str] | None:
        return next(self.notes(newest_first=True), None)

    def notes(self, *, newest_first: bool = False) -> Iterator[tuple[int, str]]:
        with self._failing_closed():
            if self._folder.exists():
                for path in _files(self._folder, newest_first):
                    yield int(path.stem), path.read_bytes().decode(errors="replace")

    @contextmanager
    def _failing_closed(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise AuditUnavailable(
                f"Checkpoints cannot be kept in {self._folder}: {error.strerror}."
            ) from None


def second_place(settings: AuditSettings, data_dir: Path, database_name: str) -> Path:
    if settings.checkpoint_dir or settings.url is None:
        return settings.checkpoint_dir or data_dir / "checkpoints"
    # So that a move to another database does not look like a rollback of the old one.
    return data_dir / f"checkpoints-{hashlib.sha256(database_name.encode()).hexdigest()[:8]}"


def _files(folder: Path, reverse: bool, depth: int = 2) -> Iterator[Path]:
    pattern = "[0-9]+" if depth else "[0-9]{12}" + re.escape(_SUFFIX)
    for name in sorted(filter(re.compile(pattern).fullmatch, os.listdir(folder)), reverse=reverse):  # noqa: PTH208
        if depth:
            yield from _files(folder / name, reverse, depth - 1)
        else:
            yield folder / name
