"""Who is asking, and the one rule that decides what they may read."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainSerializer

from ragward.errors import Forbidden

EVERYONE = "everyone"
MAX_NAME = 256
MAX_PRINCIPALS = 5_000


def checked_name(name: str) -> str:
    """A user or group name in its one spelling, so that a deny cannot miss."""
    if not name or name != name.strip() or len(name) > MAX_NAME or not name.isprintable():
        raise ValueError(
            f"a name is 1 to {MAX_NAME} printable characters, with no space at either end"
        )
    return unicodedata.normalize("NFC", name)


def checked_principal(principal: str) -> str:
    if principal == EVERYONE:
        return principal
    kind, colon, name = principal.partition(":")
    if not colon or kind not in ("user", "group"):
        raise ValueError(f"{principal[:80]!r} is not user:NAME, group:NAME or {EVERYONE}")
    return f"{kind}:{checked_name(name)}"


def in_any_case(principals: Iterable[str]) -> frozenset[str]:
    """How a deny is compared: one on `user:Sam` must not miss `sam`. An allow is exact."""
    return frozenset(map(str.casefold, principals))


Name = Annotated[str, AfterValidator(checked_name)]
Principal = Annotated[str, AfterValidator(checked_principal)]
_InOrder = PlainSerializer(sorted, return_type=list[str], when_used="json")
Principals = Annotated[
    frozenset[Principal], Field(max_length=MAX_PRINCIPALS, fail_fast=True), _InOrder
]


class Role(StrEnum):
    """What a caller may do besides asking. No role opens a document."""

    INGEST = "ingest"
    REVIEWER = "reviewer"
    AUDIT_METADATA = "audit_metadata"
    """Reads the log without its content: who, when, which documents and with what outcome."""
    AUDITOR = "auditor"
    ADMIN = "admin"
    TESTER = "tester"
    """Marks a red-team identity. It grants nothing, and no other role implies it."""


_IMPLIED_BY = {
    Role.INGEST: {Role.ADMIN},
    Role.REVIEWER: {Role.ADMIN},
    Role.AUDIT_METADATA: {Role.AUDITOR, Role.ADMIN},
    Role.AUDITOR: {Role.ADMIN},
}


class Remit(BaseModel):
    """What an ingest key is bound to."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    source: str
    trusted: bool
    """Whether it may write trusted documents too."""
    principals: Principals
    """Whom it may let read. A final `*` stands for any ending, as in `group:eng-*`."""

    def covers(self, principal: str) -> bool:
        return principal in self.principals or any(
            each.endswith("*") and principal.startswith(each[:-1]) for each in self.principals
        )


class Caller(BaseModel):
    """The identity on whose behalf a request runs."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    user: Name
    groups: Annotated[frozenset[Name], Field(max_length=MAX_PRINCIPALS), _InOrder] = frozenset()
    roles: Annotated[frozenset[Role], _InOrder] = frozenset()
    actor: str | None = None
    """Who really acted, if not the user: an operator at a terminal, say."""
    aliases: Annotated[frozenset[Name], _InOrder] = frozenset()
    """The user's other names in the directory. An access list may use any of them."""
    remit: Remit | None = None

    def has(self, role: Role) -> bool:
        return role in self.roles or not self.roles.isdisjoint(_IMPLIED_BY.get(role, ()))

    def require(self, role: Role) -> None:
        if not self.has(role):
            raise Forbidden(f"This needs the role '{role}'.")


class Access(BaseModel):
    """A document's access lists. Deny wins, and an empty `allow` means nobody."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    allow: Principals
    deny: Principals = frozenset()


@dataclass(frozen=True)
class Scope:
    """What one caller may read. Built by the policy; no value means "everything"."""

    principals: frozenset[str]
    clearance: str
    classifications: frozenset[str]
    """The labels within that clearance. The empty string stands for an unlabelled document."""

    @cached_property
    def deniable(self) -> frozenset[str]:
        return in_any_case(self.principals)

    def grant(self, access: Access, classification: str | None) -> str | None:
        """The entry of the allow list that lets this caller read, or None if they may not."""
        denied = access.deny and self.deniable & in_any_case(access.deny)
        if denied or (classification or "") not in self.classifications:
            return None
        # Reverse alphabetical order is also narrowest first: user, group, everyone.
        return max(self.principals & access.allow, default=None)
