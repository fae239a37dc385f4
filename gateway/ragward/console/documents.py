"""Whom a document reached, and the one step that keeps it out of further answers."""

from collections import Counter
from typing import Literal

from litestar import Response, get, post
from pydantic import BaseModel

from ragward.access import Role
from ragward.api.bodies import HttpRequest, read_query
from ragward.api.context import caller_of, gateway_of
from ragward.audit.searches import EventQuery
from ragward.console.events import CHANGES
from ragward.console.forms import read_form
from ragward.console.rendering import page, redirect, url
from ragward.documents import DocumentId
from ragward.library.quarantine import DocumentReview, DocumentStatus, Quarantine

_LISTED = 50


class _Sought(BaseModel):
    id: DocumentId | None = None


class _Decision(DocumentReview):
    step: Literal["withhold", "release"]


@get("/documents", role=Role.AUDIT_METADATA)
async def show_impact(request: HttpRequest) -> Response[str]:
    gateway, caller = gateway_of(request), caller_of(request)
    if (document_id := read_query(request, _Sought).id) is None:
        return page(request, "document", impact=None)
    impact = await gateway.evidence.impact(document_id, caller, _LISTED)
    changes = EventQuery(document=document_id, actions=CHANGES, limit=10)
    stored = (await gateway.library.index.documents([document_id])).get(document_id)
    users = sum((Counter(version.users) for version in impact.versions), Counter[str]())
    return page(
        request,
        "document",
        impact=impact,
        users=users.most_common(),
        state=DocumentStatus.of(stored) if stored else None,
        changes=await gateway.evidence.events(changes, caller),
    )


@post("/documents", role=Role.REVIEWER)
async def decide_on_document(request: HttpRequest) -> Response[str]:
    form, caller = await read_form(request, _Decision), caller_of(request)
    quarantine = Quarantine(gateway_of(request).library)
    decide = (
        quarantine.withhold_document if form.step == "withhold" else quarantine.release_document
    )
    await decide(form, caller)
    if caller.has(Role.AUDIT_METADATA):
        return redirect(url("/documents", id=form.document_id))
    return redirect(url("/quarantine"))


ROUTES = (show_impact, decide_on_document)
