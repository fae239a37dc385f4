"""schemathesis against `ragward serve`, over every route of /schema: no request gets a 5xx.

The upstream is scripted. Under RAGWARD_SOAK the rounds are longer, and Elasticsearch and PostgreSQL
get one too.
"""

import os
import subprocess
import sys
from collections import Counter
from contextlib import suppress

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode

from tests.support.clients import user
from tests.support.process import keyword_process
from tests.support.samples import LEAVE, LEAVE_QUESTION, POISON

SOAK = int(os.environ.get("RAGWARD_SOAK") or 0)
EXAMPLES = 100 if SOAK else 4
"""For each route, of valid requests and again of invalid ones."""
OPEN_POLICY = {
    "tools": {"allow": ["*"], "with_untrusted": ["*"]},
    "scanning": {"allow_unscanned": ["image", "audio", "file"]},
}
"""So that tools and media get all the way to the upstream."""
ACCEPT = {"Accept": "application/json, text/event-stream"}


@pytest.fixture(params=["embedded", "services"] if SOAK else ["embedded"])
def target(request, tmp_path):
    stores = {}
    if request.param == "services":
        index = request.getfixturevalue("elasticsearch_settings")
        stores = {
            "RAGWARD_INDEX__URL": index.url,
            "RAGWARD_INDEX__NAME": index.name,
            "RAGWARD_AUDIT__URL": request.getfixturevalue("postgres_url"),
        }
    with keyword_process(tmp_path, OPEN_POLICY, **stores) as gateway:
        gateway.http.headers.update(gateway.headers(roles=["admin"]) | ACCEPT)
        yield gateway


def described(gateway):
    """/schema, and the calls of the tools that /mcp describes for itself."""
    document = gateway.http.get("/schema").json()
    del document["security"]  # Or a bad token would be the fault in most invalid requests.

    def fixed(**fields):
        return {"type": "object", "properties": fields, "required": [*fields]}

    listing = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    tools = gateway.http.post("/mcp", json=listing).json()["result"]["tools"]
    calls = [fixed(name={"const": t["name"]}, arguments=t["inputSchema"]) for t in tools]
    message = {"jsonrpc": {"const": "2.0"}, "method": {"const": "tools/call"}}
    call = fixed(**message, id={"type": "integer"}, params={"anyOf": calls})
    content = {"application/json": {"schema": call}}
    document["paths"]["/mcp"]["post"]["requestBody"] = {"required": True, "content": content}
    return document


def real_names(gateway):
    """Things that exist, by the parameter or field that names one. No fuzzer would guess them."""
    gateway.put("leave", LEAVE, trust="trusted")
    gateway.put("ticket", POISON)
    gateway.put("draft.md", "A draft.")
    record = gateway.record(gateway.chat(LEAVE_QUESTION))
    [flagged] = gateway.http.get("/v1/quarantine?document=ticket").json()["passages"]
    hold = gateway.http.post("/v1/audit/holds", json={"user": "cy", "reason": "A case."}).json()
    always = {"model": "ragward", "route": "ragward"}
    in_address = {"id": "draft.md", "record_id": record["id"], "digest": record["policy"]["digest"]}
    in_address |= {"document": "leave", "until": "9999-01-01"}
    in_body = {"document_id": "ticket", "digest": flagged["digest"], "hold": hold["id"]}
    return in_address | always, in_body | {"file": b"A file."} | always


def overwrite(fields, real):
    if isinstance(fields, dict):
        fields.update({name: real[name] for name in real.keys() & fields.keys()})


def steer(case, in_address, in_body):
    """Name real things, and end a conversation on a question that a document answers."""
    body = case.body if isinstance(case.body, dict) else {}
    overwrite(case.path_parameters, in_address)
    overwrite(case.query, in_address)
    overwrite(body, in_body)
    for key in ("messages", "input"):
        if isinstance(body.get(key), list):
            body[key] = [*body[key], user(LEAVE_QUESTION)]
    if isinstance(body.get("text"), str):
        body["text"] += "A draft."
    if case.path.endswith(("/holds", "/erasures")) and body.keys() == {"reason"}:
        body["user"] = "bo"


def fuzz(operation, session, names):
    """How often each status came."""
    statuses = Counter()
    for mode in GenerationMode:

        @seed(SOAK)
        @settings(
            max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=[*HealthCheck]
        )
        @given(operation.as_strategy(mode), st.sampled_from([True, True, True, False]))
        def send(case, steered):
            if steered:
                steer(case, *names)
            reply = case.call(session=session, headers={**session.headers}, timeout=120)
            statuses[reply.status_code] += 1
            assert reply.status_code < 500, reply.text
            assert '"code":"internal_error"' not in reply.text  # In a stream that began with 200.

        # A route that takes no input has no invalid request.
        with suppress(Unsatisfiable):
            send()
    return statuses


def test_no_generated_request_gets_a_server_error(target, subtests):
    document, names = described(target), real_names(target)
    schema = schemathesis.openapi.from_dict(document)
    schema.config.update(base_url=target.url)
    routes = [(method, path) for path, methods in document["paths"].items() for method in methods]
    with requests.Session() as session:
        session.trust_env = False
        session.headers = target.headers(roles=["admin"]) | ACCEPT
        # What deletes or erases comes last, so that the others find something.
        for method, path in sorted(routes, key=lambda r: r[0] == "delete" or "erasures" in r[1]):
            with subtests.test(f"{method} {path}"):
                statuses = fuzz(schema[path][method], session, names)
                print(method, path, dict(statuses))  # noqa: T201
                assert any(status < 300 for status in statuses), "No request got past validation."
    assert len(target.upstream.requests) > 3
    assert [line for line in target.logs if '"level": "error"' in line] == []
    assert target.http.post("/v1/audit/verify").json()["ok"]


@pytest.mark.skipif(not SOAK, reason="It sends thousands of requests: see `make soak`.")
def test_no_boundary_value_or_wrong_type_gets_a_server_error(target, tmp_path):
    real_names(target)
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{target.url}/schema"]
    command += ["--phases", "coverage", "--checks", "not_a_server_error", "--seed", str(SOAK)]
    command += ["--header", f"Authorization: {target.http.headers['Authorization']}"]
    assert subprocess.run(command, cwd=tmp_path).returncode == 0
