"""The one way from a request's credentials to a caller.

credential ─ verify (service key, and its user's assertion │ local token │ OIDC) ─ directory
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

import jwt

from ragward.access import Caller
from ragward.errors import Unauthenticated, Unavailable
from ragward.identity import service_keys
from ragward.identity.assertions import asserted
from ragward.identity.claims import Claim
from ragward.identity.directory import Directory, groups_unknown
from ragward.identity.limits import Limits, Refusals
from ragward.identity.oidc.verifier import Oidc
from ragward.identity.service_keys import ServiceKeys
from ragward.identity.tokens import ALGORITHM, Tokens
from ragward.identity.watched import Watched
from ragward.settings import Settings
from ragward.settings.identity import OPEN_WEBUI_HEADER

Headers = Mapping[str, str]
"""Looked up by names in lower case."""


@dataclass(frozen=True)
class Files:
    """What gives warning that callers are about to be turned away."""

    directory_age: timedelta
    key_expiries: Mapping[str, datetime]
    broken: Mapping[str, bool]


class Identity:
    def __init__(self, settings: Settings, tokens: Tokens) -> None:
        """Reads its files, so that a slip in one is named at start-up. Connects to nothing."""
        self.settings = own = settings.identity
        self._tokens = tokens
        self._keys = Watched("service keys", service_keys.keys_file(settings), ServiceKeys.read)
        path = own.directory_file
        read = partial(Directory.read, paths=own.oidc.preset == "keycloak")
        self._directory = Watched("directory", path, read) if path else None
        self.oidc = Oidc(own.oidc) if own.oidc.issuer else None
        self.limits = Limits(settings.limits)
        self.refusals = Refusals()

    async def caller(self, headers: Headers) -> Caller:
        credential = _credential(headers)
        if credential.startswith(service_keys.PREFIX):
            return await self._by_key(credential, headers)
        if self.oidc and not _is_local(credential):
            return await self.resolve(await self.oidc.access(credential))
        claim = self.local(credential)
        self._refuse_assertion(headers)
        return await self.resolve(claim)

    def local(self, token: str) -> Claim:
        if not self.settings.accepts_local_tokens:
            message = "Local tokens are off here: see the setting identity.local_tokens."
            raise Unauthenticated(message, code="local_tokens_off")
        return Claim(self._tokens.verify(token))

    async def resolve(self, claim: Claim) -> Caller:
        """The person as the directory knows them now, whichever way they signed in."""
        if directory := await self._current_directory():
            return directory.resolve(claim, admit_unlisted=self.settings.unlisted_users == "admit")
        if not claim.has_groups:
            raise groups_unknown(claim.caller)
        return claim.caller

    async def named(self, caller: Caller) -> Caller:
        """One whom an operator names at a terminal."""
        return await self.resolve(Claim(caller))

    async def check(self) -> str:
        """Reach each source of identity, and say what it holds."""
        active = sum(key.state == "active" for key in (await self._current_keys()).by_id.values())
        found = [f"{active} service keys"]
        if self.settings.accepts_local_tokens:
            found.append("local tokens")
        if self.oidc:
            if not (keys := (await self.oidc.provider.published()).keys):
                raise Unavailable("The provider has no key that fits identity.oidc.algorithms.")
            found.append(f"OIDC with {len(keys)} keys")
        if directory := await self._current_directory():
            found.append(f"a directory of {directory.size:,} users")
        return ", ".join(found)

    async def files(self) -> Files:
        """As they are now, however stale or broken."""
        keys, age = await self._keys.last_good(), timedelta()
        broken = {"service_keys": self._keys.broken}
        if self._directory:
            age = (await self._directory.last_good()).age
            broken["directory"] = self._directory.broken
        return Files(age, keys.expiries(), broken)

    async def aclose(self) -> None:
        if self.oidc:
            await self.oidc.provider.aclose()

    async def _by_key(self, secret: str, headers: Headers) -> Caller:
        key = (await self._current_keys()).verify(secret)
        caller, front_ends = key.caller, self.settings.front_ends
        if key.rights.front_end:
            if key.name not in front_ends:
                message = f"The setting identity.front_ends has no entry '{key.name}'."
                raise Unauthenticated(message, code="unknown_front_end")
            return await self.resolve(asserted(front_ends[key.name], headers, actor=caller.user))
        self._refuse_assertion(headers)
        directory = await self._current_directory() if caller.groups else None
        return directory.nest(caller) if directory else caller

    def _refuse_assertion(self, headers: Headers) -> None:
        """Ignoring one would give all of a front end's users this credential's own rights."""
        known = (front_end.header for front_end in self.settings.front_ends.values())
        if any(name.lower() in headers for name in (OPEN_WEBUI_HEADER, *known)):
            raise Unauthenticated(
                "This credential cannot act for users: "
                "use a key from `ragward service-keys create NAME --front-end`.",
                code="not_a_front_end",
            )

    async def _current_keys(self) -> ServiceKeys:
        keys = await self._keys.last_good()
        if self._keys.broken:  # The change that broke it may have been a revocation.
            message = "The file of service keys cannot be read."
            raise Unavailable(message, code="service_keys_unavailable")
        return keys

    async def _current_directory(self) -> Directory | None:
        if self._directory is None:
            return None
        directory, hours = await self._directory.last_good(), self.settings.directory_max_age_hours
        if directory.age > timedelta(hours=hours):
            message = f"The last good directory file is over {hours:g} hours old."
            raise Unavailable(message, code="directory_stale")
        return directory


def _credential(headers: Headers) -> str:
    """Older Anthropic clients send `x-api-key`. Where both are sent, the bearer token counts."""
    scheme, _, token = headers.get("authorization", "").partition(" ")
    bearer = token.strip() if scheme.lower() == "bearer" else ""
    if credential := bearer or headers.get("x-api-key", "").strip():
        return credential
    raise Unauthenticated("Send a token in the header 'Authorization: Bearer TOKEN'.")


def _is_local(token: str) -> bool:
    """This only picks the verifier, and each of those pins its own algorithms."""
    try:
        return jwt.get_unverified_header(token).get("alg") == ALGORITHM
    except (jwt.InvalidTokenError, RecursionError):
        return False
