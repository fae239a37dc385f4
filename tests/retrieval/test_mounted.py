"""A mounted index on a real Elasticsearch."""

import math

import pytest

from ragward.access import Caller
from ragward.errors import BadInput, IndexUnavailable, Misconfigured
from ragward.filters import Filters
from ragward.library import indices
from ragward.passages import Candidate
from ragward.retrieval.mounted import index as mounted
from ragward.retrieval.mounted.passages import PER_DOCUMENT
from ragward.retrieval.mounted.reading import MAX_CHARACTERS
from ragward.retrieval.mounted.survey import survey
from ragward.retrieval.recheck import recheck
from ragward.tokens import estimate_tokens
from tests.support.builders import RULES, scope_of
from tests.support.foreign import FIELDS, VECTOR, foreign_index
from tests.support.indexing import at, found, stored

NEAR, FAR = at(0).tolist(), at(1).tolist()
FILLER = "".join(
    f"Paragraph {n} is about the canteen and its long menu. " * 20 + "\n\n" for n in range(30)
)


@pytest.fixture
def foreign(elasticsearch_url):
    with foreign_index(elasticsearch_url) as foreign:
        yield foreign


@pytest.fixture
async def index(foreign, tmp_path):
    async with foreign.mounted(tmp_path) as index:
        yield index


async def test_forbidden_documents_never_crowd_out_allowed_ones_in_either_leg(foreign, index):
    closer = {"body": "pay bands", "embedding": NEAR, "refresh": False}
    foreign.put("hr", allow=["group:hr", "group:staff-hr"], **closer)
    foreign.put("denied", acl={"deny": ["email:ana"]}, **closer)
    foreign.put("secret", level="Restricted", **closer)
    foreign.put("no-field", allow=None, **closer)
    foreign.put("empty", allow=[], **closer)
    foreign.put("faq", "pay day is Friday", ["group:staff"], level="INTERNAL", embedding=FAR)
    assert await found(index, "pay bands", scope_of("ana", "staff"), k=1) == ["pay day is Friday"]
    assert await index.documents(["no-field", "empty", "absent", ""]) == {}
    (tally,) = (await index.census()).tallies
    assert (tally.documents, tally.chunks, tally.hidden[0].count) == (4, None, 2)


async def test_aliases_and_listed_values_reach_the_access_fields(foreign, tmp_path):
    foreign.put("mine", "pay slip", ["email:ana@corp.example"], embedding=NEAR)
    foreign.put("ours", "pay day", "domain:corp.example", embedding=NEAR)
    ana = Caller(user="7f3a", aliases=["ana@corp.example"], groups=map(str, range(2_000)))
    async with foreign.mounted(tmp_path, values={"domain:corp.example": "group:7"}) as index:
        assert await found(index, "pay", RULES.classification.scope_for(ana)) == [
            "pay day",
            "pay slip",
        ]
        assert await found(index, "pay", scope_of("bo")) == []


async def test_every_form_of_a_deny_holds_and_one_in_doubt_hides_the_document(foreign, index):
    long = "x" * 256  # Over `ignore_above` with its prefix, so that no filter sees it.
    denies = {
        "dotted": {"acl.deny": "user:ana"},
        "listed": {"acl": [{"deny": [["user:bo"]]}, {"deny": "user:ana"}]},
        "unindexed": {"acl": {"deny": f"group:{long}"}},
        "unknown": {"acl": {"deny": "role:contractor"}},
        "two-levels": {"level": ["public", "restricted"]},
    }
    for name, fields in denies.items():
        foreign.put(name, f"pay {name}", embedding=NEAR, **fields)
    assert await found(index, "pay", scope_of("ana", long)) == []
    records = await index.documents(denies)
    assert [r.id for r in records.values() if scope_of("ana", long).grant(r.access, None)] == []
    assert await found(index, "pay", scope_of("cy")) == [
        "pay dotted",
        "pay listed",
        "pay unindexed",
    ]


