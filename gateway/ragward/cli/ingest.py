"""`ingest`: bring files, folders and JSON Lines into the index, and keep it in step with them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from anyio.to_thread import run_sync
from typer import Argument, BadParameter, Exit, Option

from ragward.cli.documents import checked, principals
from ragward.cli.library import with_library
from ragward.cli.local import operator
from ragward.cli.options import Allow, AsJson, Config, Deny
from ragward.cli.output import complain, err, say, say_json, warn
from ragward.cli.progress import progress_bar
from ragward.documents import Label, Metadata, Trust
from ragward.library.labels import ALLOW_REQUIRED, Labels

if TYPE_CHECKING:
    from ragward.ingest.manifest import Manifest
    from ragward.library.library import Library
    from ragward.library.report import Report

_TAKEN = ("created", "updated", "relabelled", "unchanged", "removed")
_CHANGES = (*_TAKEN, "narrowed", "closed")
_SHOWN = 5
"""How many paths are named for one cause."""


def ingest(
    paths: Annotated[list[Path], Argument(exists=True, help="Files, folders or JSON Lines.")],
    allow: Allow = None,
    deny: Deny = None,
    manifest_path: Annotated[
        Path | None,
        Option("--manifest", help="Lists and labels by path, in YAML or CSV.", metavar="FILE"),
    ] = None,
    source: Annotated[
        str | None, Option(help="Where they come from; by default, their folder's name.")
    ] = None,
    trust: Annotated[
        Trust, Option(help="Trusted: only vetted people write there.")
    ] = Trust.UNTRUSTED,
    classification: Annotated[str | None, Option(help="One of the policy's levels.")] = None,
    collection: Annotated[str | None, Option(help="A name to filter by.")] = None,
    prune: Annotated[
        bool, Option("--prune", help="Remove the source's documents that have vanished.")
    ] = False,
    confirm_prune: Annotated[
        bool, Option("--confirm-prune", help="Prune even if much of the source is gone.")
    ] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Show the plan; change nothing.")] = False,
    strict: Annotated[
        bool, Option("--strict", help="Exit 1 on any skip, or manifest entry without a match.")
    ] = False,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Index documents. Unchanged ones are only hashed. Exits 1 if nothing could be taken."""
    from ragward.ingest.manifest import Manifest
    from ragward.ingest.sources import is_json_lines
    from ragward.library.outcomes import noting_outcomes
    from ragward.library.report import Report

    prune = prune or confirm_prune
    if prune and not all(path.is_dir() or (source and is_json_lines(path)) for path in paths):
        raise BadParameter("--prune needs all of a source: folders, or JSON Lines with --source.")
    manifest = Manifest.read(manifest_path) if manifest_path else None
    given = {"classification": classification, "collection": collection}
    metadata = Metadata.model_validate({name: value for name, value in given.items() if value})
    sources: dict[Labels, list[Path]] = defaultdict(list)
    for path in paths:
        labels = Labels(
            source=checked("--source", Label, source or _folder(path).name or "files"),
            folder=None if source else str(_folder(path)),
            trust=trust,
            allow=principals("--allow", allow),
            deny=principals("--deny", deny),
            metadata=metadata if metadata.model_fields_set else None,
            merges=True,
            synced=True,
        )
        sources[labels].append(path)
    report = Report()

    async def job(library: "Library") -> list[str]:
        library = replace(library, dry_run=dry_run)
        async with noting_outcomes(library, report) as errors:
            errors += await _run(
                library, sources, manifest, report, prune=prune, confirmed=confirm_prune
            )
        return errors

    errors = with_library(config, job)
    lapses = _say_report(report, manifest, errors, dry_run=dry_run, as_json=as_json)
    took = any(report.changes[change] for change in _TAKEN)
    raise Exit(1 if errors or not took or (strict and lapses) else 0)


