"""Writing, searching and access lists: one suite for every back end."""

import asyncio
import math
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from ragward.documents import Metadata, Trust
from ragward.errors import Misconfigured
from ragward.retrieval.census import Census, Skips, Sync, Tally
from ragward.retrieval.index import Write
from ragward.retrieval.stamp import VERSIONS
from ragward.retrieval.terms import terms
from tests.support.builders import scope_of
from tests.support.indexing import access_write, at, found, opened, stored, text_write


async def test_an_empty_index_serves_and_finds_nothing(index):
    await index.check()
    assert await found(index, "pay") == []
    assert await index.documents([]) == await index.documents(["absent"]) == {}
    assert await index.write([]) == set()
    assert [each async for each in index.listing()] == []


async def test_what_was_written_comes_back_unchanged(index):
    metadata = Metadata.model_validate(
        {"supersedes": ["old"], "effective_from": "0001-01-02", "collection": "hr"}
        | {"a.b": 2**70, "a": [1.5, True, "é\0"], "none": None, "long": "𠀀" * 1_024}
    )
    write = text_write("경로/\"'%?#" + "é" * 1_000, "pay \0 day", title="T", metadata=metadata)
    assert await index.write([write]) == set()
    record = await stored(index, write.document.id)
    assert record.revision
    assert record.model_copy(update={"revision": None}) == write.document
    legs = await index.search("pay", at(0), scope_of(), 5)
    assert [hit.chunk for hit in (*legs.keyword, *legs.vector)] == [write.chunks[0]] * 2


async def test_each_leg_gives_its_best_first_and_vectors_score_by_cosine(index):
    texts = {"pay rise": 2.0, "pay day": 0.1, "lunch": 1.0, "menu": 3.0, "parking": 3.1}
    await index.write([text_write(text, text, angle=angle) for text, angle in texts.items()])
    legs = await index.search("When do we get a pay rise?", at(0), scope_of(), 3)
    assert [hit.chunk.text for hit in legs.keyword] == ["pay rise", "pay day"]
    assert legs.keyword[0].score > legs.keyword[1].score > 0
    cosines = [math.cos(angle) for angle in (0.1, 1.0, 2.0)]
    assert [hit.score for hit in legs.vector] == pytest.approx(cosines, abs=1e-4)


async def test_forbidden_chunks_neither_appear_nor_crowd_out_allowed_ones(index):
    forbidden = {
        "other-group": {"allow": ["group:hr"]},
        "other-case": {"allow": ["group:Staff"]},
        "nobody": {"allow": []},
        "denied": {"allow": ["user:ana"], "deny": ["group:staff"]},
        "denied-in-another-case": {"allow": ["user:ana"], "deny": ["group:STAFF"]},
        "classified": {"metadata": Metadata(classification="restricted")},
        "unknown-label": {"metadata": Metadata(classification="cosmic")},
    }
    closer = [text_write(n, *["pay bands"] * 60, angle=0, **how) for n, how in forbidden.items()]
    await index.write([*closer, text_write("faq", "pay day is Friday", allow=["group:staff"])])
    assert await found(index, "pay bands", scope_of("ana", "staff"), k=1) == ["pay day is Friday"]


async def test_two_thousand_groups_work(index):
    groups = [f"team-{number}" for number in range(2_000)]
    await index.write(
        [
            text_write("a", "pay a", allow=["group:team-1999"]),
            text_write("b", "pay b", deny=["group:team-1998"]),
        ]
    )
    assert await found(index, "pay", scope_of("ana", *groups)) == ["pay a"]


async def test_a_chunk_matches_exactly_when_it_shares_a_term(index):
    texts = [
        *("BX-4471", "BX-4417", "v1.2.3", "max_pod_count", "rollingUpdate", "rolled updates"),
        *("디플로이먼트를 되돌리기", "回滚部署", "ロールバック", "كِتَاب", "Straße", "café", "cafe"),
        *("हिन्दी", "𐐨" * 300, "𐐨" * 50, "NEAR", "the", '"x" OR (y*) AND terms: ^z', "\0"),
    ]
    await index.write([text_write("doc", *texts)])
    for question in [*texts, "", "STRASSE", "디플로이먼트", "部署", "كتاب", "pod", "\ud800"]:
        legs = await index.search(question, at(0), scope_of(), 50)
        expected = {text for text in texts if set(terms(text)) & set(terms(question))}
        assert {hit.chunk.text for hit in legs.keyword} == expected, question


