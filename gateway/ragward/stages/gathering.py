"""From a query to passages: retrieve ─ rerank ─ recheck access ─ screen ─ weigh ─ grow ─ mask."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from anyio.to_thread import run_sync

from ragward.blocking import run_blocking
from ragward.documents import Trust
from ragward.filters import Filters
from ragward.guards.pii.masking import Masking
from ragward.guards.screen import Screen
from ragward.passages import Candidate, Cleared, Readable, Screened, Withheld
from ragward.policy.rules import Rules
from ragward.retrieval.index import Index
from ragward.retrieval.recheck import recheck
from ragward.retrieval.retriever import MAX_DEPTH, Retriever
from ragward.retrieval.sections import grow, neighbours
from ragward.retrieval.selection import choose, interleave, shortlist
from ragward.stages.trail import Trail

_LOOK_AHEAD = 2.5
"""How much deeper than the shortlist the search goes, so that a flood can be cut back."""


@dataclass(frozen=True, kw_only=True)
class Gathering:
    """One for each request."""

    index: Index
    retriever: Retriever
    screen: Screen
    masking: Masking
    rules: Rules
    filters: Filters
    trail: Trail

    async def best(self, query: str, k: int) -> list[Cleared]:
        """The best `k` chunks, however weak."""
        hits = await self._hits(query, k, answering=False)
        with self.trail.trace.stage("mask"):
            return await run_sync(lambda: [self.masking.passage(hit) for hit in hits])

    async def evidence(self, queries: Sequence[str]) -> list[Cleared]:
        """Sections that bear on the queries, best first. None is better than a weak one."""
        rules, rankings = self.rules.retrieval, []
        for query in queries:
            hits = await self._hits(query, rules.passages, answering=True)
            candidates = [hit.readable.candidate for hit in hits]
            with self.trail.trace.stage("weigh_evidence"):
                weight = await self.retriever.evidence(query, candidates) if hits else 0.0
            self.trail.evidence = max(weight, self.trail.evidence or 0.0)
            if weight >= self.rules.evidence.threshold:
                rankings.append(hits)
            else:
                self.trail.fates.pass_over((each.chunk.id for each in candidates), "weak_evidence")
        distinct = {hit.chunk.id: hit for hit in interleave(rankings)}
        return await self._sections(list(distinct.values())[: rules.passages]) if distinct else []

    async def _hits(self, query: str, wanted: int, *, answering: bool) -> list[Screened]:
        """A search gets the plain ranking. An answer gets a varied choice from it."""
        rules, trail, stage = self.rules.retrieval, self.trail, self.trail.trace.stage
        # Whatever is wanted, as many stand by to replace withheld passages.
        size = wanted + max(rules.candidates - rules.passages, 0)
        trail.queries.append(query)

        with stage("embed"):
            vector = await self.retriever.embed(query)
        with stage("retrieve") as span:
            depth = int(size * _LOOK_AHEAD)
            found = await self.retriever.find(
                query, vector, trail.scope, rules, depth=depth, filters=self.filters
            )
            found = shortlist(found, size, max(self._per_document(answering), size // 2))
            span.set("ragward.count", len(found))
        try:
            with stage("rerank"):
                found = await self.retriever.rerank(query, found, rules)
        finally:
            trail.fates.follow(found)  # With their last ranks, and even if the reranker fails.
        with stage("recheck"):
            checked = await recheck(self.index, found, trail.scope, self.filters, searched=True)
        trail.fates.follow(checked)
        with stage("screen"):
            readable = [step for step in checked if isinstance(step, Readable)]
            return await run_sync(
                partial(self._chosen, answering=answering), query, readable, wanted
            )

    def _per_document(self, answering: bool) -> int:
        return self.rules.retrieval.per_document if answering else MAX_DEPTH

    def _chosen(
        self, query: str, readable: Sequence[Readable], wanted: int, *, answering: bool
    ) -> list[Screened]:
        """A chunk without a verdict costs a scan, so it is screened only once it has a place."""
        per_document = self._per_document(answering)
        standing = {each.candidate.chunk.id: each for each in readable}
        passed: dict[str, Screened] = {}
        due = [name for name, each in standing.items() if each.candidate.chunk.verdict]
        while True:
            for name in due:
                if hit := self.screened(standing[name]):
                    passed[name] = hit
                else:
                    del standing[name]
            ranked = [each.candidate.chunk for each in standing.values()]
            trusted = {name for name, hit in passed.items() if hit.trust is Trust.TRUSTED}
            choice = choose(query, ranked, wanted, per_document, trusted if answering else ())
            if not (due := [name for name in choice.chosen if name not in passed]):
                break
        self.trail.fates.pass_over(choice.duplicates, "duplicate")
        self.trail.fates.pass_over(choice.over_share, "document_share")
        return [passed[name] for name in choice.chosen]

    async def _sections(self, hits: Sequence[Screened]) -> list[Cleared]:
        chunks = [hit.chunk for hit in hits]
        screened = {chunk.id: hit for chunk, hit in zip(chunks, hits, strict=True)}
        rechecked = {hit.readable.document.id: hit.readable for hit in hits}
        with self.trail.trace.stage("read_sections"):
            wanted = [
                (rechecked[chunk.document_id].document, ordinal)
                for chunk in chunks
                for side in neighbours(chunk)
                for ordinal in side
            ]
            nearby = await self.index.chunks(wanted) if wanted else {}

        @cache
        def clear(name: str) -> Cleared | None:
            passed = screened.get(name)
            if not passed and (chunk := nearby.get(name)):
                # It is of the version that was rechecked, so the same grant covers it.
                sibling = rechecked[chunk.document_id]
                readable = Readable(Candidate(chunk), sibling.document, sibling.grant)
                self.trail.fates.follow([readable.candidate, readable])
                passed = self.screened(readable)
            self.trail.fates.pass_over([name] if passed else [], "over_budget")
            return self.masking.passage(passed) if passed else None

        with self.trail.trace.stage("mask"):
            # A neighbour may have to be scanned.
            brief = not nearby and not self.masking.by_sentence
            return await run_blocking(grow, chunks, clear, self.rules.retrieval, brief=brief)

    def screened(self, readable: Readable) -> Screened | None:
        """None if it is withheld. Blocks."""
        result = self.screen.screen(readable, self.rules.scanning)
        if isinstance(result, Screened) and self.masking.blocks(result.identifiers):
            result = Withheld(readable.candidate, "personal_data", result.finding)
        self.trail.fates.follow([result])
        return result if isinstance(result, Screened) else None
