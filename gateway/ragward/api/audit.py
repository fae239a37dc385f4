"""`/v1/audit`: the log, its proofs and its custody."""

from typing import Annotated, Literal

from litestar import MediaType, Response, get, post
from litestar.params import FromPath
from litestar.response import Stream
from pydantic import BeforeValidator

from ragward.access import Role
from ragward.api.bodies import HttpRequest, read_body, read_query
from ragward.api.context import caller_of, gateway_of
from ragward.audit.records import Action, Record
from ragward.audit.results import Erasure, Impact, Order, Verification
from ragward.audit.searches import EventPage, EventQuery, Page, RecordQuery
from ragward.evidence import Evidence
from ragward.evidence.custody import Standing
from ragward.evidence.queries import (
    ErasureOrder,
    ExportQuery,
    HoldOrder,
    ImpactQuery,
    LiftOrder,
    ReportQuery,
)
from ragward.evidence.receipts import ProofState

_READER = Role.AUDIT_METADATA


class EventParameters(EventQuery):
    actions: Annotated[tuple[Action, ...], BeforeValidator(lambda names: names.split(","))] = ()


class ReportParameters(ReportQuery):
    format: Literal["html", "json"] = "html"


@get("/v1/audit/records", role=_READER, query=RecordQuery)
async def list_records(request: HttpRequest) -> Page:
    """Records, newest first."""
    return await _evidence(request).search(read_query(request, RecordQuery), caller_of(request))


@get("/v1/audit/events", role=_READER, query=EventParameters)
async def list_events(request: HttpRequest) -> EventPage:
    """Changes, denials and reads, newest first."""
    return await _evidence(request).events(read_query(request, EventParameters), caller_of(request))


@get("/v1/audit/records/{record_id:str}", role=_READER)
async def get_record(request: HttpRequest, record_id: FromPath[str]) -> Record:
    """All that is known of one request."""
    return await _evidence(request).record(record_id, caller_of(request))


@get("/v1/audit/records/{record_id:str}/receipt")
async def get_receipt(request: HttpRequest, record_id: FromPath[str]) -> Response[bytes]:
    """A file that `ragward verify` checks offline: of any record for an auditor, else one's own."""
    receipt = await _evidence(request).receipt(record_id, caller_of(request))
    headers = _attachment(receipt.file_name)
    return Response(receipt.as_file(), media_type=MediaType.JSON, headers=headers)


@get("/v1/audit/records/{record_id:str}/proof", role=_READER)
async def get_proof(request: HttpRequest, record_id: FromPath[str]) -> ProofState:
    """Whether one record is in the signed tree, and what of it was erased."""
    return await _evidence(request).proof(record_id, caller_of(request))


@get("/v1/audit/policies/{digest:str}", role=_READER)
async def get_policy(request: HttpRequest, digest: FromPath[str]) -> dict[str, str]:
    """The text of the policy that a record names."""
    text = await _evidence(request).policy_text(digest, caller_of(request))
    return {"digest": digest, "text": text}


@get("/v1/audit/checkpoint", role=_READER)
async def get_checkpoint(request: HttpRequest) -> str:
    """A C2SP signed note that covers every entry so far."""
    return await _evidence(request).checkpoint(caller_of(request))


@get("/v1/audit/keys")
async def get_keys(request: HttpRequest) -> dict[str, list[str]]:
    """The verifier keys, the current one first."""
    return {"keys": await gateway_of(request).audit.verifier_keys()}


@post("/v1/audit/verify", role=_READER, status_code=200)
async def verify_log(request: HttpRequest) -> Verification:
    """Check the whole log. A fault is a 200 whose `ok` is false."""
    return await _evidence(request).verify(caller_of(request))


@get("/v1/audit/impact", role=_READER, query=ImpactQuery)
async def get_impact(request: HttpRequest) -> Impact:
    """Every answer and user that a document reached, by version."""
    query = read_query(request, ImpactQuery)
    return await _evidence(request).impact(query.document, caller_of(request), query.limit)


@get("/v1/audit/export", role=_READER, query=ExportQuery)
async def export_period(request: HttpRequest) -> Stream:
    """The records and events of a period, oldest first."""
    export = await _evidence(request).export(read_query(request, ExportQuery), caller_of(request))
    return Stream(export.data, media_type=export.media_type, headers=_attachment(export.file_name))


@get("/v1/audit/report", role=_READER, query=ReportParameters)
async def get_report(request: HttpRequest) -> Response[bytes]:
    """A signed review of a period. It verifies the whole log first."""
    query = read_query(request, ReportParameters)
    report = await _evidence(request).report(query, caller_of(request))
    headers = _attachment(f"review.{query.format}")
    if query.format == "json":
        return Response(report.as_json(), media_type=MediaType.JSON, headers=headers)
    return Response(report.as_html(), media_type=MediaType.HTML, headers=headers)


@post("/v1/audit/erasures", role=Role.ADMIN, body=ErasureOrder, status_code=200)
async def erase(request: HttpRequest) -> Erasure:
    """Destroy what the log holds of a user or a document."""
    order = await read_body(request, ErasureOrder)
    return await _evidence(request).custody.erase(order, caller_of(request))


@get("/v1/audit/holds", role=_READER)
async def list_holds(request: HttpRequest) -> Standing:
    """The holds in force, and the erasures that are waiting."""
    return await _evidence(request).custody.standing(caller_of(request))


@post("/v1/audit/holds", role=Role.ADMIN, body=HoldOrder, status_code=200)
async def place_hold(request: HttpRequest) -> Order:
    """Place a legal hold, which defers erasure and retention."""
    order = await read_body(request, HoldOrder)
    return await _evidence(request).custody.hold(order, caller_of(request))


@post("/v1/audit/holds/lift", role=Role.ADMIN, body=LiftOrder, status_code=200)
async def lift_hold(request: HttpRequest) -> Order:
    """End a hold. What it deferred is destroyed at the next sweep."""
    order = await read_body(request, LiftOrder)
    return await _evidence(request).custody.lift(order, caller_of(request))


@post("/v1/audit/sweep", role=Role.ADMIN, status_code=200)
async def sweep(request: HttpRequest) -> dict[str, list[Erasure]]:
    """Go on with the erasures that are waiting, and destroy what is past its retention."""
    return {"erasures": await _evidence(request).custody.sweep(caller_of(request))}


def _evidence(request: HttpRequest) -> Evidence:
    return gateway_of(request).evidence


def _attachment(file_name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{file_name}"'}


ROUTES = (
    *(list_records, list_events, get_record, get_policy),
    *(get_receipt, get_proof, get_checkpoint, get_keys, verify_log),
    *(get_impact, export_period, get_report),
    *(erase, list_holds, place_hold, lift_hold, sweep),
)
