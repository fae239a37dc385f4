"""The peer's guards, as Haystack components."""

from dataclasses import replace

import spacy
import torch
from haystack import Document, component
from presidio_analyzer import AnalyzerEngine, RecognizerRegistry
from presidio_analyzer import predefined_recognizers as recognisers
from presidio_analyzer.nlp_engine import SpacyNlpEngine
from presidio_anonymizer import AnonymizerEngine
from tldextract import TLDExtract
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from benchmarks.speed.peer import RERANKER, weights


@component
class Classifier:
    """Scores each passage with a six-layer MiniLM, as an injection classifier would.

    The weights are the reranker's. Speed depends only on their shape, but the scores mean nothing,
    so no passage is withheld.
    """

    def __init__(self) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(weights(RERANKER))
        self._model = AutoModelForSequenceClassification.from_pretrained(weights(RERANKER)).eval()

    @component.output_types(documents=list[Document])
    def run(self, documents: list[Document]) -> dict[str, list[Document]]:
        scored = (each.meta | {"injection": self._score(each.content)} for each in documents)
        return {"documents": [replace(d, meta=m) for d, m in zip(documents, scored, strict=True)]}

    @torch.inference_mode()
    def _score(self, text: str) -> float:
        """One at a time: on a CPU, padding costs more than a batch saves."""
        tokens = self._tokenizer(text, truncation=True, return_tensors="pt")
        return float(self._model(**tokens).logits.sigmoid())


class _OfflineEmail(recognisers.EmailRecognizer):
    """Presidio's own would download the list of public suffixes."""

    _split = TLDExtract(suffix_list_urls=(), cache_dir=None)

    def validate_result(self, pattern_text: str) -> bool:
        return bool(self._split(pattern_text).fqdn)


@component
class Masker:
    """The kinds of Ragward's default policy, by patterns alone. Presidio has none for secrets."""

    def __init__(self) -> None:
        language = SpacyNlpEngine()
        language.nlp = {"en": spacy.blank("en")}
        kinds = [
            recognisers.CreditCardRecognizer(),
            recognisers.IbanRecognizer(),
            recognisers.UsSsnRecognizer(),
            recognisers.PhoneRecognizer(supported_regions=("US", "GB")),
            _OfflineEmail(),
        ]
        self._analyser = AnalyzerEngine(RecognizerRegistry(kinds), language)
        self._anonymiser = AnonymizerEngine()

    @component.output_types(question=str, documents=list[Document])
    def run(self, question: str, documents: list[Document]) -> dict[str, object]:
        masked = [replace(each, content=self._masked(each.content)) for each in documents]
        return {"question": self._masked(question), "documents": masked}

    def _masked(self, text: str) -> str:
        return self._anonymiser.anonymize(text, self._analyser.analyze(text, "en")).text
