"""What the log promises of records, events and searches, on both databases."""

from datetime import timedelta, timezone

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from ragward.audit import reader
from ragward.audit.records import Action, Opening, Outcome, PolicyUsed, RetrievedChunk
from ragward.audit.searches import EventQuery, RecordQuery
from ragward.errors import BadInput, Conflict, NotFound
from tests.audit.samples import NOON, POLICY, chunk, closing, event, events_in, opening, request


async def found(log, **filters):
    return [summary.id for summary in (await log.search(RecordQuery(**filters))).records]


async def test_a_record_reads_back_as_it_was_written(log):
    first = opening(chunks=[chunk(f"doc-{n}", text=f"Text {n}") for n in range(12)])
    await log.open(first, POLICY)
    await log.close(first.id, closing())
    assert dict(await log.record(first.id)) == dict(first) | dict(closing()) | {"erased": ()}
    assert await log.policy_text(first.policy.digest) == POLICY


async def test_an_unclosed_record_reads_as_interrupted(log):
    first = opening(chunks=(), prompt=None)
    await log.open(first, POLICY)
    record = await log.record(first.id)
    assert (record.outcome, record.closed_at, record.answer) == (Outcome.INTERRUPTED, None, None)
    assert await found(log, outcome="interrupted") == [first.id]


async def test_a_record_opens_once_and_closes_once(log):
    first = opening()
    with pytest.raises(NotFound):
        await log.close(first.id, closing())
    await log.open(first, POLICY)
    with pytest.raises(Conflict):
        await log.open(first, POLICY)
    await log.close(first.id, closing())
    with pytest.raises(Conflict):
        await log.close(first.id, closing(answer="Monday."))
    assert (await log.record(first.id)).answer == "Friday [1]."


@pytest.mark.parametrize("name", ["0" * 32, "", "\ud800", "\0", "' OR 1=1 --"])
async def test_an_unknown_id_or_digest_is_not_found(log, name):
    await log.open(opening(), POLICY)
    with pytest.raises(NotFound):
        await log.record(name)
    with pytest.raises(NotFound):
        await log.policy_text(name)


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(text=st.text(st.characters(exclude_categories=())))
@example(text="\0 \udfff \ud800")
@example(text=chr(0xD83D) + chr(0xDE00))
async def test_any_string_is_stored_found_and_read_back(log, text):
    first = opening(
        user=text,
        conversation=text,
        question=text,
        policy=PolicyUsed(name=text, digest=text),
        chunks=[chunk(text, text=text, title=text)],
        prompt=[{text: [text, {text: text}]}],
    )
    last = closing(answer=text, timings_ms={text: 1.0})
    noted = event(user=text, document_id=text, details={text: text})
    await log.open(first, text)
    await log.close(first.id, last)
    await log.note([noted])
    assert dict(await log.record(first.id)) == dict(first) | dict(last) | {"erased": ()}
    assert first.id in await found(log, user=text, document=text, conversation=text)
    assert await log.policy_text(text) == text
    [read] = await events_in(log, text, limit=1)
    assert read == noted.model_copy(update={"index": read.index})
    assert (await log.verify()).ok


async def test_awkward_json_is_kept_as_it_was(log):
    options = {"z": [10**40, 1e-7, float("inf"), None, True], "a": {"\ud800": 1}}
    for each in (options, {"z": options["z"]}):
        await log.open(first := opening(options=each), POLICY)
        assert repr((await log.record(first.id)).options) == repr(each)


async def test_entries_stay_readable_as_the_models_gain_fields(log):
    class LaterChunk(RetrievedChunk):
        language: str = "en"

    class Later(Opening):
        region: str = "eu"
        chunks: tuple[LaterChunk, ...]

    class Earlier(Opening):
        def model_dump(self):
            return super().model_dump(exclude={"notes": True, "chunks": {"__all__": {"source"}}})

    later = Later(**dict(opening()) | {"chunks": [LaterChunk(**dict(chunk()))]})
    earlier = Earlier(**dict(opening(notes=["dropped"])))
    await log.open(later, POLICY)
    await log.open(earlier, POLICY)
    assert (await log.record(later.id)).chunks == (chunk(),)
    record = await log.record(earlier.id)
    assert (record.notes, record.chunks) == ((), (chunk(source=None),))


