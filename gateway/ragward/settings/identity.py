"""Who may sign in, and how."""

from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, SecretStr, model_validator

from ragward.access import Role
from ragward.settings.section import WORDS, Section

SERVICE_NAME = r"^[a-z0-9][a-z0-9_-]{0,63}$"
LOOPBACK = ("localhost", "127.0.0.1", "::1")
OPEN_WEBUI_HEADER = "X-OpenWebUI-User-Jwt"


def protected_url(url: str) -> str:
    """Whoever can alter the provider's keys on their way can sign in as anyone."""
    parts = urlsplit(url)
    local = parts.scheme == "http" and parts.hostname in LOOPBACK
    if not (local or (parts.scheme == "https" and parts.hostname)):
        raise ValueError("must start with https://, unless it is on loopback")
    return url


def _long_enough(secret: SecretStr) -> SecretStr:
    if len(secret.get_secret_value()) < 32:
        raise ValueError("must be at least 32 characters, or it could be guessed from an assertion")
    return secret


# None is symmetric: the provider's keys are public, so anyone could sign with them.
Algorithm = Literal[
    "RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"
]
Words = Annotated[tuple[str, ...], WORDS]
_SharedSecret = Annotated[SecretStr, AfterValidator(_long_enough)]


class OidcSettings(Section):
    issuer: Annotated[str, AfterValidator(protected_url)] | None = None
    """Exactly as in the tokens' `iss`. Without it, OIDC is off."""
    audience: Words = ()
    algorithms: Annotated[tuple[Algorithm, ...], WORDS, Field(min_length=1)] = ("RS256",)
    required_scope: str | None = None
    preset: Literal["generic", "entra", "okta", "keycloak"] = "generic"
    user_claim: str | None = None
    groups_claim: str | None = None
    role_claims: Words = ()
    roles: dict[Role, tuple[str, ...]] = Field(default_factory=dict)
    """For each role, the values of a role claim that give it. Nothing else does."""
    client_id: str | None = None
    """The console's. Without it, the console offers no single sign-on."""
    client_secret: SecretStr | None = None
    scopes: Words = ("openid", "profile", "email")
    ca_certs: Path | None = None
    proxy: SecretStr | None = None
    timeout_seconds: float = Field(default=10, gt=0, le=120)

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.issuer and not self.audience:
            raise ValueError("issuer needs an audience, or any application's tokens would do")
        if (self.audience or self.client_id) and not self.issuer:
            raise ValueError("audience and client_id need an issuer")
        return self


class FrontEndSettings(Section):
    """A chat application that vouches for its users. The defaults are Open WebUI's."""

    secret: _SharedSecret
    previous_secret: _SharedSecret | None = None
    header: str = Field(default=OPEN_WEBUI_HEADER, pattern=r"^[A-Za-z0-9-]+$")
    issuer: str = "open-webui"
    user_claim: str = "email"


class IdentitySettings(Section):
    local_tokens: bool | None = None
    """Without it, they are accepted unless OIDC is set."""
    oidc: OidcSettings = OidcSettings()
    service_keys_file: Path | None = None
    """Without it, `service-keys.json` in the keys folder."""
    front_ends: dict[Annotated[str, Field(pattern=SERVICE_NAME)], FrontEndSettings] = Field(
        default_factory=dict
    )
    """By the name of the service key that each presents."""
    directory_file: Path | None = None
    directory_max_age_hours: float = Field(default=24, gt=0, le=24 * 3_660)
    unlisted_users: Literal["refuse", "admit"] = "refuse"

    @property
    def accepts_local_tokens(self) -> bool:
        return self.oidc.issuer is None if self.local_tokens is None else self.local_tokens

    @model_validator(mode="after")
    def _front_ends_have_a_directory(self) -> Self:
        if self.front_ends and not self.directory_file:
            raise ValueError("front_ends need a directory_file: an assertion names no groups")
        return self