async def test_a_very_long_question_is_searched_by_both_its_ends(index):
    await index.write([text_write("doc", "pay", "lunch")])
    paste = " ".join(f"w{number}" for number in range(20_000))
    assert await found(index, f"pay {paste} lunch") == ["lunch", "pay"]


async def test_a_new_version_replaces_every_old_chunk_even_with_none(index):
    revision = None
    for texts in ([], ["pay a", "pay b", "pay c"], ["pay d"], [], ["pay e"]):
        assert await index.write([text_write("doc", *texts, revision=revision)]) == set()
        assert await found(index, "pay") == texts
        revision = (await stored(index, "doc")).revision


async def test_a_change_of_access_is_in_force_on_return_and_needs_no_vectors(index):
    texts = [f"pay {number:03}" for number in range(510)]  # More than one page.
    await index.write([text_write("doc", *texts, allow=["user:ana"])])
    assert await found(index, "pay", scope_of("bo")) == []
    assert await index.write([access_write(await stored(index, "doc"), "user:bo")]) == set()
    assert await found(index, "pay", scope_of("ana")) == []
    legs = await index.search("pay", at(0), scope_of("bo"), 600)
    assert sorted(hit.chunk.text for hit in legs.keyword) == texts
    assert legs.vector[0].score == pytest.approx(math.cos(0.5), abs=1e-4)


async def test_a_change_of_classification_is_in_force_on_return(index):
    await index.write([text_write("doc", "pay")])
    for label, expected in (("restricted", []), ("public", ["pay"])):
        record = await stored(index, "doc")
        relabelled = record.model_copy(update={"metadata": Metadata(classification=label)})
        await index.write([Write(relabelled)])
        assert await found(index, "pay") == expected


async def test_a_write_from_an_old_revision_shows_nothing_and_spares_its_batch(index):
    await index.write([text_write("doc", "pay first")])
    old = await stored(index, "doc")
    await index.write([access_write(old, "user:ana")])
    for late in (
        text_write("doc", "pay late"),
        text_write("doc", "pay late", revision=old.revision),
        access_write(old, "everyone"),
    ):
        assert await index.write([late]) == {"doc"}
    assert await index.write([late, text_write("other", "pay other")]) == {"doc"}
    assert not await index.delete(old)
    assert await found(index, "pay", scope_of("ana")) == ["pay first", "pay other"]
    assert await found(index, "pay", scope_of("bo")) == ["pay other"]


async def test_a_deleted_document_is_gone_and_its_revision_never_works_again(index):
    await index.write([text_write("doc", "pay old")])
    old = await stored(index, "doc")
    assert await found(index, "pay") == ["pay old"]
    assert await index.delete(old)
    assert (await stored(index, "doc"), await found(index, "pay")) == (None, [])
    assert not await index.delete(old)
    assert await index.write([access_write(old, "everyone")]) == {"doc"}
    await index.write([text_write("doc", "pay new", allow=["user:bo"])])
    assert not await index.delete(old)
    assert await found(index, "pay", scope_of("ana")) == []
    assert await found(index, "pay", scope_of("bo")) == ["pay new"]


async def test_a_write_that_contradicts_itself_changes_nothing(index):
    await index.write([text_write("doc", "pay")])
    record = await stored(index, "doc")
    new = text_write("doc", "pay a", "pay b", revision=record.revision)
    for wrong in (Write(new.document), replace(new, chunks=new.chunks[:1]), Write(record, [])):
        with pytest.raises(ValueError, match=r"version|counts"):
            await index.write([text_write("other", "pay other"), wrong])
    assert await found(index, "pay") == ["pay"]


async def test_a_listing_gives_every_record_once_with_its_revision(index):
    await index.write([text_write(f"d{n}", source="wiki" if n else "mail") for n in range(520)])
    assert len({each.id async for each in index.listing()}) == 520
    assert len([each async for each in index.listing("wiki")]) == 519
    assert [each async for each in index.listing("mail")] == [await stored(index, "d0")]