async def test_a_deny_holds_in_any_letter_case_and_an_allow_in_one(foreign, index):
    foreign.put("denied", "pay denied", acl={"deny": "email:ANA"}, embedding=NEAR)
    foreign.put("allowed", "pay allowed", ["user:Ana"], embedding=NEAR)
    assert await found(index, "pay", scope_of("ana")) == []
    assert await found(index, "pay", scope_of("Ana")) == ["pay allowed"]
    assert await found(index, "pay", scope_of("bo")) == ["pay denied"]


async def test_a_change_holds_at_once_although_search_has_not_seen_it(foreign, index):
    names = ("revoked", "edited", "emptied", "kept")
    for name in names:
        foreign.put(name, f"pay {name}", embedding=NEAR)
    hits = (await index.search("pay", None, scope_of(), 10)).keyword
    foreign.put("revoked", "pay revoked", ["group:hr"], refresh=False)
    foreign.put("edited", "pay anew", refresh=False)
    foreign.put("emptied", "pay emptied", [], refresh=False)
    foreign.put("kept", "pay kept", ["user:ana"], refresh=False)

    checked = await recheck(index, [Candidate(hit.chunk) for hit in hits], scope_of())
    assert {c.candidate.chunk.document_id: getattr(c, "reason", None) for c in checked} == {
        "revoked": "access_revoked",
        "edited": "stale_version",
        "emptied": "document_deleted",
        "kept": None,
    }
    assert await found(index, "pay") == ["pay anew", "pay kept"]


async def test_a_long_document_gives_its_best_few_passages_under_stable_ids(foreign, tmp_path):
    foreign.put("long", f"{FILLER}Badges are renewed at desk 4.\n\n{FILLER}", title="Handbook")

    async def passages(folder, question):
        async with foreign.mounted(folder) as index:
            legs = await index.search(question, None, scope_of(), 50)
            chunks, record = [hit.chunk for hit in legs.keyword], await stored(index, "long")
            assert await index.chunks([(record, chunks[0].ordinal)]) == {chunks[0].id: chunks[0]}
            return chunks

    best = await passages(tmp_path, "canteen badges")
    assert len(best) == PER_DOCUMENT
    assert "desk 4" in best[0].text
    assert max(estimate_tokens(chunk.search_text) for chunk in best) <= 256
    assert await passages(tmp_path, "canteen badges") == best
    # Without the gateway's key, an id confirms no guess at the text.
    assert (await passages(tmp_path / "other", "badges"))[0].version != best[0].version


async def test_what_one_search_reads_is_bounded(foreign, index, monkeypatch):
    monkeypatch.setattr(mounted, "SEARCH_CHARACTERS", MAX_CHARACTERS)
    for name in "ab":
        foreign.put(name, FILLER * 7 + "canary")
    legs = await index.search("canary " * 5_000, None, scope_of(), 50)
    (hit,) = legs.keyword
    assert "canary" not in hit.chunk.text


async def test_a_question_with_more_words_than_elasticsearch_takes_is_cut(foreign, index):
    foreign.put("doc", "pay", title="Pay")
    question = "pay " + " ".join(f"{n:x}" for n in range(20_000))
    assert len((await index.search(question, None, scope_of(), 5)).keyword) == 1


async def test_a_document_that_a_search_drops_is_not_split(foreign, index, monkeypatch):
    """Such documents use up none of the budget, so any caller could have them all split."""
    split, real = [], indices.split
    monkeypatch.setattr(
        indices, "split", lambda *text, **of: split.append(of["document_id"]) or real(*text, **of)
    )
    foreign.put("wanted", "pay", link="https://wiki.example/a")
    foreign.put("elsewhere", "pay", link="https://wiki.example/b")
    foreign.put("revoked", "pay", link="https://wiki.example/a")
    foreign.put("revoked", "pay", ["group:hr"], refresh=False, link="https://wiki.example/a")
    await index.search("pay", None, scope_of(), 10, Filters(url="https://wiki.example/a"))
    assert split == ["wanted"]


