"""Resident memory over a long run of varied requests. Its first tenth is the warm-up."""

import math
import random
from collections.abc import Iterator
from itertools import cycle, islice

from benchmarks.speed.figures import Figures
from benchmarks.speed.lab import Lab, say
from benchmarks.speed.parts.throughput import load
from benchmarks.speed.systems import RAGWARD

_CLIENTS = 8
_STEPS, _WARM_UP_STEPS = 40, 4


async def measure(lab: Lab, requests: int) -> Figures:
    await lab.stop_servers()
    lab.require(RAGWARD.store)
    async with lab.started(RAGWARD) as server:
        questions, asked, refused = _varied(lab), 0, 0
        samples = [server.process.megabytes()]
        for step in range(1, _STEPS + 1):
            batch = islice(questions, requests * step // _STEPS - asked)
            timings = await load(server.client.ask, batch, _CLIENTS, math.inf)
            asked += len(timings)
            refused += sum(timing.refused for timing in timings)
            samples.append(server.process.megabytes())
            say(f"{asked:,} requests: {samples[-1]:,.0f} MB")
        row = {
            "requests": asked,
            "refused": refused,
            "start_mb": samples[0],
            "warm_mb": samples[_WARM_UP_STEPS],
            "end_mb": samples[-1],
            "peak_mb": server.process.megabytes("VmHWM"),
            "samples_mb": samples,
        }
    return {RAGWARD.name: row}


def _varied(lab: Lab) -> Iterator[str]:
    """Each question again and again, with one of the documents' words drawn at random."""
    workload, chance = lab.workload, random.Random(0)
    words = sorted({w for row in workload.documents for w in row["text"].split() if w.isalpha()})
    for question in cycle(workload.questions):
        yield f"{question.text} ({chance.choice(words)})"
