"""What is past a limit is refused by a real server that has little memory to spare."""

import gzip
import json
import re
import resource
import select
import socket
from datetime import timedelta
from http.client import HTTPResponse
from pathlib import Path

import pytest

from ragward.access import MAX_PRINCIPALS, Caller
from ragward.api import limits
from ragward.api.limits import MAX_BODY_BYTES, MAX_JSON_DEPTH, MAX_JSON_VALUES
from ragward.documents import MAX_ID
from ragward.stages.messages import MAX_SCANNED_CHARACTERS
from tests.support.clients import user
from tests.support.process import keyword_process, memory
from tests.support.samples import LEAVE, LEAVE_QUESTION

HEADROOM = 300_000_000
MOST = MAX_JSON_VALUES - 20
ASKED = {"model": "ragward", "messages": [user(LEAVE_QUESTION)]}
UPLOAD = "/v1/documents/a/file"
FORM = {"Content-Type": "multipart/form-data; boundary=b"}


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    policy = {"tools": {"allow": ["*"], "with_untrusted": ["*"]}}
    with keyword_process(tmp_path_factory.mktemp("capped"), policy) as gateway:
        gateway.put("leave", LEAVE, trust="trusted")
        gateway.admin = gateway.headers(roles=["admin"]) | {
            "Content-Type": "application/json",
            "Accept": "application/json, text/event-stream",
        }
        # So that all which loads on first use is there before the cap is.
        gateway.chat(LEAVE_QUESTION).raise_for_status()
        gateway.http.post("/mcp", json=search_call("leave"), headers=gateway.admin)
        cap = memory(gateway.pid, "VmData") + HEADROOM
        resource.prlimit(gateway.pid, resource.RLIMIT_DATA, (cap, cap))
        yield gateway
        assert gateway.found("leave") == ["leave"]


@pytest.fixture(scope="module")
def json_routes(capped):
    routes = [
        (method.upper(), path.replace("{id}", "a"))
        for path, methods in capped.http.get("/schema").json()["paths"].items()
        for method, operation in methods.items()
        if "application/json" in operation.get("requestBody", {}).get("content", ())
    ]
    assert {"/v1/chat/completions", "/v1/responses", "/v1/messages"} < {path for _, path in routes}
    return {*routes, ("POST", "/mcp")}


def search_call(query, **arguments):
    call = {"name": "search", "arguments": {"query": query} | arguments}
    return {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}


def nested(depth):
    return json.loads('{"a":' * depth + "1" + "}" * depth)


def send(gateway, method, path, headers, start=b"", endless=None):
    """The status of the reply to a body that is never finished."""
    lines = [f"{method} {path} HTTP/1.1", "Host: localhost"]
    lines += [f"{name}: {value}" for name, value in headers.items()]
    with socket.create_connection(("127.0.0.1", gateway.http.base_url.port), 120) as wire:
        wire.sendall("\r\n".join([*lines, "", ""]).encode() + start)
        for _ in range(1_000 if endless else 0):
            if select.select([wire], [wire], [])[0]:
                break
            wire.sendall(endless)
        with HTTPResponse(wire) as reply:
            reply.begin()
            return reply.status


def chunk(data):
    return b"%x\r\n%b\r\n" % (len(data), data)


def test_a_huge_body_is_refused_before_any_of_it_is_sent(capped, json_routes):
    huge = capped.admin | {"Content-Length": 10**12}
    for method, path in [*json_routes, ("POST", "/console/sign-in")]:
        assert send(capped, method, path, huge) == 413, path
    assert send(capped, "PUT", UPLOAD, huge | FORM) == 413


def test_an_endless_body_is_refused_while_it_is_being_sent(capped, json_routes):
    chunked, more = capped.admin | {"Transfer-Encoding": "chunked"}, chunk(b"a" * 1_000_000)
    for method, path in [*json_routes, ("POST", "/console/sign-in")]:
        assert send(capped, method, path, chunked, endless=more) == 413, path
    for part in (b'name="file"; filename="a.md"', b'name="title"'):
        start = chunk(b"--b\r\nContent-Disposition: form-data; %b\r\n\r\n" % part)
        assert send(capped, "PUT", UPLOAD, chunked | FORM, start, more) == 413


def test_a_compressed_body_is_never_unpacked(capped, json_routes):
    bomb = gzip.compress(b" " * 1_000_000) * 2_000
    packed = capped.admin | {"Content-Encoding": "gzip"}
    for method, path in json_routes:
        assert capped.http.request(method, path, content=bomb, headers=packed).status_code == 415
    assert capped.http.put(UPLOAD, content=bomb, headers=packed | FORM).status_code == 415


