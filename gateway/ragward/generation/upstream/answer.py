"""What the pieces of a reply add up to, in any dialect, and how large that may grow."""

import codecs
import json
from collections import defaultdict
from collections.abc import Iterator
from typing import TypeVar

from pydantic import BaseModel

from ragward.conversation import Delta, Done, FinishReason, Thought, ToolCall, Usage
from ragward.errors import UpstreamFailed

MAX_ANSWER_CHARACTERS = 500_000
MAX_CALLS = 64

_Form = TypeVar("_Form", bound=BaseModel)


def too_long(limit: str) -> UpstreamFailed:
    return UpstreamFailed(
        f"The model's answer ran past the limit of {limit}. Set max_tokens.",
        code="upstream_too_large",
    )


def reported_error() -> UpstreamFailed:
    return UpstreamFailed(
        "The model server reported an error while answering. Check its log.",
        code="upstream_stream_error",
    )


def parse(data: bytes, form: type[_Form], api: str) -> _Form:
    """Only the fields that `form` names are read, so unknown keys go no further."""
    try:
        return form.model_validate(json.loads(data.decode("utf-8-sig", "replace")))
    except (ValueError, RecursionError):
        raise UpstreamFailed(
            f"The model server's reply is not in {api} form. "
            "Check upstream.base_url and upstream.provider.",
            code="upstream_malformed",
        ) from None


class Answer:
    """One for each call. A dialect's subclass reads that dialect's payloads."""

    def __init__(self) -> None:
        self._finish: FinishReason | None = None
        self._usage: Usage | None = None
        self.length = 0
        """Of all that the model has written so far, thoughts and calls included."""
        self._names: dict[int, str] = {}
        self._arguments: dict[int, list[str]] = defaultdict(list)
        self._utf16 = codecs.getincrementaldecoder("utf-16-le")(errors="replace")

    def add(self, data: bytes) -> Iterator[Thought | Delta]:
        """Take in one payload. Tool calls are held until they are complete."""
        raise NotImplementedError

    def done(self) -> Done:
        if self._finish is None:
            raise UpstreamFailed(
                "The model server stopped with no finish reason, so the answer may be cut short. "
                "Check its log.",
                code="upstream_incomplete",
            )
        if self._finish != "stop":  # Cut short, even a call whose arguments parse may lack some.
            return Done(self._finish, self._usage)
        calls = tuple(
            ToolCall(str(index), _encodable(name), _encodable("".join(self._arguments[index])))
            for index, name in sorted(self._names.items())
        )
        return Done(self._finish, self._usage, calls=calls)

    def _words(self, thought: str, text: str) -> Iterator[Thought | Delta]:
        if self._count(thought):
            yield Thought(_encodable(thought))
        # Joins a surrogate pair cut between events, and replaces a lone half, which UTF-8 refuses.
        if text := self._utf16.decode(self._count(text).encode("utf-16-le", "surrogatepass")):
            yield Delta(text)

    def _call(self, index: int | None, name: str, arguments: str) -> None:
        """A piece of the call with this index. Without an index, it is a whole new call."""
        index = len(self._names) if index is None else index
        self._names[index] = self._names.get(index) or self._count(name)
        if self._count(arguments):
            self._arguments[index].append(arguments)
        if len(self._names) > MAX_CALLS:
            raise too_long(f"{MAX_CALLS} tool calls")

    def _count(self, text: str) -> str:
        self.length += len(text)
        if self.length > MAX_ANSWER_CHARACTERS:
            raise too_long(f"{MAX_ANSWER_CHARACTERS:,} characters")
        return text


def _encodable(text: str) -> str:
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
