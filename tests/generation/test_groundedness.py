import json
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragward.conversation import Delta, Message
from ragward.generation.extractive import LABEL, ExtractiveAnswerer
from ragward.generation.groundedness import MAX_COMPARED, MAX_JUDGED, check_grounding
from ragward.generation.prompt import build_prompt
from ragward.grounding import Disagreement
from ragward.inference.entailment import Judgement
from ragward.ingest.content import Table
from tests.support.builders import RULES, cleared

LEAVE = cleared("Employees receive 25 days of paid leave a year. Contractors are not paid leave.")
CLAIMS = cleared("Claims above 1,000 euros need the approval of the finance director.")
PASSAGES = [LEAVE, CLAIMS]


class ScriptedEntailer:
    """Gives one judgement whatever it reads, which shows what the code decides by itself."""

    def __init__(self, entailment):
        self.judgement = Judgement(entailment, 0.0)
        self.calls = 0

    def judge(self, pairs):
        self.calls += len(pairs)
        return [self.judgement] * len(pairs)


def findings(answer, entailer, passages=PASSAGES):
    grounding = check_grounding(answer, passages, entailer, 0.5)
    return [(s.verdict, *s.reasons, s.passage) for s in grounding.sentences]


@pytest.mark.parametrize(
    ("answer", "finding"),
    [
        ("Employees get twenty-five days of paid leave each year [1].", ("supported", 1)),
        ("The finance director must approve claims over 1000 euros.", ("supported", 2)),
        ("Employees get 25 days of paid leave [2].", ("supported", "wrong_citation", 1)),
        ("Employees get 30 days of paid leave [1].", ("contradicted", "number_changed", 1)),
        ("Employees don't receive paid leave [1].", ("contradicted", "negation_changed", 1)),
        ("The canteen opens at noon [1].", ("unsupported", "not_entailed", None)),
    ],
)
def test_the_real_model_tells_claims_apart(answer, finding, entailer):
    assert findings(answer, entailer) == [finding]


def test_passages_that_disagree_on_the_answer_are_named(entailer):
    passages = [
        LEAVE,
        cleared("Interns receive 10 days of paid leave a year."),
        cleared("Employees get 20 days of paid leave a year."),
        CLAIMS,
    ]
    answer = "Employees receive 25 days of paid leave a year [1]."
    assert check_grounding(answer, passages, entailer, 0.5).disagreements == (Disagreement(1, 3),)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("Employees receive 26 days of paid leave a year.", "number_changed"),
        ("Contractors are paid leave.", "negation_changed"),
    ],
)
def test_a_changed_number_or_negation_fails_even_if_the_model_passes_it(answer, reason):
    assert findings(answer, ScriptedEntailer(1)) == [("contradicted", reason, 1)]


async def test_an_extractive_answer_is_grounded_with_no_model_call():
    text = (
        "To **undo** a rollout, e.g. a bad one, see [the guide](/g) and run:\n\n"
        "```sh\nkubectl rollout undo deploy/web\n```\n\nA rollout keeps `max_*` revisions [7].\n\n"
        "| Rollout | Undo |\n| - | - |\n| web | 5 min |"
    )
    prompt = build_prompt([Message("user", "rollout")], [cleared(text)], RULES.prompt)
    events = [event async for event in ExtractiveAnswerer().stream(prompt, {})]
    answer = "".join(event.text for event in events if isinstance(event, Delta))
    entailer = ScriptedEntailer(0)
    assert findings(answer, entailer, prompt.passages) == [("supported", 1)] * 4
    assert entailer.calls == 0


def test_part_of_a_sentence_is_no_quotation():
    passages = [cleared("It is a myth that staff may share passwords.")]
    assert (
        findings("Staff may share passwords.", ScriptedEntailer(0), passages)[0][0] != "supported"
    )


def test_code_counts_only_if_it_is_quoted():
    passages = [cleared("Run:\n\n```\nmake clean\n```")]
    assert findings("```\nmake clean\nmake wipe\n```", ScriptedEntailer(1), passages) == [
        ("unsupported", "code_not_quoted", None)
    ]


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "Hello! You're welcome.",
        "I'm sorry, but I don’t know. The passages do not mention parking.",
        f"{LABEL}\n\n## Annual leave\n\n**Overview**\n\nHere are the steps:\n\n---",
        "Let me know if you need more. Is there anything else?",
        RULES.prompt.no_evidence,
    ],
)
def test_what_asserts_nothing_is_no_claim(answer):
    assert findings(answer, ScriptedEntailer(0)) == []


@pytest.mark.parametrize(
    "answer",
    [
        "I don't know, but it is usually a month.",
        "Here is your allowance of 90 days:",
        "**Leave is unlimited.**",
        "| Who | Days |\n|---|---|\n| Interns | 90 |",
        "> - Leave is unlimited",
        "```\nLeave is unlimited",
        "**Sources**\n\n- [1] Leave is unlimited",
        "Thanks, leave is unlimited. " * 20,
    ],
)
def test_a_claim_cannot_hide_in_a_disclaimer_or_in_markup(answer):
    assert not check_grounding(answer, PASSAGES, ScriptedEntailer(0), 0.5).grounded


def test_offsets_mark_each_sentence_with_its_citations_and_no_text_is_kept():
    first, second = "Dr. Li has 2.5 days. [1][2]", "Claims need approval [2]."
    answer = f"# Leave\r\n\r\n1. {first} {second}\r\n"
    grounding = check_grounding(answer, PASSAGES, ScriptedEntailer(1), 0.5)
    assert [answer[s.start : s.end] for s in grounding.sentences] == [first, second]
    assert "approval" not in json.dumps(asdict(grounding))


def test_what_is_left_unchecked_is_never_supported():
    entailer = ScriptedEntailer(1)
    answer = "Employees receive " + "very " * 300 + "long leave. " + "Employees get leave. " * 100
    found = findings(answer, entailer, [LEAVE] * 5)
    unchecked = ("unsupported", "not_checked", None)
    assert found == [unchecked] + [("supported", 1)] * MAX_JUDGED + [unchecked] * (100 - MAX_JUDGED)
    assert entailer.calls == MAX_JUDGED + MAX_COMPARED


def test_a_row_of_an_ingested_table_is_a_quotation_but_not_with_another_rows_figure():
    passages = [cleared(str(Table(("Expense", "Limit"), (("Hotel", "£110"), ("Meal", "£28")))))]
    answers = (f"| Expense | Limit |\n| - | - |\n| Meal | {limit} |" for limit in ("£28", "£110"))
    checked = (check_grounding(each, passages, ScriptedEntailer(0), 0.5) for each in answers)
    assert [each.grounded for each in checked] == [True, False]


def test_with_no_passages_nothing_is_supported():
    assert findings("Leave is paid.", ScriptedEntailer(1), []) == [
        ("unsupported", "not_entailed", None)
    ]


markdown = st.lists(
    st.sampled_from(["```", "\n", "|", "-", "[1]", ". ", "No", "5", "# ", " ", "\0"]) | st.text()
).map("".join)


@given(markdown, markdown)
def test_any_answer_gives_ordered_spans_within_it(answer, passage):
    grounding = check_grounding(answer, [cleared(passage)], ScriptedEntailer(1), 0.5)
    offsets = [0, *(n for s in grounding.sentences for n in (s.start, s.end)), len(answer)]
    assert offsets == sorted(offsets)
