"""The ratios that Ragward is held to."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from benchmarks.speed.figures import Figures
from benchmarks.speed.parts.throughput import CLIENTS
from benchmarks.speed.upstream import BEAT_SECONDS


@dataclass(frozen=True)
class Target:
    name: str
    above: str
    """A figure, as `part/row/column`."""
    below: str | float
    sign: Literal["≥", "≤"]
    bound: float
    binding: bool = True
    """If not, it is shown only for comparison."""

    def ratio(self, results: Figures) -> float | None:
        """None if the run did not measure both."""
        above = _figure(results, self.above)
        below = _figure(results, self.below) if isinstance(self.below, str) else self.below
        return above / below if above is not None and below else None

    def met_by(self, ratio: float) -> bool:
        return ratio >= self.bound if self.sign == "≥" else ratio <= self.bound


def _figure(results: Figures, path: str) -> float | None:
    part, row, column = path.split("/")
    figure: float | None = results.get(part, {}).get(row, {}).get(column)
    return figure


def _whole(system: str) -> str:
    return f"latency/{system}/whole_p50_ms"


TARGETS = (
    Target(
        "First token: the peer's ÷ Ragward's",
        "latency/peer/first_token_p50_ms",
        "latency/ragward/first_token_p50_ms",
        "≥",
        10,
    ),
    Target(
        "First token, neither reranking: the peer's ÷ Ragward's",
        "latency/peer-no-rerank/first_token_p50_ms",
        "latency/ragward-no-rerank/first_token_p50_ms",
        "≥",
        10,
        binding=False,
    ),
    *(
        Target(
            f"Answers a second, {clients} at once: Ragward's ÷ the peer's",
            f"throughput/ragward/a_second_{clients}",
            f"throughput/peer/a_second_{clients}",
            "≥",
            5,
        )
        for clients in CLIENTS
    ),
    Target(
        "The peer's model work ÷ a request on the embedded index",
        _whole("peer-models"),
        _whole("ragward-embedded"),
        "≥",
        10,
    ),
    Target(
        "A request, not reranked ÷ the floor", _whole("ragward-no-rerank"), _whole("floor"), "≤", 3
    ),
    Target(
        "A request, not reranked ÷ the floor with its embedding in torch",
        _whole("ragward-no-rerank"),
        _whole("floor-torch"),
        "≤",
        3,
        binding=False,
    ),
    Target("Guarded ÷ unguarded", _whole("ragward"), _whole("unguarded"), "≤", 1.25),
    Target(
        "Guarded ÷ unguarded, not reranked",
        _whole("ragward-no-rerank"),
        _whole("unguarded-no-rerank"),
        "≤",
        1.25,
    ),
    Target(
        "Documents ingested a second: Ragward's ÷ the peer's",
        "ingest/elasticsearch/documents_a_second",
        "ingest/peer/documents_a_second",
        "≥",
        1,
    ),
    Target(
        "An unchanged re-sync ÷ the first ingest",
        "ingest/elasticsearch/resync_seconds",
        "ingest/elasticsearch/seconds",
        "≤",
        0.02,
    ),
    Target(
        "Smooth streams: the p99 gap during an ingest ÷ the upstream's pace",
        "streams/ingesting/gap_p99_ms",
        BEAT_SECONDS * 1e3,
        "≤",
        2,
    ),
    Target("Uploads that failed meanwhile", "streams/ingesting/failed_uploads", 1, "≤", 0),
    Target(
        "Flat memory: at the end ÷ after warm-up",
        "memory/ragward/end_mb",
        "memory/ragward/warm_mb",
        "≤",
        1.05,
    ),
    Target("Peak memory in GB, over the long run", "memory/ragward/peak_mb", 1e3, "≤", 1.5),
    Target(
        "Peak memory in GB, streaming and ingesting", "streams/ingesting/peak_mb", 1e3, "≤", 1.5
    ),
)


def verdicts(results: Figures) -> Iterator[tuple[str, Figures]]:
    for target in TARGETS:
        if (ratio := target.ratio(results)) is not None:
            verdict = "met" if target.met_by(ratio) else "MISSED"
            if not target.binding:
                verdict = "for comparison"
            bound = f"{target.sign} {target.bound:g}"
            yield target.name, {"ratio": ratio, "target": bound, "verdict": verdict}
