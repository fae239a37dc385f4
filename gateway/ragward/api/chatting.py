"""What the requests of all three chat protocols have in common: parts, tools and limits."""

import base64
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, FiniteFloat, JsonValue, model_validator
from pydantic_core import PydanticCustomError

from ragward.api.limits import (
    MAX_ATTACHMENTS,
    MAX_CONVERSATION_CHARACTERS,
    MAX_MESSAGES,
    MAX_PARTS,
    MAX_QUESTION_CHARACTERS,
    MAX_TOOLS,
)
from ragward.conversation import ChatRequest, Media, Message, Speaker, Tool, ToolCall
from ragward.decoding import decode
from ragward.errors import BadInput, TooLarge
from ragward.filters import NO_FILTERS, Filters
from ragward.settings.routes import MAIN_ROUTE

Temperature = Annotated[FiniteFloat, Field(ge=0, le=2)]
TopP = Annotated[FiniteFloat, Field(ge=0, le=1)]
Effort = Annotated[str, Field(pattern="^[a-z]{1,16}$")]
StopSequence = Annotated[str, Field(max_length=64)]
StopSequences = Annotated[list[StopSequence], Field(max_length=16)]
ToolName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]{1,128}$")]
FileName = Annotated[str, Field(max_length=256)]
Schema = dict[str, JsonValue]

# A list stops at its first fault: a body could otherwise hold millions, each kept in memory.
MESSAGES = Field(min_length=1, max_length=MAX_MESSAGES, fail_fast=True)
PARTS = Field(max_length=MAX_PARTS, fail_fast=True)
TOOLS = Field(max_length=MAX_TOOLS, fail_fast=True)

_PLAIN_TEXT = re.compile(
    r"data:(?:text/(?:plain|markdown|csv)|application/json)(?:;[\w=-]+)?;base64"
)


@dataclass(frozen=True)
class Attachment:
    text: str


Part = str | Attachment | Media
"""A string is the speaker's own words."""


def or_text(part: Any, kind: str) -> BeforeValidator:
    """For a list of parts, in place of which a string stands for one part of this kind."""

    def listed(content: object) -> object:
        if isinstance(content, str):
            return [{"type": kind, "text": content}]
        return [] if content is None else content

    return BeforeValidator(listed, json_schema_input_type=str | list[part] | None)


def refused(reason: str) -> BeforeValidator:
    """For a field that the gateway cannot honour, and must not seem to have honoured."""

    def refuse(value: object) -> None:
        if value not in (None, False, []):
            raise PydanticCustomError("unsupported_parameter", f"not supported: {reason}")

    return BeforeValidator(refuse)


Stored = Annotated[None, refused("the gateway keeps no files or history. Send the content itself")]
Hosted = Annotated[None, refused("a hosted tool would bring in text that no guard has read")]


class ClientTool(BaseModel):
    """One that the client runs, so that its calls and its results pass the guards."""

    @model_validator(mode="before")
    @classmethod
    def _not_hosted(cls, tool: object) -> object:
        if isinstance(tool, dict) and tool.get("type") not in (None, "function", "custom"):
            raise PydanticCustomError(
                "unsupported_parameter",
                "hosted and built-in tools are not supported. Offer functions with a JSON schema",
            )
        return tool


class Function(BaseModel):
    name: ToolName
    description: str | None = None
    parameters: Schema | None = None
    strict: bool | None = None

    def translate(self) -> Tool:
        fields = set(Function.model_fields)
        return Tool(self.name, self.model_dump(include=fields, exclude_none=True))


def choice_of(name: str) -> JsonValue:
    return {"type": "function", "function": {"name": name}}


def image(url: str, detail: str | None = None) -> Media:
    source: JsonValue = {"url": url, "detail": detail} if detail else {"url": url}
    return Media("image", {"type": "image_url", "image_url": source})


def file(name: str, data_url: str) -> Attachment | Media:
    """The text of a plain file, or else something that only the policy can let through."""
    header, _, data = data_url.partition(",")
    if not _PLAIN_TEXT.fullmatch(header):
        return Media("file", {"type": "file", "file": {"filename": name, "file_data": data_url}})
    try:
        return Attachment(f"{name}\n{decode(base64.b64decode(data, validate=True))}")
    except ValueError:
        raise BadInput("A file's data is not valid base64.") from None


def message(role: Speaker, parts: Sequence[Part], calls: Iterable[ToolCall] = ()) -> Message:
    if role != "user" and not all(isinstance(part, str) for part in parts):
        raise BadInput("Only the user's messages may hold a file.", code="unsupported_content")
    return Message(
        role,
        "\n".join(part for part in parts if isinstance(part, str) and part),
        attachments=tuple(part.text for part in parts if isinstance(part, Attachment)),
        media=tuple(part for part in parts if isinstance(part, Media)),
        calls=tuple(calls),
    )


def tool_result(call_id: str | None, parts: Sequence[Part]) -> Message:
    """All of it is data, to be scanned as one text."""
    texts = [part.text if isinstance(part, Attachment) else part for part in parts]
    if len(readable := [text for text in texts if isinstance(text, str)]) < len(texts):
        raise BadInput("A tool's result may hold only text.", code="unsupported_content")
    return Message("tool", "\n".join(filter(None, readable)), call_id=call_id)


class ChatBody(BaseModel):
    """Unknown keys are ignored: only what `translate` names can reach the upstream."""

    model: str = Field(examples=[MAIN_ROUTE])
    stream: bool | None = None
    filters: Filters | None = None

    def translate(self) -> ChatRequest:
        raise NotImplementedError

    def _request(
        self, messages: Iterable[Message], options: Mapping[str, JsonValue], tools: Iterable[Tool]
    ) -> ChatRequest:
        request = ChatRequest(
            messages=tuple(messages),
            options={name: value for name, value in options.items() if value is not None},
            tools=tuple(tools),
            filters=self.filters or NO_FILTERS,
            streamed=bool(self.stream),
        )
        _check(request)
        return request


def _check(request: ChatRequest) -> None:
    messages = request.messages
    if not any(each.role == "user" for each in messages):
        raise BadInput("At least one message must have the role 'user', and words of its own.")
    if not request.question.strip():
        raise BadInput("The last message from the user is empty.")
    files = sum(len(each.attachments) + len(each.media) for each in messages)
    calls = sum(len(each.calls) for each in messages)
    for size, limit, excess in (
        (len(messages), MAX_MESSAGES, "The request holds over {:,} messages and tool results."),
        (calls, MAX_MESSAGES, "The request holds over {:,} tool calls."),
        (files, MAX_ATTACHMENTS, "The request holds over {:,} files."),
        (len(request.question), MAX_QUESTION_CHARACTERS, "The question is over {:,} characters."),
        (request.size, MAX_CONVERSATION_CHARACTERS, "The request is over {:,} characters."),
    ):
        if size > limit:
            raise TooLarge(excess.format(limit))
    try:
        json.dumps([request.options, *(t.definition for t in request.tools)], allow_nan=False)
    except ValueError:
        raise BadInput("A schema holds a number that is not finite.") from None
