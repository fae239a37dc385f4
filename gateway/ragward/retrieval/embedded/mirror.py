"""The file's records and one model's vectors, held in memory and kept in step with it."""

import sys
from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from sqlite3 import Connection
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ragward.access import Scope
from ragward.documents import Document
from ragward.filters import Filters, Value, fields_of, values_of
from ragward.retrieval.embedded import tables
from ragward.retrieval.index import Vectors, unpack
from ragward.retrieval.stamp import Embedding, Embeddings
from ragward.retrieval.succession import Succession

Flags = NDArray[np.bool_]
"""A choice of rows: a flag at each row's key."""


class Mirror:
    """For one thread at a time."""

    def __init__(self, model: Embedding | None) -> None:
        self._revision = -1
        self._model = model
        self._embeddings = Embeddings()
        self._chunks = _Rows(
            "SELECT key, document FROM chunks WHERE key > :last ORDER BY key",
            "SELECT count(*) FROM chunks",
            "SELECT key FROM chunks",
        )
        self._vectors = _Rows(
            "SELECT key, chunk, vector FROM vectors WHERE key > :last AND model = :m ORDER BY key",
            "SELECT count(*) FROM vectors WHERE model = :m",
            "SELECT key FROM vectors WHERE model = :m",
        )
        self._records = _Records({})

    def catch_up(self, db: Connection) -> None:
        """Read what any process has changed. Call it in the transaction that then searches."""
        revision = tables.revision(db)
        if revision != self._revision:
            self._embeddings = tables.embeddings(db)
            self._chunks.catch_up(db)
            if self._model:
                self._vectors.catch_up(db, m=self._model.slot)
            self._records = self._records.caught_up(db, self._revision)
            self._revision = revision
        self._embeddings.require(self._model)

    @property
    def succession(self) -> Succession:
        """As of the last `catch_up`. Any thread may read it."""
        return self._records.succession

    def searchable(self, scope: Scope, filters: Filters, now: datetime) -> Flags:
        """The chunks that the recheck would pass."""
        documents = self._records.searchable(scope, filters, now)
        return _flags(self._chunks.keys, documents[self._chunks.owners])

    def nearest(self, vector: Vectors, chunks: Flags, k: int) -> list[tuple[int, float]]:
        """Chunk keys and cosines: the exact best `k` of these chunks."""
        if self._vectors.matrix is None:
            return []
        rows = chunks[self._vectors.owners]
        keys, scores = self._vectors.owners[rows], np.vecdot(self._vectors.matrix, vector)[rows]
        best = np.argpartition(-scores, k)[:k] if len(keys) > k else np.arange(len(keys))
        best = best[np.lexsort((keys[best], -scores[best]))]
        return list(zip(keys[best].tolist(), scores[best].tolist(), strict=True))


class _Rows:
    """A table whose rows never change and whose keys only rise. Each row belongs to an owner."""

    def __init__(self, added: str, count: str, remaining: str) -> None:
        self._added, self._count, self._remaining = added, count, remaining
        self.keys = np.empty(0, np.int64)
        self.owners = np.empty(0, np.int64)
        self.matrix: Vectors | None = None

    def catch_up(self, db: Connection, **arguments: Any) -> None:
        last = int(self.keys.max(initial=0))
        if added := db.execute(self._added, arguments | {"last": last}).fetchall():
            keys, owners, *packed = zip(*added, strict=True)
            if packed:
                before = [] if self.matrix is None else [self.matrix]
                self.matrix = np.vstack([*before, *map(unpack, packed[0])])
            self.keys, self.owners = np.append(self.keys, keys), np.append(self.owners, owners)
        if len(self.keys) != db.execute(self._count, arguments).fetchone()[0]:
            kept = np.isin(self.keys, [key for (key,) in db.execute(self._remaining, arguments)])
            self.keys, self.owners = self.keys[kept], self.owners[kept]
            self.matrix = None if self.matrix is None else self.matrix[kept]


class _Entry(NamedTuple):
    record: Document
    audience: str
    """Its access lists and classification. Many documents share them, so each is judged once."""


_Column = dict[tuple[type, Value], list[int]]
"""The keys of the records that have each value of one field. The type tells 1 from True."""


class _Records:
    """Every record by its key, sorted so that a search looks at few of them."""

    def __init__(self, entries: dict[int, _Entry]) -> None:
        self._entries = entries
        self._keys = np.fromiter(entries, np.int64)
        self._key_of = {record.id: key for key, (record, _) in entries.items()}
        self._audiences = {audience: record for record, audience in entries.values()}
        numbers = {audience: number for number, audience in enumerate(self._audiences)}
        self._audience_numbers = np.array([numbers[name] for _, name in entries.values()], np.int64)
        records = [record for record, _ in entries.values()]
        self._dated = [
            each
            for each in records
            if each.metadata.effective_from or each.metadata.effective_until
        ]
        self._columns: dict[str, _Column] = {}
        self.succession = Succession(each for each in records if each.metadata.supersedes)

    def caught_up(self, db: Connection, revision: int) -> "_Records":
        changed = db.execute(
            """SELECT key, record, json_extract(record, '$.access', '$.metadata.classification')
            FROM documents WHERE revision > ?""",
            [revision],
        )
        entries = self._entries | {
            key: _Entry(Document.model_validate_json(record), sys.intern(audience))
            for key, record, audience in changed
        }
        if len(entries) != db.execute("SELECT count(*) FROM documents").fetchone()[0]:
            entries = {key: entries[key] for (key,) in db.execute("SELECT key FROM documents")}
        return _Records(entries)

    def searchable(self, scope: Scope, filters: Filters, now: datetime) -> Flags:
        granted = [
            scope.grant(record.access, record.metadata.classification) is not None
            for record in self._audiences.values()
        ]
        flags = _flags(self._keys, np.array(granted, np.bool_)[self._audience_numbers])
        superseded = self.succession.superseded(scope, now)
        claimed = self._named(superseded.by_trusted | superseded.by_untrusted)
        left_out = [record for record in claimed if record in superseded]
        left_out += (record for record in self._dated if not record.metadata.in_effect(now))
        flags[[self._key_of[record.id] for record in left_out]] = False
        for field, test in filters.conditions:
            met = np.zeros_like(flags)
            column = self._column(field).items()
            met[[key for (_, value), keys in column if test.holds(value) for key in keys]] = True
            flags &= met
        return flags

    def _column(self, field: str) -> _Column:
        if field not in self._fields:  # So a caller's made-up keys cost neither time nor memory.
            return {}
        if field not in self._columns:
            column = self._columns[field] = {}
            for key, (record, _) in self._entries.items():
                for value in values_of(record, field):
                    column.setdefault((type(value), value), []).append(key)
        return self._columns[field]

    @cached_property
    def _fields(self) -> set[str]:
        return {field for record, _ in self._entries.values() for field in fields_of(record)}

    def _named(self, ids: Iterable[str]) -> list[Document]:
        return [self._entries[self._key_of[each]].record for each in ids if each in self._key_of]


def _flags(keys: NDArray[np.int64], chosen: NDArray[np.bool_]) -> Flags:
    flags = np.zeros(keys.max(initial=0) + 1, np.bool_)
    flags[keys[chosen]] = True
    return flags