async def test_a_survey_names_the_forms_that_no_spelling_explains_and_no_person(foreign):
    def surveyed():
        settings = foreign.settings()
        return survey(settings, settings.mount)

    assert await surveyed() == "0 of 0 sampled documents are hidden from everyone"
    foreign.put("a", "pay", ["account_id:ana"])
    foreign.put("b", "pay", acl={"deny": "ana"})
    with pytest.raises(Misconfigured, match=r"2 of 2 sampled.*index\.mount\.users"):
        await surveyed()
    foreign.put("c", "pay", ["account_id:ana", "user:ana"])
    assert await surveyed() == (
        "2 of 3 sampled documents are hidden from everyone, and values of the form "
        "account_id:NAME, NAME stand for nobody: see index.mount.users, groups and values"
    )


async def test_odd_fields_cost_only_themselves(foreign, index):
    foreign.put("odd", ["pay\0", 7], title=["A\n", "B"], link="javascript:alert(1)")
    foreign.put("blank", None, link="https://wiki.example/a")
    odd, blank = await stored(index, "odd"), await stored(index, "blank")
    assert (odd.title, odd.metadata.url) == ("A B", None)
    assert (blank.chunk_count, blank.metadata.url) == (0, "https://wiki.example/a")
    assert [chunk.text for chunk in (await index.chunks([(odd, 0)])).values()] == ["pay\ufffd\n\n7"]


async def test_filters_narrow_a_mount(foreign, tmp_path):
    foreign.put("a", "pay", embedding=NEAR)
    foreign.put("b", "pay day", embedding=FAR)
    async with foreign.mounted(tmp_path, collection="hr") as index:
        both = Filters(id="b", collection="hr", source=foreign.name)
        assert await found(index, "pay", k=1, filters=both) == ["pay day"]
        assert await found(index, "pay", filters=Filters(collection="legal")) == []
        with pytest.raises(BadInput, match="updated_at"):
            await found(index, "pay", filters=Filters(updated_at="2026-01-01"))


async def test_vectors_score_by_cosine_whatever_the_similarity(foreign, tmp_path):
    kinds = ("cosine", "dot_product", "l2_norm", "max_inner_product")
    flat = VECTOR | {"index_options": {"type": "flat"}}
    foreign.create(FIELDS | {kind: flat | {"similarity": kind} for kind in kinds})
    for angle in (1, 2):
        foreign.put(angle, "pay", **dict.fromkeys(kinds, at(angle).tolist()))
    for kind in kinds:
        async with foreign.mounted(tmp_path, vector={"field": kind, "model": "made-up"}) as index:
            scores = [hit.score for hit in (await index.search("", at(0), scope_of(), 5)).vector]
        assert scores == pytest.approx([math.cos(1), math.cos(2)], abs=1e-4)


async def test_an_alias_that_moves_is_judged_before_anything_is_read_from_it(foreign, index):
    foreign.create(_source={"excludes": ["acl"]})
    foreign.put("doc", "pay", acl={"deny": "user:ana"})
    for request in (index.documents(["doc"]), found(index, "pay"), index.check()):
        with pytest.raises(Misconfigured, match=r"index\.mount\.deny"):
            await request
    foreign.create()
    foreign.put("doc", "pay", embedding=NEAR)
    assert await found(index, "pay") == ["pay"]


async def test_a_missing_shard_or_index_is_an_error_and_not_an_empty_result(
    foreign, index, tmp_path
):
    foreign.create(settings={"routing.allocation.require._name": "absent"})
    for request in (index.documents(["doc"]), found(index, "pay"), index.check()):
        with pytest.raises(IndexUnavailable):
            await request
    with pytest.raises(Misconfigured, match="no open index or alias"):
        await foreign.mounted(tmp_path, name=f"{foreign.name}-absent").__aenter__()
