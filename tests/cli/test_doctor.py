import pytest
import trustme

from ragward.api.tls import Tls
from tests.support.collectors import CA, http_collector
from tests.support.gateway import fail


@pytest.fixture
def faults(ragward, monkeypatch):
    """The checks that fail with these variables, and what each says."""
    monkeypatch.setenv("RAGWARD_MODELS__EMBEDDING", "none")
    monkeypatch.setenv("RAGWARD_MODELS__RERANKER", "none")
    ragward("init")

    def run(status=1, **variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, str(value))
        checks = ragward("doctor", "--json", status=status).json["checks"]
        return {check["name"]: check["detail"] for check in checks if not check["ok"]}

    return run


def test_a_faulty_certificate_is_named(faults, write):
    pem = write("server.pem", "not a certificate")
    found = faults(RAGWARD_SERVER__TLS_CERT_FILE=pem, RAGWARD_SERVER__TLS_KEY_FILE=pem)
    assert list(found) == ["listener"]
    assert "server.tls_cert_file" in found["listener"]


def test_a_second_place_that_cannot_be_written_is_named(faults, write):
    found = faults(RAGWARD_AUDIT__CHECKPOINT_DIR=write("file", "") / "checkpoints")
    assert list(found) == ["checkpoints"]
    assert "cannot be kept" in found["checkpoints"]


def test_a_named_routes_policy_is_checked(faults, write):
    write("ragward.yaml", "routes: {legal: {policy: legal.yaml, allow: [everyone]}}")
    assert "legal.yaml" in faults()["policy"]


def test_the_collector_must_take_a_span_and_not_just_a_connection(faults, tmp_path):
    received, authority = [], tmp_path / "ca.pem"
    with http_collector(received, tls=True) as port:
        missing = faults(
            OTEL_EXPORTER_OTLP_ENDPOINT=f"https://127.0.0.1:{port}",
            OTEL_EXPORTER_OTLP_CERTIFICATE=authority,
        )
        assert "ca.pem cannot be read" in missing["traces"]
        trustme.CA().cert_pem.write_to_path(authority)
        assert "traces are lost" in faults(OTEL_EXPORTER_OTLP_TIMEOUT=0.5)["traces"]
        CA.cert_pem.write_to_path(authority)
        assert faults(0, OTEL_EXPORTER_OTLP_TIMEOUT=60) == {}
    [export] = received
    assert "ragward.doctor" in str(export)


def test_a_check_that_crashes_fails_alone_and_quotes_nothing(faults, monkeypatch):
    monkeypatch.setattr(Tls, "of", fail(KeyError("plumbago")))
    assert faults() == {"listener": "The check met an unexpected KeyError."}


def test_a_database_whose_certificate_goes_unchecked_is_pointed_out(
    faults, ragward, postgres_url, monkeypatch
):
    monkeypatch.setattr("ragward.audit.postgres._is_local", lambda _: False)
    assert faults(0, RAGWARD_AUDIT__URL=f"{postgres_url}?sslmode=require") == {}
    assert "certificate is not checked" in ragward("doctor").out
