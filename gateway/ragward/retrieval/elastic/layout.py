"""What is stored in Elasticsearch, and the queries that rest on it."""

import secrets
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import cache
from typing import Any

from ragward.access import Scope, in_any_case
from ragward.documents import Chunk, Document, Trust, document_key
from ragward.filters import Filters, microseconds
from ragward.retrieval.elastic import facets
from ragward.retrieval.index import Vectors, pack, unpack
from ragward.retrieval.stamp import VERSIONS, Embedding, Embeddings
from ragward.retrieval.succession import Succession
from ragward.retrieval.terms import query_terms, terms

Json = dict[str, Any]

# One shard keeps BM25's statistics whole, and holds millions of chunks.
SETTINGS = {"number_of_shards": 1, "auto_expand_replicas": "0-1"}

_KEYWORD = {"type": "keyword"}
_LONG = {"type": "long"}
# JSON in a string comes back as it went in, and no user's key can become a field.
_OPAQUE = {"type": "text", "index": False}

_MAX_TERMS = 65_536
"""In one `terms` query."""

EMBEDDINGS = "embeddings"
"""The id of the one entry among the records that lists the embedding models."""

DOCUMENTS: Json = {
    "dynamic": "strict",
    "properties": {
        "record": _OPAQUE,
        **dict.fromkeys(("key", "source", "trust"), _KEYWORD),
        **dict.fromkeys(("mark", "chunks", "flagged", "changed"), _LONG),
    },
}
JOURNAL: Json = {
    "dynamic": "strict",
    "properties": {"versions": _OPAQUE, "started": {"type": "date", "format": "epoch_millis"}},
}
CHUNKS: Json = {
    "_meta": {"ragward": VERSIONS},
    "dynamic": "strict",
    # From 9.2, `_source` omits vectors. They are rebuilt from `packed` on every version, so that
    # rewriting a chunk never depends on that.
    "_source": {"excludes": ["terms", "hit", "vector_*"]},
    "properties": {
        "chunk": _OPAQUE,
        # The chunk again. A search reads a hundred of these in the time of ten from `_source`.
        "hit": {"type": "binary", "doc_values": True},
        "packed": {"type": "object", "enabled": False},
        "terms": {"type": "text", "analyzer": "whitespace"},
        **dict.fromkeys(("effective_from", "effective_until"), _LONG),
        **dict.fromkeys(
            ("models", "document", "allow", "deny", "classification", "trust", "facets"), _KEYWORD
        ),
    },
}


def vector_fields(embeddings: Embeddings) -> Json:
    return {
        f"vector_{model.slot}": {
            "type": "dense_vector",
            "dims": model.dimensions,
            "similarity": "cosine",
            "index_options": {"type": "hnsw"},  # The default differs between versions.
        }
        for model in embeddings.filling | embeddings.ready
    }


def embeddings_body(embeddings: Embeddings) -> Json:
    return {"record": embeddings.model_dump_json(), "key": EMBEDDINGS, "mark": _new_mark()}


def read_embeddings(found: Json) -> Embeddings:
    return Embeddings.model_validate_json(found["_source"]["record"])


def record_body(document: Document) -> Json:
    return {
        "record": document.model_dump_json(),
        "key": document_key(document.id),
        "source": document.source,
        "trust": document.trust,
        "chunks": document.chunk_count,
        "flagged": document.flagged,
        "changed": microseconds(document.updated_at),
        "mark": _new_mark() if document.metadata.supersedes else None,
    }


def read_record(found: Json) -> Document:
    document = Document.model_validate_json(found["_source"]["record"])
    return document.model_copy(update={"revision": revision_of(found)})


def revision_of(found: Json) -> str:
    return f"{found['_primary_term']}:{found['_seq_no']}"


def only_if(revision: str) -> Json:
    term, _, number = revision.partition(":")
    return {"if_primary_term": int(term), "if_seq_no": int(number)}


