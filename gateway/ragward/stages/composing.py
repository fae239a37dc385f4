"""From masked messages and passages to a prompt that fits the model's window."""

import json
from collections.abc import Sequence

from pydantic import JsonValue

from ragward.blocking import is_brief, run_blocking
from ragward.conversation import ChatRequest, Message
from ragward.generation.budget import fit
from ragward.generation.prompt import Prompt, build_prompt
from ragward.passages import Cleared
from ragward.policy.rules import PromptRules
from ragward.stages.trail import Trail
from ragward.tokens import estimate_tokens

Options = dict[str, JsonValue]
_LIMITS = ("max_tokens", "max_completion_tokens")


async def compose(
    messages: Sequence[Message],
    passages: Sequence[Cleared],
    words: PromptRules,
    options: Options,
    window: int,
    trail: Trail,
) -> tuple[Prompt, Options]:
    """As much as fits, and options that ask for no more than is left."""

    def build() -> tuple[Prompt, Options]:
        limits = {name: n for name in _LIMITS if isinstance(n := options.get(name), int)}
        fitted = fit(
            messages,
            passages,
            rules=words,
            window=window,
            answer_tokens=min(limits.values(), default=None),
            reserved=estimate_tokens(json.dumps(options)),
        )
        trail.dropped_turns = fitted.dropped_turns
        lowered = {name: min(n, fitted.answer_room) for name, n in limits.items()}
        return build_prompt(fitted.messages, fitted.passages, words), options | lowered

    with trail.trace.stage("build_prompt"):
        brief = is_brief(*ChatRequest(tuple(messages), options).texts)
        return await run_blocking(build, brief=brief)
