"""What the `audit` commands share: options, and how they read, write and name things."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, Annotated

from typer import Argument, Option

from ragward.errors import BadInput, Unverified
from ragward.proofs.notes import Checkpoint

_MAX_CHECKPOINT_BYTES = 65_536

RecordId = Annotated[str, Argument(metavar="ID", help="A record's id, or its reference.")]
Since = Annotated[str | None, Option(help="An ISO 8601 date or time; UTC by default.")]
Until = Annotated[str | None, Option(help="Before this date or time.")]
Output = Annotated[
    Path | None, Option("--output", "-o", help="Write here, not to stdout.", metavar="FILE")
]


def who(user: str, actor: str | None) -> str:
    user = user or "(erased)"
    return user if actor is None else f"{actor or '(erased)'} as {user}"


def read_checkpoint(path: Path) -> str:
    try:
        with path.open("rb") as file:
            note = file.read(_MAX_CHECKPOINT_BYTES).decode(errors="replace")
        Checkpoint.claimed_by(note)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}") from None
    except Unverified:
        raise BadInput(f"{path} is not a checkpoint, as `audit checkpoint` writes one.") from None
    return note


@contextmanager
def writing(path: Path | None) -> Iterator[IO[bytes]]:
    """A file appears whole or not at all, and only its owner may read it."""
    if path is None:
        yield sys.stdout.buffer
        return
    try:
        if path.exists() and not path.is_file():  # A pipe or a device must not be replaced.
            with path.open("wb") as stream:
                yield stream
            return
        target = path.resolve()
        with NamedTemporaryFile(dir=target.parent, prefix=".ragward-", delete=False) as file:
            try:
                yield file
                file.flush()
                os.fsync(file.fileno())
                Path(file.name).replace(target)
            finally:
                Path(file.name).unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}") from None
