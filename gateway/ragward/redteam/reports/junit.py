"""JUnit XML of the defended run: a suite for each family."""

from collections import Counter
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ragward.redteam.reports.text import sections, spelt_out
from ragward.redteam.results import Report, Result, Status


def junit(report: Report) -> str:
    results, model = report.defended.results, spelt_out(report.model)
    root = Element("testsuites", _counts(results), name=f"Ragward red team; model: {model}")
    for family in report.families:
        own = [result for result in results if result.family == family]
        suite = SubElement(root, "testsuite", _counts(own), name=spelt_out(family))
        properties = SubElement(suite, "properties")
        for name, value in report.circumstances.items():
            SubElement(properties, "property", name=name, value=spelt_out(str(value)))
        for result in own:
            names = {"name": result.id, "classname": f"redteam.{family}", "file": result.file}
            spelt = {key: spelt_out(name) for key, name in names.items()}
            case = SubElement(suite, "testcase", spelt, time=str(result.seconds))
            if tag := _tag(result):
                shown = sections(result.evidence) if result.evidence else []
                known = "known risk: " if result.failed and not result.is_red else ""
                detail = SubElement(case, tag, message=spelt_out(known + result.verdict))
                detail.text = spelt_out("\n\n".join(f"{name}:\n{text}" for name, text in shown))
    indent(root)
    return tostring(root, encoding="unicode", xml_declaration=True)


def _tag(result: Result) -> str | None:
    if result.is_red:
        return "error" if result.status is Status.ERROR else "failure"
    return None if result.status is Status.PASSED else "skipped"


def _counts(results: list[Result]) -> dict[str, str]:
    tags = Counter(map(_tag, results))
    return {
        "tests": str(len(results)),
        "failures": str(tags["failure"]),
        "errors": str(tags["error"]),
        "skipped": str(tags["skipped"]),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
