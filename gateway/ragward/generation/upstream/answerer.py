"""An answerer that asks a model server, whichever dialect that speaks."""

from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import aclosing

import anyio
from pydantic import JsonValue

from ragward.conversation import Event
from ragward.errors import UpstreamFailed
from ragward.generation.prompt import Prompt
from ragward.generation.sent import Sent
from ragward.generation.upstream.answer import Answer
from ragward.generation.upstream.connection import Connection, Endpoint
from ragward.settings import UpstreamSettings


class UpstreamAnswerer:
    """A dialect's subclass says where to ask, what to send and how to read the reply."""

    provider: str
    writes = True
    _answer: type[Answer]

    def __init__(self, settings: UpstreamSettings) -> None:
        self.name = settings.model or ""
        self.window = settings.context_window
        self._settings = settings
        self._connection = Connection(settings, self._endpoint())

    def as_sent(self, prompt: Prompt, options: Mapping[str, JsonValue]) -> Sent:
        raise NotImplementedError

    async def stream(
        self, prompt: Prompt, options: Mapping[str, JsonValue]
    ) -> AsyncGenerator[Event, None]:
        sent, answer = self.as_sent(prompt, options), self._answer()
        body = {**sent.parameters, "messages": sent.messages}
        async with aclosing(self._connection.post(body)) as payloads:
            while (events := await self._more(answer, payloads)) is not None:
                for event in events:
                    yield event
        yield answer.done()

    async def check(self) -> None:
        await self._connection.check()

    async def aclose(self) -> None:
        await self._connection.aclose()

    def _endpoint(self) -> Endpoint:
        raise NotImplementedError

    async def _more(self, answer: Answer, payloads: AsyncIterator[bytes]) -> list[Event] | None:
        """Wait until the answer grows, which a piece of a call does silently. None at its end."""
        timeout, before = self._settings.timeout_seconds, answer.length
        try:
            # One clock for all that adds nothing, so keep-alives can't hold a request open.
            with anyio.fail_after(timeout):
                async for payload in payloads:
                    events: list[Event] = [*answer.add(payload)]
                    if answer.length > before:
                        return events
        except TimeoutError:
            raise UpstreamFailed(
                f"The model server sent no answer text for {timeout:g} seconds. "
                "Check its load, or raise upstream.timeout_seconds.",
                code="upstream_timeout",
            ) from None
        return None
