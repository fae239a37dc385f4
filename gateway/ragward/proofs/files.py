"""Checks a receipt, a bundle or a report, knowing nothing but the log's public keys."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import BinaryIO, Literal

from ragward.errors import TooLarge, Unverified
from ragward.proofs import jsontext
from ragward.proofs.bundles import check_bundle
from ragward.proofs.notes import Verifier
from ragward.proofs.receipts import Receipt
from ragward.proofs.seals import BUNDLE, HTML_REPORT, JSON_REPORT

MAX_BYTES = 256 * 2**20
"""Of a receipt, or of one line of a bundle."""


@dataclass(frozen=True)
class Verified:
    kind: Literal["receipt", "bundle", "report"]
    key: Verifier
    """The one that sealed it."""
    facts: dict[str, object]


def verify_file(file: BinaryIO, keys: Sequence[Verifier]) -> Verified:
    """Raises `Unverified` unless all of the file is as the log issued it."""
    first = file.readline(MAX_BYTES)
    lines = chain([first], iter(lambda: file.readline(MAX_BYTES), b""))
    if first.startswith(BUNDLE.first):
        bundle = check_bundle(lines, keys)
        period = bundle.header.model_dump(include={"since", "until", "opens"})
        counts = {"records": bundle.records, "events": bundle.events, "log_size": bundle.tree.size}
        return Verified("bundle", bundle.key, period | counts)
    for report in (HTML_REPORT, JSON_REPORT):
        if first.startswith(report.first):
            return Verified("report", report.check(lines, keys), {})
    if first.startswith(b'{"format":"ragward-export"'):
        raise Unverified("This export is not signed. Ask for one in the format `bundle`.")
    data = first + file.read(MAX_BYTES + 1 - len(first))
    if len(data) > MAX_BYTES:
        raise TooLarge(f"A receipt is at most {MAX_BYTES:,} bytes.")
    receipt = jsontext.read(data, Receipt)
    tree, key = receipt.check(keys)
    facts = receipt.model_dump(include={"record", "audience", "issued_at"}) | {
        "closed": len(receipt.entries) > 1,
        "entries": [entry.index for entry in receipt.entries],
        "log_size": tree.size,
        "unopened": [name for entry in receipt.entries for name in entry.unopened],
    }
    return Verified("receipt", key, facts)
