"""What a backup holds. It is written last, so a backup without one is unfinished.

The log's key seals it: the index holds the access lists, and digests alone could be forged.
"""

import hashlib
from pathlib import Path
from typing import Annotated, Final, Literal, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, ValidationError

from ragward.backup.parts import KEYS
from ragward.durable import write_durably
from ragward.errors import BadInput, Unverified, describe
from ragward.keys import Purpose, load_keys
from ragward.proofs.notes import Signer, to_base64
from ragward.proofs.seals import Sign, check_seal, statement

MANIFEST, SEAL = "manifest.json", "manifest.seal"
VERSION: Final = 1

_Name = Annotated[str, Field(pattern=r"^(index\.db|audit\.db|keys/[^/]+\.json)$")]


class Manifest(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal["ragward-backup"] = "ragward-backup"
    version: Literal[1] = VERSION
    gateway: str
    """The version that made it."""
    made_at: AwareDatetime
    origin: Annotated[str, Field(pattern=r"^[!-*,-~]+$")]
    """The log's name."""
    sha256: dict[_Name, str]
    """Of each file, by its path in the backup."""

    @property
    def keys(self) -> list[str]:
        return [name for name in self.sha256 if name.startswith(f"{KEYS}/")]

    def write(self, folder: Path, sign: Sign) -> None:
        text = self.model_dump_json(indent=2) + "\n"
        write_durably(folder / SEAL, sign(_statement(text.encode())), 0o600)
        write_durably(folder / MANIFEST, text, 0o600)

    @classmethod
    def read(cls, folder: Path) -> Self:
        """Nothing in it is to be believed until `check` has passed."""
        try:
            return cls.model_validate_json((folder / MANIFEST).read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            raise BadInput(f"{folder} is no finished backup: it has no {MANIFEST}.") from None
        except ValidationError as error:
            versions = [each["input"] for each in error.errors() if each["loc"] == ("version",)]
            if any(isinstance(version, int) and version > VERSION for version in versions):
                raise BadInput(
                    f"The backup has version {versions[0]}, and this release reads version "
                    f"{VERSION}. Restore it with a newer Ragward."
                ) from None
            raise Unverified(f"{folder / MANIFEST} is damaged: {describe(error)}.") from None

    def check(self, folder: Path, keys_dir: Path) -> None:
        for name in (SEAL, *self.sha256):
            if not (folder / name).is_file():
                raise Unverified(f"The backup is damaged: {name} is missing.")
        for name, expected in self.sha256.items():
            if digest(folder / name) != expected:
                raise Unverified(f"The backup is damaged: {name} does not match its digest.")
        keys = load_keys(keys_dir, Purpose.CHECKPOINTS).keys
        try:
            check_seal(
                (folder / SEAL).read_bytes().decode(errors="replace"),
                _statement((folder / MANIFEST).read_bytes()),
                [Signer(self.origin, key.secret).verifier for key in keys],
            )
        except Unverified as error:
            raise Unverified(
                f"The backup was altered, or the keys in {keys_dir} are not those of the gateway "
                f"that made it. {error}"
            ) from None


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _statement(manifest: bytes) -> str:
    return statement("backup", to_base64(hashlib.sha256(manifest).digest()))
