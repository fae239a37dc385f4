"""How much of a sync is taken at once: what memory holds, and what an interruption loses."""

from collections.abc import Callable, Iterable, Iterator

from ragward.ingest.sources import Item, Skipped
from ragward.library.threads import AT_ONCE

_ENTRIES, _BYTES = 256, 50_000_000
"""In all. Unchanged documents come in long batches, since each batch asks the index once."""
_NEW_ITEMS, _NEW_BYTES = 32, 250_000
_NEW_AT_LEAST = 2 * AT_ONCE
"""However long they are, so that no thread is left without a document."""


def batches(
    entries: Iterable[Item | Skipped], is_new: Callable[[Item], bool]
) -> Iterator[list[Item | Skipped]]:
    """Blocks as `entries` does. `is_new` says whether an item's text will need work."""
    batch: list[Item | Skipped] = []
    size = new = new_size = 0
    for entry in entries:
        batch.append(entry)
        if isinstance(entry, Item):
            size += entry.size
            if is_new(entry):
                new, new_size = new + 1, new_size + entry.size
        enough_work = new >= _NEW_ITEMS or (new >= _NEW_AT_LEAST and new_size >= _NEW_BYTES)
        if enough_work or len(batch) >= _ENTRIES or size >= _BYTES:
            yield batch
            batch, size, new, new_size = [], 0, 0, 0
    if batch:
        yield batch
