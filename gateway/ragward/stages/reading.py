"""From a chunk that a search found to its section: look up ─ recheck access ─ screen ─ mask."""

import re
from collections.abc import Sequence

from anyio.to_thread import run_sync

from ragward.documents import Chunk
from ragward.passages import Candidate, Cleared, Readable
from ragward.retrieval.index import Index
from ragward.retrieval.recheck import recheck
from ragward.stages.gathering import Gathering
from ragward.tokens import estimate_tokens

_ORDINAL = re.compile(r"-([0-9]{1,9})\Z")
_REACH = 50
"""How many chunks on each side are looked up, however small they are."""


async def read_section(gathering: Gathering, document_id: str, chunk_id: str) -> list[Cleared]:
    """The section's chunks in their order. None if it is absent, and none if it is forbidden."""
    trail, stage = gathering.trail, gathering.trail.trace.stage
    with stage("read_sections"):
        nearby = await _nearest_first(gathering.index, document_id, chunk_id)
    chunks = _within(nearby, gathering.rules.retrieval.context_tokens)
    candidates = [Candidate(chunk) for chunk in sorted(chunks, key=lambda chunk: chunk.ordinal)]
    trail.fates.follow(candidates)
    # Knowing an id proves nothing: it may be another user's, or from before a revocation.
    with stage("recheck"):
        checked = await recheck(gathering.index, candidates, trail.scope, gathering.filters)
    trail.fates.follow(checked)
    with stage("screen"):
        readable = [step for step in checked if isinstance(step, Readable)]
        passed = await run_sync(lambda: list(filter(None, map(gathering.screened, readable))))
    with stage("mask"):
        return [gathering.masking.passage(hit) for hit in passed]


async def _nearest_first(index: Index, document_id: str, chunk_id: str) -> list[Chunk]:
    document = (await index.documents([document_id])).get(document_id)
    if not document or not (ordinal := _ORDINAL.search(chunk_id)):
        return []
    at = int(ordinal[1])
    if not (chunk := (await index.chunks([(document, at)])).get(chunk_id)):
        return []
    first, last = max(chunk.section[0], at - _REACH), min(chunk.section[1], at + _REACH)
    others = [(document, n) for n in range(first, last + 1) if n != at]
    nearby = await index.chunks(others) if others else {}
    return [chunk, *sorted(nearby.values(), key=lambda each: abs(each.ordinal - at))]


def _within(chunks: Sequence[Chunk], tokens: int) -> Sequence[Chunk]:
    """As many as fit, and always the first."""
    for count, chunk in enumerate(chunks):
        tokens -= estimate_tokens(chunk.text)
        if tokens < 0:
            return chunks[: max(count, 1)]
    return chunks
