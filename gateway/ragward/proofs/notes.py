"""Signed notes (c2sp.org/signed-note) with Ed25519, and checkpoints (c2sp.org/tlog-checkpoint)."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Self

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from ragward.errors import BadInput, Unverified
from ragward.proofs.merkle import HASH_BYTES

MAX_SIGNATURES = 16

_ED25519 = b"\x01"
_KEY_BYTES = 32
_ID_BYTES = 4
_NAME = r"[^\s+\x00-\x1f\ud800-\udfff]+"
_SIGNATURE = re.compile(f"\N{EM DASH} ({_NAME}) (\\S+)")
_FORBIDDEN = re.compile(r"[\x00-\x09\x0b-\x1f\ud800-\udfff]")
_CHECKPOINT = re.compile(r"([^\n]+)\n(0|[1-9][0-9]{0,18})\n([^\n]+)\n(?:[^\n]+\n)*")


@dataclass(frozen=True)
class Verifier:
    """A public key and its name. As a string, it is the verifier key."""

    name: str
    public: bytes

    @classmethod
    def parse(cls, key: str) -> Self:
        with suppress(ValueError):
            name, _, encoded = key.split("+", 2)
            verifier = cls(checked_name(name), from_base64(encoded)[1:])
            if len(verifier.public) == _KEY_BYTES and str(verifier) == key:
                return verifier
        raise BadInput("This is not a verifier key: NAME+ID+KEY, as `ragward audit key` prints it.")

    @property
    def id(self) -> bytes:
        return sha256(self.name.encode() + b"\n" + _ED25519 + self.public).digest()[:_ID_BYTES]

    def __str__(self) -> str:
        return f"{self.name}+{self.id.hex()}+{to_base64(_ED25519 + self.public)}"


class Signer:
    def __init__(self, name: str, seed: bytes) -> None:
        self._private = Ed25519PrivateKey.from_private_bytes(seed)
        self.verifier = Verifier(checked_name(name), self._private.public_key().public_bytes_raw())

    def signature(self, text: str) -> str:
        """The line that signs this text."""
        if not text.endswith("\n") or _FORBIDDEN.search(text):
            raise ValueError("a note ends with a newline, and has no other control character")
        signed = self.verifier.id + self._private.sign(text.encode())
        return f"\N{EM DASH} {self.verifier.name} {to_base64(signed)}\n"


@dataclass(frozen=True)
class Checkpoint:
    """The state of a log: how many leaves it has, and their root."""

    origin: str
    size: int
    root: bytes

    @property
    def text(self) -> str:
        return f"{self.origin}\n{self.size}\n{to_base64(self.root)}\n"

    @classmethod
    def parse(cls, text: str) -> Self:
        """From a note's text. This checks no signature."""
        with suppress(ValueError):
            lines = _CHECKPOINT.fullmatch(text)
            if lines and len(root := from_base64(lines[3])) == HASH_BYTES:
                return cls(lines[1], int(lines[2]), root)
        raise Unverified("The signed note is not a checkpoint.")

    @classmethod
    def claimed_by(cls, note: str) -> Self:
        """From a whole note. This checks no signature either."""
        return cls.parse(note.partition("\n\n")[0] + "\n")


def sign(text: str, *signers: Signer) -> str:
    return text + "\n" + "".join(signer.signature(text) for signer in signers)


def open_note(note: str, keys: Iterable[Verifier]) -> tuple[str, Verifier]:
    """A note's text, and a key that signed it. Signatures by unknown keys are ignored."""
    text, signatures = _split(note)
    known, good = list(keys), []
    for name, signed in signatures:
        for key in known:
            if (key.name, key.id) == (name, signed[:_ID_BYTES]):
                public = Ed25519PublicKey.from_public_bytes(key.public)
                try:
                    public.verify(signed[_ID_BYTES:], text.encode())
                except InvalidSignature:
                    raise Unverified(f"The signature of {name} does not match its text.") from None
                good.append(key)
    if not good:
        ids = ", ".join(signed[:_ID_BYTES].hex() for _, signed in signatures)
        raise Unverified(f"It is signed by none of the given keys, but by the key with id {ids}.")
    return text, good[0]


def open_checkpoint(note: str, keys: Iterable[Verifier]) -> Checkpoint:
    text, key = open_note(note, keys)
    checkpoint = Checkpoint.parse(text)
    # Else the key of one trusted log could speak for another.
    if checkpoint.origin != key.name:
        raise Unverified("The checkpoint is of another log than the one that its key names.")
    return checkpoint


def checked_name(name: str) -> str:
    if not re.fullmatch(_NAME, name):
        raise ValueError("a log's name is not empty, and has no space, + or control character")
    return name


def to_base64(data: bytes) -> str:
    return b64encode(data).decode()


def from_base64(text: str) -> bytes:
    """Refuses every spelling but one, so that no edit to the text leaves the bytes the same."""
    data = b64decode(text, validate=True)
    if to_base64(data) != text:
        raise ValueError("not canonical base64")
    return data


def _split(note: str) -> tuple[str, list[tuple[str, bytes]]]:
    text, blank, block = note.rpartition("\n\n")
    lines = block.split("\n")[:-1]
    if blank and block.endswith("\n") and len(lines) <= MAX_SIGNATURES:
        found = [match for line in lines if (match := _SIGNATURE.fullmatch(line))]
        if len(found) == len(lines) and not _FORBIDDEN.search(note):
            with suppress(ValueError):
                return text + "\n", [(match[1], from_base64(match[2])) for match in found]
    raise Unverified("The signed note is malformed.")
