"""Elasticsearch behind an outbound proxy. Both are stand-ins, on loopback."""

import ssl
from base64 import b64encode
from types import SimpleNamespace

import pytest
import trustme
from aiohttp import web
from aiohttp.test_utils import TestServer as StandIn

from ragward.errors import IndexUnavailable, Misconfigured
from ragward.retrieval.elastic.cluster import Cluster
from ragward.settings import IndexSettings
from tests.support.providers import ScriptedProxy


async def described(address, **settings):
    cluster = Cluster(IndexSettings(url=f"https://{address}/under", **settings))
    try:
        return await cluster.describe("docs")
    finally:
        await cluster.close()


async def test_a_proxy_carries_requests_and_the_certificate_is_still_checked(tmp_path):
    async def answer(request):
        seen = {
            name: request.headers.get(name) for name in ("Authorization", "Proxy-Authorization")
        }
        return web.json_response(seen, headers={"X-Elastic-Product": "Elasticsearch"})

    authority, tls, app = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), web.Application()
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(ca_certs := tmp_path / "ca.pem")
    app.router.add_get("/under/docs", answer)
    await (server := StandIn(app)).start_server(ssl=tls)
    async with server:
        address = f"127.0.0.1:{server.port}"
        with ScriptedProxy(SimpleNamespace(address=address)) as proxy:
            through = {"proxy": f"http://ana:made-up@{proxy.address}", "api_key": "Y2FuYXJ5"}
            seen = await described(address, ca_certs=ca_certs, **through)
            with pytest.raises(IndexUnavailable, match=r"TLS.*index\.ca_certs"):
                await described(address, **through)
    assert seen == {"Authorization": "ApiKey Y2FuYXJ5", "Proxy-Authorization": None}
    login = f"Basic {b64encode(b'ana:made-up').decode()}"
    assert set(proxy.asked) == {(address, login)}


def test_a_bad_proxy_is_named_without_its_password():
    with pytest.raises(Misconfigured, match=r"index\.proxy") as refusal:
        Cluster(
            IndexSettings(
                url="https://search.example:9200", proxy="ftp://ana:made-up@proxy.example"
            )
        )
    assert "made-up" not in str(refusal.value)
