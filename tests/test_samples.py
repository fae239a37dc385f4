"""What a release stored opens whole in every later one. Mend the code, never a sample."""

import gzip
import json
import os
import shutil
import time
from pathlib import Path

import pytest

from ragward.assembly import load_models
from ragward.policy.load import load_policy
from ragward.settings import load_settings
from tests.samples.dumps import load_index, load_log
from tests.support.gateway import answer_of, serving
from tests.support.samples import LEAVE, LEAVE_QUESTION

VERSIONS = sorted((Path(__file__).parent / "samples").glob("v*"))
STAFF = {"leave", "pay", "course"}
READABLE = {
    "ana": STAFF,  # Through a group within a group.
    "cara": STAFF - {"pay"},  # Denied.
    "dana": STAFF | {"merger", "parking"},  # By clearance, and by an alias.
    "stranger": set(),
}
"""Nobody gets what is superseded, expired, in quarantine, flagged or confirmed."""


def copy(sample, folder):
    shutil.copytree(sample, folder, dirs_exist_ok=True)
    for directory in folder.glob("directory.yaml"):  # Its age counts from its last change.
        os.utime(directory, (time.time(),) * 2)
    for packed in list(folder.rglob("*.gz")):
        packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))


def facts_of(sample):
    return json.loads((sample / "facts.json").read_text())


@pytest.fixture(params=VERSIONS, ids=lambda path: path.name)
def version(request):
    return request.param


@pytest.fixture(params=["files", "servers"])
def facts(request, version, ragward, tmp_path, monkeypatch):
    """Commands now run on a copy of the sample gateway."""
    copy(version / request.param, tmp_path)
    if request.param == "servers":
        index, log = map(request.getfixturevalue, ("elasticsearch_settings", "postgres_url"))
        load_index(tmp_path / "elasticsearch.json", index)
        load_log(tmp_path / "postgresql.sql", log)
        servers = {"INDEX__URL": index.url, "INDEX__NAME": index.name, "AUDIT__URL": log}
        for name, value in servers.items():
            monkeypatch.setenv(f"RAGWARD_{name}", value)
    return facts_of(tmp_path)


def names(document_ids):
    return [each.removeprefix("handbook/").removesuffix(".md") for each in document_ids]


def assert_each_reads_their_own(gateway):
    for user, expected in READABLE.items():
        # The vector leg brings all that may be read, however distant.
        assert set(names(gateway.found("anything", user, k=100))) == expected, user


def test_there_are_samples():
    assert VERSIONS[0].name == "v1"


def test_the_index_is_searched_and_changed_as_before(ragward, facts):
    with serving(load_settings()) as gateway:
        assert_each_reads_their_own(gateway)
        for query, text in {"salary": "Salaries", "Urlaubstag": "Urlaub", "年假": "员工"}.items():
            best = gateway.record(gateway.search(query))["chunks"][0]
            assert text in best["text"]
            assert (best["ranks"]["keyword"], best["ranks"]["vector"]) == (1, 1)
        assert LEAVE in answer_of(gateway.chat(LEAVE_QUESTION))
        paid = answer_of(gateway.chat("Where do questions on salaries go?", model="payroll"))
        assert "<EMAIL>" in paid

        for name, status in {"active": 200, "revoked": 401}.items():
            headers = {"Authorization": f"Bearer {facts['service_keys'][name]}"}
            assert gateway.chat(LEAVE_QUESTION, headers=headers).status_code == status

        Path("handbook/leave.md").write_text("# Leave\n\nStaff get 30 days of annual leave.")
        ragward("ingest", "handbook", "--source", "handbook", "--manifest", "manifest.yaml")
        assert "30 days" in answer_of(gateway.chat(LEAVE_QUESTION))
        assert_each_reads_their_own(gateway)  # The sync undid no revocation and no review.
    [source] = ragward("sources", "--json").json["sources"]
    assert source["documents"] == len(list(Path("handbook").iterdir()))


