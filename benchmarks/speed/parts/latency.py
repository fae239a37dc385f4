"""One request at a time.

The systems take turns at each block of questions, in a new order each time, so that a machine's
drift hits all alike. A slow system answers as much of each block as its turn has time for.
"""

import gc
import random
from itertools import cycle, islice
from time import perf_counter

from benchmarks.speed.client import Timing
from benchmarks.speed.figures import Figures, latencies
from benchmarks.speed.floors import PeerModels, floors, int8_floor
from benchmarks.speed.lab import Ask, Lab
from benchmarks.speed.parts import LATENCY_SHARE
from benchmarks.speed.systems import PEER_MODELS

_BLOCK, _TURN_SECONDS = 10, 1.5
_JVM_WARM_UP = 3
"""Bare queries for each timed question. Its compiler needs more than a thousand."""


async def measure(lab: Lab) -> Figures:
    servers = await lab.servers(lab.systems)
    local: dict[str, Ask] = {name: floor.ask for name, floor in floors(lab).items()}
    if PEER_MODELS in lab.chosen:
        local[PEER_MODELS] = PeerModels(lab).ask
    if any(system.store == "elasticsearch" for system in lab.systems):
        await _warm_up_the_jvm(lab)
    for ask in local.values():
        await lab.warm_up(ask)
    gc.freeze()  # A collection over torch's objects would be charged to whoever's turn it is.

    askers = {name: server.client.ask for name, server in servers.items()} | local
    timings: dict[str, list[Timing]] = {name: [] for name in askers}
    questions, order = lab.workload.share(0, LATENCY_SHARE), random.Random(0)
    for start in range(0, len(questions), _BLOCK):
        for name in order.sample(list(askers), len(askers)):
            deadline = perf_counter() + _TURN_SECONDS
            for question in questions[start : start + _BLOCK]:
                timings[name].append(await askers[name](question))
                if perf_counter() > deadline:
                    break

    rows = {name: latencies(timed) for name, timed in timings.items()}
    for name, server in servers.items():
        process = server.process
        rows[name] |= {
            "resident_mb": process.megabytes(),
            "startup_seconds": process.startup_seconds,
        }
    return rows


async def _warm_up_the_jvm(lab: Lab) -> None:
    floor = int8_floor(lab)
    for question in islice(cycle(lab.workload.spare), _JVM_WARM_UP * len(lab.workload.questions)):
        await floor.ask(question)
