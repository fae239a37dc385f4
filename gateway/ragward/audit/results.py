"""What the log hands back beyond records and events: proofs, verdicts, counts and erasures."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Generic, Literal, NamedTuple, Self, TypeVar

from pydantic import AwareDatetime, Field, model_validator

from ragward.audit.leaf import EntryType
from ragward.audit.records import Event, Fate, Frozen, Kind, Outcome, Record

Bucket = Literal["hour", "day", "week"]
Deferral = Literal["hold", "minimum_retention", "under_way"]
Content_co = TypeVar("Content_co", bound=Record | Event, covariant=True)
Progress = Callable[[int, int], None]
"""Is told, from a thread, how many entries of how many are done."""

WIDTHS: dict[Bucket, timedelta] = {
    "hour": timedelta(hours=1),
    "day": timedelta(days=1),
    "week": timedelta(weeks=1),
}


class OpenField(NamedTuple):
    """The leaf holds SHA-256(salt ‖ value) under this name."""

    name: str
    salt: bytes
    value: bytes
    """JSON, exactly as it was committed to."""


@dataclass(frozen=True)
class Entry:
    index: int
    type: EntryType
    leaf: bytes
    fields: tuple[OpenField, ...] = field(repr=False)
    """Those that survive, sorted by name."""
    erased: Mapping[str, int]
    """The others, each with the index of the entry that accounts for its erasure."""
    proof: tuple[bytes, ...] = ()
    """RFC 9162 inclusion proof, in the tree of the disclosure's checkpoint."""


@dataclass(frozen=True)
class Disclosure(Generic[Content_co]):
    content: Content_co = field(repr=False)
    entries: tuple[Entry, ...]
    """A record's opening and, unless it was interrupted, its closing; or an event's one entry."""
    checkpoint: str
    """A signed note that covers them."""


class Verification(Frozen):
    ok: bool
    size: int
    """How many entries the log has."""
    first_bad: int | None = None
    """The index of the first entry found wanting. None if no one entry is at fault."""
    cause: str | None = None
    root: str | None = None
    """In base64, as in a checkpoint, if all is well."""
    signed: int = 0
    """How many entries the latest good checkpoint in the database covers."""
    witnessed: int = 0
    """How many the latest good checkpoint in the second place covers."""
    erased: int = 0
    """How many entries have lost content to a recorded erasure."""


class Subject(Frozen):
    """A user or a document. A hold on neither is a hold on the whole log."""

    user: str | None = None
    document: str | None = None

    @model_validator(mode="after")
    def _not_both(self) -> Self:
        if self.user is not None and self.document is not None:
            raise ValueError("give a user or a document, not both")
        return self


class Order(Frozen):
    """A hold in force, or an erasure that is not yet complete."""

    id: int
    """The index of the entry that gave the order."""
    subject: Subject
    at: AwareDatetime
    by: str
    reason: str


class Erasure(Frozen):
    """What one pass did for one erasure, or for retention."""

    request: int | None
    """The id of the order; None for retention."""
    erased: int
    """Records and events that lost content."""
    deferred: dict[Deferral, int] = Field(default_factory=dict)
    """Those that have to wait for a later sweep, by cause. If empty, the erasure is complete."""


class Reach(Frozen):
    """One request that retrieved one version of a document."""

    record: str
    kind: Kind
    opened_at: AwareDatetime
    user: str
    """Empty if erased."""
    actor: str | None = None
    outcome: Outcome
    version: str
    fate: Fate
    """`used` if any of its chunks was, else `withheld` if any was."""
    test: bool = False


class VersionImpact(Frozen):
    version: str
    title: str
    first: AwareDatetime
    last: AwareDatetime
    retrieved: int
    """Requests, whatever became of the chunks."""
    used: int
    withheld: int
    users: dict[str, int]
    """For each user who was given it, in how many requests."""


class Impact(Frozen):
    document_id: str
    versions: list[VersionImpact]
    """Latest first. They count every request."""
    records: list[Reach]
    """Newest first."""
    truncated: bool = False
    """Whether `records` stops at the limit that was asked for."""


class Count(Frozen):
    start: AwareDatetime
    outcomes: dict[Outcome, int]
    """Every outcome, zeros included."""
