"""Each sentence's vector under one exported encoder, kept on disk so that a run can resume."""

import sqlite3
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from rich.progress import track

from ragward.guards.injection.detector import SentenceEncoder


class Vectors:
    def __init__(self, encoder: Path, sentences: Iterable[str]) -> None:
        self.rows = {sentence: row for row, sentence in enumerate(dict.fromkeys(sentences))}
        store = sqlite3.connect(encoder / "vectors.db", timeout=600)
        store.execute("CREATE TABLE IF NOT EXISTS vectors (sentence PRIMARY KEY, vector)")
        known = dict(store.execute("SELECT * FROM vectors"))
        if missing := [sentence for sentence in self.rows if sentence not in known]:
            model = SentenceEncoder(encoder)
            for start in track(range(0, len(missing), 500), "Encoding"):
                batch = missing[start : start + 500]
                with ThreadPoolExecutor(torch.get_num_threads()) as threads:
                    vectors = zip(batch, threads.map(model.encode, batch), strict=True)
                found = {text: vector.astype(np.float16).tobytes() for text, vector in vectors}
                with store:
                    store.executemany("REPLACE INTO vectors VALUES (?, ?)", found.items())
                known |= found
        store.close()
        table = bytearray().join(known[sentence] for sentence in self.rows)
        self.table = torch.frombuffer(table, dtype=torch.float16).view(len(self.rows), -1)

    def of(self, sentences: Iterable[str]) -> torch.Tensor:
        return self.table[[self.rows[sentence] for sentence in sentences]].float()
