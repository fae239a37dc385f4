"""Bounds on the shape of JSON, checked before a parser builds anything of it.

A parser spends tens of bytes on `{}`, and a validator hundreds on each fault, with a copy of every
key above it. So a body that is within its limit could otherwise cost gigabytes.
"""

from itertools import accumulate

from ragward.api.limits import MAX_JSON_DEPTH, MAX_JSON_KEY_BYTES, MAX_JSON_VALUES
from ragward.errors import BadInput, TooLarge

_SPACE = b" \t\r\n"
_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_NO_BRACKET = bytes(byte for byte in range(256) if byte not in _STEPS)
_MAX_QUOTES = 4 * MAX_JSON_VALUES
"""Two for each value, and two for its key."""


def check_shape(text: bytes) -> None:
    """In linear time. Whether the text is JSON at all is left to the parser."""
    # With these two escapes blanked, every quotation mark begins or ends a string.
    pieces = text.replace(b"\\\\", b"__").replace(b'\\"', b"__").split(b'"', _MAX_QUOTES)
    strings, between = pieces[1::2], pieces[::2]
    skeleton = b'"'.join(between).translate(None, _SPACE)

    if _depth(skeleton) > MAX_JSON_DEPTH:
        raise BadInput(f"The JSON is nested over {MAX_JSON_DEPTH} deep.")
    if len(pieces) > _MAX_QUOTES or _values(skeleton) > MAX_JSON_VALUES:
        raise TooLarge(f"The JSON holds over {MAX_JSON_VALUES:,} values.")
    for string, after in zip(strings, between[1:], strict=False):
        if len(string) > MAX_JSON_KEY_BYTES and after.lstrip(_SPACE).startswith(b":"):
            raise BadInput(f"A key in the JSON is over {MAX_JSON_KEY_BYTES:,} bytes.")


def _depth(skeleton: bytes) -> int:
    """Of as many brackets as the most values can have."""
    brackets = skeleton.translate(None, _NO_BRACKET)[: 2 * MAX_JSON_VALUES]
    return max(accumulate(map(_STEPS.__getitem__, brackets)), default=0)


def _values(skeleton: bytes) -> int:
    """Each but the outermost follows a comma, or is the first in its array or object."""
    count = skeleton.count
    return 1 + count(b",") + count(b"[") - count(b"[]") + count(b"{") - count(b"{}")
