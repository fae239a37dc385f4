"""Documents and their chunks, as the index stores them."""

import hashlib
import json
import re
from datetime import UTC, date, datetime, time
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    FiniteFloat,
    StringConstraints,
    model_validator,
)

from ragward.access import Access

MAX_ID = 1_024
MAX_TITLE = 1_000
MAX_METADATA_KEYS = 64


def _printable(text: str) -> str:
    if not text.strip() or re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", text):
        raise ValueError("must not be blank or hold control characters")
    return text


def _web_address(url: str) -> str:
    if not re.fullmatch(r"https?://[^\s<>\"\\]+", url):
        raise ValueError("must be an http or https address without spaces")
    return url


def first_moment(value: object) -> datetime:
    """ISO 8601 only, since 01/02/2024 has two readings. UTC where no zone is given."""
    try:
        moment = datetime.fromisoformat(value.isoformat() if isinstance(value, date) else value)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        raise ValueError("must be an ISO 8601 date or time, such as 2026-03-31") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def last_moment(value: object) -> datetime:
    """As `first_moment`, but a date without a time lasts to the end of its day."""
    try:
        return datetime.combine(date.fromisoformat(str(value)), time.max, UTC)
    except ValueError:
        return first_moment(value)


def within(fields: object, most: int, fault: str) -> object:
    """For counting keys before any is validated: each could cost several faults, all in memory."""
    if isinstance(fields, dict) and len(fields) > most:
        raise ValueError(fault)
    return fields


DocumentId = Annotated[str, StringConstraints(max_length=MAX_ID), AfterValidator(_printable)]
Label = Annotated[str, StringConstraints(max_length=256), AfterValidator(_printable)]
Moment = Annotated[AwareDatetime, BeforeValidator(first_moment)]
Scalar = bool | int | FiniteFloat | Annotated[str, StringConstraints(max_length=1_024)]
_Scalars = Annotated[list[Scalar], Field(max_length=100, fail_fast=True)]


class Trust(StrEnum):
    TRUSTED = "trusted"
    UNTRUSTED = "untrusted"


class Metadata(BaseModel):
    """What the operator or the ingest caller says of a document; never the document itself."""

    model_config = ConfigDict(frozen=True, extra="allow")
    __pydantic_extra__: dict[Label, Scalar | _Scalars | None]

    classification: Annotated[Label, AfterValidator(str.casefold)] | None = None
    collection: Label | None = None
    url: Annotated[str, Field(max_length=2_048), AfterValidator(_web_address)] | None = None
    supersedes: Annotated[tuple[DocumentId, ...], Field(max_length=100)] = ()
    effective_from: Moment | None = None
    effective_until: Annotated[AwareDatetime, BeforeValidator(last_moment)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _bounded(cls, given: object) -> object:
        named = sum(name in given for name in cls.model_fields) if isinstance(given, dict) else 0
        fault = f"at most {MAX_METADATA_KEYS} keys of your own"
        return within(given, MAX_METADATA_KEYS + named, fault)

    @model_validator(mode="after")
    def _runs_forward(self) -> Self:
        if self.effective_until and not self.has_begun(self.effective_until):
            raise ValueError("effective_until must not be before effective_from")
        return self

    def has_begun(self, now: datetime) -> bool:
        return self.effective_from is None or self.effective_from <= now

    def in_effect(self, now: datetime) -> bool:
        return self.has_begun(now) and (self.effective_until is None or now <= self.effective_until)


class Embargo(BaseModel):
    """A reviewer's decision to keep all of a document out of answers."""

    model_config = ConfigDict(frozen=True)

    by: str
    at: AwareDatetime
    reason: str


class Document(BaseModel):
    """The one record of a document. Writing it commits a version; the recheck reads it."""

    model_config = ConfigDict(frozen=True)

    id: str
    version: str
    """New for every write of the text. Chunks of any other version are ignored."""
    fingerprint: str
    """A digest of all that the chunks were made from, so that an unchanged one costs nothing."""
    chunk_count: int
    title: str
    source: str
    folder: str | None = None
    """The folder that it came from, if the source is only named after that."""
    trust: Trust
    access: Access
    overridden: Access | None = None
    """The lists that a sync last gave, if they have since been replaced through the API."""
    metadata: Metadata = Metadata()
    scanner_version: str = ""
    peak_score: float = 1.0
    """The highest score that scanner gave its chunks. It tells the quarantine where to look."""
    flagged: int = 0
    """How many of its chunks the policy withheld, cut or flagged at ingest."""
    decisions: dict[str, str] = Field(default={}, repr=False)
    """Reviewers' sealed decisions, by chunk digest. They pass from each version to the next."""
    embargo: Embargo | None = None
    """Set while the whole document is in quarantine. It too passes to the next version."""
    updated_at: AwareDatetime
    revision: str | None = Field(default=None, exclude=True)
    """Set by the index on reading. A write succeeds only while it is still current."""


class Chunk(BaseModel):
    """A piece of one version of a document."""

    model_config = ConfigDict(frozen=True)

    document_id: str
    version: str
    ordinal: int
    title: str
    headings: tuple[str, ...] = ()
    text: str = Field(repr=False)
    section: tuple[int, int] = (0, 0)
    """The first and last ordinal of the chunks under the same heading."""
    page: int | None = None
    context: str = Field(default="", repr=False)
    """A line that a model wrote to place the chunk. It is searched, and never shown."""
    verdict: str | None = Field(default=None, repr=False)
    """What the guards found at ingest, under their seal. Opaque to everything else."""

    @property
    def id(self) -> str:
        return chunk_id(self.document_id, self.version, self.ordinal)

    @property
    def digest(self) -> str:
        """Names this exact text, in whatever version and place it stands."""
        shown = json.dumps([self.title, self.headings, self.text])
        return hashlib.sha256(shown.encode()).hexdigest()

    @property
    def heading_path(self) -> str:
        return " > ".join(part for part in (self.title, *self.headings) if part)

    @property
    def search_text(self) -> str:
        """The text under the headings that place it: all that a model may be shown of it."""
        return f"{self.heading_path}\n{self.text}" if self.heading_path else self.text

    @property
    def indexed_text(self) -> str:
        """What is embedded and matched."""
        return f"{self.search_text}\n{self.context}" if self.context else self.search_text


@lru_cache(maxsize=1_024)  # A request names each of its chunks many times over.
def document_key(document_id: str) -> str:
    """A short stand-in for an id of any length and alphabet."""
    return hashlib.sha256(document_id.encode()).hexdigest()[:32]


def chunk_id(document_id: str, version: str, ordinal: int) -> str:
    return f"{document_key(document_id)}-{version}-{ordinal}"
