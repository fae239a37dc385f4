"""Chooses the log's database from its URL."""

from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from ragward.audit.database import Database
from ragward.audit.postgres import Postgres, is_unverified
from ragward.audit.sqlite import Sqlite
from ragward.errors import Misconfigured
from ragward.settings import AuditSettings


def open_database(settings: AuditSettings, data_dir: Path) -> Database:
    place = _place(settings, data_dir)
    return (
        Sqlite(place, settings.timeout_seconds)
        if isinstance(place, Path)
        else Postgres(place, settings)
    )


def log_file(settings: AuditSettings, data_dir: Path) -> Path | None:
    """None if the log is in PostgreSQL."""
    place = _place(settings, data_dir)
    return place if isinstance(place, Path) else None


def is_exposed(settings: AuditSettings, data_dir: Path) -> bool:
    """Whether the log is across a network, on a server whose certificate is not checked."""
    place = _place(settings, data_dir)
    return isinstance(place, URL) and is_unverified(place, settings.ca_certs)


def _place(settings: AuditSettings, data_dir: Path) -> Path | URL:
    if settings.url is None:
        return data_dir / "audit.db"
    with suppress(ArgumentError, ValueError):
        url = make_url(settings.url.get_secret_value())
        if url.drivername in ("sqlite", "sqlite+pysqlite"):
            is_plain = not (url.username or url.host or url.query)
            if is_plain and url.database and url.database != ":memory:":
                return Path(url.database)
        elif url.drivername in ("postgres", "postgresql", "postgresql+pg8000"):
            # An @ in the host is the rest of a password that was not percent-encoded.
            is_whole = url.username and url.database and "@" not in f"{url.host}{url.database}"
            if is_whole:
                return url
    # No part of the URL is echoed: in a malformed one, a password could be anywhere.
    raise Misconfigured(
        "audit.url (RAGWARD_AUDIT__URL) must be postgresql://USER:PASSWORD@HOST/DATABASE, with "
        "the password percent-encoded, or name a SQLite file, as in sqlite:////var/audit.db."
    )
