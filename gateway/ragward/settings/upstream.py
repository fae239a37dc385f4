"""The model that writes the answers."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, PositiveFloat, SecretStr, model_validator

from ragward.settings.section import Section, ServiceUrl

_OF_ONE_SERVER = {"provider", "model", "api_key", "token_file", "auth", "api_version"}
_KEYS = {"api_key", "token_file"}


class UpstreamSettings(Section):
    provider: Literal["openai", "azure", "anthropic"] = "openai"
    """Whose API it speaks. `openai` stands for any compatible server."""
    base_url: ServiceUrl | None = None
    """Without it, the extractive answerer replies."""
    model: str | None = None
    api_key: SecretStr | None = None
    token_file: Path | None = None
    """In place of `api_key`. Read for each call, so that a renewed token needs no restart."""
    auth: Literal["api_key", "bearer"] | None = None
    """Whether the key goes in the provider's own header, or in `Authorization`."""
    api_version: Annotated[str, Field(pattern=r"^[\w.-]{1,40}$")] | None = None
    timeout_seconds: PositiveFloat = 120
    retries: int = Field(default=2, ge=0, le=10)
    context_window: int = Field(default=32_000, ge=512)
    """In tokens. The prompt and the answer share it."""
    max_classification: Annotated[str, AfterValidator(str.casefold)] | None = None
    """No document above this level of the policy is sent there."""
    ca_certs: Path | None = None
    proxy: SecretStr | None = None
    """A URL, which may hold a password."""

    @model_validator(mode="before")
    @classmethod
    def _version_as_text(cls, given: object) -> object:
        """YAML reads 2024-10-21 as a date."""
        if isinstance(given, dict) and given.get("api_version"):
            return given | {"api_version": str(given["api_version"])}
        return given

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.base_url and not self.model:
            raise ValueError("base_url needs a model too (RAGWARD_UPSTREAM__MODEL)")
        if self.api_key and self.token_file:
            raise ValueError("give api_key or token_file, but not both")
        return self

    def over(self, inherited: Self) -> Self:
        """With what is unset here from `inherited`. A key never follows to another server."""
        own = self.model_fields_set
        own = own | (_OF_ONE_SERVER if "base_url" in own else _KEYS if own & _KEYS else set())
        return inherited.model_copy(update={name: getattr(self, name) for name in own})
