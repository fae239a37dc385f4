"""Every Prometheus metric. Each gateway has a registry of its own.

A label holds one of the gateway's codes or a name that the operator chose. It never holds a user,
a document or a client's words: those would leak, and would let a client add series without end.
"""

from itertools import product

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
)

from ragward import __version__

_SECONDS = (0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300)
_TENTHS = tuple(tenth / 10 for tenth in range(1, 11))
_MODES = ("enforce", "monitor")


class Metrics:
    def __init__(self) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        counter, gauge, histogram = self._counter, self._gauge, self._histogram
        gauge("build_info", "The release.", "version").labels(__version__).set(1)

        # From each record, as it closes.
        self.requests = counter(
            "requests", "Requests that ended.", "route", "protocol", "kind", "outcome", "reason"
        )
        self.test_requests = counter("test_requests", "Red-team requests, counted nowhere else.")
        self.duration = histogram("request_seconds", "Time to the end.", "route", "kind")
        self.first_token = histogram("first_token_seconds", "Time to a stream's start.", "route")
        self.stages = histogram("stage_seconds", "A request's time in a stage.", "route", "stage")
        self.chunks = counter("chunks", "Retrieved chunks.", "route", "fate", "reason")
        self.evidence = histogram(
            "evidence_score", "How well the passages bore on a question.", "route", buckets=_TENTHS
        )
        self.injections = counter("injections", "Planted instructions met.", "found_in", "action")
        self.removals = counter("output_removals", "What the output guard caught.", "what", "mode")
        self.refused_calls = counter("refused_tool_calls", "Calls that were not allowed.", "mode")
        self.personal_data = counter(
            "personal_data", "Requests in which personal data was met.", "entity", "action", "mode"
        )
        self.upstream_calls = counter("upstream_calls", "Calls to a model.", "route", "result")
        self.tokens = counter("upstream_tokens", "As the model reported them.", "route", "type")

        # From the doors.
        self.rejections = counter("rejections", "Errors without a record.", "status", "reason")
        self.in_flight = gauge("in_flight_requests", "Requests being served.")
        self.queued = gauge("queued_requests", "Requests waiting for a turn.")
        self.queue_wait = histogram("queue_seconds", "The wait of a request that got its turn.")

        # Read when Prometheus scrapes.
        self.capacity = gauge("max_in_flight_requests", "The setting server.max_in_flight.")
        self.policies = gauge("policy_info", "Those in force.", "route", "name", "digest", "mode")
        self.stale_policy = gauge("policy_reload_failed", "1 if the last reload failed.")
        self.read_at = gauge("last_read_timestamp_seconds", "When a part last answered.", "part")
        self.entries = gauge("audit_entries", "The size of the log.")
        self.signed_entries = gauge("audit_signed_entries", "The size of its latest checkpoint.")
        self.documents = gauge("documents", "In the index.")
        self.source_documents = gauge("source_documents", "In the index.", "source")
        self.source_skipped = gauge("source_skipped_files", "By the last sync.", "source")
        self.source_failed = gauge("source_sync_failed", "1 if the last sync failed.", "source")
        self.source_overdue = gauge("source_overdue", "1 if a sync is overdue.", "source")
        self.source_synced = gauge(
            "source_last_good_sync_timestamp_seconds", "When it ended.", "source"
        )
        self.directory_age = gauge("directory_age_seconds", "Of the file in use; 0 without one.")
        self.directory_max_age = gauge("directory_max_age_seconds", "Past it, no user is admitted.")
        self.broken_files = gauge("identity_reload_failed", "1 while it is broken.", "file")
        self.key_expiry = gauge(
            "service_key_expiry_timestamp_seconds", "When its last key runs out.", "name"
        )
        self._start_at_zero()

    def _start_at_zero(self) -> None:
        """`increase` misses the event that creates a series, and these are rare events."""
        places = ("passage", "tool_result", "attachment", "tool")
        for labels in product(places, ("withheld", "flagged")):
            self.injections.labels(*labels)
        self.injections.labels("passage", "cut")
        for labels in product(("canary", "link", "image"), _MODES):
            self.removals.labels(*labels)
        for mode in _MODES:
            self.refused_calls.labels(mode)
        for labels in (
            ("500", "internal_error"),
            ("503", "overloaded"),
            ("503", "audit_unavailable"),
        ):
            self.rejections.labels(*labels)

    def _counter(self, name: str, about: str, *labels: str) -> Counter:
        return Counter(name, about, labels, namespace="ragward", registry=self.registry)

    def _gauge(self, name: str, about: str, *labels: str) -> Gauge:
        return Gauge(name, about, labels, namespace="ragward", registry=self.registry)

    def _histogram(
        self, name: str, about: str, *labels: str, buckets: tuple[float, ...] = _SECONDS
    ) -> Histogram:
        return Histogram(
            name, about, labels, namespace="ragward", registry=self.registry, buckets=buckets
        )
