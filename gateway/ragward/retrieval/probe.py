"""Learns what ranking must know of an embedding model by trying it, so any model can be named."""

from dataclasses import dataclass
from typing import Self

from ragward.inference.embedder import Embedder

_QUESTION = "When does the train leave?"
_IN_ARABIC = "متى يغادر القطار؟"
_UNRELATED = "Oak trees have deep roots."


@dataclass(frozen=True)
class Traits:
    unrelated: float = 0.0
    """The cosine of two unrelated texts: near 0 for some models, and 0.7 for others."""
    multilingual: bool = False

    @classmethod
    def of(cls, embedder: Embedder | None) -> Self:
        """Blocks."""
        if embedder is None:
            return cls()
        passages = embedder.embed_passages([_UNRELATED, _IN_ARABIC])
        unrelated, translated = (passages @ embedder.embed_query(_QUESTION)).tolist()
        unrelated = min(max(unrelated, 0.0), 0.99)
        return cls(unrelated, multilingual=cls(unrelated).similarity(translated) > 0.3)

    def similarity(self, cosine: float) -> float:
        """About 0 for unrelated texts and 1 for equal ones, whatever the model."""
        return (cosine - self.unrelated) / (1 - self.unrelated)
