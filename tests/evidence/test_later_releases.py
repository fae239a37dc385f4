"""What this release makes of a log, and of files, that a later one wrote."""

import json
from enum import StrEnum

import pytest

from ragward.audit import columns
from ragward.audit.records import Closing, Event, Opening
from ragward.audit.results import Subject
from ragward.audit.searches import EventQuery
from ragward.errors import Misconfigured, Unverified
from ragward.evidence.queries import ReportQuery
from ragward.proofs import seals
from tests.audit.samples import NOON, POLICY, chunk, closing, event, opening, request
from tests.evidence.people import ADMIN, AUDITOR, CLERK, check, exported

pytestmark = pytest.mark.anyio

CANARY = "plumbago"


class LaterOpening(Opening):
    def model_dump(self):
        values = super().model_dump() | {"purpose": CANARY}
        values["policy"]["owner"] = "legal"
        values["chunks"][0]["summary"] = CANARY
        values["chunks"][0]["ranks"]["graph"] = 4
        return values


class LaterClosing(Closing):
    def model_dump(self):
        values = super().model_dump() | {"feedback": CANARY}
        values["usage"]["cached_tokens"] = 3
        return values


@pytest.fixture
async def record_id(log):
    await log.open(first := LaterOpening(**dict(opening())), POLICY)
    await log.close(first.id, LaterClosing(**dict(closing())))
    return first.id


async def test_new_fields_are_passed_over_and_still_proven(log, evidence, keys, record_id):
    record = await log.record(record_id)
    assert (record.chunks, record.usage) == ((chunk(),), closing().usage)
    assert (await log.verify()).ok
    receipt = await evidence.receipt(record_id, AUDITOR)
    assert receipt.entries[0].content["purpose"] == receipt.entries[1].content["feedback"] == CANARY
    assert check(receipt.as_file(), keys).facts["unopened"] == []


async def test_new_fields_count_as_content_and_go_with_an_erasure(log, evidence, keys, record_id):
    bundle = await exported(evidence, "bundle", CLERK)
    assert check(bundle, keys).facts["records"] == 1
    assert CANARY.encode() not in bundle
    await log.erase(Subject(user="ana"), ADMIN, "Asked to.")
    assert {"purpose", "feedback"} <= set((await log.record(record_id)).erased)


async def test_a_new_action_is_named_as_newer_where_it_is_met(log, monkeypatch):
    later = StrEnum("Action", ["ERASURE_COMPLETED", "MODEL_SWAPPED"])

    class LaterEvent(Event):
        action: later

    await log.note([event()])
    with monkeypatch.context() as patch:
        patch.setattr(columns, "Action", later)
        await log.note([LaterEvent(action="model_swapped", at=NOON, user="ana")])
    with pytest.raises(Misconfigured, match="Entry 1 was written by a newer version"):
        await log.search_events(EventQuery())
    found = await log.verify()
    assert (found.first_bad, "newer version" in found.cause) == (1, True)


async def test_a_file_in_a_newer_format_is_not_called_altered(log, evidence, keys, monkeypatch):
    receipt = json.loads((await evidence.receipt(await request(log), AUDITOR)).as_file())
    bundle = await exported(evidence, "bundle")
    report = await evidence.report(ReportQuery(since=NOON, until="2100-01-01"), AUDITOR)
    with monkeypatch.context() as patch:
        patch.setattr(seals, "VERSION", 2)
        reports = report.as_html(), report.as_json()
    for newer in (
        json.dumps(receipt | {"version": 2, "timestamp": "…"}).encode(),
        bundle.replace(b'"version":1', b'"version":2,"witnesses":[]', 1),
        *reports,
    ):
        with pytest.raises(Unverified, match="newer format"):
            check(newer, keys)
