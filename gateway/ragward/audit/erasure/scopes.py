"""What each kind of erasure destroys.

Where a whole half of a record goes, these list what stays, so that a field added later goes too.
"""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Protocol

from ragward.audit import fields
from ragward.audit.columns import named_in
from ragward.audit.fields import LASTING, Values
from ragward.audit.records import Action, Fate, Kind
from ragward.audit.store import Stored
from ragward.audit.vault import Vault

# Codes and numbers about how a request went, which hold nobody's words.
_PROCESS = (
    LASTING
    | {"parent", "route", "versions", "evidence_score", "dropped_turns", "notes"}
    | {"removed", "personal_data", "usage", "timings_ms"}
)
# What a request retrieved is the documents' and the reviewers', not the asker's.
_RETRIEVED = {"documents", "reviewers"}
# Who asked what, which no document had a part in.
_ASKED = (
    {"user", "aliases", "groups", "clearance", "grants"}
    | {"actor", "client", "address", "conversation", "trace_id"}
    | {"question", "queries", "filters"}
)
# These entries' details are the asker's own: where they came from, and what they tried.
_OWN_DETAILS = (Action.REQUEST_DENIED,)

ORDERS = (Action.HOLD_PLACED, Action.HOLD_LIFTED, Action.ERASURE_REQUESTED)
"""Their details name nobody, and the log needs them."""


class Scope(Protocol):
    def of_record(self, halves: Sequence[Stored]) -> set[str]:
        """The names of the fields to destroy, in either half."""

    def of_event(self, event: Stored) -> set[str]: ...


@dataclass(frozen=True)
class User:
    """Their identifiers, questions and answers, but no shared chunk."""

    vault: Vault
    name: str

    def of_record(self, halves: Sequence[Stored]) -> set[str]:
        opening, doomed = halves[0], set()
        if self.name in (opening.get("user"), *opening.get("aliases", ())):
            doomed |= _all_but(_PROCESS | _RETRIEVED, halves)
        if opening.get("actor") == self.name:
            doomed |= {"actor", "client", "address"}
        if self.name in opening.get("reviewers", ()):
            doomed.add("reviewers")
        return doomed

    def of_event(self, event: Stored) -> set[str]:
        doomed = {name for name in ("user", "actor", "subject") if event.get(name) == self.name}
        named = self.vault.hash("user", self.name) in named_in(self.vault, event.get("details"))
        if named or ("user" in doomed and event["action"] in _OWN_DETAILS):
            doomed.add("details")
        return doomed


@dataclass(frozen=True)
class Document:
    """Its passages, and the prompts and answers that it reached."""

    vault: Vault
    id: str
    echoes: Container[int]

    def of_record(self, halves: Sequence[Stored]) -> set[str]:
        opening, doomed = halves[0], set[str]()
        reached = opening.index in self.echoes
        if reached:
            doomed.add("queries")
        for n in fields.numbers(opening):
            if opening[f"passage/{n}"]["document_id"] == self.id:
                doomed |= {f"passage/{n}", f"chunk/{n}"}
                reached |= given_to_model(opening, opening[f"chunk/{n}"])
                if opening["kind"] == Kind.READ:
                    doomed.add("question")  # It is the ids of the chunk and the document.
        if reached:
            doomed |= _all_but(_PROCESS | _RETRIEVED | _ASKED, halves)
        for name in ("documents", "filters"):
            if any(text == self.id for _, text in fields.strings(opening.get(name))):
                doomed.add(name)
        return doomed

    def of_event(self, event: Stored) -> set[str]:
        if event.get("document_id") == self.id:
            is_order = event["action"] in ORDERS
            # A reviewer's reason may well quote the passage.
            return {"document_id"} if is_order else {"document_id", "details", "reason"}
        named = self.vault.hash("document", self.id) in named_in(self.vault, event.get("details"))
        return {"details"} if named else set()


class Expiry:
    """All but that something happened, when, and how it ended."""

    def of_record(self, halves: Sequence[Stored]) -> set[str]:
        return {name for half in halves for name in half} - LASTING

    def of_event(self, event: Stored) -> set[str]:
        return fields.expiring(event)


def given_to_model(opening: Values, chunk: Values) -> bool:
    """A call to place a chunk in its document shows the model all that it lists."""
    return bool(chunk["fate"] == Fate.USED or opening["kind"] == Kind.CONTEXT)


def _all_but(kept: Container[str], halves: Sequence[Stored]) -> set[str]:
    """Chunks aside, which are judged one by one."""
    names = (name for half in halves for name in half)
    return {name for name in names if name not in kept and "/" not in name}
