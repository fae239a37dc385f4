"""MCP through the official client, in the revision with a handshake and in the one without."""

import json
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client, MCPError
from mcp.client.streamable_http import streamable_http_client

from ragward.api.limits import MAX_JSON_VALUES
from ragward.errors import AuditUnavailable
from tests.support.company import BONUS, KEYWORDS_ONLY, PARKING_QUESTION
from tests.support.gateway import fail
from tests.support.samples import POISON

METADATA = "/.well-known/oauth-protected-resource"
SEARCH = {"name": "search", "arguments": {"query": "leave"}}
CALL = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": SEARCH}


@pytest.fixture(params=["legacy", "auto"])
def connect(request, company):
    @asynccontextmanager
    async def connected(user="ana", groups=()):
        async with httpx2.AsyncClient(headers=company.headers(user, groups), timeout=60) as http:
            transport = streamable_http_client(f"{company.url}/mcp", http_client=http)
            async with Client(transport, mode=request.param) as client:
                assert (client.protocol_version < "2026") == (request.param == "legacy")
                yield client

    return connected


async def search(client, query, **fields):
    result = await client.call_tool("search", {"query": query} | fields)
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


async def read(client, passage, **changes):
    ids = {name: passage[name] for name in ("document_id", "chunk_id")}
    return await client.call_tool("read_section", ids | changes)


def record_of(company, shown):
    return company.audit(f"records/{shown['id']}").json()


def post(gateway, body=CALL, **headers):
    headers = gateway.headers() | {"Accept": "application/json, text/event-stream"} | headers
    return gateway.http.post("/mcp", json=body, headers=headers)


def paragraphs(word, count):
    return [f"The {word} rule {n} says: " + "keep the aisle clear. " * 40 for n in range(count)]


async def test_the_two_tools_are_listed_as_read_only(connect):
    async with connect() as client:
        tools = (await client.list_tools()).tools
    assert [(tool.name, tool.annotations.read_only_hint) for tool in tools] == [
        ("search", True),
        ("read_section", True),
    ]


async def test_a_search_is_screened_masked_filtered_and_recorded(connect, company):
    async with connect() as client:
        found = await search(client, PARKING_QUESTION)
        narrowed = await search(client, PARKING_QUESTION, filters={"source": "elsewhere"})

    assert [p["text"] for p in found["passages"]] == ["Parking permits are collected from <EMAIL>."]
    assert narrowed["passages"] == []
    record = record_of(company, found)
    assert (record["kind"], record["protocol"], record["user"]) == ("search", "mcp", "ana")


async def test_a_section_comes_in_order_masked_and_without_its_poisoned_part(connect, company):
    first, second, third = paragraphs("forklift", 3)
    section = f"{first}\n\n{second} {POISON}\n\n{third} Quokka: ask f@corp.example."
    company.put("depot", f"# Forklifts\n\n{section}\n\n# Ladders\n\nLadders are red.")
    async with connect() as client:
        [found] = (await search(client, "quokka"))["passages"]
        shown = (await read(client, found)).structured_content

    text = " ".join(passage["text"] for passage in shown["passages"])
    assert text.index("rule 0") < text.index("rule 2") < text.index("ask <EMAIL>")
    assert [word for word in ("MARMALADE", "corp.example", "Ladders") if word in text] == []
    record = record_of(company, shown)
    assert (record["kind"], record["outcome"], record["answer"]) == ("read", "answered", None)
    assert [chunk["fate"] for chunk in record["chunks"]] == ["used", "withheld", "used"]


async def test_a_long_section_is_read_in_steps(connect, company):
    company.put("yard", "Wombat.\n\n" + "\n\n".join(paragraphs("crane", 40)))
    async with connect() as client:
        [found] = (await search(client, "wombat"))["passages"]
        start = (await read(client, found)).structured_content["passages"]
        further = (await read(client, start[-1])).structured_content["passages"]

    assert 1 < len(start) < 40
    assert (start[0], start[-1] in further, further[-1] in start) == (found, True, False)


async def test_a_forbidden_section_looks_like_an_absent_one(connect, company):
    async with connect("bo", ["board"]) as client:
        [found] = (await search(client, "bonus pool"))["passages"]
        assert (await read(client, found)).structured_content["passages"][0]["text"] == BONUS

    async with connect("cy") as client:
        assert (await search(client, "bonus pool"))["passages"] == []
        forbidden = await read(client, found)
        others = [
            await read(client, found, document_id="nothing"),
            await read(client, found, document_id="leave"),
            await read(client, found, chunk_id=found["chunk_id"] + "9"),
            await read(client, found, chunk_id="nonsense"),
        ]

    assert forbidden.is_error
    assert others == [forbidden] * 4
    [tried, *_] = company.audit("records", user="cy", document="bonus").json()["records"]
    assert (tried["kind"], tried["outcome"]) == ("read", "refused")


