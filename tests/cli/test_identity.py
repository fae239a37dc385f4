"""`service-keys`, and what the other commands make of the identity settings."""

import pytest

from ragward.errors import Unauthenticated
from ragward.identity.service_keys import ServiceKeys
from tests.support.identity import write_directory


@pytest.fixture(autouse=True)
def _workspace(ragward, monkeypatch):
    for model in ("EMBEDDING", "RERANKER"):
        monkeypatch.setenv(f"RAGWARD_MODELS__{model}", "none")
    ragward("init")


@pytest.fixture
def holder(tmp_path):
    return lambda secret: (
        ServiceKeys.read(tmp_path / "keys/service-keys.json").verify(secret).caller
    )


def events(ragward):
    found = ragward("audit", "events", "--json").json["events"]
    return [event for event in reversed(found) if event["action"].startswith("service_key")]


def test_a_key_rotates_without_a_gap_and_each_step_is_recorded(ragward, holder):
    bound = ("--source", "wiki", "--may-grant", "group:eng-*")
    old = ragward("service-keys", "create", "wiki", *bound).out.strip()
    new = ragward("service-keys", "rotate", "wiki", "--json").json
    assert holder(old) == holder(new["secret"])
    assert (holder(old).roles, holder(old).remit.trusted) == ({"ingest"}, False)

    first, second = ragward("service-keys", "list", "--json").json["keys"]
    assert first["expires_at"] < second["expires_at"]
    ragward("service-keys", "revoke", first["id"])
    with pytest.raises(Unauthenticated, match="revoked"):
        holder(old)
    assert holder(new["secret"]).user == "service:wiki"

    recorded = events(ragward)
    assert [(event["action"], event["details"]["key"]) for event in recorded] == [
        ("service_key_created", first["id"]),
        ("service_key_created", new["id"]),
        ("service_key_revoked", first["id"]),
    ]
    assert old[-64:] not in str(recorded) + ragward("service-keys", "list").out


def test_while_the_log_is_down_a_key_can_be_revoked_but_not_created(ragward, monkeypatch, write):
    ragward("service-keys", "create", "siem")
    monkeypatch.setenv("RAGWARD_AUDIT__URL", f"sqlite:///{write('broken.db', 'no database' * 99)}")
    assert ragward("service-keys", "create", "other", status=1).out == ""
    assert "revocation stands" in ragward("service-keys", "revoke", "siem", status=1).err
    assert [key["state"] for key in ragward("service-keys", "list", "--json").json["keys"]] == [
        "revoked"
    ]


def test_a_key_that_would_not_be_what_it_seems_is_not_created(ragward):
    ragward("service-keys", "create", "siem")
    for arguments, cause in {
        "create siem": "has a key already",
        "create a --source wiki": "--may-grant",
        "create a --max-trust untrusted --role ingest": "--source",
        "create a --source wiki --may-grant everyone --role admin": "no other",
        "create a --front-end --role auditor": "no roles",
        "create A:b": "name",
        "revoke nobody": "No active key",
    }.items():
        assert cause in ragward("service-keys", *arguments.split(), status=1).err
    assert len(ragward("service-keys", "list", "--json").json["keys"]) == 1


def test_the_directory_applies_to_a_user_named_at_the_terminal(ragward, write, monkeypatch):
    ana = {"id": "ana", "aliases": ["ana@corp.example"], "groups": ["hr"]}
    directory = write_directory(write("d.yaml", ""), ana, {"id": "bo", "disabled": True})
    monkeypatch.setenv("RAGWARD_IDENTITY__DIRECTORY_FILE", str(directory))
    ragward("ingest", write("docs/pay.md", "Pay bands rise in May."), "--allow", "group:hr")

    assert "in May" in ragward("ask", "When do pay bands rise?", "--user", "ana@corp.example").out
    for command in ("ask", "search", "explain"):
        assert "disabled" in ragward(command, "pay bands", "--user", "bo", status=1).err
    assert "a directory of 2 users" in ragward("doctor").out


def test_no_token_is_printed_that_the_gateway_would_refuse(ragward, monkeypatch):
    monkeypatch.setenv("RAGWARD_IDENTITY__LOCAL_TOKENS", "false")
    assert "identity.local_tokens" in ragward("token", "--user", "ana", status=1).err
