import json

import pytest
import yaml

from ragward.errors import Misconfigured
from ragward.policy.load import load_policy, policy_file, recorded_rules, shipped_policies
from ragward.policy.rules import json_schema
from ragward.shipped import shipped


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "mine.yaml").write_bytes(text.encode(encoding))
        return load_policy(str(tmp_path / "mine.yaml"))

    return load


def test_a_shipped_policys_text_is_its_file():
    assert load_policy("default").text == policy_file("default").read_text()


def settings_of(values, path=()):
    if not isinstance(values, dict):
        return {(path, str(values))}
    return {each for key, value in values.items() for each in settings_of(value, (*path, key))}


@pytest.mark.parametrize("name", ["strict", "healthcare", "finance", "monitor"])
def test_a_shipped_policy_loads_and_holds_only_what_differs_from_the_default(name):
    own, default = (yaml.safe_load(policy_file(n).read_text()) for n in (name, "default"))

    del own["examples"]

    assert load_policy(name).rules != load_policy("default").rules
    assert settings_of(own) & settings_of(default) == {(("version",), "1")}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_policy_is_laid_over_the_default(load, encoding):
    policy = load("version: 1\r\npii:\r\n  entities: {email: allow}\r\n", encoding)

    assert policy.rules.pii.entities["email"] == "allow"
    assert policy.rules.pii.entities["card"] == "mask"
    assert "card: mask" in policy.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "version: 1\nretrieval:\n  passages: many\n",
            r"mine.yaml:3: retrieval.passages: .*integer",
        ),
        ("version: 1\n\nscaning: {}\n", r"mine.yaml:3: scaning: Extra"),
        ("version: 1\npii:\n  entities:\n    shoe: mask\n", r"mine.yaml:4: pii.entities.shoe"),
        ("version: 1\nclassification:\n  groups: {a: top}\n", r"mine.yaml:2: .*'top' is not one"),
        ("version: 1\npii: {}\npii: {}\n", r"mine.yaml:3: pii: given twice"),
        ("version: 1\npii: [\n", r"mine.yaml:3: not valid YAML"),
        ("version: 1\na: &a [*a]\n", r"mine.yaml: more than"),
        ("version: 1\noutput:\n  allow_links:\n  - wiki.example\n", r"mine.yaml:4: .*https://"),
        ("version: 1\nretrieval: {passages: yes}\n", r"mine.yaml:2: retrieval.passages"),
        ("version: 1\npii:\n\tentities: {}\n", r"mine.yaml:3: .*a tab"),
        (
            "version: 1\npii:\n  patterns:\n    badge: '[a'\n",
            r"mine.yaml:4: pii.patterns.badge: not",
        ),
        ("version: 1\npii:\n  patterns:\n    badge: 'a*'\n", r"mine.yaml:4: .*badge: .*empty"),
        (
            "version: 1\npii:\n  groups:\n    hr: {mail: allow}\n",
            r"mine.yaml:4: pii.groups.hr.mail",
        ),
        ("version: 1\npii:\n  restore:\n    email: [hr]\n", r"mine.yaml:4: .*group:NAME"),
        (
            "version: 1\nexamples:\n  tools:\n    - tool: mail\n      expect: yes\n",
            r"mine.yaml:5: examples.tools.0.expect: .*'offered'",
        ),
        (
            "version: 1\nexamples:\n  masking:\n    - text: hi\n",
            r"mine.yaml:4: .*expect: Field req",
        ),
        ("version: 2\nlater: {}\n", r"mine.yaml:1: version: 2 is newer .*Upgrade Ragward.$"),
        ("version: 1\nscanning:\n  trusted: {threshold: on}\n", r"mine.yaml:3: .*valid number"),
        ("- a\n", r"mine.yaml:1: expected"),
        ("", r"mine.yaml:1: version: missing"),
    ],
)
def test_an_error_names_the_file_line_and_field(load, text, message):
    with pytest.raises(Misconfigured, match=message):
        load(text)


def test_examples_are_not_inherited(load):
    assert load_policy("default").examples.access
    policy = load("version: 1\nexamples:\n  tools: [{tool: mail, expect: not_offered}]\n")

    assert {kind: len(each) for kind, each in policy.examples if each} == {"tools": 1}
    assert "examples" not in load("version: 1").text


@pytest.mark.parametrize("name", shipped_policies())
def test_the_text_that_the_log_keeps_gives_the_rules_back(name):
    policy = load_policy(name)
    assert recorded_rules(policy.text) == policy.rules


def test_an_unknown_name_lists_the_shipped_ones():
    with pytest.raises(Misconfigured, match="Use default"):
        load_policy("lenient")


def test_the_shipped_schema_is_current():
    stored = json.loads((shipped("policies") / "policy.schema.json").read_text())
    assert stored == json_schema(), "run `make schemas`"
