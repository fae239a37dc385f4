import re
from pathlib import Path
from typing import get_args, get_origin

import pytest
import yaml
from pydantic import BaseModel, TypeAdapter

from ragward.settings import Settings
from ragward.settings.index import MountSettings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


def fields_of(model, prefix=""):
    """Each setting by its dotted name, but for the sections that the reference lists elsewhere."""
    for name, field in model.model_fields.items():
        name, inner = prefix + name, [*get_args(field.annotation), field.annotation]
        sections = [
            each for each in inner if isinstance(each, type) and issubclass(each, BaseModel)
        ]
        if not sections or name in ("index.mount", "limits.callers", "routes.NAME.upstream"):
            yield name, field
        else:
            by_name = get_origin(field.annotation) is dict
            yield from fields_of(sections[0], f"{name}.NAME." if by_name else f"{name}.")


def rows_of(page, heading):
    """The name and the default of each setting in the tables that start so. A row may name two."""
    text = (ROOT / "docs" / page).read_text()
    tables = re.findall(rf"(?im)^\| {heading} .*\n.*\n((?:\|.*\n)+)", text)
    cells = (line.split("|") for table in tables for line in table.splitlines())
    return [(name, row[2].strip()) for row in cells for name in re.findall("`(.+?)`", row[1])]


@pytest.mark.parametrize(
    ("page", "model"), [("settings.md", Settings), ("existing-index.md", MountSettings)]
)
def test_every_setting_has_one_row_and_every_row_a_setting(page, model):
    assert sorted(name for name, _ in rows_of(page, "setting")) == sorted(dict(fields_of(model)))


@pytest.mark.parametrize(("name", "field"), dict(fields_of(Settings)).items())
def test_a_settings_default_is_the_one_in_the_reference(name, field):
    """It stands in backticks. Words in their place say what happens when nothing is set."""
    stated = dict(rows_of("settings.md", "setting"))[name]
    default = field.get_default(call_default_factory=True)
    if field.is_required() or stated == "Required":
        assert field.is_required() == (stated == "Required")
    elif literal := re.fullmatch("`([^`]+)`", stated):
        assert TypeAdapter(field.annotation).validate_python(yaml.safe_load(literal[1])) == default
    else:
        assert default in (None, (), {}) or isinstance(default, BaseModel)


def test_every_link_leads_to_a_file_and_the_readme_lists_every_page():
    links = {
        page: {
            (page.parent / to).resolve()
            for to in re.findall(r"]\(([\w./-]+)[#)]", page.read_text())
        }
        for page in PAGES
    }
    assert [to for targets in links.values() for to in targets if not to.exists()] == []
    assert set(PAGES[1:]) <= links[PAGES[0]]


def test_every_link_to_a_heading_finds_it():
    def anchors(page):
        headings = re.findall("(?m)^#+ (.+)", page.read_text())
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}

    assert [
        f"{page.name}: {to}#{anchor}"
        for page in PAGES
        for to, anchor in re.findall(r"]\(([\w./-]*)#([^)]+)\)", page.read_text())
        if anchor not in anchors(page.parent / to if to else page)
    ] == []
