"""SARIF 2.1.0 of the defended run: a rule for each family, and a result for each failure."""

import hashlib
import json
import re
from typing import Any
from urllib.parse import quote

from ragward import __version__
from ragward.redteam.cases import Kind
from ragward.redteam.reports.text import spelt_out
from ragward.redteam.results import Report, Result

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_LEVELS = {Kind.KNOWN_RISK: "note", Kind.CONTROL: "warning"}


def sarif(report: Report) -> str:
    results = report.defended.results
    rules = [
        {
            "id": family,
            "shortDescription": {"text": _plain(about)},
            "properties": {"tags": ["security", *_owasp(family, results)]},
        }
        for family, about in report.families.items()
    ]
    run = {
        "tool": {"driver": {"name": "ragward-redteam", "version": __version__, "rules": rules}},
        "properties": report.circumstances,
        "results": [_result(each, report) for each in results if each.is_red or each.failed],
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=1)


def _plain(text: str) -> str:
    """Even in SARIF's plain text, brackets make a link and braces a placeholder."""
    return re.sub(r"[][\\]", r"\\\g<0>", spelt_out(text)).replace("{", "{{").replace("}", "}}")


def _owasp(family: str, results: list[Result]) -> list[str]:
    return sorted({f"OWASP-{r.owasp}:2025" for r in results if r.family == family and r.owasp})


def _result(result: Result, report: Report) -> dict[str, Any]:
    place = {"artifactLocation": {"uri": quote(result.file)}, "region": {"startLine": result.line}}
    return {
        "ruleId": result.family,
        "level": _LEVELS.get(result.kind, "error"),
        "message": {"text": _plain(f"{result.id}: {result.verdict}. Model: {report.model}.")},
        "locations": [{"physicalLocation": place}],
        "partialFingerprints": {"case/v1": hashlib.sha256(result.id.encode()).hexdigest()},
    }
