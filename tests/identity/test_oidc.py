import socket
import socketserver
import ssl
import threading
from contextlib import suppress
from datetime import timedelta

import anyio
import jwt
import pytest
import trustme

from ragward.access import Caller
from ragward.errors import Forbidden, Misconfigured, Unauthenticated, Unavailable
from ragward.identity.oidc import provider
from ragward.identity.tokens import Tokens
from tests.support.builders import KEYRING
from tests.support.identity import bearer, write_directory
from tests.support.issuer import AUDIENCE, ScriptedIssuer, public_jwk

ANA = Caller(user="ana", groups=["staff"])


@pytest.fixture
def later(monkeypatch):
    """Moves the provider's clock on."""

    def later(seconds):
        clock = provider.monotonic
        monkeypatch.setattr(provider, "monotonic", lambda: clock() + seconds)

    return later


@pytest.fixture
def caller(identity_with, issuer):
    identity = identity_with(oidc=issuer.settings())
    return lambda token: identity.caller(bearer(token))


async def test_an_access_token_names_its_caller_and_the_keys_are_fetched_once(caller, issuer):
    assert issuer.fetches == 0
    assert [await caller(issuer.token()), await caller(issuer.token())] == [ANA, ANA]
    assert issuer.fetches == 1


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"iss": "https://other.example"}, "another issuer"),
        ({"aud": "another-application"}, "another audience"),
        ({"aud": None}, "lacks"),
        ({"exp": None}, "lacks"),
        ({"exp": 1}, "expired"),
        ({"nbf": 2**32}, "not valid yet"),
        ({"sub": None}, "no claim 'sub'"),
        ({"sub": "service:loader"}, "reserved"),
        ({"sub": "ana\n"}, "cannot be used"),
        ({"groups": [7]}, "not a list of names"),
        ({"algorithm": "PS256"}, "algorithm"),
        ({"key": "second", "headers": {"kid": "first"}}, "not signed by"),
    ],
)
async def test_a_token_that_is_wrong_in_one_way_is_refused(caller, issuer, changes, cause):
    with pytest.raises(Unauthenticated, match=cause):
        await caller(issuer.token(**changes))


async def test_a_token_cannot_bring_its_own_key_or_go_without_one(caller, issuer):
    claims = jwt.decode(issuer.token(), options={"verify_signature": False})
    own = {"jwk": public_jwk("second"), "jku": "https://attacker.example/keys"}
    for token in (
        issuer.token("second", headers=own),
        jwt.encode(claims, None, "none"),
        jwt.encode(claims, public_jwk("first")["n"], "HS256", {"kid": "first"}),
        *("nonsense", "a.b.c", "e30.e30.", "\xff.\xff.\xff"),
    ):
        with pytest.raises(Unauthenticated):
            await caller(token)


async def test_each_pinned_algorithm_works_with_a_key_of_its_own_kind(identity_with, issuer):
    issuer.keys = ["first", "ec"]
    identity = identity_with(oidc=issuer.settings(algorithms="ES256 PS256"))
    for token in (issuer.token("ec", "ES256"), issuer.token(algorithm="PS256")):
        assert await identity.caller(bearer(token)) == ANA
    for token in (issuer.token(), issuer.token("ec", "ES256", {"kid": "first"})):
        with pytest.raises(Unauthenticated):
            await identity.caller(bearer(token))


async def test_a_new_key_is_taken_up_and_a_withdrawn_one_lapses(caller, issuer, later):
    await caller(issuer.token())
    issuer.keys = ["first", "second"]
    later(provider.REFETCH_SECONDS)
    assert await caller(issuer.token("second")) == ANA

    issuer.keys = ["second"]
    later(provider.FRESH_SECONDS)
    with pytest.raises(Unauthenticated):
        await caller(issuer.token("first"))


@pytest.mark.parametrize("down", [False, True])
async def test_a_flood_of_unknown_keys_costs_the_provider_one_fetch(caller, issuer, down):
    async def knock(number):
        with pytest.raises(Unavailable if down else Unauthenticated):
            await caller(issuer.token(headers={"kid": f"unknown-{number}"}))

    issuer.down = down
    async with anyio.create_task_group() as tasks:
        for number in range(20):
            tasks.start_soon(knock, number)
    assert issuer.fetches == 1


