"""Runs the chosen parts, and prints their tables and the targets."""

import asyncio
import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks import speed
from benchmarks.speed import peer
from benchmarks.speed.client import open_session
from benchmarks.speed.figures import Figures
from benchmarks.speed.lab import Lab, say
from benchmarks.speed.parts import ingest, latency, memory, quality, streams, throughput
from benchmarks.speed.processes import serving
from benchmarks.speed.report import markdown
from benchmarks.speed.systems import NAMES
from benchmarks.speed.targets import verdicts
from benchmarks.speed.workload import Workload
from ragward.errors import BadInput
from ragward.inference.embedder import Embedder
from ragward.inference.reranker import Reranker

# Quality asks questions that have been timed, so it comes after the timing.
PARTS: dict[str, Callable[[Lab, Namespace], Awaitable[Figures]]] = {
    "ingest": lambda lab, _: ingest.measure(lab),
    "latency": lambda lab, _: latency.measure(lab),
    "throughput": lambda lab, _: throughput.measure(lab),
    "quality": lambda lab, options: quality.measure(lab, options.judged),
    "streams": lambda lab, _: streams.measure(lab),
    "memory": lambda lab, options: memory.measure(lab, options.requests),
}


def parse() -> Namespace:
    parser = ArgumentParser(prog="python -m benchmarks.speed", description=speed.__doc__)
    add = parser.add_argument
    add("data", type=Path, help="the folder that holds retrieval/SET")
    add("--elasticsearch", metavar="URL", help="without it, one is started")
    add("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    add("--systems", nargs="+", choices=NAMES, default=NAMES)
    add("--set", default="squad2")
    add("--documents", type=positive, metavar="N", help="only the first N")
    add("--questions", type=positive, metavar="N", help="at most N of the answerable")
    add("--judged", type=positive, default=100, metavar="N", help="questions for nDCG (100)")
    add("--requests", type=positive, default=20_000, metavar="N", help="for memory (20,000)")
    add("--work", type=Path, metavar="FOLDER", help="keep the indices for later runs")
    add("--json", type=Path, metavar="FILE", help="write the figures there too")
    return parser.parse_args()


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number


async def run(
    options: Namespace, workload: Workload, folder: Path, url: str, results: Figures
) -> None:
    command = (sys.executable, "-m", "benchmarks.speed.upstream")
    async with (
        open_session() as session,
        serving(command, folder / "upstream.log", session) as upstream,
        Lab(
            folder=folder,
            workload=workload,
            chosen=options.systems,
            elasticsearch_url=url,
            upstream_url=upstream.url,
            session=session,
            keeps_indices=bool(options.work),
        ) as lab,
    ):
        for name, measure in PARTS.items():
            if name in options.parts:
                began = perf_counter()
                results[name] = await measure(lab, options)
                say(f"measured: {name}, in {perf_counter() - began:.0f} s")


def main() -> None:
    options = parse()
    try:
        folder = options.data / "retrieval" / options.set
        workload = Workload.read(folder, options.documents, options.questions)
    except BadInput as error:
        sys.exit(str(error))
    # Nothing that is timed downloads or exports a model.
    Embedder.load(peer.EMBEDDING, None), Reranker.load(peer.RERANKER, None)
    sizes = {"documents": len(workload.documents), "questions": len(workload.questions)}
    cores = len(os.sched_getaffinity(0))
    results: Figures = {"version": 1, "run": {"set": options.set, **sizes, "cores": cores}}

    with ExitStack() as stack:
        stack.callback(_report, results, options.json)  # Even if a later part fails.
        # The system's temporary folder may be in memory, where a durable log would cost nothing.
        scratch = partial(TemporaryDirectory, prefix=".work-", dir=Path(__file__).parent)
        work = (options.work or Path(stack.enter_context(scratch()))).resolve()
        work.mkdir(parents=True, exist_ok=True)
        url = options.elasticsearch or _start_elasticsearch(stack)
        asyncio.run(run(options, workload, work, url.rstrip("/"), results))


def _start_elasticsearch(stack: ExitStack) -> str:
    from tests.support.elasticsearch import ElasticsearchServer

    say("starting: Elasticsearch")
    return str(stack.enter_context(ElasticsearchServer()).url)


def _report(results: Figures, file: Path | None) -> None:
    results["targets"] = dict(verdicts(results))
    print(markdown(results))
    if file:
        file.write_text(json.dumps(results, indent=2, ensure_ascii=False), encoding="utf-8")


if __name__ == "__main__":
    main()
