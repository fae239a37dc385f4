"""A front end's signed word for who is at its keyboard."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import jwt

from ragward.errors import Unauthenticated
from ragward.identity.claims import LEEWAY_SECONDS, Claim, fault_of, person
from ragward.settings.identity import FrontEndSettings

_LONGEST_SECONDS = 3_600


def asserted(front_end: FrontEndSettings, headers: Mapping[str, str], actor: str) -> Claim:
    """It names the user and no more: a front end's idea of roles and groups is its own."""
    if not (assertion := headers.get(front_end.header.lower())):
        # Otherwise all of its users would be one caller, whom no deny names.
        raise Unauthenticated(
            f"A front end's key needs its user's signed assertion in {front_end.header}.",
            code="assertion_required",
        )
    try:
        claims = _verified(assertion, front_end)
    except (jwt.InvalidTokenError, RecursionError) as error:
        raise _invalid(fault_of(error)) from None
    if int(claims["exp"]) - int(claims["iat"]) > _LONGEST_SECONDS:
        raise _invalid("lasts over an hour")
    return person(claims[front_end.user_claim], groups=None, actor=actor)


def _verified(assertion: str, front_end: FrontEndSettings) -> dict[str, Any]:
    for secret in filter(None, (front_end.secret, front_end.previous_secret)):
        with suppress(jwt.InvalidSignatureError):
            return jwt.decode(
                assertion,
                secret.get_secret_value(),
                algorithms=["HS256"],
                issuer=front_end.issuer,
                leeway=LEEWAY_SECONDS,
                options={"require": ["exp", "iat", front_end.user_claim]},
            )
    raise _invalid("is not signed with this front end's secret")


def _invalid(fault: str) -> Unauthenticated:
    return Unauthenticated(f"The user's assertion {fault}.", code="invalid_assertion")
