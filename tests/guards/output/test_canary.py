from hypothesis import given
from hypothesis import strategies as st

from ragward.guards.output.canary import Canary

CANARY = "xxaxcefbxqdaax"  # Letters that also stand in their own encodings.


def spellings(letter):
    codes = ord(letter), ord(letter.upper())
    encoded = (form.format(code) for code in codes for form in ("&#{};", "&#x00{:x};", "%{:X}"))
    return st.tuples(
        st.sampled_from([letter, letter.upper(), *encoded]), st.text(" -_", max_size=4)
    )


def sent(text, size):
    noted = []
    canary = Canary(CANARY, noted.append)
    pieces = [canary.feed(text[at : at + size]) for at in range(0, len(text), size)]
    return "".join(pieces) + canary.flush(), noted


@given(st.tuples(*map(spellings, CANARY)), st.integers(1, 9))
def test_it_is_caught_in_any_spelling_wherever_the_stream_is_cut(letters, size):
    leak = "".join(letter + gap for letter, gap in letters).rstrip(" -_")
    assert sent(f"Wax{leak}, twice: {leak}", size) == (
        "Wax‹text removed›, twice: ‹text removed›",
        ["canary", "canary"],
    )


@given(st.text("xac &#%78;", max_size=40), st.integers(1, 9))
def test_other_text_passes_whole(text, size):
    assert sent(text + CANARY[:-1], size) == (text + CANARY[:-1], [])


@given(st.integers(1, 9))
def test_the_start_of_a_code_is_a_gap_like_any_other(size):
    assert sent("&#".join(CANARY) + ".", size) == ("‹text removed›.", ["canary"])
