"""One trace a request and a span a stage, sent over OTLP as the `OTEL_*` variables say."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from opentelemetry.context import Context
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import ReadableSpan, TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter, SpanExportResult
from opentelemetry.sdk.trace.sampling import ALWAYS_OFF, Sampler
from opentelemetry.trace import Span, SpanKind, StatusCode, Tracer, set_span_in_context
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from ragward import __version__
from ragward.errors import Misconfigured, RagwardError, Unavailable

Attribute = Literal[
    "gen_ai.operation.name",
    "gen_ai.provider.name",
    "gen_ai.request.model",
    "gen_ai.usage.input_tokens",
    "gen_ai.usage.output_tokens",
    "ragward.count",
    "ragward.outcome",
    "ragward.protocol",
    "ragward.reason",
    "ragward.record.id",
]
"""All that a span may carry."""


class Stage:
    """A span that accepts only the attributes above, and never an exception's text."""

    def __init__(self, span: Span) -> None:
        self._span = span
        self._started = time.perf_counter()

    @property
    def elapsed_ms(self) -> float:
        return round((time.perf_counter() - self._started) * 1000, 2)

    def set(self, attribute: Attribute, value: str | int) -> None:
        self._span.set_attribute(attribute, value)

    def fail(self, error: Exception) -> None:
        kind = error.code if isinstance(error, RagwardError) else type(error).__name__
        self._span.set_attribute("error.type", kind)
        self._span.set_status(StatusCode.ERROR)

    def end(self) -> None:
        self._span.end()


class Trace(Stage):
    """A request's root span. Parents are explicit, as a stream outlives any one context."""

    def __init__(self, tracer: Tracer, name: str, traceparent: str | None) -> None:
        parent = TraceContextTextMapPropagator().extract(
            {"traceparent": traceparent or ""}, Context()
        )
        super().__init__(tracer.start_span(name, parent, SpanKind.SERVER))
        self._tracer = tracer
        self.id = f"{self._span.get_span_context().trace_id:032x}"
        self.timings: dict[str, float] = {}

    @property
    def traceparent(self) -> str | None:
        """What makes another request's spans part of this trace."""
        carrier: dict[str, str] = {}
        TraceContextTextMapPropagator().inject(carrier, set_span_in_context(self._span))
        return carrier.get("traceparent")

    @contextmanager
    def stage(self, name: str, *, calls: str | None = None) -> Iterator[Stage]:
        """Time a stage. One that `calls` a model is named as the GenAI conventions ask."""
        label, kind = (f"{name} {calls}", SpanKind.CLIENT) if calls else (name, SpanKind.INTERNAL)
        stage = Stage(self._tracer.start_span(label, set_span_in_context(self._span), kind))
        if calls:
            stage.set("gen_ai.operation.name", name)
            stage.set("gen_ai.request.model", calls)
        try:
            yield stage
        except Exception as error:
            stage.fail(error)
            raise
        finally:
            self.timings[name] = round(self.timings.get(name, 0) + stage.elapsed_ms, 2)
            stage.end()


@contextmanager
def open_tracer() -> Iterator[Tracer]:
    """A tracer of our own. It is not installed globally, so no library adds spans with content."""
    exporter = _exporter()
    provider = _provider(None if exporter else ALWAYS_OFF)  # A record gets its trace id either way.
    if exporter:
        provider.add_span_processor(BatchSpanProcessor(exporter))
    try:
        yield provider.get_tracer("ragward", __version__)
    finally:
        provider.shutdown()


def try_collector() -> bool:
    """Send one span and wait for the reply. False if no collector is set."""
    if not (exporter := _exporter()):
        return False
    span = _provider().get_tracer("ragward", __version__).start_span("ragward.doctor")
    span.end()
    try:
        # A span that the sampler has dropped cannot be sent, but an empty batch can.
        result = exporter.export([span] if isinstance(span, ReadableSpan) else [])
    finally:
        exporter.shutdown()
    if result is not SpanExportResult.SUCCESS:
        raise Unavailable(
            "The collector took no span. Requests go on, but their traces are lost. Start it, or "
            "mend OTEL_EXPORTER_OTLP_ENDPOINT, _PROTOCOL, _CERTIFICATE or _HEADERS."
        )
    return True


def _provider(sampler: Sampler | None = None) -> TracerProvider:
    resource = Resource.create({"service.version": __version__})
    if str(resource.attributes["service.name"]).startswith("unknown_service"):
        resource = resource.merge(Resource({"service.name": "ragward"}))
    return TracerProvider(sampler, resource=resource, shutdown_on_exit=False)


def _exporter() -> SpanExporter | None:
    default = "otlp" if _otlp_variable("ENDPOINT") else "none"
    if "otlp" not in (os.environ.get("OTEL_TRACES_EXPORTER") or default).split(","):
        return None
    # The gRPC exporter would fall back on the public authorities.
    if (authority := _otlp_variable("CERTIFICATE")) and not os.access(authority, os.R_OK):
        raise Misconfigured(f"OTEL_EXPORTER_OTLP_CERTIFICATE: {authority} cannot be read.")
    match _otlp_variable("PROTOCOL") or "http/protobuf":
        case "http/protobuf":
            from opentelemetry.exporter.otlp.proto.http import trace_exporter as over_http

            from ragward.telemetry.session import ExportSession

            return over_http.OTLPSpanExporter(session=ExportSession())
        case "grpc":
            from opentelemetry.exporter.otlp.proto.grpc import trace_exporter as over_grpc

            return over_grpc.OTLPSpanExporter()
        case other:
            raise Misconfigured(f"The OTLP protocol is '{other}'. Use http/protobuf or grpc.")


def _otlp_variable(name: str) -> str | None:
    general = os.environ.get(f"OTEL_EXPORTER_OTLP_{name}")
    return os.environ.get(f"OTEL_EXPORTER_OTLP_TRACES_{name}") or general
