"""Grows an index and measures it at each size: `python -m benchmarks.scale DATA_FOLDER`.

The text is drawn from real passages and the vectors are synthetic (see `corpus`). A request takes
the whole pipeline in one process, without HTTP, and is answered by quotation. The policy is the
default one with `evidence.threshold: 0`: a refusal skips the later stages, and a user who reads
little would get many. So every timed request is answered, or the run stops.
"""

import argparse
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import anyio
import httpx
import numpy as np

from benchmarks.scale.corpus import READERS, Corpus, RealSets, neighbour_cosines, read_sets
from benchmarks.scale.recall import recall
from benchmarks.scale.timing import Asked, Timings, measure
from ragward.assembly import assemble, load_models
from ragward.evaluation.throwaway import throwaway, with_rules
from ragward.pipeline import Pipeline
from ragward.retrieval.backends import index_file
from ragward.retrieval.index import Write
from ragward.retrieval.stamp import Embedding
from ragward.settings import IndexSettings, Settings

_BATCH = 400
_COPIED, _COPIES, _COPIED_RANK = 10, 300, 5
_RECALL = "recall@10 | recall@50 | worst recall@50 | fewest hits"

TIME = """Milliseconds, median / p95, and the median's growth since the first size
index | chunks | may read | whole request | growth | search alone | growth"""
RECALL = f"""The vector leg against exact search
index | chunks | may read | {_RECALL}"""
DUPLICATES = f"""With {_COPIES} copies of the {_COPIED_RANK}th nearest vector to each of \
{_COPIED} questions, for the user who reads all
index | chunks | questions | {_RECALL}"""
FILLING = """The index. Median cosines are from a vector to its nearest and its 50th nearest
index | chunks | seconds to grow and merge | MB on disk | cosines"""
EMBEDDED = """The embedded index in a new process
chunks | ms to open | ms for a search after a write | MB for the index | MB in all | MB at peak"""

Tables = dict[str, list[Sequence[object]]]


@dataclass(frozen=True)
class Run:
    """One index, as it grows."""

    name: str
    settings: Settings
    model: Embedding
    pipeline: Pipeline
    corpus: Corpus
    asked: Asked
    spare: Asked
    tables: Tables

    async def grow(self, size: int) -> None:
        start = time.perf_counter()
        stored = await self._write(self.corpus.grow_to(size))
        took, cosines = time.perf_counter() - start, neighbour_cosines(self.corpus.vectors())
        self._row(FILLING, f"{took:.0f}", f"{stored / 1e6:.0f}", cosines)

    def time(self, first: Timings | None) -> Timings:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            now = process.submit(
                measure, self.settings, self.model, self.asked, self.spare
            ).result()
        first = first or now
        for reader, share in READERS.items():
            whole = _times(now.requests[reader], first.requests[reader])
            self._row(TIME, share, *whole, *_times(now.searches[reader], first.searches[reader]))
        if not self.settings.index.url:
            waits = (now.opening, median(now.searches_after_a_write))
            figures = (len(self.corpus), *waits, now.index_memory, now.process_memory)
            self.tables[EMBEDDED].append([f"{each:,.0f}" for each in (*figures, now.peak_memory)])
        return now

    async def recall(self) -> None:
        questions = [vector for _, vector in self.asked[:: len(READERS)]]
        for reader, share in READERS.items():
            found = await recall(self.pipeline, self.corpus, reader, questions)
            self._row(RECALL, share, *found.cells())

    async def duplicate(self) -> None:
        """Boilerplate gives many chunks one vector, and a search of the graph can stick there."""
        questions = [vector for _, vector in self.asked[:: len(READERS)]]
        groups = {"those": questions[:_COPIED], "the others": questions[_COPIED:]}
        vectors = self.corpus.vectors()
        copied = [vectors[np.argsort(vectors @ each)[-_COPIED_RANK]] for each in groups["those"]]
        await self._write(write for each in copied for write in self.corpus.copies(each, _COPIES))
        for name, group in groups.items():
            found = await recall(self.pipeline, self.corpus, "all", group)
            self._row(DUPLICATES, name, *found.cells())

    async def _write(self, writes: Iterator[Write]) -> int:
        """Returns the index's size in bytes, once it is at rest."""
        while batch := list(islice(writes, _BATCH)):
            await self.pipeline.index.write(batch)
            print(f"{self.name}: {len(self.corpus):,} chunks", file=sys.stderr)
        if file := index_file(self.settings.index, self.settings.data_dir):
            return file.stat().st_size
        return await _at_rest(self.settings.index)

    def _row(self, table: str, *cells: object) -> None:
        self.tables[table].append([self.name, f"{len(self.corpus):,}", *cells])


