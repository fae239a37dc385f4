"""The measurements. Each can be run alone, and gives a row of figures for each system or case."""

LATENCY_SHARE = 0.4
"""Of the timed questions. Throughput gets the rest, so no server is asked one twice."""
