"""Holds a bound ingest key to its source, its highest trust and the principals it may grant."""

from dataclasses import dataclass
from itertools import filterfalse

from ragward.access import Access, Caller, Remit
from ragward.audit.records import Action, Event
from ragward.documents import Document, Metadata, Trust
from ragward.errors import Forbidden
from ragward.library.events import EventLog
from ragward.library.labels import Labels, next_access, next_metadata
from ragward.policy.rules import ClassificationRules
from ragward.retrieval.index import Index

_NOBODY = Access(allow=frozenset())


@dataclass(frozen=True)
class Warden:
    """It lets any other caller pass. Each refusal is an entry in the log."""

    index: Index
    audit: EventLog
    rules: ClassificationRules

    async def check_change(
        self, caller: Caller, id_: str, stored: Document | None, labels: Labels, *, new_text: bool
    ) -> None:
        if remit := caller.remit:
            fault = (
                _foreign(remit, labels)
                or (stored and _foreign(remit, stored))
                or await self._widening(remit, stored, labels, new_text)
            )
            await self._refuse(caller, id_, fault)

    async def check_delete(self, caller: Caller, stored: Document) -> None:
        if caller.remit:
            await self._refuse(caller, stored.id, _foreign(caller.remit, stored))

    async def _widening(
        self, remit: Remit, stored: Document | None, labels: Labels, new_text: bool
    ) -> str | None:
        """Judged by what the document would become, so a list that is left out counts too."""
        before, (after, _) = stored.access if stored else _NOBODY, next_access(stored, labels)
        # New text under an old list reaches those readers just as a new list would.
        granted = after.allow if new_text else after.allow - before.allow
        lifted = before.deny - after.deny
        # Only what the key sent is named: the stored lists are not its business.
        if beyond := set(filterfalse(remit.covers, granted)):
            sent = min(beyond.intersection(labels.allow or ()), default=None)
            return f"give access to {sent}" if sent else "write for this document's present readers"
        if not all(map(remit.covers, lifted)):
            return "lift a deny on someone to whom it may not give access"

        was, will_be = stored.metadata if stored else Metadata(), next_metadata(stored, labels)
        if stored and self._height(will_be) < self._height(was):
            return "lower a document's classification"
        added = set(will_be.supersedes) - set(was.supersedes)
        if claimed := will_be.supersedes if granted or lifted or new_text else added:
            found = await self.index.documents(claimed)
            # An id that is free today could be another source's tomorrow.
            if added - found.keys() or any(_foreign(remit, each) for each in found.values()):
                return "supersede anything but existing documents of its own"
        return None

    def _height(self, metadata: Metadata) -> int:
        level, levels = metadata.classification or self.rules.unlabelled, self.rules.levels
        return levels.index(level) if level in levels else len(levels)

    async def _refuse(self, caller: Caller, document_id: str, fault: str | None) -> None:
        if fault:
            refusal = Forbidden(f"This key may not {fault}.", code="outside_remit")
            about = {"document_id": document_id, "details": {"code": refusal.code}}
            await self.audit.note([Event.by(caller, Action.REQUEST_DENIED, **about)])
            raise refusal


def _foreign(remit: Remit, document: Document | Labels) -> str | None:
    if document.source != remit.source:
        return f"change documents outside the source '{remit.source}'"
    if document.trust is Trust.TRUSTED and not remit.trusted:
        return "write or change trusted documents"
    return None
