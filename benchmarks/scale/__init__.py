"""Latency, recall and memory as one index grows."""
