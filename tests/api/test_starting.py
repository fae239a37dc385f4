"""A start that meets a log or an index which is down or busy, and signals that come early."""

import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack

import anyio
import pytest
import trustme
import yaml

from ragward.api import server
from ragward.api.server import run_patiently
from ragward.audit.backends import open_database
from ragward.errors import AuditUnavailable, IndexUnavailable
from ragward.keys import create_keys
from ragward.retrieval.backends import open_index
from ragward.settings import AuditSettings, IndexSettings
from tests.audit.samples import Place
from tests.support.company import KEYWORDS_ONLY
from tests.support.services import free_port


def test_a_start_outlasts_a_dead_log_and_sighup_and_loses_no_signal(
    tmp_path, postgres, postgres_url
):
    create_keys(tmp_path / "keys")
    certificate = trustme.CA().issue_cert("127.0.0.1")
    certificate.private_key_and_cert_chain_pem.write_to_path(tmp_path / "tls.pem")
    tls = {"tls_cert_file": "tls.pem", "tls_key_file": "tls.pem", "startup_seconds": 600}
    settings = {"models": KEYWORDS_ONLY, "server": tls, "audit": {"url": postgres_url}}
    (tmp_path / "ragward.yaml").write_text(yaml.safe_dump(settings))
    command = [sys.executable, "-m", "ragward", "serve", "--port", "0"]
    environment = os.environ | {"RAGWARD_CONFIG": str(tmp_path / "ragward.yaml")}

    with ExitStack() as stack:
        with postgres.down(crash=True):
            process = subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True)
            stack.enter_context(process)
            stack.callback(process.kill)
            first = json.loads(process.stderr.readline())
            assert (first["event"], first["reason"]) == ("waiting to start", "audit_unavailable")
            assert "Connection refused" in first["error"]
            process.send_signal(signal.SIGHUP)
        events = (json.loads(line)["event"] for line in process.stderr)
        later = (event for event in events if event != "waiting to start")
        assert [next(later), next(later)] == ["certificate reloaded", "listening"]
        process.terminate()
        assert process.wait(120) == 0


@pytest.fixture
def pauses(monkeypatch):
    """A clock that moves only while a start waits."""

    class Pauses(list):
        def sleep(self, seconds):
            self.append(seconds)

        def monotonic(self):
            return sum(self)

    monkeypatch.setattr(server, "time", pauses := Pauses())
    return pauses


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_start_waits_for_a_replica_that_keeps_the_lock(database, request, tmp_path, pauses):
    url = request.getfixturevalue("postgres_url") if database == "postgresql" else None
    place, sizes = Place(tmp_path, url), []

    async def start(patience=0.2):
        if pauses:
            lock.close()
        async with place.opened(timeout_seconds=60 if pauses else patience) as log:
            sizes.append((await log.verify()).size)

    anyio.run(start, 60)
    other = open_database(AuditSettings(url=url), place.data)
    with ExitStack() as lock:
        lock.callback(other.close)
        lock.enter_context(other.transaction(write=True))
        run_patiently(start, 60)
    assert (pauses, sizes) == ([1], [0, 0])


@pytest.mark.parametrize("seconds", [0, 3])
def test_a_start_gives_up_on_an_index_that_stays_away(tmp_path, pauses, seconds):
    settings = IndexSettings(url=f"http://127.0.0.1:{free_port()}")
    with pytest.raises(IndexUnavailable, match="Cannot reach"):
        run_patiently(lambda: open_index(settings, tmp_path, embedding=None, dimensions=0), seconds)
    assert sum(pauses) == seconds


def test_what_waiting_cannot_mend_is_named_at_once(tmp_path, postgres, postgres_url, pauses):
    for url, cause in (
        (postgres_url.replace(postgres.password, "wrong"), "password authentication failed"),
        (f"{postgres_url}_absent", "does not exist"),
        (f"{postgres_url}?sslmode=verify-full", "certificate was refused"),
    ):
        with pytest.raises(AuditUnavailable, match=cause):
            run_patiently(Place(tmp_path, url).connect, 60)
    assert not pauses
