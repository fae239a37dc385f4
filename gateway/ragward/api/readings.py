"""The gauges that are read from the gateway's parts when Prometheus scrapes."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from prometheus_client import Gauge

from ragward.assembly import Gateway
from ragward.library.sources import Source
from ragward.telemetry.logs import log


class Readings:
    fresh_seconds: float = 30
    """How often each part is asked, however often anyone scrapes."""
    patience_seconds: float = 2
    """How long a scrape waits for them. A later answer serves the next scrape."""

    def __init__(self, gateway: Gateway) -> None:
        self._gateway, self._metrics = gateway, gateway.metrics
        self._parts = {"index": self._sources, "audit": self._log, "identity": self._identity}
        self._asked: dict[str, tuple[float, asyncio.Task[None]]] = {}

    async def take(self) -> None:
        """A part that is down or slow keeps its last figures, and never fails the scrape."""
        self._metrics.capacity.set(self._gateway.settings.server.max_in_flight)
        self._policies()
        if due := [part for part in self._parts if self._is_due(part)]:
            for part in due:
                reading = asyncio.create_task(self._read(part, self._parts[part]))
                self._asked[part] = time.monotonic(), reading
            await asyncio.wait([self._asked[p][1] for p in due], timeout=self.patience_seconds)

    def _is_due(self, part: str) -> bool:
        if part not in self._asked:
            return True
        at, reading = self._asked[part]
        return reading.done() and time.monotonic() - at >= self.fresh_seconds

    async def _read(self, part: str, read: Callable[[], Awaitable[None]]) -> None:
        read_at = self._metrics.read_at.labels(part)  # It stays at 0 until the part answers.
        try:
            await read()
        except Exception as error:  # noqa: BLE001 (the age of the reading tells Prometheus)
            log.warning("metrics not read", kind=part, exc_info=error)
        else:
            read_at.set_to_current_time()

    def _policies(self) -> None:
        metrics, routes = self._metrics, self._gateway.routes
        metrics.stale_policy.set(routes.stale)
        metrics.policies.clear()
        for route, pipeline in routes.current.pipelines.items():
            policy = pipeline.policy
            metrics.policies.labels(route, policy.name, policy.digest[:8], policy.rules.mode).set(1)

    async def _log(self) -> None:
        entries, signed = await self._gateway.audit.extent()
        self._metrics.entries.set(entries)
        self._metrics.signed_entries.set(signed)

    async def _identity(self) -> None:
        metrics, identity = self._metrics, self._gateway.identity
        files = await identity.files()
        metrics.directory_age.set(files.directory_age.total_seconds())
        metrics.directory_max_age.set(identity.settings.directory_max_age_hours * 3_600)
        for file, broken in files.broken.items():
            metrics.broken_files.labels(file).set(broken)
        metrics.key_expiry.clear()
        for name, expiry in files.key_expiries.items():
            metrics.key_expiry.labels(name).set(expiry.timestamp())

    async def _sources(self) -> None:
        metrics, sources = self._metrics, await self._gateway.sources.all()
        metrics.documents.set(sum(source.documents for source in sources))
        # Any other source got its name from a client of the API.
        named = [each for each in sources if each.sync_hours or each.last_good_sync or each.failure]
        figures: dict[Gauge, Callable[[Source], float | None]] = {
            metrics.source_documents: lambda s: s.documents,
            metrics.source_skipped: lambda s: sum(skips.count for skips in s.skipped),
            metrics.source_failed: lambda s: s.failure is not None,
            metrics.source_overdue: lambda s: s.overdue,
            metrics.source_synced: _synced_at,
        }
        for gauge, figure in figures.items():
            gauge.clear()
            for source in named:
                if (value := figure(source)) is not None:
                    gauge.labels(source.name).set(value)


def _synced_at(source: Source) -> float | None:
    return source.last_good_sync.timestamp() if source.last_good_sync else None
