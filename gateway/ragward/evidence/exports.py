"""A period of the log as a file, streamed with one page of it in memory."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass

from ragward.audit.log import AuditLog
from ragward.audit.records import Event, Record
from ragward.audit.results import Disclosure
from ragward.evidence import metadata, ocsf, spreadsheet
from ragward.evidence.queries import ExportQuery, Format
from ragward.evidence.receipts import show
from ragward.proofs import jsontext
from ragward.proofs.bundles import Header, Line, write_bundle

VERSION = 1

_JSON_LINES = "application/x-ndjson"


@dataclass(frozen=True)
class Export:
    file_name: str
    media_type: str
    data: AsyncIterator[bytes]


async def export(audit: AuditLog, query: ExportQuery, *, with_content: bool) -> Export:
    checkpoint = await audit.checkpoint() if query.format is Format.BUNDLE else None

    async def period() -> AsyncIterator[Disclosure[Record | Event]]:
        async for each in audit.disclose_period(
            query.since, query.until, checkpoint=checkpoint, proofs=checkpoint is not None
        ):
            yield each if with_content else metadata.of_disclosure(each)

    async def lines(render: Callable[[Record | Event], bytes], head: bytes) -> AsyncIterator[bytes]:
        yield head
        async for each in period():
            yield render(each.content)

    if checkpoint is not None:
        header = Header(
            **query.model_dump(mode="json", include={"since", "until"}),
            opens="content" if with_content else "metadata",
            checkpoint=checkpoint,
        )
        shown = (Line(entries=show(each.entries)) async for each in period())
        return Export("audit.bundle.jsonl", _JSON_LINES, write_bundle(header, shown, audit.sign))
    if query.format is Format.CSV:
        return Export("audit.csv", "text/csv", lines(spreadsheet.row, spreadsheet.HEAD))
    if query.format is Format.OCSF:
        return Export("audit.ocsf.jsonl", _JSON_LINES, lines(ocsf.line, b""))
    return Export("audit.jsonl", _JSON_LINES, lines(_json_line, b""))


def _json_line(item: Record | Event) -> bytes:
    kind = "event" if isinstance(item, Event) else "record"
    return jsontext.write(
        {"format": "ragward-export", "version": VERSION, "type": kind, **dict(item)}
    )
