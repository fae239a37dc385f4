"""How a command reaches the documents alone, which is far quicker than a whole gateway."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import anyio

from ragward.cli.local import until_signalled
from ragward.settings import load_settings

if TYPE_CHECKING:
    from ragward.library.library import Library

T = TypeVar("T")


def with_library(config: Path | None, job: Callable[["Library"], Awaitable[T]]) -> T:
    settings = load_settings(config)
    from ragward.standalone import open_library

    async def run() -> T:
        async with open_library(settings) as library:
            return await until_signalled(job(library))

    return anyio.run(run)