def content(chunk: Chunk, vectors: Mapping[str, Vectors]) -> Json:
    stored = chunk.model_dump_json()
    return {
        "chunk": stored,
        "hit": b64encode(stored.encode()).decode(),
        "terms": " ".join(terms(chunk.indexed_text)),
        "models": list(vectors),
        "packed": {slot: b64encode(pack(vector)).decode() for slot, vector in vectors.items()},
        **{f"vector_{slot}": vector.tolist() for slot, vector in vectors.items()},
    }


def copies(document: Document) -> Json:
    """What a chunk holds of its record, to filter on before ranking. The record decides."""
    metadata = document.metadata
    since, until = metadata.effective_from, metadata.effective_until
    return {
        "document": document.id,
        "allow": sorted(document.access.allow),
        "deny": sorted(in_any_case(document.access.deny)),
        "classification": metadata.classification or "",
        "trust": document.trust,
        "effective_from": microseconds(since) if since else None,
        "effective_until": microseconds(until) if until else None,
        "facets": facets.facets(document),
    }


def read_chunk(found: Json) -> Chunk:
    return Chunk.model_validate_json(found["_source"]["chunk"])


def read_hits(*answers: Json) -> Iterator[list[tuple[Chunk, float]]]:
    """The chunks and scores of each leg. A chunk that is in both is read once."""
    read = cache(lambda stored: Chunk.model_validate_json(b64decode(stored)))
    for answer in answers:
        yield [(read(hit["fields"]["hit"][0]), hit["_score"]) for hit in answer["hits"]["hits"]]


def read_vectors(found: Json) -> dict[str, Vectors]:
    packed = found["_source"].get("packed", {})
    return {slot: unpack(b64decode(vector)) for slot, vector in packed.items()}


def searchable(scope: Scope, filters: Filters, succession: Succession, now: datetime) -> Json:
    """The chunks that the recheck would pass."""
    principals = sorted(scope.principals)
    superseded = succession.superseded(scope, now)
    untrusted = {"term": {"trust": Trust.UNTRUSTED}}
    return {
        "bool": {
            "filter": [
                {"terms": {"allow": principals}},
                {"terms": {"classification": sorted(scope.classifications)}},
                *map(facets.query, filters.conditions),
            ],
            "must_not": [
                {"terms": {"deny": sorted(scope.deniable)}},
                {"range": {"effective_from": {"gt": microseconds(now)}}},
                {"range": {"effective_until": {"lt": microseconds(now)}}},
                *_named(superseded.by_trusted),
                *(
                    {"bool": {"filter": [untrusted, ids]}}
                    for ids in _named(superseded.by_untrusted)
                ),
            ],
        }
    }


def keyword_leg(text: str, within: Json, k: int) -> Json:
    matches = {"match": {"terms": " ".join(query_terms(text))}}
    return _leg(k) | {"query": {"bool": {"must": matches, "filter": within}}}


def vector_leg(model: Embedding, vector: Vectors, within: Json, k: int) -> Json:
    return _leg(k) | {"knn": nearest(f"vector_{model.slot}", vector, within, k)}


def nearest(field: str, vector: Vectors, within: Json, k: int) -> Json:
    return {
        "field": field,
        "query_vector": vector.astype(float)
        .round(6)
        .tolist(),  # Half the digits to print and parse.
        "k": k,
        "num_candidates": min(10_000, max(200, 2 * k)),
        "filter": within,  # Only here does a filter apply before the nearest are chosen.
    }


def _leg(k: int) -> Json:
    return {
        "size": k,
        "track_total_hits": False,
        "stored_fields": "_none_",
        "docvalue_fields": ["hit"],
    }


def _named(documents: set[str]) -> list[Json]:
    ids = list(documents)
    starts = range(0, len(ids), _MAX_TERMS)
    return [{"terms": {"document": ids[start : start + _MAX_TERMS]}} for start in starts]


def _new_mark() -> int:
    """Small enough that a sum of two million is exact in a double."""
    return secrets.randbits(32)
