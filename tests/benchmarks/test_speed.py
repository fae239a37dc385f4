"""The speed benchmark's arithmetic. Nothing here is timed."""

import json

import pytest

from benchmarks.speed.client import Timing
from benchmarks.speed.figures import answers_a_second, gaps, latencies
from benchmarks.speed.targets import verdicts
from benchmarks.speed.workload import Workload

ANSWERS = [Timing(whole=n / 1000, first_token=n / 2000) for n in (10, 20, 90)]
REFUSALS = [Timing(whole=0.001, first_token=0.001, refused=True)] * 5


def test_quick_refusals_lower_no_median():
    figures = latencies(ANSWERS + REFUSALS)
    assert (figures["answered"], figures["refused"]) == (3, 5)
    assert figures["whole_p50_ms"] == pytest.approx(20)
    assert figures["first_token_p50_ms"] == pytest.approx(10)


def test_refusals_add_nothing_to_throughput():
    assert answers_a_second(ANSWERS + REFUSALS, seconds=2) == 1.5


def test_a_stream_that_stalls_for_good_has_a_long_gap():
    assert gaps([[0, 1, 2, 3]], start=1.5, end=10) == [1, 1, 7]


def test_gaps_outside_the_period_are_left_out():
    assert gaps([[0, 4, 5, 7, 20]], start=4, end=6) == [1, 2]


@pytest.mark.parametrize(
    ("peer", "unguarded", "expected"), [(100, 8, ["met", "met"]), (99, 7.9, ["MISSED", "MISSED"])]
)
def test_only_measured_targets_are_judged_and_none_is_rounded(peer, unguarded, expected):
    rows = {
        "ragward": {"first_token_p50_ms": 10, "whole_p50_ms": 10},
        "peer": {"first_token_p50_ms": peer},
        "unguarded": {"whole_p50_ms": unguarded},
    }
    assert [row["verdict"] for _, row in verdicts({"latency": rows})] == expected


def test_no_timed_question_is_asked_twice_or_in_the_warm_up(tmp_path):
    texts = [f"Question {n % 7}?" for n in range(9)]
    queries = [{"_id": f"q{n}", "text": text} for n, text in enumerate(texts)]
    queries += [
        {"_id": text, "text": text, "metadata": {"answerable": False}}
        for text in ("Question 0?", "Spare?")
    ]
    (tmp_path / "queries.jsonl").write_text("\n".join(map(json.dumps, queries)))
    (tmp_path / "corpus.jsonl").write_text(json.dumps({"_id": "d", "text": "A text."}))
    (tmp_path / "qrels").mkdir()
    (tmp_path / "qrels/test.tsv").write_text("".join(f"q{n}\td\t1\n" for n in range(9)))

    workload = Workload.read(tmp_path, documents=None, questions=None)

    assert sorted(workload.share(0, 0.4) + workload.share(0.4, 1)) == sorted(set(texts))
    assert workload.spare == ["Spare?"]
