"""Searching the records, one record's page, and its receipt."""

from collections.abc import Sequence

from litestar import MediaType, Response, get
from litestar.params import FromPath

from ragward.access import Role
from ragward.api.bodies import HttpRequest, read_query
from ragward.api.context import caller_of, gateway_of
from ragward.audit.records import Outcome, RetrievedChunk
from ragward.audit.searches import RecordQuery
from ragward.console.rendering import HEADERS, page
from ragward.console.site import site_of
from ragward.errors import BadInput


@get("/records", role=Role.AUDIT_METADATA)
async def search_records(request: HttpRequest) -> Response[str]:
    try:
        query = read_query(request, RecordQuery)
        found = await gateway_of(request).evidence.search(query, caller_of(request))
    except BadInput as problem:
        return page(request, "records", problem.status, outcomes=Outcome, problem=problem)
    return page(request, "records", outcomes=Outcome, problem=None, found=found)


@get("/records/{record_id:str}", role=Role.AUDIT_METADATA)
async def show_record(request: HttpRequest, record_id: FromPath[str]) -> Response[str]:
    evidence, caller = gateway_of(request).evidence, caller_of(request)
    record, conversation = await evidence.record(record_id, caller), None
    if record.conversation and record.user:
        # Clients choose these ids, so only the same user's records belong to it.
        query = RecordQuery(user=record.user, conversation=record.conversation, limit=20)
        conversation = await evidence.search(query, caller)
    trace_url = site_of(request).trace_url
    return page(
        request,
        "record",
        record=record,
        passages=_passages(record.chunks),
        proof=await evidence.proof(record.id, caller),
        conversation=conversation,
        trace=record.trace_id and trace_url and trace_url.replace("{trace_id}", record.trace_id),
    )


@get("/records/{record_id:str}/receipt", role=Role.AUDITOR)
async def download_receipt(request: HttpRequest, record_id: FromPath[str]) -> Response[bytes]:
    receipt = await gateway_of(request).evidence.receipt(record_id, caller_of(request))
    headers = HEADERS | {"Content-Disposition": f'attachment; filename="{receipt.file_name}"'}
    return Response(receipt.as_file(), media_type=MediaType.JSON, headers=headers)


def _passages(chunks: Sequence[RetrievedChunk]) -> dict[int, list[RetrievedChunk]]:
    """By number, each with its chunks in the document's order."""
    passages: dict[int, list[RetrievedChunk]] = {}
    # Ids end in the ordinal, so the shorter of two comes first.
    for chunk in sorted(chunks, key=lambda c: (c.number or 0, len(c.chunk_id), c.chunk_id)):
        if chunk.number:
            passages.setdefault(chunk.number, []).append(chunk)
    return passages


ROUTES = (search_records, show_record, download_receipt)
