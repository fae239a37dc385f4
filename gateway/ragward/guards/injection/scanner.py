"""The injection scanner: normalise, then weigh what the rules and the models find."""

import hashlib
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Self

from ragward.guards.injection.detector import Detector, Reader
from ragward.guards.injection.normalise import readings
from ragward.guards.injection.rules import Reason
from ragward.guards.injection.signals import RULES, Signal, invisible_signals, rule_signals
from ragward.guards.injection.view import View
from ragward.inference.classifier import Classifier, Stretch
from ragward.passages import Finding, Span
from ragward.settings import ModelSettings

FAINT, SURE, NEVER = 0.3, 0.8, math.inf
"""Scores from which a model may be believed. It gives every text some score."""

_REVISION = 3
"""Raise this when normalising or weighing changes. A changed rule changes the version itself."""
_NEARBY = 400
"""Signals further apart than this do not add up, or any long text would be flagged."""


@dataclass(frozen=True)
class _Judged:
    """What one model makes of one reading of a text."""

    reason: Reason
    view: View
    stretches: Sequence[Stretch]

    def signals(self, believe: float) -> Iterator[Signal]:
        last_end = None
        for start, end, chance in self.stretches:
            if chance >= believe:
                # Sentences in a row make one span, which shows a payload that is split.
                place = self.view.locate(min(start, last_end or start), end)
                yield Signal(*place, self.reason, math.floor(chance * 1000) / 1000)
            last_end = end if chance >= believe else None


_Examined = tuple[Sequence[Signal], Sequence[_Judged]]
"""What the rules find in a text, and what the models make of it."""


class Scanner:
    """Blocking, and safe to share between threads."""

    def __init__(
        self, detector: Detector | None = None, classifier: Classifier | None = None
    ) -> None:
        self._detector, self._classifier = detector, classifier
        self._remembering: Callable[[str], _Examined] | None = None
        rules = repr([(rule.reason.value, rule.weight, rule.pattern.pattern) for rule in RULES])
        self.version = f"rules-{_REVISION}.{hashlib.sha256(rules.encode()).hexdigest()[:8]}"
        self.version += f"+detector-{detector.version}" if detector else ""
        self.version += f"+{classifier.version}" if classifier else ""

    @classmethod
    def load(cls, models: ModelSettings) -> Self:
        name, label = models.classifier, models.classifier_label
        return cls(Detector(), Classifier.load(name, label, models.cache) if name else None)

    def for_one_document(self) -> Self:
        """A scanner that encodes a sentence once, in however many of its texts it stands, and
        does not read its latest text again to weigh it with another `believe`."""
        scanner = copy(self)
        scanner._remembering = lru_cache(1)(partial(_examine, self._readers()))
        return scanner

    def scan(self, text: str, *, believe: float = FAINT) -> Finding:
        """A model's score counts from `believe` on."""
        if self._remembering:
            ruled, judged = self._remembering(text)
        else:
            ruled, judged = _examine(self._readers() if believe <= 1 else {}, text)
        learned = [signal for each in judged for signal in each.signals(believe)]
        # A model has seen what the rules see, so it is no further evidence: the higher counts.
        scores = [*map(_score, _neighbourhoods(ruled)), *(signal.weight for signal in learned)]
        strongest_first = sorted([*ruled, *learned], key=lambda signal: -signal.weight)
        return Finding(
            score=max(scores, default=0.0),
            reasons=tuple(dict.fromkeys(signal.reason.value for signal in strongest_first)),
            spans=_spans(strongest_first),
        )

    def _readers(self) -> dict[Reason, Reader]:
        readers: dict[Reason, Reader] = {}
        if self._detector:
            readers[Reason.PLANTED_INSTRUCTION] = self._detector.reader()
        if self._classifier:
            readers[Reason.CLASSIFIER] = self._classifier.classify
        return readers


def _examine(readers: Mapping[Reason, Reader], text: str) -> _Examined:
    views = list(readings(text))
    ruled = sorted({*invisible_signals(text), *(s for v in views for s in rule_signals(v))})
    return ruled, [
        _Judged(reason, view, list(read(view.text)))
        for reason, read in readers.items()
        for view in views
    ]


def _neighbourhoods(signals: Iterable[Signal]) -> Iterator[list[Signal]]:
    """Each signal, with the latest of every other sort that stands shortly before it."""
    latest: dict[tuple[str, float], Signal] = {}
    for signal in signals:
        latest[signal.reason, signal.weight] = signal
        yield [other for other in latest.values() if signal.start - other.end <= _NEARBY]


def _score(signals: Sequence[Signal]) -> float:
    """Different reasons count as independent evidence; repeating one adds nothing."""
    weights = {s.reason: s.weight for s in sorted(signals, key=lambda signal: signal.weight)}
    return round(1 - math.prod(1 - weight for weight in weights.values()), 3)


def _spans(signals: Iterable[Signal]) -> tuple[Span, ...]:
    """Overlapping signals of one reason make one span."""
    spans: list[Span] = []
    for start, end, reason, _ in sorted(signals, key=lambda signal: (signal.reason, signal.start)):
        if spans and spans[-1].kind == reason and start <= spans[-1].end:
            spans[-1] = spans[-1]._replace(end=max(end, spans[-1].end))
        else:
            spans.append(Span(start, end, reason.value))
    return tuple(sorted(spans))
