"""What someone who may not see content is shown: who, when, which documents, and how it ended.

These are allow-lists, so a field that is added to the log counts as content until it is named here.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, Literal

from pydantic import BaseModel, JsonValue

from ragward.audit import leaf
from ragward.audit.records import Event, Record, RetrievedChunk, Summary
from ragward.audit.results import Disclosure, Impact, OpenField, VersionImpact
from ragward.conversation import Citation, ToolCall
from ragward.evidence.modes import POLICY_CHANGES


def _names(*lines: str) -> frozenset[str]:
    return frozenset(" ".join(lines).split())


_RECORD = _names(
    "id kind parent trace_id opened_at closed_at test erased",
    "user aliases groups clearance actor protocol client address conversation",
    "policy versions route evidence_score dropped_turns documents grants reviewers notes",
    "outcome reason grounding removed personal_data usage timings_ms",
)
_CHUNK = _names(
    "document_id chunk_id version page source trust classification",
    "ranks fate reason grant finding cut released_by masked number",
)
_EVENT = _names("action at index erased user actor document_id subject reason")
_DETAILS = _names(
    "version source trust access chunk_count chunk_id finding status",
    "step model embedded name mode purpose key rights replaces revoked hold holds request erased",
    "content record records events policy filters format since until ok size",
    "route operation role code parts with_keys made_at entries",
)
_LABELS = _names("classification collection supersedes effective_from effective_until")
_VERSION = _names("version first last retrieved used withheld users")


class RecordMetadata(Record):
    """A record whose content reads as empty."""

    content_left_out: Literal[True] = True


def of_record(record: Record) -> RecordMetadata:
    return RecordMetadata(
        **_kept(record, _RECORD),
        question="",
        chunks=tuple(RetrievedChunk(**_kept(c, _CHUNK), title="", text="") for c in record.chunks),
        citations=tuple(
            Citation(c.number, c.document_id, c.chunk_id, "", None, c.start, c.end)
            for c in record.citations
        ),
        calls=tuple(ToolCall("", call.name, "") for call in record.calls),
        # The model chose these names freely, so they could hold anything.
        refused_calls=tuple(ToolCall("", "", "") for _ in record.refused_calls),
    )


def of_summary(summary: Summary) -> Summary:
    return Summary(**_kept(summary, _RECORD), question="")


def of_event(event: Event) -> Event:
    details: dict[str, JsonValue] = {k: v for k, v in event.details.items() if k in _DETAILS}
    if isinstance(labels := event.details.get("metadata"), dict):
        details["metadata"] = {name: labels[name] for name in labels if name in _LABELS}
    # A passage's digest would confirm a guess at its text.
    if event.action in POLICY_CHANGES and "digest" in event.details:
        details["digest"] = event.details["digest"]
    return Event(**_kept(event, _EVENT), details=details)


def of_impact(impact: Impact) -> Impact:
    versions = [VersionImpact(**_kept(version, _VERSION), title="") for version in impact.versions]
    return impact.model_copy(update={"versions": versions})


def of_disclosure(disclosure: Disclosure[Record | Event]) -> Disclosure[Record | Event]:
    """A field opens whole or not at all, so one that holds any content stays shut."""
    whole = disclosure.content
    content = of_event(whole) if isinstance(whole, Event) else of_record(whole)

    def opens(field: OpenField) -> bool:
        if isinstance(content, Event):
            return field.name in _EVENT or (field.name == "details" and content == whole)
        if field.name.startswith("chunk/"):
            return _CHUNK.issuperset(leaf.decode(field.value))
        return field.name in _RECORD

    entries = (replace(e, fields=tuple(filter(opens, e.fields))) for e in disclosure.entries)
    return Disclosure(content, tuple(entries), disclosure.checkpoint)


def _kept(model: BaseModel, names: Collection[str]) -> dict[str, Any]:
    return {name: value for name, value in model if name in names}
