"""`sources`: what each source holds, and when it was last synced."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING

from ragward.cli.library import with_library
from ragward.cli.options import AsJson, Config
from ragward.cli.output import say, say_json, say_table
from ragward.settings import load_settings

if TYPE_CHECKING:
    from ragward.library.sources import Source


def sources(as_json: AsJson = False, config: Config = None) -> None:
    """Show each source's trust, size, flagged passages, skipped files and last good sync."""
    from ragward.library.sources import Sources

    hours = load_settings(config).index.sync_hours
    found = with_library(config, lambda it: Sources(it.index, it.audit, hours).all())
    if as_json:
        return say_json({"sources": found})
    if not found:
        return say("There are no sources yet. Add one with `ragward ingest`.")
    columns = ("source", "trust", "documents", "chunks", "flagged", "skipped", "last good sync")
    say_table(columns, map(_row, found))
    for source in found:
        _say_lapses(source)
    return None


def _row(source: "Source") -> tuple[str, ...]:
    skipped = sum(each.count for each in source.skipped)
    counts = (source.documents, source.chunks, source.flagged, skipped)
    figures = ("-" if count is None else f"{count:,}" for count in counts)
    return source.name, source.trust or "-", *figures, _time(source.last_good_sync)


def _say_lapses(source: "Source") -> None:
    name = source.name
    if source.overdue:
        say(f"{name}: overdue, as a sync is expected every {source.sync_hours:g} h", style="red")
    if failure := source.failure:
        say(f"{name}: the sync of {_time(failure.at)} failed: {failure.cause}", style="red")
    for each in source.skipped:
        more = ", …" if each.count > len(each.examples) else ""
        which = f" ({', '.join(each.examples)}{more})" if each.examples else ""
        say(f"{name}: {each.count:,} skipped{which}: {each.cause}", style="yellow")


def _time(moment: datetime | None) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%MZ}" if moment else "-"
