"""A client's request as the model may see it. Only typed words are the user's."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from pydantic import JsonValue

from ragward.blocking import is_brief
from ragward.conversation import ChatRequest, Message, Tool, ToolCall
from ragward.errors import BadInput, TooLarge
from ragward.guards import structured
from ragward.guards.injection.scanner import FAINT, NEVER
from ragward.guards.pii.masking import Masking
from ragward.guards.screen import Screen
from ragward.guards.tools import permitted
from ragward.stages.trail import Trail

WITHHELD = "(This was withheld: it holds instructions.)"
MAX_SCANNED_CHARACTERS = 250_000
"""Of tool results and attachments. The detector reads about 10,000 a second."""


@dataclass(frozen=True)
class Intake:
    """One for each request. Blocking."""

    screen: Screen
    masking: Masking
    trail: Trail

    def is_brief(self, request: ChatRequest) -> bool:
        """Whether there is little to mask, no model to mask it with, and nothing to scan."""
        scanned = request.tools or any(m.role == "tool" or m.attachments for m in request.messages)
        return not (scanned or self.masking.by_sentence) and is_brief(*request.texts)

    def messages(self, messages: Sequence[Message]) -> list[Message]:
        """Mask every message, and scan what nobody typed."""
        results = (message.text for message in messages if message.role == "tool")
        attachments = (text for message in messages for text in message.attachments)
        if sum(map(len, [*results, *attachments])) > MAX_SCANNED_CHARACTERS:
            raise TooLarge(
                "Tool results and attachments are over the limit of "
                f"{MAX_SCANNED_CHARACTERS:,} characters."
            )
        return [self._message(message) for message in messages]

    def again(self, messages: Sequence[Message]) -> list[Message]:
        """The masked messages, less any value that only a later text showed to be personal."""
        again = self.masking.again
        return [
            replace(
                message,
                text=again(message.text),
                attachments=tuple(map(again, message.attachments)),
                calls=_with_arguments(message.calls, again),
            )
            for message in messages
        ]

    def refuses(self, request: ChatRequest) -> bool:
        """Whether the request's own words hold what the policy blocks. An earlier turn that does
        is withheld instead: clients send it again, and the conversation could never go on."""
        own = [request.question, *(m.text for m in request.messages if m.role == "system")]
        return any(map(self.masking.blocks_text, own))

    def tools(self, tools: Sequence[Tool], *, tainted: bool) -> list[Tool]:
        """Those that the policy permits. A third party may have written their descriptions."""
        allowed = [
            tool
            for tool in permitted(tools, self.trail.policy.rules.tools, tainted=tainted)
            # An honest description instructs the model too, so only the rules judge it.
            if not self._withholds("\n".join(structured.strings_of(tool.definition)), "tool", NEVER)
        ]
        if len(allowed) < len(tools):
            self.trail.notes.append("tools_not_offered")
        return allowed

    def options(self, options: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
        """Stop sequences, schemas and tools are free text too. An option that is a number is not,
        though a seed or a token limit can pass for a card's or a phone's."""

        def masked(text: str) -> str:
            # A lone word is a keyword or a field's name, which could be taken for a person's.
            return self.masking.text(text, names=" " in text)

        return {
            name: value if isinstance(value, int) else structured.map_strings(value, masked)
            for name, value in options.items()
        }

    def _message(self, message: Message) -> Message:
        for media in message.media:
            # What the guards cannot read must not pass them unasked.
            if media.kind not in self.trail.policy.rules.scanning.allow_unscanned:
                raise BadInput(
                    f"This {media.kind} cannot be scanned, and the policy does not allow it.",
                    code="unsupported_content",
                )
            self.trail.notes.append(f"{media.kind}_not_scanned")
        text = message.text
        return replace(
            message,
            text=self._data(text, "tool_result")
            if message.role == "tool"
            else self.masking.text(text),
            attachments=tuple(self._data(each, "attachment") for each in message.attachments),
            calls=_with_arguments(message.calls, self.masking.text),
        )

    def _data(self, text: str, what: str) -> str:
        return WITHHELD if self._withholds(text, what) else self.masking.text(text)

    def _withholds(self, text: str, what: str, believe: float = FAINT) -> bool:
        rules = self.trail.policy.rules.scanning.untrusted
        if flagged := self.screen.scan(text, believe=believe).score >= rules.threshold:
            self.trail.notes.append(f"{what}_{'flagged' if rules.action == 'flag' else 'withheld'}")
        return flagged and rules.action != "flag"


def _with_arguments(
    calls: Sequence[ToolCall], change: Callable[[str], str]
) -> tuple[ToolCall, ...]:
    def changed(text: str) -> str:
        return structured.dump(structured.map_strings(structured.parse(text) or {}, change))

    return tuple(replace(call, arguments=changed(call.arguments)) for call in calls)
