"""What `/metrics` says, what it never says, and who may read it."""

import subprocess
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import anyio
import pytest
from pydantic import ValidationError

from ragward.api.readings import Readings
from ragward.errors import AuditUnavailable, IndexUnavailable
from ragward.identity import watched
from ragward.settings import ServerSettings
from ragward.telemetry.metrics import Metrics
from tests.support.company import KEYWORDS_ONLY
from tests.support.gateway import eventually, fail
from tests.support.identity import create_key, write_directory
from tests.support.prometheus import Scrape, program
from tests.support.samples import LEAVE_QUESTION, POISON
from tests.support.traffic import MARK, SYNCED, busy_gateway, send_traffic

TOKEN = "a-made-up-scrape-token"


@pytest.fixture(scope="module")
def busy(tmp_path_factory):
    with busy_gateway(tmp_path_factory.mktemp("metrics")) as gateway:
        send_traffic(gateway)
        gateway.first = Scrape(gateway)
        yield gateway


@pytest.fixture
def uncached(monkeypatch):
    monkeypatch.setattr(Readings, "fresh_seconds", 0)
    monkeypatch.setattr(Readings, "patience_seconds", 60)


def test_each_request_is_counted_once_by_how_it_ended(busy):
    seen = busy.first
    chats = {"route": "ragward", "protocol": "chat_completions", "kind": "chat"}
    assert seen("requests_total") == seen("request_seconds_count") == 7
    assert seen("requests_total", **chats, outcome="answered") == 2
    assert seen("requests_total", **chats, outcome="refused", reason="no_evidence") == 2
    assert seen("requests_total", **chats, outcome="error", reason="upstream_rejected") == 1
    assert seen("requests_total", protocol="search", kind="search") == 1
    assert [seen("rejections_total", status=s) for s in ("403", "404", "429", "400")] == [
        1,
        1,
        1,
        0,
    ]


def test_the_model_and_the_stages_are_measured(busy):
    seen = busy.first
    assert [seen("upstream_calls_total", result=r) for r in ("ok", "upstream_rejected")] == [3, 1]
    assert [seen("upstream_tokens_total", type=t) for t in ("input", "output")] == [33, 21]
    assert seen("first_token_seconds_count") == 1  # The streamed refusal is left out.
    assert 0 < seen("first_token_seconds_sum") < seen("request_seconds_sum")
    assert [seen("stage_seconds_count", stage=s) for s in ("chat", "close_record")] == [4, 7]
    assert seen("evidence_score_count") == 6


def test_what_the_guards_did_is_told_apart_from_what_they_would_have_done(busy):
    seen = busy.first
    assert seen("chunks_total", fate="withheld", reason="injection") == 1
    assert [seen("injections_total", action=a) for a in ("withheld", "flagged")] == [1, 1]
    for mode in ("enforce", "monitor"):
        assert seen("output_removals_total", what="canary", mode=mode) == 1
        assert seen("output_removals_total", what="image", mode=mode) == 1
        assert seen("refused_tool_calls_total", mode=mode) == 1
    assert seen("personal_data_total", entity="email", action="masked", mode="enforce") == 4


def test_a_poisoned_tool_result_is_counted(busy):
    call = {"id": "1", "type": "function", "function": {"name": "look", "arguments": "{}"}}
    busy.upstream.script = "27 days [1]."
    busy.chat(
        [
            {"role": "user", "content": LEAVE_QUESTION},
            {"role": "assistant", "tool_calls": [call]},
            {"role": "tool", "tool_call_id": "1", "content": POISON},
        ]
    ).raise_for_status()
    assert Scrape(busy)("injections_total", found_in="tool_result", action="withheld") == 1


def test_sources_policies_and_the_log_are_shown(busy, uncached):
    busy.call(busy.parts.audit.checkpoint)
    seen = Scrape(busy)
    assert [seen("source_overdue", source=s) for s in ("wiki", "contracts")] == [1, 0]
    assert [seen("source_sync_failed", source=s) for s in ("wiki", "contracts")] == [1, 0]
    assert seen("source_last_good_sync_timestamp_seconds") == SYNCED.timestamp()
    assert (seen("documents"), seen("source_documents"), seen("source_skipped_files")) == (2, 1, 3)
    assert seen("policy_info", route="trial", mode="monitor") == 1
    assert seen("audit_entries") == seen("audit_signed_entries") > 14


def test_a_failed_reload_shows_until_the_policy_is_mended(busy):
    policy = Path(busy.settings.policy)
    for text, failed in (("version: 1\nmode: lax", 1), (policy.read_text(), 0)):
        policy.write_text(text)
        busy.call(lambda: busy.parts.reloader.poll(asked=True))
        assert Scrape(busy)("policy_reload_failed") == failed


def test_an_ageing_or_broken_directory_shows_though_nobody_signs_in(
    serve, tmp_path, uncached, monkeypatch
):
    def written(hours_ago):
        return write_directory(
            tmp_path / "d.yaml", generated_at=SYNCED - timedelta(hours=hours_ago)
        )

    def state():
        seen = Scrape(gateway)
        assert seen("directory_max_age_seconds") == 86_400
        hours = seen("directory_age_seconds") // 36_000 * 10
        return hours, seen("identity_reload_failed", file="directory")

    monkeypatch.setattr(watched, "LOOK_SECONDS", 0)
    gateway = serve(models=KEYWORDS_ONLY, identity={"directory_file": written(30)})
    assert state() == (30, 0)
    written(0).write_text("users: [")
    assert state() == (30, 1)
    written(10)
    assert state() == (10, 0)


