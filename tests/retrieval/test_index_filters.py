"""Filters, dates and succession, on every back end: both legs and the recheck agree."""

from datetime import UTC, datetime, timedelta

from anyio import from_thread, to_thread
from hypothesis import given, settings
from hypothesis import strategies as st

from ragward.documents import Metadata, Trust
from ragward.filters import Filters
from ragward.passages import Candidate
from ragward.retrieval.index import Write
from ragward.retrieval.recheck import recheck
from tests.support.builders import scope_of
from tests.support.indexing import access_write, found, opened, stored, text_write


def labelled(name, *, copies=1, angle=0.5, allow=("everyone",), trust=Trust.UNTRUSTED, **metadata):
    fields = {"allow": allow, "trust": trust, "metadata": Metadata(**metadata)}
    return text_write(name, *[name] * copies, angle=angle, **fields)


async def relabel(index, name, **metadata):
    record = await stored(index, name)
    await index.write([Write(record.model_copy(update={"metadata": Metadata(**metadata)}))])


async def left_out(index, writes, scope=None, **wanted):
    """The recheck's reason for each document, which both legs must have left out too."""
    scope, filters = scope or scope_of(), Filters(**wanted)
    names = [write.document.id for write in writes]
    judged = await recheck(index, [Candidate(write.chunks[0]) for write in writes], scope, filters)
    reasons = {
        n: each.reason for n, each in zip(names, judged, strict=True) if hasattr(each, "reason")
    }
    assert await found(index, " ".join(names), scope, 99, filters) == sorted({*names} - {*reasons})
    return reasons


async def test_what_is_left_out_never_crowds_out_the_current_document(index):
    near = {"copies": 30, "angle": 0, "team": "a"}
    await index.write(
        [
            labelled("pay old", **near),
            labelled("pay future", effective_from="2999-01-01", **near),
            labelled("pay expired", effective_until="2001-01-01", **near),
            labelled("pay elsewhere", **near | {"team": "b"}),
            labelled("pay as it stands today", supersedes=["pay old"], team="a"),
        ]
    )
    assert await found(index, "pay", k=1, filters=Filters(team="a")) == ["pay as it stands today"]


async def test_a_filter_only_narrows_and_follows_a_change_of_metadata(index):
    writes = [labelled("open", team="a"), labelled("secret", allow=[], team="a")]
    await index.write(writes)
    assert await left_out(index, writes, id=["open", "secret"]) == {"secret": "access_revoked"}
    await relabel(index, "open", team="b")
    assert (await left_out(index, writes, team="a"))["open"] == "filtered_out"
    assert await left_out(index, writes, team="b") == {"secret": "access_revoked"}


async def test_dates_take_effect_without_a_write(index, monkeypatch):
    writes = [
        labelled("first"),
        labelled(
            "second",
            supersedes=["first"],
            effective_from="2030-05-01",
            effective_until="2030-05-31",
        ),
    ]
    await index.write(writes)
    may, june = datetime(2030, 5, 1, tzinfo=UTC), datetime(2030, 6, 1, tzinfo=UTC)
    tick = timedelta(microseconds=1)
    for now, expected in (
        (may - tick, {"second": "not_effective"}),
        (may, {"first": "superseded"}),
        (june - tick, {"first": "superseded"}),
        (june, {"first": "superseded", "second": "not_effective"}),
    ):
        clock = type("Clock", (), {"now": lambda _, now=now: now})
        for module in (type(index).__module__, recheck.__module__):
            monkeypatch.setattr(f"{module}.datetime", clock)
        assert await left_out(index, writes) == expected


