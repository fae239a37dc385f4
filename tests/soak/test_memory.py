"""The search for personal data keeps nothing of the text that it has read."""

import gc
import os
import random
import string
import sys

from ragward.assembly import load_finder
from ragward.policy.load import load_policy
from ragward.settings import ModelSettings
from tests.support.process import memory

TEXTS = 2_000 if os.environ.get("RAGWARD_SOAK") else 40


def unseen_text(chance):
    """New words, names and values each time: a vocabulary or a cache would grow by them."""
    a, b, c, *rest = ("".join(chance.choices(string.ascii_lowercase, k=7)) for _ in range(13))
    number = f"+44 20 7946 {chance.randrange(10_000):04}"
    return f"Dr. {a.title()} {b.title()} ({a}@{c}.example, {number}) wrote {' '.join(rest)}."


def test_the_analysers_memory_stays_flat():
    finder = load_finder(ModelSettings(), load_policy("strict").rules.pii)
    chance = random.Random(0)

    def after(texts):
        kinds = {span.kind for _ in range(texts) for span in finder.find(unseen_text(chance))}
        assert {"person", "email", "phone"} <= kinds
        gc.collect()
        return sys.getallocatedblocks(), memory("self", "VmRSS")

    (blocks, size), (blocks_then, size_then) = after(TEXTS // 2), after(TEXTS)

    print(f"{blocks_then - blocks} blocks and {size_then - size:,} bytes more")  # noqa: T201
    assert blocks_then - blocks < 300
    assert size_then - size < 20_000_000  # The model's buffers grow to fit its longest input.
