"""Erasure, retention and holds destroy what they should, when they may, and break no proof."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from ragward.audit.erasure import eraser
from ragward.audit.records import Action, Fate
from ragward.audit.results import Subject
from ragward.audit.searches import EventQuery, RecordQuery
from ragward.conversation import Citation, ToolCall
from ragward.errors import BadInput, Conflict, NotFound
from tests.audit.samples import (
    ADMIN,
    NOON,
    POLICY,
    assert_proven,
    chunk,
    closing,
    event,
    events_in,
    opening,
    request,
)

ANA, HANDBOOK = Subject(user="ana"), Subject(document="handbook")
WHY = "Ticket 4711."


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    monkeypatch.setattr(eraser, "BATCH", 3)
    monkeypatch.setattr(eraser, "_PAUSE_SECONDS", 0)


async def everything(log):
    """Every value that the log can still give, once its proofs and the whole have been checked."""
    verification = await log.verify()
    assert verification.ok, verification
    values = []
    async for disclosed in log.disclose_period(None, None):
        await assert_proven(log, disclosed)
        values += [field.value for entry in disclosed.entries for field in entry.fields]
    return b" ".join(values).decode()


def said(text):
    """A closing with this text wherever a model's words can be."""
    calls = (ToolCall("1", "send", text),)
    cited = (Citation(1, text, text, text, None, 0, 1),)
    spoken = dict.fromkeys(("answer", "reasoning", "draft"), text)
    return closing(calls=calls, refused_calls=calls, citations=cited, **spoken)


def ago(**span):
    return datetime.now(UTC) - timedelta(**span)


async def test_a_user_takes_their_identifiers_and_words_but_no_shared_chunk(log, place):
    who = "canary-user"
    theirs = await request(
        log,
        said(f"Dear {who}"),
        **dict.fromkeys(("user", "client", "address", "conversation", "question", "trace_id"), who),
        groups=[who],
        queries=[who],
        filters={"owner": who},
        options={"user": who},
        prompt=[{"role": "user", "content": who}],
        chunks=[chunk(grant=f"user:{who}")],
    )
    acted = await request(log, actor=who, address=who)
    reviewed = await request(log, chunks=[chunk(released_by=who)])
    await log.note(
        [
            event(user=who, document_id="faq", details={"version": "v7"}),
            event(actor=who),
            event(details={"access": {"allow": ["everyone", f"user:{who}"]}}),
            event(action=Action.AUDIT_READ, details={"filters": {"user": who}}),
            event(action=Action.REQUEST_DENIED, user=who, details={"address": "canary-host"}),
        ]
    )
    result = await log.erase(Subject(user=who), ADMIN, WHY)

    assert (result.erased, result.deferred, await log.pending_erasures()) == (8, {}, [])
    left = await everything(log)
    assert "canary" not in left
    assert all(kept in left for kept in ("v7", WHY))
    record = await log.record(theirs)
    assert (record.user, record.question, record.answer, record.outcome) == (
        "",
        "",
        None,
        "answered",
    )
    assert {"user", "question", "answer"} <= set(record.erased)
    assert record.chunks == (chunk(grant=None),)
    assert {(await log.record(other)).answer for other in (acted, reviewed)} == {"Friday [1]."}
    assert (await log.search(RecordQuery(user=who))).records == []
    assert place.sql("SELECT user_hash, conversation_hash FROM records WHERE seq = 0") == [
        (None, None)
    ]
    [receipt] = (await log.search_events(EventQuery(user=who))).events
    assert (receipt.action, receipt.details["request"]) == (
        Action.ERASURE_COMPLETED,
        result.request,
    )


async def test_a_document_takes_the_prompts_and_answers_that_it_reached(log, place):
    text, name = "canary text", "canary-id"
    passage = chunk(name, title=text, headings=[text], text=text, source=text)
    unused = passage.model_copy(update={"fate": Fate.RANKED_OUT})
    shown = {"prompt": [{"role": "system", "content": text}], "options": {"system": text}}
    reached = await request(log, said(text), chunks=[chunk(), passage], **shown)
    await request(log, said(text), kind="context", user="loader", chunks=[unused], **shown)
    passed_over = await request(log, chunks=[unused, chunk()], filters={"documents": [name]})
    await log.note(
        [
            event(action=Action.PASSAGE_RELEASED, document_id=name, details={"text": text}),
            event(document_id="faq", details={"metadata": {"supersedes": [name]}}),
        ]
    )
    await log.erase(Subject(document=name), ADMIN, WHY)

    assert "canary" not in await everything(log)
    assert place.count("texts") == 2  # The handbook's passage, and the policy.
    record = await log.record(reached)
    assert (record.user, record.question, record.chunks) == ("ana", "When is pay day?", (chunk(),))
    assert (record.prompt, record.answer, "passage/1" in record.erased) == (None, None, True)
    assert (await log.record(passed_over)).answer == "Friday [1]."
    summaries = (await log.search(RecordQuery(user="ana"))).records
    assert [summary.documents for summary in summaries] == [("handbook",)] * 2
    assert (await log.impact(name)).records == []


