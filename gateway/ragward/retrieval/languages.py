"""Names the language of a text, by script and by function words."""

from enum import Enum, auto

import regex

from ragward.retrieval.memo import WordMemo


class Language(Enum):
    """In the order that settles a tie."""

    ENGLISH = auto()
    GERMAN = auto()
    KOREAN = auto()
    CHINESE = auto()
    ARABIC = auto()
    OTHER = auto()


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


ENGLISH_STOP_WORDS = word_set(
    """
    a an the this that these those there such
    i me my we our you your he him his she her it its they them their s t
    am is are was were be been being do does did has have had can could should would will
    and or but if then than so as at by for from in into of on to with about no not
    how what when where which who whom whose why
    """
)
GERMAN_STOP_WORDS = word_set(
    """
    der die das den dem des ein eine einen einem einer eines dieser diese dieses diesem diesen
    ich mir mich mein meine meinen wir uns unser unsere er sie es man sich ihr ihre sein seine
    bin ist sind war waren wird werden wurde wurden habe hat haben hatte gibt
    kann können muss müssen darf soll und oder aber wenn dass als auch nicht
    zu zum zur im auf aus bei beim mit nach von vom für um über durch
    wie was wer wen wem wo wann warum welche welcher welches welchen welchem viel viele
    """
)
# French, Spanish, Italian, Portuguese and Dutch.
_OTHER_STOP_WORDS = word_set(
    """
    le les une du est sont dans pour avec sur qui que quel quelle quels combien je nous vous
    el las una por para qué cómo cuál cuándo cuántos dónde está
    il gli della che di sono quale quanti não uma são quantos het een hoe wat zijn niet voor ik
    """
)
# These say nothing of the language: "Was ist...", "die casting", "Red Hat", "von Neumann".
_SHARED = word_set("a am an as bin den die do hat i in man me no on s so t von war was will")
_MARKERS = {
    word: language
    for language, words in (
        (Language.OTHER, _OTHER_STOP_WORDS),
        (Language.GERMAN, GERMAN_STOP_WORDS),
        (Language.ENGLISH, ENGLISH_STOP_WORDS),
    )
    for word in words - _SHARED
}
_SCRIPT = regex.compile(
    r"(?P<KOREAN>\p{Hangul})|(?P<CHINESE>\p{Han})|(?P<ARABIC>\p{Arabic})"
    r"|(?P<OTHER>[\p{L}--\p{Latin}]{2})",  # One Greek letter is a symbol.
    regex.V1,
)
_GERMAN_SPELLING = regex.compile(r"[äöüß]|\p{L}{5}(?:ung|ungen|keit|schaft)\b")
_SAMPLE = 1_000


def language_of(text: str) -> Language | None:
    """None if nothing gives it away, as with a name, a code or a few keywords."""
    votes = list(filter(None, _VOTES.of_words(text[:_SAMPLE])))
    return max(Language, key=votes.count) if votes else None


def _vote(word: str) -> Language | None:
    if word.isupper() and word.isascii():  # MIT, DES
        return None
    if language := _MARKERS.get(word.lower()):
        return language
    if not word.isascii() and (script := _SCRIPT.search(word)):
        return Language[str(script.lastgroup)]
    if (len(word) > 7 or not word.isascii()) and _GERMAN_SPELLING.search(word.lower()):
        return Language.GERMAN
    return None


_VOTES = WordMemo(_vote)


def is_foreign(language: Language | None) -> bool:
    """Whether a model that was trained on English alone would be guessing."""
    return language not in (Language.ENGLISH, None)
