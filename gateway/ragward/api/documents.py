"""`/v1/documents`: write or upload a document, change who may read it, or delete it."""

from pathlib import PurePath
from urllib.parse import unquote_to_bytes

from anyio.to_thread import run_sync
from litestar import delete, put
from litestar.types import ASGIApp, Receive, Scope, Send
from pydantic import BaseModel, TypeAdapter, ValidationError

from ragward.access import Access, Role
from ragward.api.bodies import HttpRequest, read_body
from ragward.api.context import caller_of, gateway_of
from ragward.api.document_bodies import (
    MAX_FORM_BYTES,
    AccessBody,
    DocumentBody,
    LabelFields,
    UploadOperation,
    read_upload,
)
from ragward.documents import DocumentId
from ragward.errors import BadInput, RagwardError, describe
from ragward.ingest.sources import Item, file_item, markdown_item
from ragward.library.labels import API_SOURCE, Labels
from ragward.library.library import Change, Stored

_ID = "document_id"
_PREFIX = b"/v1/documents/"
_DOCUMENT_ID = TypeAdapter[str](DocumentId)


class DocumentReply(BaseModel):
    id: str
    version: str
    change: Change
    chunks: int
    flagged: int
    access: Access
    warnings: tuple[str, ...]


@put("/v1/documents/{id:str}", role=Role.INGEST, body=DocumentBody)
async def put_document(request: HttpRequest) -> DocumentReply:
    """Store Markdown under this id. It is searchable on return."""
    body = await read_body(request, DocumentBody)
    item = await run_sync(markdown_item, _document_id(request), body.title, body.text)
    return await _store(request, item, body)


@put(
    "/v1/documents/{id:str}/file",
    role=Role.INGEST,
    request_max_body_size=MAX_FORM_BYTES,
    operation_class=UploadOperation,
)
async def put_file(request: HttpRequest) -> DocumentReply:
    """Store a file under this id. It is searchable on return."""
    document_id = _document_id(request)
    name, data, fields = await read_upload(request)
    name = name if PurePath(name).suffix else document_id
    item = await run_sync(file_item, document_id, name, data, fields.title)
    return await _store(request, item, fields)


@put("/v1/documents/{id:str}/access", role=Role.INGEST, body=AccessBody)
async def put_access(request: HttpRequest) -> DocumentReply:
    """Replace the access lists. They are in force on return."""
    body = await read_body(request, AccessBody)
    library, caller = gateway_of(request).library, caller_of(request)
    return _reply(await library.set_access(_document_id(request), body.allow, body.deny, caller))


@delete("/v1/documents/{id:str}", role=Role.INGEST)
async def delete_document(request: HttpRequest) -> None:
    """Remove the document. It is gone on return."""
    await gateway_of(request).library.delete(_document_id(request), caller_of(request))


def keep_ids_whole(app: ASGIApp) -> ASGIApp:
    """Let an id hold anything, slashes included, by keeping it from the router.

    The router sees only the decoded and tidied path, where `a%2Faccess` and `a/access` are alike.
    """

    async def routed(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["raw_path"].startswith(_PREFIX):
            rest = scope["raw_path"].removeprefix(_PREFIX)
            head, slash, last = rest.rpartition(b"/")
            encoded = head if slash and last in (b"access", b"file") else rest
            scope["state"][_ID] = unquote_to_bytes(encoded)
            segment = b"id" if encoded else b""
            scope["path"] = (_PREFIX + segment + rest[len(encoded) :]).decode()
        await app(scope, receive, send)

    return routed


async def _store(request: HttpRequest, item: Item, fields: LabelFields) -> DocumentReply:
    caller = caller_of(request)
    labels = Labels(
        source=fields.source or (caller.remit.source if caller.remit else API_SOURCE),
        trust=fields.trust,
        allow=fields.allow,
        deny=fields.deny,
        metadata=fields.metadata,
    )
    [result] = await gateway_of(request).library.put([item], labels, caller)
    if isinstance(result, RagwardError):
        raise result
    return _reply(result)


def _document_id(request: HttpRequest) -> str:
    try:
        return _DOCUMENT_ID.validate_python(request.state.get(_ID, b"").decode())
    except ValidationError as error:
        raise BadInput(f"id: {describe(error)}") from None
    except ValueError:
        raise BadInput("id: must be percent-encoded UTF-8") from None


def _reply(stored: Stored) -> DocumentReply:
    document = stored.document
    return DocumentReply(
        id=document.id,
        version=document.version,
        change=stored.change,
        chunks=document.chunk_count,
        flagged=document.flagged,
        access=document.access,
        warnings=stored.warnings,
    )


ROUTES = (put_document, put_file, put_access, delete_document)
