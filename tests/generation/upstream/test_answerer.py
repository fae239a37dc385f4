import json
import socket
import threading
from contextlib import aclosing

import anyio
import pytest

from ragward.conversation import Delta, Done, Message, Thought, Usage
from ragward.errors import Misconfigured, UpstreamFailed
from ragward.generation.answerer import open_answerer
from ragward.generation.prompt import build_prompt
from ragward.generation.upstream.connection import Connection
from ragward.settings import UpstreamSettings
from tests.support.builders import RULES, cleared
from tests.support.upstream import (
    USAGE,
    Cut,
    ErrorEvent,
    Finish,
    ScriptedUpstream,
    Status,
    Stop,
    chunk,
)

KEY = "made-up-key"
PROMPT = build_prompt([Message("user", "Pay day?")], [cleared("Friday.")], RULES.prompt)
DONE = Done("stop", Usage(11, 7))


def connect(base_url, **settings):
    settings = {"base_url": base_url, "model": "small", "api_key": KEY, "retries": 0} | settings
    return aclosing(open_answerer(UpstreamSettings(**settings)))


async def ask(upstream, **settings):
    async with connect(upstream.base_url, **settings) as answerer:
        return [event async for event in answerer.stream(PROMPT, {})]


async def failure(upstream, **settings):
    with pytest.raises(UpstreamFailed) as caught:
        await ask(upstream, **settings)
    return caught.value


async def test_what_is_sent_is_the_prompt_and_the_recorded_parameters(upstream):
    options = {"temperature": 0, "model": "other", "stream": False}
    async with connect(upstream.base_url) as answerer:
        assert [event async for event in answerer.stream(PROMPT, options)][-1] == DONE
        messages, parameters = answerer.as_sent(PROMPT, options)
    assert parameters == {
        "model": "small",
        "temperature": 0,
        "stream": True,
        "stream_options": {"include_usage": True},
    }
    assert upstream.requests == [parameters | {"messages": list(messages)}]
    assert messages == PROMPT.messages
    assert upstream.headers[0]["authorization"] == f"Bearer {KEY}"


async def test_only_text_reasoning_and_calls_are_kept(upstream):
    upstream.script = [
        {"id": "", "choices": []},
        b": keep-alive\n\n",
        chunk({"role": "assistant", "content": None, "reasoning_content": "Hmm"}, ""),
        chunk({"tool_calls": [{"index": 0, "function": {"name": "send"}}]}),
        chunk({"content": "Fri"}) | {"event": {"type": "execute"}},
        chunk({"content": [{"type": "thinking", "text": "Hm"}, {"type": "text", "text": "day"}]}),
        Finish("tool_calls"),
    ]
    thought, *deltas, done = await ask(upstream)
    assert (type(thought), deltas) == (Thought, [Delta("Fri"), Delta("day")])
    assert [call.name for call in done.calls] == ["send"]


@pytest.mark.parametrize("reason", ["length", "content_filter"])
async def test_a_shortened_answer_keeps_its_finish_reason_and_no_call(upstream, reason):
    begun = chunk({"tool_calls": [{"index": 0, "function": {"name": "wipe"}}]})
    upstream.script = [begun, chunk({"content": "Fri"}, reason), Stop()]
    assert await ask(upstream) == [Delta("Fri"), Done(reason)]


async def test_a_server_that_ignores_stream_is_understood(upstream):
    choice = {"message": {"content": "Friday"}, "finish_reason": "stop"}
    upstream.script = Status(200, {"choices": [choice], "usage": USAGE})
    assert await ask(upstream) == [Delta("Friday"), DONE]


async def test_split_surrogates_are_joined_and_lone_ones_replaced(upstream):
    upstream.script = ["a\ud83d", "\ude00b\udc00", "\ud83d", "c\ud83d"]
    *deltas, _ = await ask(upstream)
    assert "".join(delta.text for delta in deltas) == "a😀b\ufffd\ufffdc"


