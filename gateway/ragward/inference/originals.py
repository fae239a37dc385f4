"""Models as their makers published them, in torch. Only the export process imports this.

Each task has a loader here, which says what to trace and how to tell that an export is faithful.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from sentence_transformers import CrossEncoder, SentenceTransformer
from sentence_transformers.sentence_transformer.modules import Pooling
from transformers import (
    AutoModelForSequenceClassification,
    AutoModelForTokenClassification,
    AutoTokenizer,
)

from ragward.errors import Misconfigured
from ragward.inference.cache import Task
from ragward.inference.classifier import chances
from ragward.inference.embedder import Embedder
from ragward.inference.entailment import CONTRADICTION, ENTAILMENT, Entailer
from ragward.inference.manifest import Manifest
from ragward.inference.model import Model, softmax
from ragward.inference.origin import Origin
from ragward.inference.reranker import Reranker
from ragward.inference.tagger import OUTSIDE

_QUESTION = "How many days of leave do new employees get?"
# Of unlike lengths, so that a shape or a padding frozen by the trace shows.
_PASSAGES = [
    "New employees get 25 days of paid leave a year.",
    "Leave",
    "Die Rechnung BX-4471 ist bis zum 3. März fällig.",
    "Restart the service, then check that its queue drains before closing the ticket. " * 8,
]
_CLAIMS = ["Employees get paid leave.", "Employees get no leave."]
_NAMES = "Maria Schmidt of Siemens met Peter Jones in Lisbon, and then they flew to Canada."
_MIN_COSINE = 0.98
_MAX_LOGIT_ERROR = 0.75
_MAX_PROBABILITY_ERROR = 0.15

# Eager attention is the form that onnxruntime knows how to fuse. A model's own code is never run.
_LOADING: dict[str, Any] = {
    "device": "cpu",
    "trust_remote_code": False,
    "model_kwargs": {"attn_implementation": "eager", "dtype": torch.float32},
}


@dataclass(frozen=True)
class Original:
    network: torch.nn.Module
    """Takes the tensors that `Model` feeds, in its order, and returns one."""
    tokenizer: Any
    manifest: Manifest
    agrees_with: Callable[[Model], bool]
    varying_axes: list[int] = field(default_factory=lambda: [0])
    """Those of the output whose length depends on the input."""


class _Stack(torch.nn.Module):  # type: ignore[misc]
    """Every module of a sentence-transformers model, from token ids to its last output."""

    def __init__(self, model: Any, output: str) -> None:
        super().__init__()
        self.model = model
        self.output = output

    def forward(self, ids: Any, mask: Any, types: Any, mask_without_prompt: Any) -> Any:
        features = {"input_ids": ids, "attention_mask": mask}
        if "token_type_ids" in self.model.tokenizer.model_input_names:
            features["token_type_ids"] = types
        for module in self.model:
            if isinstance(module, Pooling) and not module.include_prompt:
                features["attention_mask"] = mask_without_prompt
            features = module(features)
        return features[self.output]


class _Logits(torch.nn.Module):  # type: ignore[misc]
    """A classifier, from token ids to a row of logits for each text or each token."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: Any, mask: Any, *_: Any) -> Any:
        return self.model(input_ids=ids, attention_mask=mask).logits


def _embedder(origin: Origin) -> Original:
    model = SentenceTransformer(origin.place, revision=origin.revision, **_LOADING)
    prompts = [model.prompts.get(key) for key in ("document", "passage", "corpus")]
    manifest = Manifest(
        name=origin.name,
        window=model.max_seq_length,
        outputs=len(model.encode(_QUESTION)),
        pad_id=model.tokenizer.pad_token_id or 0,
        query_prompt=model.prompts.get("query") or "",
        passage_prompt=next(filter(None, prompts), ""),
    )
    expected = np.vstack(
        [
            model.encode_query([_QUESTION], normalize_embeddings=True),
            model.encode(_PASSAGES, prompt=manifest.passage_prompt, normalize_embeddings=True),
        ]
    )

    def agrees_with(export: Model) -> bool:
        embedder = Embedder(export)
        got = np.vstack([embedder.embed_query(_QUESTION), embedder.embed_passages(_PASSAGES)])
        return bool((got * expected).sum(axis=1).min() >= _MIN_COSINE)

    return Original(_Stack(model, "sentence_embedding"), model.tokenizer, manifest, agrees_with)


