import json
from base64 import b64decode
from datetime import timedelta

import pytest

from ragward.access import Caller, Role
from ragward.audit.searches import EventQuery, RecordQuery
from ragward.conversation import Citation, ToolCall
from ragward.errors import AuditUnavailable, Forbidden
from ragward.evidence.queries import ErasureOrder, ExportQuery, HoldOrder, LiftOrder, ReportQuery
from ragward.proofs import jsontext
from tests.audit.samples import NOON, chunk, closing, event, events_in, request
from tests.evidence.people import AUDITOR, CLERK, check, exported
from tests.support.gateway import fail

pytestmark = pytest.mark.anyio

ID = "a" * 32
DAY = {"since": NOON, "until": NOON + timedelta(days=1)}
READS = {
    "record": lambda it, who: it.record(ID, who),
    "search": lambda it, who: it.search(RecordQuery(), who),
    "events": lambda it, who: it.events(EventQuery(), who),
    "policy": lambda it, who: it.policy_text("d" * 64, who),
    "tally": lambda it, who: it.tally(*DAY.values(), who),
    "impact": lambda it, who: it.impact("handbook", who),
    "proof": lambda it, who: it.proof(ID, who),
    "checkpoint": lambda it, who: it.checkpoint(who),
    "verify": lambda it, who: it.verify(who),
    "export": lambda it, who: it.export(ExportQuery(), who),
    "report": lambda it, who: it.report(ReportQuery(**DAY), who),
    "holds": lambda it, who: it.custody.standing(who),
}
CHANGES = {
    "erase": lambda it, who: it.custody.erase(ErasureOrder(user="ana", reason="Why."), who),
    "hold": lambda it, who: it.custody.hold(HoldOrder(everything=True, reason="Why."), who),
    "lift": lambda it, who: it.custody.lift(LiftOrder(hold=0, reason="Why."), who),
    "sweep": lambda it, who: it.custody.sweep(who),
}
CANARY = "CANARY-31"


async def latest(log):
    [entry] = await events_in(log, limit=1)
    return entry.action, entry.user, entry.details["operation"]


async def test_every_read_and_every_refusal_is_an_entry(log, evidence):
    await request(log, id=ID)
    outsider = Caller(user="eve", roles=["ingest", "reviewer", "tester"])
    for name, read in READS.items():
        with pytest.raises(Forbidden):
            await read(evidence, outsider)
        assert await latest(log) == ("request_denied", "eve", name)
        await read(evidence, CLERK)
        assert await latest(log) == ("audit_read", "clerk", name)
    await evidence.receipt(ID, AUDITOR)
    assert await latest(log) == ("audit_read", "aud", "receipt")
    for name, change in CHANGES.items():
        with pytest.raises(Forbidden, match="admin"):
            await change(evidence, AUDITOR)
        assert await latest(log) == ("request_denied", "aud", name)


async def test_nothing_is_read_unless_the_read_is_recorded(log, evidence, monkeypatch):
    await request(log, id=ID)
    monkeypatch.setattr(log, "note", fail(AuditUnavailable("Full.")))
    for read in (*READS.values(), lambda it, who: it.receipt(ID, who)):
        with pytest.raises(AuditUnavailable):
            await read(evidence, AUDITOR)


async def test_a_phrase_is_sought_only_with_the_right_to_content_and_is_not_kept(log, evidence):
    await request(log)
    query = RecordQuery(user="ana", phrase="pay day")
    with pytest.raises(Forbidden):
        await evidence.search(query, CLERK)
    assert len((await evidence.search(query, AUDITOR)).records) == 1
    noted = str(await events_in(log))
    assert [word for word in ("ana", "pay day") if word in noted] == []


async def test_metadata_holds_no_content_by_any_way_out(log, evidence, keys):
    ending = closing(
        **dict.fromkeys(("answer", "reasoning", "draft"), CANARY),
        calls=(ToolCall(CANARY, "send", CANARY),),
        refused_calls=(ToolCall(CANARY, CANARY, CANARY),),
        citations=(Citation(1, "handbook", "handbook-0", CANARY, CANARY, 0, 3),),
    )
    await request(
        log,
        ending,
        id=ID,
        question=CANARY,
        queries=(CANARY,),
        prompt=({"role": "user", "content": CANARY},),
        filters={"a": CANARY},
        options={"a": CANARY},
        chunks=(chunk(title=CANARY, headings=(CANARY,), text=CANARY),),
    )
    details = dict.fromkeys(("text", "digest", "added_later"), CANARY) | {"version": "v1"}
    labels = {"metadata": {"subject": CANARY, "classification": "internal"}}
    await log.note([event(action="passage_released", details=details), event(details=labels)])

    async def seen_by(caller):
        names = ("record", "search", "events", "impact")
        seen = {name: jsontext.write(await READS[name](evidence, caller)) for name in names}
        report = await READS["report"](evidence, caller)
        seen |= {"page": report.as_html(), "report": report.as_json()}
        for form in ("jsonl", "csv", "bundle"):
            seen[form] = await exported(evidence, form, caller)
        return seen

    assert all(CANARY.encode() in data for data in (await seen_by(AUDITOR)).values())
    seen = await seen_by(CLERK)
    assert [name for name, data in seen.items() if CANARY.encode() in data] == []
    assert all(b"ana" in data for data in seen.values())
    assert CANARY.encode() not in await exported(evidence, "ocsf", AUDITOR)

    assert check(seen["bundle"], keys).facts["opens"] == "metadata"
    lines = map(json.loads, seen["bundle"].splitlines())
    openings = (
        o for line in lines for e in line.get("entries", ()) for o in e["openings"].values()
    )
    assert not any(CANARY.encode() in b64decode(opened) for opened in openings)
    [kept] = (await evidence.record(ID, CLERK)).chunks
    assert (kept.document_id, kept.fate, kept.grant) == ("handbook", "used", "group:staff")


def test_admin_implies_every_role_but_the_mark_of_a_tester():
    def implied(role):
        return {other for other in Role if Caller(user="ana", roles=[role]).has(other)} - {role}

    assert implied(Role.ADMIN) == set(Role) - {Role.ADMIN, Role.TESTER}
    assert implied(Role.AUDITOR) == {Role.AUDIT_METADATA}
    assert implied(Role.AUDIT_METADATA) == implied(Role.TESTER) == set()
