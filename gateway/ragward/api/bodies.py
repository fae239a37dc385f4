"""Bodies and queries, read and validated in one way for every route."""

from http import HTTPStatus
from typing import Any, TypeVar

from litestar import Request
from litestar.exceptions import ClientException
from pydantic import BaseModel, ValidationError

from ragward.api.shape import check_shape
from ragward.errors import BadInput, describe, describe_fault

Body = TypeVar("Body", bound=BaseModel)
HttpRequest = Request[Any, Any, Any]


async def read_json(request: HttpRequest) -> bytes:
    """The body, once it is known to be safe to parse."""
    refuse_compression(request)
    body = await request.body()
    check_shape(body)
    return body


def refuse_compression(request: HttpRequest) -> None:
    """Nothing is unpacked, so that a small body cannot grow into a huge one."""
    if request.headers.get("content-encoding", "").lower() not in ("", "identity"):
        raise ClientException(
            "A compressed body is not supported. Send it without a Content-Encoding.",
            status_code=HTTPStatus.UNSUPPORTED_MEDIA_TYPE.value,
            headers={"Accept-Encoding": "identity"},
        )


async def read_body(request: HttpRequest, model: type[Body]) -> Body:
    """Pydantic's own JSON parser refuses text that is not Unicode."""
    try:
        return model.model_validate_json(await read_json(request))
    except ValidationError as error:
        raise _bad_body(error) from None


def read_query(request: HttpRequest, model: type[Body], *, blanks: bool = False) -> Body:
    """Without `blanks`, a parameter that is left blank, as forms send it, is not given."""
    given: dict[str, str] = {}
    for name, value in request.query_params.multi_items():
        if name in given:  # Taking either would silently answer another question.
            raise BadInput(
                describe_fault((name,), "given twice. Put commas between a list's items")
            )
        given[name] = value
    try:
        return model.model_validate({k: v for k, v in given.items() if v or blanks})
    except ValidationError as error:
        raise BadInput(describe(error)) from None


def _bad_body(error: ValidationError) -> BadInput:
    """What is well formed but not supported has a code of its own."""
    for fault in error.errors(include_input=False, include_url=False):
        if fault["type"] == "union_tag_invalid":
            given, known = fault["ctx"]["tag"][:40], fault["ctx"]["expected_tags"]
            cause = f"the type {given!r} is not supported. Use {known}"
            return BadInput(describe_fault(fault["loc"], cause), code="unsupported_content")
        if fault["type"] == "unsupported_parameter":
            return BadInput(describe_fault(fault["loc"], fault["msg"]), code=fault["type"])
    return BadInput(describe(error))
