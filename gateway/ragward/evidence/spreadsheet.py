"""Records and events as CSV in which no text can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable

from ragward.audit.records import Event, Fate, Record
from ragward.proofs import jsontext

COLUMNS = (
    *("type", "id", "time", "user", "actor", "action", "outcome", "reason"),
    *("documents", "withheld", "policy", "mode", "test", "question", "answer", "details", "erased"),
)
MAX_CELL = 32_000
"""Past 32,767 characters, Excel lets the rest of a cell spill into cells of its own."""

# A spreadsheet that expects semicolons or tabs starts cells inside ours, and so at line breaks too.
_FORMULA = re.compile(
    r"""^(?=[\t\r\n]) | (?:^|(?<=[;\t\r\n])) (?= (?:[^\S\t\r\n]|")* [-=+@＝＋－＠] )""", re.VERBOSE
)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def row(item: Record | Event) -> bytes:
    actor = "(erased)" if item.actor == "" else item.actor
    cells = {"user": item.user, "actor": actor, "reason": item.reason}
    own = _of_event(item) if isinstance(item, Event) else _of_record(item)
    return _line(map((cells | own | {"erased": " ".join(item.erased)}).get, COLUMNS))


def _of_record(record: Record) -> dict[str, object]:
    def documents(fate: Fate) -> str:
        return "\n".join(dict.fromkeys(c.document_id for c in record.chunks if c.fate is fate))

    return {
        "type": "record",
        "id": record.id,
        "time": record.opened_at.isoformat(),
        "action": record.kind,
        "outcome": record.outcome,
        "documents": documents(Fate.USED),
        "withheld": documents(Fate.WITHHELD),
        "policy": record.policy.name,
        "mode": record.policy.mode,
        "test": str(record.test).lower(),
        "question": record.question,
        "answer": record.answer,
    }


def _of_event(event: Event) -> dict[str, object]:
    details = event.details | ({"subject": event.subject} if event.subject else {})
    return {
        "type": "event",
        "id": event.index,
        "time": event.at.isoformat(),
        "action": event.action,
        "documents": event.document_id,
        "details": jsontext.write(details).decode().rstrip("\n"),
    }


def _line(cells: Iterable[object]) -> bytes:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL).writerow(map(_inert, cells))
    return line.getvalue().encode()


def _inert(cell: object) -> str:
    text = _CONTROL.sub(lambda found: ascii(found[0])[1:-1], "" if cell is None else str(cell))
    units = _FORMULA.sub("'", text).encode("utf-16-le")  # As spreadsheets count.
    cut = units[: 2 * MAX_CELL].decode("utf-16-le", "ignore")
    return cut if len(units) <= 2 * MAX_CELL else f"{cut} [cut short]"


HEAD = "\N{BYTE ORDER MARK}".encode() + _line(COLUMNS)
"""Without the mark, Excel does not read the file as UTF-8."""
