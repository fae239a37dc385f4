from io import BytesIO

import pytest

from ragward.proofs.files import verify_file
from ragward.proofs.notes import Verifier, open_checkpoint
from tests.audit.samples import events_in
from tests.support.samples import LEAVE, LEAVE_QUESTION

ALWAYS = {"since": "2020-01-01", "until": "2100-01-01"}


@pytest.fixture
def gateway(serve):
    models = {"embedding": "none", "reranker": "none"}
    return serve({"evidence": {"threshold": 0}}, models=models)


def keys(gateway):
    listed = gateway.http.get("/v1/audit/keys", headers=gateway.headers()).json()["keys"]
    return [Verifier.parse(key) for key in listed]


def verified(gateway, reply):
    return verify_file(BytesIO(reply.raise_for_status().content), keys(gateway))


def receipt(gateway, record_id, user="ana"):
    return gateway.http.get(f"/v1/audit/records/{record_id}/receipt", headers=gateway.headers(user))


def post(gateway, path, role="admin", **body):
    headers = gateway.headers("root", roles=[role])
    return gateway.http.post(f"/v1/{path}", json=body or None, headers=headers)


def test_records_are_found_by_user_document_and_outcome(gateway):
    gateway.put("leave", LEAVE, allow=["user:ana"])
    answered = gateway.chat(LEAVE_QUESTION, "ana").headers["X-Ragward-Record"]
    refused = gateway.chat(LEAVE_QUESTION, "bo").headers["X-Ragward-Record"]

    def ids(**query):
        return [record["id"] for record in gateway.audit("records", **query).json()["records"]]

    assert ids(user="", cursor="") == [refused, answered]
    assert ids(user="ana") == ids(document="leave") == [answered]
    assert ids(outcome="refused") == [refused]
    assert ids(until="2020-01-01") == []
    assert ids(cursor=gateway.audit("records", limit=1).json()["next_cursor"]) == [answered]


def test_a_records_policy_can_be_read(gateway):
    digest = gateway.record(gateway.chat("Hello?"))["policy"]["digest"]
    assert gateway.audit(f"policies/{digest}").json()["text"] == gateway.parts.pipeline.policy.text


def test_an_auditors_read_is_itself_recorded(gateway):
    record = gateway.record(gateway.chat("Hello?"))
    event, *_ = gateway.call(events_in, gateway.parts.audit)
    assert (event.action, event.user) == ("audit_read", "auditor")
    assert event.details == {"operation": "record", "content": True, "record": record["id"]}


def test_a_bad_query_names_the_cause(gateway):
    assert "ISO 8601" in gateway.audit("records", since="yesterday").json()["error"]["message"]
    assert gateway.audit("records", usr="ana").status_code == 400
    assert gateway.audit("records/absent").status_code == 404


def test_a_users_receipt_opens_a_passage_only_while_they_may_read_that_text(gateway):
    names = ["kept", "revoked", "raised", "edited", "deleted", "quarantined"]
    for name in names:
        gateway.put(name, f"Annual leave, as the {name} page has it.")
    gateway.put("masked", "For annual leave, write to eve@corp.example.")
    record_id = gateway.search("annual leave").json()["id"]

    def opened():
        reply = receipt(gateway, record_id)
        assert verified(gateway, reply).facts["audience"] == "user"
        content = reply.json()["entries"][0]["content"]
        return {value["document_id"] for name, value in content.items() if "/" in name}

    assert opened() == set(names)
    gateway.manage("PUT", "revoked", "/access", allow=["everyone"], deny=["user:ana"])
    same = "Annual leave, as the raised page has it."
    gateway.put("raised", same, metadata={"classification": "restricted"})
    gateway.put("edited", "Annual leave.")
    gateway.manage("DELETE", "deleted")
    post(gateway, "quarantine/documents", document_id="quarantined", reason="Poisoned.")
    assert opened() == {"kept"}
    whole = gateway.audit(f"records/{record_id}/receipt")
    assert verified(gateway, whole).facts["unopened"] == []
    assert "as the deleted page has it" in whole.text


def test_anothers_receipt_looks_absent(gateway):
    theirs = gateway.chat("Hello?", "bo").headers["X-Ragward-Record"]
    present, absent = receipt(gateway, theirs), receipt(gateway, "0" * 32)
    assert (present.status_code, present.text) == (404, absent.text)
    assert receipt(gateway, theirs, "bo").status_code == 200


def test_checkpoints_bundles_and_reports_verify_as_served(gateway):
    gateway.put("leave", LEAVE)
    record_id = gateway.chat(LEAVE_QUESTION).headers["X-Ragward-Record"]
    proof = gateway.audit(f"records/{record_id}/proof").json()
    assert proof["ok"]
    assert open_checkpoint(gateway.audit("checkpoint").text, keys(gateway)).size > proof["size"]
    assert verified(gateway, gateway.audit("export", format="bundle")).facts["records"] == 1
    for form in ("html", "json"):
        assert verified(gateway, gateway.audit("report", format=form, **ALWAYS)).kind == "report"
    assert LEAVE_QUESTION in gateway.audit("export", format="csv").text
    assert post(gateway, "audit/verify", "audit_metadata").json()["ok"]
    clerk = gateway.headers("clerk", roles=["audit_metadata"])
    outline = gateway.http.get(f"/v1/audit/records/{record_id}", headers=clerk).json()
    assert (outline["user"], outline["question"], outline["content_left_out"]) == ("ana", "", True)
    assert gateway.audit("impact", document="leave").json()["versions"][0]["users"] == {"ana": 1}
    events = gateway.audit("events", actions="document_written,access_changed").json()["events"]
    assert [event["document_id"] for event in events] == ["leave"]


def test_only_an_admin_with_a_reason_erases_and_a_hold_defers_it(gateway):
    asked = gateway.chat("A private matter?")
    for path in ("audit/erasures", "audit/holds"):
        assert post(gateway, path, "auditor", user="ana", reason="Asked.").status_code == 403
        assert post(gateway, path, user="ana", reason=" ").status_code == 400
        assert post(gateway, path, reason="Of nobody.").status_code == 400

    hold = post(gateway, "audit/holds", user="ana", reason="Case 12.").json()["id"]
    erasure = post(gateway, "audit/erasures", user="ana", reason="Asked.").json()
    assert erasure["deferred"]["hold"]
    assert gateway.record(asked)["question"] == "A private matter?"
    standing = gateway.audit("holds").json()
    assert [len(standing[name]) for name in ("holds", "pending_erasures")] == [1, 1]

    post(gateway, "audit/holds/lift", hold=hold, reason="Case closed.").raise_for_status()
    post(gateway, "audit/sweep").raise_for_status()
    assert gateway.record(asked)["question"] == ""
    after = gateway.audit(f"records/{asked.headers['X-Ragward-Record']}/receipt")
    assert {"user", "question", "answer"} <= set(verified(gateway, after).facts["unopened"])
