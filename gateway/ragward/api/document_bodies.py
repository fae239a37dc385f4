"""What the routes of `/v1/documents` take: JSON, or a form with a file."""

from dataclasses import dataclass
from typing import Annotated

from litestar.datastructures import FormMultiDict, UploadFile
from litestar.exceptions.http_exceptions import RequestEntityTooLarge
from litestar.openapi import spec
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from ragward.access import EVERYONE, Principals
from ragward.api.bodies import HttpRequest, refuse_compression
from ragward.api.shape import check_shape
from ragward.documents import MAX_TITLE, Label, Metadata, Trust
from ragward.errors import BadInput, TooLarge, describe
from ragward.ingest.extract import MAX_FILE_BYTES

_FORM = "multipart/form-data"
_MAX_FIELD_BYTES = 2_000_000
MAX_FORM_BYTES = MAX_FILE_BYTES + _MAX_FIELD_BYTES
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
class UploadOperation(spec.Operation):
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


async def read_upload(request: HttpRequest) -> tuple[str, bytes, LabelFields]:
    """The file's name and content, and the other fields."""
    form = await _read_form(request)
    try:
        match form.getall("file", []):
            case [UploadFile() as file]:
                fields = _label_fields(form)
                return file.filename, await file.read(), fields
            case _:
                raise BadInput("file: send exactly one, with its file name")
    finally:
        await form.close()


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
