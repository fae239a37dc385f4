"""`explain`: where a passage ranked at each stage, and what removed it."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ragward.access import Caller
from ragward.audit.records import Fate, Record
from ragward.cli.asking import TERMINAL, FiltersOption, Question, RouteOption, parse_filters
from ragward.cli.local import on_behalf_of, with_gateway
from ragward.cli.options import AsJson, Config, Groups, User
from ragward.cli.output import say, say_json, say_table
from ragward.documents import Chunk
from ragward.filters import Filters
from ragward.passages import Candidate, Ranks, Withheld
from ragward.settings.routes import MAIN_ROUTE

if TYPE_CHECKING:
    from ragward.assembly import Gateway
    from ragward.pipeline import Pipeline
    from ragward.retrieval.index import Index

_MOST = 10
_MEANINGS = {
    "used": "It reaches the model.",
    "document_quarantined": "A reviewer has put the whole document in quarantine.",
    "access_revoked": "The access lists, the user's clearance or the route's cap keep it out.",
    "superseded": "A later document supersedes it.",
    "not_effective": "It is not in effect today.",
    "filtered_out": "A filter, or the route's list of collections, leaves it out.",
    "injection": "The scanner withholds it.",
    "confirmed_injection": "A reviewer confirmed it as an injection.",
    "unverified_decision": "The seal on a reviewer's decision does not match.",
    "personal_data": "It holds personal data that the policy blocks.",
    "duplicate": "A better-ranked passage has the same text.",
    "document_share": "Its document (retrieval.per_document), or untrusted text, has its share.",
    "over_budget": "There is no room for it (retrieval.context_tokens, passage_tokens).",
    "weak_evidence": "The passages bear too little on the question (evidence.threshold).",
    "ranked_out": "Others rank higher (retrieval.passages).",
    "not_shortlisted": "It ranks too low to be a candidate (retrieval.candidates).",
}


@dataclass(frozen=True)
class Course:
    """One chunk's way through the stages. It holds none of its text."""

    document_id: str
    chunk_id: str
    ranks: Ranks
    result: str


def explain(
    question: Question,
    user: User,
    groups: Groups = None,
    expect: Annotated[str | None, Option(help="Text of the passage that you expected.")] = None,
    route: RouteOption = MAIN_ROUTE,
    filters: FiltersOption = None,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Show how each passage ranked at each stage, and what removed it. No model is called."""
    named, narrowing = on_behalf_of(user, groups), parse_filters(filters)

    async def job(gateway: "Gateway") -> tuple[Record, list[Course]]:
        caller = await gateway.identity.named(named)
        pipeline = gateway.routes.pipeline(route, caller)
        found = await pipeline.rehearse(question, caller, TERMINAL, narrowing)
        record = await gateway.audit.record(found.id)
        if not expect:
            return record, []
        return record, await _expected(pipeline, record, expect, caller, narrowing)

    record, expected = with_gateway(config, job)
    if as_json:
        about = {"id": record.id, "evidence_score": record.evidence_score}
        return say_json(about | {"candidates": _courses(record), "expected": expected})
    if not expect:
        _say_courses(_courses(record))
    elif not expected:
        say("No indexed chunk holds that text. See what `ragward extract FILE` gives.")
    else:
        _say_courses(expected)
        for result in dict.fromkeys(course.result for course in expected):
            say(f"{result}: {_MEANINGS.get(result, 'It changed during the search.')}")
    return say(f"Evidence {record.evidence_score:.2f}. Record {record.id}", style="dim")


def _courses(record: Record) -> list[Course]:
    return [
        Course(
            c.document_id,
            c.chunk_id,
            c.ranks,
            c.fate if c.fate is Fate.USED else c.reason or c.fate,
        )
        for c in record.chunks
    ]


async def _expected(
    pipeline: "Pipeline", record: Record, text: str, caller: Caller, filters: Filters
) -> list[Course]:
    """The course of each chunk that holds the text, retrieved or not."""
    from ragward.retrieval.recheck import recheck
    from ragward.retrieval.retriever import MAX_DEPTH

    pairs = zip(_courses(record), record.chunks, strict=True)
    if retrieved := [course for course, chunk in pairs if _holds(chunk.text, text)]:
        return retrieved

    rules, retriever, index = pipeline.policy.rules, pipeline.retriever, pipeline.index
    scope, filters = pipeline.route.scope_for(caller, upstream=True), pipeline.route.narrow(filters)
    vector = await retriever.embed(record.question)
    deeper = await retriever.find(
        record.question, vector, scope, rules.retrieval, depth=MAX_DEPTH, filters=filters
    )
    ranks = {candidate.chunk.id: candidate.ranks for candidate in deeper}
    holders = [chunk async for chunk in _all_chunks(index) if _holds(chunk.search_text, text)]
    holders = sorted(holders, key=lambda chunk: ranks.get(chunk.id, Ranks()).fused or MAX_DEPTH + 1)
    judged = await recheck(index, [Candidate(c) for c in holders[:_MOST]], scope, filters)
    return [
        Course(
            step.candidate.chunk.document_id,
            step.candidate.chunk.id,
            ranks.get(step.candidate.chunk.id, Ranks()),
            step.reason if isinstance(step, Withheld) else "not_shortlisted",
        )
        for step in judged
    ]


async def _all_chunks(index: "Index") -> AsyncIterator[Chunk]:
    async for document in index.listing():
        wanted = [(document, ordinal) for ordinal in range(document.chunk_count)]
        for chunk in (await index.chunks(wanted)).values():
            yield chunk


def _holds(text: str, expected: str) -> bool:
    return "".join(expected.casefold().split()) in "".join(text.casefold().split())


def _say_courses(courses: list[Course]) -> None:
    say_table(
        ("document", "keyword", "vector", "fused", "reranker", "final", "result"),
        (
            (c.document_id, *(rank or "-" for rank in vars(c.ranks).values()), c.result)
            for c in courses
        ),
    )
