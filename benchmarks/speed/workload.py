"""The documents, and the questions that are timed or only warm a system up."""

import json
import random
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Self

from ragward.evaluation.gold import Question, read_gold


@dataclass(frozen=True)
class Workload:
    documents: list[dict[str, str]]
    """Each has `_id`, `title` and `text`."""
    questions: list[Question]
    """Distinct and answerable, in an order that is random but always the same."""
    spare: list[str]
    """For warming up. None of them is ever timed."""

    @classmethod
    def read(cls, folder: Path, documents: int | None, questions: int | None) -> Self:
        gold = read_gold(folder)
        with (folder / "corpus.jsonl").open(encoding="utf-8") as lines:
            rows = [
                {name: row.get(name) or "" for name in ("_id", "title", "text")}
                for row in map(json.loads, islice(lines, documents))
            ]
        ids = {row["_id"] for row in rows}
        timed = {each.text: each for each in gold.questions if ids & each.relevant.keys()}
        drawn = random.Random(0).sample(list(timed.values()), len(timed))
        unanswerable = [each.text for each in gold.questions if not each.answerable]
        spare = unanswerable or [" ".join(row["text"].split()[:12]) for row in rows]
        return cls(rows, drawn[:questions], [text for text in spare if text not in timed])

    def share(self, start: float, end: float) -> list[str]:
        """The timed questions between two fractions of their number."""
        count = len(self.questions)
        return [each.text for each in self.questions[round(start * count) : round(end * count)]]
