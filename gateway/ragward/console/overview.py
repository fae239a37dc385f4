"""The first page: how many requests there were, when, and how they ended."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Literal

from litestar import Response, get, post
from pydantic import BaseModel

from ragward.access import Role
from ragward.api.bodies import HttpRequest, read_query
from ragward.api.context import caller_of, gateway_of
from ragward.audit.records import Outcome
from ragward.audit.results import WIDTHS, Bucket
from ragward.audit.searches import RecordQuery
from ragward.console.rendering import page, redirect, url

_PERIODS: dict[str, tuple[Bucket, int]] = {
    "day": ("hour", 24),
    "week": ("day", 7),
    "month": ("day", 30),
    "year": ("week", 52),
}


class _View(BaseModel):
    period: Literal["day", "week", "month", "year"] = "day"


@dataclass(frozen=True)
class _Step:
    label: str
    address: str
    counts: dict[Outcome, int]


@get("/")
async def go_to_first_page(request: HttpRequest) -> Response[str]:
    caller = caller_of(request)
    if caller.has(Role.AUDIT_METADATA):
        return redirect(url("/overview"))
    return redirect(url("/quarantine" if caller.has(Role.REVIEWER) else "/playground"))


@get("/overview", role=Role.AUDIT_METADATA)
async def show_overview(request: HttpRequest) -> Response[str]:
    evidence, caller = gateway_of(request).evidence, caller_of(request)
    period = read_query(request, _View).period
    bucket, length = _PERIODS[period]
    until = _end_of_current(bucket)
    since = until - length * WIDTHS[bucket]
    counts = await evidence.tally(since, until, caller, bucket)
    steps = [
        _Step(
            f"{count.start:%H:%M}" if bucket == "hour" else f"{count.start:%d %b}",
            _records_between(count.start, count.start + WIDTHS[bucket]),
            count.outcomes,
        )
        for count in counts
    ]
    return page(
        request,
        "overview",
        periods=_PERIODS,
        period=period,
        since=since,
        steps=steps,
        totals={outcome: sum(step.counts[outcome] for step in steps) for outcome in Outcome},
        address=partial(_records_between, since, until),
        latest=await evidence.search(RecordQuery(limit=8, test=False), caller),
    )


@post("/verify", role=Role.AUDIT_METADATA)
async def verify_whole_log(request: HttpRequest) -> Response[str]:
    verification = await gateway_of(request).evidence.verify(caller_of(request))
    return page(request, "verification", verification=verification)


def _end_of_current(bucket: Bucket) -> datetime:
    hour = datetime.now(UTC).replace(minute=0, second=0, microsecond=0)
    return hour + WIDTHS["hour"] if bucket == "hour" else hour.replace(hour=0) + WIDTHS["day"]


def _records_between(since: datetime, until: datetime, outcome: Outcome | None = None) -> str:
    period = {"since": f"{since:%Y-%m-%dT%H:%M}", "until": f"{until:%Y-%m-%dT%H:%M}"}
    return url("/records", **period, outcome=outcome, test="false")


ROUTES = (go_to_first_page, show_overview, verify_whole_log)
