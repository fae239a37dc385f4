"""Time the audit log as it grows: appends, receipts, searches and verification.

python benchmarks/audit.py [--sizes 100000 1000000] [--url postgresql://...]

The log is filled with small records (one chunk, a one-line prompt), hundreds to a commit, so that a
million take minutes. Each timed call is then made alone. The bytes of a realistic record are
measured apart, last. A URL must name an empty database, which is left filled.
"""

import argparse
import asyncio
import itertools
import random
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import aclosing, closing
from datetime import UTC, datetime
from multiprocessing import get_context
from pathlib import Path

from ragward.access import Caller, Role
from ragward.audit.backends import open_database
from ragward.audit.log import AuditLog
from ragward.audit.records import Closing, Fate, Kind, Opening, Outcome, PolicyUsed, RetrievedChunk
from ragward.audit.searches import RecordQuery
from ragward.documents import Trust
from ragward.evidence import Evidence, open_audit
from ragward.keys import create_keys
from ragward.passages import Finding, Ranks
from ragward.settings import AuditSettings, Settings

USERS = DOCUMENTS = 200  # Few enough that every search fills its page from 10,000 records on.
AT_ONCE = 256
REALISTIC = 2_000
AUDITOR = Caller(user="auditor", roles=frozenset({Role.AUDITOR}))
POLICY = PolicyUsed(name="default", digest="d" * 64)

