"""What the library needs of the audit log."""

from collections.abc import Sequence
from typing import Protocol

from ragward.audit.records import Event


class EventLog(Protocol):
    async def note(self, events: Sequence[Event]) -> None:
        """Append all of the events, or none. Durable on return."""
