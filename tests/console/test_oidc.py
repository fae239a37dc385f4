"""Single sign-on, against oidc-provider-mock and against a scripted provider that checks PKCE."""

from contextlib import closing, contextmanager

import httpx
import pytest
from oidc_provider_mock import User, run_server_in_thread

from ragward.audit.searches import RecordQuery
from ragward.console.plugin import Console
from ragward.errors import Misconfigured
from ragward.identity import watched
from tests.support.console import Visitor, parsed
from tests.support.gateway import serving, settings_in
from tests.support.identity import KEYWORDS_ONLY, bearer, write_directory
from tests.support.issuer import ScriptedIssuer

PUBLIC_URL = "http://ragward.example"
CLIENT = {"client_id": "console", "client_secret": "made up", "roles": {"auditor": ["Log.Read"]}}
ANA = {"id": "ana", "groups": ["hr"]}


@contextmanager
def console(folder, **identity):
    server = {"public_url": PUBLIC_URL}
    settings = settings_in(folder, models=KEYWORDS_ONLY, server=server, identity=identity)
    with serving(settings, Console(settings)) as served:
        yield served


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sign-on")
    directory = write_directory(folder / "directory.yaml", ANA)
    with (
        ScriptedIssuer() as issuer,
        console(folder, oidc=issuer.settings(**CLIENT), directory_file=directory) as site,
    ):
        site.issuer, site.directory = issuer, directory
        yield site


@pytest.fixture(autouse=True)
def _as_at_first(site, monkeypatch):
    monkeypatch.setattr(watched, "LOOK_SECONDS", 0)
    write_directory(site.directory, ANA)
    site.issuer.id_claims, site.issuer.access_claims = {}, None


def way_back(visitor, then="/console", **login):
    """Go to the provider, and return the gateway's own part of where it sends the browser."""
    leaving = visitor.http.get("/console/sign-on", params={"then": then}, follow_redirects=False)
    method, address = "POST" if login else "GET", leaving.headers["Location"]
    reply = httpx.request(method, address, data=login or None, trust_env=False, verify=False)
    assert reply.headers["Location"].startswith(f"{PUBLIC_URL}/console/sign-on/callback?")
    return reply.headers["Location"].removeprefix(PUBLIC_URL)


def is_signed_in(visitor):
    return visitor.get("/playground").url.path == "/console/playground"


def test_a_real_providers_user_signs_in_and_its_token_opens_the_api(tmp_path):
    user = User(sub="ana", claims={"groups": ["hr"], "roles": ["Log.Read"]})
    with run_server_in_thread(user_claims=[user], require_nonce=True) as server:
        issuer = f"http://localhost:{server.server_port}"
        with (
            console(tmp_path, oidc=CLIENT | {"issuer": issuer, "audience": "chat"}) as site,
            closing((visitor := Visitor(site)).http),
            httpx.Client(base_url=issuer, trust_env=False) as chat,
        ):
            landed = visitor.http.get(way_back(visitor, "/console/records", sub="ana"))
            assert (landed.status_code, landed.url.path) == (200, "/console/records")

            # Its access tokens are opaque, so its one signed token stands in for them.
            client = {"client_id": "chat", "redirect_uri": "http://chat.example/"}
            asked = client | {"response_type": "code", "scope": "openid", "nonce": "n"}
            back = chat.post("/oauth2/authorize", params=asked, data={"sub": "ana"})
            code = httpx.URL(back.headers["Location"]).params["code"]
            form = client | {"grant_type": "authorization_code", "code": code}
            token = chat.post("/oauth2/token", data=form, auth=("chat", "x")).json()["id_token"]
            site.http.post("/v1/search", json={"query": "pay"}, headers=bearer(token))
            [record] = site.http.get("/v1/audit/records", headers=bearer(token)).json()["records"]
            assert record["user"] == "ana"


