"""Format 1 of an entry: the leaf that commits to its fields, and the content that opens them.

A commitment is to a value's stored bytes, never to a model, so it holds however the models grow.
"""

import hashlib
import io
import json
import os
import struct
import zlib
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from enum import IntEnum
from typing import Any, NamedTuple

from pydantic_core import PydanticSerializationError, to_json

from ragward.proofs.entries import SALT_BYTES

FORMAT = 1

_PART = struct.Struct(f">B{SALT_BYTES}sBI")  # Length of name, salt, storage, length of data.


class EntryType(IntEnum):
    OPENED = 1
    CLOSED = 2
    EVENT = 3


class Storage(IntEnum):
    """What a part's data is."""

    INLINE = 0
    """The value."""
    SHARED = 1
    """The keyed hash under which the value is stored."""
    ERASED = 2
    """The index of the entry that accounts for its erasure."""


class Part(NamedTuple):
    """One field of an entry's content."""

    name: str
    salt: bytes
    storage: int
    data: bytes

    def erased_by(self, index: int) -> "Part":
        """The salt goes too, or a guess at the value could be checked against the leaf."""
        return Part(self.name, bytes(SALT_BYTES), Storage.ERASED, index.to_bytes(8))


def encode(value: object) -> bytes:
    try:
        return to_json(value)
    except PydanticSerializationError:
        # The fast encoder refuses lone surrogates. They are not escaped, as two escapes side by
        # side would read back as one character.
        text = json.dumps(
            value, ensure_ascii=False, separators=(",", ":"), default=datetime.isoformat
        )
        return text.encode(errors="surrogatepass")


def decode(value: bytes) -> Any:
    return json.loads(value.decode(errors="surrogatepass"))


def commit(
    entry_type: EntryType, values: Mapping[str, bytes], shared: Mapping[str, bytes]
) -> tuple[bytes, list[Part]]:
    """The leaf for these values, and the parts that open it. `shared` has hashes by field name."""
    leaf = bytearray((FORMAT, entry_type))
    parts = []
    # Salts are independent and never derived: one that survives must not reveal another.
    salts = io.BytesIO(os.urandom(SALT_BYTES * len(values)))
    for name, value in sorted(values.items()):
        salt = salts.read(SALT_BYTES)
        leaf.append(len(name))
        leaf += name.encode("ascii") + commitment(salt, value)
        storage = Storage.SHARED if name in shared else Storage.INLINE
        parts.append(Part(name, salt, storage, shared.get(name, value)))
    return bytes(leaf), parts


def commitment(salt: bytes, value: bytes) -> bytes:
    return hashlib.sha256(salt + value).digest()


def pack(parts: Iterable[Part]) -> bytes:
    framed = (
        _PART.pack(len(name), salt, storage, len(data)) + name.encode("ascii") + data
        for name, salt, storage, data in parts
    )
    return zlib.compress(b"".join(framed), level=1)


def unpack(content: bytes) -> Iterator[Part]:
    framed = zlib.decompress(content)
    end = 0
    while end < len(framed):
        name_length, salt, storage, data_length = _PART.unpack_from(framed, end)
        name_start = end + _PART.size
        data_start = name_start + name_length
        end = data_start + data_length
        name = framed[name_start:data_start].decode("ascii")
        yield Part(name, salt, storage, framed[data_start:end])
