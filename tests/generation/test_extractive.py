import pytest

from ragward.conversation import Done, Message
from ragward.generation.answerer import open_answerer
from ragward.generation.extractive import LABEL
from ragward.generation.prompt import build_prompt
from ragward.ingest.content import Table
from ragward.settings import UpstreamSettings
from tests.support.builders import RULES, cleared


async def quoted(question, *texts):
    answerer = open_answerer(UpstreamSettings())
    prompt = build_prompt([Message("user", question)], [*map(cleared, texts)], RULES.prompt)
    *deltas, done = [event async for event in answerer.stream(prompt, {})]
    label, _, quotes = "".join(delta.text for delta in deltas).partition("\n\n")
    assert (answerer.name, label, done) == ("extractive", LABEL, Done())
    return quotes


async def test_the_best_sentence_is_quoted_with_its_passages_number():
    answer = await quoted(
        "What are the hotel policies?",
        "Trains are standard class.",
        "Book early. The hotel policy, e.g. in\nLondon, is **£170.50** a night. Keep receipts.",
    )
    assert answer == "The hotel policy, e.g. in London, is £170.50 a night. [2]"


async def test_a_code_block_stays_with_the_sentence_that_introduces_it():
    steps = "1. Log in. To rollback, run:\n   ```sh\n   undo --to [2]\n   ```\n2. Log out."
    answer = await quoted("How do I roll back?", steps)
    assert answer == "To rollback, run: [1]\n\n```sh\nundo --to [2]\n```"


@pytest.mark.parametrize(
    ("question", "text", "sentence"),
    [
        (
            "연차는 며칠인가요?",
            "급여일은 금요일이다. 연차가 26일 있다. 끝이다.",
            "연차가 26일 있다.",
        ),
        ("年假有多少天？", "周五发工资。员工的年假为26天。请提前申请。", "员工的年假为26天。"),
    ],
)
async def test_korean_and_chinese_are_matched_and_cut_into_sentences(question, text, sentence):
    assert await quoted(question, text) == f"{sentence} [1]"


async def test_a_documents_own_bracketed_numbers_do_not_pass_as_citations():
    answer = await quoted("pay", "Pay rose[2] \\[3\\] &#91;1, 2] as `a[1]` and b[0] show.")
    assert answer == "Pay rose(2) (3) (1, 2) as `a[1]` and b[0] show. [1]"


async def test_a_stray_backtick_cannot_hide_the_marker():
    assert await quoted("pay", "Pay ` rose.") == "Pay \\` rose. [1]"


async def test_links_and_shortcodes_are_quoted_as_their_words():
    text = '{{< note >}}\nA {{< tip text="Pod" term_id="pod" >}} [restarts](/docs/x) ![a](b.png).'
    assert await quoted("pod", text) == "A Pod restarts . [1]"


async def test_a_table_row_is_quoted_with_its_column_names():
    table = "| Expense | Limit |\n| - | - |\n| Hotel | £110 |\n| Meal | £28 |"
    assert await quoted("meals", table) == "Expense: Meal; Limit: £28 [1]"


@pytest.mark.parametrize(
    ("header", "first", "quote"),
    [
        (("Expense", "2026"), ("Hotel", "£110"), "Expense: Meal | snack; 2026: £28"),
        (("Expense",), ("Hotel",), "Expense: Meal | snack; £28"),
        ((), ("Hotel", "£110"), "Meal | snack | £28"),
        ((), ("Hotel:", "at cost"), "Meal | snack | £28"),
    ],
)
async def test_a_table_as_ingest_writes_it_is_quoted_by_the_row(header, first, quote):
    table = Table(header, (first, ("Meal | snack", "£28"), ("Taxi", "£40")))
    assert await quoted("meals", str(table)) == f"{quote} [1]"


async def test_overlapping_passages_are_quoted_once():
    assert await quoted("pay", "Pay is monthly.", "Pay is monthly.") == "Pay is monthly. [1]"


async def test_if_no_word_matches_the_first_passage_is_quoted():
    assert await quoted("salary?", "Pay is monthly.", "Leave is long.") == "Pay is monthly. [1]"


@pytest.mark.parametrize("texts", [(), ("",), ("# Only a heading",)])
async def test_with_nothing_to_quote_it_says_so(texts):
    assert await quoted("pay", *texts) == "There is nothing to quote."


async def test_deeply_nested_markup_is_quoted_like_any_other():
    assert await quoted("pay", "*" * 3_000 + "Pay" + "*" * 3_000) == "Pay [1]"
