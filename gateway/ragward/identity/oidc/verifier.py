"""Checks the provider's tokens: access tokens at the API, and ID tokens at the console."""

import hmac
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import jwt

from ragward.errors import Unauthenticated
from ragward.identity.claims import LEEWAY_SECONDS, Claim, fault_of
from ragward.identity.oidc.mapping import claim_of, scopes_of
from ragward.identity.oidc.provider import Granted, Provider
from ragward.settings.identity import OidcSettings

_LAST_SECOND = 2**32


class Oidc:
    def __init__(self, settings: OidcSettings) -> None:
        self.settings = settings
        self.provider = Provider(settings)

    async def access(self, token: str) -> Claim:
        return claim_of(await self._access_claims(token), self.settings)

    async def sign_in(self, granted: Granted, nonce: str) -> tuple[Claim, datetime]:
        """Who signed in, and until when. OpenID Connect Core 3.1.3.7."""
        client = self.settings.client_id or ""
        claims = await self._verified(granted.id_token, [client])
        if not hmac.compare_digest(str(claims.get("nonce")).encode(), nonce.encode()):
            raise Unauthenticated("The token belongs to another sign-in.")
        if claims.get("azp", client) != client:
            raise Unauthenticated("The token was issued to another client.")
        until = datetime.fromtimestamp(min(int(claims["exp"]), _LAST_SECOND), UTC)
        if self.settings.preset == "okta":
            claims["uid"] = claims.get("sub")
        # Keycloak and Okta put roles and groups in the access token alone, unless told otherwise.
        with suppress(Unauthenticated):  # It may be opaque, or meant for another API.
            claims |= await self._access_claims(granted.access_token)
        return claim_of(claims, self.settings), until

    async def _access_claims(self, token: str) -> dict[str, Any]:
        claims = await self._verified(token, self.settings.audience)
        if self.settings.preset == "keycloak" and claims.get("typ") != "Bearer":
            raise Unauthenticated("The token is not an access token.")
        if (scope := self.settings.required_scope) and scope not in scopes_of(claims):
            raise Unauthenticated(f"The token lacks the scope '{scope}'.", code="missing_scope")
        return claims

    async def _verified(self, token: str, audience: Sequence[str]) -> dict[str, Any]:
        try:
            # A key or its address in the header is the sender's own word, and is never read.
            header = jwt.get_unverified_header(token)
            if header.get("alg") not in self.settings.algorithms:
                raise Unauthenticated("The token is signed with an algorithm that is not allowed.")
            for newest in (False, True):
                published = await self.provider.published(newest=newest)
                for key in published.matching(header.get("kid"), header["alg"]):
                    with suppress(jwt.InvalidSignatureError, jwt.InvalidKeyError):
                        return self._decoded(token, key, audience)
        except jwt.ExpiredSignatureError:
            raise Unauthenticated("The token has expired.", code="expired_token") from None
        except (jwt.InvalidTokenError, RecursionError) as error:
            raise Unauthenticated(f"The token {fault_of(error)}.") from None
        raise Unauthenticated("The token is not signed by any of the identity provider's keys.")

    def _decoded(self, token: str, key: jwt.PyJWK, audience: Sequence[str]) -> dict[str, Any]:
        return jwt.decode(
            token,
            key,
            algorithms=self.settings.algorithms,
            issuer=self.settings.issuer,
            audience=audience,
            leeway=LEEWAY_SECONDS,
            options={"require": ["exp", "iss", "aud"]},
        )
