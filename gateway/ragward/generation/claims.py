"""The sentences of an answer that assert something, each with its place and its citations."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ragward.generation.extractive import LABEL
from ragward.generation.markers import Marker, split_markers
from ragward.generation.phrasing import Form, form_of
from ragward.generation.quotes import NO_ABBREVIATION

_BLANK = "\0"  # Stands in for a marker's characters, so that offsets hold.
_BLOCK = re.compile(
    r"^[ \t]*+(?P<fence>`{3,}+|~{3,}+)[\w+# -]{0,30}\r?\n(?P<code>(?s:.*?))"
    r"(?:^[ \t]*+(?P=fence)[`~]*+|\Z)"
    r"|^[ \t>]*+(?:[-+*•] |[0-9]{1,2}[.)] )?(?P<line>.+)",
    re.MULTILINE,
)
_SENTENCE_END = re.compile(
    rf"(?:{NO_ABBREVIATION}\.|[!?])"
    r"[\"'”’)*]{0,3}+(?: ?\0)*+(?= ++[^a-z])|[。！？](?: ?\0)*+"
)
_TABLE_RULE = re.compile(r"\|?+[ :]*+-[-:| ]*+")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\([^()\s]{1,500}\)")
_MARKUP = re.compile(r" ?\0+|[\\`]|\*\*|(?<![\w ])\*|\*(?![\w ])|(?<!\S)\*(?=\w)|(?<=\w)\*(?!\w)")
_HEADING = re.compile(r"#{1,6}(?: ++\S++){1,10}|\*\*(?:[^*\s.]++ ?){1,5}\*\*:?")

_SOURCE = (
    r"(?:the |these |your )?(?:provided |given |available )?"
    r"(?:passages?|documents?|sources?|context|information|policy|handbook)(?: provided)?"
)
_PREAMBLE = re.compile(
    rf"(?:yes|no|sure|however|also|in short|in addition|(?:according to|based on) {_SOURCE}), "
    rf"|{_SOURCE} (?:says?|states?) that ",
    re.IGNORECASE,
)
# One clause with no figure: "I don't know, but it is 30 days" does make a claim.
_TOPIC = r"(?:(?!\b(?:but|because|so|though|although)\b)[^\d,;:—–]){0,100}"
_NO_CLAIM = re.compile(
    r"(?:(?:(?:i'm |i am )?sorry|unfortunately),? (?:but )?)?(?:"
    r"i (?:(?:do not|don't) (?:know|have|see)|(?:cannot|can't|could not|couldn't) "
    rf"(?:find|say|tell|answer)|found nothing){_TOPIC}"
    rf"|{_SOURCE} (?:do|does)(?: not|n't) (?:say|mention|state|specify|contain|hold){_TOPIC}"
    rf"|(?:please )?let me know{_TOPIC}|(?:is there anything|would you like|how can i){_TOPIC}\?"
    rf"|here(?: is| are|'s){_TOPIC}:|(?:i )?hope (?:this|that) helps|you(?:'re| are) welcome"
    r"|(?:glad|happy) to help|there is nothing to quote|yes|sure|of course|certainly)[.!]?"
)


@dataclass(frozen=True)
class Claim:
    start: int
    end: int
    text: str = field(repr=False)
    """With no markup. A table's row comes with the names of its columns."""
    cited: frozenset[int]
    is_code: bool = False


def claims_of(answer: str, passage_count: int) -> Iterator[Claim]:
    blanked, numbers = _without_markers(answer, passage_count)
    for start, end, text, is_code in _statements(blanked):
        cited = frozenset(n for offset in range(start, end) for n in numbers.get(offset, ()))
        yield Claim(start, end, text, cited, is_code)


def sentences_of(prose: str) -> list[str]:
    """Cut and cleaned as an answer's are, so that a quotation equals its source."""
    return [_plain(prose[start:end]) for start, end in _sentence_spans(prose, 0, len(prose))]


def _without_markers(answer: str, count: int) -> tuple[str, dict[int, list[int]]]:
    pieces, numbers, offset = [], {}, 0
    for piece in split_markers(answer):
        if isinstance(piece, Marker):
            numbers[offset] = piece.numbers(count)
        pieces.append(_BLANK * len(piece.text) if isinstance(piece, Marker) else piece)
        offset += len(pieces[-1])
    return "".join(pieces), numbers


def _statements(answer: str) -> Iterator[tuple[int, int, str, bool]]:
    blocks = list(_BLOCK.finditer(answer))
    lines = [(block["line"] or "").strip() for block in blocks]
    columns: list[str] = []
    for block, line, following in zip(blocks, lines, [*lines[1:], ""], strict=False):
        if block["fence"]:
            yield *block.span(), block["code"], True
        elif not line.startswith("|"):
            columns = []
            if line != LABEL and not _HEADING.fullmatch(line):
                for start, end in _sentence_spans(answer, *block.span("line")):
                    if _asserts(text := _plain(answer[start:end])):
                        yield start, end, text, False
        elif not columns and _TABLE_RULE.fullmatch(following):
            columns = _cells(line)
        elif not _TABLE_RULE.fullmatch(line):
            names = iter(columns)
            named = ((next(names, "")[:100], cell) for cell in _cells(line))
            row = "; ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell)
            yield *block.span("line"), row, False


def _sentence_spans(text: str, start: int, stop: int) -> Iterator[tuple[int, int]]:
    for end in [*(match.end() for match in _SENTENCE_END.finditer(text, start, stop)), stop]:
        sentence = text[start:end]
        if trimmed := sentence.strip():
            first = end - len(sentence.lstrip())
            yield first, first + len(trimmed)
        start = end


def _cells(row: str) -> list[str]:
    return [_plain(cell) for cell in row.strip("|").split("|")]


def _plain(sentence: str) -> str:
    text = " ".join(_MARKUP.sub("", _LINK.sub(r"\1", sentence)).replace("’", "'").split())
    preamble = _PREAMBLE.match(text)
    return text[preamble.end() :] if preamble else text


def _asserts(sentence: str) -> bool:
    return not _NO_CLAIM.fullmatch(sentence.lower()) and form_of(sentence) is not Form.COURTESY