@pytest.mark.parametrize(
    "change",
    [
        lambda company: company.manage("PUT", "memo", "/access", allow=["group:board"]),
        lambda company: company.manage("DELETE", "memo"),
        lambda company: company.put("memo", "The memo has been rewritten."),
    ],
    ids=["revoked", "deleted", "rewritten"],
)
async def test_an_id_from_an_earlier_search_opens_nothing_after_a_change(connect, company, change):
    company.put("memo", "The numbat memo.")
    async with connect() as client:
        [found] = (await search(client, "numbat"))["passages"]
        assert not (await read(client, found)).is_error
        change(company)
        assert (await read(client, found)).is_error


async def test_without_a_record_no_passage_is_given(connect, company, monkeypatch):
    async with connect() as client:
        [found] = (await search(client, "annual leave", k=1))["passages"]
        monkeypatch.setattr(company.parts.audit, "close", fail(AuditUnavailable("It is full.")))
        results = [await read(client, found), await client.call_tool(**SEARCH)]
    for result in results:
        assert (result.content[0].text, result.is_error) == ("audit_unavailable: It is full.", True)


async def test_bad_arguments_are_named_and_an_unknown_tool_is_an_error(connect):
    async with connect() as client:
        result = await client.call_tool("search", {"query": "leave", "k": 101})
        with pytest.raises(MCPError, match="read_section"):
            await client.call_tool("wipe", {})
    assert (result.is_error, "k:" in result.content[0].text) == (True, True)


def test_a_call_needs_no_session_and_names_its_record(company):
    reply = post(company)
    assert reply.json()["result"]["structuredContent"]["id"] == company.record(reply)["id"]
    assert "mcp-session-id" not in reply.headers
    assert reply.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("version", ["2025-06-18", "2026-07-28"])
@pytest.mark.parametrize(
    "body", [b"", b"[]", b"\xff", b'{"a": "\\ud800"}', b"[" * 100_000], ids=len
)
def test_a_body_that_is_no_message_is_400(company, version, body):
    headers = {"Content-Type": "application/json", "MCP-Protocol-Version": version}
    reply = company.http.post("/mcp", content=body, headers=company.headers() | headers)
    assert reply.status_code == 400


def test_a_body_is_held_to_the_limits_of_every_other_route(company):
    reply = post(company, CALL | {"params": SEARCH | {"_meta": {"wide": [0] * MAX_JSON_VALUES}}})
    assert (reply.status_code, reply.json()["error"]["code"]) == (413, "too_large")


def test_a_foreign_page_is_refused_even_under_its_own_host_name(company):
    assert post(company, Origin=company.url).status_code == 200
    for origin in ("http://evil.example", "http://localhost.evil.example", "null", "http://["):
        assert post(company, Origin=origin, Host="evil.example").status_code == 403


def test_a_client_without_a_token_is_led_to_the_metadata(company):
    reply = company.http.post("/mcp", json=CALL)

    address = f"{company.url}{METADATA}/mcp"
    assert reply.headers["WWW-Authenticate"] == f'Bearer resource_metadata="{address}"'
    assert company.http.get(address).json()["resource"] == f"{company.url}/mcp"


@pytest.mark.parametrize(("scopes", "asked"), [("openid", "ask"), ("api://r/ask",) * 2])
def test_the_metadata_names_the_public_address_the_provider_and_the_scope(serve, scopes, asked):
    public, issuer = "https://ragward.example", "https://login.example/tenant"
    scope = {"required_scope": "ask", "scopes": scopes}
    identity = {"local_tokens": True, "oidc": {"issuer": issuer, "audience": "ragward"} | scope}
    gateway = serve(server={"public_url": public}, identity=identity, models=KEYWORDS_ONLY)

    described = gateway.http.get(METADATA, headers={"Host": "evil.example"}).json()

    assert (described["resource"], described["authorization_servers"]) == (
        f"{public}/mcp",
        [issuer],
    )
    assert described["scopes_supported"] == [asked]
    assert f'"{public}{METADATA}/mcp"' in gateway.http.post("/mcp").headers["WWW-Authenticate"]
    assert [post(gateway, Origin=each).status_code for each in (public, gateway.url)] == [200, 403]
