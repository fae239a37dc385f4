"""Sources and their syncs, at the terminal, over HTTP and in the console."""

import shutil
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
import yaml

from ragward.access import Caller, Remit
from ragward.console.plugin import Console
from ragward.ingest.sources import Skipped
from ragward.library.outcomes import MAX_CAUSES, MAX_EXAMPLES, NOTHING_TAKEN, noting_outcomes
from ragward.library.report import Report, Run
from ragward.retrieval.census import Skips, Sync
from tests.audit.samples import events_in
from tests.support.console import Visitor, texts
from tests.support.gateway import serving, settings_in
from tests.support.samples import POISON

KEYWORDS = {"embedding": "none", "reranker": "none"}
MARKUP = "<b>share</b>"


@pytest.fixture
def share(ragward, write):
    """Syncs a folder, and returns what `sources` then says of it."""
    ragward("init")
    write(
        "ragward.yaml", yaml.safe_dump({"models": KEYWORDS, "index": {"sync_hours": {"share": 1}}})
    )
    for name in "abcd":
        write(f"share/{name}.md", POISON if name == "a" else f"About {name}.")

    def sync(*flags, status=0):
        ragward("ingest", "share", "--allow", "everyone", *flags, status=status)
        (source,) = ragward("sources", "--json").json["sources"]
        return source

    return sync


def test_a_sync_leaves_counts_and_causes_and_a_dry_run_nothing(share, ragward, write):
    write("share/old.doc", "x")
    write("share/.hidden.md", "x")
    planned = share("--dry-run")
    assert (planned["last_good_sync"], planned["trust"], planned["overdue"]) == (None, None, True)

    source = share()
    figures = [source[name] for name in ("trust", "documents", "chunks", "flagged", "overdue")]
    assert figures == ["untrusted", 4, 4, 1, False]
    assert source["last_good_sync"]
    (skips,) = source["skipped"]
    assert (skips["count"], skips["examples"]) == (1, ["share/old.doc"])
    assert "1 skipped (share/old.doc): the type '.doc' is not supported" in ragward("sources").out


def test_a_failed_sync_shows_beside_the_last_good_one_until_another_is_good(share, tmp_path, write):
    good = share()["last_good_sync"]

    def failure(*flags):
        source = share(*flags, status=1)
        assert source["last_good_sync"] == good
        return source["failure"]["cause"]

    assert "must be one of the policy's" in failure("--classification", "cosmic")
    for name in "abc":
        (tmp_path / f"share/{name}.md").unlink()
    assert "3 of the 4 documents" in failure("--prune")
    shutil.rmtree(tmp_path / "share")
    (tmp_path / "share").mkdir()
    assert failure() == NOTHING_TAKEN

    write("share/d.md", "About d.")
    source = share()
    assert source["failure"] is None
    assert source["last_good_sync"] > good


@pytest.fixture(scope="module")
def gateway(tmp_path_factory):
    index = {"sync_hours": dict.fromkeys(("api", MARKUP, "awaited"), 2)}
    settings = settings_in(tmp_path_factory.mktemp("sources"), models=KEYWORDS, index=index)
    with serving(settings, Console(settings)) as gateway:
        gateway.put("a", "One.", trust="trusted")
        gateway.put("b", "Two.")
        gateway.put("c", "Three.", source=MARKUP)
        now, skipped = datetime.now(UTC), [Skips(cause=MARKUP, count=1_200, examples=[MARKUP])]
        for sync in (
            Sync(source=MARKUP, at=now - timedelta(hours=3)),
            Sync(source=MARKUP, at=now, failure=MARKUP, skipped=skipped),
            Sync(source="slip", at=now - timedelta(days=8), failure="long ago"),
        ):
            gateway.call(gateway.parts.index.note_sync, sync)
        yield gateway


def listed(gateway, *roles):
    return gateway.http.get("/v1/sources", headers=gateway.headers("bo", roles=roles))


def test_a_source_is_overdue_by_its_last_good_sync_or_else_its_last_change(gateway):
    sources = listed(gateway, "ingest").json()["sources"]
    assert {each["name"]: (each["trust"], each["overdue"]) for each in sources} == {
        MARKUP: ("untrusted", True),
        "api": ("mixed", False),
        "awaited": (None, True),
    }
    assert gateway.http.get("/schema").json()["paths"]["/v1/sources"]


def test_sources_need_a_role_and_a_bound_key_sees_only_its_own(gateway):
    for role in ("ingest", "reviewer", "audit_metadata", "auditor", "admin"):
        assert listed(gateway, role).is_success
    assert listed(gateway, "tester").status_code == 403
    (denial,) = gateway.call(events_in, gateway.parts.audit, None, 1)
    assert (denial.action, denial.user) == ("request_denied", "bo")

    remit = Remit(source="api", trusted=False, principals=[])
    bound = Caller(user="loader", roles=["ingest"], remit=remit)
    assert [each.name for each in gateway.call(gateway.parts.sources.shown_to, bound)] == ["api"]


def test_the_console_shows_them_as_text_and_only_to_those_roles(gateway):
    visitor = Visitor(gateway)
    with closing(visitor.http):
        page = visitor.sign_in(roles=["reviewer"]).page("/sources")
        assert texts(page, "nav [aria-current]") == ["Sources"]
        assert texts(page, "tbody td")[:6] == [MARKUP, "Untrusted", "1", "1", "0", "1,200"]
        assert f"{MARKUP} is overdue: a sync is expected every 2 h." in texts(page, ".notice")
        assert not page.css("main b")
        assert visitor.sign_in().get("/sources").status_code == 403


def test_what_is_kept_of_skipped_files_is_bounded_and_adds_up(gateway):
    skipped = [Skipped(f"file-{n}", f"cause {n % 100}") for n in range(1_000)]

    async def note():
        async with noting_outcomes(gateway.parts.library, Report(runs={"big": Run(1, skipped)})):
            pass
        return next(s for s in (await gateway.parts.index.census()).syncs if s.source == "big")

    kept = gateway.call(note).skipped
    assert (len(kept), sum(each.count for each in kept)) == (MAX_CAUSES + 1, 1_000)
    assert max(len(each.examples) for each in kept) == MAX_EXAMPLES
