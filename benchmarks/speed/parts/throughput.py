"""Several clients, each of which asks again as soon as it has its answer.

They stop asking when the questions or the time run out, and the clock stops at the last answer.
"""

import asyncio
from collections.abc import Iterable
from itertools import pairwise
from time import perf_counter

from benchmarks.speed.client import Timing
from benchmarks.speed.figures import Figures, answers_a_second
from benchmarks.speed.lab import Ask, Lab
from benchmarks.speed.parts import LATENCY_SHARE

CLIENTS = (1, 8, 64)
_SHARES = (LATENCY_SHARE, 0.48, 0.62, 1)
"""Where the questions of each number of clients begin and end."""
_SECONDS = 8


async def measure(lab: Lab) -> Figures:
    servers = await lab.servers(system for system in lab.systems if system.guarded)
    rows: Figures = {name: {} for name in servers}
    for server in servers.values():  # Threads and connections are made on first use.
        await load(server.client.ask, lab.workload.spare[-64:], clients=4, seconds=1)
    for clients, share in zip(CLIENTS, pairwise(_SHARES), strict=True):
        for name, server in servers.items():
            began = perf_counter()
            timings = await load(server.client.ask, lab.workload.share(*share), clients, _SECONDS)
            rows[name][f"a_second_{clients}"] = answers_a_second(timings, perf_counter() - began)
            rows[name][f"asked_{clients}"] = len(timings)
    for name, server in servers.items():
        rows[name]["peak_mb"] = server.process.megabytes("VmHWM")
    return rows


async def load(ask: Ask, questions: Iterable[str], clients: int, seconds: float) -> list[Timing]:
    waiting, deadline, timings = iter(questions), perf_counter() + seconds, []

    async def client() -> None:
        for question in waiting:
            timings.append(await ask(question))
            if perf_counter() > deadline:
                break

    await asyncio.gather(*(client() for _ in range(clients)))
    return timings