def _times(now: Sequence[float], first: Sequence[float]) -> tuple[str, str]:
    spread = f"{median(now):.1f} / {np.percentile(now, 95):.1f}"
    return spread, "" if now is first else f"{median(now) / median(first):.2f}×"


async def _at_rest(index: IndexSettings) -> int:
    """Waits for Elasticsearch's own merges. None is forced, since no deployment would."""
    async with httpx.AsyncClient(base_url=f"{index.url}/{index.name}-*", trust_env=False) as http:
        (await http.post("_flush", timeout=300)).raise_for_status()
        calm = 0
        while calm < 3:
            await anyio.sleep(1)
            stats = (await http.get("_stats/merge,store")).json()["_all"]["primaries"]
            calm = 0 if stats["merges"]["current"] else calm + 1
        (await http.post("_refresh", timeout=300)).raise_for_status()
    return stats["store"]["size_in_bytes"]


async def grow_and_measure(
    url: str | None, sets: RealSets, options: argparse.Namespace, tables: Tables
) -> None:
    index = IndexSettings(url=url, name="scale", timeout_seconds=300)
    with TemporaryDirectory() as folder:
        rules = {"version": 1, "evidence": {"threshold": 0}}
        base = with_rules(Settings(), rules, Path(folder, "policy.yaml"))
        async with (
            throwaway(base.model_copy(update={"index": index}), Path(folder)) as settings,
            assemble(settings) as gateway,
        ):
            pipeline = gateway.pipeline
            embedder = load_models(settings.models, pipeline.policy.rules).embedder
            if embedder is None:
                raise SystemExit("This benchmark needs an embedding model.")
            asked, spare = (
                [(text, embedder.embed_query(text)) for text in texts]
                for texts in (sets.questions[: options.questions], sets.spare_questions[:200])
            )
            corpus = Corpus(sets, options.subjects, embedder, pipeline)
            real = ["the real embeddings", f"{len(corpus.real):,}", "", ""]
            tables[FILLING] = tables[FILLING] or [[*real, neighbour_cosines(corpus.real)]]
            name, model = (
                "Elasticsearch" if url else "embedded",
                (embedder.name, embedder.dimensions),
            )
            run = Run(name, settings, Embedding(*model), pipeline, corpus, asked, spare, tables)
            first = None
            for size in sorted(options.sizes):
                await run.grow(size)
                timings = run.time(first)
                first = first or timings
                await run.recall()
            if url:  # The embedded index searches exactly.
                await run.duplicate()


def show(tables: Tables) -> None:
    for table in filter(tables.get, (TIME, RECALL, DUPLICATES, EMBEDDED, FILLING)):
        title, heading = table.split("\n")
        print(f"\n{title}:\n\n| {heading} |\n|{' --- |' * (heading.count('|') + 1)}")
        for row in tables[table]:
            print(f"| {' | '.join(map(str, row))} |")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.scale", description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA_FOLDER")
    parser.add_argument("--elasticsearch", metavar="URL", help="its indices are removed afterwards")
    parser.add_argument("--embedded", action="store_true", help="the default, without a URL")
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000], metavar="CHUNKS")
    parser.add_argument("--questions", type=int, default=600, help="shared out among the users")
    parser.add_argument("--subjects", type=int, default=2_000, help="real passages to embed")
    options = parser.parse_args()
    if min(options.sizes) < 1_000 or options.questions < 60 or options.subjects < 100:
        parser.error("it takes at least 1,000 chunks, 60 questions and 100 subjects")

    urls = [options.elasticsearch.rstrip("/")] if options.elasticsearch else []
    sets, tables = read_sets(options.data), defaultdict(list)
    try:
        for url in [*urls, None] if options.embedded or not urls else urls:
            anyio.run(grow_and_measure, url, sets, options, tables)
    finally:
        show(tables)


if __name__ == "__main__":
    main()
