import hashlib
import json
import shutil
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from ragward.settings import load_settings
from tests.audit.samples import events_in
from tests.support.gateway import serving
from tests.support.postgres import binaries

QUESTION = "How many days of leave do staff get?"


@pytest.fixture
def ask(ragward, write, monkeypatch):
    """Asks a gateway that holds one document for staff."""
    monkeypatch.setenv("RAGWARD_MODELS__EMBEDDING", "none")
    monkeypatch.setenv("RAGWARD_MODELS__RERANKER", "none")
    write("handbook/leave.md", "# Leave\n\nStaff get 25 days of leave a year.")
    ragward("init")
    ragward("ingest", "handbook", "--allow", "group:staff", "--trust", "trusted")

    def ask(group="staff"):
        reply = ragward("ask", QUESTION, "--user", "ana", "--group", group, "--json").json
        return reply | {"answer": reply["answer"].partition("\n\nRecord ")[0]}

    return ask


@pytest.fixture
def lost(ragward, ask):
    """A backup was made, and then the data folder was lost."""
    ask()
    ragward("backup", "backup")
    shutil.rmtree("data")


def restored_files():
    return sorted(path.name for path in Path("data").glob("*.db*"))


def has_a_good_receipt(ragward, record, key):
    ragward("audit", "receipt", record, "--output", f"{record}.json")
    return ragward("verify", f"{record}.json", "--key", key).status == 0


def test_a_restored_gateway_answers_as_before_and_proves_its_past(ragward, ask, monkeypatch):
    before, key = ask(), ragward("audit", "key").out.strip()
    ragward("backup", "backup", "--with-keys")
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")

    assert "erasure" in ragward("restore", "../backup").err

    after = ask()
    assert "25 days" in before["answer"]
    assert (after["answer"], after["sources"]) == (before["answer"], before["sources"])
    assert "25 days" not in ask("visitors")["answer"]
    assert has_a_good_receipt(ragward, before["id"], key)
    assert has_a_good_receipt(ragward, after["id"], key)
    ragward("audit", "verify")
    for path in (*Path("data").glob("*.db"), *Path("keys").iterdir(), *Path("../backup").iterdir()):
        assert path.stat().st_mode & 0o077 == 0, path


@pytest.mark.usefixtures("ask")
def test_a_backup_made_under_writes_holds_all_that_was_acknowledged(ragward, monkeypatch):
    written, going, stop = [], threading.Event(), threading.Event()
    with serving(load_settings()) as gateway, ThreadPoolExecutor(1) as pool:

        def keep_writing():
            while not stop.is_set():
                name = f"note-{len(written)}"
                gateway.put(name, f"Canteen menu number {len(written)}.")
                written.append((name, gateway.search("canteen").json()["id"]))
                going.set()

        writing = pool.submit(keep_writing)
        try:
            assert going.wait(60)
            document, record = written[-1]
            ragward("backup", "backup")
            assert "Can be restored" in ragward("restore", "backup", "--check").out
        finally:
            stop.set()
        writing.result()

    monkeypatch.setenv("RAGWARD_DATA_DIR", "restored")
    ragward("restore", "backup")
    with serving(load_settings()) as gateway:
        assert document in gateway.found("canteen menu", k=100)
        assert gateway.audit(f"records/{record}").status_code == 200
        actions = [
            event.action for event in gateway.call(events_in, gateway.parts.audit, None, 200)
        ]
        assert {"backup_started", "backup_restored"} <= set(actions)


@pytest.mark.usefixtures("lost")
def test_keys_stay_out_of_a_backup_and_only_the_right_ones_restore_it(ragward):
    assert not Path("backup/keys").exists()
    Path("keys").rename("kept")
    assert "holds no keys" in ragward("restore", "backup", status=1).err
    ragward("init")
    assert "not those of the gateway" in ragward("restore", "backup", status=1).err
    assert restored_files() == []


@pytest.mark.usefixtures("lost")
def test_a_restore_overwrites_nothing(ragward, write):
    for name in ("ragward.index.db", "audit.db", "audit.db-wal"):
        existing = write(f"data/{name}", "precious")
        assert f"{name} exists" in ragward("restore", "backup", status=1).err
        assert (restored_files(), existing.read_text()) == ([name], "precious")
        existing.unlink()


def test_a_lost_index_is_restored_without_rolling_the_log_back(ragward, ask):
    ragward("backup", "backup")
    later, key = ask(), ragward("audit", "key").out.strip()
    for path in Path("data").glob("*.index.db*"):
        path.unlink()

    assert "--only" in ragward("restore", "backup", status=1).err
    assert ragward("restore", "backup", "--only", "index", "--json").json["files"] == ["index.db"]

    assert ask()["answer"] == later["answer"]
    assert has_a_good_receipt(ragward, later["id"], key)


def test_a_lost_log_is_restored_without_undoing_a_revocation(ragward, ask):
    ragward("backup", "backup")
    ragward("documents", "access", "handbook/leave.md", "--nobody")
    shutil.rmtree("data/checkpoints")
    for path in Path("data").glob("audit.db*"):
        path.unlink()

    ragward("restore", "backup", "--only", "audit")

    assert "25 days" not in ask()["answer"]


