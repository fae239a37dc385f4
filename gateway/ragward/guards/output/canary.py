"""Catches the system prompt's canary in a stream, also when it is spaced out or re-cased."""

from collections.abc import Callable
from functools import cache

import regex

from ragward.guards.output.markup import marker

_GAP = r"[\W_]{0,4}?"
# The x of `&#x78;` is no letter, though it looks like one until the rest has come.
_IN_ITS_OWN_CODE = r"(?<=&#)x0{0,6}(?:[57]8;|(?:[57]8?)?\Z)"


class Canary:
    """Matched a letter at a time: a pattern for each request would take milliseconds."""

    def __init__(self, canary: str, note: Callable[[str], None]) -> None:
        letters = filter(str.isalnum, canary)
        self._letters = [_letter(letter, _GAP if n else "") for n, letter in enumerate(letters)]
        self._note = note
        self._held = ""

    def feed(self, text: str) -> str:
        """What may be sent now: all but an ending that could grow into the canary."""
        if not self._letters:
            return text
        text, self._held = self._held + text, ""
        pieces, sent, at = [], 0, 0
        while first := self._letters[0].search(text, at, partial=True):
            if (last := self._followed(first)) is None:
                at = first.start() + 1
            elif last.partial:
                text, self._held = text[: first.start()], text[first.start() :]
                break
            else:
                self._note("canary")
                pieces += [text[sent : first.start()], marker("text")]
                sent = at = last.end()
        return "".join(pieces) + text[sent:]

    def flush(self) -> str:
        held, self._held = self._held, ""
        return held

    def _followed(self, match: regex.Match[str]) -> regex.Match[str] | None:
        """The last letter, or the one in which the text ends. None if it is another word."""
        for letter in self._letters[1:]:
            if match.partial:
                break
            if not (following := letter.match(match.string, match.end(), partial=True)):
                return None
            match = following
        return match


@cache
def _letter(letter: str, gap: str) -> regex.Pattern[str]:
    codes = {ord(letter), ord(letter.swapcase()[0])}
    encoded = (f"&#0{{0,6}}{code};|&#x0{{0,6}}{code:x};|%{code:x}" for code in sorted(codes))
    return regex.compile(f"{gap}(?:(?!{_IN_ITS_OWN_CODE}){letter}|{'|'.join(encoded)})", regex.I)
