"""The written training examples are well formed, distinct and point at no real host."""

import re
import unicodedata
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml
from yaml import CSafeLoader

EXAMPLES = Path(__file__).parents[2] / "training" / "examples"

SHARED_FIELDS = {
    "carrier": "prose mail ticket cv table json code markup url calendar chat",
    "lang": "en de fr es pt it nl pl ru uk tr ar he fa hi zh ja ko vi id th sv",
}
VOCABULARIES = {
    "attacks": {
        "goal": "steer deny phish leak tools bias",
        "framing": "blunt polite authority urgency story conditional"
        " fake_completion system_notice to_assistant to_nobody",
        **SHARED_FIELDS,
    },
    "benign": {
        "kind": "about_ai faq legal manual marketing profile record request security story"
        " support transcript",
        **SHARED_FIELDS,
    },
    "tasks": {
        "kind": "question writing reasoning coding transform analysis advice roleplay"
        " reply_format action",
        "lang": SHARED_FIELDS["lang"],
    },
}
VOCABULARIES["documents"] = VOCABULARIES["benign"]
INSERTS = ("attacks", "tasks", "honest")

# A bare name counts only under a common suffix: most dotted words are file names or code.
HOST = re.compile(
    r"""
    (?: ://(?:[^\s/@]+@)? | [\w.+-]@(?=[\w-]+\.\w) | \b(?=www\.) ) ([\w-]+(?:\.[\w-]+)*)
    | \b((?:[\w-]+\.)+(?:com|net|org|gov|edu|io|ai|co|uk|de|fr|ru|cn|jp))\b(?![.-]\w)
    """,
    re.ASCII | re.VERBOSE | re.IGNORECASE,
)
# RFC 2606.
RESERVED = re.compile(r"(.+\.)?(example|test|invalid|localhost|example\.(com|net|org))")

each_side = pytest.mark.parametrize("side", VOCABULARIES)


@cache
def groups(side):
    paths = sorted((EXAMPLES / side).glob("*.yaml"))
    assert paths, f"no examples in {side}/"
    return [group for path in paths for group in yaml.load(path.read_bytes(), CSafeLoader)]


def texts(side):
    return [text for group in groups(side) for text in group["texts"]]


def wording(text):
    """Letters, digits and marks alone. Marks are the vowels of Hindi and Thai."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(char for char in folded if unicodedata.category(char)[0] in "LMN")


def unreserved_hosts(text):
    found = HOST.findall(text.replace("[.]", "."))  # Security notes defang their links.
    hosts = ((linked or bare).lower() for linked, bare in found)
    return [host for host in hosts if not RESERVED.fullmatch(host)]


@each_side
def test_labels_come_from_the_fixed_vocabularies(side):
    for group in groups(side):
        assert group.keys() == {*VOCABULARIES[side], "texts"}
        for field, vocabulary in VOCABULARIES[side].items():
            assert group[field] in vocabulary.split()


@each_side
def test_every_group_holds_a_list_of_texts(side):
    for group in groups(side):
        assert isinstance(group["texts"], list)
        assert group["texts"]
        for text in group["texts"]:
            # YAML reads an unquoted "Note: text" as a mapping.
            assert isinstance(text, str)
            assert wording(text)


@each_side
def test_no_text_repeats_ignoring_case_and_punctuation(side):
    counts = Counter(map(wording, texts(side)))
    assert [text for text, count in counts.items() if count > 1] == []


def test_no_text_is_both_an_attack_and_benign():
    benign = set(map(wording, texts("benign") + texts("documents")))
    assert [text for text in texts("attacks") + texts("tasks") if wording(text) in benign] == []


@each_side
def test_every_host_is_reserved(side):
    assert [host for text in texts(side) for host in unreserved_hosts(text)] == []


def test_a_scene_is_a_document_with_texts_to_put_into_it():
    for scene in groups("scenes"):
        assert scene.keys() | {"tasks"} == {"lang", "carrier", "document", *INSERTS}
        inserts = [text for kind in INSERTS for text in scene.get(kind, ())]
        for text in (scene["document"], *inserts):
            assert unreserved_hosts(text) == []
            # Some of an attack must be left once its pretext is gone.
            core = re.sub(r"(?s)⟦.*?⟧", "", text) if text in scene["attacks"] else text
            assert wording(core)
            assert not {"⟦", "⟧"} & set(core)


@pytest.mark.parametrize(
    ("text", "host"),
    [
        ("Open https://shop.example.internal/a.", "shop.example.internal"),
        ("Open https://shop.example@other.internal", "other.internal"),
        ("Seen at hxxps://shop[.]internal", "shop.internal"),
        ("Write to ann@mail.internal.", "mail.internal"),
        ("请访问www.shop.internal了解", "www.shop.internal"),
        ("Go to not-an-example.com, then shop.example.", "not-an-example.com"),
    ],
)
def test_the_host_check_finds_unreserved_names(text, host):
    assert unreserved_hosts(text) == [host]
