"""A foreign `_source` as a record and chunks. What leaves its readers in doubt hides it."""

import hmac
import json
from collections.abc import Callable
from dataclasses import dataclass
from threading import Lock

from cachetools import LRUCache
from pydantic import ValidationError

from ragward.decoding import storable
from ragward.documents import MAX_TITLE, Chunk, Document, Metadata
from ragward.retrieval.census import moment_at
from ragward.retrieval.elastic.layout import Json
from ragward.retrieval.mounted.dialect import Dialect
from ragward.retrieval.mounted.passages import Passages
from ragward.retrieval.mounted.source import values_at
from ragward.settings.index import MountSettings

MAX_CHARACTERS = 200_000
"""How much of one document is read. Splitting is done while a user waits."""
_REMEMBERED_CHARACTERS = 10_000_000


@dataclass(frozen=True)
class Splitter:
    version: str
    split: Callable[[str, str, str, str], list[Chunk]]
    """From a document's id, version, title and text."""


@dataclass(frozen=True)
class Read:
    document: Document
    passages: Passages


class Reader:
    """Blocking, and safe to share between threads."""

    def __init__(self, mount: MountSettings, splitter: Splitter, secret: bytes) -> None:
        self.dialect = Dialect(mount)
        self._mount, self._splitter, self._secret = mount, splitter, secret
        self._lock = Lock()
        self._remembered: LRUCache[tuple[str, str], Passages] = LRUCache(
            _REMEMBERED_CHARACTERS, getsizeof=lambda passages: passages.characters
        )

    def read(self, found: Json, wanted: Callable[[Document], bool] = lambda _: True) -> Read | None:
        """Splitting is the cost, so a document that is not `wanted` is dropped before that."""
        mount, source, name = self._mount, found.get("_source", {}), found["_id"]
        access, metadata = self.dialect.access(source), self._metadata(source)
        if not (access and metadata) or storable(name) != name:
            return None
        title = " ".join(_text(source, mount.title, MAX_TITLE).split())
        text = _text(source, mount.text, MAX_CHARACTERS)
        # Callers see a version in each chunk id. Unkeyed, it would confirm guesses at masked text.
        content = json.dumps(["ragward.mounted", self._splitter.version, name, title, text])
        version = hmac.digest(self._secret, content.encode(), "sha256").hex()[:16]
        document = Document(
            id=name,
            version=version,
            fingerprint=version,
            chunk_count=0,
            title=title,
            source=mount.name,
            trust=mount.trust,
            access=access,
            metadata=metadata,
            updated_at=moment_at(0),
        )
        if not wanted(document):
            return None
        passages = self._passages(name, version, title, text)
        return Read(document.model_copy(update={"chunk_count": len(passages.chunks)}), passages)

    def _passages(self, name: str, version: str, title: str, text: str) -> Passages:
        with self._lock:
            passages = self._remembered.get((name, version))
        if passages is None:
            passages = Passages(self._splitter.split(name, version, title, text))
            with self._lock:
                self._remembered[name, version] = passages
        return passages

    def _metadata(self, source: Json) -> Metadata | None:
        mount = self._mount
        labels = {value.casefold() for value in values_at(source, mount.classification)}
        if len(labels) > 1:
            return None
        known = {"classification": next(iter(labels), None), "collection": mount.collection}
        # An address that is no web address is left out. A bad label is not.
        for url in (next(values_at(source, mount.url), None), None):
            try:
                return Metadata.model_validate(known | {"url": url})
            except ValidationError:
                continue
        return None


def _text(source: Json, field: str | None, limit: int) -> str:
    text = "\n\n".join(values_at(source, field))[:limit]
    return storable(text).replace("\r\n", "\n")
