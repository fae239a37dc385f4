import shutil
from pathlib import Path

import pytest
from typer import Exit

from ragward.inference.embedder import Embedder
from ragward.ingest import sources
from ragward.library import batches
from tests.support.upstream import Status

STAFF = ("--allow", "group:staff")
MANIFEST = ("--manifest", "share/access.csv")
NAMES = ("a.md", "b.md", "c.md", "hr/pay.md")


@pytest.fixture(autouse=True)
def share(ragward, write):
    ragward("init")
    for name in NAMES:
        write(f"share/{name}", f"About {name}.")


@pytest.fixture
def ingest(ragward):
    return lambda *flags, status=0: ragward("ingest", "share", "--json", *flags, status=status).json


@pytest.fixture
def indexed(ragward):
    def indexed():
        listed = ragward("documents", "list", "--json").json["documents"]
        return {each["id"].removeprefix("share/"): each for each in listed}

    return indexed


def test_no_change_or_one_of_labels_parses_and_embeds_nothing(ingest, indexed, write, monkeypatch):
    write("share/access.csv", "path,allow,deny\n**,group:staff,\nHR\\,group:hr,user:bo\n")
    assert ingest(*MANIFEST, "--strict")["created"] == len(NAMES)
    assert indexed()["hr/pay.md"]["access"] == {"allow": ["group:hr"], "deny": ["user:bo"]}
    monkeypatch.delattr(Embedder, "embed_passages")
    monkeypatch.delattr(sources, "extract")

    assert ingest(*MANIFEST)["unchanged"] == len(NAMES)
    write("share/access.csv", "path,allow,collection\n**,group:staff,\nhr,user:cy,\na.md,,faq\n")
    changes = ingest(*MANIFEST)["changes"]

    assert changes == {"share/a.md": "relabelled", "share/hr/pay.md": "relabelled"}
    assert indexed()["hr/pay.md"]["access"] == {"allow": ["user:cy"], "deny": []}


def test_what_the_manifest_no_longer_covers_is_closed(ingest, indexed, write):
    ingest(*STAFF)
    write("share/access.csv", "path,allow\na.md,group:staff\ntypo/,group:hr\n")
    Path("share/c.md").unlink()

    report = ingest(*MANIFEST)

    assert [name for name, each in indexed().items() if each["access"]["allow"]] == ["a.md"]
    assert report["unused_entries"] == ["share/access.csv:3 (typo/)"]
    ingest(*MANIFEST, "--strict", status=1)


def test_a_file_that_went_bad_keeps_its_text_and_is_only_narrowed(ingest, indexed, write):
    ingest("--allow", "group:staff", "--allow", "group:hr", "--classification", "internal")
    before = indexed()["a.md"]["version"]
    write("share/a.md", b"\x00\x01\x02" * 9)
    write("share/b.md", "")
    write(
        "share/access.csv",
        "path,allow,deny,classification\n**,everyone,,public\na.md,group:hr,user:bo,restricted\n",
    )
    ingest(*MANIFEST, "--prune")

    a, b = indexed()["a.md"], indexed()["b.md"]
    assert (a["version"], a["access"]) == (before, {"allow": ["group:hr"], "deny": ["user:bo"]})
    assert b["access"]["allow"] == ["group:hr", "group:staff"]
    assert [each["metadata"]["classification"] for each in (a, b)] == ["restricted", "internal"]


def test_rows_match_by_id_and_a_link_as_its_target(ingest, indexed, write):
    write("share/rows.jsonl", '{"id": "HR-1", "text": "One."}\n{"id": "it-1", "text": "Two."}')
    Path("share/open.md").symlink_to("hr/pay.md")
    write("share/access.csv", "path,allow\nhr-*,group:hr\nhr/,group:hr\n")
    ingest(*MANIFEST, *STAFF)
    closed = {name for name, each in indexed().items() if each["access"]["allow"] == ["group:hr"]}
    assert closed == {"HR-1", "hr/pay.md", "open.md"}


def test_an_unknown_classification_stops_the_run_before_it_begins(ragward, indexed, write):
    write("share/access.csv", "path,classification\nhr,tip secret\n")
    assert "access.csv:2" in ragward("ingest", "share", *MANIFEST, *STAFF, status=1).err
    assert indexed() == {}


def test_prune_removes_only_what_surely_vanished(ragward, ingest, indexed, write, monkeypatch):
    write("share/rows.jsonl", '{"id": "r1", "text": "One."}\n{"id": "r2", "text": "Two."}')
    ingest(*STAFF)
    ragward("ingest", write("other/a.md", "Other."), *STAFF)
    Path("share/a.md").unlink()
    write("share/b.md", "")
    write("share/rows.jsonl", '{"id": "r1", "text": "One."}\n{"id": "r2", "te')
    iterdir = Path.iterdir

    def denied(path):  # By hand, since no file mode stops root.
        if path.name == "hr":
            raise PermissionError(13, "Permission denied")
        return iterdir(path)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "iterdir", denied)
        assert ingest("--prune")["changes"] == {"share/a.md": "removed"}
    write("share/rows.jsonl", '{"id": "r1", "text": "One."}')
    assert ingest("--prune")["changes"] == {"r2": "removed"}
    assert set(indexed()) == {"b.md", "c.md", "hr/pay.md", "r1", "other/a.md"}


