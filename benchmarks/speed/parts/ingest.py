"""A first ingest into an empty index, and then the same again. Both are whole processes."""

from benchmarks.speed.figures import Figures
from benchmarks.speed.lab import Lab


async def measure(lab: Lab) -> Figures:
    rows = {}
    for store in dict.fromkeys(system.store for system in lab.systems):
        first = lab.ingest(store)
        rows[store] = {
            "seconds": first.seconds,
            "chunks": first.chunks,
            "documents_a_second": len(lab.workload.documents) / first.seconds,
            "chunks_a_second": first.chunks / first.seconds,
        }
        if store != "peer":  # It would do everything again.
            again = lab.sync(store)
            rows[store] |= {
                "resync_seconds": again.seconds,
                "resync_chunks": again.chunks,
                "resync_percent": 100 * again.seconds / first.seconds,
            }
    return rows