async def test_a_document_takes_its_id_from_reads_and_its_words_from_reviewers(log):
    asked = {"question": "canary-id-0 of canary-id", "aliases": ["ana@corp.example"]}
    read = await request(
        log, closing(citations=()), kind="read", chunks=[chunk("canary-id")], **asked
    )
    quoting = {"document_id": "canary-id", "reason": "It says: pay the canary."}
    await log.note([event(action=Action.DOCUMENT_QUARANTINED, **quoting)])
    await log.erase(Subject(document="canary-id"), ADMIN, WHY)
    assert "canary" not in await everything(log)
    assert (await log.record(read)).aliases == ("ana@corp.example",)


async def test_any_of_a_users_names_holds_and_erases_their_records(log):
    alias = Subject(user="canary@corp.example")
    await request(log, aliases=[alias.user], chunks=[chunk(grant=f"user:{alias.user}")])
    hold = await log.hold(alias, ADMIN, "Litigation.")
    assert (await log.expire(ago(days=1), ADMIN, WHY)).deferred == {"hold": 1}
    await log.lift(hold.id, ADMIN, "Settled.")
    await log.erase(alias, ADMIN, WHY)
    left = await everything(log)
    assert "canary" not in left
    assert '"ana"' not in left


async def test_a_document_takes_the_later_turns_that_replayed_it(log):
    answer = "The canary budget is nine million [1].\n\nSources: [1] Plans"
    secret = chunk("plans", text="Next year the canary office in Oslo will close.")
    await request(log, closing(answer=answer), chunks=[secret], conversation="c")

    def replaying(text, role="assistant"):
        return {"minute": 1, "prompt": [{"role": role, "content": text}]}

    await request(log, **replaying("The canary budget is nine million."))
    await request(log, **replaying(f'{{"passages": ["{secret.text}"]}}', "tool"))
    await request(log, **replaying([{"type": "tool_result", "content": secret.text}], "user"))
    await request(log, **replaying("A summary: canary."), conversation="c")
    parent = await request(log, minute=1, prompt=None, queries=["canary budget"])
    await request(log, said("canary budget"), kind="rewrite", parent=parent, **replaying(answer))
    unrelated = await request(log, **replaying("The office is closed on Fridays."))
    await log.erase(Subject(document="plans"), ADMIN, WHY)

    assert "canary" not in await everything(log)
    assert (await log.record(unrelated)).erased == ()


@pytest.mark.parametrize("held", [ANA, HANDBOOK, Subject()])
async def test_a_hold_defers_erasure_and_retention_until_it_is_lifted(log, held):
    record_id = await request(log)
    await request(log, kind="rewrite", parent=record_id, chunks=())
    hold = await log.hold(held, ADMIN, "Litigation.")
    asked = await log.erase(ANA, ADMIN, WHY)
    expired = await log.expire(ago(days=1), ADMIN, WHY)
    [swept] = await log.sweep()
    assert [(each.erased, each.deferred) for each in (asked, expired, swept)] == [
        (0, {"hold": 2})
    ] * 3
    assert await log.holds() == [hold]
    assert [(order.subject, order.reason) for order in await log.pending_erasures()] == [(ANA, WHY)]

    assert await log.lift(hold.id, ADMIN, "Settled.") == hold
    with pytest.raises(NotFound):
        await log.lift(hold.id, ADMIN, "Again.")
    [swept] = await log.sweep()
    assert (swept.deferred, await log.holds(), await log.sweep()) == ({}, [], [])
    assert '"ana"' not in await everything(log)


async def test_a_hold_keeps_only_what_involves_its_subject(log):
    kept, other = await request(log), await request(log, user="ben")
    await log.hold(ANA, ADMIN, "Litigation.")
    result = await log.erase(HANDBOOK, ADMIN, WHY)
    assert (result.erased, result.deferred) == (1, {"hold": 1})
    assert [(await log.record(each)).chunks for each in (kept, other)] == [(chunk(),), ()]


