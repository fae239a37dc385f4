"""Keys for programs. Only their hashes are stored, in one file that every replica can mount."""

import hashlib
import hmac
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from ragward.access import MAX_PRINCIPALS, Caller, Name, Remit, Role
from ragward.durable import alone_in, write_durably
from ragward.errors import Misconfigured, NotFound, Unauthenticated, describe
from ragward.identity.watched import refuse_newer
from ragward.settings import Settings
from ragward.settings.identity import SERVICE_NAME

PREFIX = "rwk_"


class Rights(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    roles: tuple[Role, ...] = ()
    groups: Annotated[tuple[Name, ...], Field(max_length=MAX_PRINCIPALS)] = ()
    remit: Remit | None = None
    front_end: bool = False
    """It acts only for a user whom a signed assertion names, and never for itself."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.front_end and (self.roles or self.groups or self.remit):
            raise ValueError("a front end's key has no roles, groups or source of its own")
        if self.remit and set(self.roles) != {Role.INGEST}:
            raise ValueError("a key that is bound to a source has the role ingest and no other")
        return self


class ServiceKey(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str = Field(pattern="^[0-9a-f]{12}$")
    name: str = Field(pattern=SERVICE_NAME)
    """Keys of one name are one caller, so that a rotation changes nothing else."""
    sha256: str = Field(pattern="^[0-9a-f]{64}$", repr=False)
    rights: Rights
    created_at: AwareDatetime
    expires_at: AwareDatetime | None = None
    revoked_at: AwareDatetime | None = None

    @property
    def state(self) -> Literal["active", "expired", "revoked"]:
        if self.revoked_at:
            return "revoked"
        return "expired" if self.expires_at and self.expires_at <= datetime.now(UTC) else "active"

    @property
    def caller(self) -> Caller:
        return Caller(
            user=f"service:{self.name}",
            groups=frozenset(self.rights.groups),
            roles=frozenset(self.rights.roles),
            remit=self.rights.remit,
        )


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1]
    keys: list[ServiceKey]

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        # After a careless merge, a key's old entry could otherwise hide its revocation.
        if len({key.id for key in self.keys}) < len(self.keys):
            raise ValueError("a key is listed twice")
        return self


class ServiceKeys:
    def __init__(self, keys: list[ServiceKey]) -> None:
        self.by_id = {key.id: key for key in keys}

    @classmethod
    def read(cls, path: Path) -> Self:
        """Blocks. Without a file there are no keys."""
        try:
            return cls(_File.model_validate_json(path.read_bytes()).keys)
        except FileNotFoundError:
            return cls([])
        except OSError as error:
            raise Misconfigured(f"{path} cannot be read: {error.strerror}") from None
        except ValidationError as error:
            refuse_newer(path, error, "format")
            raise Misconfigured(f"{path} is no file of service keys: {describe(error)}") from None

    def verify(self, secret: str) -> ServiceKey:
        key = self.by_id.get(secret.removeprefix(PREFIX).partition("_")[0])
        if key is None or not hmac.compare_digest(key.sha256, _digest(secret)):
            raise Unauthenticated("The key is not valid.")
        if (state := key.state) != "active":
            raise Unauthenticated(f"The key is {state}.", code=f"{state}_key")
        return key

    def create(self, name: str, rights: Rights, until: datetime | None) -> tuple[ServiceKey, str]:
        """The key, and its secret, which is kept nowhere."""
        key_id = secrets.token_hex(6)
        secret = f"{PREFIX}{key_id}_{secrets.token_hex(32)}"
        key = self.by_id[key_id] = ServiceKey(
            id=key_id,
            name=name,
            sha256=_digest(secret),
            rights=rights,
            created_at=datetime.now(UTC),
            expires_at=until,
        )
        return key, secret

    def active(self, id_or_name: str) -> list[ServiceKey]:
        """Oldest first, and never none."""
        named = [key for key in self.by_id.values() if id_or_name in (key.id, key.name)]
        if active := [key for key in named if key.state == "active"]:
            return active
        raise NotFound("No active key has this id or name.")

    def expiries(self) -> dict[str, datetime]:
        """When each caller's last active key runs out, unless one of them never does."""
        active = [key for key in self.by_id.values() if key.state == "active"]
        lasting = {key.name for key in active if key.expires_at is None}
        ending = sorted((key.expires_at, key.name) for key in active if key.expires_at)
        return {name: at for at, name in ending if name not in lasting}

    def revoke(self, key: ServiceKey) -> None:
        self.by_id[key.id] = key.model_copy(update={"revoked_at": datetime.now(UTC)})

    def retire(self, key: ServiceKey, at: datetime) -> None:
        """Let it expire then, unless it would sooner."""
        self.by_id[key.id] = key.model_copy(update={"expires_at": min(at, key.expires_at or at)})


def keys_file(settings: Settings) -> Path:
    return settings.identity.service_keys_file or settings.keys_dir / "service-keys.json"


@contextmanager
def editing(path: Path) -> Iterator[ServiceKeys]:
    """The keys, which are written back whole if the block ends well."""
    try:
        with alone_in(path.parent):
            keys = ServiceKeys.read(path)
            yield keys
            text = _File(format=1, keys=[*keys.by_id.values()]).model_dump_json(indent=2)
            write_durably(path, text + "\n", 0o600)
    except OSError as error:
        raise Misconfigured(f"{path} cannot be written: {error.strerror}") from None


def _digest(secret: str) -> str:
    """The secret is 256 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