def test_a_caller_runs_out_with_its_last_key(busy, uncached, monkeypatch):
    monkeypatch.setattr(watched, "LOOK_SECONDS", 0)
    soon, later = (SYNCED + timedelta(days=days) for days in (1, 400))
    for name, until in (("siem", later), ("siem", soon), ("wiki", soon), ("wiki", None)):
        create_key(busy.settings, name, until)
    shown = [s for s in Scrape(busy).samples if s.name.startswith("ragward_service_key_expiry")]
    assert {s.labels["name"]: s.value for s in shown} == {"siem": later.timestamp()}


def test_nothing_that_a_client_chose_becomes_a_label(busy):
    assert busy.http.get(f"/{MARK}").status_code == 404
    assert busy.http.get("/v1/models", headers={"Authorization": f"Bearer {MARK}"}).is_error
    seen = Scrape(busy)
    assert seen("rejections_total", status="401") == 1
    assert MARK not in seen.text


def test_a_red_team_run_moves_no_counter_but_its_own(busy):
    def counters():
        ours = (s for s in Scrape(busy).samples if s.name.startswith("ragward_"))
        return {(s.name, str(s.labels)): s.value for s in ours if s.name.endswith("_total")}

    before = counters()
    send_traffic(busy, roles=["tester"])
    assert dict(counters().items() - before.items()) == {("ragward_test_requests_total", "{}"): 7}


def test_a_request_that_the_log_refuses_is_still_counted(busy, monkeypatch):
    monkeypatch.setattr(busy.parts.audit, "open", fail(AuditUnavailable("It is down.")))
    assert busy.search("leave").status_code == 503
    seen = Scrape(busy)
    assert seen("requests_total", outcome="error", reason="audit_unavailable") == 1
    assert seen("rejections_total", reason="audit_unavailable") == 1


def test_a_fault_in_counting_costs_no_answer(busy, monkeypatch):
    monkeypatch.setattr(busy.parts.metrics, "chunks", SimpleNamespace(labels=fail(ValueError())))
    assert busy.found("leave") == [f"leave-{MARK}"]


def test_scrapes_share_one_reading_of_the_index(busy, monkeypatch):
    monkeypatch.setattr(Readings, "fresh_seconds", 3_600)
    asked = []
    monkeypatch.setattr(busy.parts.index, "census", lambda: asked.append(True))
    assert (Scrape(busy)("documents"), asked) == (2, [])


def test_an_index_that_is_down_or_hangs_does_not_fail_the_scrape(busy, uncached, monkeypatch):
    def read_at(seen):
        return [seen("last_read_timestamp_seconds", part=part) for part in ("index", "audit")]

    index, log = read_at(Scrape(busy))
    monkeypatch.setattr(busy.parts.index, "census", fail(IndexUnavailable("It is down.")))
    seen = Scrape(busy)
    assert (seen("source_overdue"), read_at(seen)[0]) == (1, index)
    assert read_at(seen)[1] > log

    answered, asked = busy.call(anyio.Event), []
    monkeypatch.setattr(Readings, "patience_seconds", 0.01)
    monkeypatch.setattr(busy.parts.index, "census", lambda: asked.append(1) or answered.wait())
    assert [read_at(Scrape(busy))[0] for _ in range(3)] == [index] * 3
    assert asked == [1]
    monkeypatch.delattr(busy.parts.index, "census")
    busy.call(answered.set)
    eventually(lambda: read_at(Scrape(busy))[0] > index)


def test_promtool_finds_no_fault(busy):
    command = [program("promtool"), "check", "metrics"]
    run = subprocess.run(command, input=busy.first.text, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


def test_the_manual_lists_every_metric():
    manual = (Path(__file__).parents[2] / "docs/operations.md").read_text()
    ours = [each for each in Metrics().registry.collect() if each.name.startswith("ragward_")]
    names = [each.name + "_total" * (each.type == "counter") for each in ours]
    assert [name for name in names if f"`{name.removeprefix('ragward_')}`" not in manual] == []


@pytest.mark.parametrize("header", ["X-Forwarded-For", "Forwarded", "X-Real-IP"])
def test_a_proxy_on_this_machine_does_not_open_the_metrics(busy, header):
    reply = busy.http.get("/metrics", headers={header: "127.0.0.1"})
    assert (reply.status_code, reply.json()["error"]["code"]) == (403, "metrics_closed")


def test_an_address_that_is_not_listed_may_not_scrape(serve):
    gateway = serve(models=KEYWORDS_ONLY, server={"metrics_from": ["192.0.2.0/24"]})
    assert gateway.http.get("/metrics", headers=gateway.headers(roles=["admin"])).status_code == 403


def test_a_token_is_needed_once_set_and_each_gateway_counts_alone(serve, busy):
    gateway = serve(models=KEYWORDS_ONLY, server={"metrics_token": TOKEN})
    admin = f"Bearer {gateway.token(roles=['admin'])}"
    for value in ("", "Bearer", f"Bearer {TOKEN}x", f"Basic {TOKEN}", admin, b"Bearer \xff"):
        assert gateway.http.get("/metrics", headers={"Authorization": value}).status_code == 401
    gateway.http.headers.update(
        {"Authorization": f"Bearer {TOKEN}", "X-Forwarded-For": "192.0.2.1"}
    )
    assert Scrape(gateway)("requests_total") == 0
    assert gateway.http.get("/v1/models").status_code == 401


def test_a_short_token_is_refused():
    with pytest.raises(ValidationError, match="at least 16"):
        ServerSettings(metrics_token="short")