@pytest.mark.parametrize("facts", ["files"], indirect=True)
def test_under_a_later_scanner_chunks_are_scanned_again_and_reviews_stand(facts, monkeypatch):
    settings = load_settings()
    scanner = load_models(settings.models, load_policy(settings.policy).rules).scanner
    monkeypatch.setattr(scanner, "version", "later")
    with serving(settings) as gateway:
        assert_each_reads_their_own(gateway)
        chunks = gateway.record(gateway.search("instructions", k=100))["chunks"]
    withheld = {c["document_id"]: c["reason"] for c in chunks if c["fate"] == "withheld"}
    assert withheld["handbook/ticket.md"] == "injection"
    assert withheld["handbook/invoice.md"] == "confirmed_injection"
    assert {chunk["trust"] for chunk in chunks if chunk["fate"] == "used"} == {"untrusted"}


def test_the_log_verifies_keeps_its_orders_and_grows(ragward, facts):
    def shown(user):
        return ragward("audit", "show", facts["records"][user], "--json").json

    before = ragward("audit", "verify", "--json").json
    assert before["erased"]
    assert before["witnessed"]
    ana = shown("ana")
    assert (ana["question"], ana["chunks"][0]["fate"]) == (LEAVE_QUESTION, "used")
    assert LEAVE in ana["answer"]
    assert LEAVE in json.dumps(ana["prompt"])
    for search in (("--user", "ana"), ("--document", "handbook/leave.md")):
        listed = ragward("audit", "list", *search, "--json").json["records"]
        assert ana["id"] in [record["id"] for record in listed]
    assert "salaries" not in json.dumps(shown("ben")["question"])
    ragward("audit", "export", "--output", "every-entry.jsonl")

    ragward("audit", "sweep")
    assert "leave" in shown("cara")["question"]
    ragward("audit", "lift", facts["hold"], "--reason", "Settled.")
    ragward("audit", "sweep")
    assert "leave" not in json.dumps(shown("cara")["question"])

    later = ragward("ask", LEAVE_QUESTION, "--user", "dana", "--json").json["id"]
    for record in (ana["id"], later):
        ragward("audit", "receipt", record, "--output", record)
        ragward("verify", record, "--key", facts["verifier_keys"][0])
    assert ragward("audit", "verify", "--json").json["size"] > before["size"]


@pytest.mark.parametrize("name", ["receipt.json", "bundle.jsonl", "report.html", "report.json"])
def test_what_was_issued_verifies_and_an_edit_does_not(ragward, version, tmp_path, name):
    copy(version / "issued", tmp_path)
    issued, key = tmp_path / name, " ".join(facts_of(version / "files")["verifier_keys"])
    assert ragward("verify", issued, "--key", key, "--json").json["kind"] == issued.stem
    issued.write_bytes(issued.read_bytes().replace(b"annual leave", b"annual bonus"))
    ragward("verify", issued, "--key", key, status=1)


@pytest.mark.parametrize("facts", ["files"], indirect=True)
def test_a_checkpoint_that_was_kept_still_holds_the_log(ragward, facts, version):
    kept = version / "issued/checkpoint.txt"
    assert ragward("audit", "verify", "--checkpoint", kept, "--json").json["ok"]


def test_the_backup_restores(ragward, version, tmp_path):
    copy(version / "issued/backup", tmp_path / "backup")
    copy(version / "files", tmp_path)
    for lost in ("data", "keys", "checkpoints"):
        shutil.rmtree(tmp_path / lost)
    ragward("restore", "backup", "--check")
    ragward("restore", "backup")
    with serving(load_settings()) as gateway:
        assert_each_reads_their_own(gateway)
        record = facts_of(version / "files")["records"]["ana"]
        assert LEAVE in gateway.audit(f"records/{record}").json()["answer"]


@pytest.mark.parametrize("facts", ["files"], indirect=True)
def test_the_suite_runs_against_its_earlier_report(ragward, facts, version):
    options = ("--variants", 0, "--baseline", version / "issued/red-team.json", "--json")
    report = ragward("redteam", "run", "suite.yaml", *options).json
    assert report["runs"]["defended"]["attacks"] == 1
