"""The last word on access: each candidate is judged by its document's record as it stands now."""

from collections.abc import Sequence
from datetime import UTC, datetime

from ragward.access import Scope
from ragward.filters import NO_FILTERS, Filters
from ragward.passages import Candidate, Readable, Withheld
from ragward.retrieval.index import Index


async def recheck(
    index: Index,
    candidates: Sequence[Candidate],
    scope: Scope,
    filters: Filters = NO_FILTERS,
    *,
    searched: bool = False,
) -> list[Readable | Withheld]:
    """Works for any chunk, so it also tells why a search left one out."""
    ids = {each.chunk.document_id for each in candidates}
    succession = await index.succession(searched=searched)
    records = await index.documents(ids)
    now = datetime.now(UTC)
    superseded = succession.superseded(scope, now, among=ids)

    def judge(candidate: Candidate) -> Readable | Withheld:
        record = records.get(candidate.chunk.document_id)
        if record is None:
            return Withheld(candidate, "document_deleted")
        grant = scope.grant(record.access, record.metadata.classification)
        if grant is None:
            return Withheld(candidate, "access_revoked")
        faults = {
            "document_quarantined": record.embargo is not None,
            "stale_version": record.version != candidate.chunk.version,
            "not_effective": not record.metadata.in_effect(now),
            "superseded": record in superseded,
            "filtered_out": not filters.admits(record),
        }
        reason = next((reason for reason, found in faults.items() if found), None)
        return Withheld(candidate, reason) if reason else Readable(candidate, record, grant)

    return [judge(each) for each in candidates]