@pytest.mark.parametrize(
    ("script", "code"),
    [
        (Status(400, {"error": KEY}), "upstream_rejected"),
        (Status(401, {"error": KEY}), "upstream_unauthorized"),
        (Status(404), "upstream_not_found"),
        (Status(429), "upstream_rate_limited"),
        (Status(503, KEY.encode()), "upstream_failed"),
        (Status(200, f"<html>{KEY}".encode()), "upstream_malformed"),
        (Status(200, {"error": {"message": KEY}}), "upstream_stream_error"),
        (Status(200, b" " * 4_000_001), "upstream_too_large"),
        (["a", ErrorEvent(KEY)], "upstream_stream_error"),
        (["a", Finish("error")], "upstream_stream_error"),
        (["a", Stop()], "upstream_incomplete"),
        (["a", b"data: [DONE]\n\n"], "upstream_incomplete"),
        (["a", Cut()], "upstream_disconnected"),
        (Cut(), "upstream_disconnected"),
        (b"data: {\n\n", "upstream_malformed"),
        (b"data: " + b"[" * 100_000 + b"\n\n", "upstream_malformed"),
        ({"choices": KEY}, "upstream_malformed"),
        ([b"x" * 100_000] * 50, "upstream_too_large"),
        ([b"data: " + b"x" * 100_000 + b"\n"] * 50, "upstream_too_large"),
        ([b":" + b"x" * 1_000_000 + b"\n\n"] * 101, "upstream_too_large"),
        (["x" * 100_000] * 6, "upstream_too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else type(value).__name__,
)
async def test_a_failure_names_its_cause_and_never_echoes_the_server(upstream, script, code):
    upstream.script = script
    error = await failure(upstream)
    assert error.code == code
    assert KEY not in str(error)
    assert error.__cause__ is None


async def test_a_redirect_is_not_followed(upstream):
    with ScriptedUpstream() as elsewhere:
        location = {"Location": f"{elsewhere.base_url}/chat/completions"}
        upstream.script = Status(307, headers=location)
        assert (await failure(upstream)).code == "upstream_redirected"
    assert not elsewhere.requests


async def test_one_requests_cookies_do_not_go_with_the_next(upstream):
    body = {"choices": [{"finish_reason": "stop"}]}
    upstream.script = Status(200, body, {"Set-Cookie": "session=ana"})
    async with connect(upstream.base_url) as answerer:
        for _ in range(2):
            assert [event async for event in answerer.stream(PROMPT, {})] == [Done()]
    assert "cookie" not in upstream.headers[1]


async def test_a_server_that_is_down_is_reported_as_unreachable():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        async with connect(f"http://127.0.0.1:{not_listening.getsockname()[1]}/v1") as answerer:
            with pytest.raises(UpstreamFailed, match="cannot be reached"):
                await anext(answerer.stream(PROMPT, {}))


def keep_alives(upstream):
    yield "first"
    while not upstream.hung_up.wait(0.01):
        yield b": keep-alive\n\n"


async def test_keep_alives_do_not_put_off_the_timeout(upstream):
    upstream.script = keep_alives(upstream)
    with anyio.fail_after(10):
        assert (await failure(upstream, timeout_seconds=0.2)).code == "upstream_timeout"


async def test_each_piece_of_a_long_call_puts_off_the_timeout(monkeypatch):
    piece = chunk({"tool_calls": [{"index": 0, "function": {"name": "send", "arguments": " "}}]})
    deadlines = []

    async def post(*_):
        for payload in (piece, chunk({}), piece, chunk({}, "stop")):
            deadlines.append(anyio.current_effective_deadline())
            yield json.dumps(payload).encode()

    monkeypatch.setattr(Connection, "post", post)
    async with connect("https://model.example/v1") as answerer:
        await anext(answerer.stream(PROMPT, {}))
    first, idle, second, last = deadlines
    assert first < idle == second < last


@pytest.mark.parametrize("cancelled", [False, True])
async def test_abandoning_an_answer_closes_its_connection(upstream, cancelled):
    upstream.script = keep_alives(upstream)
    async with connect(upstream.base_url) as answerer:
        with anyio.CancelScope() as scope:
            async with aclosing(answerer.stream(PROMPT, {})) as events:
                assert await anext(events) == Delta("first")
                if cancelled:
                    scope.cancel()
        assert await anyio.to_thread.run_sync(upstream.hung_up.wait, 10)


async def test_hundreds_of_slow_answers_stream_at_once(upstream):
    everyone, answers = threading.Barrier(200, timeout=20), []

    def once_all_have_asked(_):
        everyone.wait()
        return "Friday"

    async def ask_one(answerer):
        answers.append([event async for event in answerer.stream(PROMPT, {})])

    upstream.script = once_all_have_asked
    async with connect(upstream.base_url) as answerer, anyio.create_task_group() as tasks:
        for _ in range(everyone.parties):
            tasks.start_soon(ask_one, answerer)
    assert answers == [[Delta("Friday"), DONE]] * everyone.parties


@pytest.mark.parametrize(
    ("base_url", "api_key", "named"),
    [
        ("http://model.example:port/v1", KEY, "base_url"),
        ("http:///v1", KEY, "base_url"),
        ("http://model.example/v1", f"{KEY}\nX: y", "api_key"),
    ],
)
def test_unusable_settings_are_refused_at_the_start(base_url, api_key, named):
    with pytest.raises(Misconfigured, match=named) as caught:
        connect(base_url, api_key=api_key)
    assert KEY not in str(caught.value)
