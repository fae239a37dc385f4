"""The library with no gateway around it, for the commands that only look after documents.

Models load when a document first needs them, and the log opens when there is first something to
enter. So a sync that finds nothing changed pays for neither, nor for their imports.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

import anyio
from anyio.to_thread import run_sync

from ragward.audit.records import Event
from ragward.inference.cache import Task, exported
from ragward.inference.manifest import Manifest
from ragward.keys import Purpose, load_keys
from ragward.library.indices import open_any_index
from ragward.library.library import Library
from ragward.library.recipe import Recipe
from ragward.retrieval.stamp import Embedding
from ragward.routes.plans import plan_routes
from ragward.settings import ModelSettings, Settings
from ragward.settings.routes import MAIN_ROUTE

if TYPE_CHECKING:
    from ragward.audit.log import AuditLog
    from ragward.library.prepare import Preparer

_T = TypeVar("_T")


@asynccontextmanager
async def open_library(settings: Settings) -> AsyncIterator[Library]:
    plan = plan_routes(settings)[MAIN_ROUTE]
    rules, verdict_keys = plan.policy.rules, load_keys(settings.keys_dir, Purpose.VERDICTS)
    recipe = await run_sync(Recipe.of, settings.models, rules, verdict_keys)
    embedding = await run_sync(_embedding, settings.models)

    async with AsyncExitStack() as stack:

        @_once
        async def audit() -> "AuditLog":
            from ragward.evidence import open_audit

            return await stack.enter_async_context(aclosing(await open_audit(settings)))

        @_once
        async def preparer() -> "Preparer":
            from ragward.assembly import open_preparer

            # The log first: if it is down, no work is done that could not be kept.
            opening = open_preparer(settings, plan, verdict_keys, await audit())
            return await stack.enter_async_context(opening)

        index = await open_any_index(settings, embedding)
        stack.push_async_callback(index.close)
        yield Library(
            rules=rules, recipe=recipe, index=index, preparer=preparer, audit=_LateLog(audit)
        )


@dataclass(frozen=True)
class _LateLog:
    opened: Callable[[], Awaitable["AuditLog"]]

    async def note(self, events: Sequence[Event]) -> None:
        if events:
            await (await self.opened()).note(events)


def _embedding(models: ModelSettings) -> Embedding | None:
    if not models.embedding:
        return None
    manifest = Manifest.read(exported(Task.EMBED, models.embedding, models.cache))
    return Embedding(manifest.name, manifest.outputs)


def _once(make: Callable[[], Awaitable[_T]]) -> Callable[[], Awaitable[_T]]:
    lock, made = anyio.Lock(), list[_T]()

    async def get() -> _T:
        async with lock:
            if not made:
                made.append(await make())
        return made[0]

    return get
