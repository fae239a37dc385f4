"""A file that is read again when it changes, as a mounted one does under a running gateway."""

from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import Generic, TypeVar

import anyio
from anyio.to_thread import run_sync
from pydantic import ValidationError

from ragward.errors import Misconfigured
from ragward.telemetry.logs import log

T = TypeVar("T")

LOOK_SECONDS = 1.0
"""A change is in force for every request that comes this long after it."""
_RETRY_SECONDS = 30.0


class Watched(Generic[T]):
    def __init__(self, name: str, path: Path, read: Callable[[Path], T]) -> None:
        """Blocks, and raises if the file is broken from the start."""
        self._name, self._path, self._read = name, path, read
        self._looked_at = self._read_at = monotonic()
        self._stamp = _stamp(path)
        self._good = read(path)
        self.broken = False
        """Whether the file has changed into something that cannot be used."""
        self._lock = anyio.Lock(fast_acquire=True)
        self._thread = anyio.CapacityLimiter(1)  # So that it never queues behind the models.

    async def last_good(self) -> T:
        # Whoever comes during a reload waits for it: the change may be their own revocation.
        async with self._lock:
            if (now := monotonic()) - self._looked_at >= LOOK_SECONDS:
                await run_sync(self._reload, limiter=self._thread)
                self._looked_at = now
        return self._good

    def _reload(self) -> None:
        stamp = _stamp(self._path)
        retry = self.broken and monotonic() - self._read_at >= _RETRY_SECONDS
        if stamp == self._stamp and not retry:
            return
        try:
            self._good, self.broken = self._read(self._path), False
            log.info(f"{self._name} reloaded")
        except Misconfigured:
            self.broken = True  # The cause may name users, so it stays out of the logs.
            log.error(f"{self._name} cannot be reloaded: `ragward doctor` says why")
        self._stamp, self._read_at = stamp, monotonic()


def refuse_newer(path: Path, error: ValidationError, field: str) -> None:
    """Before a JSON file's other faults, which are then only what this release does not know."""
    for fault in error.errors():
        if fault["loc"] == (field,) and isinstance(given := fault["input"], int) and given > 1:
            message = f"{path}: {field} {given} is newer than this release reads. Upgrade Ragward."
            raise Misconfigured(message) from None


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        found = path.stat()
    except OSError as error:
        return (error.errno or 0,)
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
