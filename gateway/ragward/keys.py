"""The gateway's secrets: a file for each purpose, so that each can be mounted or rotated alone."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints, ValidationError

from ragward.durable import alone_in, write_durably
from ragward.errors import BadInput, Misconfigured, describe


class Purpose(StrEnum):
    TOKENS = "tokens"
    """Signs bearer tokens."""
    VERDICTS = "verdicts"
    """Seals what the guards found at ingest."""
    AUDIT = "audit"
    """Encrypts the log's content and keys its look-up hashes."""
    CHECKPOINTS = "checkpoints"
    """Signs the log's checkpoints: each secret is an Ed25519 seed."""


@dataclass(frozen=True)
class Key:
    id: str
    secret: bytes = field(repr=False)


@dataclass(frozen=True)
class Keyring:
    """The first key signs and encrypts; the rest still verify and decrypt."""

    keys: tuple[Key, ...]

    @property
    def current(self) -> Key:
        return self.keys[0]

    def find(self, key_id: object) -> Key | None:
        return next((key for key in self.keys if key.id == key_id), None)


class _StoredKey(BaseModel):
    id: Annotated[str, StringConstraints(pattern="^[0-9a-f]{8}$")]
    secret: Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")]


class _KeyFile(BaseModel):
    format: Literal[1]
    keys: list[_StoredKey] = Field(min_length=1)


def load_keys(folder: Path, purpose: Purpose) -> Keyring:
    path = _path(folder, purpose)
    try:
        stored = _KeyFile.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        raise Misconfigured(f"{path} is missing. Run `ragward init` to create keys.") from None
    except OSError as error:
        raise Misconfigured(f"{path} cannot be read: {error.strerror}") from None
    except ValidationError as error:
        if any(e["loc"] == ("format",) and e["type"] == "literal_error" for e in error.errors()):
            raise Misconfigured(f"{path} is not in format 1. Upgrade Ragward to read it.") from None
        raise Misconfigured(f"{path} is not a key file: {describe(error)}") from None
    return Keyring(tuple(Key(key.id, bytes.fromhex(key.secret)) for key in stored.keys))


def create_keys(folder: Path) -> None:
    """Create whichever keys are missing. An existing one is never replaced."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if all(_path(folder, purpose).exists() for purpose in Purpose):
        return  # The folder may be mounted read-only, where no lock can be made.
    with alone_in(folder):
        for purpose in Purpose:
            if not _path(folder, purpose).exists():
                _store(_path(folder, purpose), [_new_key()])


def rotate_keys(folder: Path, purpose: Purpose, *, revoke: bool = False) -> Keyring:
    """Put a new key first. With `revoke`, drop the others, and so void all that they signed."""
    if revoke and purpose in (Purpose.AUDIT, Purpose.CHECKPOINTS):
        raise BadInput(f"Old {purpose} keys cannot be revoked: the log's past needs them.")
    try:
        with alone_in(folder):
            earlier = load_keys(folder, purpose).keys
            keys = (_new_key(), *(() if revoke else earlier))
            _store(_path(folder, purpose), keys)
    except OSError as error:
        raise Misconfigured(f"{folder} cannot be written: {error.strerror}") from None
    return Keyring(keys)


def _path(folder: Path, purpose: Purpose) -> Path:
    return folder / f"{purpose}.json"


def _new_key() -> Key:
    return Key(secrets.token_hex(4), secrets.token_bytes(32))


def _store(path: Path, keys: Sequence[Key]) -> None:
    stored = [_StoredKey(id=key.id, secret=key.secret.hex()) for key in keys]
    write_durably(path, _KeyFile(format=1, keys=stored).model_dump_json(indent=2) + "\n", 0o600)