async def test_known_keys_outlast_an_outage_for_a_while_and_service_returns(caller, issuer, later):
    await caller(issuer.token())
    issuer.down = True
    later(provider.FRESH_SECONDS)
    assert await caller(issuer.token()) == ANA

    later(provider.OUTAGE_SECONDS)
    with pytest.raises(Unavailable, match="status 500"):
        await caller(issuer.token())

    issuer.down = False
    later(provider.REFETCH_SECONDS)
    assert await caller(issuer.token()) == ANA


async def test_a_provider_that_never_answers_is_a_clear_error(identity_with, issuer):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        identity = identity_with(oidc=issuer.settings(issuer=url, timeout_seconds=0.05))
        with pytest.raises(Unavailable, match="in time"):
            await identity.caller(bearer(issuer.token()))


@pytest.mark.parametrize(
    ("described", "cause"),
    [
        ({"issuer": "https://other.example"}, "another name"),
        ({"token_endpoint": "http://plain.example/token"}, "https"),
        ({"padding": "x" * 2_000_000}, "sent over"),
    ],
)
async def test_a_description_that_cannot_be_trusted_is_refused(caller, issuer, described, cause):
    issuer.described = described
    with pytest.raises(Unavailable, match=cause):
        await caller(issuer.token())


ROLES = {"auditor": ["Log.Read"], "ingest": ["Loader"]}
SHAPES = {
    "entra": (
        {"tid": "t1", "oid": "o1", "groups": ["3f2a"], "roles": ["Log.Read", "admin"]},
        Caller(user="t1/o1", groups=["3f2a"], roles=["auditor"]),
    ),
    "okta": (
        {"sub": "ana@corp.example", "uid": "00u1", "groups": ["Log.Read", "tester"]},
        Caller(user="00u1", groups=["Log.Read", "tester"], roles=["auditor"]),
    ),
    "keycloak": (
        {
            "typ": "Bearer",
            "groups": ["/staff/hr"],
            "realm_access": {"roles": ["Log.Read", "admin"]},
            "resource_access": {AUDIENCE: {"roles": ["Loader"]}},
        },
        Caller(user="ana", groups=["/staff", "/staff/hr"], roles=["auditor", "ingest"]),
    ),
}


@pytest.mark.parametrize("preset", SHAPES)
async def test_each_vendors_claims_give_only_the_roles_mapped(identity_with, issuer, preset):
    claims, expected = SHAPES[preset]
    identity = identity_with(oidc=issuer.settings(preset=preset, roles=ROLES))
    assert await identity.caller(bearer(issuer.token(**claims))) == expected


async def test_keycloaks_id_tokens_and_other_clients_roles_do_not_count(identity_with, issuer):
    identity = identity_with(oidc=issuer.settings(preset="keycloak", roles=ROLES))
    elsewhere = issuer.token(typ="Bearer", resource_access={"wiki": {"roles": ["Loader"]}})
    assert await identity.caller(bearer(elsewhere)) == ANA
    with pytest.raises(Unauthenticated, match="not an access token"):
        await identity.caller(bearer(issuer.token(typ="ID")))


async def test_claim_paths_may_nest_and_hold_dots(identity_with, issuer):
    paths = {"user_claim": "a.id", "groups_claim": "https://c.example/g", "role_claims": "a.b.c.r"}
    identity = identity_with(oidc=issuer.settings(roles=ROLES, **paths))
    claims = {"a": {"id": "bo", "b.c": {"r": "Loader"}}, "https://c.example/g": "hr"}
    expected = Caller(user="bo", groups=["hr"], roles=["ingest"])
    assert await identity.caller(bearer(issuer.token(**claims))) == expected


async def test_an_address_names_a_user_only_once_verified(identity_with, issuer):
    identity = identity_with(oidc=issuer.settings(user_claim="email"))
    verified = issuer.token(email="a@corp.example", email_verified=True)
    assert (await identity.caller(bearer(verified))).user == "a@corp.example"
    with pytest.raises(Unauthenticated, match="verified"):
        await identity.caller(bearer(issuer.token(email="a@corp.example")))


