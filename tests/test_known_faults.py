import re
from pathlib import Path

TESTS = Path(__file__).parent
PAGE = (TESTS.parent / "docs/known-faults.md").read_text()


def test_each_known_fault_names_tests_that_exist():
    rows = re.findall(r"(?m)^\| (?!Fault |---).*", PAGE)
    assert len(rows) >= 20
    for row in rows:
        named = re.findall(r"`([\w/]+\.py)::(\w+)`", row)
        assert named, row
        for path, name in named:
            assert f"def {name}(" in (TESTS / path).read_text(), name
