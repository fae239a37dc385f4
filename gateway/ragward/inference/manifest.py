"""What an export says of its model. Reading it loads no model library."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from ragward.errors import Misconfigured

MANIFEST = "manifest.json"


@dataclass(frozen=True)
class Manifest:
    """What serving needs to know of the original model."""

    name: str
    window: int
    """The most tokens read at once, special ones included."""
    outputs: int
    pad_id: int
    query_prompt: str = ""
    passage_prompt: str = ""
    labels: Sequence[str] = ()
    """What each output of a classifier stands for, in lower case."""

    @classmethod
    def read(cls, folder: Path) -> Self:
        with loading_from(folder):
            return cls(**json.loads((folder / MANIFEST).read_bytes()))

    def save(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(json.dumps(asdict(self), indent=2), encoding="utf-8")


@contextmanager
def loading_from(folder: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # onnxruntime and tokenizers raise plain exceptions.
        raise Misconfigured(
            f"the exported model in {folder} cannot be loaded ({error}); "
            "delete that folder to export it again"
        ) from error