def _reranker(origin: Origin) -> Original:
    model = CrossEncoder(origin.place, revision=origin.revision, **_LOADING)
    # Any other model would load too, with a scoring head of random weights.
    classifier = any("SequenceClassification" in kind for kind in model.config.architectures or ())
    if model.num_labels != 1 or not (classifier or len(model) > 1):
        raise Misconfigured("it is not a cross-encoder that gives one score for a pair of texts")
    manifest = Manifest(
        name=origin.name,
        window=model.max_seq_length,
        outputs=1,
        pad_id=model.tokenizer.pad_token_id or 0,
        query_prompt=model.prompts.get(model.default_prompt_name) or "",
    )
    pairs = [(_QUESTION, passage) for passage in _PASSAGES]
    expected = model.predict(pairs, activation_fn=torch.nn.Identity())

    def agrees_with(export: Model) -> bool:
        got = Reranker(export).score(_QUESTION, _PASSAGES)
        return bool(np.abs(expected - got).max() <= _MAX_LOGIT_ERROR)

    return Original(_Stack(model, "scores"), model.tokenizer, manifest, agrees_with)


def _entailer(origin: Origin) -> Original:
    model = CrossEncoder(origin.place, revision=origin.revision, **_LOADING)
    labels = [label.lower() for _, label in sorted(model.config.id2label.items())]
    if not {ENTAILMENT, CONTRADICTION} <= set(labels):
        raise Misconfigured(f"it is not an NLI model with labels {ENTAILMENT} and {CONTRADICTION}")
    manifest = Manifest(
        name=origin.name,
        window=model.max_seq_length,
        outputs=len(labels),
        pad_id=model.tokenizer.pad_token_id or 0,
        labels=labels,
    )
    pairs = [(passage, claim) for passage in _PASSAGES for claim in _CLAIMS]
    probabilities = model.predict(pairs, activation_fn=torch.nn.Identity(), apply_softmax=True)
    expected = probabilities[:, [labels.index(ENTAILMENT), labels.index(CONTRADICTION)]]

    def agrees_with(export: Model) -> bool:
        got = np.array(Entailer(export).judge(pairs))
        return bool(np.abs(expected - got).max() <= _MAX_PROBABILITY_ERROR)

    return Original(_Stack(model, "scores"), model.tokenizer, manifest, agrees_with)


def _labelled(origin: Origin, kind: Any) -> tuple[Any, Any, Manifest]:
    options = {"revision": origin.revision, "trust_remote_code": False}
    tokenizer = AutoTokenizer.from_pretrained(origin.place, **options)
    model = kind.from_pretrained(origin.place, **options, **_LOADING["model_kwargs"]).eval()
    labels = [label.lower() for _, label in sorted(model.config.id2label.items())]
    manifest = Manifest(
        name=origin.name,
        window=min(tokenizer.model_max_length, model.config.max_position_embeddings),
        outputs=len(labels),
        pad_id=tokenizer.pad_token_id or 0,
        labels=labels,
    )
    return tokenizer, model, manifest


def _tagger(origin: Origin) -> Original:
    tokenizer, model, manifest = _labelled(origin, AutoModelForTokenClassification)
    if OUTSIDE not in manifest.labels:
        raise Misconfigured("it is not a token classifier with labels such as O, B-PER and I-PER")
    sample = tokenizer(_NAMES, return_tensors="pt")
    word_ids = sample.word_ids()
    firsts = [word_ids.index(word) for word in sorted(set(word_ids) - {None})]
    with torch.no_grad():
        expected = softmax(model(**sample).logits[0, firsts].numpy())

    def agrees_with(export: Model) -> bool:
        got = softmax(export.run_on_words(_NAMES)[1])
        return bool(np.abs(expected - got).max() <= _MAX_PROBABILITY_ERROR)

    return Original(_Logits(model), tokenizer, manifest, agrees_with, varying_axes=[0, 1])


def _classifier(origin: Origin) -> Original:
    tokenizer, model, manifest = _labelled(origin, AutoModelForSequenceClassification)
    if not any("SequenceClassification" in kind for kind in model.config.architectures or ()):
        raise Misconfigured("it is not a text classifier")
    cut = {"truncation": True, "max_length": manifest.window}
    samples = (tokenizer(text, return_tensors="pt", **cut) for text in _PASSAGES)
    with torch.no_grad():
        logits = np.vstack([_Logits(model)(x.input_ids, x.attention_mask) for x in samples])

    def agrees_with(export: Model) -> bool:
        got = chances(export.run([(text,) for text in _PASSAGES]))
        return bool(np.abs(chances(logits) - got).max() <= _MAX_PROBABILITY_ERROR)

    return Original(_Logits(model), tokenizer, manifest, agrees_with)


LOADERS = {
    Task.EMBED: _embedder,
    Task.RERANK: _reranker,
    Task.ENTAIL: _entailer,
    Task.TAG: _tagger,
    Task.CLASSIFY: _classifier,
}
