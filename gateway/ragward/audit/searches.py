"""A search of the log, and a page of what it finds."""

from typing import Self

from pydantic import Field, model_validator

from ragward.audit.records import Action, Event, Frozen, Outcome, Summary
from ragward.documents import Moment


class RecordQuery(Frozen):
    """Records that match every filter given."""

    user: str | None = None
    document: str | None = None
    """Retrieved for the request, whatever its fate."""
    since: Moment | None = None
    """Opened at this moment or later."""
    until: Moment | None = None
    """Opened before this moment."""
    outcome: Outcome | None = None
    conversation: str | None = None
    reference: str | None = Field(default=None, pattern="^[0-9a-f]{6,32}$")
    """The start of the id."""
    phrase: str | None = Field(default=None, min_length=1, max_length=500)
    """In the question or the answer, whatever its case. Content is encrypted, so this reads
    through one user's records: it needs `user`, and a page may be short yet have a next one."""
    test: bool | None = None
    """Only red-team records, or only the others."""
    cursor: str | None = None
    limit: int = Field(default=50, ge=1, le=200)

    @model_validator(mode="after")
    def _phrase_needs_a_user(self) -> Self:
        if self.phrase is not None and self.user is None:
            raise ValueError("a phrase is sought within one user's records: give user too")
        return self


class EventQuery(Frozen):
    """Events that match every filter given."""

    document: str | None = None
    user: str | None = None
    """Done by this user, or naming them."""
    actions: tuple[Action, ...] = ()
    """Any of these; if empty, any at all."""
    since: Moment | None = None
    until: Moment | None = None
    cursor: str | None = None
    limit: int = Field(default=50, ge=1, le=1_000)


class Page(Frozen):
    records: list[Summary]
    """Newest first."""
    next_cursor: str | None


class EventPage(Frozen):
    events: list[Event]
    """Newest first."""
    next_cursor: str | None