async def test_events_read_back_newest_first_and_by_document(log):
    named = enumerate(["a", None, "a"])
    events = [event(document_id=name, details={"n": n}, index=n) for n, name in named]
    await log.note(events)
    await log.note([])
    assert await events_in(log) == events[::-1]
    assert await events_in(log, limit=1) == [events[2]]
    assert await events_in(log, "a") == [events[2], events[0]]


async def test_a_summary_names_the_documents_that_were_used(log):
    chunks = [chunk("b"), chunk("poison", fate="withheld"), chunk("a"), chunk("b", text="More.")]
    first = opening(chunks=chunks, actor="cli")
    await log.open(first, POLICY)
    await log.close(first.id, closing(outcome="refused", reason="no_evidence"))
    [summary] = (await log.search(RecordQuery(document="poison"))).records
    assert dict(summary) == {
        "id": first.id,
        "kind": "chat",
        "opened_at": NOON,
        "user": "ana",
        "actor": "cli",
        "outcome": "refused",
        "reason": "no_evidence",
        "question": first.question,
        "documents": ("b", "a"),
        "test": False,
        "erased": (),
    }


async def test_every_mix_of_filters_pages_through_exactly_its_records(log):
    written = []
    for n in range(30):
        fields = {"user": f"u{n % 2}", "conversation": f"c{n % 3}", "chunks": [chunk(f"d{n % 5}")]}
        written.append(opening(minute=n * 7 % 10, **fields))
        await log.open(written[-1], POLICY)
        if n % 4:
            await log.close(written[-1].id, closing())
    since = (NOON + timedelta(minutes=2)).astimezone(timezone(timedelta(hours=-5)))
    until = NOON + timedelta(minutes=7)
    filters = [
        ("user", "u1", lambda r: r.user == "u1"),
        ("conversation", "c0", lambda r: r.conversation == "c0"),
        ("document", "d1", lambda r: r.chunks[0].document_id == "d1"),
        ("outcome", "answered", lambda r: written.index(r) % 4),
        ("since", since, lambda r: r.opened_at >= since),
        ("until", until, lambda r: r.opened_at < until),
    ]
    newest_first = sorted(written, key=lambda r: r.opened_at)[::-1]
    for mix in range(2 ** len(filters)):
        chosen = [each for bit, each in enumerate(filters) if mix >> bit & 1]
        query = {name: value for name, value, _ in chosen}
        pages = [await log.search(RecordQuery(limit=2, **query))]
        while cursor := pages[-1].next_cursor:
            pages.append(await log.search(RecordQuery(limit=2, cursor=cursor, **query)))
            assert pages[-1].records
        expected = [r.id for r in newest_first if all(keeps(r) for *_, keeps in chosen)]
        assert [summary.id for page in pages for summary in page.records] == expected, query


@pytest.mark.parametrize("cursor", ["", "x", "1_", "1_2_3", "9" * 19 + "_1", "١_١", "\ud800"])
async def test_a_bad_cursor_is_bad_input(log, cursor):
    with pytest.raises(BadInput, match="cursor"):
        await found(log, cursor=cursor)


async def test_the_furthest_dates_can_be_searched(log):
    await log.open(first := opening(), POLICY)
    limits = {"since": "0001-01-01T00:00+14:00", "until": "9999-12-31T23:59-14:00"}
    assert await found(log, **limits) == [first.id]


@pytest.mark.parametrize(
    "fields",
    [{"limit": 0}, {"limit": 201}, {"since": "01/02/2026"}, {"phrase": "pay"}, {"reference": "%"}],
)
def test_a_query_out_of_bounds_is_refused(fields):
    with pytest.raises(ValidationError):
        RecordQuery(**fields)


