import pytest

from ragward.blocking import is_brief


@pytest.mark.parametrize(
    ("texts", "brief"),
    [
        (["a" * 1_000], True),
        (["가" * 1_000], True),
        (["a" * 500, "a" * 501], False),
        (["\ufdfa" * 56], False),  # Each becomes eighteen.
    ],
)
def test_text_is_brief_up_to_a_thousand_characters_once_normalised(texts, brief):
    assert is_brief(*texts) is brief
