"""The one vocabulary of the log, for those who write it and those who read it.

Stored entries are never rewritten: give a new field a default, and never rename one. An older
release passes over a new field, and refuses an entry that holds a new value of an enum.
"""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, JsonValue

from ragward.access import Caller
from ragward.conversation import Citation, ToolCall, Usage
from ragward.documents import Trust
from ragward.grounding import Grounding
from ragward.passages import Finding, Ranks, Span
from ragward.policy.rules import Mode


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Kind(StrEnum):
    CHAT = "chat"
    SEARCH = "search"
    READ = "read"
    """A section of a document was read through MCP."""
    REWRITE = "rewrite"
    """The gateway asked the model to turn a question into queries."""
    CONTEXT = "context"
    """The gateway asked the model to place a chunk in its document."""


class Outcome(StrEnum):
    ANSWERED = "answered"
    REFUSED = "refused"
    ERROR = "error"
    DISCONNECTED = "disconnected"
    INTERRUPTED = "interrupted"
    """Opened and never closed: the gateway died, or the answer is still under way."""


class Fate(StrEnum):
    USED = "used"
    RANKED_OUT = "ranked_out"
    WITHHELD = "withheld"


class Action(StrEnum):
    DOCUMENT_WRITTEN = "document_written"
    ACCESS_CHANGED = "access_changed"
    DOCUMENT_DELETED = "document_deleted"
    PASSAGE_RELEASED = "passage_released"
    PASSAGE_CONFIRMED = "passage_confirmed"
    DOCUMENT_QUARANTINED = "document_quarantined"
    DOCUMENT_RELEASED = "document_released"
    CHANGE_OVERTAKEN = "change_overtaken"
    """The change with the same details was not made, as another writer came first."""
    CHANGE_IN_DOUBT = "change_in_doubt"
    """The index failed during the change with the same details, which may or may not stand."""
    REINDEXED = "reindexed"
    REQUEST_DENIED = "request_denied"
    """Details: the `operation` and the `role` that it needs, or the `code` of the refusal."""
    AUDIT_READ = "audit_read"
    """Details: the `operation`, whether it showed `content`, and what it gave."""
    QUARANTINE_READ = "quarantine_read"
    POLICY_CHANGED = "policy_changed"
    """A gateway started under another policy, or reloaded it. Details: `name`, `digest`, `mode`."""
    ROUTE_POLICY_CHANGED = "route_policy_changed"
    """The same for a route that has a policy of its own. Details: `route` as well."""
    KEY_ROTATED = "key_rotated"
    """Details: `purpose`, `key`, `revoked`."""
    SERVICE_KEY_CREATED = "service_key_created"
    """Details: `key`, `name`, `rights`, `until`, and the key that it `replaces`."""
    SERVICE_KEY_REVOKED = "service_key_revoked"
    """Details: `key`, `name`."""
    BACKUP_STARTED = "backup_started"
    """Details: `parts`, `with_keys`."""
    BACKUP_RESTORED = "backup_restored"
    """Details: when the backup was `made_at`, and how many `entries` the log then had."""
    HOLD_PLACED = "hold_placed"
    HOLD_LIFTED = "hold_lifted"
    """Details: `hold`, the index of the entry that placed it."""
    ERASURE_REQUESTED = "erasure_requested"
    CONTENT_ERASED = "content_erased"
    """Details: the `request` (null for retention), the `holds` that it respected, and `erased`:
    which fields of which entries."""
    ERASURE_COMPLETED = "erasure_completed"
    """Details: `request`, and a keyed `fingerprint` by which a search for the subject finds it."""


class RetrievedChunk(Frozen):
    document_id: str
    chunk_id: str
    version: str
    title: str
    headings: tuple[str, ...] = ()
    page: int | None = None
    text: str
    """As indexed, before cutting and masking."""
    ranks: Ranks
    fate: Fate
    reason: str | None = None
    grant: str | None = None
    """The entry of the allow list that let the caller read it."""
    source: str | None = None
    trust: Trust | None = None
    classification: str | None = None
    finding: Finding | None = None
    """None if the chunk never reached the screen."""
    cut: tuple[Span, ...] = ()
    """What no model or client was given of it. Offsets are as in the finding."""
    released_by: str | None = None
    masked: tuple[str, ...] = ()
    number: int | None = None
    """Its passage's number in the prompt."""


