"""Ranking reads dozens of passages a request, and most of their words have been seen before."""

from collections.abc import Callable, Iterator
from typing import TypeVar

T = TypeVar("T")

_MOST_WORDS = 100_000
_LONGEST_WORD = 40


class WordMemo(dict[str, T]):
    """What a function makes of each word. Unlike with `lru_cache`, a hit is one plain look-up."""

    def __init__(self, work_out: Callable[[str], T]) -> None:
        self._work_out = work_out

    def of_words(self, text: str) -> Iterator[T]:
        return map(self.__getitem__, text.split())

    def __missing__(self, word: str) -> T:
        result = self._work_out(word)
        if len(word) <= _LONGEST_WORD:
            if len(self) >= _MOST_WORDS:
                self.clear()  # The common words are soon back.
            self[word] = result
        return result
