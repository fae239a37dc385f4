"""What became of each document in a run of syncs."""

from collections import Counter
from dataclasses import dataclass, field

from ragward.documents import Trust
from ragward.ingest.sources import Item, Skipped
from ragward.library.library import Stored


@dataclass(frozen=True)
class Remark:
    origin: str
    message: str


@dataclass
class Run:
    """What a report covers of one source."""

    taken: int = 0
    skipped: list[Skipped] = field(default_factory=list)


@dataclass
class Report:
    changes: Counter[str] = field(default_factory=Counter)
    changed: dict[str, str] = field(default_factory=dict)
    """What became of each document that did not stay as it was."""
    chunks: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    runs: dict[str, Run] = field(default_factory=dict)

    def count(self, document_id: str, change: str) -> None:
        self.changes[change] += 1
        if change != "unchanged":
            self.changed[document_id] = change

    def add(self, item: Item, stored: Stored, trust_before: Trust | None) -> None:
        self.count(item.id, stored.change)
        messages = list(stored.warnings)
        if stored.change in ("created", "updated"):
            self.chunks += stored.document.chunk_count
            if flagged := stored.document.flagged:
                messages.append(f"{flagged} of its chunks look like an injection")
        if (trust_before, stored.document.trust) == (Trust.TRUSTED, Trust.UNTRUSTED):
            messages.append("it was trusted, and this run makes it untrusted")
        if stored.document.overridden:
            messages.append("its access lists were changed by hand, and a sync only narrows them")
        self.remarks += [Remark(item.origin, message) for message in messages]
