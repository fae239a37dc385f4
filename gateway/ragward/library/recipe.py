"""All that a document's chunks are made from, known without loading a model or a guard."""

import hashlib
import json
from dataclasses import dataclass
from importlib.metadata import version
from typing import Self

from ragward.documents import Trust
from ragward.inference.cache import Task, exported
from ragward.inference.origin import Origin
from ragward.ingest.extract import EXTRACTOR_VERSION
from ragward.ingest.sources import Item
from ragward.ingest.split import SPLITTER_VERSION
from ragward.keys import Keyring
from ragward.policy.pii import DETAILS, NAMES
from ragward.policy.rules import Rules
from ragward.settings import ModelSettings

GUARDS = ("rules-3.d34465d1+detector-ba9dd6a7", "pii-2.30065902")
"""The versions that the shipped scanner and finder give themselves. Asking them takes seconds, so
a test does. Were this stale, chunks would lose their seals and be scanned when retrieved."""


@dataclass(frozen=True)
class Recipe:
    """A new embedder is not part of it: that is `reindex`'s job."""

    digest: str

    @classmethod
    def of(cls, models: ModelSettings, rules: Rules, verdict_keys: Keyring) -> Self:
        """Blocks."""
        sought, classifier = rules.pii.sought, models.classifier
        parts = {
            "readers": [EXTRACTOR_VERSION, SPLITTER_VERSION],
            "guards": [*GUARDS, version("presidio-analyzer")],
            "classifier": classifier
            and [
                exported(Task.CLASSIFY, classifier, models.cache).name,
                models.classifier_label.lower(),
            ],
            "details": sorted(sought.intersection(DETAILS)),
            "patterns": list(rules.pii.patterns.items()),
            "names": None if sought.isdisjoint(NAMES) else Origin.of(models.names).name,
            "key": verdict_keys.current.id,
            "contextualised": rules.retrieval.contextualise,
        }
        return cls(_digest(parts))

    def fingerprint(self, item: Item, trust: Trust) -> str:
        """Changes when the item must be prepared again."""
        return _digest([self.digest, item.digest, item.fallback_title, trust])


def _digest(parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()
