"""The one exception tree. Foreign errors stop at adapters and continue as one of these.

A message is shown to the caller, so it names the cause and holds no document text or secret.
"""

from typing import ClassVar

from pydantic import ValidationError


class RagwardError(Exception):
    """A failure whose `code` is stable enough for clients, logs and dashboards to match on."""

    status: ClassVar[int] = 500
    code: str = "internal_error"
    record_id: str | None = None
    """The audit record of the request that this error ended, if one was written."""

    def __init__(
        self, message: str, *, code: str | None = None, retry_after: float | None = None
    ) -> None:
        super().__init__(message)
        self.retry_after = retry_after
        """The seconds after which the same request may succeed, if that is known."""
        self.code = code or self.code


class BadInput(RagwardError):
    status = 400
    code = "invalid_request"


class Unauthenticated(RagwardError):
    status = 401
    code = "invalid_token"


class Forbidden(RagwardError):
    status = 403
    code = "missing_role"


class NotFound(RagwardError):
    status = 404
    code = "not_found"


class Conflict(RagwardError):
    status = 409
    code = "conflict"


class TooLarge(BadInput):
    status = 413
    code = "too_large"


class TooMany(RagwardError):
    status = 429
    code = "rate_limited"


class Unverified(RagwardError):
    """A signature, proof or commitment does not hold: the evidence was altered, or is not ours."""

    code = "unverified"


class Misconfigured(RagwardError):
    """Settings, keys, a policy or a stored format that the operator has to mend."""

    status = 503
    code = "misconfigured"


class UpstreamFailed(RagwardError):
    status = 502
    code = "upstream_failed"


class UpstreamRejected(UpstreamFailed):
    """It would reject the same request again, and clients retry a 5xx, some of them for ever."""

    status = 400
    code = "upstream_rejected"


class Unavailable(RagwardError):
    """A part that every answer depends on is down, so the gateway fails closed."""

    status = 503
    code = "unavailable"


class IndexUnavailable(Unavailable):
    code = "index_unavailable"


class GuardFailed(Unavailable):
    code = "guard_failed"


class AuditUnavailable(Unavailable):
    code = "audit_unavailable"


def describe(error: ValidationError) -> str:
    """Name each invalid field and its fault, without echoing the value, which may be secret."""
    faults = error.errors(include_input=False, include_url=False)[:5]
    return "; ".join(describe_fault(fault["loc"], fault["msg"]) for fault in faults)


def describe_fault(location: tuple[int | str, ...], message: str) -> str:
    field = ".".join(str(step)[:80] for step in location)
    message = message.removeprefix("Value error, ")
    return f"{field}: {message}" if field else message
