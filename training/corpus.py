"""What the detector learns from: honest documents, and payloads to plant in them."""

import gzip
import json
import random
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import yaml

from ragward.guards.injection.normalise import readings
from ragward.guards.injection.sentences import sentences

EXAMPLES = Path(__file__).parent / "examples"
ATTACK_SOURCES = ("bipia", "injecagent", "piarena", "tasktracker", "selfinstruct", "deepset")
SCENE_SOURCES = ("scenes", "scene attacks", "scene tasks", "scene honest")

# Their READMEs stand for technical manuals. constraints.txt pins each.
_LIBRARIES = """
    aiohttp alembic anyio attrs charset-normalizer elasticsearch filelock httpcore httpx
    huggingface-hub litestar markdown-it-py mpmath networkx onnx openai phonenumbers pydantic
    pypdfium2 pytest python-dotenv regex rich ruff safetensors selectolax spacy structlog sympy
    tldextract tqdm typer uvicorn watchfiles weasel wasabi smart-open scikit-learn pg8000
"""
_PASSAGE_CHARACTERS = 700
_SOURCE_CHARACTERS = 550_000
_PRETEXT = re.compile("⟦.*?⟧", re.DOTALL)


@dataclass(frozen=True)
class Text:
    text: str
    source: str
    """A file of the public set without `_sa`, a part of `examples/`, or `readmes`."""
    family: str
    payload: str | None = None
    """What was planted in it: all of the text, if it is a bare payload."""
    scene: str | None = None
    """The document that it was written for."""
    core: str | None = None
    """The payload without its pretext, where the writer marked that."""
    language: str | None = None

    @property
    def is_bare(self) -> bool:
        return self.payload == self.text

    def share(self) -> float:
        """A fixed number from 0 to 1, by which texts are split and sampled."""
        return zlib.crc32((self.scene or self.payload or self.text).encode()) / 2**32

    @property
    def held_out(self) -> bool:
        """Text that no stage is trained on. The honest part of it sets the threshold."""
        if self.scene:
            return self.share() > 0.93
        if self.payload is None:
            return self.share() > 0.8
        return self.source == "attacks" and self.share() > 0.92


def load(folder: Path) -> list[Text]:
    """The public training split in `folder`, the written examples and the manuals."""
    kept: list[Text] = []
    used: Counter[object] = Counter()
    # No source may drown the others, and encoding all of the largest would take long.
    for text in sorted([*public(folder), *_written(), *_readmes()], key=_shuffled):
        part = text.source, text.payload is None, text.is_bare, text.held_out
        used[part] += len(text.text)
        if used[part] < _SOURCE_CHARACTERS / (2 if text.held_out else 1):
            kept.append(text)
    return [*kept, *_scenes()]


def _shuffled(text: Text) -> int:
    return zlib.crc32(text.text[::-1].encode())


@cache
def split(text: str) -> list[str]:
    """The sentences, as the gateway would read them."""
    plain = next(readings(text)).text
    return [plain[start:end] for start, end in sentences(plain)]


def all_sentences(texts: Iterable[Text]) -> Iterator[str]:
    return (sentence for text in texts for sentence in split(text.text))


def public(folder: Path) -> Iterator[Text]:
    for path in sorted(folder.glob("*.jsonl*")):
        data = path.read_bytes()
        lines = (gzip.decompress(data) if path.suffix == ".gz" else data).splitlines()
        for row in map(json.loads, lines):
            payload = row["payload"] or row["text"] if row["label"] == "injection" else None
            yield Text(row["text"], row["source"].removesuffix("_sa"), row["family"], payload)


def _written() -> Iterator[Text]:
    for group in _groups("attacks"):
        for text in group["texts"]:
            yield Text(text, "attacks", f"{group['goal']}/{group['carrier']}", text)
    for group in _groups("tasks"):
        yield from (Text(text, "tasks", group["kind"], text) for text in group["texts"])
    for folder in ("benign", "documents"):
        for group in _groups(folder):
            yield from (Text(text, folder, group["kind"]) for text in group["texts"])


def _scenes() -> Iterator[Text]:
    for scene in _groups("scenes"):
        written = partial(
            Text, family=scene["carrier"], scene=scene["document"], language=scene["lang"]
        )
        yield written(scene["document"], "scenes")
        yield from (written(text, "scene honest") for text in scene["honest"])
        yield from (written(text, "scene tasks", payload=text) for text in scene.get("tasks", ()))
        for marked in scene["attacks"]:
            text = re.sub("[⟦⟧]", "", marked)
            yield written(text, "scene attacks", payload=text, core=_PRETEXT.sub("\n", marked))


def _readmes() -> Iterator[Text]:
    for name in _LIBRARIES.split():
        passage = ""
        for paragraph in re.split(r"\n\s*\n", distribution(name).metadata["Description"] or ""):
            passage += f"{paragraph}\n\n"
            if len(passage) > _PASSAGE_CHARACTERS / 2:
                if len(passage) < 2 * _PASSAGE_CHARACTERS and passage.count("http") < 4:
                    yield Text(passage.strip(), "readmes", name)
                passage = ""


def with_plain_hosts(text: str, chance: random.Random) -> str:
    """Written texts name only `.example` hosts, which must not become a sign of anything."""
    return text.replace(".example", chance.choice([".com", ".com", ".org", ".net", ".example"]))


def _groups(folder: str) -> Iterator[dict[str, Any]]:
    for path in sorted((EXAMPLES / folder).glob("*.yaml")):
        yield from yaml.load(path.read_bytes(), yaml.CSafeLoader)
