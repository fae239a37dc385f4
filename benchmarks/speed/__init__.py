"""Ragward's speed beside a stack assembled by hand, and beside the least that a search can cost.

    python -m benchmarks.speed DATA_FOLDER

Every system is a server process of its own, on the same Elasticsearch and the same scripted
upstream. Times depend on the machine, so compare by ratio within one run. Run nothing else
meanwhile: torch suffers far more than Ragward from a busy core, which flatters the ratios.
Linux only.
"""
