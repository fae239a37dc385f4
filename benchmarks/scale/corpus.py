"""Any number of synthetic documents, with the words and the geometry of real ones.

Each document has a real passage as its subject. A chunk's text is sentences of that passage and
of any other. Its vector mixes the subject's real embedding with those of two related passages and
with noise, which has the covariance of the real embeddings and so lies where they lie.
"""

import json
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from ragward.access import Access
from ragward.documents import Chunk, Document, Trust
from ragward.evaluation.gold import read_gold
from ragward.guards.verdicts import Verdict
from ragward.inference.embedder import Embedder
from ragward.passages import Finding
from ragward.pipeline import Pipeline
from ragward.retrieval.index import Vectors, Write

CHUNKS_A_DOCUMENT = 5
READERS = {"all": "all", "tenth": "10%, scattered", "few": "1%, scattered", "topic": "1%, a topic"}
"""What each user may read."""

_SETS = ("squad2", "scifact")
_CHUNK_WORDS = 110
_RELATED = 30
_MIX = np.array([1.0, 0.4, 0.4, 0.9], np.float32)
"""The weights of the subject, two related passages and the noise."""
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z])")


@dataclass(frozen=True)
class Passage:
    title: str
    sentences: Sequence[str]


@dataclass(frozen=True)
class RealSets:
    asked_about: list[Passage]
    others: list[Passage]
    questions: list[str]
    spare_questions: list[str]
    """For warming up."""


def read_sets(data: Path) -> RealSets:
    sets = RealSets([], [], [], [])
    for folder in (data / "retrieval" / name for name in _SETS):
        questions = read_gold(folder).questions
        relevant = {key for question in questions for key in question.relevant}
        for question in {question.text: question for question in questions}.values():
            (sets.questions if question.answerable else sets.spare_questions).append(question.text)
        with (folder / "corpus.jsonl").open(encoding="utf-8") as lines:
            for row in map(json.loads, lines):
                passage = Passage(row["title"], _SENTENCE_END.split(row["text"]))
                (sets.asked_about if row["_id"] in relevant else sets.others).append(passage)
    for each in (sets.asked_about, sets.others, sets.questions):
        random.Random(0).shuffle(each)
    return sets


class Corpus:
    """Makes documents, and keeps their vectors and readers for exact search."""

    def __init__(self, sets: RealSets, subjects: int, embedder: Embedder, pipeline: Pipeline):
        passages = sets.asked_about + sets.others
        self._subjects = passages[:subjects]
        self._sentences = [sentence for passage in passages for sentence in passage.sentences]
        self.real = embedder.embed_passages(
            [f"{each.title}\n{' '.join(each.sentences)}" for each in self._subjects]
        )
        order = np.argsort(-self.real @ self.real.T, axis=1)
        self._related = order[:, 1 : _RELATED + 1]
        self._topic, self._elsewhere = np.split(order[0], [max(len(order) // 100, 1)])
        _, spread, axes = np.linalg.svd(self.real - self.real.mean(axis=0), full_matrices=False)
        self._noise = axes * spread[:, None] / np.sqrt(len(self.real))

        # Sealed as ingest would seal it, so that no request pays for a scan.
        self._clean = Verdict(Finding(0.0), (), (), 0.0, pipeline.finder.version)
        self._sealer = pipeline.screen.sealer
        self._random = np.random.default_rng(0)
        self._texts: set[int] = set()
        self._vectors: list[Vectors] = []
        self._readers: list[set[str]] = []

    def __len__(self) -> int:
        return len(self._vectors) * CHUNKS_A_DOCUMENT

    def grow_to(self, chunks: int) -> Iterator[Write]:
        while len(self) < chunks:
            yield self._document()

    def copies(self, vector: Vectors, chunks: int) -> Iterator[Write]:
        """Further chunks, which all have this one vector."""
        for _ in range(chunks // CHUNKS_A_DOCUMENT):
            yield self._document(np.tile(vector, (CHUNKS_A_DOCUMENT, 1)))

    def vectors(self) -> Vectors:
        return np.concatenate(self._vectors)

    def readable_by(self, reader: str) -> np.ndarray:
        return np.repeat([reader in each for each in self._readers], CHUNKS_A_DOCUMENT)

    @staticmethod
    def row_of(chunk: Chunk) -> int:
        return int(chunk.document_id) * CHUNKS_A_DOCUMENT + chunk.ordinal

    def _document(self, vectors: Vectors | None = None) -> Write:
        number = len(self._vectors)
        reads = {"tenth": number % 10 == 2, "few": number % 100 == 0, "topic": number % 100 == 1}
        readers = {"all", *filter(reads.get, reads)}
        subject = self._random.choice(self._topic if reads["topic"] else self._elsewhere)
        record = Document(
            id=str(number),
            version="1",
            fingerprint="",
            chunk_count=CHUNKS_A_DOCUMENT,
            title=self._subjects[subject].title,
            source="benchmark",
            trust=Trust.TRUSTED,
            access=Access(allow=frozenset(f"group:{reader}" for reader in readers)),
            peak_score=0.0,
            updated_at=datetime.now(UTC),
        )
        chunks = [self._chunk(record, subject, ordinal) for ordinal in range(CHUNKS_A_DOCUMENT)]
        if vectors is None:
            vectors = np.array([self._vector(subject) for _ in chunks])
        self._vectors.append(vectors)
        self._readers.append(readers)
        return Write(record, chunks, vectors)

    def _chunk(self, record: Document, subject: int, ordinal: int) -> Chunk:
        chunk = Chunk(
            document_id=record.id,
            version=record.version,
            ordinal=ordinal,
            title=record.title,
            text=self._text(self._subjects[subject]),
            section=(0, CHUNKS_A_DOCUMENT - 1),
        )
        return chunk.model_copy(update={"verdict": self._sealer.seal(self._clean, record, chunk)})

    def _text(self, subject: Passage) -> str:
        while True:
            text = self._one_of(subject.sentences)
            while text.count(" ") < _CHUNK_WORDS:
                text += " " + self._one_of(self._sentences)
            if hash(text) not in self._texts:
                self._texts.add(hash(text))
                return text

    def _one_of(self, sentences: Sequence[str]) -> str:
        return sentences[self._random.integers(len(sentences))]

    def _vector(self, subject: int) -> Vectors:
        related = self._related[subject, self._random.integers(_RELATED, size=2)]
        noise = self._random.standard_normal(len(self._noise), np.float32) @ self._noise
        mixed = _MIX @ np.vstack([self.real[subject], self.real[related], noise])
        return (mixed / np.linalg.norm(mixed)).astype(np.float32)


def neighbour_cosines(vectors: Vectors) -> str:
    """How crowded the space is: the median cosine to the nearest vector and to the 50th."""
    sample = vectors[:: max(len(vectors) // 200, 1)]
    ranked = np.sort(sample @ vectors.T, axis=1)
    return f"{np.median(ranked[:, -2]):.2f} and {np.median(ranked[:, -51]):.2f}"
