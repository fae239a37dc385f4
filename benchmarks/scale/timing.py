"""Times a filled index from a new process, whose caches have seen no question."""

import re
import time
from collections import defaultdict
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle
from pathlib import Path

import anyio

from benchmarks.scale.corpus import READERS
from ragward.access import Caller
from ragward.assembly import assemble
from ragward.conversation import ChatRequest, Delta, Message, Origin
from ragward.generation.extractive import LABEL
from ragward.pipeline import Pipeline
from ragward.retrieval.backends import open_index
from ragward.retrieval.fusion import LEG_DEPTH
from ragward.retrieval.index import Vectors, Write
from ragward.retrieval.stamp import Embedding
from ragward.settings import Settings

Asked = Sequence[tuple[str, Vectors]]
"""Questions, each with its vector."""

_WARM_REQUESTS = 40
_WARM_ROUNDS = 5
"""Elasticsearch compiles as it runs. Left cold, it would make the first size look slow."""
_WRITES = 5


@dataclass
class Timings:
    """In milliseconds and megabytes."""

    requests: dict[str, list[float]] = field(default_factory=partial(defaultdict, list))
    searches: dict[str, list[float]] = field(default_factory=partial(defaultdict, list))
    searches_after_a_write: list[float] = field(default_factory=list)
    opening: float = 0.0
    index_memory: float = 0.0
    process_memory: float = 0.0
    peak_memory: float = 0.0


def caller(reader: str) -> Caller:
    return Caller(user=reader, groups=frozenset({reader}))


def measure(settings: Settings, model: Embedding, asked: Asked, spare: Asked) -> Timings:
    return anyio.run(_measure, settings, model, asked, spare)


async def _measure(settings: Settings, model: Embedding, asked: Asked, spare: Asked) -> Timings:
    timings = Timings()
    if not settings.index.url:
        await _open_alone(settings, model, timings)
    async with assemble(settings) as gateway:
        pipeline = gateway.pipeline
        for reader, (text, _) in zip(cycle(READERS), spare[:_WARM_REQUESTS]):
            await _request(pipeline, reader, text)
        warming = len(asked) * _WARM_ROUNDS if settings.index.url else 0
        for _, reader, question in zip(range(warming), cycle(READERS), cycle(spare)):
            await _search(pipeline, reader, *question)

        # The readers take turns, so that each meets the same noise from the machine.
        for reader, (text, _) in zip(cycle(READERS), asked):
            timings.requests[reader].append(await _timed(_request(pipeline, reader, text)))
        for reader, question in zip(cycle(READERS), asked):
            timings.searches[reader].append(await _timed(_search(pipeline, reader, *question)))
        timings.process_memory = _memory("VmRSS")

        if not settings.index.url:
            for question in spare[:_WRITES]:
                (record,) = (await pipeline.index.documents(["0"])).values()
                await pipeline.index.write([Write(record)])
                took = await _timed(_search(pipeline, "all", *question))
                timings.searches_after_a_write.append(took)
        timings.peak_memory = _memory("VmHWM")
    return timings


async def _open_alone(settings: Settings, model: Embedding, timings: Timings) -> None:
    """Before any model is loaded, so that the memory is the index's own."""
    before, start = _memory("VmRSS"), time.perf_counter()
    index = await open_index(
        settings.index, settings.data_dir, embedding=model.name, dimensions=model.dimensions
    )
    await index.check()
    timings.opening = (time.perf_counter() - start) * 1_000
    timings.index_memory = _memory("VmRSS") - before
    await index.close()


async def _request(pipeline: Pipeline, reader: str, question: str) -> None:
    request = ChatRequest((Message("user", question),))
    async with pipeline.answer(request, caller(reader), Origin("benchmark")) as reply:
        said = "".join([event.text async for event in reply.events if isinstance(event, Delta)])
    if not said.startswith(LABEL):
        raise RuntimeError(f"Not answered, which would flatter the time: {question}")


async def _search(pipeline: Pipeline, reader: str, text: str, vector: Vectors) -> None:
    scope = pipeline.policy.rules.classification.scope_for(caller(reader))
    await pipeline.index.search(text, vector, scope, LEG_DEPTH)


async def _timed(work: Awaitable[None]) -> float:
    start = time.perf_counter()
    await work
    return (time.perf_counter() - start) * 1_000


def _memory(measure: str) -> float:
    status = Path("/proc/self/status").read_text()
    return int(re.findall(rf"{measure}:\s*(\d+) kB", status)[0]) * 1_024 / 1e6
