import ast
import json
import logging
import warnings
from pathlib import Path

import pytest

import ragward
from ragward.telemetry.logs import FIELDS, configure_logs, log

SECRET = "plumbago"


@pytest.fixture
def written(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])

    def run(write):
        configure_logs(logging.INFO)
        write()
        return json.loads(capsys.readouterr().err)

    return run


def test_a_field_off_the_allow_list_is_dropped(written):
    line = written(lambda: log.info("request", record_id="r1", question=SECRET))
    assert line.keys() == {"event", "level", "logger", "timestamp", "record_id"}


def test_an_exception_leaves_its_type_and_stack_but_not_its_text(written):
    def crash():
        try:
            raise ValueError(SECRET)
        except ValueError:
            logging.getLogger("library").exception(f"failed on {SECRET}")

    line = written(crash)

    assert (line["logger"], line["error"]) == ("library", "ValueError")
    assert line["stack"][0].endswith("crash")
    assert SECRET not in str(line)


def test_a_python_warning_leaves_its_place_and_kind_but_not_its_text(written):
    line = written(lambda: warnings.warn(SECRET, RuntimeWarning, stacklevel=1))
    assert (line["event"].partition(":")[0], line["error"]) == ("test_logs.py", "RuntimeWarning")
    assert SECRET not in str(line)


def test_no_call_gives_a_field_that_would_be_dropped_or_a_message_in_place_of_a_code():
    sources = (path.read_text() for path in Path(ragward.__file__).parent.rglob("*.py"))
    given = {
        ast.unparse(keyword)
        for source in sources
        if "telemetry.logs" in source
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and ast.unparse(call.func).startswith("log.")
        for keyword in call.keywords
    }
    assert "error=str(error)" in given
    assert {each.partition("=")[0] for each in given} <= {*FIELDS, "exc_info"}
    assert [each for each in given if each.startswith("reason=str(")] == []
