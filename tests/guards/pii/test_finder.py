import re
import string
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ragward.errors import GuardFailed
from ragward.guards.injection.scanner import Scanner
from ragward.guards.pii.finder import Finder
from ragward.guards.pii.shapes import Shape, shapes
from ragward.guards.screen import Screen
from tests.support.builders import KEYRING, chunk, document

KEY_BODY = "\n".join(["bWFkZSB1cCBmb3IgYSB0ZXN0" * 2] * 3)
BEGIN, END = (f"-----{edge} RSA PRIVATE KEY-----" for edge in ("BEGIN", "END"))
VALUES = [
    ("card", "4111111111111111"),
    ("card", "4111 1111 1111 1111"),
    ("card", "2223-0031-2200-3222"),
    ("card", "3782 822463 10005"),
    ("card", "４１１１　１１１１　１１１１　１１１１"),
    ("card", "4111\u200b1111\u00ad1111\U000e00411111"),
    ("iban", "DE89 3704 0044 0532 0130 00"),
    ("iban", "BE68 5390 0754 7034"),
    ("iban", "gb82west12345698765432"),
    ("national_id", "123-45-6789"),
    ("national_id", "١٢٣\u201145\u20116789"),
    ("national_id", "900101-1234567"),
    ("national_id", "RSSMRA85T10A562S"),
    ("national_id", "RSSMRAURTMLARSNS"),
    ("email", "ana@corp.example"),
    ("email", "o'neil+hr@mail.corp.internal"),
    ("email", "josé.núñez@bücher.example"),
    ("email", "ana＠corp.\u200dexample"),
    ("phone", "+44 20 7946 0958"),
    ("phone", "+1 (415) 555-0132"),
    ("phone", "(415) 555-0132"),
    ("phone", "415-555-0132 x12"),
    ("phone", "020 7946 0958"),
    ("phone", "010-1234-5678"),
    ("ip_address", "192.0.2.17"),
    ("ip_address", "2001:db8::17"),
    ("secret", "AKIA" + "A1" * 8),
    ("secret", "xoxb-" + "a" * 10),
    ("secret", "ghp_" + "a1" * 18),
    ("secret", "sk-ant-" + "Zz9" * 12),
    ("secret", "eyJhbGciOiJub25lIn0.eyJzdWIiOiJhbmEifQ.bWFkZXVw"),
    ("secret", f"{BEGIN}\n{KEY_BODY}\nYQ==\n{END}"),
    ("secret", f"{BEGIN}\n{KEY_BODY}"),
    ("secret", f"{KEY_BODY}\n{END}"),
]


def found(finder, text):
    return [(kind, text[start:end]) for start, end, kind in finder.find(text)]


@pytest.mark.parametrize(
    "frame", ["{}", "It is {} as of now.", "|{}|", "号码是{}请查", "값은 {}입니다"]
)
@pytest.mark.parametrize(("kind", "value"), VALUES)
def test_a_value_is_found_whole(finder, frame, kind, value):
    assert (kind, value) in found(finder, frame.format(value))


@pytest.mark.parametrize(
    ("text", "kind", "value"),
    [
        ("2024 4111 1111 1111 1111 123", "card", "4111 1111 1111 1111"),
        ("4111111111111111²", "card", "4111111111111111"),
        ("VISA-4111111111111111", "card", "4111111111111111"),
        ("My SSN is 123456789.", "national_id", "123456789"),
        ("National insurance: AB 12 34 56 C", "national_id", "AB 12 34 56 C"),
        ("DNI 12345678Z", "national_id", "12345678Z"),
        ("Phone: 555 0132", "phone", "555 0132"),
        ("メールは田中@corp.example", "email", "メールは田中@corp.example"),
        ("postgres://app:p@ss:w0rd@db.internal/app", "secret", "p@ss:w0rd"),
        ('{"password": "hunter2hunter2"}', "secret", "hunter2hunter2"),
        ("Authorization: Bearer made0up0token0value", "secret", "made0up0token0value"),
    ],
)
def test_neighbours_reveal_a_value_and_never_hide_it(finder, text, kind, value):
    assert (kind, value) in found(finder, text)