async def test_records_are_found_by_reference_and_told_from_red_team_runs(log):
    real = await request(log, id="abcdef01" + "0" * 24)
    staged = await request(log, id="abcdef02" + "f" * 24, test=True, minute=1)
    assert await found(log, reference="abcdef") == [staged, real]
    assert await found(log, reference=real[:10]) == await found(log, test=False) == [real]
    assert await found(log, test=True) == [staged]


async def test_a_phrase_is_found_in_one_users_questions_and_answers(log, monkeypatch):
    asked = await request(log, question="Where is the STRASSE\n office?")
    for minute in range(1, 6):
        await request(log, minute=minute)
    told = await request(log, closing(answer="In the Straße office."), minute=6)
    await request(log, user="ben", question="Straße office")
    assert await found(log, user="ana", phrase="straße office") == [told, asked]

    monkeypatch.setattr(reader, "MAX_READ_FOR_PHRASE", 3)
    pages, cursor = [], None
    while cursor or not pages:
        page = await log.search(RecordQuery(user="ana", phrase="straße office", cursor=cursor))
        pages, cursor = [*pages, [summary.id for summary in page.records]], page.next_cursor
    assert pages == [[told], [], [asked]]


async def test_events_page_by_action_person_and_time(log):
    actions = (Action.AUDIT_READ, Action.REINDEXED, Action.REQUEST_DENIED)
    await log.note(
        [
            event(action=actions[n % 3], at=NOON + timedelta(hours=n), user=f"u{n % 2}")
            for n in range(12)
        ]
    )
    query = {"actions": actions[:2], "since": NOON + timedelta(hours=1), "limit": 2}
    query |= {"until": NOON + timedelta(hours=10)}
    for more, expected in (({}, [9, 7, 6, 4, 3, 1]), ({"user": "u1"}, [9, 7, 3, 1])):
        pages = [await log.search_events(EventQuery(**query, **more))]
        while cursor := pages[-1].next_cursor:
            pages.append(await log.search_events(EventQuery(**query, **more, cursor=cursor)))
        assert [each.index for page in pages for each in page.events] == expected


async def test_a_policy_is_recorded_only_when_it_changes(log):
    for name in "aabba":
        await log.note_policy(name, name * 64, "enforce", f"name: {name}")
    assert [each.details["name"] for each in await events_in(log)] == ["a", "b", "a"]
    assert await log.policy_text("b" * 64) == "name: b"


async def test_impact_counts_each_version_and_who_was_given_it(log):
    ranked_out, withheld = (
        chunk(fate="ranked_out", text="Other."),
        chunk(version="v2", fate="withheld"),
    )
    await request(log, chunks=[chunk(), ranked_out])
    await request(log, minute=1, user="ben", chunks=[ranked_out])
    await request(log, minute=2, chunks=[chunk("other")])
    last = await request(log, minute=3, user="cy", chunks=[withheld])
    impact = await log.impact("handbook")
    counted = [(v.version, v.retrieved, v.used, v.withheld, v.users) for v in impact.versions]
    assert counted == [("v2", 1, 0, 1, {}), ("v1", 2, 1, 0, {"ana": 1})]
    reached = [(reach.user, reach.fate) for reach in impact.records]
    assert reached == [("cy", "withheld"), ("ben", "ranked_out"), ("ana", "used")]
    short = await log.impact("handbook", limit=1)
    assert ([r.record for r in short.records], short.versions) == ([last], impact.versions)
    assert (short.truncated, impact.truncated) == (True, False)
    assert (await log.impact("absent")).versions == []


async def test_a_tally_counts_outcomes_in_every_step_of_a_period(log):
    for minute in (-1, 0, 59, 150):
        await request(log, minute=minute)
    await request(log, closing(outcome="refused"), minute=120)
    await request(log, test=True)
    counts = await log.tally(NOON, NOON + timedelta(minutes=150), "hour")
    assert [count.start.hour for count in counts] == [12, 13, 14]
    found = [{name: n for name, n in count.outcomes.items() if n} for count in counts]
    assert found == [{"answered": 2}, {}, {"refused": 1}]
    with pytest.raises(BadInput, match="more than 10,000 hours"):
        await log.tally(NOON, NOON + timedelta(days=500), "hour")
