import asyncio
import json
import re
import ssl
import threading
from base64 import b64encode
from contextlib import aclosing, asynccontextmanager, closing, suppress

import anyio
import openai
import pytest
import trustme

from ragward.conversation import Delta, Message
from ragward.errors import Misconfigured, UpstreamFailed
from ragward.generation.answerer import open_answerer
from ragward.generation.prompt import build_prompt
from ragward.generation.upstream import connection
from ragward.settings import UpstreamSettings
from tests.support.builders import RULES
from tests.support.providers import ScriptedProvider, ScriptedProxy
from tests.support.upstream import Cut, Status, chunk

KEY = "made-up-key"
DONE, END = b"e\r\ndata: [DONE]\n\n\r\n", b"0\r\n\r\n"
PROMPT = build_prompt([Message("user", "Pay day?")], [], RULES.prompt)


@pytest.fixture
def provider():
    with ScriptedProvider("Friday") as server:
        yield server


def connect(base_url, **settings):
    return aclosing(open_answerer(UpstreamSettings(base_url=base_url, model="small", **settings)))


async def said(answerer):
    first, *_ = [event async for event in answerer.stream(PROMPT, {})]
    return first


async def ask(base_url, **settings):
    async with connect(base_url, **settings) as answerer:
        return await said(answerer)


def in_turn(*scripts):
    remaining = iter(scripts)
    return lambda _: next(remaining)


@pytest.fixture
def pauses(monkeypatch):
    asked = []

    async def note(seconds):
        asked.append(seconds)

    monkeypatch.setattr(anyio, "sleep", note)
    return asked


async def test_a_passing_failure_is_retried_with_growing_pauses(provider, pauses):
    provider.script = in_turn(Cut(), Status(529), Status(429, headers={"Retry-After": "3"}), "Ok")
    assert await ask(provider.base_url, retries=3) == Delta("Ok")
    assert provider.requests == [provider.requests[0]] * 4
    assert 0.125 <= pauses[0] <= 0.25 <= pauses[1] <= 0.5
    assert pauses[2] == 3


@pytest.mark.parametrize(
    ("script", "attempts", "code"),
    [
        (Status(503), 3, "upstream_failed"),
        (Status(400), 1, "upstream_rejected"),
        (Status(401), 1, "upstream_unauthorized"),
        (Status(429, headers={"Retry-After": "60"}), 1, "upstream_rate_limited"),
        (Status(429, headers={"Retry-After": "9"}), 1, "upstream_rate_limited"),
        (Status(429, headers={"Retry-After": "soon"}), 3, "upstream_rate_limited"),
        ([b": begun\n\n", Cut()], 1, "upstream_disconnected"),
        (["Fri", Cut()], 1, "upstream_disconnected"),
    ],
)
async def test_retries_are_bounded_and_end_at_the_first_byte(
    provider, pauses, script, attempts, code
):
    provider.script = script
    with pytest.raises(UpstreamFailed) as failure:
        await ask(provider.base_url, timeout_seconds=8)
    assert (len(provider.requests), failure.value.code) == (attempts, code)


@pytest.mark.parametrize("ending", ["", "/openai", "/openai/v1/"])
@pytest.mark.parametrize(
    ("version", "paths"),
    [
        (None, ["/openai/v1/chat/completions", "/openai/v1/models"]),
        (
            "2024-10-21",
            [
                "/openai/deployments/small/chat/completions?api-version=2024-10-21",
                "/openai/models?api-version=2024-10-21",
            ],
        ),
    ],
)
async def test_azure_is_addressed_in_both_of_its_styles(provider, ending, version, paths):
    provider.script = [{"id": "", "choices": []}, "Friday"]
    azure = {"provider": "azure", "api_version": version, "api_key": KEY}
    async with connect(provider.base_url + ending, **azure) as answerer:
        assert await said(answerer) == Delta("Friday")
        await answerer.check()
    assert provider.paths == paths


@pytest.mark.parametrize(("auth", "named"), [(None, "api_key"), ("bearer", "azure_ad_token")])
async def test_azure_is_asked_as_the_official_sdk_asks_it(provider, auth, named):
    version = "2024-10-21"
    await ask(provider.base_url, provider="azure", api_version=version, api_key=KEY, auth=auth)
    official = {"azure_endpoint": provider.base_url, "api_version": version, named: KEY}
    with openai.AzureOpenAI(**official) as sdk:
        list(sdk.chat.completions.create(**provider.requests[0]))
    ours, theirs = provider.headers
    header, other = ("authorization", "api-key") if auth else ("api-key", "authorization")
    assert ours[header] == theirs[header]
    assert other not in ours
    assert (provider.paths[0], provider.requests[0]) == (provider.paths[1], provider.requests[1])


async def test_a_rotated_key_file_needs_no_restart(provider, tmp_path):
    (file := tmp_path / "key").write_text("first\n")
    async with connect(provider.base_url, token_file=file) as answerer:
        await said(answerer)
        file.write_text("second\n")
        await said(answerer)
    assert [each["authorization"] for each in provider.headers] == ["Bearer first", "Bearer second"]


