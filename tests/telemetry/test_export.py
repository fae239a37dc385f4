"""Spans as a real OTLP endpoint receives them, and logs as a real server writes them."""

import json

import pytest

from tests.support.collectors import COLLECTORS
from tests.support.process import server_process
from tests.support.samples import LEAVE, LEAVE_QUESTION
from tests.support.upstream import ErrorEvent, Status

SECRET = "plumbago"
TRACE_ID, PARENT_ID = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"


@pytest.mark.usefixtures("embedder", "reranker")
@pytest.mark.parametrize(("protocol", "collector"), COLLECTORS)
def test_a_request_is_one_trace_and_no_secret_is_in_spans_or_logs(
    tmp_path, upstream, protocol, collector
):
    received = []
    with collector(received) as port:
        variables = {
            "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{port}",
            "OTEL_EXPORTER_OTLP_PROTOCOL": protocol,
            "RAGWARD_UPSTREAM__BASE_URL": upstream.base_url,
            "RAGWARD_UPSTREAM__MODEL": "scripted",
            "RAGWARD_UPSTREAM__API_KEY": SECRET,
        }
        with server_process(tmp_path, variables) as gateway:
            gateway.put(f"id-{SECRET}", f"{LEAVE} {SECRET}", title=SECRET)
            question, user = f"{LEAVE_QUESTION} {SECRET}", f"user-{SECRET}"
            headers = {"traceparent": f"00-{TRACE_ID}-{PARENT_ID}-01", "User-Agent": SECRET}
            upstream.script = f"It is {SECRET} [1]."
            record = gateway.record(gateway.chat(question, user, [SECRET], headers, stream=True))
            for upstream.script in (Status(401, {"error": SECRET}), ErrorEvent(SECRET)):
                assert gateway.chat(question, user).status_code == 502
            assert gateway.chat([{"role": SECRET}]).status_code == 400
            assert gateway.chat(question, headers={"Authorization": f"Bearer {SECRET}"}).is_error
            assert gateway.http.get(f"/{SECRET}?q={SECRET}").is_error
            assert gateway.audit("records", user=user).is_success

    logs = [json.loads(line) for line in gateway.logs]
    spans = [
        span
        for export in received
        for resource in export.resource_spans
        for scope in resource.scope_spans
        for span in scope.spans
    ]
    ours = [span for span in spans if span.trace_id.hex() == TRACE_ID]
    [root] = [span for span in ours if span.parent_span_id.hex() == PARENT_ID]
    assert {span.name for span in ours if span.parent_span_id == root.span_id} >= {
        *("scope", "embed", "retrieve", "rerank", "recheck", "screen", "mask", "build_prompt"),
        *("open_record", "chat scripted", "guard_output", "cite", "close_record"),
    }
    assert len({span.trace_id for span in spans}) == 3
    assert record["trace_id"] == TRACE_ID
    assert {"trace_id": TRACE_ID, "record_id": record["id"]}.items() <= logs[0].items()
    for telemetry in (str(received), str(logs)):
        assert SECRET not in telemetry
        assert "eyJ" not in telemetry
