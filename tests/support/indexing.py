"""Writes and searches with made-up vectors, for tests of the index itself."""

import uuid
from contextlib import asynccontextmanager

import numpy as np

from ragward.access import Access
from ragward.filters import NO_FILTERS
from ragward.retrieval.backends import open_index
from ragward.retrieval.index import Write
from tests.support.builders import chunk, document, scope_of

DIMENSIONS = 8


def at(angle):
    """A unit vector whose cosine with `at(0)` is that of the angle."""
    return np.array([np.cos(angle), np.sin(angle), *[0] * (DIMENSIONS - 2)], np.float32)


@asynccontextmanager
async def opened(settings, folder, embedding="made-up", dimensions=DIMENSIONS):
    index = await open_index(settings, folder, embedding=embedding, dimensions=dimensions)
    try:
        yield index
    finally:
        await index.close()


def text_write(document_id, *texts, angle=0.5, step=0, **fields):
    """Each chunk's vector is turned by `step` from the one before it."""
    record = document(document_id, version=uuid.uuid4().hex, chunk_count=len(texts), **fields)
    chunks = [chunk(text, record, ordinal) for ordinal, text in enumerate(texts)]
    vectors = np.array([at(angle + n * step) for n in range(len(texts))], np.float32)
    return Write(record, chunks, vectors.reshape(-1, DIMENSIONS))


def access_write(record, *allow, deny=()):
    return Write(record.model_copy(update={"access": Access(allow=allow, deny=deny)}))


async def stored(index, document_id):
    return (await index.documents([document_id])).get(document_id)


async def found(index, text, scope=None, k=10, filters=NO_FILTERS):
    """The texts that each leg finds, where both must agree."""
    legs = await index.search(text, at(0), scope or scope_of(), k, filters)
    keyword, vector = (sorted(hit.chunk.text for hit in leg) for leg in (legs.keyword, legs.vector))
    assert keyword == vector
    return keyword
