"""Removes the documents whose files have vanished, unless it looks like an accident."""

from collections.abc import Sequence
from contextlib import suppress

from ragward.access import Caller
from ragward.errors import Conflict, NotFound
from ragward.library.library import Library
from ragward.library.report import Remark, Report
from ragward.library.sync import Missing

_FEW = 2
_MUCH = 0.25


class PruneStopped(Conflict):
    code = "prune_stopped"


async def prune(
    library: Library, sources: Sequence[Missing], caller: Caller, report: Report, *, confirmed: bool
) -> None:
    """Removes nothing if much of any source is gone at once, as with an unmounted share."""
    vanished = [(missing, sorted(missing.ids - missing.doubtful)) for missing in sources]
    for missing, ids in vanished:
        if missing.doubtful:
            message = f"{len(missing.doubtful):,} kept, as they may be in what could not be read"
            report.remarks.append(Remark(missing.labels.source, message))
        much = len(ids) > max(_FEW, _MUCH * missing.out_of) or len(ids) == missing.out_of > 0
        if much and not confirmed:
            raise PruneStopped(
                f"Nothing was removed: {len(ids):,} of the {missing.out_of:,} documents of "
                f"'{missing.labels.source}' are gone at once."
            )
    for document_id in (each for _, ids in vanished for each in ids):
        with suppress(NotFound):
            await library.delete(document_id, caller)
            report.count(document_id, "removed")
