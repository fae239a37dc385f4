"""The passages that the policy flags, and reviewers' decisions on them or on whole documents.

No role opens a document: a reviewer sees, and decides on, only what is in quarantine.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby
from typing import Annotated, Literal, Self

from anyio.to_thread import run_sync
from pydantic import BaseModel, ConfigDict, Field, JsonValue, StringConstraints

from ragward.access import Caller, Role
from ragward.audit.records import Action, Event
from ragward.documents import Chunk, Document, DocumentId, Embargo, Trust, document_key
from ragward.errors import Conflict, NotFound
from ragward.guards.screen import Screen, Treatment
from ragward.guards.verdicts import Decision, Ruling
from ragward.library.library import ATTEMPTS, Library, contended
from ragward.passages import Finding
from ragward.retrieval.index import Write

Status = Literal["pending", "released", "confirmed"]

_ACTIONS = {"released": Action.PASSAGE_RELEASED, "confirmed": Action.PASSAGE_CONFIRMED}
_SCANNED_FOR_A_PAGE = 200
"""Chunks that another scanner judged at ingest. After these a page ends, however few it holds."""
_PAST_THE_LAST = 999_999_999


class QuarantineQuery(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    status: Status = "pending"
    document: DocumentId | None = None
    cursor: str | None = Field(default=None, pattern="^[0-9a-f]{32}-[0-9]{9}$")
    limit: int = Field(default=50, ge=1, le=200)


class DocumentReview(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    document_id: DocumentId
    reason: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]


class Review(DocumentReview):
    """Names the text that the reviewer read, so that an edit made since is never released."""

    digest: str = Field(pattern="^[0-9a-f]{64}$")


class DocumentStatus(BaseModel):
    document_id: str
    version: str
    embargo: Embargo | None
    """None unless the whole document is in quarantine."""

    @classmethod
    def of(cls, document: Document) -> Self:
        return cls(document_id=document.id, version=document.version, embargo=document.embargo)


class Quarantined(BaseModel):
    document_id: str
    chunk_id: str
    digest: str
    source: str
    trust: Trust
    page: int | None
    text: str = Field(repr=False)
    """Under its title and headings, and not masked. The finding's spans index into it."""
    finding: Finding
    action: Treatment
    status: Status
    decision: Decision | None


class QuarantinePage(BaseModel):
    passages: list[Quarantined]
    next_cursor: str | None


