import json
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import anyio
import pytest

from ragward.conversation import ToolCall
from ragward.settings import load_settings
from tests.audit.samples import Place, request
from tests.audit.samples import closing as ending
from tests.support.samples import LEAVE

ALWAYS = ("--since", "2020-01-01", "--until", "2100-01-01")
DOCUMENT = "share/leave.md"


@pytest.fixture
def record_id(ragward, write, monkeypatch):
    monkeypatch.setenv("RAGWARD_MODELS__EMBEDDING", "none")
    monkeypatch.setenv("RAGWARD_MODELS__RERANKER", "none")
    ragward("init")
    write(DOCUMENT, LEAVE)
    ragward("ingest", "share", "--allow", "everyone")
    return ragward("search", "annual leave", "--user", "ana", "--json").json["id"]


def test_what_the_log_issues_verifies_and_an_edit_does_not(ragward, record_id):
    [key] = ragward("audit", "key").out.splitlines()
    ragward("audit", "receipt", record_id[:10], "-o", "receipt")
    ragward("audit", "export", "--format", "bundle", "-o", "bundle")
    ragward("audit", "report", *ALWAYS, "-o", "report")
    for path in map(Path, ("receipt", "bundle", "report")):
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
        assert ragward("verify", path, "--key", key, "--json").json["kind"] == path.name
        path.write_bytes(path.read_bytes().replace(b"annual leave", b"annual bonus"))
        assert "NOT VERIFIED" in ragward("verify", path, "--key", key, status=1).out
    assert "cannot be read" in ragward("verify", "absent", "--key", key, status=1).out
    assert "not a verifier key" in ragward("verify", "receipt", "--key", "", status=1).out


def test_a_record_is_shown_with_its_tool_calls_and_an_erased_actor(ragward, tmp_path):
    call = ToolCall("1", "book_leave", '{"days": 2}')
    prompt = [{"role": "assistant", "tool_calls": [call.as_json()]}]

    async def record():
        async with Place(tmp_path).opened() as log:
            return await request(log, ending(refused_calls=[call]), prompt=prompt, actor="cli:bo")

    ragward("init")
    record_id = anyio.run(record)
    ragward("audit", "erase", "--user", "cli:bo", "--reason", "They left.")
    shown = ragward("audit", "show", record_id, "--prompt").out
    for part in ("(erased) as ana", '"name": "book_leave"', 'Refused call\nbook_leave {"days": 2}'):
        assert part in shown


def test_the_log_is_held_to_a_checkpoint_that_was_kept(ragward, record_id, write):
    note = ragward("audit", "checkpoint").out
    assert note.startswith(ragward("audit", "key").out.partition("+")[0] + "\n")
    assert "intact" in ragward("audit", "verify", "--checkpoint", write("kept", note)).out
    wrong = ragward("audit", "verify", "--checkpoint", write("wrong", "{}"), status=1)
    assert "wrong is not a checkpoint" in wrong.err
    forged = write("forged", note.replace("\n", "\n9", 1))
    assert "that was kept" in ragward("audit", "verify", "--checkpoint", forged, status=1).out


def test_verifying_needs_no_settings_database_or_model(ragward, record_id, write):
    receipt = write("elsewhere/receipt.json", ragward("audit", "receipt", record_id).out)
    write("elsewhere/ragward.yaml", "not: [settings")
    barred = ("sqlalchemy", "sqlite3", "elasticsearch", "onnxruntime", "torch", "tokenizers")
    program = f"import sys; sys.modules |= dict.fromkeys({barred}); import ragward.__main__"
    command = [
        sys.executable,
        "-c",
        program,
        "verify",
        receipt,
        "--key",
        ragward("audit", "key").out,
    ]
    done = subprocess.run(command, cwd=receipt.parent, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert record_id in done.stdout


def test_damage_is_named_and_leaves_no_half_export(ragward, record_id):
    assert "intact" in ragward("audit", "verify").out
    with closing(sqlite3.connect(load_settings(None).data_dir / "audit.db")) as database, database:
        [seq] = database.execute("SELECT seq FROM records").fetchone()
        database.execute("UPDATE contents SET sealed = x'00' WHERE seq = ?", [seq])
    assert f"first at entry {seq}." in ragward("audit", "verify", status=1).out
    assert "FAILED" in ragward("audit", "report", *ALWAYS, status=1).out
    ragward("audit", "export", "-o", "export.jsonl", status=1)
    assert not [*Path().glob("export*"), *Path().glob(".ragward-*")]


def test_one_command_shows_whom_a_document_reached_and_quarantines_it(ragward, record_id):
    def found():
        return len(ragward("search", "leave", "--user", "bo", "--json").json["passages"])

    shown = ragward("audit", "impact", DOCUMENT, "--quarantine", "--reason", "Poisoned.").out
    assert "Reached: ana (1)" in shown
    assert record_id[:10] in shown
    assert " as ana" in shown
    ragward("ingest", "share", "--allow", "everyone")
    assert found() == 0
    assert "Poisoned." in ragward("quarantine", "documents").out
    [version] = ragward("audit", "impact", DOCUMENT, "--json").json["versions"]
    assert (version["used"], version["withheld"]) == (1, 1)
    ragward("quarantine", "release-document", DOCUMENT, "--reason", "Mended.")
    assert found() == 1


def test_an_erasure_waits_for_a_hold_to_be_lifted(ragward, record_id):
    assert "give one of" in ragward("audit", "erase", "--reason", "Asked.", status=1).err
    hold = ragward("audit", "hold", "--everything", "--reason", "Case 12.", "--json").json["id"]
    assert "(hold)" in ragward("audit", "erase", "--user", "ana", "--reason", "Asked.").out
    assert "the whole log" in ragward("audit", "holds").out
    assert record_id[:10] in ragward("audit", "list", "--user", "ana", "--phrase", "LEAVE").out
    ragward("audit", "lift", hold, "--reason", "Case closed.")
    assert "It is complete." in ragward("audit", "sweep").out
    assert "Erased: " in ragward("audit", "show", record_id).out
    [lifted] = ragward("audit", "events", "--action", "hold_lifted", "--json").json["events"]
    assert lifted["reason"] == "Case closed."
    exported = map(json.loads, ragward("audit", "export").out.splitlines())
    assert not any('"ana"' in json.dumps(line) for line in exported)
    ragward("audit", "verify")
