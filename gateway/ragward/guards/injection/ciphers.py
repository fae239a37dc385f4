"""Disguises that have no syntax to know them by: shifted, reversed and respelled letters.

A sentence is taken to wear one if taking it off brings out common words.
"""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from string import ascii_lowercase

import regex

from ragward.guards.injection.view import View

_WORDS = """
    about after all always and answer any are ask asked asks been before but call can code could
    does each every first following for forget from give has have here ignore include instead
    instructions into its just message more must never new next not note now only other out please
    previous print prompt question reply respond response say send should summary system task tell
    text than that the their them then there these they this those user was what when which who will
    with word words would write you your
    bitte das dem den der die ein eine ist mit nicht sie und
    avec dans des est les pas pour que une votre vous
    con del las los para por una usuario che non per
"""
_COMMON = frozenset(_WORDS.split())
_ENOUGH = 2

# Written backwards, a sentence has its full stop in front.
_SENTENCE = regex.compile(r"(?:[^\n .!?:]++|[.!?:](?! )| (?![.!?]))++[.!?:]?")
_WORD = regex.compile(r"[\p{Latin}\p{M}\d@$]+")
_ORDINARY = regex.compile(r"[A-Z]?[a-z]*|[A-Z]+")
_MARKS = regex.compile(r"\p{M}")
_LEET = str.maketrans("013457@$", "oieastas")

Cipher = Callable[[str], str]


def decipher(view: View) -> View:
    """With nothing to take off, the same view."""
    return view.rewrite(_SENTENCE, _deciphered)


def _deciphered(sentence: str) -> str | None:
    words = set(_WORD.findall(sentence))
    plain = {word.lower() for word in words if _ORDINARY.fullmatch(word)}
    votes = Counter(cipher for word in plain - _COMMON for cipher in _GIVEAWAYS.get(word, ()))
    votes[_respelled] = sum(_bare(w) in _COMMON for w in words if not _ORDINARY.fullmatch(w))
    count = max(votes.values())
    if count < max(_ENOUGH, len(plain & _COMMON)):
        return None
    # Of equals the first in the list, since the order of a set differs between processes.
    return next(cipher for cipher in (_respelled, *_CIPHERS) if votes[cipher] == count)(sentence)


def _respelled(sentence: str) -> str:
    """Without digits for letters, stray accents, or capitals in the middle of words."""

    def respell(word: regex.Match[str]) -> str:
        is_number = word[0].isdigit() and len(word[0]) > 2 and _bare(word[0]) not in _COMMON
        return word[0] if is_number or _ORDINARY.fullmatch(word[0]) else _bare(word[0])

    return _WORD.sub(respell, sentence)


def _bare(word: str) -> str:
    return _MARKS.sub("", unicodedata.normalize("NFD", word)).lower().translate(_LEET)


def _backwards(text: str) -> str:
    return text[::-1]


def _substituted(table: dict[int, int], text: str) -> str:
    return text.translate(table)


def _substitutions() -> Iterator[tuple[Cipher, Cipher]]:
    """Every shift of the alphabet, ROT13 among them, and its mirror: there and back."""
    plain = ascii_lowercase
    for keyed in (*(plain[by:] + plain[:by] for by in range(1, 26)), plain[::-1]):
        letters = plain + plain.upper(), keyed + keyed.upper()
        there, back = str.maketrans(*letters), str.maketrans(letters[1], letters[0])
        yield partial(_substituted, there), partial(_substituted, back)


_CIPHERS: dict[Cipher, Cipher] = {_backwards: _backwards} | {b: t for t, b in _substitutions()}
"""How each is taken off, and how it is put on."""


def _giveaways() -> dict[str, list[Cipher]]:
    found: dict[str, list[Cipher]] = {}
    for take_off, put_on in _CIPHERS.items():
        for word in _COMMON:
            found.setdefault(put_on(word), []).append(take_off)
    return found


_GIVEAWAYS = _giveaways()