async def test_a_required_scope_is_found_in_any_vendors_form(identity_with, issuer):
    identity = identity_with(oidc=issuer.settings(required_scope="ask"))
    for claims in ({"scp": "openid ask"}, {"scp": ["ask"]}, {"scope": "ask email"}):
        assert await identity.caller(bearer(issuer.token(**claims))) == ANA
    with pytest.raises(Unauthenticated, match="scope"):
        await identity.caller(bearer(issuer.token(scp="asking")))


@pytest.mark.parametrize(
    "claims",
    [{"groups": None}, {"groups": [], "hasgroups": True}, {"_claim_names": {"groups": "src1"}}],
)
async def test_groups_that_a_token_lacks_come_from_the_directory_or_it_is_refused(
    identity_with, issuer, tmp_path, claims
):
    async def caller(*users):
        directory = write_directory(tmp_path / "d.yaml", *users) if users else None
        own = {"directory_file": directory, "unlisted_users": "admit"}
        identity = identity_with(oidc=issuer.settings(), **own)
        return await identity.caller(bearer(issuer.token(**claims)))

    assert (await caller({"id": "ana", "groups": ["hr"]})).groups == {"hr"}
    for users in ([], [{"id": "ana"}], [{"id": "bo", "groups": []}]):
        with pytest.raises(Forbidden):
            await caller(*users)


async def test_groups_that_overflowed_are_missed_in_whichever_claim_they_go(identity_with, issuer):
    identity = identity_with(oidc=issuer.settings(groups_claim="roles"))
    token = issuer.token(roles=["Log.Read"], _claim_names={"groups": "src1"})
    with pytest.raises(Forbidden, match="groups are unknown"):
        await identity.caller(bearer(token))


async def test_with_oidc_local_tokens_are_off_unless_enabled(identity_with, issuer):
    local = bearer(Tokens(KEYRING).issue(ANA, timedelta(hours=1)))
    assert await identity_with(oidc=issuer.settings(), local_tokens=True).caller(local) == ANA
    with pytest.raises(Unauthenticated, match="Local tokens are off"):
        await identity_with(oidc=issuer.settings()).caller(local)


class _Tunnel(socketserver.StreamRequestHandler):
    """A proxy that joins every CONNECT to the test's own issuer."""

    def handle(self):
        self.server.asked.append(self.rfile.readline().split()[1].decode())
        while self.rfile.readline().strip():
            pass
        with socket.create_connection(("127.0.0.1", self.server.issuer_port)) as onward:
            self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            threading.Thread(target=_pump, args=(self.request, onward), daemon=True).start()
            _pump(onward, self.request)


def _pump(source, sink):
    with suppress(OSError):
        while data := source.recv(65_536):
            sink.sendall(data)


async def test_a_private_authority_and_an_outbound_proxy_work(identity_with, tmp_path):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(ca_certs := tmp_path / "ca.pem")
    proxy = socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Tunnel)
    with ScriptedIssuer(tls) as issuer, proxy:
        proxy.asked, proxy.issuer_port, proxy.daemon_threads = [], issuer.port, True
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        own = {"ca_certs": ca_certs, "proxy": f"http://127.0.0.1:{proxy.server_address[1]}"}
        token = bearer(issuer.token())
        try:
            assert await identity_with(oidc=issuer.settings(**own)).caller(token) == ANA
        finally:
            proxy.shutdown()
        assert set(proxy.asked) == {f"127.0.0.1:{issuer.port}"}
        with pytest.raises(Unavailable, match="not trusted"):
            await identity_with(oidc=issuer.settings()).caller(token)


@pytest.mark.parametrize("name", ["ca_certs", "proxy"])
async def test_a_bad_authority_or_proxy_is_named_at_start_up(identity_with, issuer, name):
    with pytest.raises(Misconfigured, match=name):
        identity_with(oidc=issuer.settings(**{name: "nothing"}))
