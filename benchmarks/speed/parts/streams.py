"""Many slow answers at once: first alone, then while the same server ingests documents.

The server has a small index of its own, so that the one which other parts search stays as it is.
"""

import asyncio
from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice
from time import perf_counter

from benchmarks.speed.client import Client, text_of
from benchmarks.speed.figures import Figures, gaps, milliseconds
from benchmarks.speed.lab import Lab, Server, say
from benchmarks.speed.processes import Failed
from benchmarks.speed.systems import RAGWARD
from benchmarks.speed.upstream import OPENING

STREAMS = 200
_WAVE = 25
"""How many begin together."""
_STORE = "streams"
_SUBJECTS = 20
_QUIET_SECONDS, _INGEST_SECONDS = 8, 15
_UPLOADERS, _PARAGRAPHS = 2, 8
"""Clients that send documents, and the size of each document."""


async def measure(lab: Lab) -> Figures:
    await lab.stop_servers()
    lab.drop(_STORE)
    async with lab.started(RAGWARD, store=_STORE, pace="slow") as server:
        questions = await _furnish(lab, server.client)
        async with asyncio.TaskGroup() as tasks:
            streams = [_Stream() for _ in range(STREAMS)]
            listeners = []
            for start in range(0, STREAMS, _WAVE):
                wave = streams[start : start + _WAVE]
                listeners += [tasks.create_task(s.listen(server.client, questions)) for s in wave]
                for stream in wave:
                    await stream.flowing.wait()
            alone = await _watch(server, streams, _QUIET_SECONDS)
            uploads = tasks.create_task(_upload(server.client, _documents(lab)))
            ingesting = await _watch(server, streams, _INGEST_SECONDS) | await uploads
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


class _Stream:
    """One endless answer, and when each piece of it came."""

    def __init__(self) -> None:
        self.arrivals: list[float] = []
        self.flowing = asyncio.Event()

    async def listen(self, client: Client, questions: Iterator[str]) -> None:
        """After a refusal, ask something else."""
        for question in islice(questions, _SUBJECTS):
            beginning = b""
            async with client.chat(question) as pieces:
                async for piece in pieces:
                    if self.arrivals or text_of(beginning := beginning + piece).startswith(OPENING):
                        self.arrivals.append(perf_counter())
                        self.flowing.set()
            if self.arrivals:
                raise Failed("An endless answer ended.")
        raise Failed("Every question was refused.")


async def _watch(server: Server, streams: Sequence[_Stream], seconds: float) -> Figures:
    start, spent, probes = perf_counter(), server.process.cpu_seconds(), []
    while perf_counter() < start + seconds:
        probes.append(await server.client.probe())
        await asyncio.sleep(0.05)
    end = perf_counter()
    waits = gaps((stream.arrivals for stream in streams), start, end)
    return {
        "streams": len(streams),
        **milliseconds("gap", waits, 50, 99, 100),
        **milliseconds("probe", probes, 50, 99, 100),
        "cores": (server.process.cpu_seconds() - spent) / (end - start),
    }


def _documents(lab: Lab) -> Iterator[tuple[str, str, str]]:
    rows = cycle(lab.workload.documents)
    for number in count():
        paragraphs = list(islice(rows, _PARAGRAPHS))
        text = "\n\n".join(paragraph["text"] for paragraph in paragraphs)
        yield f"upload-{number}", paragraphs[0]["title"], text


async def _upload(client: Client, documents: Iterator[tuple[str, str, str]]) -> Figures:
    began, chunks, failures = perf_counter(), [], []

    async def uploader() -> None:
        while perf_counter() < began + _INGEST_SECONDS:
            try:
                chunks.append(await client.put(*next(documents)))
            except Failed as failure:
                failures.append(failure)
                say(str(failure))

    await asyncio.gather(*(uploader() for _ in range(_UPLOADERS)))
    rate = sum(chunks) / (perf_counter() - began)
    return {"chunks_a_second": rate, "failed_uploads": len(failures)}
