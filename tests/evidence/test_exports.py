import csv
import io
import json
from datetime import timedelta

import pytest

from ragward.errors import Unverified
from ragward.evidence.queries import ExportQuery
from ragward.evidence.spreadsheet import row
from tests.audit.samples import NOON, chunk, closing, event, request
from tests.evidence.people import AUDITOR, check, exported

pytestmark = pytest.mark.anyio

HOUR = {"since": NOON, "until": NOON + timedelta(hours=1)}


@pytest.fixture
async def ids(log):
    """Two records and an event within the hour, and a record on either side of it."""
    await request(log, minute=-1)
    refusal = closing(outcome="refused", reason="no_evidence")
    attack = (chunk(fate="withheld", reason="injection"),)
    ids = [
        await request(log, question='Pay, "net"\u2028é?', address="192.0.2.7"),
        await request(log, refusal, minute=5, chunks=attack),
    ]
    await log.note([event(at=NOON + timedelta(minutes=9), document_id="handbook")])
    await request(log, minute=60)
    return ids


async def test_json_lines_hold_the_period_and_nothing_else(evidence, ids):
    text = (await exported(evidence, "jsonl", **HOUR)).decode()
    with pytest.raises(Unverified, match="not signed"):
        check(text.encode(), [])
    first, second, third = map(json.loads, text.splitlines())
    assert [first["id"], second["id"], third["type"]] == [*ids, "event"]
    assert (first["format"], first["version"]) == ("ragward-export", 1)
    assert first["question"] == 'Pay, "net"\u2028é?'
    assert first["chunks"][0]["text"] == "Pay day is Friday."


async def test_csv_has_a_row_for_each(evidence, ids):
    text = (await exported(evidence, "csv", **HOUR)).decode("utf-8-sig")
    first, second, third = csv.DictReader(io.StringIO(text, newline=""))
    assert (first["id"], first["question"]) == (ids[0], 'Pay, "net"\u2028é?')
    assert (second["outcome"], second["withheld"]) == ("refused", "handbook")
    assert (third["action"], third["documents"]) == ("document_written", "handbook")


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_no_cell_starts_a_formula_whichever_delimiter_is_assumed(delimiter):
    for before in ("", " ", "\t", "\r", "\n", "a;", "a\t", "a\n", 'a;"', '",', "\u00a0", "\0"):
        for sign in "=+-@＝":
            text = f"{before}{sign}SUM(1)"
            line = row(event(user=text, actor=text, reason=text, document_id=text)).decode()
            for cells in csv.reader(io.StringIO(line, newline=""), delimiter=delimiter):
                assert not any(cell.lstrip(' "\u00a0').startswith(sign) for cell in cells), text


def test_a_cell_is_never_long_enough_to_spill():
    [cells] = csv.reader([row(event(reason="\U0001f600" * 20_000 + "=1")).decode()])
    assert max(len(cell.encode("utf-16-le")) // 2 for cell in cells) < 32_767


async def test_ocsf_events_have_what_the_class_requires(evidence, ids):
    answered, refused, written = map(
        json.loads, (await exported(evidence, "ocsf", **HOUR)).splitlines()
    )
    for each in (answered, refused, written):
        assert (each["category_uid"], each["class_uid"]) == (6, 6003)
        assert each["type_uid"] == 600300 + each["activity_id"]
        assert each["metadata"]["product"]["name"] == "Ragward"
        assert each["actor"]["user"]["name"] == "ana"
        assert each["src_endpoint"]
    assert (answered["time"], answered["metadata"]["uid"]) == (NOON.timestamp() * 1000, ids[0])
    assert answered["src_endpoint"] == {"ip": "192.0.2.7"}
    assert [(e["status_id"], e["severity_id"]) for e in (answered, refused)] == [(1, 1), (2, 3)]
    assert written["api"]["operation"] == "document_written"


async def test_no_line_of_a_bundle_can_be_dropped_repeated_moved_or_edited(evidence, ids, keys):
    bundle = await exported(evidence, "bundle", **HOUR)
    facts = check(bundle, keys).facts
    assert (facts["records"], facts["events"]) == (2, 1)
    lines = bundle.splitlines(keepends=True)
    edits = [[bundle, b"\n"], [bundle.replace(b"T13:00", b"T14:00")]]
    for n, line in enumerate(lines):
        edits += [lines[:n], lines[:n] + lines[n + 1 :], [*lines[:n], line, *lines[n:]]]
        edits += [[*lines[: n - 1], line, lines[n - 1], *lines[n + 1 :]]] if n else []
    for edited in edits:
        with pytest.raises(Unverified):
            check(b"".join(edited), keys)
    with pytest.raises(Unverified, match=r"Line 2: .*'answer'"):
        check(bundle.replace(b"Friday [1]", b"Monday [1]"), keys)


async def test_an_empty_period_is_a_bundle_too(evidence, keys):
    assert check(await exported(evidence, "bundle", **HOUR), keys).facts["records"] == 0


@pytest.mark.parametrize("form", ["jsonl", "csv", "ocsf", "bundle"])
async def test_an_export_reads_no_further_than_its_reader(log, evidence, ids, monkeypatch, form):
    whole, read = log.disclose_period, []

    async def counted(*period, **options):
        async for each in whole(*period, **options):
            read.append(each)
            yield each

    monkeypatch.setattr(log, "disclose_period", counted)
    data = (await evidence.export(ExportQuery(format=form), AUDITOR)).data
    for _ in range(2):
        await anext(data)
    assert len(read) == 1
    await data.aclose()
