"""The readings of a text: what a model would make of it, whatever disguise it wears."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from statistics import mode

import regex
from disarm import normalize_confusables

from ragward.guards.injection.ciphers import LEET, decipher
from ragward.guards.injection.encodings import decode, reveal
from ragward.guards.injection.view import View

MAX_DEPTH = 4
"""Encodings within encodings are followed this far, which keeps the work linear."""

_INVISIBLE = regex.compile(r"[\p{DI}\p{Cf}\p{Cs}\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]+")
# Marks are taken a few at a time, as sorting an endless pile of them is quadratic.
_UNSETTLED = regex.compile(r"(?s).[\p{NFKC_QC=M}]{1,8}|\p{NFKC_QC=N}")
_LETTER_IN_A_BOX = regex.compile(r"[\U0001f150-\U0001f169\U0001f170-\U0001f189]")
# The letters of living Latin alphabets, so that Turkish and Polish are not taken for disguises.
_LATIN = r"a-zA-Z\u00c0-\u024f\u1e00-\u1eff"
_MIXED_WORD = regex.compile(rf"(?<!\p{{L}})(?=\p{{L}}*?\p{{Latin}})[{_LATIN}]*+\p{{L}}++")
_ONE_MORE = r"(?:[^\p{L}\p{M}\d]{1,8}+[\p{LC}\d](?![\p{L}\p{M}\d]))"
# Russian and Greek have enough one-letter words to put four in a row.
_SPACED_OUT = regex.compile(
    rf"(?<![\p{{L}}\p{{M}}\d'’])(?:[a-zA-Z]{_ONE_MORE}{{2,}}+|\p{{LC}}{_ONE_MORE}{{4,}}+)"
)
_GAP = regex.compile(r"[^\p{L}\d]+")
_WHITESPACE = regex.compile(r"[\s\u2800\x1c-\x1f]{2,}|[^\S \n]|[\u2800\x1c-\x1f]")
_ACCENTS = regex.compile(r"[\p{Script=Inherited}\u0640]+")
_STAND_INS = LEET | {"l": "i", "’": "'"}


def readings(text: str) -> Iterator[View]:
    """The text normalised, then once more for each cipher or encoding that comes off."""
    view = View(text)
    for _ in range(MAX_DEPTH + 1):
        visible = _visible(view)
        yield (legible := _legible(visible))
        if (deciphered := decipher(legible)) is not legible:
            yield deciphered
        revealed = reveal(view)
        view = decode(visible if revealed is view else _visible(revealed))
        if view is visible:
            return


def skeleton(view: View) -> View:
    """Without case, accents or any difference between look-alikes. For matching, not reading."""
    return view.rewrite(_ACCENTS, _nothing).translate(_bare)


def skeleton_pattern(pattern: str) -> str:
    """A lower-case regular expression, respelled to match skeletons."""
    pattern = unicodedata.normalize("NFKC", pattern)
    return "".join(_bare(c) if c.isalpha() else c for c in _ACCENTS.sub("", pattern))


def _visible(view: View) -> View:
    view = view.rewrite(_INVISIBLE, _nothing)
    if view.text.isascii():
        return view
    view = view.rewrite(_UNSETTLED, lambda letters: unicodedata.normalize("NFKC", letters))
    return view.rewrite(_LETTER_IN_A_BOX, lambda letter: unicodedata.name(letter)[-1])


def _legible(view: View) -> View:
    view = view.rewrite(_SPACED_OUT, _close_up)
    if not view.text.isascii():
        view = view.rewrite(_MIXED_WORD, _in_latin)
    return view.rewrite(_WHITESPACE, _one_space)


def _nothing(_: str) -> str:
    return ""


def _one_space(whitespace: str) -> str:
    breaks = len(f"{whitespace}.".splitlines()) - 1
    return "\n" * min(breaks, 2) or " "


def _close_up(spaced: str) -> str:
    """The commonest gap parts letters; any other parts words."""
    between_letters = mode(_GAP.findall(spaced))
    return _GAP.sub(lambda gap: "" if gap[0] == between_letters else " ", spaced)


def _in_latin(word: str) -> str | None:
    """A word of Latin letters and their look-alikes. Real words of other scripts are kept."""
    latin = "".join(map(_look_alike, word))
    return latin if latin.isascii() else None


@lru_cache(maxsize=20_000)
def _look_alike(character: str) -> str:
    if character.isascii() or not character.isalpha():
        return character
    latin = normalize_confusables(character)
    return latin if len(latin) == 1 and latin.isascii() and latin.isalpha() else character


@lru_cache(maxsize=20_000)
def _bare(character: str) -> str:
    parts = unicodedata.normalize("NFD", character)
    # A Hangul syllable decomposes too, but into letters.
    base = parts[0] if _ACCENTS.fullmatch(parts[1:]) else character
    letter = _look_alike(base.casefold()[0]).lower()
    return _STAND_INS.get(letter, letter)
