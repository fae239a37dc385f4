"""The one thread that writes. Whatever queues up during a commit shares the next one's fsync."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from ragward.audit.appends import Draft, append
from ragward.audit.database import Database
from ragward.audit.store import Store
from ragward.audit.vault import Vault
from ragward.errors import AuditUnavailable, RagwardError

T = TypeVar("T")

MAX_GROUP = 128  # Bounds how long other processes wait for the lock.


class _Job(NamedTuple):
    drafts: Sequence[Draft]
    done: Future[None]


class Writer:
    def __init__(self, database: Database, vault: Vault, committed: Callable[[], None]) -> None:
        self._database = database
        self._vault = vault
        self._committed = committed
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="audit-writer")
        self._waiting: deque[tuple[Callable[[], Sequence[Draft]], Future[None]]] = deque()

    async def write(self, prepare: Callable[[], Sequence[Draft]]) -> None:
        """Return once the write is durable. It goes ahead even if the caller is cancelled."""
        done: Future[None] = Future()
        done.set_running_or_notify_cancel()
        self._waiting.append((prepare, done))
        self._submit(self._write_group)
        await asyncio.wrap_future(done)

    async def run(self, job: Callable[[Store], T]) -> T:
        """For a write that depends on what it reads: in a transaction of its own, in its turn."""
        return await asyncio.wrap_future(self._submit(lambda: self._transact(job)))

    def stop(self) -> None:
        """Finish the writes that are waiting, and take no more."""
        self._thread.shutdown()

    def _submit(self, work: Callable[[], T]) -> Future[T]:
        try:
            return self._thread.submit(work)
        except RuntimeError:
            raise AuditUnavailable("The audit log is closed.") from None

    def _transact(self, job: Callable[[Store], T]) -> T:
        with self._database.transaction(write=True) as connection:
            self._vault.confirm(connection)
            result = job(Store(connection, self._vault))
        self._committed()
        return result

    def _write_group(self) -> None:
        group: list[_Job] = []
        while self._waiting and len(group) < MAX_GROUP:
            prepare, done = self._waiting.popleft()
            try:
                group.append(_Job(prepare(), done))
            except Exception as error:  # noqa: BLE001 (its waiter gets it)
                done.set_exception(_ours(error))
        if group:
            self._commit(group)

    def _commit(self, group: Sequence[_Job]) -> None:
        drafts = [draft for job in group for draft in job.drafts]
        try:
            self._transact(lambda store: append(store, drafts))
        except Exception as error:  # noqa: BLE001 (its waiters get it)
            # Unless the database itself failed, one job is at fault: let the others through.
            retry_alone = len(group) > 1 and not isinstance(error, AuditUnavailable)
            for job in group:
                if retry_alone:
                    self._commit([job])
                else:
                    job.done.set_exception(_ours(error))
        else:
            for job in group:
                job.done.set_result(None)


def _ours(error: Exception) -> RagwardError:
    """A copy for each waiter, who marks it with a record id. A foreign message may hold content."""
    if isinstance(error, RagwardError):
        return type(error)(str(error), code=error.code, retry_after=error.retry_after)
    return AuditUnavailable(f"The audit log could not store an entry: {type(error).__name__}.")
