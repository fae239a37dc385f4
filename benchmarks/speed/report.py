"""The results as Markdown."""

from collections.abc import Iterator, Mapping

from benchmarks.speed.figures import Figures
from benchmarks.speed.parts.throughput import CLIENTS

Columns = Mapping[str, str]
"""Each figure's name, and its heading."""

_NDCG = {"ndcg": "nDCG@10"}
_TABLES: Mapping[str, tuple[str, Columns]] = {
    "ingest": (
        "Ingest, by index",
        {
            "seconds": "seconds",
            "chunks": "chunks",
            "documents_a_second": "documents/s",
            "chunks_a_second": "chunks/s",
            "resync_seconds": "re-sync, s",
            "resync_percent": "re-sync, %",
        },
    ),
    "latency": (
        "One request at a time, in ms",
        {
            "first_token_p50_ms": "first token, median",
            "first_token_p95_ms": "p95",
            "whole_p50_ms": "whole, median",
            "whole_p95_ms": "p95",
            **_NDCG,
            "answered": "timed",
            "refused": "refused",
            "resident_mb": "resident MB",
            "startup_seconds": "start-up, s",
        },
    ),
    "throughput": (
        "Answers a second",
        {
            **{f"a_second_{clients}": f"{clients} at once" for clients in CLIENTS},
            **_NDCG,
            **{f"asked_{clients}": f"asked at {clients}" for clients in CLIENTS},
            "peak_mb": "peak MB",
        },
    ),
    "quality": ("Search quality", {**_NDCG, "judged": "questions"}),
    "streams": (
        "Slow streams, in ms",
        {
            "streams": "streams",
            "gap_p50_ms": "gap, median",
            "gap_p99_ms": "p99",
            "gap_max_ms": "max",
            "probe_p50_ms": "/healthz, median",
            "probe_p99_ms": "p99",
            "probe_max_ms": "max",
            "cores": "cores busy",
            "chunks_a_second": "chunks/s",
            "failed_uploads": "failed uploads",
            "peak_mb": "peak MB",
        },
    ),
    "memory": (
        "Resident memory, in MB",
        {
            "requests": "requests",
            "refused": "refused",
            "start_mb": "at the start",
            "warm_mb": "after a tenth",
            "end_mb": "at the end",
            "peak_mb": "peak",
        },
    ),
    "targets": ("Targets", {"ratio": "measured", "target": "target", "verdict": "verdict"}),
}


def markdown(results: Figures) -> str:
    heading = "{set}: {documents:,} documents, {questions:,} questions, {cores} cores."
    quality = results.get("quality", {})
    sections = [heading.format_map(results["run"])]
    for part, (title, columns) in _TABLES.items():
        if rows := results.get(part):
            rows = {name: row | quality.get(name, {}) for name, row in rows.items()}
            sections += [f"## {title}", "\n".join(_table(rows, columns))]
    return "\n\n".join(sections)


def _table(rows: Figures, columns: Columns) -> Iterator[str]:
    shown = [name for name in columns if any(name in row for row in rows.values())]
    yield _line("", *(columns[name] for name in shown))
    yield _line("---", *("---:" for _ in shown))
    for label, row in rows.items():
        yield _line(label, *(_cell(row.get(name, "")) for name in shown))


def _line(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _cell(value: float | str) -> str:
    if isinstance(value, str):
        return value
    return f"{value:,.0f}" if isinstance(value, int) or value >= 99.95 else f"{value:#.3g}"