def test_an_unread_row_is_kept_even_if_its_id_looks_like_a_files(ingest, write):
    row = '{"id": "share/%s.md", "text": "One."}\n'
    write("share/rows.jsonl", row % 1 + row % 2)
    ingest(*STAFF)
    write("share/rows.jsonl", row % 1 + "{")
    assert ingest("--prune")["changes"] == {}


@pytest.mark.parametrize("left", [0, 1])
def test_prune_stops_when_much_is_gone_until_confirmed(ingest, indexed, left):
    ingest(*STAFF)
    for name in NAMES[left:]:
        Path("share", name).unlink()
    assert "--confirm-prune" in ingest("--prune", status=1)["errors"][0]
    assert len(indexed()) == len(NAMES)
    ingest("--confirm-prune")
    assert len(indexed()) == left


def test_one_file_cannot_prune_its_neighbours(ragward):
    assert "all of a source" in ragward("ingest", "share/a.md", "--prune", status=2).err


def test_a_dry_run_gives_the_plan_and_changes_nothing(ingest, write):
    ingest(*STAFF)
    shutil.move("share/a.md", "share/new.md")
    write("share/b.md", "Changed.")
    flags = ("--allow", "everyone", "--prune")
    before = {path: path.read_bytes() for path in Path("data").glob("*.db")}

    plan = ingest(*flags, "--dry-run")["changes"]

    assert before
    assert {path: path.read_bytes() for path in before} == before
    assert set(plan.values()) == {"created", "updated", "relabelled", "removed"}
    assert ingest(*flags)["changes"] == plan


def test_an_interrupted_run_resumes_after_the_last_whole_batch(ragward, ingest, monkeypatch):
    extract = sources.extract

    def interrupted(name, data):
        if name == "c.md":
            raise Exit(130)
        return extract(name, data)

    with monkeypatch.context() as patch:
        patch.setattr(batches, "_NEW_ITEMS", 2)
        patch.setattr(sources, "extract", interrupted)
        ragward("ingest", "share", *STAFF, status=130)
    report = ingest(*STAFF)
    assert (report["unchanged"], report["created"]) == (2, 2)


def test_a_missing_allow_is_one_error(ragward):
    [line] = ragward("ingest", "share", status=1).err.splitlines()
    assert "--allow" in line


def test_skips_are_grouped_and_fail_only_a_strict_or_fruitless_run(ragward, write):
    write("share/.DS_Store", "x")
    assert ragward("ingest", "share", *STAFF, "--strict").err == ""
    for number in range(9):
        write(f"share/bin/{number}.exe", "x")
    [line] = ragward("ingest", "share").err.splitlines()
    assert "and 4 more" in line
    ragward("ingest", "share", "--strict", status=1)
    ragward("ingest", "share/bin", *STAFF, status=1)


def test_an_option_adds_to_stored_metadata_and_a_loss_of_trust_is_said(ingest, indexed, write):
    write("share/access.csv", "path,allow,trust,effective_until\n**,everyone,trusted,2020-01-01\n")
    ingest(*MANIFEST)

    remarks = ingest("--collection", "faq", "--classification", "restricted", *STAFF)["remarks"]

    metadata = indexed()["a.md"]["metadata"]
    assert (metadata["collection"], metadata["effective_until"][:10]) == ("faq", "2020-01-01")
    assert "makes it untrusted" in str(remarks)
    assert "nobody may read 'restricted'" in str(remarks)


def test_a_file_that_went_bad_still_expires(ingest, indexed, write):
    ingest(*STAFF)
    write("share/a.md", "")
    write("share/access.csv", "path,allow,effective_until\n**,group:staff,2020-01-01\n")
    ingest(*MANIFEST)
    assert indexed()["a.md"]["metadata"]["effective_until"][:10] == "2020-01-01"


def test_a_folder_named_api_cannot_prune_what_the_api_wrote(ragward, write):
    ragward("ingest", "share", "--source", "api", *STAFF)
    write("docs/api/index.md", "About the API.")
    assert "--source" in ragward("ingest", "docs/api", "--prune", *STAFF, status=1).err


def test_a_blank_allow_in_yaml_is_refused(ragward, write):
    write("access.yaml", "entries:\n- path: hr/\n  allow:\n  trust: trusted\n")
    assert "nobody" in ragward("ingest", "share", "--manifest", "access.yaml", status=1).err


def test_a_file_that_the_upstream_will_not_place_stops_no_revocation(
    ingest, indexed, write, upstream, monkeypatch
):
    monkeypatch.setenv("RAGWARD_UPSTREAM__BASE_URL", upstream.base_url)
    monkeypatch.setenv("RAGWARD_UPSTREAM__MODEL", "scripted")
    write("policy.yaml", "version: 1\nretrieval: {contextualise: true}")
    ingest("--allow", "everyone")
    write("share/a.md", "Changed.")
    upstream.script = Status(400)

    assert [each["origin"] for each in ingest(*STAFF)["skipped"]] == ["share/a.md"]
    assert {each["access"]["allow"][0] for each in indexed().values()} == {"group:staff"}


def test_a_bad_option_is_named(ragward):
    assert (
        "--deny: 'sam' is not user:NAME" in ragward("ingest", "share", "--deny=sam", status=1).err
    )
    assert "--source: must not be blank" in ragward("ingest", "share", "--source= ", status=1).err
