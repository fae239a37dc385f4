"""Transactions on the log's database, whichever kind it is."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Column, Connection, Engine, Row, Select, tuple_
from sqlalchemy.exc import DBAPIError

from ragward.audit import schema
from ragward.errors import AuditUnavailable, Misconfigured

_ALEMBIC = threading.Lock()  # Alembic keeps the running migration in module globals.


class Database(ABC):
    def __init__(self, engine: Engine, name: str) -> None:
        self._engine = engine
        self.name = name
        """Tells it from another database, and holds no secret."""

    @abstractmethod
    def _begin(self, connection: Connection, *, write: bool) -> None: ...

    @abstractmethod
    def scrub(self) -> bool:
        """Clear what copies of deleted rows can be cleared now. False if it is worth retrying."""

    @abstractmethod
    def _may_pass(self, error: BaseException | None) -> bool:
        """Whether the database is only down or busy, so that waiting may help."""

    def _cause(self, error: BaseException | None) -> str:
        return (error.strerror if isinstance(error, OSError) else None) or str(error)

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Connection]:
        """One snapshot. A writer excludes all others, in any process, until it has committed."""
        with self._failing_closed(), self._engine.begin() as connection:
            self._begin(connection, write=write)
            yield connection

    @contextmanager
    def _failing_closed(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, OSError) as error:
            self._engine.dispose()  # The next attempt starts afresh.
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise AuditUnavailable(
                f"The audit log is unavailable: {self._cause(cause)}.",
                retry_after=1 if self._may_pass(cause) else None,
            ) from None

    def migrate(self) -> None:
        """Bring the schema up to date. The write lock settles a race to do so."""
        with self.transaction(write=False) as connection:
            if connection.dialect.has_table(connection, "alembic_version"):
                found = connection.exec_driver_sql("SELECT version_num FROM alembic_version")
                if found.scalar() == schema.REVISION:
                    return

        from alembic.command import upgrade
        from alembic.config import Config
        from alembic.util import CommandError

        with _ALEMBIC, self.transaction(write=True) as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "ragward.audit:migrations")
            try:
                upgrade(config, schema.REVISION)
            except CommandError as error:
                raise Misconfigured(
                    "The audit log has a newer schema than this version of Ragward reads. "
                    f"Upgrade Ragward. ({error})"
                ) from None

    def close(self) -> None:
        self._engine.dispose()


def pages(
    connection: Connection, query: Select[Any], key: Sequence[Column[Any]], size: int = 1_000
) -> Iterator[Sequence[Row[Any]]]:
    """Rows in the order of a unique key. Left to itself, pg8000 would hold them all in memory."""
    page = first = query.order_by(*key).limit(size)
    while rows := connection.execute(page).all():
        yield rows
        if len(rows) < size:
            return
        page = first.where(tuple_(*key) > tuple(getattr(rows[-1], column.name) for column in key))
