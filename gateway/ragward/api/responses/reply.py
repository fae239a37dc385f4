"""A reply in the words of Responses: reasoning, a message and calls, each an item of the output."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from ragward.api.annotating import Annotate
from ragward.api.problems import openai_error
from ragward.api.wording import Json, extension, named_frame
from ragward.conversation import Citation, Delta, Done, Event, Thought, ToolCall, Usage
from ragward.errors import RagwardError
from ragward.pipeline import Reply

_INCOMPLETE = {"length": "max_output_tokens", "content_filter": "content_filter"}

Kind = type[Delta] | type[Thought]


@dataclass
class ResponsesDialect:
    echoed: Json
    annotate: Annotate
    _created: int = field(default_factory=lambda: int(time.time()))
    _numbers: Iterator[int] = field(default_factory=count)
    _record: str = ""
    _output: list[Json] = field(default_factory=list)
    """The items that are finished."""
    _writing: Kind | None = None
    _written: list[str] = field(default_factory=list)

    def frames(self, reply: Reply, event: Event) -> Iterator[bytes]:
        return map(self._frame, self._events(reply, event))

    def failure(self, error: RagwardError) -> bytes:
        # The specification's fields lie flat, but the SDK raises only if it finds `error`.
        flat = {"type": "error", "code": error.code, "message": str(error), "param": None}
        nested = openai_error(error.status, error.code, str(error))
        failed = self._response("failed") | {
            "error": {"code": "server_error", "message": str(error)}
        }
        return self._frame(flat | nested) + self._frame(_event("failed", response=failed))

    def whole(self, reply: Reply, text: str, thought: str, done: Done) -> Json:
        said = [piece for piece in (Thought(thought), Delta(text)) if piece.text]
        *_, last = (each for event in (*said, done) for each in self._events(reply, event))
        response: Json = last["response"]
        return response

    def _frame(self, event: Json) -> bytes:
        return named_frame(event | {"sequence_number": next(self._numbers)})

    def _events(self, reply: Reply, event: Event) -> Iterator[Json]:
        if not self._record:
            self._record = reply.record_id
            for stage in ("created", "in_progress"):
                yield _event(stage, response=self._response("in_progress"))
        if not isinstance(event, Done):
            yield from self._turn_to(type(event))
            self._written.append(event.text)
            yield self._text_event("delta", delta=event.text)
            return
        if not event.calls:
            yield from self._turn_to(Delta)
        reason = _INCOMPLETE.get(event.finish_reason)
        status = "incomplete" if reason else "completed"
        yield from self._finish(status, event.citations)
        for call in event.calls:
            yield from self._call(call)
        ending = {
            "incomplete_details": {"reason": reason} if reason else None,
            "usage": _usage(event.usage or Usage(0, 0)),
            "ragward": extension(reply, event),
        }
        yield _event(status, response=self._response(status) | ending)

    def _turn_to(self, kind: Kind) -> Iterator[Json]:
        if self._writing is not kind:
            yield from self._finish("completed", ())
            self._writing, self._written = kind, []
            yield self._item_event("added", self._item("in_progress", []))
            yield _event("content_part.added", **self._place, part=self._part([]))

    def _finish(self, status: str, citations: Sequence[Citation]) -> Iterator[Json]:
        if not self._writing:
            return
        annotations = [{"type": "url_citation"} | each for each in self.annotate(citations)]
        for index, annotation in enumerate(annotations):
            added = {"annotation_index": index, "annotation": annotation}
            yield _event("output_text.annotation.added", **self._place, **added)
        part = self._part(annotations)
        yield self._text_event("done", text=part["text"])
        yield _event("content_part.done", **self._place, part=part)
        yield self._item_event("done", item := self._item(status, [part]))
        self._output.append(item)
        self._writing = None

    def _call(self, call: ToolCall) -> Iterator[Json]:
        """In one piece, since the guard passes a call only once it is whole."""
        identifier = self._identifier("fc")
        item = {"id": identifier, "type": "function_call", "call_id": call.id, "name": call.name}
        place = {"item_id": identifier, "output_index": len(self._output)}
        yield self._item_event("added", item | {"arguments": "", "status": "in_progress"})
        yield _event("function_call_arguments.delta", **place, delta=call.arguments)
        yield _event("function_call_arguments.done", **place, arguments=call.arguments)
        item |= {"arguments": call.arguments, "status": "completed"}
        yield self._item_event("done", item)
        self._output.append(item)

    def _response(self, status: str) -> Json:
        return self.echoed | {
            "id": f"resp_{self._record}",
            "object": "response",
            "created_at": self._created,
            "status": status,
            "output": list(self._output),
            **dict.fromkeys(("error", "incomplete_details", "usage")),
        }

    def _item(self, status: str, content: list[Json]) -> Json:
        item = {"id": self._place["item_id"], "status": status, "content": content}
        if self._writing is Thought:
            return item | {"type": "reasoning", "summary": []}
        return item | {"type": "message", "role": "assistant"}

    def _part(self, annotations: list[Json]) -> Json:
        text = "".join(self._written)
        if self._writing is Thought:
            return {"type": "reasoning_text", "text": text}
        return {"type": "output_text", "text": text, "annotations": annotations, "logprobs": []}

    def _item_event(self, stage: str, item: Json) -> Json:
        return _event(f"output_item.{stage}", output_index=len(self._output), item=item)

    def _text_event(self, stage: str, **fields: str) -> Json:
        if self._writing is Thought:
            return _event(f"reasoning_text.{stage}", **self._place, **fields)
        return _event(f"output_text.{stage}", **self._place, **fields, logprobs=[])

    @property
    def _place(self) -> Json:
        identifier = self._identifier("rs" if self._writing is Thought else "msg")
        return {"item_id": identifier, "output_index": len(self._output), "content_index": 0}

    def _identifier(self, prefix: str) -> str:
        return f"{prefix}_{self._record}_{len(self._output)}"


def _event(name: str, /, **fields: object) -> Json:
    return {"type": f"response.{name}", **fields}


def _usage(usage: Usage) -> Json:
    return {
        "input_tokens": usage.input_tokens,
        "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens": usage.output_tokens,
        "output_tokens_details": {"reasoning_tokens": 0},
        "total_tokens": usage.input_tokens + usage.output_tokens,
    }
