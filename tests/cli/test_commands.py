import json

import pytest

from tests.support.samples import LEAVE, LEAVE_QUESTION, POISON


@pytest.fixture
def handbook(ragward, write):
    ragward("init")
    write("handbook/hr/leave.md", f"# Leave\n\n{LEAVE}")
    ragward("ingest", "handbook", "--allow", "group:staff")


def found(ragward, *who):
    passages = ragward("search", "leave", "--user", "ana", "--json", *who).json["passages"]
    return [passage["document_id"] for passage in passages]


@pytest.mark.usefixtures("handbook")
def test_asking_as_a_user_is_recorded_as_the_operators_act(ragward):
    asked = ragward("ask", LEAVE_QUESTION, "--user", "ana", "--group", "staff", "--json").json

    record = ragward("audit", "show", asked["id"], "--json").json

    assert LEAVE in asked["answer"]
    assert (record["user"], record["actor"][:4]) == ("ana", "cli:")
    assert " as ana" in ragward("audit", "list").out
    assert "handbook/hr/leave.md" in ragward("audit", "show", asked["id"][:10]).out


@pytest.mark.usefixtures("handbook")
def test_a_resync_keeps_a_revocation(ragward):
    ragward("documents", "access", "handbook/hr/leave.md", "--deny", "user:ana")
    ragward("ingest", "handbook", "--allow", "group:staff")
    assert found(ragward, "--group", "staff") == []

    ragward("documents", "access", "handbook/hr/leave.md", "--clear-deny")
    assert found(ragward, "--group", "staff") == ["handbook/hr/leave.md"]
    assert found(ragward) == []


@pytest.mark.usefixtures("handbook")
def test_a_deleted_document_is_gone(ragward):
    ragward("documents", "delete", "handbook/hr/leave.md")
    assert ragward("documents", "list", "--json").json == {"documents": []}


@pytest.mark.usefixtures("handbook")
def test_one_bad_file_or_line_never_stops_the_rest(ragward, write):
    write("handbook/empty.txt", "")
    write("handbook/rows.jsonl", '{"_id": "r1", "text": "One."}\nnot json\n')

    report = ragward("ingest", "handbook", "--allow", "group:staff", "--json").json

    assert (report["created"], report["unchanged"]) == (1, 1)
    skipped = {entry["origin"] for entry in report["skipped"]}
    assert skipped == {"handbook/empty.txt", "handbook/rows.jsonl:2"}


def test_a_slip_is_named_without_a_traceback(ragward, write):
    write("a.md", LEAVE)
    assert "ragward init" in ragward("token", "--user", "ana", status=1).err
    ragward("init")
    assert "allow list" in ragward("ingest", "a.md", status=1).err
    assert "group:NAME" in ragward("ingest", "a.md", "--allow", "staff", status=1).err


def test_init_keeps_what_is_there_and_config_finds_it_from_elsewhere(
    ragward, tmp_path, monkeypatch
):
    ragward("init")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*") if path.is_file()}
    ragward("init")
    assert {path: path.read_bytes() for path in before} == before

    monkeypatch.chdir(tmp_path / "data")
    config = ("--config", tmp_path / "ragward.yaml")
    assert len(ragward("token", "--user", "ana", *config).out.split()) == 1
    assert len(ragward(*config, "token", "--user", "ana").out.split()) == 1


def test_a_document_cannot_steer_the_terminal(ragward, write):
    write("a.txt", "Plain [bold]text[/bold] that runs on for a while \x1b[2J and ends here.")
    printed = ragward("extract", "a.txt").out
    assert "[bold]text[/bold]" in printed
    assert "\x1b" not in printed


def test_scan_gives_a_line_for_each_line_and_never_passes_an_unreadable_one(ragward, write):
    rows = [{"id": "a", "text": LEAVE}, {"id": "b", "text": POISON}, {"id": "c"}]
    write("rows.jsonl", "\n".join(map(json.dumps, rows)))

    lines = map(json.loads, ragward("scan", "rows.jsonl", status=1).out.splitlines())

    assert {line["id"]: line["flagged"] for line in lines} == {"a": False, "b": True, "c": True}


def test_doctor_names_what_is_wrong(ragward, monkeypatch, upstream):
    ragward("init")
    assert ragward("doctor", "--json").json["ok"]

    monkeypatch.setenv("RAGWARD_UPSTREAM__BASE_URL", upstream.base_url.removesuffix("/v1"))
    monkeypatch.setenv("RAGWARD_UPSTREAM__MODEL", "scripted")
    checks = ragward("doctor", "--json", status=1).json["checks"]
    assert [check["name"] for check in checks if not check["ok"]] == ["upstream"]


@pytest.mark.usefixtures("handbook")
def test_another_folder_of_the_same_name_does_not_inherit_the_lists(ragward, write):
    write("board/handbook/hr/leave.md", "Leave will be cut.")
    assert "--source" in ragward("ingest", "board/handbook", status=1).err
    assert "cut" not in ragward("search", "leave", "--user", "ana", "--group", "staff").out


@pytest.mark.usefixtures("handbook")
def test_part_of_an_indexed_folder_is_not_copied_unasked(ragward):
    part = ("ingest", "handbook/hr/leave.md", "--allow", "everyone")
    assert "already indexed as handbook/hr/leave.md" in ragward(*part, status=1).err
    assert "1 created" in ragward(*part, "--source", "copy").out