@pytest.mark.usefixtures("lost")
def test_restoring_the_index_alone_never_starts_a_new_log(ragward):
    assert "missing too" in ragward("restore", "backup", "--only", "index", status=1).err
    assert restored_files() == []


@pytest.mark.usefixtures("ask")
def test_a_damaged_index_fails_its_backup_and_not_its_restore(ragward):
    with closing(sqlite3.connect("data/ragward.index.db")) as index:
        (size,) = index.execute("PRAGMA page_size").fetchone()
        (page,) = index.execute("SELECT rootpage FROM sqlite_master WHERE name='chunks'").fetchone()
    with Path("data/ragward.index.db").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))

    assert "ragward.index.db" in ragward("backup", "backup", status=1).err
    assert list(Path("backup").iterdir()) == []


@pytest.mark.usefixtures("lost")
def test_a_damaged_backup_is_refused(ragward):
    def newer(data):
        return data.replace(b'"version": 1', b'"version": 2')

    for name, damage, cause in [
        ("index.db", lambda data: data[:-1], "index.db does not match"),
        ("audit.db", None, "audit.db is missing"),
        ("manifest.json", None, "no finished backup"),
        ("manifest.json", newer, "has version 2"),
        ("manifest.json", lambda data: data.replace(b"index.db", b"../index.db"), "damaged"),
        ("manifest.seal", lambda _: b"\xff", "altered"),
    ]:
        path = Path("backup", name)
        whole = path.read_bytes()
        path.write_bytes(damage(whole)) if damage else path.unlink()
        assert cause in ragward("restore", "backup", status=1).err
        assert restored_files() == []
        path.write_bytes(whole)


@pytest.mark.usefixtures("lost")
def test_an_altered_index_is_refused_even_with_a_new_digest(ragward):
    index, manifest = Path("backup/index.db"), Path("backup/manifest.json")
    index.write_bytes(index.read_bytes().replace(b"group:staff", b"group:guest"))
    forged = json.loads(manifest.read_text())
    forged["sha256"]["index.db"] = hashlib.sha256(index.read_bytes()).hexdigest()
    manifest.write_text(json.dumps(forged))
    assert "altered" in ragward("restore", "backup", status=1).err


@pytest.mark.usefixtures("ask")
def test_a_log_that_was_damaged_before_its_backup_is_not_restored(ragward):
    with closing(sqlite3.connect("data/audit.db")) as log, log:
        log.execute("DELETE FROM events")
    ragward("backup", "backup")
    shutil.rmtree("data")
    assert "fails verification" in ragward("restore", "backup", status=1).err
    assert restored_files() == []


def test_a_later_checkpoint_stops_a_restore_until_the_log_has_a_new_name(ragward, ask, monkeypatch):
    monkeypatch.setenv("RAGWARD_AUDIT__CHECKPOINT_DIR", "second-place")
    ragward("backup", "backup")
    ask()
    shutil.rmtree("data")
    evidence = sorted(Path("second-place").rglob("*"))

    assert "audit.origin" in ragward("restore", "backup", status=1).err
    assert (restored_files(), sorted(Path("second-place").rglob("*"))) == ([], evidence)

    monkeypatch.setenv("RAGWARD_AUDIT__CHECKPOINT_DIR", "new-place")
    monkeypatch.setenv("RAGWARD_AUDIT__ORIGIN", "audit.corp.example/2")
    ragward("restore", "backup")
    assert has_a_good_receipt(ragward, ask()["id"], ragward("audit", "key").out.strip())


@pytest.mark.usefixtures("ask")
def test_a_backup_needs_an_empty_folder_and_something_to_copy(ragward, write):
    write("taken/notes.txt", "mine")
    assert "not empty" in ragward("backup", "taken", status=1).err
    assert "The backup failed" in ragward("backup", "taken/notes.txt", status=1).err
    Path("data/audit.db").unlink()
    assert "nothing to back up" in ragward("backup", "backup", status=1).err
    assert restored_files() == ["ragward.index.db"]


def test_a_log_in_postgresql_survives_its_dump(ragward, ask, postgres, postgres_url, monkeypatch):
    monkeypatch.setenv("RAGWARD_AUDIT__URL", postgres_url)
    before, key = ask(), ragward("audit", "key").out.strip()
    assert "pg_dump" in ragward("backup", "backup").err
    tools, empty = binaries(), postgres.new_database()
    dump = [tools / "pg_dump", "--format=custom", "--file=audit.dump", postgres_url]
    subprocess.run(dump, check=True)
    shutil.rmtree("data")

    load = [tools / "pg_restore", "--no-owner", "--single-transaction", f"--dbname={empty}"]
    subprocess.run([*load, "audit.dump"], check=True)
    monkeypatch.setenv("RAGWARD_AUDIT__URL", empty)
    ragward("restore", "backup")

    assert ask()["answer"] == before["answer"]
    assert has_a_good_receipt(ragward, before["id"], key)
    ragward("audit", "verify")
