"""Turns text into search terms. Both back ends index these as they are, so both match alike."""

import unicodedata
from collections.abc import Iterator
from functools import partial
from itertools import chain

import regex
import Stemmer

from ragward.retrieval.languages import (
    ENGLISH_STOP_WORDS,
    GERMAN_STOP_WORDS,
    Language,
    language_of,
    word_set,
)
from ragward.retrieval.memo import WordMemo

ANALYSIS_VERSION = 2
"""Stored in each index. Raise it whenever any text would get other terms than before."""

JOINERS = "._-"
"""The only characters in a term besides letters, digits and marks."""

MAX_TERM = 100  # Elasticsearch cuts a token at 255 UTF-16 units, where SQLite would not.
MAX_QUERY_TERMS = 256  # Elasticsearch's clause limit follows its heap, down to 1,024.

# Scripts whose words no space divides, or (Korean) whose particles cling to the word.
_PAIRED = (
    r"[[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
    r"&&[\p{L}\p{M}]]"
)
_WORD = rf"[[\p{{L}}\p{{N}}\p{{M}}]--{_PAIRED}]++"
_TOKEN = regex.compile(rf"({_PAIRED}++)|({_WORD}(?:(?:[.\-]|_++){_WORD})*+)", regex.V1)
# Characters that are often a word alone: any Chinese one, and the first of a Korean word.
_SINGLE = regex.compile(r"\p{Han}|^\p{Hangul}")
# Invisible characters, and the vowel marks and stretching that Arabic writers may leave out.
_IGNORED = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u0640\u064b-\u0652\u0670]")
# Normalising sorts each run of marks in quadratic time. UAX #15 holds 30 to be enough.
_EXCESS_MARKS = regex.compile(r"([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+")
# Word processors turn the hyphen of BX-4471 into one of these; Arabic has two sets of digits.
_VARIANTS = str.maketrans("\u2010\u2012\u2013\u2212٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹", "----" + "0123456789" * 2)
# An identifier comes apart in steps: `self.max_podCount`, `max_podCount`, `podCount`, `pod`.
_SEAMS = (
    regex.compile(r"\."),
    regex.compile(r"[_\-]+"),
    regex.compile(r"(?<=[\p{Ll}\p{N}])(?=\p{Lu}\p{L})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})"),
    regex.compile(r"(?<=^\p{L}{2,9})(?=\d+$)"),
)

_ACCENTS = regex.compile(r"(?<=\p{Latin})\p{M}+")
_UMLAUTS_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_EDGE = 4

_ARABIC = regex.compile(r"\p{Arabic}")
_ARABIC_SPELLING = str.maketrans("أإآٱةى", "ااااهي")
_ARABIC_ARTICLE = regex.compile(r"^[وف]?(?:[بك]?ال|لل)(?=..)")
_ARABIC_STOP_WORDS = word_set(
    """
    في من علي الي عن مع او و ان هو هي هذا هذه ذلك التي الذي الذين كان كانت تم
    ما ماذا متي اين كيف كم هل لماذا اي
    """
)


def terms(text: str, language: Language | None = None) -> list[str]:
    """Stemmed words, identifiers both whole and split, and fragments of words where a language
    joins them. The text is read in its own language unless another is given."""
    german = (language or language_of(normalised(text))) is Language.GERMAN
    return list(chain.from_iterable(_ANALYSES[german].of_words(text)))


def query_terms(text: str) -> list[str]:
    """Each term once. Of too many, the two ends stay: there the question is, around a paste."""
    found = terms(text)
    if language_of(text) is None:  # "Urlaubsantrag". Only German passages hold what this adds.
        found += terms(text, Language.GERMAN)
    distinct = list(dict.fromkeys(found))
    if len(distinct) <= MAX_QUERY_TERMS:
        return distinct
    half = MAX_QUERY_TERMS // 2
    return distinct[:half] + distinct[-half:]


def normalised(text: str) -> str:
    """One spelling for characters that read alike."""
    if text.isascii():
        return text
    text = _EXCESS_MARKS.sub(r"\1", _IGNORED.sub("", text))
    return unicodedata.normalize("NFKC", text).translate(_VARIANTS)


def _analysed(piece: str, german: bool) -> tuple[str, ...]:
    found: list[str] = []
    for run, token in _TOKEN.findall(normalised(piece)):
        if run:
            found += (run[at : at + 2] for at in range(max(1, len(run) - 1)))
            found += _SINGLE.findall(run) if len(run) > 1 else ()
        else:
            for form in _forms(token):
                found += _word_terms(form, german)
    return tuple(found)


_ANALYSES = {german: WordMemo(partial(_analysed, german=german)) for german in (False, True)}


def _forms(token: str) -> Iterator[str]:
    yield token
    if token.isalpha() and token[1:].islower():
        return
    for seam in _SEAMS:
        parts = seam.split(token)
        if len(parts) > 1:
            for part in filter(None, parts):
                yield from _forms(part)
            return


def _word_terms(form: str, german: bool) -> list[str]:
    word = form.casefold()[:MAX_TERM]
    is_acronym = len(form) > 1 and form.isupper()  # IT, WHO
    if not is_acronym and (word in ENGLISH_STOP_WORDS or (german and word in GERMAN_STOP_WORDS)):
        return []
    if not word.isalpha():
        return [word]
    if _ARABIC.match(word):
        return _arabic_terms(word)
    spellings = dict.fromkeys(map(_unaccented, (word, word.translate(_UMLAUTS_SPELT_OUT))))
    found = [_stem(spelling[:MAX_TERM], "english") for spelling in spellings]
    if german and len(stem := _stem(word, "german")) >= _EDGE:
        # A compound shares its start with one of its parts and its end with another, so
        # "Urlaubsantrag" and "Antrag auf Urlaub" meet without a dictionary.
        found += f"{stem[:_EDGE]}-", f"-{stem[-_EDGE:]}"
    return found


def _arabic_terms(word: str) -> list[str]:
    """The stem, and its letters in threes for the clitics that the stemmer leaves on."""
    if word.translate(_ARABIC_SPELLING) in _ARABIC_STOP_WORDS:
        return []
    bare = _ARABIC_ARTICLE.sub("", word)
    stem = _stem(bare, "arabic").translate(_ARABIC_SPELLING) or bare
    bare = bare.translate(_ARABIC_SPELLING)
    return [stem, *(f"-{bare[at : at + 3]}" for at in range(len(bare) - 2))]


def _unaccented(word: str) -> str:
    if word.isascii():
        return word
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", word)))


def _stem(word: str, language: str) -> str:
    stem: str = Stemmer.Stemmer(language, 0).stemWord(word)  # Threads may not share a stemmer.
    return stem
