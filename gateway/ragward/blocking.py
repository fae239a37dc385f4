"""Where blocking work runs: on a thread, unless it is over before a thread would have started.

A hand-over and back costs some tenths of a millisecond, and a request has a dozen small steps.
"""

import unicodedata
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from anyio import to_thread

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

_BRIEF_CHARACTERS = 1_000


def is_brief(*texts: str) -> bool:
    """Also once normalised, as most steps read it: one character can become eighteen."""
    if sum(map(len, texts)) > _BRIEF_CHARACTERS:
        return False
    return len(unicodedata.normalize("NFKC", "".join(texts))) <= _BRIEF_CHARACTERS


async def run_blocking(work: Callable[[*Arguments], T], *arguments: *Arguments, brief: bool) -> T:
    """`brief` work reads little text, and never calls a model, a disk or a policy's own pattern."""
    return work(*arguments) if brief else await to_thread.run_sync(work, *arguments)
