"""Shares the upstream's window among instructions, history, tools, passages and the answer."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import JsonValue

from ragward.conversation import Message
from ragward.errors import BadInput
from ragward.generation.citations import without_citations
from ragward.generation.prompt import Prompt, build_prompt
from ragward.passages import Cleared
from ragward.policy.rules import PromptRules
from ragward.tokens import estimate_tokens

_USUAL_ANSWER = 1024
_SHORTEST_ANSWER = 256
_MEDIA = 1500  # A guess for an image, a recording or a file: only the upstream can tell.
_TEMPLATE = 6  # What a chat template puts around a message.
_FRAME = 32  # What the prompt puts around a tool result, or before an opening by the assistant.


@dataclass(frozen=True)
class Fitted:
    messages: tuple[Message, ...]
    passages: tuple[Cleared, ...]
    """The first of those given, in their order."""
    dropped_turns: int
    """How many messages were left out."""
    dropped_passages: int
    answer_room: int
    """What is left of the window. Many upstreams refuse a `max_tokens` above it."""


def fit(
    messages: Sequence[Message],
    passages: Sequence[Cleared],
    *,
    rules: PromptRules,
    window: int,
    answer_tokens: int | None,
    reserved: int = 0,
) -> Fitted:
    """Leave out the oldest exchanges, and then the last passages, until the prompt fits.

    System messages stay, as does the last question with whatever follows it. Blocking.
    """
    asked = max(n for n, message in enumerate(messages) if message.role == "user")

    def since(start: int) -> tuple[Message, ...]:
        return tuple(m for n, m in enumerate(messages) if n >= start or m.role == "system")

    def size_with(count: int) -> int:
        return reserved + prompt_tokens(build_prompt(since(asked), passages[:count], rules))

    # However long an answer is asked for, half of the window is the prompt's.
    answer = max(min(answer_tokens or min(_USUAL_ANSWER, window // 4), window // 2), 1)
    count, start, limit = len(passages), asked, window - answer
    if (size := size_with(count)) > limit:
        least, shortest = size_with(1), min(answer, _SHORTEST_ANSWER)
        if least + shortest > window:
            raise _too_long(since(asked), passages[:1], least, reserved, shortest, window)
        limit = max(limit, least)
    if size > limit:
        count = bisect_right(range(1, count), limit, key=size_with)
        size = size_with(count)
    else:
        start, history = _newest_exchanges(messages[:asked], limit - size)
        size += history
    kept = since(start)
    return Fitted(
        messages=kept,
        passages=tuple(passages[:count]),
        dropped_turns=len(messages) - len(kept),
        dropped_passages=len(passages) - count,
        answer_room=window - size,
    )


def prompt_tokens(prompt: Prompt) -> int:
    return sum(
        _TEMPLATE + _content_tokens(message["content"]) + _content_tokens(message.get("tool_calls"))
        for message in prompt.messages
    )


def _content_tokens(content: JsonValue) -> int:
    match content:
        case [*media, {"type": "text", "text": text}]:
            return _MEDIA * len(media) + _content_tokens(text)
    return estimate_tokens(str(content or ""))


def _newest_exchanges(history: Sequence[Message], room: int) -> tuple[int, int]:
    """Where the oldest exchange that fits begins, and the size of the history from there on."""
    start, kept, size = len(history), 0, 0
    for position in reversed(range(len(history))):
        message = history[position]
        size += _replayed_tokens(message)
        if size > room:
            return start, kept
        if message.role == "user":
            start, kept = position, size
    if size == kept:
        return 0, size
    return (0, size + _FRAME) if size + _FRAME <= room else (start, kept)


def _replayed_tokens(message: Message) -> int:
    match message.role:
        case "system":
            return 0  # Counted with the instructions.
        case "assistant":
            calls = sum(estimate_tokens(f"[{call.as_json()}]") for call in message.calls)
            return _TEMPLATE + calls + estimate_tokens(without_citations(message.text))
        case "tool":
            return _TEMPLATE + _FRAME + estimate_tokens(message.text)
        case "user":
            attached = sum(_FRAME + estimate_tokens(text) for text in message.attachments)
            return (
                _TEMPLATE + attached + _MEDIA * len(message.media) + estimate_tokens(message.text)
            )


def _too_long(
    messages: Sequence[Message],
    passages: Sequence[Cleared],
    least: int,
    reserved: int,
    answer: int,
    window: int,
) -> BadInput:
    sizes = {
        "the question and what follows it": sum(
            estimate_tokens(m.text) for m in messages if m.role != "system"
        ),
        "system messages": sum(estimate_tokens(m.text) for m in messages if m.role == "system"),
        "tools": reserved,
        "one passage": sum(estimate_tokens(passage.text) for passage in passages),
    }
    sizes |= {"instructions and layout": least - sum(sizes.values()), "the answer": answer}
    parts = ", ".join(f"{size} for {part}" for part, size in sizes.items() if size)
    return BadInput(
        f"the request needs about {least + answer} tokens ({parts}), "
        f"but the model's context window holds {window}",
        code="context_length_exceeded",
    )
