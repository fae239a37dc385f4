"""A reply in the words of Chat Completions. Nothing of the upstream's own JSON is relayed."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ragward.api.annotating import Annotate
from ragward.api.problems import openai_error
from ragward.api.wording import Json, extension, frame
from ragward.conversation import Delta, Done, Event, Usage
from ragward.errors import RagwardError
from ragward.pipeline import Reply


@dataclass
class CompletionsDialect:
    model: str
    include_usage: bool
    annotate: Annotate
    _created: int = field(default_factory=lambda: int(time.time()))
    _spoken: bool = False

    def frames(self, reply: Reply, event: Event) -> Iterator[bytes]:
        head = self._head(reply, "chat.completion.chunk")

        def chunk(delta: Json, finish_reason: str | None = None, **extra: Any) -> bytes:
            choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
            return frame(head | {"choices": [choice]} | extra)

        if not self._spoken:
            self._spoken = True
            yield chunk({"role": "assistant", "content": ""})
        if not isinstance(event, Done):
            yield chunk(
                {"content" if isinstance(event, Delta) else "reasoning_content": event.text}
            )
            return
        if event.calls:
            yield chunk(
                {"tool_calls": [c.as_json() | {"index": n} for n, c in enumerate(event.calls)]}
            )
        if event.citations:
            yield chunk({"annotations": self._annotations(event)})
        yield chunk({}, event.finish_reason, ragward=extension(reply, event))
        if self.include_usage:
            yield frame(head | {"choices": [], "usage": _usage(event.usage)})
        yield b"data: [DONE]\n\n"

    def failure(self, error: RagwardError) -> bytes:
        return frame(openai_error(error.status, error.code, str(error)))

    def whole(self, reply: Reply, text: str, thought: str, done: Done) -> Json:
        message: Json = {
            "role": "assistant",
            "content": text if text or not done.calls else None,
            "refusal": None,
            "annotations": self._annotations(done),
        }
        if thought:
            message["reasoning_content"] = thought
        if done.calls:
            message["tool_calls"] = [call.as_json() for call in done.calls]
        choice = {"index": 0, "message": message, "finish_reason": done.finish_reason}
        return self._head(reply, "chat.completion") | {
            "choices": [choice | {"logprobs": None}],
            "usage": _usage(done.usage),
            "ragward": extension(reply, done),
        }

    def _head(self, reply: Reply, kind: str) -> Json:
        identifier = f"chatcmpl-{reply.record_id}"
        return {"id": identifier, "object": kind, "created": self._created, "model": self.model}

    def _annotations(self, done: Done) -> list[Json]:
        cited = self.annotate(done.citations)
        return [{"type": "url_citation", "url_citation": each} for each in cited]


def _usage(usage: Usage | None) -> Json:
    """Zeros when no model was called, or it reported nothing."""
    usage = usage or Usage(0, 0)
    return {
        "prompt_tokens": usage.input_tokens,
        "completion_tokens": usage.output_tokens,
        "total_tokens": usage.input_tokens + usage.output_tokens,
    }
