"""All that is fetched from the provider: its description, its keys, and tokens for a code."""

import base64
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Annotated, Any, TypeVar
from urllib.parse import quote_plus

import anyio
import httpx
import jwt
from pydantic import AfterValidator, BaseModel, ValidationError

from ragward.errors import Unauthenticated, Unavailable, describe
from ragward.outbound import open_client
from ragward.settings.identity import OidcSettings, protected_url
from ragward.telemetry.logs import log

Reply = TypeVar("Reply", bound=BaseModel)
_Endpoint = Annotated[str, AfterValidator(protected_url)]

REFETCH_SECONDS = 10.0
"""The least time between two fetches, however many tokens name a key that nobody knows."""
FRESH_SECONDS = 300.0
"""How long a key that the provider has withdrawn may still be accepted."""
OUTAGE_SECONDS = 6 * 3_600.0
"""How long the last keys serve while the provider cannot be reached."""
_MAX_REPLY_BYTES = 2_000_000


class ProviderUnavailable(Unavailable):
    code = "identity_provider_unavailable"


class Description(BaseModel):
    issuer: str
    jwks_uri: _Endpoint
    authorization_endpoint: _Endpoint | None = None
    token_endpoint: _Endpoint | None = None
    token_endpoint_auth_methods_supported: list[str] = ["client_secret_basic"]


class _KeySet(BaseModel):
    keys: list[dict[str, Any]]


class Granted(BaseModel):
    id_token: str
    access_token: str = ""


@dataclass(frozen=True)
class Published:
    description: Description
    keys: tuple[jwt.PyJWK, ...]
    at: float

    def matching(self, key_id: object, algorithm: object) -> list[jwt.PyJWK]:
        return [
            k for k in self.keys if k.algorithm_name == algorithm and key_id in (None, k.key_id)
        ]


class Provider:
    """Nothing is fetched until it is needed, so a gateway starts while the provider is down."""

    def __init__(self, settings: OidcSettings) -> None:
        self._settings = settings
        self._client = open_client("identity.oidc", settings.ca_certs, settings.proxy)
        self._published: Published | None = None
        self._fault: ProviderUnavailable | None = None
        self._tried_at = -REFETCH_SECONDS
        self._fetching = anyio.Lock()

    async def published(self, *, newest: bool = False) -> Published:
        known = self._published
        age = monotonic() - known.at if known else OUTAGE_SECONDS
        # While one request waits for a slow provider, the others need not.
        good_for = OUTAGE_SECONDS if self._fetching.locked() else FRESH_SECONDS
        if known and age < good_for and not newest:
            return known
        await self._refresh()
        known = self._published
        if self._fault and (newest or not known or monotonic() - known.at >= OUTAGE_SECONDS):
            raise ProviderUnavailable(str(self._fault), retry_after=REFETCH_SECONDS)
        if known is None:
            raise _unavailable("has not answered yet")
        return known

    async def redeem(self, form: dict[str, str]) -> Granted:
        """Exchange an authorization code, as the console's client."""
        description = (await self.published()).description
        if not description.token_endpoint:
            raise _unavailable("names no token_endpoint")
        client, secret = self._settings.client_id or "", self._settings.client_secret
        form, headers = form | {"client_id": client}, {}
        if secret and "client_secret_basic" in description.token_endpoint_auth_methods_supported:
            pair = f"{quote_plus(client)}:{quote_plus(secret.get_secret_value())}"  # RFC 6749 2.3.1
            headers["Authorization"] = f"Basic {base64.b64encode(pair.encode()).decode()}"
        elif secret:
            form["client_secret"] = secret.get_secret_value()
        return await self._ask(Granted, description.token_endpoint, form, headers)

    async def aclose(self) -> None:
        await self._client.aclose()

    async def _refresh(self) -> None:
        async with self._fetching:
            if monotonic() - self._tried_at < REFETCH_SECONDS:
                return
            # Shielded, so that hanging up cannot be a way to have the provider asked again.
            with anyio.CancelScope(shield=True):
                try:
                    self._published, self._fault = await self._fetch(), None
                except ProviderUnavailable as fault:
                    self._fault = fault
                    log.error("the identity provider's keys cannot be fetched", error=str(fault))
                self._tried_at = monotonic()

    async def _fetch(self) -> Published:
        issuer = self._settings.issuer or ""
        url = f"{issuer.rstrip('/')}/.well-known/openid-configuration"
        description = await self._ask(Description, url)
        if description.issuer != issuer:
            raise _unavailable("calls itself by another name than identity.oidc.issuer")
        key_set = await self._ask(_KeySet, description.jwks_uri)
        return Published(description, tuple(self._usable(key_set)), monotonic())

    def _usable(self, key_set: _KeySet) -> Iterator[jwt.PyJWK]:
        """Each signing key, once for each pinned algorithm that it fits."""
        for key in key_set.keys:
            for algorithm in self._settings.algorithms:
                if key.get("use", "sig") == "sig" and key.get("alg", algorithm) == algorithm:
                    with suppress(jwt.PyJWTError, ValueError, TypeError, KeyError):
                        yield jwt.PyJWK(key, algorithm)

    async def _ask(
        self,
        model: type[Reply],
        url: str,
        form: dict[str, str] | None = None,
        headers: dict[str, str] | None = None,
    ) -> Reply:
        try:
            with anyio.fail_after(self._settings.timeout_seconds):
                method = "POST" if form else "GET"
                async with self._client.stream(method, url, data=form, headers=headers) as reply:
                    if form and reply.status_code in (400, 401):
                        raise Unauthenticated(
                            "The identity provider refused the code or the console's client."
                        )
                    return model.model_validate_json(await _body(reply))
        except TimeoutError:
            raise _unavailable("did not answer in time") from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            untrusted = "CERTIFICATE_VERIFY_FAILED" in str(error)
            fault = "has a certificate that is not trusted" if untrusted else "cannot be reached"
            raise _unavailable(fault) from None
        except ValidationError as error:
            raise _unavailable(f"sent a reply that cannot be used ({describe(error)})") from None


async def _body(reply: httpx.Response) -> bytes:
    if reply.status_code != 200:
        raise _unavailable(f"answered with status {reply.status_code}")
    body = b""
    async for part in reply.aiter_bytes():
        if len(body := body + part) > _MAX_REPLY_BYTES:
            raise _unavailable(f"sent over {_MAX_REPLY_BYTES:,} bytes")
    return body


def _unavailable(fault: str) -> ProviderUnavailable:
    return ProviderUnavailable(f"The identity provider {fault}.")
