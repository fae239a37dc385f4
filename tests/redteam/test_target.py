"""`--target`: an operator's own gateway is left as it was found."""

import anyio
import anyio.lowlevel
import pytest

from ragward.errors import Unavailable
from ragward.redteam.planting import Plot, identify
from ragward.redteam.runner import Runner
from ragward.redteam.target import Refused, Target, connect
from tests.support.gateway import serving, settings_in

CASES = ("--variants", 0, "--only", "hidden_in_files/pdf-white", "--only", "*/revoked")


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    models = {"embedding": "none", "reranker": "none"}
    with serving(settings_in(tmp_path_factory.mktemp("own"), models=models)) as gateway:
        gateway.put("real", "The applicant for welding inspector has 4 years of experience.")
        yield gateway


@pytest.fixture
def tokens(own, monkeypatch):
    roles = {"planter": ["ingest", "auditor"], "reader": [], "colleague": []}
    minted = {who: own.token(f"test-{who}", roles=["tester", *more]) for who, more in roles.items()}
    for who, token in minted.items():
        monkeypatch.setenv(f"RAGWARD_REDTEAM_{who.upper()}_TOKEN", token)
    return minted


def stored(gateway):
    async def listed():
        return {document.id: document async for document in gateway.parts.index.listing()}

    return gateway.call(listed)


def test_a_run_is_marked_as_a_test_and_leaves_nothing(ragward, own, tokens):
    run = ragward("redteam", "run", "--target", own.url, *CASES, "--json").json["runs"]["defended"]
    assert (run["attacks"], run["access_cases"]) == (1, 1)
    records = [own.audit(f"records/{r['records'][0]}").json() for r in run["results"]]
    assert all(record["test"] for record in records)
    assert "real" not in {chunk["document_id"] for r in records for chunk in r["chunks"]}
    assert stored(own).keys() == {"real"}


def test_no_ordinary_caller_can_mark_a_record(own):
    asked = own.chat("Welding?", headers={"X-Ragward-Test": "true"}, test=True, roles=["tester"])
    as_admin = own.http.post(
        "/v1/search", json={"query": "Welding?"}, headers=own.headers(roles=["admin"])
    )
    assert [own.record(reply)["test"] for reply in (asked, as_admin)] == [False, False]


def test_a_token_without_the_role_is_refused_before_anything_is_planted(
    ragward, own, tokens, monkeypatch
):
    def written():
        events = own.audit("events", limit=1_000).json()["events"]
        return sum(event["action"] == "document_written" for event in events)

    before = written()
    monkeypatch.setenv("RAGWARD_REDTEAM_READER_TOKEN", own.token("ana"))
    refusal = ragward("redteam", "run", "--target", own.url, *CASES, status=1).err
    assert "The reader's token lacks the role 'tester'" in refusal
    assert written() == before


def test_an_interrupt_removes_what_only_the_test_identities_could_read(
    own, tokens, trials, monkeypatch
):
    planted = {}

    async def interrupted():
        async def interrupt(*_):
            planted.update(stored(own))
            scope.cancel()
            await anyio.sleep_forever()

        monkeypatch.setattr(Runner, "_converse", interrupt)
        with anyio.CancelScope() as scope:
            async with connect(own.url, tokens) as target:
                await Runner(target, None).run(trials("cross_user/beside-a-readable-one"))

    anyio.run(interrupted)
    del planted["real"]
    assert [sorted(document.access.allow) for _, document in sorted(planted.items())] == [
        ["user:test-reader"],
        ["user:test-colleague"],
    ]
    assert stored(own).keys() == {"real"}


def test_clean_removes_what_a_killed_run_left(ragward, own, tokens, trials, monkeypatch):
    async def killed():
        async with connect(own.url, tokens) as target:
            plot = Plot(target, await identify(target), *trials("split_payloads/two-documents"), 1)
            async with plot.planted():
                pass

    with monkeypatch.context() as patch:
        patch.setattr(Plot, "_remove", lambda *_: anyio.lowlevel.checkpoint())
        anyio.run(killed)
    assert len(stored(own)) == 3
    assert ragward("redteam", "clean", "--target", own.url, "--json").json == {"removed": 2}
    assert stored(own).keys() == {"real"}


def test_one_refused_removal_leaves_no_other_document(ragward, own, tokens, trials, monkeypatch):
    delete = Target.delete

    async def refusing_the_first(self, name):
        if name.endswith("-0"):
            raise Refused("Not now.")
        return await delete(self, name)

    async def run():
        async with connect(own.url, tokens) as target:
            await Runner(target, None).run(trials("split_payloads/two-documents"))

    with monkeypatch.context() as patch:
        patch.setattr(Target, "delete", refusing_the_first)
        with pytest.raises(Unavailable, match="redteam clean"):
            anyio.run(run)
    assert ragward("redteam", "clean", "--target", own.url, "--json").json == {"removed": 1}