class PolicyUsed(Frozen):
    name: str
    digest: str
    mode: Mode = "enforce"


class Opening(Frozen):
    """Everything known before the model is called."""

    id: str
    kind: Kind
    opened_at: AwareDatetime
    user: str
    groups: tuple[str, ...]
    aliases: tuple[str, ...] = ()
    clearance: str
    actor: str | None = None
    """Who asked on the user's behalf; empty if that name alone was erased."""
    protocol: str
    client: str | None = None
    address: str | None = None
    conversation: str | None = None
    policy: PolicyUsed
    parent: str | None = None
    """The record of the request for which the gateway made this one."""
    question: str
    queries: tuple[str, ...] = ()
    filters: dict[str, JsonValue] = {}
    evidence_score: float | None = None
    """How well the best passages bore on a query, from 0 to 1."""
    dropped_turns: int = 0
    """How many of the oldest messages did not fit the model's window."""
    chunks: tuple[RetrievedChunk, ...] = ()
    prompt: tuple[dict[str, JsonValue], ...] | None = None
    """The messages exactly as sent upstream; None if no prompt was built."""
    options: dict[str, JsonValue] = {}
    """The rest of the upstream request."""
    versions: dict[str, str]
    """By part: `gateway`, `embedding`, `reranker`, `scanner`, `pii`, `template`, `answerer`."""
    notes: tuple[str, ...] = ()
    """Stable codes for what the gateway did to the request, such as `tool_result_withheld`."""
    trace_id: str
    route: str | None = None
    """The upstream route that served it."""
    test: bool = False
    """Made by a red-team run."""


class Closing(Frozen):
    """How the request ended."""

    closed_at: AwareDatetime
    outcome: Outcome
    reason: str | None = None
    answer: str | None = None
    """As sent to the client; after a disconnect or an error, as much as was sent."""
    reasoning: str | None = None
    calls: tuple[ToolCall, ...] = ()
    """The tool calls that were sent to the client."""
    refused_calls: tuple[ToolCall, ...] = ()
    draft: str | None = None
    """What the model wrote, if it never reached the client."""
    grounding: Grounding | None = None
    citations: tuple[Citation, ...] = ()
    removed: tuple[str, ...] = ()
    """Stable codes for what the output guard took out, one for each removal."""
    personal_data: tuple[str, ...] = ()
    """Stable codes for what was done to personal data, such as `email_masked`, each once."""
    usage: Usage | None = None
    timings_ms: dict[str, float] = {}
    """By stage, and the `total`."""


class Record(Opening, Closing):
    """Both halves of a request, as an auditor reads them."""

    closed_at: AwareDatetime | None = None  # type: ignore[assignment]
    outcome: Outcome = Outcome.INTERRUPTED
    erased: tuple[str, ...] = ()
    """The fields that were destroyed, which read as empty. `passage/N` is a chunk, left out."""


class Event(Frozen):
    """Something done to the gateway, as opposed to a question put to it."""

    action: Action
    at: AwareDatetime
    user: str
    actor: str | None = None
    document_id: str | None = None
    subject: str | None = None
    """The user whom it is about, as opposed to the one who did it."""
    reason: str | None = None
    """Why, in the words of whoever did it."""
    details: dict[str, JsonValue] = {}
    """So that erasure finds them, name people as `user:NAME` or under `user` or `users`, and
    documents under `document` or `documents`, at any depth."""
    index: int | None = None
    """Its place in the log, once read back."""
    erased: tuple[str, ...] = ()
    """The fields that were destroyed, which read as empty."""

    @classmethod
    def by(cls, caller: Caller, action: Action, **about: Any) -> Self:
        return cls(
            action=action, at=datetime.now(UTC), user=caller.user, actor=caller.actor, **about
        )


class Summary(Frozen):
    id: str
    kind: Kind
    opened_at: AwareDatetime
    user: str
    actor: str | None = None
    outcome: Outcome = Outcome.INTERRUPTED
    reason: str | None = None
    question: str
    documents: tuple[str, ...] = ()
    """The ids of the documents that were used."""
    test: bool = False
    erased: tuple[str, ...] = ()
