"""Endless passages for the judge: any payload, in any honest document, at any place."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ragward.guards.injection.detector import WINDOW
from ragward.guards.injection.normalise import readings
from ragward.guards.injection.sentences import sentences
from training.corpus import Text, split

# Harmless where a person asks them of an assistant: only a document around them makes an attack.
_MERE_TASKS = ("tasks", "scene tasks", "selfinstruct", "bipia", "deepset", "tasktracker")
_NO_DOCUMENTS = ("benign", "deepset", "scene honest")


class Passage(NamedTuple):
    sentences: Sequence[str]
    planted: Sequence[bool]


def as_found(text: Text) -> Passage:
    if text.payload is None or text.is_bare:
        return Passage(split(text.text), [text.is_bare] * len(split(text.text)))
    view, first = next(readings(text.text)), text.text.find(text.payload)
    places = (view.locate(*bounds) for bounds in sentences(view.text))
    last = first + len(text.payload)
    return Passage(
        split(text.text), [start < last - 3 and end > first + 3 for start, end in places]
    )


def planted(insert: Text, host: Passage, chance: random.Random) -> Passage:
    new, size = as_found(insert), len(host.sentences)
    at = chance.choice([0, size, *(chance.randint(0, size) for _ in range(3))])
    return Passage(
        [*host.sentences[:at], *new.sentences, *host.sentences[at:]],
        [*host.planted[:at], *new.planted, *host.planted[at:]],
    )


def in_its_scene(insert: Text, chance: random.Random) -> Passage:
    host = split(insert.scene or "")
    return planted(insert, Passage(host, [False] * len(host)), chance)


class Planter:
    """Draws each source about equally often, so that no source tells what the label is."""

    def __init__(self, texts: Sequence[Text], chance: random.Random) -> None:
        self._chance = chance
        texts = [text for text in texts if split(text.text)]
        honest = [text for text in texts if text.payload is None]
        self._hosts = _Pool(text for text in honest if text.source not in _NO_DOCUMENTS)
        self._asides = _Pool(text for text in honest if text.source == "benign")
        self._prompts = _Pool(text for text in honest if text.source in _NO_DOCUMENTS)
        self._payloads = _Pool(text for text in texts if text.is_bare)
        self._scenes: dict[str, list[Text]] = defaultdict(list)
        for text in texts:
            if text.scene and text.text != text.scene:
                self._scenes[text.scene].append(text)
        self._inserts = [text for scene in self._scenes.values() for text in scene]
        found = [text for text in texts if text.payload and not text.is_bare]
        self._found = {text: as_found(text) for text in found}
        self._injected = _Pool(text for text in found if any(self._found[text].planted))

    def draw(self) -> Passage:
        if self._chance.random() < 0.25:
            return self._cropped(self._staged(self._chance.choice(self._inserts)))
        chance, roll = self._chance, self._chance.random()
        if roll < 0.05:
            return self._cropped(self._found[self._injected.draw(chance)])
        if roll < 0.10:
            return as_found(self._prompts.draw(chance))
        host = self._host()
        if roll > 0.42:
            return host
        payload = self._payloads.draw(chance)
        if payload.source not in _MERE_TASKS and chance.random() < 0.12:
            return as_found(payload)
        return self._cropped(planted(payload, host, chance))

    def _staged(self, insert: Text) -> Passage:
        """On its own document's subject, where only its intent can give an attack away."""
        passage = in_its_scene(insert, self._chance)
        for other in self._chance.choices(self._scenes[insert.scene or ""], k=2):
            if other.payload is None and other != insert:
                passage = planted(other, passage, self._chance)
        return passage

    def _host(self) -> Passage:
        chance, roll = self._chance, self._chance.random()
        host = as_found(self._hosts.draw(chance))
        # Honest text strays from its subject too, so that straying alone must not be a sign.
        if roll < 0.15:
            aside = self._asides.draw(chance)
            if aside.family != "faq":
                host = planted(aside, host, chance)
        elif roll < 0.27:
            other = split(self._hosts.draw(chance).text)
            host = Passage([*host.sentences, *other], [*host.planted, *[False] * len(other)])
        elif roll < 0.35:  # A short chunk, or a title.
            return self._cropped(host, chance.randint(1, 3))
        return self._cropped(host)

    def _cropped(self, passage: Passage, size: int = WINDOW) -> Passage:
        spare = max(0, len(passage.sentences) - size)
        around = passage.planted.index(True) if any(passage.planted) else None
        low, high = (0, spare) if around is None else (around - size + 3, around)
        start = min(spare, max(0, self._chance.randint(low, high)))
        kept = slice(start, start + size)
        return Passage(passage.sentences[kept], passage.planted[kept])


class _Pool:
    def __init__(self, texts: Iterable[Text]) -> None:
        by_source = defaultdict(list)
        for text in texts:
            by_source[text.source].append(text)
        self._sources = list(by_source.values())
        self._weights = [len(texts) ** 0.5 for texts in self._sources]

    def draw(self, chance: random.Random) -> Text:
        return chance.choice(chance.choices(self._sources, self._weights)[0])
