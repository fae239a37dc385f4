"""The directory file: who exists, under which names, and in which groups."""

import string
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StrictBool, ValidationError, model_validator

from ragward.access import Caller, Name
from ragward.decoding import read_text
from ragward.documents import Moment
from ragward.errors import BadInput, Misconfigured, describe
from ragward.identity.claims import RESERVED, Barred, Claim, with_groups, with_parents
from ragward.identity.watched import refuse_newer
from ragward.yamlfile import YamlFile

MAX_JSON_BYTES = 64_000_000
_CLOCK_SKEW = timedelta(minutes=5)
# ASCII only: Unicode's folding would let the Kelvin sign pass for another person's K.
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


class _Entry(BaseModel):
    # A misspelt `disabled` must be an error, not a user who is quietly let in.
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: Name
    aliases: Annotated[tuple[Name, ...], Field(max_length=100)] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return (self.id, *self.aliases)


class _User(_Entry):
    groups: tuple[Name, ...] | None = None
    """None if only the user's tokens know them."""
    disabled: StrictBool = False

    @model_validator(mode="after")
    def _is_a_person(self) -> Self:
        if any(name.startswith(RESERVED) for name in self.names):
            raise ValueError(f"a name may not start with {', '.join(RESERVED)}")
        return self


class _Group(_Entry):
    member_of: tuple[Name, ...] = ()


class _File(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Literal[1]
    generated_at: Moment | None = None
    users: tuple[_User, ...]
    groups: tuple[_Group, ...] = ()

    @model_validator(mode="after")
    def _unambiguous(self) -> Self:
        if self.generated_at and self.generated_at > datetime.now(UTC) + _CLOCK_SKEW:
            raise ValueError("generated_at is in the future, so the file would never grow old")
        for name in _shared([map(_folded, user.names) for user in self.users]):
            raise ValueError(f"users: two of them are called {name!r}")
        for name in _shared([group.names for group in self.groups]):
            raise ValueError(f"groups: two of them are called {name!r}")
        return self


class Directory:
    def __init__(self, file: _File, modified: datetime, *, paths: bool) -> None:
        self._paths = paths
        self.made_at = file.generated_at or min(modified, datetime.now(UTC))
        self.size = len(file.users)
        self._users = {_folded(name): user for user in file.users for name in user.names}
        self._implied = {
            name: (*group.names, *group.member_of) for group in file.groups for name in group.names
        }

    @classmethod
    def read(cls, path: Path, *, paths: bool = False) -> Self:
        """Blocks. With `paths`, a group such as `/a/b` is in `/a` without the file's saying so."""
        try:
            modified = datetime.fromtimestamp(path.stat().st_mtime, UTC)
        except OSError as error:
            raise Misconfigured(f"{path}: cannot be read: {error.strerror}") from None
        file = _from_json(path) if path.suffix == ".json" else _from_yaml(path)
        return cls(file, modified, paths=paths)

    @property
    def age(self) -> timedelta:
        return datetime.now(UTC) - self.made_at

    def resolve(self, claim: Claim, *, admit_unlisted: bool) -> Caller:
        """The caller under their one id, with every name that an access list could know them by."""
        caller = claim.caller
        user = self._users.get(_folded(caller.user))
        if user is None:
            # Perhaps an alias that nobody listed, of someone who is denied or disabled.
            if not (admit_unlisted and claim.has_groups):
                raise Barred(caller, "This user is not in the directory.", code="unknown_user")
            return self.nest(caller)
        aliases = frozenset(user.aliases) - {user.id}
        caller = caller.model_copy(update={"user": user.id, "aliases": aliases})
        if user.disabled:
            raise Barred(caller, "This user is disabled.", code="user_disabled")
        if user.groups is None and not claim.has_groups:
            raise groups_unknown(caller)
        return self.nest(caller, user.groups or ())

    def nest(self, caller: Caller, more: Iterable[str] = ()) -> Caller:
        """With the groups that the caller's groups are in, and all their names. Cycles are fine."""
        groups = {*caller.groups, *more}
        pending = list(groups)
        while pending:
            name = pending.pop()
            parents = with_parents(name) if self._paths else ()
            new = {*self._implied.get(name, ()), *parents} - groups
            groups |= new
            pending += new
        return with_groups(caller, frozenset(groups))


def groups_unknown(caller: Caller) -> Barred:
    message = (
        "This user's groups are unknown: the token has none or had too many to hold, "
        "and no directory file lists them."
    )
    return Barred(caller, message, code="groups_unknown")


def _from_yaml(path: Path) -> _File:
    file = YamlFile.read(path)
    try:
        return _File.model_validate(file.data)
    except ValidationError as error:
        raise file.invalid(error) from None


def _from_json(path: Path) -> _File:
    try:
        return _File.model_validate_json(read_text(path, limit=MAX_JSON_BYTES))
    except BadInput as error:
        raise Misconfigured(f"{path}: {error}") from None
    except ValidationError as error:
        refuse_newer(path, error, "version")
        raise Misconfigured(f"{path}: {describe(error)}") from None


def _folded(name: str) -> str:
    return name.translate(_LOWER)


def _shared(owners: Sequence[Iterable[str]]) -> Iterator[str]:
    """The names that more than one owner has."""
    seen: set[str] = set()
    for names in map(set, owners):
        yield from names & seen
        seen |= names
