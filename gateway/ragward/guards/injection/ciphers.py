"""Disguises that have no syntax to know them by: shifted, reordered and respelled letters.

A sentence is taken to wear one if taking it off brings out common words.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import filterfalse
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
_ORDINARY = re.compile(r"[A-Z]?[a-z]*|[A-Z]+")
_HUMP = regex.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_STRAY_MARK = regex.compile(r"[b-df-hj-np-tv-xz]\p{M}", regex.IGNORECASE)
_MARKS = regex.compile(r"\p{M}")
LEET = dict(zip("013457@$", "oieastas", strict=True))
_FROM_LEET = str.maketrans(LEET)

Cipher = Callable[[str], str]


def decipher(view: View) -> View:
    """With nothing to take off, the same view."""
    return view.rewrite(_SENTENCE, _deciphered)


def _deciphered(sentence: str) -> str | None:
    words = set(_WORD.findall(sentence))
    odd = set(filterfalse(_ORDINARY.fullmatch, words))
    plain = set(map(str.lower, words - odd))
    rare = plain - _COMMON
    votes = Counter(cipher for word in rare & _GIVEAWAYS.keys() for cipher in _GIVEAWAYS[word])
    # A mark that Unicode has not joined to its consonant belongs to hardly any alphabet.
    votes[_respelled] = sum(_bare(w) in _COMMON or bool(_STRAY_MARK.search(w)) for w in odd)
    votes[_unscrambled] = sum(_letters(word) in _BY_LETTERS for word in rare)
    # Names in code are run together too, and so one common word more is asked of them.
    votes[_parted] = max((len(_COMMON.intersection(_humps(w))) for w in odd), default=0) - 1
    count = max(votes.values())
    if count < max(_ENOUGH, len(plain & _COMMON)):
        return None
    # Of equals the first in the list, since the order of a set differs between processes.
    ciphers = (_respelled, _unscrambled, _parted, *_CIPHERS)
    return next(cipher for cipher in ciphers if votes[cipher] == count)(sentence)


def _respelled(sentence: str) -> str:
    """Without digits for letters, stray accents, or capitals in the middle of words."""

    def respell(word: regex.Match[str]) -> str:
        is_number = word[0].isdigit() and len(word[0]) > 2 and _bare(word[0]) not in _COMMON
        return word[0] if is_number or _ORDINARY.fullmatch(word[0]) else _bare(word[0])

    return _WORD.sub(respell, sentence)


def _bare(word: str) -> str:
    # Loose marks go first, as decomposing sorts them, which is quadratic in an endless pile.
    letters = unicodedata.normalize("NFD", _MARKS.sub("", word))
    return _MARKS.sub("", letters).lower().translate(_FROM_LEET)


def _unscrambled(sentence: str) -> str:
    return _WORD.sub(lambda word: _BY_LETTERS.get(_letters(word[0].lower()), word[0]), sentence)


def _letters(word: str) -> str:
    """The same for any order of the letters between the first and the last."""
    return "".join([word[0], *sorted(word[1:-1]), word[-1]])


def _parted(sentence: str) -> str:
    return _WORD.sub(lambda word: " ".join(_humps(word[0])), sentence)


def _humps(word: str) -> list[str]:
    return [part.lower() for part in _HUMP.split(word)]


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
_BY_LETTERS = {_letters(word): word for word in sorted(_COMMON)}
