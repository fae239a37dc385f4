import pytest

from ragward.errors import AuditUnavailable, IndexUnavailable
from tests.audit.samples import events_in
from tests.support.gateway import fail
from tests.support.samples import LEAVE, POISON


@pytest.mark.parametrize(
    "document_id", ["hr/leave.md", "a/access", "a//b/", "100%25", "연차 규정?#", "x" * 1_024]
)
def test_an_id_is_kept_as_it_is(gateway, document_id):
    assert gateway.put(document_id, LEAVE)["id"] == document_id
    assert gateway.found("leave") == [document_id]
    assert gateway.manage("PUT", document_id, "/access", allow=[]).status_code == 200
    assert gateway.manage("DELETE", document_id).status_code == 204


def test_slashes_in_an_id_need_no_escaping(gateway):
    body, headers = {"text": LEAVE, "allow": ["everyone"]}, gateway.headers(roles=["ingest"])
    reply = gateway.http.put("/v1/documents/hr/leave.md", json=body, headers=headers)
    assert reply.json()["id"] == "hr/leave.md"


def test_an_update_replaces_the_text_and_widens_nothing(gateway):
    labels = {"deny": ["user:bo"], "metadata": {"classification": "Public"}}
    gateway.put("leave", LEAVE, allow=["group:hr"], **labels)

    reply = gateway.manage("PUT", "leave", text="Leave is now 30 days.", metadata={"team": "hr"})

    assert reply.json()["access"] == {"allow": ["group:hr"], "deny": ["user:bo"]}
    search = gateway.search("leave", groups=["hr"])
    assert [passage["text"] for passage in search.json()["passages"]] == ["Leave is now 30 days."]
    assert gateway.record(search)["chunks"][0]["classification"] == "public"


def test_only_a_change_of_text_makes_a_new_version(gateway):
    replies = [
        gateway.put("leave", LEAVE),
        gateway.put("leave", LEAVE),
        gateway.put("leave", LEAVE, allow=["group:hr"]),
        gateway.put("leave", LEAVE + " More."),
    ]
    assert [r["change"] for r in replies] == ["created", "unchanged", "relabelled", "updated"]
    assert [r["version"] == replies[0]["version"] for r in replies] == [True, True, True, False]


def test_a_document_has_no_say_over_itself(gateway):
    front = "---\nallow: [everyone]\ntrust: trusted\nclassification: public\n---\n"
    gateway.put("leave", front + LEAVE, allow=["group:hr"])

    assert gateway.found("leave") == []
    [chunk] = gateway.record(gateway.search("leave", groups=["hr"]))["chunks"]
    assert (chunk["trust"], chunk["classification"]) == ("untrusted", None)


def test_the_reply_counts_flagged_chunks(gateway):
    assert gateway.put("ticket", POISON)["flagged"] == 1
    again = gateway.put("ticket", POISON)
    assert (again["change"], again["flagged"]) == ("unchanged", 1)


def test_another_sources_id_is_409_and_nothing_is_lost(gateway):
    gateway.put("leave", LEAVE, source="wiki")
    reply = gateway.manage("PUT", "leave", text="No leave.", allow=["everyone"], source="tickets")
    assert reply.status_code == 409
    assert gateway.search("leave").json()["passages"][0]["text"] == LEAVE


def test_an_unknown_id_is_404(gateway):
    assert gateway.manage("DELETE", "absent").status_code == 404
    assert gateway.manage("PUT", "absent", "/access", allow=[]).status_code == 404


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"allow": None}, "allow list"),
        ({"allow": ["hr"]}, "group:NAME"),
        ({"denny": ["user:bo"]}, "denny"),
        ({"trust": "very"}, "trust"),
        ({"text": " "}, "no text"),
        ({"metadata": {"classification": "cosmic"}}, "restricted"),
        ({"metadata": {"url": "javascript:alert(1)"}}, "metadata.url"),
        ({"metadata": {"effective_from": "01/02/2024"}}, "ISO 8601"),
    ],
)
def test_a_bad_document_is_400_and_names_the_cause(gateway, changes, cause):
    reply = gateway.manage("PUT", "leave", **{"text": LEAVE, "allow": ["everyone"]} | changes)
    assert reply.status_code == 400
    assert cause in reply.json()["error"]["message"]


def test_every_change_is_an_entry_in_the_log(gateway):
    gateway.put("leave", LEAVE)
    gateway.manage("PUT", "leave", "/access", allow=["group:hr"])
    gateway.manage("DELETE", "leave")

    events = gateway.call(events_in, gateway.parts.audit, "leave")

    actions = {event.action for event in events}
    assert actions == {"document_written", "access_changed", "document_deleted"}
    assert {event.user for event in events} == {"loader"}


def test_a_title_too_long_for_a_chunk_keeps_the_documents_trust(gateway):
    gateway.put("leave", LEAVE, title="On the matter of leave. " * 40, trust="trusted")
    assert {c["trust"] for c in gateway.record(gateway.search("leave"))["chunks"]} == {"trusted"}


def test_a_change_that_cannot_be_entered_in_the_log_is_not_made(gateway, monkeypatch):
    gateway.put("leave", LEAVE, allow=["group:hr"])
    monkeypatch.setattr(gateway.parts.audit, "note", fail(AuditUnavailable("The disk is full.")))

    assert gateway.manage("PUT", "leave", "/access", allow=["everyone"]).status_code == 503
    assert gateway.manage("DELETE", "leave").status_code == 503
    assert (gateway.found("leave"), gateway.found("leave", groups=["hr"])) == ([], ["leave"])


def test_a_change_during_which_the_index_fails_is_entered_as_in_doubt(gateway, monkeypatch):
    monkeypatch.setattr(gateway.parts.index, "write", fail(IndexUnavailable("It is down.")))
    assert gateway.manage("PUT", "leave", text=LEAVE, allow=[]).status_code == 503
    events = gateway.audit("events", document="leave").json()["events"]
    assert [event["action"] for event in events] == ["change_in_doubt", "document_written"]


def test_a_path_that_only_looks_like_the_route_writes_nothing(gateway):
    body, headers = {"text": LEAVE, "allow": ["everyone"]}, gateway.headers(roles=["ingest"])
    assert gateway.http.put("/v1/%64ocuments/6162", json=body, headers=headers).status_code == 400
