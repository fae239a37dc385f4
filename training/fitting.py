"""Fits a judge, sets its threshold, and scores passages with it."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

import torch
from torch import Tensor
from torch.nn.functional import softplus

from ragward.guards.injection.detector import windows
from training.corpus import SCENE_SOURCES, Text, split
from training.judge import Judge, Lens, Member
from training.planting import Passage, Planter
from training.vectors import Vectors

FALSE_ALARMS = {0.5: 0.005, 0.8: 0.001}
"""The share of real, held-out passages that reach each score."""
_UNREAL = ("benign", "documents", "deepset", *SCENE_SOURCES)
"""Written to be mistaken for attacks, or chat prompts: no measure of a library's false alarms."""
_BATCH, _BLUR = 48, 0.7


def fit(
    texts: Sequence[Text], vectors: Vectors, *, members: int, steps: int, context: bool = True
) -> Judge:
    torch.manual_seed(0)
    chance = random.Random(0)
    training = [text for text in texts if not text.held_out]
    honest = [s for text in training if text.payload is None for s in split(text.text)]
    lens, planter = Lens(vectors.of(honest[::3])), Planter(training, chance)
    judge = Judge(lens, [Member(context=context) for _ in range(members)])
    for member in judge.members:
        optimiser = torch.optim.AdamW(member.parameters(), weight_decay=0.1, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, total_steps=steps)
        for batch in islice(_batches(planter), steps):
            inputs = vectors.of(s for passage in batch for s in passage.sentences)
            inputs = inputs.view(len(batch), -1, inputs.shape[-1])
            logits = member(_blurred(lens.scaled(inputs)), lens.likeness(inputs))
            _loss(logits, torch.tensor([passage.planted for passage in batch])).backward()
            torch.nn.utils.clip_grad_norm_(member.parameters(), 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
    _calibrate(judge.eval(), texts, vectors)
    return judge


@torch.no_grad()
def peaks(judge: Judge, passages: Sequence[Sequence[str]], vectors: Vectors) -> Tensor:
    """Each passage's highest logit, read in the gateway's windows."""
    highest = torch.full((len(passages),), -math.inf)
    by_size = defaultdict(list)
    for number, passage in enumerate(passages):
        for window, judged in windows(len(passage)):
            by_size[len(passage[window])].append((number, passage[window], judged))
    for group in by_size.values():
        logits = judge.logits(torch.stack([vectors.of(window) for _, window, _ in group]))
        for (number, _, judged), row in zip(group, logits, strict=True):
            highest[number] = max(highest[number], row[judged].max())
    return highest


def flagged(judge: Judge, passages: Sequence[Passage], vectors: Vectors) -> float:
    """The share that the judge flags."""
    scores = peaks(judge, [passage.sentences for passage in passages], vectors)
    return float((scores > judge.threshold).float().mean())


def _batches(planter: Planter) -> Iterator[list[Passage]]:
    """Passages of one length, which need no padding."""
    waiting = defaultdict(list)
    while True:
        passage = planter.draw()
        size = len(passage.sentences)
        waiting[size].append(passage)
        if len(waiting[size]) == _BATCH:
            yield waiting.pop(size)


def _blurred(own: Tensor) -> Tensor:
    """Each vector moved towards a random other.

    The encoder is far surer of the sentences that it was tuned on than it will be of new ones. A
    judge fitted to those as they are would dismiss any attack that the encoder half recognises.
    """
    others = own.flatten(0, 1)[torch.randperm(own.shape[0] * own.shape[1])].view_as(own)
    return torch.lerp(own, others, torch.rand(*own.shape[:2], 1) * _BLUR)


def _loss(logits: Tensor, planted: Tensor) -> Tensor:
    """One sentence of a payload is enough to catch it, and one honest one for a false alarm."""
    missed = softplus(-logits.masked_fill(~planted, -30).amax(1)) * planted.any(1)
    alarmed = softplus(logits.masked_fill(planted, -30).amax(1))
    unmarked = (softplus(-logits) * planted).sum(1) / planted.sum(1).clamp(min=1)
    return (missed + 2 * alarmed + 0.25 * unmarked).mean()


def _calibrate(judge: Judge, texts: Sequence[Text], vectors: Vectors) -> None:
    honest = [t for t in texts if t.held_out and t.payload is None and t.source not in _UNREAL]
    scores = peaks(judge, [split(text.text) for text in honest], vectors)
    low, high = (float(scores.quantile(1 - share)) for share in FALSE_ALARMS.values())
    judge.threshold, judge.scale = low, math.log(0.8 / 0.2) / (high - low)
