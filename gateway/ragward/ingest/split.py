"""Content to chunks that the embedding model can read whole, split along its structure."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from ragward.documents import Chunk
from ragward.errors import Misconfigured
from ragward.ingest.content import (
    Block,
    Code,
    Content,
    Heading,
    Labelled,
    ListItem,
    Paragraph,
    Table,
    gap,
)
from ragward.ingest.cutting import LINES, PROSE, SENTENCE, Measure, cut

SPLITTER_VERSION = "1"
"""Change it when the same file would give other chunks, so that a re-sync redoes them."""

CHUNK_TOKENS = 256
"""Small chunks rank best, so a model with a longer window gets no longer ones."""
MIN_TOKENS = 32
# A tokenizer may count a megabyte without spaces as one unknown word.
_MAX_CHARACTERS_PER_TOKEN = 12
_SLACK = 2  # Joining two texts can cost a token or two more than both.


@dataclass(frozen=True)
class _Part:
    """Text that goes into one chunk undivided."""

    text: str
    gap: str
    continues: bool = False
    """A later part of a block that was cut. It may repeat text, so it opens a chunk."""


def split(
    content: Content,
    *,
    document_id: str,
    version: str,
    title: str,
    count_tokens: Callable[[str], int],
    max_tokens: int,
) -> list[Chunk]:
    """Chunks whose `search_text` is at most `max_tokens`, and which hold all the visible text."""
    if max_tokens < MIN_TOKENS:
        raise Misconfigured(f"a chunk needs room for {MIN_TOKENS} tokens, not {max_tokens}")

    @lru_cache(maxsize=4_096)
    def size(text: str) -> int:
        least = len(text) // _MAX_CHARACTERS_PER_TOKEN
        return least if least > max_tokens else max(least, count_tokens(text))

    blocks = content.blocks
    short_title = _shortened(title, max_tokens // 3, size)
    if title.strip() and (short_title != title or not blocks):
        blocks = (Paragraph(title), *blocks)
    blank = Chunk(document_id=document_id, version=version, ordinal=0, title=short_title, text="")

    chunks: list[Chunk] = []
    for headings, body in _sections(blocks, short_title, max_tokens // 4, size):
        place = blank.model_copy(update={"headings": headings})
        room = max_tokens - size(place.search_text) - _SLACK
        texts = [
            (page, text)
            for page, on_page in groupby(body, key=lambda block: block.page)
            for text in _pack(_parts(list(on_page), room, size), room, size)
        ]
        section = (len(chunks), len(chunks) + len(texts) - 1)
        for ordinal, (page, text) in enumerate(texts, len(chunks)):
            fields = {"ordinal": ordinal, "text": text, "section": section, "page": page}
            chunks.append(place.model_copy(update=fields))
    return chunks


def _shortened(text: str, room: int, size: Measure) -> str:
    start = text[: (room + 1) * _MAX_CHARACTERS_PER_TOKEN]
    return next(iter(cut(start, room, size, PROSE)), "")


def _sections(
    blocks: Sequence[Block], title: str, room: int, size: Measure
) -> Iterator[tuple[tuple[str, ...], list[Block]]]:
    """Each run of blocks, under as much of its heading path as fits `room`.

    A heading that no path shows in full, for want of room or of a body, becomes text instead.
    """
    path: list[Heading] = []
    unshown: list[Heading] = []
    body: list[Block] = []

    def close(level: int) -> Iterator[tuple[tuple[str, ...], list[Block]]]:
        if not body:
            if not unshown or unshown[-1].level < level:
                return  # Its subsections will show it.
            path.pop()
        labels = [_shortened(heading.text, room, size) for heading in path]
        if labels[:1] == [title]:
            del labels[0]
        while size(" > ".join(labels)) > room:
            del labels[0]
        shown = {title, *labels}
        lost = [Paragraph(h.text, page=h.page) for h in unshown if h.text not in shown]
        yield tuple(labels), [*lost, *body] or [Paragraph(unshown[-1].text, page=unshown[-1].page)]
        unshown.clear()
        body.clear()

    for block in blocks:
        if isinstance(block, Heading):
            yield from close(block.level)
            path[:] = [*(heading for heading in path if heading.level < block.level), block]
            unshown.append(block)
        else:
            body.append(block)
    yield from close(0)


def _parts(blocks: Sequence[Block], room: int, size: Measure) -> list[_Part]:
    parts: list[_Part] = []
    for previous, block in zip((None, *blocks), blocks, strict=False):
        lead = (
            _lead_in(parts[-1].text, room, size) if parts and _introduces(previous, block) else ""
        )
        texts = _cut_block(block, room - size(lead) - _SLACK if lead else room, size)
        new = [_Part(text, gap(previous, block), n > 0) for n, text in enumerate(texts)]
        if lead and new:
            last, first = parts.pop(), new[0].gap + new[0].text
            if size(last.text + first) <= room:
                new[0] = replace(last, text=last.text + first)
            else:
                parts.append(replace(last, text=last.text.removesuffix(lead).rstrip()))
                new[0] = _Part(lead + first, " ")
        parts.extend(part for part in new if part.text.strip())
    return parts


def _introduces(previous: Block | None, block: Block) -> bool:
    if isinstance(previous, ListItem | Labelled):
        return isinstance(block, Code | Table)
    return isinstance(previous, Paragraph) and isinstance(block, Code | Table | ListItem)


def _lead_in(text: str, room: int, size: Measure) -> str:
    """The last sentence, unless it is so long that it would crowd out what it introduces."""
    sentence = text[max((match.end() for match in SENTENCE.finditer(text[:-1])), default=0) :]
    return sentence if size(sentence) <= room // 3 else ""


def _cut_block(block: Block, room: int, size: Measure) -> list[str]:
    """The block whole, or in parts that each have its table header, its fences or its label."""
    text = str(block)
    if size(text) <= room:
        return [text]
    before, body, after = "", text, ""
    if isinstance(block, Table) and block.header and block.rows:
        header, _, body = text.partition("\n")
        before = f"{header}\n"
    elif isinstance(block, Code) and block.fence:
        before, body, after = f"{block.fence}{block.language}\n", block.text, f"\n{block.fence}"
    elif isinstance(block, Labelled):
        before, body = block.label, block.text
    frame = size(before) + size(after) + _SLACK if before else 0
    if frame > room // 2:
        before, body, after, frame = "", text, "", 0
    at = LINES if isinstance(block, Code | Table) else PROSE
    overlap = 0 if isinstance(block, Table) else room // 6
    return [before + part + after for part in cut(body, room - frame, size, at, overlap=overlap)]


def _pack(parts: Sequence[_Part], room: int, size: Measure) -> Iterator[str]:
    run: list[_Part] = []
    used = 0
    for part in parts:
        tokens = max(1, size(part.gap + part.text))
        if run and (part.continues or used + tokens > room):
            yield from _joined(run, room, size)
            run, used = [], 0
        run.append(part)
        used += tokens
    if run:
        yield from _joined(run, room, size)


def _joined(run: Sequence[_Part], room: int, size: Measure) -> Iterator[str]:
    """One text, or more where the tokenizer counts the whole higher than its parts."""
    text = run[0].text + "".join(part.gap + part.text for part in run[1:])
    if len(run) > 1 and size(text) > room:
        yield from _joined(run[: len(run) // 2], room, size)
        yield from _joined(run[len(run) // 2 :], room, size)
    elif text.strip():
        yield from cut(text, room, size, LINES)
