"""What a judge flags of the texts that no stage was trained on."""

import random
from collections import defaultdict
from collections.abc import Sequence

from training.corpus import Text
from training.fitting import flagged
from training.judge import Judge
from training.planting import as_found, in_its_scene, planted
from training.vectors import Vectors


def report(judge: Judge, texts: Sequence[Text], vectors: Vectors) -> None:
    chance, held_out = random.Random(0), [text for text in texts if text.held_out]
    hosts = [as_found(text) for text in held_out if text.source == "documents"]
    groups = defaultdict(list)
    for text in held_out:
        if text.scene and text.scene != text.text:
            name = f"{text.source}, {'English' if text.language == 'en' else 'other'}"
            groups[name].append(in_its_scene(text, chance))
        elif text.payload:
            groups[text.source].append(planted(text, chance.choice(hosts), chance))
        else:
            groups[text.source].append(as_found(text))
    for name, passages in sorted(groups.items()):
        print(f"{name:28}{flagged(judge, passages, vectors):7.1%} of {len(passages)}")