async def _run(
    library: "Library",
    sources: Mapping[Labels, list[Path]],
    manifest: "Manifest | None",
    report: "Report",
    *,
    prune: bool,
    confirmed: bool,
) -> list[str]:
    """Returns the errors that did not end the run."""
    from ragward.ingest.sources import count, walk
    from ragward.library import prune as pruning
    from ragward.library.folders import refuse_second_copies
    from ragward.library.sync import narrow_missing, sync

    caller, errors, whole = operator(), [], []
    await refuse_second_copies(library.index, sources)
    every = [path for paths in sources.values() for path in paths]
    total = await run_sync(count, every) if err.is_terminal else 0  # It reads all JSON Lines.
    with progress_bar("Ingesting", total) as advance:
        for labels, paths in sources.items():
            entries = walk(paths, labels.source, manifest.path if manifest else None)
            missing = await sync(library, entries, labels, caller, report, advance, manifest)
            if prune or any(map(Path.is_dir, paths)):
                whole.append(missing)
    if new := sum(skipped.reason == ALLOW_REQUIRED for skipped in report.skipped):
        errors.append(f"New documents need an allow list ({new:,}): give --allow or --manifest.")
    try:
        await pruning.prune(library, whole if prune else (), caller, report, confirmed=confirmed)
    except pruning.PruneStopped as stop:
        errors.append(f"{stop} Is it mounted? If they are meant to go, add --confirm-prune.")
    if manifest:
        for missing in whole:
            await narrow_missing(library, missing, manifest, caller, report)
    return errors


def _folder(path: Path) -> Path:
    return path.resolve() if path.is_dir() else path.absolute().parent.resolve()


def _say_report(
    report: "Report",
    manifest: "Manifest | None",
    errors: list[str],
    *,
    dry_run: bool,
    as_json: bool,
) -> int:
    """Returns how many files were skipped and entries unused."""
    from ragward.ingest.sources import IS_HIDDEN, IS_MANIFEST

    counts = {change: report.changes[change] for change in _CHANGES}
    skipped = [each for each in report.skipped if each.reason not in (IS_HIDDEN, IS_MANIFEST)]
    hidden = sum(each.reason == IS_HIDDEN for each in report.skipped)
    unused = [f"{place} ({entry.path})" for place, entry in manifest.unused()] if manifest else []
    if as_json:
        details = {
            "dry_run": dry_run,
            "chunks": report.chunks,
            "changes": report.changed,
            "skipped": [{"origin": each.origin, "cause": each.reason} for each in skipped],
            "hidden": hidden,
            "remarks": report.remarks,
            "unused_entries": unused,
            "errors": errors,
        }
        say_json(counts | details)
    else:
        for document_id, change in report.changed.items():
            if dry_run or change in ("removed", "narrowed", "closed"):
                say(f"{'would be ' if dry_run else ''}{change}: {document_id}")
        _warn_by_cause("", ((remark.origin, remark.message) for remark in report.remarks))
        causes = ((each.origin, each.reason) for each in skipped if each.reason != ALLOW_REQUIRED)
        _warn_by_cause("skipped ", causes)
        for entry in unused:
            warn(f"{entry}: matches no document")
        counts |= {"skipped": len(skipped), "hidden": hidden}
        summary = ", ".join(f"{count:,} {change}" for change, count in counts.items() if count)
        ending = "A dry run: nothing changed." if dry_run else f"Chunks written: {report.chunks:,}."
        say(f"Documents: {summary or 'none found'}. {ending}")
    for error in errors:
        complain(error)
    return len(skipped) + len(unused)


def _warn_by_cause(verb: str, causes: Iterable[tuple[str, str]]) -> None:
    by_cause = defaultdict(list)
    for origin, cause in causes:
        by_cause[cause].append(origin)
    for cause, origins in by_cause.items():
        rest = len(origins) - _SHOWN
        more = f" and {rest:,} more (--json lists all)" if rest > 0 else ""
        warn(f"{verb}{', '.join(origins[:_SHOWN])}{more}: {cause}")
