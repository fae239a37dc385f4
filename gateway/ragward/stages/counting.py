"""What a request adds to the metrics when it ends. Only its codes and numbers are taken."""

import re

from ragward.access import Role
from ragward.audit.records import Fate, Kind, Outcome, RetrievedChunk
from ragward.policy.rules import ScanningRules
from ragward.stages.trail import Trail
from ragward.telemetry.logs import log
from ragward.telemetry.metrics import Metrics

_SCANNED = re.compile(r"(tool_result|attachment|tool)_(withheld|flagged)")
_PERSONAL = re.compile(r"(.+)_(masked_in_answer|masked|pseudonymised|blocked|restored)")


def count(metrics: Metrics, trail: Trail, outcome: Outcome, reason: str | None) -> None:
    if Role.TESTER in trail.caller.roles:
        metrics.test_requests.inc()  # An exercise must not set off an alert.
        return
    route = trail.route
    metrics.requests.labels(
        route, trail.origin.protocol, trail.kind, outcome, reason or "none"
    ).inc()
    try:
        _times(metrics, trail, route)
        _retrieval(metrics, trail, route)
        _guards(metrics, trail)
        _upstream(metrics, trail, route, outcome, reason or "")
    except Exception:  # noqa: BLE001 (the record is closed, so the answer must not fail now)
        log.exception("request not counted", record_id=trail.id)


def _times(metrics: Metrics, trail: Trail, route: str) -> None:
    metrics.duration.labels(route, trail.kind).observe(trail.trace.elapsed_ms / 1000)
    for stage, milliseconds in trail.trace.timings.items():
        metrics.stages.labels(route, stage).observe(milliseconds / 1000)
    # A refusal calls no model, and would flatter the figure.
    answering = trail.kind is Kind.CHAT and trail.streamed and "chat" in trail.trace.timings
    if answering and trail.first_release_ms is not None:
        metrics.first_token.labels(route).observe(trail.first_release_ms / 1000)


def _retrieval(metrics: Metrics, trail: Trail, route: str) -> None:
    if trail.evidence is not None:
        metrics.evidence.labels(route).observe(trail.evidence)
    for chunk in trail.opening.chunks if trail.opening else ():
        metrics.chunks.labels(route, chunk.fate, chunk.reason or "none").inc()
        if action := _injection(chunk, trail.policy.rules.scanning):
            metrics.injections.labels("passage", action).inc()


def _injection(chunk: RetrievedChunk, rules: ScanningRules) -> str | None:
    """What was done about an instruction in it. One that reached nobody counts only if withheld."""
    if chunk.reason in ("injection", "confirmed_injection", "unverified_decision"):
        return "withheld"
    if chunk.fate is not Fate.USED or chunk.released_by or not (chunk.finding and chunk.trust):
        return None
    if chunk.cut:
        return "cut"
    return "flagged" if chunk.finding.score >= rules.at(chunk.trust).threshold else None


def _guards(metrics: Metrics, trail: Trail) -> None:
    mode = trail.policy.rules.mode
    for scanned in filter(None, map(_SCANNED.fullmatch, trail.notes)):
        metrics.injections.labels(*scanned.groups()).inc()
    for what in trail.removed():
        if what == "tool_call":
            metrics.refused_calls.labels(mode).inc()
        else:
            metrics.removals.labels(what, mode).inc()
    for personal in filter(None, map(_PERSONAL.fullmatch, set(trail.personal_data))):
        metrics.personal_data.labels(*personal.groups(), mode).inc()


def _upstream(metrics: Metrics, trail: Trail, route: str, outcome: Outcome, reason: str) -> None:
    if trail.opening is None or trail.opening.prompt is None:
        return
    if outcome in (Outcome.ANSWERED, Outcome.REFUSED):
        result = "ok"
    else:
        result = reason if reason.startswith("upstream_") else "abandoned"
    metrics.upstream_calls.labels(route, result).inc()
    if usage := trail.done.usage:
        metrics.tokens.labels(route, "input").inc(usage.input_tokens)
        metrics.tokens.labels(route, "output").inc(usage.output_tokens)