@pytest.mark.parametrize(
    "text",
    [
        "Order part PN-415-555-0132, 123-45-6789-A, AB123456C or 4111111111111112.",
        "Call on 2026-03-31, 31.03.2026 or in 2024-2025, at 09:47:27.",
        "2026-12-25T09:47:27.123456+01:00 20261225094727 1798192047 1798192047123456",
        "Upgrade v1.29.3 to 10.0.19045 with react@18.2.0 and nginx@sha256:0a1b.",
        "It rose +12 500 000 to $1,234,567.89, or 1 234 567 890 won: +1234567.89.",
        "A ratio of 0.4111111111111111 in 550e8400-e29b-41d4-a716-446655440000.",
        "Set password: ${DB_PASSWORD} and token: required, see https://docs.example:8443/a@b",
        "Use std::vector and the task-scheduler-for-long-running-jobs.",
    ],
)
def test_part_numbers_dates_versions_and_amounts_survive(finder, text):
    assert found(finder, text) == []


@pytest.mark.parametrize(
    "unit",
    ["a", "1", "1 ", "1-", "a.", "a@", "@a.", "://a:", "eyJ-", "sk-", "a:", "token=", BEGIN, END],
)
def test_long_repetitive_text_is_searched_to_its_end(finder, unit):
    text = unit * (60_000 // len(unit)) + " ; ana@corp.example"
    assert found(finder, text)[-1] == ("email", "ana@corp.example")


@pytest.fixture(scope="module")
def presidios():
    return [shape for shape in shapes() if shape.valid.__qualname__.startswith("_of_presidio")]


@settings(max_examples=200, derandomize=True, deadline=None, suppress_health_check=HealthCheck)
@given(data=st.data())
def test_what_a_shape_needs_is_in_each_match_of_presidios_patterns(presidios, data):
    """A new Presidio may bring other patterns, and one that is ruled out in error finds nothing."""
    shape = data.draw(st.sampled_from(presidios))
    pattern = re.compile(shape.pattern.replace("(?i)", ""), re.ASCII)
    match = data.draw(st.from_regex(pattern, fullmatch=True, alphabet=string.printable))
    assert re.search(shape.needs, match, re.ASCII)


def test_a_pattern_that_times_out_fails_closed():
    with pytest.raises(GuardFailed, match="TimeoutError"):
        Finder([Shape("secret", r"(a|aa)+\1$")], timeout=0.01).find("a" * 200 + "!")


def test_a_failure_does_not_quote_the_text():
    with pytest.raises(GuardFailed) as failure:
        Finder([Shape("secret", r"\w+", valid=int)]).find("hunter2")
    assert "hunter2" not in str(failure.value)


def test_the_version_changes_with_the_patterns():
    assert Finder([Shape("secret", "a")]).version != Finder([Shape("secret", "b")]).version


def test_loading_and_finding_need_neither_the_network_nor_torch():
    script = """
import sys
used = []
network = ("socket.connect", "socket.getaddrinfo")
sys.addaudithook(lambda event, _: event in network and used.append(event))
from ragward.guards.pii.finder import Finder
assert Finder.load().find("ana@corp.example")
assert not used and not {"torch", "transformers"} & set(sys.modules)
import importlib.util
assert importlib.util.find_spec("torch")
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_policys_own_patterns_are_part_of_the_version(finder):
    assert Finder.load(patterns=[("badge", r"B-\d+")]).version != finder.version


def test_a_pattern_may_name_a_value_in_only_one_of_its_branches():
    finder = Finder([Shape("staff", r"id (?P<value>\d+)|E-\d+")])
    assert [span[:2] for span in finder.find("id 12, E-34")] == [(3, 5), (7, 11)]


def test_the_screen_passes_on_why_a_search_failed():
    screen = Screen(Scanner(), Finder([Shape("card", "4", lambda _: 1 / 0)]), KEYRING)
    with pytest.raises(GuardFailed, match="ZeroDivisionError"):
        screen.inspect(document(), [chunk("4")], ())
