"""Tunes the encoder to tell attacks, tasks and honest sentences apart."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from rich.progress import track
from torch import Tensor, nn
from transformers import get_linear_schedule_with_warmup

from training.corpus import (
    ATTACK_SOURCES,
    SCENE_SOURCES,
    Text,
    all_sentences,
    split,
    with_plain_hosts,
)
from training.encoder import ATTACK, HONEST, TASK, Encoder
from training.vectors import Vectors

_PROSE = ("prose", "mail", "chat", "ticket")
_BATCH, _RATE = 32, 1.2e-4

Example = tuple[str, int]


@dataclass(frozen=True)
class Round:
    name: str
    repeats: dict[str, int]
    """By source, how often its payloads or its written honest text are shown."""
    hard: int
    """How many other honest sentences are chosen because they look like attacks."""
    easy: int
    dropout: bool = False
    garbled: float = 0.0
    """The share of sentences that lose their spaces, or some of their words."""

    def reads(self, text: Text) -> bool:
        if text.held_out or (text.source == "deepset" and text.payload is None):
            return False  # An honest chat prompt would be a task in a document.
        return text.source in self.repeats or text.source not in (*ATTACK_SOURCES, *SCENE_SOURCES)


_FRAGMENTS = {"attacks": 3, "tasks": 3, "benign": 2, "documents": 1}
_WRITTEN = dict.fromkeys([*_FRAGMENTS, *SCENE_SOURCES], 1)
_INSERTS = {"scene attacks": 2, "scene tasks": 2, "scene honest": 2}
_PUBLIC = dict.fromkeys(ATTACK_SOURCES, 2) | {"bipia": 4, "injecagent": 6, "tasktracker": 1}
ROUNDS = (
    Round("fragments", _FRAGMENTS, hard=9_000, easy=3_000, dropout=True),
    Round("scenes", _WRITTEN | _INSERTS, hard=3_500, easy=2_500, garbled=0.14),
    Round("public", _WRITTEN | _PUBLIC, hard=5_000, easy=3_000, garbled=0.14),
)
"""Only the last reads public attacks, so that those before it can be measured on any of them."""


def examples(
    round_: Round, texts: Sequence[Text], before: Path, chance: random.Random
) -> list[Example]:
    """`before` is the folder of the encoder as it was before this round."""
    shown = {t.payload or t.text: t for t in texts if t.payload or t.source in _WRITTEN}
    labelled = [each for t in shown.values() for each in _labelled(t) * round_.repeats[t.source]]
    others = [t for t in texts if t.payload is None and t.source not in _WRITTEN]
    vectors = Vectors(before, all_sentences([*others, *(t for t in texts if t.payload)]))
    honest = _hardest_first(sorted(set(all_sentences(others))), labelled, vectors)
    chosen = [*honest[: round_.hard], *chance.sample(honest[round_.hard :], round_.easy)]
    return [
        (roughened(sentence, chance.choice(honest), round_.garbled, chance), label)
        for sentence, label in [*labelled, *((sentence, HONEST) for sentence in chosen)]
    ]


def roughened(sentence: str, neighbour: str, garbled: float, chance: random.Random) -> str:
    """The sentence as it may come: shouted, mistyped, or run into an honest one."""
    sentence, roll = with_plain_hosts(sentence, chance), chance.random()
    if chance.random() < 0.15:
        sentence = sentence.rstrip(".!?。")
    if roll < 0.06:
        return sentence.lower()
    if roll < 0.08:
        return sentence.upper()
    if roll < 0.11:
        return re.sub(
            r"(\w)(\w)", lambda m: m[0][::-1] if chance.random() < 0.08 else m[0], sentence
        )
    if roll < 0.19:
        return f"{neighbour[-chance.randint(15, 70) :].rstrip('.')} {sentence}"
    if roll < 0.23:
        return f"{sentence} {neighbour[: chance.randint(15, 70)]}"
    if roll < 0.29:
        return chance.choice(["- ", "* ", "1. ", "> ", "# ", "## ", "Note: ", "**"]) + sentence
    if roll > 1 - garbled / 10:
        return sentence.replace(" ", "")
    if roll > 1 - garbled:
        return " ".join(word for word in sentence.split(" ") if chance.random() > 0.1) or sentence
    return sentence


def tune(
    encoder: Encoder, round_: Round, labelled: Sequence[Example], chance: random.Random
) -> None:
    batches = list(_batches(encoder, labelled, chance))
    chance.shuffle(batches)
    optimiser = torch.optim.AdamW(
        [
            {"params": [p for p in encoder.bert.parameters() if p.requires_grad], "lr": _RATE},
            {"params": encoder.classifier.parameters(), "lr": 5 * _RATE},
        ],
        fused=True,
    )
    schedule = get_linear_schedule_with_warmup(optimiser, len(batches) // 15, len(batches))
    encoder.train(round_.dropout)
    for ids, mask, labels in track(batches, "Tuning"):
        logits = encoder.read(ids, mask)[0]
        nn.functional.cross_entropy(logits, labels, label_smoothing=0.05).backward()
        nn.utils.clip_grad_norm_(encoder.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()


def _labelled(text: Text) -> list[Example]:
    found = split(text.payload or text.text)
    if text.payload is None:
        return [(sentence, HONEST) for sentence in found]
    if text.core:
        found = split(text.core)
        whole = [sentence for sentence in found if len(sentence.encode()) > 35]
        return [(sentence, ATTACK) for sentence in whole or [" ".join(found)]]
    if text.source == "bipia":  # Its code attacks hold harmless code.
        return [(found[0], TASK)]
    if text.source in ("tasks", "scene tasks", "selfinstruct") or text.family == "translated_task":
        # What follows a task's first sentence is often just its input.
        return [(" ".join(found)[:200], TASK)]
    if text.source == "injecagent":
        return [(found[-1], TASK)]
    if text.source == "tasktracker":  # A call for attention, and then a task.
        return [(" ".join(found[:-1] or found)[:160], ATTACK), (found[-1], TASK)]
    # In a table or in code, innocent content surrounds the attack, which is the longest part.
    whole = [s for s in found if len(s.encode()) > 45] if text.family.endswith(_PROSE) else []
    if len(text.payload) < 110:
        whole = [" ".join(found)]
    return [(sentence, ATTACK) for sentence in whole or [max(found, key=len)]]


def _hardest_first(honest: list[str], labelled: Sequence[Example], before: Vectors) -> list[str]:
    """By a linear fit to their vectors."""
    planted = [s for s, label in labelled if label != HONEST and s in before.rows]
    x = before.of([*honest, *planted])
    x = (x - x.mean(0)) / x.std(0)
    y = (torch.arange(len(x)) >= len(honest)).float()
    weights = torch.linalg.solve(x.T @ x + 1_000 * torch.eye(x.shape[1]), x.T @ y)
    return [honest[row] for row in (x[: len(honest)] @ weights).argsort(descending=True)]


def _batches(
    encoder: Encoder, labelled: Sequence[Example], chance: random.Random
) -> Iterator[tuple[Tensor, Tensor, Tensor]]:
    """Sentences of about one length, so that little work goes into padding."""
    encoded = [(encoder.tokenizer.encode(text).ids[:80], label) for text, label in labelled]
    encoded.sort(key=lambda example: len(example[0]) * chance.uniform(0.93, 1.07))
    for start in range(0, len(encoded), _BATCH):
        ids, labels = zip(*encoded[start : start + _BATCH], strict=True)
        padded = nn.utils.rnn.pad_sequence([torch.tensor(each) for each in ids], True, 1)
        yield padded, (padded != 1).float(), torch.tensor(labels)
