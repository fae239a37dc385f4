"""Keeps how each source's sync ended in the index, where every replica can see it."""

from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime

from ragward.decoding import storable
from ragward.errors import RagwardError
from ragward.ingest.sources import IS_HIDDEN, IS_MANIFEST, Skipped
from ragward.library.library import Library
from ragward.library.report import Report
from ragward.retrieval.census import Skips, Sync

NOTHING_TAKEN = "No document was found, or none could be taken."
MAX_CAUSES = 20
MAX_EXAMPLES = 5
_MAX_CHARACTERS = 500


@asynccontextmanager
async def noting_outcomes(library: Library, report: Report) -> AsyncIterator[list[str]]:
    """Around the syncs that fill a report. Yields a list for errors that did not end the run."""
    errors: list[str] = []
    try:
        yield errors
    except RagwardError as error:
        with suppress(RagwardError):  # It may be the index that failed.
            await _note(library, report, [str(error)])
        raise
    await _note(library, report, errors)


async def _note(library: Library, report: Report, errors: Sequence[str]) -> None:
    if library.dry_run:
        return
    for source, run in report.runs.items():
        # An empty folder is what an unmounted share looks like.
        failure = _kept(" ".join(errors)) or (None if run.taken else NOTHING_TAKEN)
        skipped = _by_cause(run.skipped)
        await library.index.note_sync(
            Sync(source=source, at=datetime.now(UTC), failure=failure, skipped=skipped)
        )


def _by_cause(skipped: Sequence[Skipped]) -> tuple[Skips, ...]:
    """The commonest first. The counts add up, however many causes there are."""
    origins = defaultdict(list)
    for each in skipped:
        if each.reason not in (IS_HIDDEN, IS_MANIFEST):
            origins[each.reason].append(each.origin)
    causes = sorted(origins.items(), key=lambda cause: -len(cause[1]))
    if rest := [origin for _, its in causes[MAX_CAUSES:] for origin in its]:
        causes[MAX_CAUSES:] = [("other causes", rest)]
    return tuple(
        Skips(cause=_kept(cause), count=len(its), examples=tuple(map(_kept, its[:MAX_EXAMPLES])))
        for cause, its in causes
    )


def _kept(text: str) -> str:
    return storable(text[:_MAX_CHARACTERS])
