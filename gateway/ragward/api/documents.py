"""`/v1/documents`: write or upload a document, change who may read it, or delete it."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import Annotated
from urllib.parse import unquote_to_bytes

from anyio.to_thread import run_sync
from litestar import delete, put
from litestar.datastructures import FormMultiDict, UploadFile
from litestar.exceptions.http_exceptions import RequestEntityTooLarge
from litestar.openapi import spec
from litestar.types import ASGIApp, Receive, Scope, Send
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from ragward.access import EVERYONE, Access, Principals, Role
from ragward.api.bodies import HttpRequest, read_body, refuse_compression
from ragward.api.context import caller_of, gateway_of
from ragward.api.shape import check_shape
from ragward.documents import MAX_TITLE, DocumentId, Label, Metadata, Trust
from ragward.errors import BadInput, RagwardError, TooLarge, describe
from ragward.ingest.extract import MAX_FILE_BYTES
from ragward.ingest.sources import Item, file_item, markdown_item
from ragward.library.labels import API_SOURCE, Labels
from ragward.library.library import Change, Stored

_ID = "document_id"
_PREFIX = b"/v1/documents/"
_FORM = "multipart/form-data"
_MAX_FIELD_BYTES = 2_000_000
_DOCUMENT_ID = TypeAdapter[str](DocumentId)
_PRINCIPAL = f"^({EVERYONE}|(user|group):.+)$"
_Principals = Annotated[
    Principals, Field(json_schema_extra={"items": {"type": "string", "pattern": _PRINCIPAL}})
]


class AccessBody(BaseModel):
    # A misspelt `deny` must be an error, not a list that is quietly left out.
    model_config = ConfigDict(extra="forbid")

    allow: _Principals
    deny: _Principals | None = None


class LabelFields(BaseModel):
    model_config = ConfigDict(extra="forbid")

    title: str | None = Field(default=None, max_length=MAX_TITLE)
    allow: _Principals | None = None
    deny: _Principals | None = None
    trust: Trust = Trust.UNTRUSTED
    source: Label | None = None
    metadata: Metadata | None = None


class DocumentBody(LabelFields):
    text: str


@dataclass
class _Upload(spec.Operation):
    """The form in `/schema`, which Litestar cannot infer since the handler reads it itself."""

    def __post_init__(self) -> None:
        text = spec.Schema(type=spec.OpenAPIType.STRING)
        name = spec.Schema(type=text.type, pattern=_PRINCIPAL)
        names = spec.Schema(type=spec.OpenAPIType.ARRAY, items=name)
        fields = dict.fromkeys(LabelFields.model_fields, text) | {
            "file": spec.Schema(type=text.type, format=spec.OpenAPIFormat.BINARY),
            "allow": names,
            "deny": names,
            "trust": spec.Schema(type=text.type, enum=[trust.value for trust in Trust]),
            "metadata": spec.Schema(type=text.type, content_media_type="application/json"),
        }
        form = spec.Schema(type=spec.OpenAPIType.OBJECT, properties={**fields}, required=["file"])
        self.request_body = spec.RequestBody({_FORM: spec.OpenAPIMediaType(form)}, required=True)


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
    request_max_body_size=MAX_FILE_BYTES + _MAX_FIELD_BYTES,
    operation_class=_Upload,
)
async def put_file(request: HttpRequest) -> DocumentReply:
    """Store a file under this id. It is searchable on return."""
    document_id = _document_id(request)
    form = await _read_form(request)
    try:
        match form.getall("file", []):
            case [UploadFile() as file]:
                fields, data = _label_fields(form), await file.read()
            case _:
                raise BadInput("file: send exactly one, with its file name")
    finally:
        await form.close()
    name = file.filename if PurePath(file.filename).suffix else document_id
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


async def _read_form(request: HttpRequest) -> FormMultiDict:
    if request.content_type[0] != _FORM:
        raise BadInput(f"Send the file as {_FORM}, in the field 'file'.")
    refuse_compression(request)
    try:
        return await request.form()
    except RequestEntityTooLarge:
        raise TooLarge(f"larger than the limit of {MAX_FILE_BYTES:,} bytes") from None
    except (UnicodeError, LookupError):
        raise BadInput("The form's fields must be UTF-8 text.") from None


def _label_fields(form: FormMultiDict) -> LabelFields:
    fields = {name: _field(name, form.getall(name)) for name in set(form) - {"file"}}
    try:
        return LabelFields.model_validate(fields)
    except ValidationError as error:
        raise BadInput(describe(error)) from None


def _field(name: str, values: list[object]) -> object:
    """A list is a repeated field or JSON, and `metadata` is JSON."""
    is_list, first = name in ("allow", "deny"), values[0]
    if not isinstance(first, str) or len(first) > _MAX_FIELD_BYTES:
        raise BadInput(f"{name[:80]}: must be text of at most {_MAX_FIELD_BYTES:,} characters")
    if is_list and not first.startswith("["):
        return values
    if len(values) > 1:
        raise BadInput(f"{name[:80]}: given twice")
    if not (is_list or name == "metadata"):
        return first
    try:
        check_shape(first.encode())
        return from_json(first)
    except ValueError:
        raise BadInput(f"{name}: is not valid JSON") from None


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
