"""Every change to the documents: checked, entered in the log, and committed whole."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Literal

import anyio

from ragward.access import Caller, Role
from ragward.audit.records import Action, Event
from ragward.documents import Document, Metadata
from ragward.errors import BadInput, Conflict, Forbidden, NotFound, RagwardError, UpstreamFailed
from ragward.ingest.sources import Item
from ragward.library.events import EventLog
from ragward.library.labels import Labels, narrowing, next_access, next_metadata
from ragward.library.recipe import Recipe
from ragward.library.remit import Warden
from ragward.library.threads import PARSING, for_each
from ragward.policy.rules import Rules
from ragward.retrieval.index import Index, Write

if TYPE_CHECKING:
    from ragward.library.prepare import Preparer

ATTEMPTS = 8
"""How often a write is planned anew when another writer got to the document first."""

Change = Literal["created", "updated", "relabelled", "unchanged"]


@dataclass(frozen=True)
class Stored:
    document: Document
    change: Change
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Plan:
    result: Stored
    write: Write | None


@dataclass(frozen=True, kw_only=True)
class Library:
    rules: Rules
    recipe: Recipe
    index: Index
    preparer: Callable[[], Awaitable["Preparer"]]
    """May have to load the models, so it is asked for only when a document needs them."""
    audit: EventLog
    dry_run: bool = False
    """Say what each change would be, and make none."""

    async def put(
        self, items: Sequence[Item], labels: Labels, caller: Caller
    ) -> list[Stored | RagwardError]:
        return await self.put_each([(item, labels) for item in items], caller)

    async def put_each(
        self, items: Sequence[tuple[Item, Labels]], caller: Caller
    ) -> list[Stored | RagwardError]:
        """Store items with distinct ids. One that is refused never stops the rest."""
        caller.require(Role.INGEST)
        for _, labels in items:
            self.check_classification(labels.metadata)
        self.index.require_writable()
        results: dict[str, Stored | RagwardError] = {}
        for _ in range(ATTEMPTS):
            if pending := [(item, labels) for item, labels in items if item.id not in results]:
                results |= await self._try_to_put(pending, caller)
        return [results.get(item.id) or contended() for item, _ in items]

    async def narrow(self, labels: Mapping[str, Labels], caller: Caller) -> list[Document]:
        """Restrict the documents with these ids, and widen none. Returns those that changed."""
        caller.require(Role.INGEST)
        if caller.remit:
            raise Forbidden("A bound key cannot sync a folder.", code="outside_remit")
        narrowed: dict[str, Document] = {}
        for _ in range(ATTEMPTS):
            plans = [
                _relabel(stored, narrowing(stored, labels[stored.id], self.rules.classification))
                for stored in (await self.index.documents(labels.keys() - narrowed)).values()
                if stored.source == labels[stored.id].source
            ]
            plans = [plan for plan in plans if plan.write]
            committed = await self._commit(plans, caller)
            narrowed |= {done.document.id: done.document for done in committed}
            if len(committed) == len(plans):
                return list(narrowed.values())
        raise contended()

    async def set_access(
        self,
        document_id: str,
        allow: frozenset[str] | None,
        deny: frozenset[str] | None,
        caller: Caller,
    ) -> Stored:
        """In force on return. A list that is None stays as it is."""
        caller.require(Role.INGEST)
        for _ in range(ATTEMPTS):
            stored = await self.to_change(document_id)
            labels = Labels(source=stored.source, allow=allow, deny=deny)
            await self._warden.check_change(caller, stored.id, stored, labels, new_text=False)
            if done := await self._commit([_relabel(stored, labels)], caller):
                return done[0]
        raise contended()

    async def delete(self, document_id: str, caller: Caller) -> None:
        """Gone on return."""
        caller.require(Role.INGEST)
        for _ in range(ATTEMPTS):
            stored = await self.to_change(document_id)
            await self._warden.check_delete(caller, stored)
            if self.dry_run:
                return
            async with self.recorded([_event(Action.DOCUMENT_DELETED, stored, caller)]) as lost:
                if await self.index.delete(stored):
                    return
                lost.add(stored.id)
        raise contended()

    async def to_change(self, document_id: str) -> Document:
        """The stored record. A mounted index refuses first, so that it tells nothing of an id."""
        self.index.require_writable()
        if document := (await self.index.documents([document_id])).get(document_id):
            return document
        raise NotFound("No document has this id.")

    def check_classification(self, metadata: Metadata | None) -> None:
        levels = self.rules.classification.levels
        if metadata and metadata.classification not in (None, *levels):
            raise BadInput(f"The classification must be one of the policy's: {', '.join(levels)}")

    @property
    def _warden(self) -> Warden:
        return Warden(self.index, self.audit, self.rules.classification)

    async def _try_to_put(
        self, items: Sequence[tuple[Item, Labels]], caller: Caller
    ) -> dict[str, Stored | RagwardError]:
        """Leaves out those that another writer overtook."""
        stored = await self.index.documents([item.id for item, _ in items])
        plans: dict[str, _Plan] = {}
        refusals: dict[str, RagwardError] = {}

        async def plan(labelled: tuple[Item, Labels]) -> None:
            item, labels = labelled
            try:
                plans[item.id] = await self._plan(item, labels, stored.get(item.id), caller)
            except (BadInput, Conflict, Forbidden, UpstreamFailed) as refusal:
                refusals[item.id] = refusal

        # The longest first, or one thread would be left with it at the end.
        await for_each(sorted(items, key=lambda labelled: -labelled[0].size), plan)
        done = await self._commit([plans[item.id] for item, _ in items if item.id in plans], caller)
        return {**refusals, **{each.document.id: each for each in done}}

    async def _plan(
        self, item: Item, labels: Labels, stored: Document | None, caller: Caller
    ) -> _Plan:
        if stored and stored.source != labels.source:
            raise Conflict(f"This id belongs to the source '{stored.source}'.", code="other_source")
        fingerprint = self.recipe.fingerprint(item, labels.trust)
        new_text = not stored or stored.fingerprint != fingerprint
        await self._warden.check_change(caller, item.id, stored, labels, new_text=new_text)
        if stored and not new_text:
            return _relabel(stored, labels)
        access, overridden = next_access(stored, labels)
        record = Document(
            id=item.id,
            version=secrets.token_hex(8),
            fingerprint=fingerprint,
            chunk_count=0,
            title="",
            source=labels.source,
            folder=labels.folder,
            trust=labels.trust,
            access=access,
            overridden=overridden,
            metadata=next_metadata(stored, labels),
            decisions=stored.decisions if stored else {},
            embargo=stored.embargo if stored else None,
            updated_at=datetime.now(UTC),
            revision=stored.revision if stored else None,
        )
        change: Change = "updated" if stored else "created"
        content = await PARSING.run(item.read)
        if self.dry_run:
            return _Plan(Stored(record, change, content.warnings), None)
        write = await (await self.preparer()).prepare(record, item, content, caller)
        return _Plan(Stored(write.document, change, content.warnings), write)

    async def _commit(self, plans: Sequence[_Plan], caller: Caller) -> list[Stored]:
        """Returns those that no other writer overtook."""
        writes = [plan.write for plan in plans if plan.write and not self.dry_run]
        events = [
            _event(
                Action.ACCESS_CHANGED if write.chunks is None else Action.DOCUMENT_WRITTEN,
                write.document,
                caller,
            )
            for write in writes
        ]
        async with self.recorded(events) as overtaken:
            overtaken.update(await self.index.write(writes) if writes else ())
        return [plan.result for plan in plans if plan.result.document.id not in overtaken]

    @asynccontextmanager
    async def recorded(self, changes: Sequence[Event]) -> AsyncIterator[set[str]]:
        """No entry, no change: the log comes first. Yields a set for ids that were overtaken."""
        self.index.require_writable()
        overtaken: set[str] = set()

        async def note(action: Action, events: Iterable[Event]) -> None:
            then = {"action": action, "at": datetime.now(UTC)}
            await self.audit.note([event.model_copy(update=then) for event in events])

        with anyio.CancelScope(shield=True):
            await self.audit.note(changes)
            try:
                yield overtaken
            except RagwardError:
                await note(Action.CHANGE_IN_DOUBT, changes)
                raise
            await note(Action.CHANGE_OVERTAKEN, (e for e in changes if e.document_id in overtaken))


def _relabel(stored: Document, labels: Labels) -> _Plan:
    """A change of the record alone, which embeds nothing."""
    access, overridden = next_access(stored, labels)
    fields = {"access": access, "overridden": overridden, "metadata": next_metadata(stored, labels)}
    if all(getattr(stored, name) == value for name, value in fields.items()):
        return _Plan(Stored(stored, "unchanged"), None)
    record = stored.model_copy(update=fields | {"updated_at": datetime.now(UTC)})
    return _Plan(Stored(record, "relabelled"), Write(record))


def _event(action: Action, document: Document, caller: Caller) -> Event:
    details = document.model_dump(
        mode="json", include={"version", "source", "trust", "access", "metadata", "chunk_count"}
    )
    return Event.by(caller, action, document_id=document.id, details=details)


def contended() -> Conflict:
    return Conflict(
        "Other writers keep changing this document, so this change was not made. Try again.",
        code="contended",
        retry_after=1,
    )
