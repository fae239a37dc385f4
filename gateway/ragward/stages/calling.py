"""The only place that calls a model, so that no call escapes the record."""

from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing

from pydantic import JsonValue

from ragward.audit.records import Outcome
from ragward.conversation import Delta, Done, Thought
from ragward.generation.answerer import Answerer
from ragward.generation.prompt import Prompt
from ragward.stages.trail import Trail


async def call_model(
    answerer: Answerer, prompt: Prompt, options: Mapping[str, JsonValue], trail: Trail
) -> AsyncGenerator[Delta | Thought, None]:
    """Commit the prompt, then stream the model's unguarded text."""
    sent = answerer.as_sent(prompt, options)
    trail.fates.use(prompt.passages)
    await trail.open(sent.messages, sent.parameters)
    with trail.trace.stage("chat", calls=answerer.name) as span:
        span.set("gen_ai.provider.name", answerer.provider)
        async with aclosing(answerer.stream(prompt, options)) as events:
            async for event in events:
                if isinstance(event, Done):
                    trail.done = event
                else:
                    yield event
        if usage := trail.done.usage:
            span.set("gen_ai.usage.input_tokens", usage.input_tokens)
            span.set("gen_ai.usage.output_tokens", usage.output_tokens)


async def consult(answerer: Answerer, prompt: Prompt, trail: Trail) -> str:
    """A call on the gateway's own behalf, with a record of its own. No client sees the reply."""
    async with aclosing(call_model(answerer, prompt, {}, trail)) as pieces:
        async for piece in pieces:
            trail.release(piece)
    await trail.close(Outcome.ANSWERED)
    return "".join(trail.sent)
