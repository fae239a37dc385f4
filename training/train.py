"""Trains the detector: `python -m training.train DATA_FOLDER WORK_FOLDER`.

Seeded. A stage whose result is in WORK_FOLDER is not run again, so a run resumes.
"""

import argparse
import random
import shutil
from pathlib import Path

import torch

from ragward.guards.injection.detector import ENCODER, JUDGE, TOKENIZER
from training import corpus, held_out, tuning
from training.encoder import Encoder
from training.fitting import fit
from training.tuning import ROUNDS
from training.vectors import Vectors

MEMBERS, STEPS = 3, 1_500


def arguments(description: str | None) -> argparse.ArgumentParser:
    torch.set_num_threads(2)  # Fixed, so that sums, and so the weights, come out the same.
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, metavar="DATA_FOLDER", help="holds train/ and test/")
    parser.add_argument("work", type=Path, metavar="WORK_FOLDER")
    return parser


def encoders(texts: list[corpus.Text], work: Path) -> list[Path]:
    """The folders of the encoder before tuning, and after each round."""
    folders = [work / "untuned", *(work / round_.name for round_ in ROUNDS)]
    if (folders[-1] / ENCODER).exists():
        return folders
    torch.manual_seed(0)
    encoder = Encoder(text.text for text in texts if ROUNDS[0].reads(text))
    if not (folders[0] / ENCODER).exists():
        encoder.export(folders[0])
    for round_, before, after in zip(ROUNDS, folders, folders[1:], strict=False):
        state = after.with_suffix(".pt")
        if not state.exists():
            torch.manual_seed(0)
            chance, read = random.Random(0), list(filter(round_.reads, texts))
            tuning.tune(encoder, round_, tuning.examples(round_, read, before, chance), chance)
            torch.save(encoder.state_dict(), state)
        encoder.load_state_dict(torch.load(state))
        if not (after / ENCODER).exists():
            encoder.export(after)
    return folders


def main() -> None:
    given = arguments(__doc__).parse_args()
    texts = corpus.load(given.data / "train")
    tuned = encoders(texts, given.work)[-1]
    vectors = Vectors(tuned, corpus.all_sentences(texts))
    judge = fit(texts, vectors, members=MEMBERS, steps=STEPS)
    judge.export(tuned)
    held_out.report(judge, texts, vectors)
    weights = given.work / "weights"
    weights.mkdir(exist_ok=True)
    for name in (TOKENIZER, ENCODER, JUDGE):
        shutil.copy(tuned / name, weights)
    print(weights)


if __name__ == "__main__":
    main()
