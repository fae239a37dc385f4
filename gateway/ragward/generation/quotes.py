"""Cuts a passage's Markdown into pieces that can be quoted on their own."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise, repeat

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from ragward.generation.markers import MARKER

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_MARKUP = re.compile(r"[\\`*]|~(?=~)|^#")
# A document's own [2] would pass for a citation of passage 2, as items[0] would not.
_FALSE_CITATION = re.compile(rf"(?!(?<=\w)\[0\]){MARKER.pattern}")
# Static site generators leave these in Markdown; a reader sees at most their label.
_SHORTCODE = re.compile(r"\{\{[<%][^{}]{0,300}\}\}")
_SHORTCODE_LABELS = (re.compile(r'\btext="([^"]*)"'), re.compile(r'\bterm_id="([^"]*)"'))
_NO_COLUMN_NAME = re.compile(r"(?!(?:19|20)\d\d$)\W?\d[\d.,]*\W?|.*:")  # A figure, or a label.
NO_ABBREVIATION = r"(?<!\b[A-Za-z])(?<!\b(?:Dr|Mr|Ms|No|St|vs))(?<!\bMrs)"
"""A pattern for the place before a full stop that may end a sentence."""
_SENTENCE_END = re.compile(
    r"\\.|(`+).+?\1"  # Escapes and code spans are stepped over.
    rf"|(?P<end>{NO_ABBREVIATION}[.!?][\"'”’)]? (?![a-z])"
    r"|[。！？][”」』）]?)"
)


@dataclass(frozen=True)
class Quote:
    sentence: str
    code: str = ""
    """The fenced block that the sentence introduces."""


def quotes_of(markdown: str) -> list[Quote]:
    quotes: list[Quote] = []
    columns: list[str] = []
    cells: list[str] = []
    introduces = False
    for before, token in pairwise([Token("start", "", 0), *_MARKDOWN.parse(markdown)]):
        if before.type == "paragraph_open" and (rows := _rows_without_a_rule(token.content)):
            quotes += map(Quote, rows)
            introduces = False
        elif before.type == "paragraph_open":
            sentences = list(_sentences(_prose(token)))
            quotes += map(Quote, sentences)
            introduces = bool(sentences)
        elif token.type in ("fence", "code_block") and token.content.strip():
            quotes.append(Quote(quotes.pop().sentence if introduces else "", _fenced(token)))
            introduces = False
        elif token.type in ("heading_open", "table_open"):
            columns, introduces = [], False
        elif before.type in ("th_open", "td_open"):
            (columns if before.tag == "th" else cells).append(_prose(token))
        elif token.type == "tr_close":
            quotes += [Quote(_row(columns, cells))] if any(cells) else []
            cells = []
    return quotes


def _prose(inline: Token) -> str:
    """The words alone: a link's target may be relative, and emphasis may span sentences."""
    runs = [""]  # Prose and code spans by turns.
    for token in inline.children or ():
        if token.type == "code_inline":
            runs += [_code_span(token), ""]
        elif token.type != "image":
            runs[-1] += " " if token.type.endswith("break") else token.content
    runs[::2] = map(_as_quoted, runs[::2])
    return " ".join("".join(runs).split())


def _code_span(token: Token) -> str:
    space = " " if "`" in token.content else ""
    return f"{token.markup}{space}{token.content}{space}{token.markup}"


def _as_quoted(text: str) -> str:
    text = _SHORTCODE.sub(_shortcode_label, text)
    text = _FALSE_CITATION.sub(lambda marker: f"({marker[0][1:-1]})", text)
    return _MARKUP.sub(r"\\\g<0>", text)


def _shortcode_label(shortcode: re.Match[str]) -> str:
    labels = (pattern.search(shortcode[0]) for pattern in _SHORTCODE_LABELS)
    return next((label[1] for label in labels if label), "")


def _sentences(prose: str) -> Iterator[str]:
    ends = [match.end() for match in _SENTENCE_END.finditer(prose) if match["end"]]
    for start, end in zip([0, *ends], [*ends, len(prose)], strict=True):
        if sentence := prose[start:end].strip():
            yield sentence


def _fenced(block: Token) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", block.content))])
    language = re.match(r"[\w+#-]{0,20}", block.info.strip())
    return f"{fence}{language[0] if language else ''}\n{block.content.rstrip()}\n{fence}"


def _rows_without_a_rule(paragraph: str) -> list[str]:
    """A table as ingest writes it, which Markdown takes for prose. It may have no header."""
    lines = [line.strip() for line in paragraph.split("\n")]
    if not all(line.startswith("|") for line in lines):
        return []
    first, *rest = (
        [_prose(_MARKDOWN.parseInline(cell)[0]) for cell in escapedSplit(line)[1:]]
        for line in lines
    )
    if rest and not any(map(_NO_COLUMN_NAME.fullmatch, first)):
        return [_row(first, cells) for cells in rest if any(cells)]
    return [" | ".join(filter(None, cells)) for cells in (first, *rest) if any(cells)]


def _row(columns: list[str], cells: list[str]) -> str:
    """A table's row with the column names, without which its values say nothing."""
    named = zip(chain(columns, repeat("")), cells, strict=False)
    return "; ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell)
