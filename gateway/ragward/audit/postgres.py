"""The log in PostgreSQL, through pg8000. Any number of processes may share it."""

import ssl
from ipaddress import ip_address
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine

from ragward.audit.database import Database
from ragward.errors import Misconfigured
from ragward.settings import AuditSettings

_WRITE_LOCK = int.from_bytes(b"ragward")
_VERIFY = "verify-full"
# As pg8000 takes them. Only a context checks the server's certificate and name.
_UNVERIFIED = {"disable": False, "prefer": None, "require": True}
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
            "ssl_context": _tls(_ssl_mode(url, settings.ca_certs), settings.ca_certs),
            # A second more, so that a wait for the lock ends with its own cause.
            "timeout": settings.timeout_seconds + 1,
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
        if isinstance(error, ssl.SSLCertVerificationError):
            return (
                f"PostgreSQL's certificate was refused ({error.verify_message.rstrip('.')}). "
                "Name its authority in audit.ca_certs; or, to check nothing, end audit.url "
                "with ?sslmode=require"
            )
        if str(error) == "Server refuses SSL":
            return (
                "PostgreSQL offers no TLS. Turn that on; or, on a network that you trust, end "
                "audit.url with ?sslmode=disable"
            )
        return super()._cause(error)


def is_unverified(url: URL, ca_certs: Path | None) -> bool:
    """Whether the connection leaves this machine with no check of who answers."""
    return not _is_local(url) and _ssl_mode(url, ca_certs) != _VERIFY


def _report(error: BaseException | None) -> dict[str, str]:
    """The fields of an error that the server sent."""
    return error.args[0] if error and error.args and isinstance(error.args[0], dict) else {}


def _is_local(url: URL) -> bool:
    if url.query.get("host") or url.host in (None, "localhost"):
        return True
    try:
        return ip_address(str(url.host)).is_loopback
    except ValueError:
        return False


def _ssl_mode(url: URL, ca_certs: Path | None) -> str:
    """Unlike libpq's, the default checks whatever is across a network."""
    mode = str(url.query.get("sslmode", "prefer" if _is_local(url) and not ca_certs else _VERIFY))
    if mode == _VERIFY or (mode in _UNVERIFIED and not ca_certs):
        return mode
    modes = (
        f"{_VERIFY}, as audit.ca_certs is set"
        if ca_certs
        else f"{', '.join(_UNVERIFIED)} or {_VERIFY}"
    )
    raise Misconfigured(f"The sslmode of audit.url must be {modes}.")


def _tls(mode: str, ca_certs: Path | None) -> ssl.SSLContext | bool | None:
    if mode != _VERIFY:
        return _UNVERIFIED[mode]
    try:
        return ssl.create_default_context(cafile=ca_certs)
    except OSError as error:
        raise Misconfigured(
            f"audit.ca_certs: {ca_certs} cannot be used: {error.strerror}"
        ) from None