@dataclass(frozen=True)
class Quarantine:
    library: Library

    async def passages(self, query: QuarantineQuery, caller: Caller) -> QuarantinePage:
        """They are entered in the log as read before they are returned."""
        caller.require(Role.REVIEWER)
        screen = await self._screen()
        after, found = query.cursor or "", list[tuple[str, Quarantined]]()
        next_cursor, scanned = None, 0
        for document in await self._suspects(query, screen):
            key = document_key(document.id)
            if _place(key, _PAST_THE_LAST) <= after:
                continue
            for chunk, passage in await self._held(document, screen):
                place = _place(key, chunk.ordinal)
                if place > after and passage.status == query.status:
                    found.append((place, passage))
            if len(found) > query.limit:
                next_cursor = found[query.limit - 1][0]
                break
            scanned += document.chunk_count if _is_stale(document, screen) else 0
            if scanned >= _SCANNED_FOR_A_PAGE:
                next_cursor = _place(key, _PAST_THE_LAST)
                break
        passages = [passage for _, passage in found[: query.limit]]
        await self.library.audit.note(_reads(passages, caller))
        return QuarantinePage(passages=passages, next_cursor=next_cursor)

    async def decide(self, review: Review, ruling: Ruling, caller: Caller) -> Decision:
        """In force on return, in place of any earlier decision on the same text."""
        caller.require(Role.REVIEWER)
        library, screen = self.library, await self._screen()
        for _ in range(ATTEMPTS):
            document, chunk, passage = await self._find(review, screen)
            decision = Decision(ruling, caller.user, datetime.now(UTC), review.reason)
            details = passage.model_dump(
                mode="json", include={"chunk_id", "digest", "text", "finding"}
            ) | {"status": ruling}
            event = _event(_ACTIONS[ruling], review, details, caller)
            record = screen.with_decision(document, chunk, decision)
            async with library.recorded([event]) as overtaken:
                overtaken.update(await library.index.write([Write(record)]))
            if not overtaken:
                return decision
        raise contended()

    async def documents(self, caller: Caller) -> list[DocumentStatus]:
        """Those that are in quarantine as a whole."""
        caller.require(Role.REVIEWER)
        held = [DocumentStatus.of(d) async for d in self.library.index.listing() if d.embargo]
        return sorted(held, key=lambda each: each.document_id)

    async def withhold_document(self, review: DocumentReview, caller: Caller) -> DocumentStatus:
        """In force on return, for this version and every later one."""
        embargo = Embargo(by=caller.user, at=datetime.now(UTC), reason=review.reason)
        return await self._set_embargo(review, embargo, caller)

    async def release_document(self, review: DocumentReview, caller: Caller) -> DocumentStatus:
        """Its access lists, and the decisions on its passages, are as they were left."""
        return await self._set_embargo(review, None, caller)

    async def _set_embargo(
        self, review: DocumentReview, embargo: Embargo | None, caller: Caller
    ) -> DocumentStatus:
        caller.require(Role.REVIEWER)
        library = self.library
        action = Action.DOCUMENT_QUARANTINED if embargo else Action.DOCUMENT_RELEASED
        for _ in range(ATTEMPTS):
            stored = await library.to_change(review.document_id)
            if not (embargo or stored.embargo):
                raise Conflict("This document is not in quarantine.", code="not_quarantined")
            record = stored.model_copy(update={"embargo": embargo})
            event = _event(action, review, {"version": stored.version}, caller)
            async with library.recorded([event]) as overtaken:
                overtaken.update(await library.index.write([Write(record)]))
            if not overtaken:
                return DocumentStatus.of(record)
        raise contended()

    async def _screen(self) -> Screen:
        self.library.index.require_writable()  # A mounted index has no quarantine.
        return (await self.library.preparer()).screen

    async def _suspects(self, query: QuarantineQuery, screen: Screen) -> list[Document]:
        """The documents whose chunks are worth reading, in the cursor's order."""
        index, rules = self.library.index, self.library.rules.scanning
        if query.document:
            return list((await index.documents([query.document])).values())
        # A chunk of a trusted document counts as untrusted once its seal no longer matches.
        lowest = min(rules.trusted.threshold, rules.untrusted.threshold)

        def may_hold_some(document: Document) -> bool:
            may_be_flagged = document.peak_score >= lowest or _is_stale(document, screen)
            return bool(document.decisions) or (query.status == "pending" and may_be_flagged)

        suspects = [document async for document in index.listing() if may_hold_some(document)]
        return sorted(suspects, key=lambda document: document_key(document.id))

    async def _find(self, review: Review, screen: Screen) -> tuple[Document, Chunk, Quarantined]:
        for document in (await self.library.index.documents([review.document_id])).values():
            for chunk, passage in await self._held(document, screen):
                if passage.digest == review.digest:
                    return document, chunk, passage
        # The same for an absent document and an unflagged text, or it would confirm a guess.
        raise NotFound("No such passage is in quarantine. Its text may have changed since.")

    async def _held(self, document: Document, screen: Screen) -> list[tuple[Chunk, Quarantined]]:
        wanted = [(document, ordinal) for ordinal in range(document.chunk_count)]
        chunks = (await self.library.index.chunks(wanted)).values()
        in_order = sorted(chunks, key=lambda chunk: chunk.ordinal)
        return await run_sync(
            lambda: [(c, held) for c in in_order if (held := self._describe(document, c, screen))]
        )

    def _describe(self, document: Document, chunk: Chunk, screen: Screen) -> Quarantined | None:
        found = screen.assess(document, chunk, self.library.rules.scanning)
        if found.action == "pass" and not found.decision:
            return None
        return Quarantined(
            document_id=document.id,
            chunk_id=chunk.id,
            digest=chunk.digest,
            source=document.source,
            trust=found.trust,
            page=chunk.page,
            text=chunk.search_text,
            finding=found.verdict.finding,
            action=found.action,
            status=found.decision.status if found.decision else "pending",
            decision=found.decision,
        )


def _is_stale(document: Document, screen: Screen) -> bool:
    """Its `peak_score` is another scanner's, and says nothing of what this one withholds."""
    return document.scanner_version != screen.sealer.scanner_version


def _place(key: str, ordinal: int) -> str:
    return f"{key}-{ordinal:09}"


def _event(
    action: Action, review: DocumentReview, details: dict[str, JsonValue], caller: Caller
) -> Event:
    return Event.by(
        caller, action, document_id=review.document_id, reason=review.reason, details=details
    )


def _reads(passages: Sequence[Quarantined], caller: Caller) -> list[Event]:
    """One for each document, so that its history shows who read what of it."""
    return [
        Event.by(
            caller,
            Action.QUARANTINE_READ,
            document_id=document_id,
            details={"digests": [passage.digest for passage in read]},
        )
        for document_id, read in groupby(passages, key=lambda passage: passage.document_id)
    ]
