"""The log's signature on a whole receipt, bundle or report.

A Merkle proof shows that what is there is true. The seal shows that nothing was taken away.
"""

import hashlib
import html
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from pydantic import model_validator

from ragward.errors import Unverified
from ragward.proofs.jsontext import Exact
from ragward.proofs.notes import Checkpoint, Verifier, open_note, to_base64

VERSION = 1

Sign = Callable[[str], str]
"""From a text to a signed note, with one signature."""


class Versioned(Exact):
    """The top of a file. Its version is read first, as a newer one may have other members."""

    @model_validator(mode="before")
    @classmethod
    def _is_not_newer(cls, members: object) -> object:
        if isinstance(members, dict) and isinstance(version := members.get("version"), int):
            _refuse_newer(version)
        return members


def statement(kind: str, *lines: str) -> str:
    """No log's name has a space, so a seal can never pass for a checkpoint."""
    return "".join(f"{line}\n" for line in (f"ragward {kind} {VERSION}", *lines))


def keys_of(tree: Checkpoint, keys: Sequence[Verifier]) -> list[Verifier]:
    """Only the log that holds the entries may seal a file of them."""
    return [key for key in keys if key.name == tree.origin]


def check_seal(seal: str, expected: str, keys: Sequence[Verifier]) -> Verifier:
    text, key = open_note(seal, keys)
    if stated := re.match(r"ragward \S+ ([0-9]{1,9})\n", text):
        _refuse_newer(int(stated[1]))
    # A signature by an unknown key would be a place to add words unnoticed.
    if text != expected or seal.count("\n") != text.count("\n") + 2:
        raise Unverified("It is not what was signed: something was changed, added or removed.")
    return key


@dataclass(frozen=True)
class Envelope:
    """A kind of file whose last line seals all the bytes before it."""

    kind: str
    first: bytes
    """How such a file starts."""
    before: str
    after: str
    """What stands around the seal, so that the file stays valid in its own language."""
    escape: Callable[[str], str]
    unescape: Callable[[str], str]

    def last_line(self, digest: bytes, sign: Sign) -> bytes:
        return self._wrap(sign(statement(self.kind, to_base64(digest))))

    def sealed(self, body: bytes, sign: Sign) -> bytes:
        return body + self.last_line(hashlib.sha256(body).digest(), sign)

    def check(self, lines: Iterable[bytes], keys: Sequence[Verifier]) -> Verifier:
        reading = Reading(self, lines)
        for _ in reading:
            pass
        return reading.check(keys)

    def _wrap(self, seal: str) -> bytes:
        return f"{self.before}{self.escape(seal)}{self.after}\n".encode()

    def unwrap(self, line: bytes) -> str:
        with suppress(ValueError):
            inner = line.decode().removeprefix(self.before).removesuffix(f"{self.after}\n")
            if self._wrap(seal := self.unescape(inner)) == line:
                return seal
        raise Unverified("It does not end with its seal: it was cut short, or added to.")


class Reading:
    """One pass over a sealed file. It yields every line but the last; then call `check`."""

    def __init__(self, envelope: Envelope, lines: Iterable[bytes]) -> None:
        self._envelope = envelope
        self._lines = lines
        self._digest = hashlib.sha256()
        self._last = b""

    def __iter__(self) -> Iterator[bytes]:
        for line in self._lines:
            if self._last:
                self._digest.update(self._last)
                yield self._last
            self._last = line

    def check(self, keys: Sequence[Verifier]) -> Verifier:
        expected = statement(self._envelope.kind, to_base64(self._digest.digest()))
        return check_seal(self._envelope.unwrap(self._last), expected, keys)


def _refuse_newer(version: int) -> None:
    if version > VERSION:
        raise Unverified(
            f"It claims a newer format than version {VERSION}, which this Ragward reads. "
            "Check it with a newer Ragward."
        )


def _to_json(seal: str) -> str:
    return json.dumps(seal, ensure_ascii=False)[1:-1]


def _from_json(inner: str) -> str:
    return str(json.loads(f'"{inner}"'))


def _to_html(seal: str) -> str:
    return html.escape(seal).replace("\n", "&#10;")


BUNDLE = Envelope("bundle", b'{"format":"ragward-bundle"', '{"seal":"', '"}', _to_json, _from_json)
JSON_REPORT = Envelope(
    "report", b'{"format":"ragward-report"', ',"seal":"', '"}', _to_json, _from_json
)
HTML_REPORT = Envelope(
    "report",
    b"<!doctype html>",
    '<pre class="seal">',
    "</pre></body></html>",
    _to_html,
    html.unescape,
)
