"""What many records add up to: a document's impact, and outcomes over time."""

from collections import Counter, deque
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from sqlalchemy import func, select

from ragward.audit import fields, reader
from ragward.audit.database import pages
from ragward.audit.records import Fate, Outcome
from ragward.audit.results import WIDTHS, Bucket, Count, Impact, Reach, VersionImpact
from ragward.audit.schema import microseconds, records, retrievals
from ragward.audit.store import Store, Stored
from ragward.errors import BadInput

MAX_BUCKETS = 10_000

_GRAVEST_FIRST = (Fate.USED, Fate.WITHHELD, Fate.RANKED_OUT)


@dataclass
class _Version:
    title: str
    first: datetime
    last: datetime
    fates: Counter[Fate] = field(default_factory=Counter)
    users: Counter[str] = field(default_factory=Counter)

    def count(self, reach: Reach) -> None:
        self.last = reach.opened_at
        self.fates[reach.fate] += 1
        if reach.fate is Fate.USED and reach.user:
            self.users[reach.user] += 1

    def impact(self, version: str) -> VersionImpact:
        return VersionImpact(
            version=version,
            title=self.title,
            first=self.first,
            last=self.last,
            retrieved=self.fates.total(),
            used=self.fates[Fate.USED],
            withheld=self.fates[Fate.WITHHELD],
            users=dict(self.users.most_common()),
        )


def impact(store: Store, document_id: str, limit: int | None) -> Impact:
    found = reader.retrieving(select(records), store.vault.hash("document", document_id))
    versions: dict[str, _Version] = {}
    newest: deque[Reach] = deque(maxlen=limit)
    for rows in pages(store.connection, found, [retrievals.c.at, retrievals.c.seq], 200):
        for halves in reader.halves(store, rows):
            for title, reach in _reaches(halves, document_id):
                fresh = _Version(title, reach.opened_at, reach.opened_at)
                versions.setdefault(reach.version, fresh).count(reach)
                newest.appendleft(reach)
    return Impact(
        document_id=document_id,
        versions=[counted.impact(version) for version, counted in reversed(versions.items())],
        records=list(newest),
        truncated=len(newest) < sum(counted.fates.total() for counted in versions.values()),
    )


def tally(store: Store, since: datetime, until: datetime, bucket: Bucket) -> list[Count]:
    width = WIDTHS[bucket]
    since, until = since.astimezone(UTC), until.astimezone(UTC)
    steps = -((since - until) // width)
    if steps > MAX_BUCKETS:
        raise BadInput(f"This period has more than {MAX_BUCKETS:,} {bucket}s.")
    start, end = microseconds(since), microseconds(until)
    step = (records.c.at - start) // (width // timedelta(microseconds=1))
    placed = (
        select(step.label("step"), records.c.outcome)
        .where(records.c.at >= start, records.c.at < end, ~records.c.test)
        .subquery()
    )
    grouped = store.connection.execute(select(placed, func.count()).group_by(*placed.c))
    counts = {(step, outcome): count for step, outcome, count in grouped}
    return [
        Count(start=since + n * width, outcomes={o: counts.get((n, o), 0) for o in Outcome})
        for n in range(steps)
    ]


def _reaches(halves: list[Stored], document_id: str) -> list[tuple[str, Reach]]:
    """For each version of the document that a request retrieved, its title and its fate."""
    chunks = [chunk for chunk in fields.chunks(halves[0]) if chunk["document_id"] == document_id]
    chunks.sort(key=lambda chunk: _GRAVEST_FIRST.index(chunk["fate"]), reverse=True)
    summary = fields.summary(*halves)
    about = summary.model_dump(include={"kind", "opened_at", "user", "actor", "outcome", "test"})
    return [
        (chunk["title"], Reach(record=summary.id, version=version, fate=chunk["fate"], **about))
        for version, chunk in {chunk["version"]: chunk for chunk in chunks}.items()
    ]
