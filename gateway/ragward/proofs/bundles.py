"""An evidence bundle: every record and event of a period, each with its proof, as JSON Lines."""

from collections import Counter
from collections.abc import AsyncIterable, AsyncIterator, Iterable, Sequence
from hashlib import sha256
from typing import Literal, NamedTuple

from pydantic import Field

from ragward.errors import Unverified
from ragward.proofs import jsontext
from ragward.proofs.entries import ShownEntry, check_record
from ragward.proofs.notes import Checkpoint, Verifier, open_checkpoint
from ragward.proofs.seals import BUNDLE, VERSION, Reading, Sign, Versioned, keys_of


class Header(Versioned):
    format: Literal["ragward-bundle"] = "ragward-bundle"
    version: int = Field(default=VERSION, ge=VERSION, le=VERSION)
    since: str | None
    until: str | None
    opens: Literal["content", "metadata"]
    checkpoint: str


class Line(jsontext.Exact):
    """A record's entries, or an event's one."""

    entries: list[ShownEntry] = Field(min_length=1)


class Checked(NamedTuple):
    header: Header
    tree: Checkpoint
    key: Verifier
    records: int
    events: int


async def write_bundle(
    header: Header, lines: AsyncIterable[Line], sign: Sign
) -> AsyncIterator[bytes]:
    digest = sha256(data := jsontext.write(header))
    yield data
    async for line in lines:
        digest.update(data := jsontext.write(line))
        yield data
    yield BUNDLE.last_line(digest.digest(), sign)


def check_bundle(lines: Iterable[bytes], keys: Sequence[Verifier]) -> Checked:
    """One line in memory at a time."""
    reading = Reading(BUNDLE, lines)
    body, counts = iter(reading), Counter[str]()
    header = jsontext.read(next(body, b""), Header)
    tree = open_checkpoint(header.checkpoint, keys)
    for number, data in enumerate(body, 2):
        try:
            first, *rest = entries = jsontext.read(data, Line).entries
            if first.type == "event" and not rest:
                first.check(tree)
            else:
                check_record(entries, first.content.get("id"), tree)
        except Unverified as fault:
            raise Unverified(f"Line {number}: {fault}") from None
        counts[first.type] += 1
    key = reading.check(keys_of(tree, keys))
    return Checked(header, tree, key, counts["opened"], counts["event"])
