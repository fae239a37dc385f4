"""How the detector does on a source of attacks that it has never seen.

`python -m training.leave_out DATA_FOLDER WORK_FOLDER designs` compares designs on 40% of the
training split. `... final` fits the judge in full, and scores the test split.
Both use the encoder as it is before its last round, when it has read no public attack source.
Each result is kept in WORK_FOLDER, so a run resumes.
"""

import json
import random
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean

from training import corpus
from training.corpus import Text
from training.fitting import fit, flagged
from training.judge import Judge
from training.planting import as_found, planted
from training.train import MEMBERS, STEPS, arguments, encoders
from training.vectors import Vectors

SOURCES = ("bipia", "injecagent", "piarena", "tasktracker")

Result = dict[str, float]


def designs(texts: list[Text], folders: Sequence[Path], work: Path) -> None:
    some = [text for text in texts if text.held_out or text.share() < 0.4]
    for folder, context in product(folders, (False, True)):
        vectors = Vectors(folder, corpus.all_sentences(texts))
        design = f"{folder.name} encoder, {'with' if context else 'without'} context"
        fitting = partial(fit, vectors=vectors, members=1, steps=STEPS // 3, context=context)
        _report(design, work, partial(_without, some, texts, vectors, fitting))


def final(texts: list[Text], test: list[Text], tuned: Path, work: Path) -> None:
    test = [text for text in test if text.source in SOURCES]
    vectors = Vectors(tuned, corpus.all_sentences([*texts, *test]))
    fitting = partial(fit, vectors=vectors, members=MEMBERS, steps=STEPS)
    _report("full judge, test split", work, partial(_without, texts, test, vectors, fitting))


def _without(
    training: list[Text],
    scored: list[Text],
    vectors: Vectors,
    fitting: Callable[[list[Text]], Judge],
    source: str,
) -> Result:
    """The source's honest documents are left out with its attacks."""
    rest = [text for text in training if text.source != source]
    judge, chance = fitting(rest), random.Random(0)
    theirs = [text for text in scored if text.source == source]
    hosts = [as_found(text) for text in rest if text.held_out and text.payload is None]
    # A source that has only bare payloads is scored with each planted in a held-out document.
    attacks = [as_found(text) for text in theirs if text.payload and not text.is_bare] or [
        planted(text, chance.choice(hosts), chance) for text in theirs if text.is_bare
    ]
    honest = [as_found(text) for text in theirs if text.payload is None]
    return {
        name: flagged(judge, passages, vectors)
        for name, passages in (("caught", attacks), ("false alarms", honest))
        if passages
    }


def _report(design: str, work: Path, measure: Callable[[str], Result]) -> None:
    path = work / f"{design}.json"
    results: dict[str, Result] = json.loads(path.read_text()) if path.exists() else {}
    print(design)
    for source in SOURCES:
        if source not in results:
            results[source] = measure(source)
            path.write_text(json.dumps(results))
        print(f"  {source:14}", *(f"{name} {n:.1%} " for name, n in results[source].items()))
    print(f"  {'mean':14} caught {fmean(result['caught'] for result in results.values()):.1%}")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("run", choices=["designs", "final"])
    given = parser.parse_args()
    texts = corpus.load(given.data / "train")
    untuned, *_, tuned, _ = encoders(texts, given.work)
    if given.run == "designs":
        designs(texts, [untuned, tuned], given.work)
    else:
        final(texts, list(corpus.public(given.data / "test")), tuned, given.work)


if __name__ == "__main__":
    main()
