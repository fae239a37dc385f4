"""What holds for every route."""

import re
from datetime import timedelta

import pytest

from ragward.access import Caller
from ragward.api.app import create_app
from tests.audit.samples import events_in

PUBLIC = {"/healthz", "/readyz", "/metrics", "/schema", "/schema/openapi.json"}
PUBLIC |= {"/.well-known/oauth-protected-resource", "/.well-known/oauth-protected-resource/mcp"}


def routes(gateway):
    return [
        (method, re.sub(r"\{.*?\}", "x", route.path), handler.opt)
        for route in create_app(gateway.parts).routes
        for handler in route.route_handlers
        for method in handler.http_methods - {"OPTIONS"}
    ]


def test_every_route_but_the_probes_and_the_schema_needs_a_valid_token(gateway):
    expired = gateway.parts.tokens.issue(Caller(user="ana"), timedelta(seconds=-1))
    for method, path, _ in routes(gateway):
        for value in ("Bearer", "Bearer nonsense", "Basic YTpi", f"Bearer {expired}", None):
            headers = {"Authorization": value} if value else {}
            reply = gateway.http.request(method, path, headers=headers)
            assert reply.status_code == (200 if path in PUBLIC else 401), (path, value)
            if path not in PUBLIC:
                assert reply.json()["error"]["type"] == "authentication_error"


def test_documents_and_the_log_need_a_role_and_a_denial_is_recorded(gateway):
    guarded = [r for r in routes(gateway) if r[1].startswith(("/v1/documents", "/v1/audit"))]
    guarded = [r for r in guarded if not r[1].endswith(("/receipt", "/keys"))]  # For any user.
    for method, path, _ in guarded:
        other = "auditor" if "documents" in path else "ingest"
        reply = gateway.http.request(method, path, headers=gateway.headers(roles=[other]))
        assert reply.status_code == 403, path
    denials = gateway.call(events_in, gateway.parts.audit)
    assert [event.action for event in denials] == ["request_denied"] * len(guarded)
    assert {"operation": "POST /v1/audit/sweep", "role": "admin"} in [e.details for e in denials]


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"null", b"\xff\xfe", b'{"a": "\\ud800"}', b"[" * 100_000]
)
def test_a_body_that_is_not_a_json_object_is_400(gateway, body):
    headers = gateway.headers(roles=["admin"])
    for method, path, opt in routes(gateway):
        if "body" in opt:
            reply = gateway.http.request(method, path, content=body, headers=headers)
            assert reply.status_code == 400, path
            assert reply.json()["error"]["type"] == "invalid_request_error"


def test_an_oversized_body_is_413(gateway):
    reply = gateway.http.post("/v1/search", content=b" " * 10_000_001, headers=gateway.headers())
    assert (reply.status_code, reply.json()["error"]["code"]) == (413, "too_large")


def test_an_unknown_path_is_404_in_the_same_shape(gateway):
    error = gateway.http.post("/chat/completions").json()["error"]
    assert (error["code"], "base URL ends in /v1" in error["message"]) == ("not_found", True)


def test_a_token_with_two_thousand_groups_works(gateway):
    groups = [f"{n:036}" for n in range(2_000)]
    gateway.put("doc", "The canteen opens at noon.", allow=[f"group:{groups[-1]}"])
    assert gateway.found("canteen", groups=groups) == ["doc"]


def test_the_schema_describes_bodies_and_queries(gateway):
    paths = gateway.http.get("/schema").json()["paths"]
    body = paths["/v1/search"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    assert body["required"] == ["query"]
    assert "cursor" in [field["name"] for field in paths["/v1/audit/records"]["get"]["parameters"]]
