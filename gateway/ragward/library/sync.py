"""Brings files into the library, in batches. One bad file never stops the rest."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, filterfalse
from typing import NamedTuple

from anyio.to_thread import run_sync

from ragward.access import Caller
from ragward.documents import Trust
from ragward.errors import BadInput, Misconfigured, RagwardError
from ragward.ingest.extract import reader_for
from ragward.ingest.manifest import Manifest
from ragward.ingest.sources import IS_MANIFEST, Item, Skipped
from ragward.library.batches import batches
from ragward.library.folders import own
from ragward.library.labels import Labels, with_entries
from ragward.library.library import Library
from ragward.library.report import Remark, Report, Run


@dataclass(frozen=True)
class Missing:
    """The documents of a source that a sync did not come across."""

    labels: Labels
    ids: frozenset[str]
    out_of: int
    """How many the source had before."""
    doubtful: frozenset[str]
    """Those that may be rows of JSON Lines that could not be read."""


class _Known(NamedTuple):
    fingerprint: str
    trust: Trust


async def sync(
    library: Library,
    entries: Iterable[Item | Skipped],
    labels: Labels,
    caller: Caller,
    report: Report,
    advance: Callable[[int], None] = lambda _: None,
    manifest: Manifest | None = None,
) -> Missing:
    library.index.require_writable()
    run = report.runs.setdefault(labels.source, Run())
    _check_classifications(library, labels, manifest, report)
    known = {
        own(each, labels).id: _Known(each.fingerprint, each.trust)
        async for each in library.index.listing(labels.source)
    }

    def is_new(item: Item) -> bool:
        if item.id not in known:
            return True
        trust = _labels(item.names, labels, manifest).trust
        return known[item.id].fingerprint != library.recipe.fingerprint(item, trust)

    left = set(known)
    before, first_skip = len(left), len(report.skipped)
    refused: dict[str, Labels] = {}
    rows: set[str] = set()
    remaining = batches(entries, is_new)
    while batch := await run_sync(lambda: next(remaining, None)):
        report.skipped += [entry for entry in batch if isinstance(entry, Skipped)]
        items = [(it, _labels(it.names, labels, manifest)) for it in batch if isinstance(it, Item)]
        covered = [(item, its) for item, its in items if not manifest or its.allow is not None]
        stored = await library.put_each(covered, caller)
        results = {item.id: result for (item, _), result in zip(covered, stored, strict=True)}
        for item, its_labels in items:
            result = results.get(item.id, BadInput("the manifest gives it no allow list"))
            if isinstance(result, RagwardError):
                report.skipped.append(Skipped(item.origin, str(result), item.id))
                refused[item.id] = its_labels
            else:
                report.add(item, result, known[item.id].trust if item.id in known else None)
                left.discard(item.id)
                run.taken += 1
        rows.update(item.id for item, _ in items if item.id in item.names)
        advance(len(batch))

    # What is there but was not taken keeps its old text, and must not keep wider lists with it.
    skipped = report.skipped[first_skip:]
    run.skipped += skipped
    reasons = {entry.id: entry.reason for entry in skipped}
    kept = {each for each in left if not reasons.keys().isdisjoint(_id_and_folders(each))}
    wanted = {each: refused.get(each) or _labels_by_id(each, labels, manifest) for each in kept}
    wanted |= {each: _closed(labels) for each in kept if reasons.get(each) == IS_MANIFEST}
    await _narrow(library, wanted, manifest, caller, report)

    gone = frozenset(left - kept)
    unread = gone if any(entry.hides_rows for entry in skipped) else frozenset()
    return Missing(labels, gone, before, _possible_rows(unread, labels.source, rows))


async def narrow_missing(
    library: Library, missing: Missing, manifest: Manifest, caller: Caller, report: Report
) -> None:
    """A manifest speaks for the whole source, those that vanished and were not removed too."""
    ids = missing.ids - report.changed.keys()
    wanted = {each: _labels_by_id(each, missing.labels, manifest) for each in ids}
    await _narrow(library, wanted, manifest, caller, report)


async def _narrow(
    library: Library,
    wanted: Mapping[str, Labels],
    manifest: Manifest | None,
    caller: Caller,
    report: Report,
) -> None:
    if manifest:
        wanted = {each: its if its.allow else _closed(its) for each, its in wanted.items()}
    for document in await library.narrow(wanted, caller) if wanted else ():
        report.count(document.id, "narrowed" if document.access.allow else "closed")


def _check_classifications(
    library: Library, labels: Labels, manifest: Manifest | None, report: Report
) -> None:
    """Before anything is written, so that a slip does not stop a run half-way."""
    rules = library.rules.classification
    top = max(map(rules.levels.index, (rules.clearance, *rules.groups.values())))
    entries = [(place, entry.metadata) for place, entry in manifest.entries] if manifest else []
    for place, metadata in (("--classification", labels.metadata), *entries):
        try:
            library.check_classification(metadata)
        except BadInput as error:
            raise Misconfigured(f"{place}: {error}") from None
        if metadata and (level := metadata.classification) in rules.levels[top + 1 :]:
            message = f"nobody may read '{level}' until the policy's classification.groups says so"
            report.remarks.append(Remark(place, message))


def _labels(names: Sequence[str], labels: Labels, manifest: Manifest | None) -> Labels:
    return with_entries(labels, manifest.matching(names)) if manifest else labels


def _labels_by_id(document_id: str, labels: Labels, manifest: Manifest | None) -> Labels:
    return _labels([document_id.removeprefix(f"{labels.source}/")], labels, manifest)


def _possible_rows(ids: frozenset[str], source: str, rows_seen: set[str]) -> frozenset[str]:
    """A file's id is its source, a path and a known suffix. A row's may be too, if others are."""

    def like_a_file(document_id: str) -> bool:
        try:
            reader_for(document_id)
        except BadInput:
            return False
        return document_id.startswith(f"{source}/")

    return ids if any(map(like_a_file, rows_seen)) else frozenset(filterfalse(like_a_file, ids))


def _closed(labels: Labels) -> Labels:
    return replace(labels, allow=frozenset())


def _id_and_folders(document_id: str) -> Iterator[str]:
    return accumulate(document_id.split("/"), lambda folder, name: f"{folder}/{name}")