def test_the_page_offers_sign_on_and_a_local_token_is_refused(site, visit):
    page = visit().page("/sign-in")
    assert page.css_first("a[href^='/console/sign-on']")
    assert not page.css_first("[name=token]")
    assert visit().http.post("/console/sign-in", data={"token": site.token()}).status_code == 401


def test_the_code_is_redeemed_with_its_verifier_which_never_was_in_an_address(site, visit):
    visitor = visit()
    back = way_back(visitor, then="https://attacker.example/")
    [asked] = [*site.issuer.codes.values()][-1:]

    assert visitor.http.get(back, follow_redirects=False).headers["Location"] == "/console"

    form, authorization = site.issuer.redeemed[-1]
    assert form["code_verifier"] not in asked.values()
    assert authorization == "Basic Y29uc29sZTptYWRlK3Vw"  # console:made+up
    assert is_signed_in(visitor)
    assert "ragward_sign_on" not in visitor.http.cookies


def test_another_browsers_way_back_signs_nobody_in_and_spends_no_code(site, visit):
    back, began, idle = way_back(visit()), visit(), visit()
    way_back(began)
    redeemed = len(site.issuer.redeemed)
    for victim in (began, idle):
        assert "began elsewhere" in parsed(victim.http.get(back), 401).text()
        assert not is_signed_in(victim)
    assert len(site.issuer.redeemed) == redeemed


def test_a_stolen_code_is_useless_in_the_thiefs_own_sign_in(visit):
    stolen, thief = httpx.URL(way_back(visit())).params["code"], visit()
    back = httpx.URL(way_back(thief)).copy_set_param("code", stolen)
    assert "refused the code" in parsed(thief.http.get(back), 401).text()


@pytest.mark.parametrize(
    "claims", [{"nonce": "another"}, {"nonce": None}, {"aud": "chat"}, {"azp": "chat"}, {"exp": 1}]
)
def test_an_id_token_of_another_sign_in_or_client_is_refused(site, visit, claims):
    visitor, site.issuer.id_claims = visit(), claims
    assert visitor.http.get(way_back(visitor)).status_code == 401
    assert not is_signed_in(visitor)


def test_the_providers_words_of_refusal_are_not_shown(visit):
    visitor = visit()
    back = httpx.URL(way_back(visitor)).copy_remove_param("code")
    reply = visitor.http.get(back.copy_add_param("error_description", "Call plumbago.example"))
    assert reply.status_code == 401
    assert "plumbago" not in reply.text


@pytest.mark.parametrize(("audience", "status"), [({}, 200), ({"aud": "another-api"}, 403)])
def test_roles_may_come_from_an_access_token_for_this_gateway(site, visit, audience, status):
    visitor, site.issuer.access_claims = visit(), {"roles": ["Log.Read"]} | audience
    assert visitor.http.get(way_back(visitor, "/console/records")).status_code == status


def test_a_session_follows_the_directory_and_ends_when_its_user_is_disabled(site, visit):
    visitor, site.issuer.id_claims = visit(), {"groups": None}
    visitor.http.get(way_back(visitor))
    write_directory(site.directory, ANA | {"groups": ["it"]})
    visitor.post("/playground", question="When is pay day?")
    [summary] = site.call(site.parts.audit.search, RecordQuery()).records
    assert site.call(site.parts.audit.record, summary.id).groups == ("it",)

    write_directory(site.directory, ANA | {"disabled": True})
    assert "disabled" in parsed(visitor.get("/playground"), 403).text()
    assert visitor.http.get(way_back(visitor)).status_code == 403

    write_directory(site.directory, ANA)
    assert not is_signed_in(visitor)


def test_sign_on_without_a_public_address_is_refused_at_start_up(site, tmp_path):
    with pytest.raises(Misconfigured, match=r"server\.public_url"):
        Console(settings_in(tmp_path, identity={"oidc": site.issuer.settings(**CLIENT)}))
