"""One request's model work must not hold up the others' streams. The upstream is scripted."""

import asyncio
import traceback
from contextlib import suppress

import onnxruntime
import pytest

from ragward.guards.verdicts import Sealer
from ragward.retrieval import terms
from tests.support.samples import LEAVE, LEAVE_QUESTION

ASKED = {"role": "user", "content": LEAVE_QUESTION}
CALL = {"id": "c1", "type": "function", "function": {"name": "look_up", "arguments": "{}"}}
AFTER_A_TOOL = [
    ASKED,
    {"role": "assistant", "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "c1", "content": "Maria Schmidt has taken nine days so far."},
]
# One section of many chunks, of which a search finds only some.
LONG = " ".join(f"Rule {n} of the canteen says that tray {n} goes on shelf {n}." for n in range(99))


@pytest.mark.parametrize(
    "policy",
    [{}, {"pii": {"entities": {"person": "pseudonymise"}}}],
    ids=["default", "names"],
)
def test_no_model_runs_on_the_event_loop(serve, upstream, monkeypatch, policy):
    runs, on_the_loop, run = [], [], onnxruntime.InferenceSession.run

    def watched(*arguments):
        with suppress(RuntimeError):
            asyncio.get_running_loop()
            on_the_loop.append("".join(traceback.format_stack(limit=8)))
        runs.append(None)
        return run(*arguments)

    gateway = serve(policy | {"retrieval": {"passages": 1, "candidates": 1}})
    monkeypatch.setattr(onnxruntime.InferenceSession, "run", watched)
    upstream.script = ["Ask Peter Jones", " about it [1]"]
    gateway.put("leave", f"{LEAVE}\n\n{LONG}", title="Leave")
    monkeypatch.setattr(Sealer, "open", lambda *_: None)  # So each chunk is scanned when read.
    for messages in ([ASKED], AFTER_A_TOOL):
        assert gateway.record(gateway.chat(messages, stream=True))["prompt"]
    assert "leave" in gateway.found("canteen")

    assert runs
    assert not on_the_loop, on_the_loop[0]


@pytest.mark.parametrize("where", ["question", "title"])
def test_text_that_swells_when_normalised_is_analysed_off_the_event_loop(serve, monkeypatch, where):
    swelling, lengths, normalised = "\ufdfa" * 900, [0], terms.normalised

    def watched(text):
        result = normalised(text)
        with suppress(RuntimeError):
            asyncio.get_running_loop()
            lengths.append(len(result))
        return result

    gateway = serve()
    gateway.put("leave", LEAVE, title=swelling if where == "title" else "Leave")
    monkeypatch.setattr(terms, "normalised", watched)
    question = f"{LEAVE_QUESTION} {swelling if where == 'question' else ''}"
    assert gateway.record(gateway.chat([{"role": "user", "content": question}]))["chunks"]
    assert max(lengths) <= 1_000
