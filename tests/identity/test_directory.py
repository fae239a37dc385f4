import json
import os
from datetime import UTC, datetime, timedelta

import anyio
import pytest

from ragward.access import Caller
from ragward.errors import Forbidden, Misconfigured, Unavailable
from ragward.identity import directory, watched
from tests.support.identity import write_directory

ANA = {"id": "ana", "aliases": ["ana@corp.example", "t1/o1"], "groups": ["hr"]}


@pytest.fixture
def path(tmp_path):
    return write_directory(tmp_path / "directory.yaml", ANA)


@pytest.fixture
def lookup(identity_with, path):
    def build(**own):
        identity = identity_with(**{"directory_file": path} | own)
        return lambda user="ana", groups=(): identity.named(Caller(user=user, groups=groups))

    return build


async def test_every_name_of_a_user_leads_to_one_caller(lookup):
    find, expected = lookup(), Caller(user="ana", aliases=ANA["aliases"], groups=["hr"])
    for name in ("ana", "t1/o1", "Ana@Corp.Example"):
        assert await find(name) == expected


async def test_a_look_alike_letter_is_another_name(lookup, path):
    write_directory(path, {"id": "strasse", "groups": []})
    with pytest.raises(Forbidden):
        await lookup()("straße")


async def test_groups_nest_through_cycles_and_under_all_their_names(lookup, path):
    groups = [
        {"id": "hr", "member_of": ["staff"]},
        {"id": "staff", "aliases": ["3f2a"], "member_of": ["hr", "all"]},
        {"id": "board", "aliases": ["9c1d"]},
        {"id": "payroll", "member_of": ["hr"]},
    ]
    write_directory(path, ANA, groups=groups)
    caller = await lookup()(groups=["9c1d"])
    assert caller.groups == {"hr", "staff", "3f2a", "all", "9c1d", "board"}


async def test_keycloaks_paths_nest_in_the_directory_as_they_do_in_a_token(lookup, path):
    groups = [{"id": "/agency", "member_of": ["outsiders"]}]
    write_directory(path, ANA | {"groups": ["/agency/north"]}, groups=groups)
    keycloak = {"issuer": "https://login.example", "audience": "ragward", "preset": "keycloak"}
    assert (await lookup(oidc=keycloak)()).groups == {"/agency/north", "/agency", "outsiders"}
    assert (await lookup()()).groups == {"/agency/north"}


async def test_a_chain_of_two_thousand_groups_works_and_the_limit_is_stated(lookup, tmp_path):
    def chain(length):
        groups = [{"id": f"g{n}", "member_of": [f"g{n + 1}"]} for n in range(length - 1)]
        users = [{"id": "ana", "groups": ["g0"]}]
        file = tmp_path / "directory.json"
        file.write_text(json.dumps({"version": 1, "users": users, "groups": groups}))
        return lookup(directory_file=file)()

    assert len((await chain(2_000)).groups) == 2_000
    with pytest.raises(Forbidden, match="limit of 5,000"):
        await chain(5_001)


async def test_an_unlisted_user_is_refused_unless_the_operator_admits_them(lookup, path):
    write_directory(path, ANA, groups=[{"id": "hr", "member_of": ["staff"]}])
    assert (await lookup(unlisted_users="admit")("bo", ["hr"])).groups == {"hr", "staff"}
    with pytest.raises(Forbidden, match="not in the directory"):
        await lookup()("bo")


async def test_disabling_is_in_force_for_all_who_come_during_the_reload(lookup, path, monkeypatch):
    async def knock():
        with pytest.raises(Forbidden, match="disabled"):
            await find("ana@corp.example")

    find, clock = lookup(), watched.monotonic
    await find()
    write_directory(path, ANA | {"disabled": True})
    monkeypatch.setattr(watched, "LOOK_SECONDS", 60)
    monkeypatch.setattr(watched, "monotonic", lambda: clock() + 60)
    async with anyio.create_task_group() as tasks:
        for _ in range(5):
            tasks.start_soon(knock)


async def test_a_swapped_link_is_followed_as_a_mounted_file_needs(lookup, path, tmp_path):
    (link := tmp_path / "mounted.yaml").symlink_to(path)
    find = lookup(directory_file=link)
    (tmp_path / "new").symlink_to(write_directory(tmp_path / "b.yaml", ANA | {"groups": ["it"]}))
    (tmp_path / "new").replace(link)
    assert (await find()).groups == {"it"}


@pytest.mark.parametrize("damage", [lambda path: path.write_text("users: ["), os.unlink])
async def test_the_last_good_file_serves_until_its_age_is_up(lookup, path, monkeypatch, damage):
    class Tomorrow(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) + timedelta(hours=25)

    find = lookup()
    damage(path)
    assert (await find()).groups == {"hr"}

    with monkeypatch.context() as patch:
        patch.setattr("ragward.identity.directory.datetime", Tomorrow)
        with pytest.raises(Unavailable, match="over 24 hours old"):
            await find()

    write_directory(path, ANA | {"groups": ["it"]})
    assert (await find()).groups == {"it"}


async def test_copying_an_old_export_does_not_make_it_new(lookup, path):
    write_directory(path, ANA, generated_at=datetime.now(UTC) - timedelta(hours=3))
    assert (await lookup(directory_max_age_hours=4)()).user == "ana"
    with pytest.raises(Unavailable, match="old"):
        await lookup(directory_max_age_hours=2)()


@pytest.mark.parametrize(
    ("users", "more", "cause"),
    [
        ([ANA], {"version": 2}, "version"),
        ([ANA | {"disabeld": True}], {}, r"directory.yaml:\d+: users.0.disabeld"),
        ([ANA, {"id": "bo", "aliases": ["ANA"]}], {}, "two of them are called 'ana'"),
        ([], {"groups": [{"id": "a"}, {"id": "b", "aliases": ["a"]}]}, "called 'a'"),
        ([{"id": "cli:root"}], {}, "may not start with"),
        ([ANA], {"generated_at": "2999-01-01"}, "future"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_cause(path, users, more, cause):
    with pytest.raises(Misconfigured, match=cause):
        directory.Directory.read(write_directory(path, *users, **more))


@pytest.mark.parametrize("name", ["d.yaml", "d.json"])
def test_a_newer_directory_is_refused_as_such(tmp_path, name):
    (tmp_path / name).write_text(json.dumps({"version": 2, "people": []}))
    with pytest.raises(Misconfigured, match="Upgrade Ragward"):
        directory.Directory.read(tmp_path / name)
