"""Service keys, and the front ends that present one with an assertion."""

import json
import time
from datetime import UTC, datetime, timedelta

import pytest

from ragward.access import Caller
from ragward.errors import Forbidden, Misconfigured, Unauthenticated, Unavailable
from ragward.identity.service_keys import ServiceKeys, editing, keys_file
from ragward.identity.tokens import Tokens
from ragward.settings import Settings
from tests.support.builders import KEYRING
from tests.support.identity import SHARED_SECRET, assertion, bearer, create_key, write_directory

ANA = "ana@corp.example"
NEW_SECRET = "another-made-up-secret-of-sufficient-length"


@pytest.fixture
def settings(tmp_path):
    return Settings(keys_dir=tmp_path)


@pytest.fixture
def directory(tmp_path):
    users = [{"id": "ana", "aliases": [ANA], "groups": ["hr"]}, {"id": "bo"}]
    groups = [{"id": "hr", "member_of": ["staff"]}]
    return write_directory(tmp_path / "directory.yaml", *users, groups=groups)


@pytest.fixture
def front_end(identity_with, settings, directory):
    def build(**own):
        front_ends = {"webui": {"secret": SHARED_SECRET} | own}
        identity = identity_with(directory_file=directory, front_ends=front_ends)
        return lambda headers, key=key: identity.caller(bearer(key) | headers)

    key = create_key(settings, "webui", front_end=True)
    return build


async def test_a_key_made_later_works_in_either_header(identity_with, settings, directory):
    identity = identity_with(directory_file=directory)
    secret = create_key(settings, "siem", roles=["auditor"], groups=["hr"])
    expected = Caller(user="service:siem", roles=["auditor"], groups=["hr", "staff"])
    assert await identity.caller(bearer(secret)) == expected
    assert await identity.caller({"x-api-key": secret}) == expected


async def test_nothing_in_the_file_opens_the_gateway(identity_with, settings):
    secret = create_key(settings, "siem")
    text = keys_file(settings).read_text()
    [stored] = json.loads(text)["keys"]
    assert secret[-64:] not in text
    for guess in (f"rwk_{stored['id']}_{stored['sha256']}", secret[:-1], "rwk_", "rwk_\xff_\xff"):
        with pytest.raises(Unauthenticated, match="not valid"):
            await identity_with().caller(bearer(guess))


async def test_a_revoked_or_expired_key_is_refused_by_every_replica(identity_with, settings):
    revoked, expired = create_key(settings, "a"), create_key(settings, "b", datetime.now(UTC))
    replicas = [identity_with(), identity_with()]
    with editing(keys_file(settings)) as keys:
        keys.revoke(*keys.active("a"))
    for replica in replicas:
        for secret, cause in ((revoked, "revoked"), (expired, "expired")):
            with pytest.raises(Unauthenticated, match=cause):
                await replica.caller(bearer(secret))


async def test_a_broken_file_stops_every_key_until_it_is_mended(identity_with, settings):
    secret, path = create_key(settings, "siem"), keys_file(settings)
    identity, good = identity_with(), path.read_text()
    path.write_text(good[:-9])
    with pytest.raises(Unavailable):
        await identity.caller(bearer(secret))
    path.write_text(good)
    assert (await identity.caller(bearer(secret))).user == "service:siem"


def test_a_file_of_another_format_or_with_a_key_twice_is_refused(settings):
    create_key(settings, "siem")
    path = keys_file(settings)
    stored = json.loads(path.read_text())
    for change, cause in (({"format": 2}, "format"), ({"keys": stored["keys"] * 2}, "twice")):
        path.write_text(json.dumps(stored | change))
        with pytest.raises(Misconfigured, match=cause):
            ServiceKeys.read(path)


async def test_an_assertion_names_the_user_and_gives_no_role_or_group(front_end):
    caller = await front_end()(assertion(ANA, roles=["admin"], groups=["board"]))
    assert caller == Caller(
        user="ana", aliases=[ANA], groups=["hr", "staff"], actor="service:webui"
    )


async def test_unsigned_headers_never_count(front_end):
    with pytest.raises(Unauthenticated, match="signed assertion"):
        await front_end()({"x-openwebui-user-email": ANA, "x-openwebui-user-id": "ana"})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"secret": NEW_SECRET}, "not signed with this front end's secret"),
        ({"secret": None, "algorithm": "none"}, "not valid"),
        ({"iss": "another"}, "another issuer"),
        ({"exp": None}, "lacks the claim 'exp'"),
        ({"iat": None}, "lacks the claim 'iat'"),
        ({"iat": 2**32}, "check the clocks"),
        ({"exp": 2, "iat": 1}, "expired"),
        ({"exp": int(time.time()) + 86_400}, "over an hour"),
        ({"email": None}, "lacks the claim 'email'"),
        ({"email": ["ana"]}, "cannot be used"),
    ],
)
async def test_an_assertion_that_is_wrong_in_one_way_is_refused(front_end, changes, cause):
    with pytest.raises(Unauthenticated, match=cause):
        await front_end()(assertion(**{"email": ANA} | changes))


@pytest.mark.parametrize("user", ["bo", "stranger@corp.example"])
async def test_a_user_whose_groups_nobody_lists_is_refused(front_end, user):
    with pytest.raises(Forbidden):
        await front_end()(assertion(user))


async def test_only_that_front_ends_key_carries_its_assertions(front_end, settings):
    plain, other = create_key(settings, "siem"), create_key(settings, "chat", front_end=True)
    token = Tokens(KEYRING).issue(Caller(user="bo"), timedelta(hours=1))
    causes = {plain: "cannot act", token: "cannot act", other: "no entry", "": "Send a token"}
    for key, cause in causes.items():
        with pytest.raises(Unauthenticated, match=cause):
            await front_end()(assertion(ANA), key)


async def test_the_shared_secret_rotates_without_a_gap(front_end):
    during = front_end(secret=NEW_SECRET, previous_secret=SHARED_SECRET)
    for secret in (SHARED_SECRET, NEW_SECRET):
        assert (await during(assertion(ANA, secret))).user == "ana"
    with pytest.raises(Unauthenticated):
        await front_end(secret=NEW_SECRET)(assertion(ANA))


def test_a_newer_file_of_keys_is_refused_as_such(tmp_path):
    (tmp_path / "keys.json").write_text(json.dumps({"format": 2, "holders": []}))
    with pytest.raises(Misconfigured, match="Upgrade Ragward"):
        ServiceKeys.read(tmp_path / "keys.json")
