"""Puts changed policy files in force while the gateway serves. If one is invalid, none changes."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import anyio
from anyio.to_thread import run_sync

from ragward.audit.log import AuditLog
from ragward.errors import Misconfigured, RagwardError, Unavailable
from ragward.routes.plans import Plans, plan_routes
from ragward.routes.table import Edition, Routes
from ragward.settings import Settings, is_path
from ragward.settings.routes import MAIN_ROUTE
from ragward.telemetry.logs import log
from ragward.yamlfile import MAX_BYTES

POLL_SECONDS = 2

_Contents = tuple[bytes | None, ...]


@dataclass
class Reloader:
    routes: Routes
    settings: Settings
    build: Callable[[Plans], Edition]
    """Blocking."""
    audit: AuditLog

    _asked: asyncio.Event = field(default_factory=asyncio.Event, init=False)
    _seen: _Contents | None = field(default=None, init=False)
    _tried: _Contents | None = field(default=None, init=False)

    @asynccontextmanager
    async def watching(self) -> AsyncIterator[None]:
        """Record the policies in force, and follow their files until the block ends."""
        await self._record(self.routes.current)
        # Not a task group, which would wrap the block's own errors in an ExceptionGroup.
        task = asyncio.create_task(self._watch())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])

    def ask(self) -> None:
        """Reload soon, even if no file has changed since the last attempt. For SIGHUP."""
        self._asked.set()

    async def poll(self, *, asked: bool = False) -> None:
        """A change must be seen twice: half of a file may be a valid policy, and a laxer one."""
        before, self._seen = self._seen, await run_sync(self._contents)
        if not asked and (self._seen != before or self._seen == self._tried):
            return
        self._tried = self._seen
        try:
            await self._reload()
        except Exception as error:  # noqa: BLE001 - whatever it was, the old policies stand.
            self._report(error)
        else:
            self.routes.stale = False

    async def _watch(self) -> None:
        while True:
            with anyio.move_on_after(POLL_SECONDS):
                await self._asked.wait()
            asked = self._asked.is_set()
            self._asked.clear()
            await self.poll(asked=asked)

    async def _reload(self) -> None:
        plans = await run_sync(plan_routes, self.settings)
        if await run_sync(self._contents) != self._seen:
            self._tried = None
            raise Misconfigured("A policy file changed while it was being read.")
        in_force = self.routes.current.pipelines
        changed = [
            name for name in plans if plans[name].policy.digest != in_force[name].policy.digest
        ]
        if not changed:
            return
        edition = await run_sync(self.build, plans, abandon_on_cancel=True)
        await self._record(edition)  # No record, no change.
        self.routes.current = edition
        for name in changed:
            log.info("policy reloaded", route=name)

    async def _record(self, edition: Edition) -> None:
        """The log leaves out a policy that has not changed."""
        own = (name for name, route in self.settings.routes.items() if route.policy)
        for name in (None, *own):
            policy = edition.pipelines[name or MAIN_ROUTE].policy
            await self.audit.note_policy(
                policy.name, policy.digest, policy.rules.mode, policy.text, route=name
            )

    def _report(self, error: Exception) -> None:
        self.routes.stale = True
        if isinstance(error, Unavailable):
            self._tried = None  # The files are not at fault, so the next poll tries again.
        if isinstance(error, RagwardError):
            log.error("policy not reloaded", reason=error.code, error=str(error))
        else:
            log.error("policy not reloaded", exc_info=error)

    def _contents(self) -> _Contents:
        """Read through the path each time, so that a swapped symbolic link is followed."""
        named = [self.settings.policy, *(route.policy for route in self.settings.routes.values())]
        return tuple(_digest(Path(name)) for name in named if name and is_path(name))


def _digest(path: Path) -> bytes | None:
    with suppress(OSError), path.open("rb") as file:
        return hashlib.sha256(file.read(MAX_BYTES + 1)).digest()
    return None