@asynccontextmanager
async def raw_server(*endings, header=b""):
    """Sends a whole answer as one HTTP chunk, then each ending. Yields its connections too."""
    events = f"data: {json.dumps(chunk({'content': 'Friday'}, 'stop'))}\n\n".encode()
    head = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n"
    connections = []

    async def serve(reader, writer):
        connections.append(writer)
        with closing(writer), suppress(asyncio.IncompleteReadError):
            while asked := await reader.readuntil(b"\r\n\r\n"):
                await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", asked)[1]))
                writer.write(b"%b%b\r\n%x\r\n%b\r\n" % (head, header, len(events), events))
                for ending in endings:
                    await asyncio.sleep(0.05)
                    writer.write(ending)

    async with await asyncio.start_server(serve, "127.0.0.1") as server:
        port = server.sockets[0].getsockname()[1]
        async with connect(f"http://127.0.0.1:{port}/v1", timeout_seconds=20) as answerer:
            yield answerer, connections


@pytest.mark.parametrize(("ending", "expected"), [(END, 1), (b"", 2)])
async def test_a_connection_is_used_again_if_the_response_ends_after_done(
    monkeypatch, ending, expected
):
    monkeypatch.setattr(connection, "_LINGER_SECONDS", 1)
    async with raw_server(DONE, ending) as (answerer, connections):
        assert [await said(answerer), await said(answerer)] == [Delta("Friday")] * 2
    assert len(connections) == expected


async def test_broken_framing_ends_the_answer_as_a_broken_connection():
    async with raw_server(b"HTTP/1.1 502 Bad Gateway\r\n\r\n") as (answerer, _):
        with pytest.raises(UpstreamFailed) as failure:
            await said(answerer)
    assert failure.value.code == "upstream_disconnected"


async def test_a_long_header_does_not_fail_an_answer():
    cookie = b"Set-Cookie: a=%b\r\n" % (b"x" * 20_000)
    async with raw_server(DONE + END, header=cookie) as (answerer, _):
        assert await said(answerer) == Delta("Friday")


@pytest.fixture
def private(tmp_path):
    """A provider whose certificate comes from a private authority, and that one's file."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1", "model.example").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with ScriptedProvider("Friday", tls=context) as server:
        yield server, tmp_path / "ca.pem"


async def test_a_private_authority_is_trusted_only_once_it_is_named(private):
    provider, ca_certs = private
    with pytest.raises(UpstreamFailed, match="ca_certs"):
        await ask(provider.base_url, retries=0)
    assert not provider.requests
    assert await ask(provider.base_url, ca_certs=ca_certs) == Delta("Friday")


async def test_a_proxy_carries_the_call_and_its_password_goes_no_further(private):
    provider, ca_certs = private
    with ScriptedProxy(provider) as proxy:
        through = f"http://ana:made-up@{proxy.address}"
        assert await ask(provider.base_url, ca_certs=ca_certs, proxy=through) == Delta("Friday")
    assert proxy.asked == [(provider.address, f"Basic {b64encode(b'ana:made-up').decode()}")]
    assert "proxy-authorization" not in provider.headers[0]


@pytest.mark.parametrize(
    ("exempt", "carried"),
    [("other.example,10.0.0.0/8,::1", 1), ("127.0.0.1", 0), ("127.0.0.0/8", 0), ("a, *", 0)],
)
async def test_the_environments_proxy_applies_but_for_its_exceptions(
    private, monkeypatch, exempt, carried
):
    provider, ca_certs = private
    with ScriptedProxy(provider) as proxy:
        monkeypatch.setenv("https_proxy", proxy.address)
        monkeypatch.setenv("no_proxy", exempt)
        assert await ask(provider.base_url, ca_certs=ca_certs) == Delta("Friday")
    assert len(proxy.asked) == carried


async def test_a_password_in_the_url_serves_in_place_of_a_key(provider):
    url = provider.base_url.replace("//", "//ana:made-üp€@")
    await ask(url)
    assert (
        provider.headers[0]["authorization"]
        == f"Basic {b64encode('ana:made-üp€'.encode()).decode()}"
    )
    with pytest.raises(Misconfigured, match="not both"):
        connect(url, api_key=KEY)


async def test_what_arrived_before_a_break_reaches_a_slow_reader(provider):
    begun, cut = threading.Event(), threading.Event()

    def script():
        yield "Fri"
        begun.wait(10)
        yield from ("day", chunk({}, "stop"), b"data: [DONE]\n\n")
        cut.set()
        yield Cut()

    provider.script = script()
    async with connect(provider.base_url) as answerer:
        events = answerer.stream(PROMPT, {})
        assert await anext(events) == Delta("Fri")
        begun.set()
        assert await anyio.to_thread.run_sync(cut.wait, 10)
        await anyio.sleep(0.1)
        rest, done = [event async for event in events]
    assert (rest, done.finish_reason) == (Delta("day"), "stop")


@pytest.mark.parametrize(
    ("path", "settings", "named"),
    [
        ("/v1", {"ca_certs": "absent.pem"}, "ca_certs"),
        ("/v1", {"token_file": "absent"}, "token_file"),
        ("/v1", {"proxy": f"ftp://ana:{KEY}@proxy.example"}, "proxy"),
        ("/v1", {"api_version": "2024-10-21"}, "provider"),
        ("/openai/deployments/other", {"provider": "azure"}, "upstream.model"),
    ],
)
def test_a_slip_in_the_settings_is_named_at_the_start(path, settings, named):
    with pytest.raises(Misconfigured, match=named) as slip:
        connect(f"https://model.example{path}", **settings)
    assert KEY not in str(slip.value)
