"""Permission to use the log, and the entries that each use and each refusal leave in it."""

from dataclasses import dataclass

from pydantic import JsonValue

from ragward.access import Caller, Role
from ragward.audit.log import AuditLog
from ragward.audit.records import Action, Event


@dataclass(frozen=True)
class Gate:
    audit: AuditLog
    caller: Caller
    what: str
    """What the caller is doing, such as `search` or `erase`."""

    @property
    def sees_content(self) -> bool:
        return self.caller.has(Role.AUDITOR)

    async def require(self, role: Role) -> None:
        if not self.caller.has(role):
            await self.refused(role=role)
            self.caller.require(role)

    async def refused(self, **details: JsonValue) -> None:
        details = {"operation": self.what} | details
        await self.audit.note([Event.by(self.caller, Action.REQUEST_DENIED, details=details)])

    async def read(self, document_id: str | None = None, /, **details: JsonValue) -> None:
        """Before anything is handed over. What was searched for is not kept: it may be erased."""
        details = {"operation": self.what, "content": self.sees_content, **details}
        event = Event.by(self.caller, Action.AUDIT_READ, document_id=document_id, details=details)
        await self.audit.note([event])
