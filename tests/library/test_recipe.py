"""What makes a document need preparing again, judged without the guards that would do it."""

import pytest

from ragward.assembly import load_models
from ragward.documents import Trust
from ragward.guards.pii.finder import Finder
from ragward.ingest.sources import file_item
from ragward.keys import Purpose, load_keys
from ragward.library.recipe import GUARDS, Recipe
from ragward.policy.load import load_policy
from ragward.policy.pii import DETAILS
from tests.support.company import KEYWORDS_ONLY
from tests.support.gateway import settings_in


def parts(folder, policy=None):
    settings = settings_in(folder, policy, models=KEYWORDS_ONLY)
    keys = load_keys(settings.keys_dir, Purpose.VERDICTS)
    return settings.models, load_policy(settings.policy).rules, keys


def test_the_recipe_names_the_guards_that_are_shipped(tmp_path):
    models, rules, _ = parts(tmp_path)
    finder, _, _ = Finder.load(DETAILS).version.partition("+presidio")
    shipped = (load_models(models, rules).scanner.version, finder)
    assert shipped == GUARDS, "a guard has changed: put its new version in library/recipe.py"


@pytest.mark.parametrize(
    ("policy", "changes"),
    [
        ({"pii": {"entities": {"date": "mask"}}}, True),
        ({"pii": {"entities": {"person": "mask"}}}, True),
        ({"retrieval": {"contextualise": True}}, True),
        ({"pii": {"entities": {"card": "allow"}}}, False),
        ({"scanning": {"untrusted": {"threshold": 0.1}}}, False),
    ],
)
def test_a_policy_redoes_documents_only_if_it_would_give_other_chunks(tmp_path, policy, changes):
    assert (Recipe.of(*parts(tmp_path)) != Recipe.of(*parts(tmp_path, policy))) == changes


def test_another_key_redoes_documents(tmp_path):
    assert Recipe.of(*parts(tmp_path / "a")) != Recipe.of(*parts(tmp_path / "b"))


def test_the_same_bytes_in_another_format_are_another_text():
    items = [file_item("menu", name, b"Soup <!-- and more -->") for name in ("a.txt", "a.md")]
    assert len({Recipe("").fingerprint(item, Trust.UNTRUSTED) for item in items}) == 2
