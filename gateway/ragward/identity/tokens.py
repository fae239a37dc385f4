"""The gateway's own bearer tokens, as `ragward token` prints them."""

from datetime import UTC, datetime, timedelta

import jwt
from pydantic import ValidationError

from ragward.access import Caller
from ragward.errors import BadInput, Unauthenticated
from ragward.identity.claims import RESERVED
from ragward.keys import Keyring

ALGORITHM = "HS256"
_ISSUER = "ragward"


class Tokens:
    def __init__(self, keys: Keyring) -> None:
        self._keys = keys

    def issue(self, caller: Caller, lifetime: timedelta) -> str:
        if caller.user.startswith(RESERVED):
            raise BadInput(f"A user's name may not start with {', '.join(RESERVED)}")
        claims = {
            "iss": _ISSUER,
            "aud": _ISSUER,
            "sub": caller.user,
            "groups": sorted(caller.groups),
            "roles": sorted(caller.roles),
            "exp": datetime.now(UTC) + lifetime,
        }
        key = self._keys.current
        return jwt.encode(claims, key.secret, ALGORITHM, headers={"kid": key.id})

    def verify(self, token: str) -> Caller:
        try:
            key = self._keys.find(jwt.get_unverified_header(token).get("kid"))
            if key is None:
                raise Unauthenticated("The token was not issued by this gateway.")
            claims = jwt.decode(
                token,
                key.secret,
                algorithms=[ALGORITHM],
                issuer=_ISSUER,
                audience=_ISSUER,
                # A token without `groups` must never read as "no groups": a deny would miss.
                options={"require": ["exp", "sub", "groups", "roles"]},
            )
            return Caller(user=claims["sub"], groups=claims["groups"], roles=claims["roles"])
        except jwt.ExpiredSignatureError:
            raise Unauthenticated("The token has expired.", code="expired_token") from None
        except (jwt.InvalidTokenError, ValidationError, RecursionError):
            raise Unauthenticated("The token is not valid.") from None
