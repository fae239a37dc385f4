"""The way to a collector: over TLS with a private CA, and when nothing answers."""

import socket

import pytest
import trustme

from ragward.telemetry.traces import Trace, open_tracer
from tests.support.collectors import CA, COLLECTORS
from tests.support.company import KEYWORDS_ONLY
from tests.support.samples import LEAVE, LEAVE_QUESTION


@pytest.mark.parametrize(("protocol", "collector"), COLLECTORS)
def test_spans_reach_only_a_collector_that_the_private_ca_vouches_for(
    protocol, collector, tmp_path, monkeypatch
):
    received = []
    CA.cert_pem.write_to_path(tmp_path / "machine.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "machine.pem"))  # It must not count.
    with collector(received, tls=True) as port:
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", f"https://127.0.0.1:{port}")
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_PROTOCOL", protocol)
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_CERTIFICATE", str(tmp_path / "ca.pem"))
        for name, authority, seconds in (("doubted", trustme.CA(), "0.5"), ("trusted", CA, "60")):
            authority.cert_pem.write_to_path(tmp_path / "ca.pem")
            monkeypatch.setenv("OTEL_EXPORTER_OTLP_TIMEOUT", seconds)
            with open_tracer() as tracer:
                Trace(tracer, name, None).end()
    [export] = received
    assert "trusted" in str(export)


def test_a_collector_that_hangs_and_then_dies_costs_no_request(serve, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as collector:
        variables = {
            "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{collector.getsockname()[1]}",
            "OTEL_EXPORTER_OTLP_TIMEOUT": "1",
            # So that the first request's spans go at once, and later ones overflow the queue.
            "OTEL_BSP_MAX_EXPORT_BATCH_SIZE": "8",
            "OTEL_BSP_MAX_QUEUE_SIZE": "8",
        }
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        gateway = serve(models=KEYWORDS_ONLY)
        gateway.put("leave", LEAVE)
        replies = [gateway.chat(LEAVE_QUESTION)]
        collector.settimeout(60)
        with collector.accept()[0]:
            replies += [gateway.chat(LEAVE_QUESTION) for _ in range(3)]
    replies += [gateway.chat(LEAVE_QUESTION) for _ in range(3)]
    assert [gateway.record(reply)["outcome"] for reply in replies] == ["answered"] * 7
    assert gateway.http.get("/readyz").status_code == 200
