"""From samples to figures."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from benchmarks.speed.client import Timing

Figures = dict[str, Any]
"""As JSON. A part gives a row of figures for each system or case."""


def milliseconds(name: str, seconds: Sequence[float], *percentiles: int) -> Figures:
    if not seconds:
        return {}
    return {
        f"{name}_{'max' if each == 100 else f'p{each}'}_ms": 1e3
        * float(np.percentile(seconds, each))
        for each in percentiles
    }


def latencies(timings: Sequence[Timing]) -> Figures:
    """A refusal calls no model, and would flatter the figures."""
    answered = [timing for timing in timings if not timing.refused]
    first_tokens = [timing.first_token for timing in answered if timing.first_token is not None]
    return {
        "answered": len(answered),
        "refused": len(timings) - len(answered),
        **milliseconds("first_token", first_tokens, 50, 95),
        **milliseconds("whole", [timing.whole for timing in answered], 50, 95),
    }


def answers_a_second(timings: Iterable[Timing], seconds: float) -> float:
    """A refusal takes its share of the time, and earns nothing."""
    return sum(not timing.refused for timing in timings) / seconds


def gaps(streams: Iterable[Sequence[float]], start: float, end: float) -> list[float]:
    """The waits between arrivals that overlap a period. One still open at its end counts too."""
    return [
        later - earlier
        for arrivals in streams
        for earlier, later in pairwise([*arrivals, end] if arrivals[-1] < end else arrivals)
        if later > start and earlier < end
    ]
