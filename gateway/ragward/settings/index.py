"""Where documents are kept."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, PositiveFloat, SecretStr, model_validator

from ragward.access import EVERYONE, Principal
from ragward.documents import Label, Trust
from ragward.settings.section import Section, ServiceUrl

NAME = "{name}"
"""Where a user's or group's name stands in a value of an access field."""


def _spelling(spelling: str) -> str:
    if spelling.count(NAME) != 1:
        raise ValueError(f"must hold {NAME} once, as in email:{NAME}")
    return spelling


# One index and one field each: no list, wildcard, boost or date arithmetic.
IndexName = Annotated[str, Field(pattern=r"^[^\s\\/*?\"<>|,#:A-Z_+-][^\s\\/*?\"<>|,#:A-Z]{0,254}$")]
FieldName = Annotated[str, Field(pattern=r"^[^.*,^]+(\.[^.*,^]+)*$")]
Spellings = Annotated[tuple[Annotated[str, AfterValidator(_spelling)], ...], Field(max_length=8)]


class MountedVector(Section):
    field: FieldName
    model: str
    """The embedding model that filled the field."""


class MountSettings(Section):
    """An index that something else fills, and which of its fields mean what."""

    name: IndexName
    text: FieldName
    title: FieldName | None = None
    url: FieldName | None = None
    search: Annotated[tuple[FieldName, ...], Field(max_length=4)] = ()
    """The fields that a question's words are matched in, if not `text` and `title`."""
    vector: MountedVector | None = None
    allow: FieldName
    deny: FieldName | None = None
    classification: FieldName | None = None
    users: Spellings = (f"user:{NAME}",)
    groups: Spellings = (f"group:{NAME}",)
    values: dict[str, Principal] = Field(default={EVERYONE: EVERYONE}, max_length=10_000)
    """Whom these exact values stand for. They go before `users` and `groups`."""
    trust: Trust = Trust.UNTRUSTED
    collection: Label | None = None


class IndexSettings(Section):
    url: ServiceUrl | None = None
    """Elasticsearch. Without it, the embedded index in the data folder is used."""
    name: str = Field(default="ragward", pattern=r"^[a-z0-9][a-z0-9_.-]{0,99}$")
    api_key: SecretStr | None = None
    username: str | None = None
    password: SecretStr | None = None
    ca_certs: Path | None = None
    proxy: SecretStr | None = None
    """A URL, which may hold a password. `HTTPS_PROXY` does not apply: most clusters are inside."""
    timeout_seconds: PositiveFloat = 10
    mount: MountSettings | None = None
    """Read in place of an index of the gateway's own."""
    sync_hours: dict[Label, Annotated[float, Field(gt=0, le=100_000)]] = Field(default={})
    """By source, how long after its last good sync it is overdue."""

    @model_validator(mode="after")
    def _one_credential(self) -> Self:
        if (self.username is None) != (self.password is None):
            raise ValueError("username and password go together")
        if self.api_key and self.username:
            raise ValueError("give api_key, or username and password, but not both")
        return self

    @model_validator(mode="after")
    def _mountable(self) -> Self:
        if self.mount and not self.url:
            raise ValueError("mount needs url")
        if self.mount and self.sync_hours:
            raise ValueError("sync_hours does not go with mount, as Ragward does not sync that")
        return self
