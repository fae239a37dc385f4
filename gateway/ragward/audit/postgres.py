"""The log in PostgreSQL, through pg8000. Any number of processes may share it."""

import ssl
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine

from ragward.audit.database import Database
from ragward.errors import Misconfigured
from ragward.settings import AuditSettings

_WRITE_LOCK = int.from_bytes(b"ragward")
_SSL_MODES = {"disable": False, "prefer": None, "require": True}
# By SQLSTATE: too many connections, the lock is held, and the server stops, crashed or starts.
_PASSING = frozenset({"53300", "55P03", "57P01", "57P02", "57P03"})

# A writer must see what the one before it committed, whatever the server's default isolation.
_BEGIN_WRITE = f"""
    SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    -- A process that hangs with the lock must not stop all the others for ever.
    SET LOCAL idle_in_transaction_session_timeout = '30s';
    -- A commit must be durable on return. A stricter setting is left as it is.
    SELECT set_config('synchronous_commit', 'on', true)
        WHERE current_setting('synchronous_commit') = 'off';
    SELECT pg_advisory_xact_lock({_WRITE_LOCK})::text
"""
_BEGIN_READ = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"


class Postgres(Database):
    def __init__(self, url: URL, settings: AuditSettings) -> None:
        if set(url.query) - {"sslmode", "host"}:
            raise Misconfigured("audit.url takes no parameters but sslmode and host.")
        port = url.port or 5432
        arguments = {
            "ssl_context": _tls(url.query.get("sslmode"), settings.ca_certs),
            "timeout": settings.timeout_seconds
            + 1,  # So that a wait for the lock ends with its own cause.
            "application_name": "ragward",
            "startup_params": {"lock_timeout": f"{settings.timeout_seconds * 1000:.0f}"},
        }
        if folder := url.query.get("host"):
            arguments["unix_sock"] = f"{folder}/.s.PGSQL.{port}"
        engine = create_engine(
            url.set(drivername="postgresql+pg8000", query={}),
            connect_args=arguments,
            pool_pre_ping=True,  # After the server restarts, the first request succeeds.
            max_overflow=-1,
            hide_parameters=True,
        )
        # Else each row of a group commit would be a statement, and a round trip, of its own.
        engine.dialect.use_insertmanyvalues_wo_returning = True
        super().__init__(engine, f"{folder or url.host}:{port}/{url.database}")

    def scrub(self) -> bool:
        """Dead rows are the server's to clear, by vacuuming."""
        return True

    def _begin(self, connection: Connection, *, write: bool) -> None:
        connection.exec_driver_sql(_BEGIN_WRITE if write else _BEGIN_READ)

    def _may_pass(self, error: BaseException | None) -> bool:
        if fields := _report(error):
            return fields.get("C") in _PASSING
        cause = (error and error.__cause__) or error
        if isinstance(cause, OSError):
            return not isinstance(cause, ssl.SSLCertVerificationError)
        return str(error) == "network error"  # The server hung up.

    def _cause(self, error: BaseException | None) -> str:
        """The server's main message alone, as its details may quote a row."""
        if fields := _report(error):
            return str(fields.get("M"))
        if error and isinstance(error.__cause__, OSError):
            error = error.__cause__
        return super()._cause(error)


def _report(error: BaseException | None) -> dict[str, str]:
    """The fields of an error that the server sent."""
    return error.args[0] if error and error.args and isinstance(error.args[0], dict) else {}


def _tls(mode: object, ca_certs: Path | None) -> ssl.SSLContext | bool | None:
    """As pg8000 takes it. Only a context checks the server's certificate and name."""
    mode = mode or ("verify-full" if ca_certs else "prefer")
    if mode in _SSL_MODES and not ca_certs:
        return _SSL_MODES[str(mode)]
    if mode != "verify-full":
        modes = (
            "verify-full, as audit.ca_certs is set"
            if ca_certs
            else "disable, prefer, require or verify-full"
        )
        raise Misconfigured(f"The sslmode of audit.url must be {modes}.")
    try:
        return ssl.create_default_context(cafile=ca_certs)
    except OSError as error:
        raise Misconfigured(
            f"audit.ca_certs: {ca_certs} cannot be used: {error.strerror}"
        ) from None
