import pytest

from ragward.errors import Misconfigured
from ragward.routes.plans import plan_routes
from ragward.settings import load_settings

MAIN = """\
upstream:
  {provider: azure, base_url: "https://a.example", model: large, api_key: made-up,
   api_version: 2024-10-21, timeout_seconds: 9, max_classification: Internal}
"""


@pytest.fixture
def plans(tmp_path):
    def of(route, name="other"):
        (tmp_path / "ragward.yaml").write_text(f"{MAIN}routes:\n  {name}: {route}\n")
        return plan_routes(load_settings(tmp_path / "ragward.yaml"))

    return of


def test_what_a_route_leaves_unset_comes_from_the_top_level(plans):
    main, other = plans("{upstream: {model: small}}").values()
    assert other.upstream == main.upstream.model_copy(update={"model": "small"})
    assert (other.policy, other.route.cap) == (main.policy, "internal")


def test_a_cap_follows_to_another_server_but_a_key_does_not(plans):
    upstream = plans("{upstream: {base_url: 'https://b.example/v1', model: m}}")["other"].upstream
    assert (upstream.provider, upstream.api_key, upstream.api_version) == ("openai", None, None)
    assert (upstream.timeout_seconds, upstream.max_classification) == (9, "internal")


def test_a_variable_gives_a_route_its_key(plans, monkeypatch):
    monkeypatch.setenv("RAGWARD_ROUTES__OTHER__UPSTREAM__API_KEY", "its-own")
    upstream = plans("{upstream: {model: small}}")["other"].upstream
    assert (upstream.model, upstream.api_key.get_secret_value()) == ("small", "its-own")


def test_an_unlabelled_or_unknown_document_is_held_to_the_cap(plans):
    route = plans("{upstream: {max_classification: public}}")["other"].route
    assert [each for each in ("public", "internal", None, "odd") if route.may_send(each)] == [
        "public"
    ]


@pytest.mark.parametrize(
    ("route", "name", "cause"),
    [
        ("{policy: strict}", "other", "who may choose it"),
        ("{upstream: {max_classification: secret}}", "other", "not one of the policy's levels"),
        ("{retrieve: false, collections: [hr]}", "other", "has no collections"),
        ("{collections: []}", "other", "at least 1"),
        ("{}", "ragward", "another name"),
    ],
)
def test_a_slip_is_named_before_any_model_loads(plans, route, name, cause):
    with pytest.raises(Misconfigured, match=cause):
        plans(route, name)
