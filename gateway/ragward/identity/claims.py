"""What a verified credential says, before the directory has had its say."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

import jwt
from pydantic import ValidationError

from ragward.access import MAX_PRINCIPALS, Caller, Role
from ragward.errors import Forbidden, Unauthenticated, describe

LEEWAY_SECONDS = 30
"""How far another machine's clock may be from ours."""
RESERVED = ("service:", "cli:", "ragward:")
"""The log's names for keys, operators and the gateway itself. No person may pass for one."""

_FAULTS = {
    jwt.ExpiredSignatureError: "has expired",
    jwt.ImmatureSignatureError: "is not valid yet: check the clocks",
    jwt.InvalidAudienceError: "is meant for another audience",
    jwt.InvalidIssuerError: "comes from another issuer",
}


class Barred(Forbidden):
    """The credential is genuine, and its holder still may not come in."""

    def __init__(self, caller: Caller, message: str, *, code: str) -> None:
        super().__init__(message, code=code)
        self.caller = caller


@dataclass(frozen=True)
class Claim:
    caller: Caller
    has_groups: bool = True
    """False if the credential does not say, which must never read as "no groups"."""


def person(
    user: object, groups: Iterable[str] | None, roles: Iterable[Role] = (), actor: str | None = None
) -> Claim:
    """Someone whom another system names."""
    fields = {"user": user, "groups": set(groups or ()), "roles": set(roles), "actor": actor}
    try:
        caller = Caller.model_validate(fields)
    except ValidationError as error:
        raise Unauthenticated(f"The token's claims cannot be used: {describe(error)}") from None
    if caller.user.startswith(RESERVED):
        raise Unauthenticated("The token names a user id that is reserved for the gateway.")
    return Claim(caller, has_groups=groups is not None)


def fault_of(error: Exception) -> str:
    """What is wrong with a JWT, in words that repeat nothing of it."""
    if isinstance(error, jwt.MissingRequiredClaimError):
        return f"lacks the claim '{error.claim}'"
    faults = (fault for kind, fault in _FAULTS.items() if isinstance(error, kind))
    return next(faults, "is not valid")


def with_parents(group: str) -> list[str]:
    """Keycloak names direct memberships only, so a deny on `/a` would miss someone in `/a/b`."""
    if not group.startswith("/"):
        return [group]
    return list(accumulate(f"/{step}" for step in group[1:].split("/")))


def with_groups(caller: Caller, groups: frozenset[str]) -> Caller:
    if len(groups) > MAX_PRINCIPALS:
        message = f"This user is in more groups than the limit of {MAX_PRINCIPALS:,}."
        raise Barred(caller, message, code="too_many_groups")
    return caller.model_copy(update={"groups": groups})
