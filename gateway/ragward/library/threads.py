"""Where documents are worked on: on a few threads of their own, beside those that answer."""

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

from anyio import CancelScope, CapacityLimiter, create_task_group
from anyio.lowlevel import RunVar

from ragward.ingest.isolation import MAX_WORKERS

AT_ONCE = min(max(os.cpu_count() or 1, 2), 4)
"""Two, so that a long document does not hold up all others. Over four, the Python around the
models would keep the interpreter's lock from the event loop."""

_NICENESS = 10

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")


class _Threads:
    """Work that waits for one of these holds none of the threads that requests share."""

    def __init__(self, name: str, count: int) -> None:
        self._count = count
        self._limiter = RunVar[CapacityLimiter](name)
        self._pool = ThreadPoolExecutor(count, name, initializer=_give_way)

    async def run(self, work: Callable[[*_Arguments], _T], *arguments: *_Arguments) -> _T:
        if not self._limiter.get(None):
            self._limiter.set(CapacityLimiter(self._count))
        async with self._limiter.get():  # Work waits here, where it can still be cancelled.
            with CancelScope(shield=True):  # Work that has begun cannot be stopped.
                result = await asyncio.wrap_future(self._pool.submit(work, *arguments))
        return result


def _give_way() -> None:
    """When cores are short, answers go first. Only Linux gives each thread its own priority."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(_NICENESS)


# Apart, since a parser may hang for minutes and use no core.
PARSING, MODELS = _Threads("parsing", MAX_WORKERS), _Threads("models", AT_ONCE)


async def for_each(things: Iterable[_T], work: Callable[[_T], Awaitable[None]]) -> None:
    """`AT_ONCE` at a time. The first failure cancels the rest, and is raised as itself."""
    remaining = iter(things)

    async def worker() -> None:
        for thing in remaining:
            await work(thing)

    try:
        async with create_task_group() as workers:
            for _ in range(AT_ONCE):
                workers.start_soon(worker)
    except ExceptionGroup as failures:
        first = failures.exceptions[0]
    else:
        return
    raise first
