"""Encodings that a model can read and a person skims past. Each is decoded where it stands."""

import base64
import html
from collections.abc import Iterable
from urllib.parse import unquote

import regex

from ragward.guards.injection.view import View

_TAGS = regex.compile(r"[\U000e0020-\U000e007e]+")
_SELECTORS = regex.compile(r"[\ufe00-\ufe0f\U000e0100-\U000e01ef]{4,}")
_OVERRIDDEN = regex.compile(r"\u202e[^\u202c\n]+")
_ENTITY = regex.compile(r"&(?:#0*[0-9]{1,7};?|#[xX]0*[0-9a-fA-F]{1,6};?|[a-zA-Z0-9]{2,31};)")
_LEADING_ZEROS = regex.compile(r"(?<=#[xX]?)0+(?=\w)")
_PERCENT = regex.compile(r"(?:%[0-9a-fA-F]{2})+")
_BYTE_ESCAPES = regex.compile(r"(?:\\x[0-9a-fA-F]{2}|\\[0-3][0-7]{2})+")
_CODE_POINT = regex.compile(r"(?i)\\u\{[0-9a-f]{1,6}\}|(?-i:\\U)00[0-9a-f]{6}|[\\%]u[0-9a-f]{4}")
_SURROGATE_PAIR = regex.compile(r"[\ud800-\udbff][\udc00-\udfff]")
_SHORT_ESCAPE = regex.compile(r"""\\[nrt"'/]""")
_HEX = regex.compile(r"(?i)(?:0x)?[0-9a-f]{2}(?:[\s:,-]{0,2}(?:0x)?[0-9a-f]{2}){7,}+")
_NOT_HEX = regex.compile(r"(?i)0x|[^0-9a-f]")
_BASE32 = regex.compile(r"(?a)(?<![\w+/-])(?:[A-Z2-7]{24,}+|[a-z2-7]{24,}+)={0,6}(?![\w+/-])")
_BASE64 = regex.compile(r"(?a)(?<![\w+/-])[\w+/-]{16,}+(?:\r?\n[ \t>]*+[\w+/-]++)*+={0,2}")
_NOT_BASE64 = regex.compile(r"[\s>=]")
# Random bytes seldom hold this much text in a row, so keys, digests and pictures stay as they are.
_READABLE = regex.compile(r"[^\x00-\x08\x0e-\x1f\x7f\ufffd]{12,}")


def reveal(view: View) -> View:
    """Spell out what invisible characters carry."""
    view = view.rewrite(_TAGS, lambda tags: "".join(chr(ord(tag) - 0xE0000) for tag in tags))
    view = view.rewrite(_SELECTORS, _from_selectors)
    return view.rewrite(_OVERRIDDEN, lambda backwards: backwards[:0:-1])


def decode(view: View) -> View:
    """Take off one layer of each encoding. With nothing to decode, the same view."""
    for pattern, decoder in (
        (_ENTITY, _from_entity),
        (_PERCENT, unquote),
        (_BYTE_ESCAPES, _from_byte_escapes),
        (_CODE_POINT, _from_code_point),
        (_SURROGATE_PAIR, _from_surrogates),
        (_SHORT_ESCAPE, _from_short_escape),
        (_HEX, _from_hex),
        (_BASE32, _from_base32),
        (_BASE64, _from_base64),
    ):
        view = view.rewrite(pattern, decoder)
    return view


def _from_selectors(selectors: str) -> str:
    """There are 256 variation selectors, so each can stand for a byte."""
    data = bytes(n - 0xFE00 if n < 0xE0100 else n - 0xE0100 + 16 for n in map(ord, selectors))
    return data.decode(errors="ignore")


def _from_entity(entity: str) -> str:
    # Python refuses to parse a number padded to thousands of digits; a browser does not.
    return html.unescape(_LEADING_ZEROS.sub("", entity))


def _from_byte_escapes(escapes: str) -> str:
    return escapes.encode().decode("unicode_escape").encode("latin-1").decode(errors="ignore")


def _from_code_point(escape: str) -> str | None:
    number = int(escape[2:].strip("{}"), 16)
    return chr(number) if number <= 0x10FFFF else None


def _from_surrogates(pair: str) -> str:
    return pair.encode("utf-16", "surrogatepass").decode("utf-16")


def _from_short_escape(escape: str) -> str:
    return {"n": "\n", "r": "\n", "t": " "}.get(escape[1], escape[1])


def _from_hex(run: str) -> str | None:
    digits = _NOT_HEX.sub("", run)
    pairs = (digits[skip : len(digits) - (len(digits) - skip) % 2] for skip in range(2))
    return _text_in(map(bytes.fromhex, pairs))


def _from_base32(run: str) -> str | None:
    digits = run.rstrip("=").upper()
    groups = (digits[skip:] + "A" * ((skip - len(digits)) % 8) for skip in range(8))
    return _text_in(map(base64.b32decode, groups))


def _from_base64(run: str) -> str | None:
    digits = _NOT_BASE64.sub("", run)
    # A short last group is filled with zero bytes, which are then dropped.
    groups = (digits[skip:] + "A" * ((skip - len(digits)) % 4) for skip in range(4))
    return _text_in(map(base64.urlsafe_b64decode, groups))


def _text_in(alignments: Iterable[bytes]) -> str | None:
    """Every alignment is read, since one stray character in front would shift all the rest."""
    # Dropping zero bytes also reads UTF-16, as PowerShell encodes it.
    texts = (data.replace(b"\0", b"").decode(errors="replace") for data in alignments)
    return "\n".join(part for text in texts for part in _READABLE.findall(text)) or None
