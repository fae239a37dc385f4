"""Which documents have been superseded. That depends on who asks, and when."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from graphlib import CycleError, TopologicalSorter

from ragward.access import Scope
from ragward.documents import Document, Trust

Claim = tuple[str, str]
"""The ids of a successor and of a document that it supersedes."""


@dataclass(frozen=True)
class Superseded:
    """Document ids, by the trust of their successor. Untrusted never supersedes trusted."""

    by_trusted: set[str]
    by_untrusted: set[str]

    def __contains__(self, document: Document) -> bool:
        return document.id in self.by_trusted or (
            document.id in self.by_untrusted and document.trust is Trust.UNTRUSTED
        )


class Succession:
    """Built from every record that has `supersedes`. It holds nothing of any caller."""

    def __init__(self, successors: Iterable[Document] = ()) -> None:
        self._records = {record.id: record for record in successors}
        self._claims_on: dict[str, list[Claim]] = {}
        trusted = {each.id for each in self._records.values() if each.trust is Trust.TRUSTED}
        for new, record in self._records.items():
            for old in record.metadata.supersedes:
                # Else an untrusted document could free itself by closing a cycle.
                if old != new and (new in trusted or old not in trusted):
                    self._claims_on.setdefault(old, []).append((new, old))
        self._circular = _circular([each for on in self._claims_on.values() for each in on])
        self.is_small = sum(map(len, self._claims_on.values())) <= 200
        """Whether all of it can be judged in a moment."""

    def superseded(
        self, scope: Scope, now: datetime, among: Iterable[str] | None = None
    ) -> Superseded:
        def counts(claim: Claim) -> bool:
            # A successor that the caller may not read must not betray itself by its effect.
            record = self._records[claim[0]]
            readable = scope.grant(record.access, record.metadata.classification) is not None
            return readable and record.metadata.has_begun(now) and not record.embargo

        void = _circular(list(filter(counts, self._circular)))
        ids: dict[Trust, set[str]] = {trust: set() for trust in Trust}
        for old in self._claims_on if among is None else among:
            for claim in self._claims_on.get(old, ()):
                if claim not in void and counts(claim):
                    ids[self._records[claim[0]].trust].add(old)
        return Superseded(ids[Trust.TRUSTED], ids[Trust.UNTRUSTED])


def _circular(claims: Collection[Claim]) -> set[Claim]:
    """Those in a cycle, or on the way from one cycle to another."""
    clear = _sortable(claims) | _sortable([(old, new) for new, old in claims])
    return {claim for claim in claims if clear.isdisjoint(claim)}


def _sortable(edges: Iterable[Claim]) -> set[str]:
    """The nodes from which no cycle can be reached."""
    graph = defaultdict(list)
    for start, end in edges:
        graph[start].append(end)
    sorter = TopologicalSorter(graph)
    with suppress(CycleError):
        sorter.prepare()
    nodes: set[str] = set()
    while ready := sorter.get_ready():
        nodes.update(ready)
        sorter.done(*ready)
    return nodes
