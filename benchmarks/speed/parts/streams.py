"""Many slow answers at once: first alone, then while the same server ingests documents.

The server has a small index of its own, so that the one which other parts search stays as it is.
"""

import asyncio
from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice
from time import perf_counter

from benchmarks.speed.client import Client, text_of
from benchmarks.speed.figures import Figures, gaps, milliseconds
from benchmarks.speed.lab import Lab
from benchmarks.speed.processes import Failed
from benchmarks.speed.systems import RAGWARD
from benchmarks.speed.upstream import OPENING

STREAMS = 200
_STORE = "streams"
_SUBJECTS = 20
_QUIET_SECONDS, _INGEST_SECONDS = 8, 15
_UPLOADERS, _PARAGRAPHS = 2, 8
"""Clients that send documents, and the size of each document."""


async def measure(lab: Lab) -> Figures:
    await lab.stop_servers()
    lab.drop(_STORE)
    async with lab.started(RAGWARD, store=_STORE, pace="slow") as server:
        client, listeners = server.client, []
        questions = await _furnish(lab, client)
        streams: list[list[float]] = [[] for _ in range(STREAMS)]
        async with asyncio.TaskGroup() as tasks:
            for arrivals in streams:
                flowing = asyncio.Event()
                listeners.append(tasks.create_task(_listen(client, questions, arrivals, flowing)))
                await flowing.wait()
            alone = await _watch(client, streams, _QUIET_SECONDS)

            began, documents = perf_counter(), _documents(lab)
            uploads = [
                tasks.create_task(_upload(client, documents, until=began + _INGEST_SECONDS))
                for _ in range(_UPLOADERS)
            ]
            ingesting = await _watch(client, streams, _INGEST_SECONDS)
            chunks = sum(await asyncio.gather(*uploads))
            ingesting["chunks_a_second"] = chunks / (perf_counter() - began)
            ingesting["peak_mb"] = server.process.megabytes("VmHWM")
            for listener in listeners:
                listener.cancel()
    lab.drop(_STORE)
    return {"alone": alone, "ingesting": ingesting}


async def _furnish(lab: Lab, client: Client) -> Iterator[str]:
    """Store the documents of a few questions, and return those questions without end."""
    questions = lab.workload.questions[:_SUBJECTS]
    for number, document in enumerate(lab.workload.documents):
        if any(document["_id"] in question.relevant for question in questions):
            await client.put(f"subject-{number}", document["title"], document["text"])
    return cycle(question.text for question in questions)


async def _listen(
    client: Client, questions: Iterator[str], arrivals: list[float], flowing: asyncio.Event
) -> None:
    """Note when each piece of one endless answer comes. After a refusal, ask something else."""
    for question in islice(questions, _SUBJECTS):
        beginning = b""
        async with client.chat(question) as pieces:
            async for piece in pieces:
                if flowing.is_set():
                    arrivals.append(perf_counter())
                elif text_of(beginning := beginning + piece).startswith(OPENING.split()[0]):
                    arrivals.append(perf_counter())
                    flowing.set()
        if flowing.is_set():
            raise Failed("An endless answer ended.")
    raise Failed("Every question was refused.")


async def _watch(client: Client, streams: Sequence[Sequence[float]], seconds: float) -> Figures:
    start, probes = perf_counter(), []
    while perf_counter() < start + seconds:
        probes.append(await client.probe())
        await asyncio.sleep(0.05)
    waits = gaps(streams, start, perf_counter())
    return {
        "streams": len(streams),
        **milliseconds("gap", waits, 50, 99, 100),
        **milliseconds("probe", probes, 50, 99, 100),
    }


def _documents(lab: Lab) -> Iterator[tuple[str, str, str]]:
    rows = cycle(lab.workload.documents)
    for number in count():
        paragraphs = list(islice(rows, _PARAGRAPHS))
        text = "\n\n".join(paragraph["text"] for paragraph in paragraphs)
        yield f"upload-{number}", paragraphs[0]["title"], text


async def _upload(client: Client, documents: Iterator[tuple[str, str, str]], until: float) -> int:
    chunks = 0
    while perf_counter() < until:
        chunks += await client.put(*next(documents))
    return chunks