async def test_succession_is_in_force_for_the_next_request_of_any_process(
    index, index_settings, tmp_path
):
    writes = [labelled("first"), labelled("second", supersedes=["first"])]
    async with opened(index_settings, tmp_path) as writer:
        await writer.write(writes[:1])
        assert await left_out(index, writes[:1]) == {}
        await writer.write(writes[1:])
        assert await found(index, "first second") == ["second"]
        await writer.write([access_write(await stored(writer, "second"), "user:bo")])
        assert await left_out(index, writes) == {"second": "access_revoked"}
        assert await left_out(index, writes, scope_of("bo")) == {"first": "superseded"}
        await relabel(writer, "second")
        assert await left_out(index, writes, scope_of("bo")) == {}
        await relabel(writer, "second", supersedes=["first"])
        assert await left_out(index, writes, scope_of("bo")) == {"first": "superseded"}
        await writer.delete(await stored(writer, "second"))
        assert await left_out(index, writes, scope_of("bo")) == {"second": "document_deleted"}


async def test_who_may_supersede_whom(index):
    trusted = {"trust": Trust.TRUSTED}
    writes = [
        labelled("policy", **trusted),
        labelled("forgery", supersedes=["policy", "absent"]),
        labelled("rumour", supersedes=["denial"]),
        labelled("denial", supersedes=["rumour"], **trusted),
        labelled("myself", supersedes=["myself"]),
        labelled("hen", supersedes=["egg"]),
        labelled("egg", supersedes=["hen", "third"]),
        labelled("third", supersedes=["second"]),
        labelled("second", supersedes=["first"]),
        labelled("first"),
        labelled("rock", supersedes=["scissors"]),
        labelled("scissors", supersedes=["paper"]),
        labelled("paper", supersedes=["rock"], allow=[]),
        labelled("draft"),
        labelled("classified", supersedes=["draft"], classification="restricted"),
    ]
    await index.write(writes)
    superseded = dict.fromkeys(["rumour", "third", "second", "first", "scissors"], "superseded")
    unreadable = dict.fromkeys(["paper", "classified"], "access_revoked")
    assert await left_out(index, writes) == superseded | unreadable
    assert (await left_out(index, writes, id="first"))["first"] == "superseded"


KEYS = ["a", "a.b", "*", "copy", "source"]
NUMBERS = [0, -0.0, 5e-324, 1, 1.0, "1", "01", -1, -2.5, "2.5", 2**70, 2**70 + 1, -(10**400)]
TIMES = [
    "2026-01-01",
    "2026-01-02",
    "2026-01-01T23:59:59.999999",
    "2026-01-02T01:00+02:00",
    "0001-01-01",
]
VALUES = [*NUMBERS, *TIMES, True, "true", "", "*", "x", "X", 'x" OR \0', "𠀀" * 1_024]


def ranges(bounds):
    operators = st.sampled_from(["gt", "gte", "lt", "lte"])
    return st.dictionaries(operators, st.sampled_from(bounds), min_size=1, max_size=2)


def one_or_more(values):
    return st.sampled_from(values) | st.lists(st.sampled_from(values), max_size=6)


async def test_both_legs_agree_with_the_definition_of_a_filter(index):
    writes = [
        text_write(
            f"d{n}",
            f"pay {n}",
            source=KEYS[n % 3],
            updated_at=datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=4 * n - 8),
            metadata=Metadata(
                **{
                    key: [value, VALUES[n - 5 * i]] if i % 2 else value
                    for i, key in enumerate(KEYS)
                    if (n + i) % 7
                }
            ),
        )
        for n, value in enumerate(VALUES)
    ]
    await index.write(writes)
    wanted = one_or_more(VALUES) | ranges(NUMBERS) | ranges(TIMES)
    own = st.one_of(
        st.just({}),
        st.fixed_dictionaries({"source": one_or_more(KEYS)}),
        st.fixed_dictionaries({"id": one_or_more(["d1", "d2", "d*"])}),
        st.fixed_dictionaries({"updated_at": st.sampled_from(TIMES) | ranges(TIMES)}),
    )
    sizes = set()

    @settings(max_examples=120)
    @given(own, st.dictionaries(st.sampled_from(KEYS), wanted, max_size=2))
    def agree(own, metadata):
        filters = Filters(**own, metadata=metadata)
        expected = sorted(each.chunks[0].text for each in writes if filters.admits(each.document))
        assert from_thread.run(found, index, "pay", None, 99, filters) == expected
        sizes.add(len(expected))

    await to_thread.run_sync(agree)
    assert len(sizes) > 5
