from pathlib import Path

import pytest

from ragward.errors import Misconfigured
from ragward.settings import load_settings


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "etc").mkdir()
    return tmp_path / "etc" / "ragward.yaml"


def test_the_environment_overrides_the_file_field_by_field(file, monkeypatch):
    file.write_text("upstream: {base_url: 'http://llm.example/v1/', model: small}")
    monkeypatch.setenv("RAGWARD_CONFIG", str(file))
    monkeypatch.setenv("RAGWARD_UPSTREAM__MODEL", "7")

    upstream = load_settings().upstream

    assert (upstream.base_url, upstream.model) == ("http://llm.example/v1", "7")


def test_a_variable_gives_a_list_as_json_or_as_words(file, monkeypatch):
    file.write_text("identity: {oidc: {issuer: 'https://id.example'}}")
    monkeypatch.setenv("RAGWARD_SERVER__TRUSTED_PROXIES", "10.0.4.0/24 ::1")
    monkeypatch.setenv("RAGWARD_IDENTITY__OIDC__AUDIENCE", '["a b", "c"]')
    monkeypatch.setenv("RAGWARD_IDENTITY__OIDC__SCOPES", "7")
    monkeypatch.setenv("RAGWARD_ROUTES__HR__COLLECTIONS", '["pay"]')

    settings = load_settings(file)

    assert [*map(str, settings.server.trusted_proxies)] == ["10.0.4.0/24", "::1/128"]
    assert (settings.identity.oidc.audience, settings.identity.oidc.scopes) == (
        ("a b", "c"),
        ("7",),
    )
    assert settings.routes["hr"].collections == ("pay",)
    monkeypatch.setenv("RAGWARD_ROUTES__HR__ALLOW", "group:Pay Office")
    with pytest.raises(Misconfigured, match="RAGWARD_ROUTES__HR__ALLOW"):
        load_settings(file)


def test_a_variable_reaches_a_route_whose_name_a_shell_cannot_spell(file, monkeypatch):
    file.write_text("routes: {gpt-4.1: {upstream: {base_url: 'https://far.example/v1', model: m}}}")
    monkeypatch.setenv("RAGWARD_ROUTES__GPT_4_1__UPSTREAM__API_KEY", "plumbago")

    [(name, route)] = load_settings(file).routes.items()

    assert (name, route.upstream.api_key.get_secret_value()) == ("gpt-4.1", "plumbago")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("version: 2\nnovel: 1", "2 is newer"), ("limits: {burst: 5}", "requests_per_minute")],
)
def test_settings_that_would_not_do_what_they_say_are_refused(file, text, cause):
    file.write_text(text)
    with pytest.raises(Misconfigured, match=cause):
        load_settings(file)


def test_paths_count_from_the_settings_file(file):
    file.write_text("policy: mine.yaml\nindex: {ca_certs: ca.pem}")
    settings = load_settings(file)
    paths = (settings.data_dir, Path(settings.policy), settings.index.ca_certs)
    assert {path.parent for path in paths} == {file.parent}


def test_the_default_address_is_loopback(file):
    assert load_settings().server.host == "127.0.0.1"


def test_an_error_names_the_line_or_the_variable_but_no_secret(file, monkeypatch):
    file.write_text("version: 1\nindex:\n  pasword: plumbago\n")
    monkeypatch.setenv("RAGWARD_SERVER__PORT", "eighty")

    with pytest.raises(Misconfigured) as caught:
        load_settings(file)

    assert "ragward.yaml:3: index.pasword" in str(caught.value)
    assert "RAGWARD_SERVER__PORT: server.port" in str(caught.value)
    assert "plumbago" not in str(caught.value)


def test_a_named_file_must_exist(file):
    with pytest.raises(Misconfigured, match="cannot be read"):
        load_settings(file)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("RAGWARD_POLCY", "RAGWARD_POLICY"), ("RAGWARD_INDEX_URL", "RAGWARD_INDEX__URL")],
)
def test_a_misspelt_variable_is_refused_and_an_unrelated_one_is_not(
    file, monkeypatch, typed, meant
):
    for unrelated in ("RAGWARD_TOKEN", "RAGWARD_SERVICE_PORT", "RAGWARD_URL"):
        monkeypatch.setenv(unrelated, "x")
    monkeypatch.setenv("RAGWARD_SERVER_PORT", "tcp://192.0.2.1:80")  # A Kubernetes service's.
    load_settings()

    monkeypatch.setenv(typed, "x")
    with pytest.raises(Misconfigured, match=f"Use {meant}"):
        load_settings()
