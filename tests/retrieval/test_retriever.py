from dataclasses import replace

import pytest

from ragward.passages import Candidate
from ragward.retrieval.recheck import recheck
from ragward.retrieval.retriever import MAX_DEPTH, Retriever
from ragward.settings import IndexSettings
from tests.support.builders import RULES, chunk, scope_of
from tests.support.indexing import access_write, at, opened, stored, text_write

TEXTS = [
    "Salaries are paid on the last Friday of each month.",
    "Use kubectl rollout undo to return a Deployment to its previous revision.",
    "The canteen serves lunch from noon.",
    "A Deployment manages a set of Pods.",
    "디플로이먼트를 이전 버전으로 롤백한다.",
]


@pytest.fixture
async def ask(tmp_path, embedder, reranker):
    async with opened(IndexSettings(), tmp_path, embedder.name, embedder.dimensions) as index:
        retriever = Retriever(index, embedder, reranker)

        async def ask(question, rerank, texts=TEXTS):
            await index.write(
                [replace(text_write("d", *texts), vectors=embedder.embed_passages(texts))]
            )
            rules = RULES.retrieval.model_copy(update={"rerank": rerank})
            vector = await retriever.embed(question)
            candidates = await retriever.find(question, vector, scope_of(), rules, depth=4)
            return await retriever.rerank(question, candidates, rules)

        yield ask


async def test_the_answer_comes_first_and_the_reranker_reads_only_the_best(ask):
    ranked = await ask("How do I go back to the previous Deployment?", rerank=2)
    assert ranked[0].chunk.text == TEXTS[1]
    assert [each.ranks.reranker for each in ranked] == [1, 2, None, None]
    assert [each.ranks.final for each in ranked] == [1, 2, 3, 4]


async def test_meaning_finds_what_shares_no_word(ask):
    best, *_ = await ask("When do I get my wages?", rerank=0)
    assert (best.chunk.text, best.ranks.keyword, best.ranks.reranker) == (TEXTS[0], None, None)


async def test_a_question_in_another_script_is_not_reranked(ask):
    ranked = await ask("Kubernetes에서 이전 버전으로 롤백하려면?", rerank=4)
    assert ranked[0].chunk.text == TEXTS[4]
    assert {each.ranks.reranker for each in ranked} == {None}


async def test_german_is_left_to_its_keywords_by_models_that_read_only_english(ask):
    texts = ["Der Urlaubsantrag geht an die Personalabteilung.", "Wie spät ist es?", *TEXTS]
    best, second, *_ = await ask("Wie bekomme ich Urlaub?", rerank=4, texts=texts)
    assert (best.chunk.text, best.ranks.reranker) == (texts[0], None)
    assert second.scores.fused == 0


async def test_an_exact_identifier_beats_a_closer_vector_and_the_reranker(ask):
    texts = ["The maximum pressure rating of valve BX-4417 is 40 bar.", "BX-4471: see sheet two."]
    best, near = await ask("What is the maximum pressure rating of valve BX-4471?", 2, texts)
    assert best.chunk.text == texts[1]
    assert (near.ranks.vector, near.ranks.reranker) == (1, 1)


async def test_an_identifier_is_found_though_near_misses_fill_both_legs(index_settings, tmp_path):
    question = "maximum pressure rating, torque, weight and warranty of steel valve BX-4471"
    near = [question.replace("4471", str(5000 + n)) for n in range(60)]
    async with opened(index_settings, tmp_path) as index:
        await index.write(
            [
                # Among equal vectors, an approximate search finds too few to fill its leg.
                text_write("near", *near, *["lunch"] * 500, angle=0, step=0.001),
                text_write("exact", "BX-4471 is withdrawn. " + "Sorry. " * 50, angle=1),
            ]
        )
        legs = await index.search(question, at(0), scope_of(), 50)
        retriever = Retriever(index, None, None)
        found = await retriever.find(question, at(0), scope_of(), RULES.retrieval, depth=1)
    assert {hit.chunk.document_id for hit in (*legs.keyword, *legs.vector)} == {"near"}
    assert len(legs.keyword) == len(legs.vector) == 50
    assert found[0].chunk.document_id == "exact"


async def test_without_models_nothing_is_embedded_or_reranked():
    retriever, candidates = Retriever(None, None, None), [Candidate(chunk("pay"))]
    assert await retriever.embed("pay") is None
    assert await retriever.rerank("pay", candidates, RULES.retrieval) == candidates


async def test_a_deep_search_is_filled_up_to_the_limit(index_settings, tmp_path):
    async with opened(index_settings, tmp_path) as index:
        await index.write([text_write("doc", *["pay"] * 250)])
        retriever = Retriever(index, None, None)
        candidates = await retriever.find("pay", at(0), scope_of(), RULES.retrieval, depth=1_000)
    assert len({each.chunk.id for each in candidates}) == MAX_DEPTH


async def test_the_recheck_sees_what_changed_after_the_search(index_settings, tmp_path):
    expected = {
        "a": "document_deleted",
        "b": "everyone",
        "c": "access_revoked",
        "d": "stale_version",
    }
    async with opened(index_settings, tmp_path) as index:
        await index.write([text_write(name, "pay") for name in expected])
        retriever = Retriever(index, None, None)
        candidates = await retriever.find("pay", at(0), scope_of(), RULES.retrieval, depth=10)
        await index.delete(await stored(index, "a"))
        await index.write([access_write(await stored(index, "c"), "everyone", deny=["user:ana"])])
        await index.write([text_write("d", "pay", revision=(await stored(index, "d")).revision)])
        judged = await recheck(index, candidates, scope_of("ana"))
    assert [each.candidate for each in judged] == candidates
    assert expected == {
        each.candidate.chunk.document_id: getattr(each, "grant", None) or each.reason
        for each in judged
    }