chance = random.Random(6)
# Made-up words, as unevenly used as real ones, so that they compress about as prose does.
WORDS = [
    "".join(chance.choices("etaoinshrdlucmfwypvb", k=2 + n.bit_length() // 2)) for n in range(5_000)
]
WEIGHTS = list(itertools.accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))


def prose(words: int) -> str:
    return " ".join(chance.choices(WORDS, cum_weights=WEIGHTS, k=words))


def passages(per_document: int, words: int) -> list[RetrievedChunk]:
    return [
        RetrievedChunk(
            document_id=f"doc-{document}",
            chunk_id=f"doc-{document}-{number}",
            version="v1",
            title=prose(4),
            text=prose(words),
            ranks=Ranks(1, 2, 1, 1, 1),
            fate=Fate.USED,
            grant="group:staff",
            source="wiki",
            trust=Trust.TRUSTED,
            finding=Finding(chance.random()),
        )
        for document in range(DOCUMENTS)
        for number in range(per_document)
    ]


async def request(log: AuditLog, chunks: list[RetrievedChunk], prompt: str, answer: str) -> str:
    opening = Opening(
        id=chance.randbytes(16).hex(),
        kind=Kind.CHAT,
        opened_at=datetime.now(UTC),
        user=f"user-{chance.randrange(USERS)}",
        groups=("staff",),
        clearance="internal",
        protocol="chat_completions",
        policy=POLICY,
        question=prose(10),
        chunks=tuple(chunks),
        prompt=({"role": "user", "content": prompt},),
        versions={"gateway": "1"},
        trace_id=chance.randbytes(16).hex(),
    )
    await log.open(opening, "version: 1")
    last = Closing(closed_at=datetime.now(UTC), outcome=Outcome.ANSWERED, answer=answer)
    await log.close(opening.id, last)
    return opening.id


async def fill(count: int, one: Callable[[], Awaitable[str]]) -> list[str]:
    """Returns the id of one record in every `AT_ONCE`."""
    sample = []
    for start in range(0, count, AT_ONCE):
        ids = await asyncio.gather(*(one() for _ in range(min(AT_ONCE, count - start))))
        sample.append(ids[0])
        if start % (AT_ONCE * 100) == 0:
            print(f"{start:,} of {count:,}", file=sys.stderr)
    return sample


async def timed(call: Callable[[], Awaitable[object]], times: int) -> str:
    took = []
    for _ in range(times):
        started = time.perf_counter()
        await call()
        took.append((time.perf_counter() - started) * 1_000)
    return f"{statistics.median(took):.1f} ({statistics.quantiles(took, n=20)[-1]:.1f})"


def verify(settings: Settings) -> tuple[float, int, float]:
    """In a process of its own: seconds, entries, and its peak memory in MB."""

    async def run() -> tuple[float, int]:
        async with aclosing(await open_audit(settings)) as log:
            started = time.perf_counter()
            verification = await log.verify()
            if not verification.ok:
                raise RuntimeError(verification.cause)
            return time.perf_counter() - started, verification.size

    seconds, entries = asyncio.run(run())
    # Not getrusage, whose peak is inherited from the parent.
    peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    return seconds, entries, int(peak) / 1_024


def stored_bytes(settings: Settings) -> int:
    """Tables and indexes, without the write-ahead log."""
    database = open_database(settings.audit, settings.data_dir)
    with closing(database), database.transaction(write=False) as connection:
        if connection.dialect.name == "sqlite":
            query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        else:
            query = "SELECT pg_database_size(current_database())"
        return int(connection.exec_driver_sql(query).scalar_one())


async def measure(settings: Settings, sizes: list[int], times: int) -> None:
    small, large = passages(1, 20), passages(5, 180)
    table: dict[str, list[str]] = defaultdict(list)
    async with aclosing(await open_audit(settings)) as log:
        if (await log.search(RecordQuery(limit=1))).records:
            raise SystemExit("This database already holds a log. Name an empty one.")
        evidence, ids, count = Evidence(log), list[str](), 0

        def small_request() -> Awaitable[str]:
            return request(log, [chance.choice(small)], prose(10), prose(10))

        def realistic_request() -> Awaitable[str]:
            chunks = chance.sample(large, 20)
            chunks[5:] = [c.model_copy(update={"fate": Fate.RANKED_OUT}) for c in chunks[5:]]
            prompt = "\n\n".join([prose(200), *(chunk.text for chunk in chunks[:5])])
            return request(log, chunks, prompt, prose(150))

        async def receipt() -> str:
            return (await evidence.receipt(chance.choice(ids), AUDITOR)).model_dump_json()

        calls: dict[str, Callable[[], Awaitable[object]]] = {
            "append a record": small_request,
            "receipt": receipt,
            "search by user": lambda: log.search(
                RecordQuery(user=f"user-{chance.randrange(USERS)}")
            ),
            "search by document": lambda: log.search(
                RecordQuery(document=f"doc-{chance.randrange(DOCUMENTS)}")
            ),
        }
        for size in sorted(sizes):
            started = time.perf_counter()
            ids += await fill(size - count, small_request)
            table["fill, records a second"].append(
                f"{(size - count) / (time.perf_counter() - started):,.0f}"
            )
            table["bytes a small record"].append(f"{stored_bytes(settings) / size:,.0f}")
            for name, call in calls.items():
                table[f"{name}, ms: median (p95)"].append(await timed(call, times))
            count = size + times
            with ProcessPoolExecutor(1, get_context("spawn")) as apart:
                seconds, entries, peak = await asyncio.wrap_future(apart.submit(verify, settings))
            table["verify, seconds"].append(f"{seconds:,.1f}")
            table["verify, µs an entry"].append(f"{seconds / entries * 1e6:,.0f}")
            table["verify, peak MB"].append(f"{peak:,.0f}")

        print("| records |", " | ".join(f"{size:,}" for size in sorted(sizes)), "|")
        print("| --- " * (len(sizes) + 1) + "|")
        for name, cells in table.items():
            print(f"| {name} |", " | ".join(cells), "|")

        await fill(AT_ONCE, realistic_request)  # So that the shared passages are stored already.
        before = stored_bytes(settings)
        await fill(REALISTIC, realistic_request)
        each = (stored_bytes(settings) - before) / REALISTIC
        took = await timed(realistic_request, times)
        print(f"\nA realistic record: {each:,.0f} bytes; to append it, {took} ms")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--sizes", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--url", help="of an empty PostgreSQL database; without it, SQLite")
    parser.add_argument("--times", type=int, default=200, help="how often each call is timed")
    parser.add_argument("--folder", type=Path, help="where the temporary files go: a real disk")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=arguments.folder) as temporary:
        folder = Path(temporary)
        create_keys(folder / "keys")
        audit = AuditSettings(url=arguments.url)
        settings = Settings(data_dir=folder / "data", keys_dir=folder / "keys", audit=audit)
        if settings.audit != audit:
            raise SystemExit(
                "Unset RAGWARD_AUDIT__*: this would fill that log with made-up records."
            )
        asyncio.run(measure(settings, arguments.sizes, arguments.times))


if __name__ == "__main__":
    main()
