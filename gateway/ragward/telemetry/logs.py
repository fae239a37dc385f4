"""JSON log lines on standard error, from an allow-list of fields."""

import logging
import sys
import traceback
import warnings
from pathlib import Path

import structlog
from structlog.typing import EventDict, WrappedLogger

FIELDS = frozenset(
    {
        *("event", "level", "logger", "timestamp", "trace_id", "record_id"),
        *("kind", "outcome", "reason", "status", "route", "path", "duration_ms", "address"),
        *("error", "stack"),
    }
)
"""`reason` is a code. `error` is the message of one of our errors, or any other's type."""

log = structlog.wrap_logger(
    logging.getLogger("ragward"),
    processors=[structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
    wrapper_class=structlog.stdlib.BoundLogger,
)


def configure_logs(level: int) -> None:
    """Send every log record through one formatter: ours from `level`, libraries' from WARNING."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processors=[
                structlog.stdlib.add_log_level,
                structlog.stdlib.add_logger_name,
                structlog.processors.TimeStamper(fmt="iso"),
                _without_content,
                structlog.processors.JSONRenderer(),
            ]
        )
    )
    logging.basicConfig(handlers=[handler], level=max(level, logging.WARNING), force=True)
    logging.getLogger("ragward").setLevel(level)
    warnings.showwarning = _log_warning  # type: ignore[assignment]


def _log_warning(
    _message: object, category: type[Warning], filename: str, lineno: int, *_: object
) -> None:
    """Python would print it whole, and Elasticsearch's can quote a request."""
    log.warning(f"{Path(filename).name}:{lineno}", error=category.__name__)


def _without_content(_logger: WrappedLogger, _method: str, event: EventDict) -> EventDict:
    if not event["_from_structlog"]:
        # A library's message may quote a request or an exception, so only its place is kept.
        record = event["_record"]
        event["event"] = f"{Path(record.pathname).name}:{record.lineno} {record.funcName}"
    error = event.get("exc_info")
    if isinstance(error := error[1] if isinstance(error, tuple) else error, BaseException):
        # An exception's message often quotes its input. Its type and stack are enough to debug.
        event["error"] = type(error).__name__
        event["stack"] = [
            f"{Path(frame.filename).name}:{frame.lineno} {frame.name}"
            for frame in traceback.extract_tb(error.__traceback__)
        ]
    return {name: value for name, value in event.items() if name in FIELDS}
