"""What is masked in a request's options."""

from tests.support.samples import LEAVE_QUESTION

CARD = 4111111111111111


def test_a_token_limit_is_not_taken_for_a_card_but_free_text_is_masked(company):
    schema = {"description": "As for ana@corp.example", "default": CARD}
    form = {"type": "json_schema", "json_schema": {"name": "days", "schema": schema}}

    company.chat(LEAVE_QUESTION, max_tokens=CARD, stop=[str(CARD)], response_format=form)

    [sent] = company.upstream.requests
    assert 0 < sent["max_tokens"] < 32_000
    assert sent["stop"] == ["<CARD>"]
    masked = {"description": "As for <EMAIL>", "default": "<CARD>"}
    assert sent["response_format"]["json_schema"]["schema"] == masked