async def test_racing_writers_of_text_and_access_converge(index, index_settings, tmp_path):
    users = ["ana", "bo", "cy"]

    async def keep_trying(writer, user, with_text):
        while True:
            record = await stored(writer, "doc")
            write = access_write(record, f"user:{user}")
            if with_text:
                fields = {"allow": [f"user:{user}"], "revision": record.revision}
                write = text_write("doc", f"pay {user}", "pay day", **fields)
            if not await writer.write([write]):
                return

    await index.write([text_write("doc", "pay", "pay day")])
    async with opened(index_settings, tmp_path) as other:
        await asyncio.gather(
            *(keep_trying(index, user, with_text=True) for user in users),
            *(keep_trying(other, user, with_text=False) for user in users),
        )
    record = await stored(index, "doc")
    for user in users:
        legs = await index.search("pay", at(0), scope_of(user), 10)
        expected = [record.version] * 2 if f"user:{user}" in record.access.allow else []
        for leg in (legs.keyword, legs.vector):
            assert [hit.chunk.version for hit in leg] == expected


async def test_racing_openers_share_one_index(index_settings, tmp_path):
    async def add(name):
        async with opened(index_settings, tmp_path) as index:
            await index.write([text_write(name, f"pay {name}")])

    await asyncio.gather(*map(add, "wxyz"))
    async with opened(index_settings, tmp_path) as index:
        assert await found(index, "pay") == ["pay w", "pay x", "pay y", "pay z"]


async def test_an_index_built_another_way_is_refused(index, index_settings, tmp_path, monkeypatch):
    async def refused(cause, **model):
        with pytest.raises(Misconfigured, match=cause):
            async with opened(index_settings, tmp_path, **model):
                pass

    await refused(
        r"made-up \(8 dim.*serve other.*`ragward reindex --model other`", embedding="other"
    )
    await refused(r"serve made-up \(16 dim", dimensions=16)
    for part in ("analysis", "format"):
        monkeypatch.setitem(VERSIONS, part, 0)
        await refused(f"{part} version .*Upgrade")


async def test_chunks_are_fetched_by_version_and_ordinal(index):
    old, other = text_write("doc", "a", "b", "c"), text_write("other", "d")
    await index.write([old, other])
    wanted = [(old.document, 2), (old.document, 2), (old.document, 3), (other.document, 0)]
    assert await index.chunks(wanted) == {each.id: each for each in (old.chunks[2], *other.chunks)}
    revision = (await stored(index, "doc")).revision
    await index.write([text_write("doc", "e", revision=revision)])
    assert await index.chunks([(old.document, 0)]) == await index.chunks([]) == {}


async def test_a_keyword_only_gateway_shares_an_index_with_vectors(index, index_settings, tmp_path):
    await index.write([text_write("a", "pay a")])
    async with opened(index_settings, tmp_path, None, 0) as plain:
        await plain.write([replace(text_write("b", "pay b", allow=[]), vectors=None)])
        for name in "ab":
            await plain.write([access_write(await stored(plain, name), "user:ana")])
        legs = await plain.search("pay", None, scope_of(), 5)
        assert (len(legs.keyword), legs.vector) == (2, [])
    legs = await index.search("pay", at(0), scope_of(), 5)
    assert (len(legs.keyword), [hit.chunk.text for hit in legs.vector]) == (2, ["pay a"])


async def test_the_census_follows_writes_and_keeps_the_last_good_and_failed_sync(index):
    assert await index.census() == Census([], [])
    day, later = datetime(2026, 1, 1, tzinfo=UTC), datetime(2026, 2, 3, 4, 5, 6, 7, UTC)
    await index.write(
        [
            text_write("a", "one", "two", source="wiki", trust=Trust.TRUSTED, updated_at=later),
            text_write("b", "old", source="wiki", trust=Trust.TRUSTED),
            text_write("c", "four", source="Wiki"),
            text_write("gone", "five", source="mail"),
        ]
    )
    revision = (await stored(index, "b")).revision
    await index.write([text_write("b", "x", "y", source="wiki", flagged=2, revision=revision)])
    await index.delete(await stored(index, "gone"))
    good = Sync(source="wiki", at=later, skipped=[Skips(cause="empty", count=1, examples=["é"])])
    failed = Sync(source="wiki", at=day, failure="down")
    for sync in (Sync(source="wiki", at=day), failed, good):
        await index.note_sync(sync)

    census = await index.census()
    assert set(census.tallies) == {Tally("wiki", 2, 1, 4, 2, later), Tally("Wiki", 1, 0, 1, 0, day)}
    assert set(census.syncs) == {good, failed}
    assert len([each async for each in index.listing()]) == 3

    await index.note_sync(good.model_copy(update={"format": 2}))
    with pytest.raises(Misconfigured, match="Upgrade"):
        await index.census()
