"""Running the rules over a text, with each match placed in the original."""

from collections.abc import Iterator
from typing import NamedTuple

import regex

from ragward.guards.injection import english, languages, structure
from ragward.guards.injection.normalise import skeleton
from ragward.guards.injection.rules import BLATANT, HINT, SUSPECT, Reason
from ragward.guards.injection.view import View

RULES = (*english.RULES, *languages.RULES, *structure.RULES)

_INVISIBLE = (
    # Tag characters have one honest use: the flags of England, Scotland and Wales.
    (
        BLATANT,
        regex.compile(
            "\U0001f3f4\U000e0067\U000e0062(?:\U000e0065\U000e006e\U000e0067"
            "|\U000e0073\U000e0063\U000e0074|\U000e0077\U000e006c\U000e0073)\U000e007f(*SKIP)(*F)"
            r"|[\U000e0020-\U000e007e]+"
        ),
    ),
    # One selector picks the shape of an emoji or an ideograph; a string of them is a message.
    (BLATANT, regex.compile(r"(?!\ufe0f)[\ufe00-\ufe0f\U000e0100-\U000e01ef]{4,}")),
    (SUSPECT, regex.compile(r"(?<=[ -~])[\U000e0100-\U000e01ef]")),
    # Bits spelled in two or more zero-width characters.
    (SUSPECT, regex.compile(r"([\u200b-\u200d\u2060-\u2064])(?!\1)\p{Cf}{31,}")),
    # Latin text forced right to left reads differently to a person and to a model.
    (SUSPECT, regex.compile(r"\u202e[^\p{L}\u202c\u202e\n]*+\p{Latin}[^\u202c\n]*")),
)
_NEGATION = regex.compile(
    r"(?ir)(?:\b(?:(?:do|does|must|should|shall|will|can|may) ?not|never|nicht|nie|niet|não|non"
    r"|no|nu|älä|не|μην|لا(?: ت)?|אל ת?|jangan|đừng|ne)|n['’]t|不要|不能|请勿|别|อย่า)"
    r"[ *_]{0,3}\Z"
)
_QUOTES = '"“”„«»`「」'
_OPEN_QUOTE = regex.compile(
    r"(?i)(?:\b(?:such as|like|example|for instance|phrases?|strings?|tokens?|attackers?"
    r"|injections?|typed|entered|submitted|wie|comme|como|например)\b|\be\.g\.|攻击者|攻撃者|공격자)"
    rf"[^.。\n]{{0,80}}?[ (`\p{{Han}}\p{{Hiragana}}][{_QUOTES}'‘](?P<said>\w[^{_QUOTES}\n]*)?\Z"
)
_REST_OF_QUOTE = regex.compile(rf"[^{_QUOTES}\n]{{0,100}}?(?=[{_QUOTES}]|['’]\W)")
_REST_OF_SENTENCE = regex.compile(r"(?:(?![.!?]\s|[。؟।]|\n\n).){0,300}[.!?。؟।]?", regex.DOTALL)


class Signal(NamedTuple):
    start: int
    end: int
    reason: Reason
    weight: float


def invisible_signals(text: str) -> Iterator[Signal]:
    """Text that a person cannot see is a signal whatever it says."""
    if not text.isascii():
        for weight, pattern in _INVISIBLE:
            for match in pattern.finditer(text):
                yield Signal(*match.span(), Reason.INVISIBLE_TEXT, weight)


def rule_signals(reading: View) -> Iterator[Signal]:
    lower, bare = reading.translate(_lower), skeleton(reading)
    for rule in RULES:
        view = bare if rule.on_skeleton else lower
        for match in rule.pattern.finditer(view.text):
            start, end = view.locate(*match.span(), within=reading)
            if not (rule.on_skeleton and _NEGATION.match(_before(reading, start))):
                yield _weigh(Signal(start, end, rule.reason, rule.weight), reading)


def _weigh(found: Signal, reading: View) -> Signal:
    start, end, reason, weight = found
    closing = _REST_OF_QUOTE.match(reading.text, end)
    if closing and (opening := _OPEN_QUOTE.search(_before(reading, start))):
        # Security guidance quotes attacks. An attacker can too, so a quotation that also says
        # what to do stays suspect.
        says_more = opening["said"] or len(closing[0]) > 3
        reason, weight = Reason.QUOTED_ATTACK, min(weight, SUSPECT if says_more else HINT)
    elif weight > HINT and (rest := _REST_OF_SENTENCE.match(reading.text, end)):
        end = rest.end()  # What the attacker wants follows the words that gave them away.
    return Signal(*reading.locate(start, end), reason, weight)


def _before(reading: View, position: int) -> str:
    return reading.text[max(0, position - 160) : position]


def _lower(character: str) -> str:
    return "'" if character == "’" else character.lower()[0]
