"""Every failure becomes a reply here, in the error shape that its client reads."""

import math
from http import HTTPStatus

from litestar import Response
from litestar.exceptions import HTTPException, NotFoundException, ValidationException
from pydantic import JsonValue

from ragward.access import Role
from ragward.api.context import RECORD_HEADER, Connection, gateway_of
from ragward.api.limits import MAX_BODY_BYTES
from ragward.api.resource import challenge
from ragward.api.wording import record_headers
from ragward.errors import RagwardError, TooLarge
from ragward.telemetry.logs import log

_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}
_ANTHROPIC_TYPES = _TYPES | {
    404: "not_found_error",
    413: "request_too_large",
    503: "overloaded_error",
    504: "timeout_error",
}
_NO_SUCH_PATH = (
    "There is no such path: /schema lists them. "
    "An OpenAI client's base URL ends in /v1, and an Anthropic client's does not."
)


def openai_error(status: int, code: str, message: str) -> dict[str, JsonValue]:
    kind = _TYPES.get(status, "invalid_request_error" if status < 500 else "server_error")
    return {"error": {"message": message, "type": kind, "param": None, "code": code}}


def anthropic_error(status: int, code: str, message: str) -> dict[str, JsonValue]:
    kind = _ANTHROPIC_TYPES.get(status, "invalid_request_error" if status < 500 else "api_error")
    return {"type": "error", "error": {"type": kind, "message": message, "code": code}}


def render_problem(connection: Connection, error: Exception) -> Response[dict[str, JsonValue]]:
    if isinstance(error, HTTPException) and error.status_code == TooLarge.status:
        error = TooLarge(f"The body is larger than the limit of {MAX_BODY_BYTES:,} bytes.")
    headers: dict[str, str] = {}
    match error:
        case RagwardError():
            status, code, message = error.status, error.code, str(error)
            if error.record_id:
                headers |= record_headers(error.record_id)
            if error.retry_after is not None:
                headers["Retry-After"] = str(max(1, math.ceil(error.retry_after)))
        case ValidationException(extra=[*faults]):
            status, code = 400, "invalid_request"
            message = "; ".join(f"{fault['key']}: {fault['message']}" for fault in faults)
        case NotFoundException():
            status, code, message = 404, "not_found", _NO_SUCH_PATH
        case HTTPException(status_code=status) if status < 500:
            code, message = HTTPStatus(status).name.lower(), error.detail
            headers |= error.headers or {}
        case HTTPException(detail="client disconnected prematurely"):
            status, code, message = 400, "client_gone", "The client left before its body was read."
        case _:
            log.error("unexpected error", exc_info=error)
            status, code, message = 500, "internal_error", "The gateway met an unexpected error."
    if status == 401:
        headers["WWW-Authenticate"] = challenge(connection)
    if RECORD_HEADER not in headers:
        report_rejection(connection, status, code)
    shape = anthropic_error if _speaks_anthropic(connection) else openai_error
    return Response(shape(status, code, message), status_code=status, headers=headers)


def report_rejection(connection: Connection, status: int, code: str) -> None:
    """An error with a record was reported when that closed."""
    log.info("rejected", status=status, reason=code, path=connection.scope.get("path_template"))
    metrics, caller = gateway_of(connection).metrics, connection.state.get("caller")
    if not (caller and Role.TESTER in caller.roles):
        metrics.rejections.labels(status, code).inc()


def _speaks_anthropic(connection: Connection) -> bool:
    """Both SDKs ask for `/v1/models`, and only one sends this header."""
    path: str = connection.scope["path"]
    return path.startswith("/v1/messages") or "anthropic-version" in connection.headers
