"""Identity as a client meets it, on one running gateway."""

import threading
from datetime import UTC, datetime

import pytest

from ragward.audit.searches import EventQuery
from ragward.console.plugin import Console
from tests.support.gateway import eventually, serving, settings_in
from tests.support.identity import (
    KEYWORDS_ONLY,
    SHARED_SECRET,
    assertion,
    bearer,
    create_key,
    write_directory,
)
from tests.support.issuer import ScriptedIssuer
from tests.support.upstream import ScriptedUpstream

USERS = [
    {"id": "ana", "aliases": ["ana@corp.example", "idp-1"], "groups": ["hr"]},
    {"id": "bo", "aliases": ["bo@corp.example", "idp-2"], "groups": ["hr"]},
    {"id": "gone", "disabled": True},
    *({"id": name} for name in ("loader", "auditor", "hasty", "busy")),
]
CHAT = {"model": "ragward", "messages": [{"role": "user", "content": "When is the canteen open?"}]}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("identity")
    with ScriptedUpstream() as upstream, ScriptedIssuer() as issuer:
        settings = settings_in(
            folder,
            models=KEYWORDS_ONLY,
            upstream={"base_url": upstream.base_url, "model": "scripted"},
            identity={
                "local_tokens": True,
                "oidc": issuer.settings(),
                "directory_file": write_directory(folder / "directory.yaml", *USERS),
                "front_ends": {"webui": {"secret": SHARED_SECRET}},
            },
            limits={"callers": {"hasty": {"requests_per_minute": 0.01}, "busy": {"concurrent": 1}}},
        )
        front_end = create_key(settings, "webui", front_end=True)
        with serving(settings, Console(settings)) as site:
            site.upstream, site.issuer, site.front_end = upstream, issuer, bearer(front_end)
            site.put("canteen", "The canteen is open at noon.")
            yield site


def search(site, headers, query="canteen"):
    return site.http.post("/v1/search", json={"query": query}, headers=headers)


def denials(site, since):
    query = EventQuery(actions=["request_denied"], since=since)
    return site.call(site.parts.audit.search_events, query).events


def test_a_deny_under_any_name_holds_for_every_way_of_signing_in(site):
    for number, name in enumerate(("bo", "bo@corp.example", "idp-2")):
        site.put(f"pay-{number}", "Pay bands rise.", allow=["group:hr"], deny=[f"user:{name}"])
    for user, subject, expected in (("ana", "idp-1", 3), ("bo", "idp-2", 0)):
        for headers in (
            site.headers(user),
            bearer(site.issuer.token(sub=subject, groups=None)),
            site.front_end | assertion(f"{user}@corp.example"),
        ):
            record = site.record(search(site, headers, "pay bands"))
            assert (record["user"], record["groups"]) == (user, ["hr"])
            assert len(record["chunks"]) == expected


def test_the_record_keeps_the_front_end_apart_from_its_user_who_has_no_role(site):
    headers = site.front_end | assertion("ana@corp.example", role="admin")
    record = site.record(site.http.post("/v1/chat/completions", json=CHAT, headers=headers))
    assert (record["user"], record["actor"]) == ("ana", "service:webui")
    assert site.http.get("/v1/audit/records", headers=headers).status_code == 403


def test_the_older_anthropic_header_is_accepted(site):
    headers = {"X-Api-Key": site.token(), "anthropic-version": "2023-06-01"}
    assert site.record(search(site, headers))["user"] == "ana"


def test_an_outsider_adds_nothing_to_the_log_and_a_disabled_user_one_entry(site):
    since, forged = datetime.now(UTC), assertion("ana", secret="x" * 32)
    for _ in range(3):
        for headers in ({}, bearer("rwk_0_0"), bearer(site.issuer.token("second"))):
            assert search(site, headers).status_code == 401
        assert search(site, site.front_end | forged).status_code == 401
        assert search(site, site.headers("gone")).json()["error"]["code"] == "user_disabled"
    assert [(e.user, e.details) for e in denials(site, since)] == [
        ("gone", {"code": "user_disabled"})
    ]


def test_a_sign_in_that_the_console_refuses_is_logged(site, caplog):
    with caplog.at_level("INFO", "ragward"):
        site.http.post("/console/sign-in", data={"token": "nonsense"})
    assert [line.msg["reason"] for line in caplog.records if "rejected" in line.getMessage()] == [
        "invalid_token"
    ]


def test_past_the_rate_a_caller_is_told_when_to_return_and_others_go_on(site):
    first, second = (search(site, site.headers("hasty")) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 429)
    assert 5_000 < int(second.headers["Retry-After"]) <= 6_000
    assert search(site, site.headers()).status_code == 200


@pytest.mark.parametrize("hangs_up", [False, True])
def test_a_slot_is_held_until_the_stream_ends_or_the_client_leaves(site, monkeypatch, hangs_up):
    def script(_):
        yield "The canteen is open at noon [1]. It serves soup. "
        go_on.wait(60)

    go_on, busy = threading.Event(), site.headers("busy")
    monkeypatch.setattr(site.upstream, "script", script)
    body = CHAT | {"stream": True}
    with site.http.stream("POST", "/v1/chat/completions", json=body, headers=busy) as reply:
        refused = search(site, busy)
        assert (reply.status_code, refused.status_code) == (200, 429)
        assert refused.headers["Retry-After"] == "1"
        if not hangs_up:
            go_on.set()
            reply.read()
    eventually(lambda: not site.parts.identity.limits.under_way)
    go_on.set()


def test_a_request_that_fails_frees_its_slot(site):
    busy = site.headers("busy")
    assert site.http.get("/v1/audit/records", headers=busy).status_code == 403
    assert search(site, busy, query=7).status_code == 400
    assert search(site, busy).status_code == 200