async def test_orders_in_force_outlive_retention(log):
    await request(log)
    hold = await log.hold(HANDBOOK, ADMIN, "Litigation.")
    await log.hold(Subject(user="ben"), ADMIN, "Inquiry.")
    await log.erase(ANA, ADMIN, WHY)
    orders = await log.holds(), await log.pending_erasures()
    await log.expire(ago(days=-1), ADMIN, WHY)
    assert (await log.holds(), await log.pending_erasures()) == orders
    await log.lift(hold.id, ADMIN, "Settled.")
    await log.expire(ago(days=-1), ADMIN, WHY)
    await log.sweep()
    assert ([each.subject.user for each in await log.holds()], await log.pending_erasures()) == (
        ["ben"],
        [],
    )
    assert (await log.verify()).ok


async def test_a_minimum_retention_defers_erasure_of_what_is_younger(place):
    async with place.opened(minimum_retention_days=30) as log:
        old, young = [await request(log, opened_at=ago(days=days)) for days in (31, 29)]
        results = await log.erase(ANA, ADMIN, WHY), await log.expire(ago(days=1), ADMIN, WHY)
        assert [(each.erased, each.deferred) for each in results] == [
            (1, {"minimum_retention": 1})
        ] * 2
        later = await request(log, opened_at=ago(days=29))
        assert [(await log.record(each)).user for each in (old, young)] == ["", "ana"]
    async with place.opened(minimum_retention_days=28) as log:
        await log.sweep()
        assert [(await log.record(each)).user for each in (young, later)] == ["", "ana"]
        assert await log.pending_erasures() == []


async def test_an_answer_under_way_is_erased_once_it_ends(log):
    await log.open(first := opening(opened_at=ago(seconds=1)), POLICY)
    await log.open(abandoned := opening(opened_at=ago(hours=2)), POLICY)
    assert (await log.erase(HANDBOOK, ADMIN, WHY)).deferred == {"under_way": 1}
    assert (await log.record(abandoned.id)).prompt is None
    await log.close(first.id, said("canary"))
    await log.sweep()
    assert "canary" not in await everything(log)


async def test_an_answer_that_outlasts_the_erasures_wait_is_not_kept(log):
    await log.open(late := opening(opened_at=ago(hours=2)), POLICY)
    await log.open(other := opening(opened_at=ago(hours=2), chunks=[chunk("faq")]), POLICY)
    await log.erase(HANDBOOK, ADMIN, WHY)
    with pytest.raises(Conflict, match="erased while it was under way"):
        await log.close(late.id, said("canary"))
    await log.close(other.id, closing())
    assert "canary" not in await everything(log)


async def test_retention_leaves_only_that_something_happened_and_keeps_texts_in_use(place):
    async with place.opened(retention_days=30) as log:
        old = await request(
            log,
            said("canary"),
            user="canary",
            chunks=[chunk(), chunk(text="canary")],
            opened_at=ago(days=31),
        )
        await log.note([event(user="canary", at=ago(days=31), details={"note": "canary"})])
        young = await request(log, opened_at=ago(days=29))
        assert [(each.request, each.erased) for each in await log.sweep()] == [(None, 2)]

        assert "canary" not in await everything(log)
        record = await log.record(old)
        assert (record.outcome, record.chunks, record.closed_at) == ("answered", (), NOON)
        assert ((await log.record(young)).chunks, place.count("texts")) == ((chunk(),), 2)
        size = place.count("entries")
        assert ([each.erased for each in await log.sweep()], place.count("entries")) == ([0], size)


async def test_two_gateways_may_sweep_while_requests_arrive(log, place):
    await asyncio.gather(*(request(log) for _ in range(8)))
    hold = await log.hold(Subject(), ADMIN, "Litigation.")
    await log.erase(HANDBOOK, ADMIN, WHY)
    await log.lift(hold.id, ADMIN, "Settled.")
    async with place.opened() as other:
        later, *sweeps = await asyncio.gather(request(other), log.sweep(), other.sweep())
    assert sum(result.erased for results in sweeps for result in results) == 8
    done = await log.search_events(EventQuery(actions=[Action.ERASURE_COMPLETED]))
    assert (len(done.events), (await log.record(later)).chunks) == (1, (chunk(),))
    assert (await log.verify()).ok


async def test_an_order_needs_a_reason_and_an_erasure_a_subject(log):
    for order in (
        log.erase(ANA, ADMIN, " "),
        log.hold(ANA, ADMIN, "x" * 2_001),
        log.erase(Subject(), ADMIN, WHY),
    ):
        with pytest.raises(BadInput):
            await order
    assert await events_in(log) == []