@pytest.mark.parametrize(
    ("value", "status", "words"),
    [
        (lambda: b"[" * MAX_JSON_DEPTH + b"]" * MAX_JSON_DEPTH, 400, "nested over 64"),
        (lambda: b"[" * 1_000_000, 400, "nested over 64"),
        (lambda: b"[" + b"{}," * MAX_JSON_VALUES + b"{}]", 413, "over 100,000 values"),
        (lambda: b'{"%b": [%b{}]}' % (b"k" * 1_000_000, b"{}," * 900), 400, "over 1,024 bytes"),
    ],
    ids=["deep", "bottomless", "wide", "long key"],
)
def test_json_that_would_swell_is_refused_unparsed(capped, json_routes, value, status, words):
    body = b'{"filters": %b}' % value()
    form = {"files": {"file": ("a.md", "A.")}, "data": {"metadata": body}}
    for reply in [
        *(capped.http.request(*at, content=body, headers=capped.admin) for at in json_routes),
        capped.http.put(UPLOAD, **form, headers=capped.headers(roles=["ingest"])),
    ]:
        assert (reply.status_code, words in reply.text) == (status, True), reply.url


def test_the_most_faults_that_fit_within_those_limits_cost_little(capped):
    keys = {f"{n}": {} for n in range(MOST)}
    lists = {f"{n:01000}": [{}] * 999 for n in range(32)}
    for filters in (keys, {"metadata": keys}, {"k" * 1_000: keys}, lists):
        assert capped.chat(LEAVE_QUESTION, filters=filters).status_code == 400
    for fields in (keys, {"metadata": keys}, {"metadata": lists}, {"allow": ["nobody"] * MOST}):
        assert capped.manage("PUT", "a", text="A.", **fields).status_code == 400
    call = search_call("leave", filters=lists)
    assert capped.http.post("/mcp", json=call, headers=capped.admin).json()["result"]["isError"]


def test_the_longest_question_or_conversation_that_fits_a_body_is_refused(capped):
    longest = "a " * (MAX_BODY_BYTES // 2 - 100)
    for path, key in [
        ("/v1/chat/completions", "messages"),
        ("/v1/messages", "messages"),
        ("/v1/responses", "input"),
    ]:
        for turns, status, words in [
            ([user(longest)], 413, "100,000 characters"),
            ([user("a")] * 10_000, 400, "at most 1000"),
        ]:
            body = {"model": "ragward", key: turns}
            reply = capped.http.post(path, json=body, headers=capped.admin)
            assert (reply.status_code, words in reply.text) == (status, True), path
    for reply in (
        capped.search(longest),
        capped.http.post("/mcp", json=search_call(longest), headers=capped.admin),
    ):
        assert "at most 100000 characters" in reply.text


def test_the_most_groups_work_and_one_more_is_refused(capped):
    groups = [f"{n:036}" for n in range(MAX_PRINCIPALS)]
    capped.put("canteen", "The canteen opens at noon.", allow=[f"group:{g}" for g in groups])
    assert capped.found("canteen", groups=groups) == ["canteen"]

    caller = Caller.model_construct(user="ana", groups=[*groups, "more"], roles=())
    token = capped.parts.tokens.issue(caller, timedelta(hours=1))
    assert send(capped, "GET", "/v1/models", {"Authorization": f"Bearer {token}"}) == 401


def test_headers_without_end_are_refused(capped):
    with socket.create_connection(("127.0.0.1", capped.http.base_url.port), 120) as wire:
        wire.sendall(b"GET /v1/models HTTP/1.1\r\nX: ".ljust(limits.MAX_HEADER_BYTES + 1, b"a"))
        assert wire.recv(100).startswith(b"HTTP/1.1 400")


def test_a_request_at_the_limits_is_answered_and_has_a_receipt(capped):
    tool = {"type": "function", "function": {"name": "deep", "parameters": nested(60)}}
    turns = [user("Hello"), {"role": "assistant", "content": "Hello."}] * 499 + ASKED["messages"]
    body = json.dumps(ASKED | {"messages": turns, "tools": [tool]}).ljust(MAX_BODY_BYTES)

    reply = capped.http.post("/v1/chat/completions", content=body, headers=capped.admin)

    assert (
        capped.upstream.requests[-1]["tools"] == capped.record(reply)["options"]["tools"] == [tool]
    )
    assert capped.audit(f"records/{reply.headers['X-Ragward-Record']}/receipt").status_code == 200


def test_the_manual_states_each_limit():
    page = (Path(__file__).parents[2] / "docs/api.md").read_text()
    stated = re.findall(r"\d[\d,]*\d", page.partition("## Limits")[2])
    own = [value for name, value in vars(limits).items() if name.startswith("MAX_")]
    for limit in (*own, MAX_PRINCIPALS, MAX_ID, MAX_SCANNED_CHARACTERS):
        assert f"{limit:,}" in stated
