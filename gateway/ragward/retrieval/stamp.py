"""What an index was built with. Searching it with anything else would quietly find nonsense."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel, ConfigDict

from ragward.errors import Conflict, Misconfigured
from ragward.retrieval.terms import ANALYSIS_VERSION

VERSIONS = {"format": 4, "analysis": ANALYSIS_VERSION}


def require_versions(stored: Mapping[str, object], index: str) -> None:
    if "format" not in stored:
        raise Misconfigured(f"'{index}' is not a Ragward index. Choose another index.name.")
    for part, version in VERSIONS.items():
        if stored.get(part) != version:
            raise Misconfigured(
                f"The index '{index}' has {part} version {stored.get(part)}, and this release "
                f"reads version {version}. Upgrade Ragward if the index is newer, "
                "or ingest again under another index.name."
            )


@dataclass(frozen=True)
class Embedding:
    name: str
    dimensions: int

    def __str__(self) -> str:
        return f"{self.name} ({self.dimensions} dimensions)"

    @property
    def slot(self) -> str:
        """The name that its vectors are stored under."""
        return hashlib.sha256(repr((self.name, self.dimensions)).encode()).hexdigest()[:16]


class Embeddings(BaseModel):
    """The models whose vectors an index holds side by side: filling, then ready, then retired."""

    model_config = ConfigDict(frozen=True)

    filling: frozenset[Embedding] = frozenset()
    ready: frozenset[Embedding] = frozenset()
    retired: frozenset[Embedding] = frozenset()

    @classmethod
    def of_new_index(cls, model: Embedding | None) -> Self:
        return cls(ready=frozenset([model] if model else []))

    def require(self, model: Embedding | None) -> None:
        """Raise unless a gateway on this model can use the index. Keywords alone always can."""
        if model is None or model in self.ready:
            return
        held = " and ".join(sorted(map(str, self.ready))) or "keyword search only"
        state = "it has no vectors from it"
        if model in self.filling:
            state = "its reindex is not complete"
        elif model in self.retired:
            state = "a reindex has retired it"
        setting = min((each.name for each in self.ready), default="none")
        raise Misconfigured(
            f"The index is built for {held}, and cannot serve {model}: {state}. Set "
            f"models.embedding to {setting}, or run `ragward reindex --model {model.name}`."
        )

    def begin(self, model: Embedding) -> Self:
        filling = (self.filling | {model}) - self.ready
        return self.model_copy(update={"filling": filling, "retired": self.retired - {model}})

    def accept(self, model: Embedding) -> Self:
        self.require_kept(model)
        ready = self.ready | {model}
        return self.model_copy(update={"filling": self.filling - ready, "ready": ready})

    def keep_only(self, model: Embedding) -> Self:
        self.require_kept(model)
        retired = (self.filling | self.ready | self.retired) - {model}
        return type(self)(ready=frozenset([model]), retired=retired)

    def require_kept(self, model: Embedding) -> None:
        if model not in self.filling | self.ready:
            raise Conflict(f"Another reindex has retired {model} meanwhile.")
