"""An exported model, run with onnxruntime and tokenizers alone."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from ragward.errors import Unavailable
from ragward.inference.manifest import Manifest, loading_from

GRAPH = "model.onnx"
TOKENIZER = "tokenizer.json"

# Tokens in one batch, padding included. On a CPU, larger batches only spill out of its cache.
_BATCH_TOKENS = 512
_MAX_CHARACTERS_PER_TOKEN = 32
# Tokens that a long text's windows hold, and share. Attention is quadratic, so short is cheap.
_STRETCH, _OVERLAP = 200, 40

Floats = NDArray[np.float32]


class Model:
    """Texts, or pairs of texts, in; a row of numbers for each out. Blocking and thread-safe."""

    def __init__(self, folder: Path) -> None:
        self.manifest = Manifest.read(folder)
        with loading_from(folder):
            # Two, because changing truncation on a shared tokenizer is not thread-safe.
            self._whole = _tokenizer(folder)
            self._windowed = _tokenizer(folder)
            self._windowed.enable_truncation(self.manifest.window)
            self._session = _session(folder)
        self._inputs = [entry.name for entry in self._session.get_inputs()]
        self.special_tokens: int = self._whole.num_special_tokens_to_add(False)
        self._stretch = min(_STRETCH, self.manifest.window - self.special_tokens)
        self._overlap = min(_OVERLAP, self._stretch // 2)

    def count_tokens(self, text: str) -> int:
        with self._failing_closed():
            return len(self._whole.encode(encodable(text), add_special_tokens=False))

    def run(self, inputs: Sequence[tuple[str, ...]], *, prompt_tokens: int = 0) -> Floats:
        """A row for each input, in order. An input is cut off at the end of the window."""
        rows = np.empty((len(inputs), self.manifest.outputs), dtype=np.float32)
        with self._failing_closed():
            encodings = [self._windowed.encode(*map(self._readable, texts)) for texts in inputs]
            for batch in _batches([len(encoding) for encoding in encodings]):
                rows[batch] = self._forward([encodings[n] for n in batch], prompt_tokens)
            if not np.isfinite(rows).all():
                raise FloatingPointError
        return rows

    def run_on_words(self, text: str) -> tuple[list[tuple[int, int]], Floats]:
        """The offsets of each word, and a row for its first token. All of the text is read."""
        with self._failing_closed():
            encoding = self._whole.encode(encodable(text), add_special_tokens=False)
            words: dict[int, tuple[int, int]] = {}  # By their first tokens.
            first, word_ids = 0, encoding.word_ids
            for token, (start, end) in enumerate(encoding.offsets):
                first = first if word_ids[token] == word_ids[first] else token
                words[first] = (words.get(first, (start,))[0], end)
            rows = np.empty((len(encoding), self.manifest.outputs), dtype=np.float32)
            size, overlap = self._stretch, self._overlap
            for number, window in enumerate(self._windows(encoding)):
                framed = self._whole.post_process(window)
                read = self._forward([framed], 0)[0][np.equal(framed.special_tokens_mask, 0)]
                # Of two windows, a token is judged by the one in which it is further from the edge.
                at, skipped = number * (size - overlap), overlap // 2 if number else 0
                rows[at + skipped : at + len(read)] = read[skipped:]
            if not np.isfinite(rows).all():
                raise FloatingPointError
        return list(words.values()), rows[list(words)]

    def run_on_windows(self, text: str) -> tuple[list[tuple[int, int]], Floats]:
        """The offsets of overlapping windows that cover all of the text, and a row for each."""
        with self._failing_closed():
            windows = self._windows(self._whole.encode(encodable(text), add_special_tokens=False))
            rows = np.empty((len(windows), self.manifest.outputs), dtype=np.float32)
            for number, window in enumerate(windows):
                rows[number] = self._forward([self._whole.post_process(window)], 0)[0]
            if not np.isfinite(rows).all():
                raise FloatingPointError
        return [(window.offsets[0][0], window.offsets[-1][1]) for window in windows], rows

    def _windows(self, encoding: Encoding) -> list[Encoding]:
        encoding.truncate(self._stretch, stride=self._overlap)
        return [encoding, *encoding.overflowing] if len(encoding) else []

    def _readable(self, text: str) -> str:
        """Drop what lies far past the window: truncating a long pair takes quadratic time."""
        window = self.manifest.window
        text = encodable(text[: window * _MAX_CHARACTERS_PER_TOKEN])
        if len(text) > 4 * window:
            offsets = self._whole.encode(text, add_special_tokens=False).offsets
            if len(offsets) > window:
                return text[: offsets[window][1]]
        return text

    def _forward(self, encodings: Sequence[Encoding], prompt_tokens: int) -> Floats:
        shape = (len(encodings), max(1, *map(len, encodings)))
        ids = np.full(shape, self.manifest.pad_id, dtype=np.int64)
        types, mask = np.zeros_like(ids), np.zeros_like(ids)
        for row, encoding in enumerate(encodings):
            ids[row, : len(encoding)] = encoding.ids
            types[row, : len(encoding)] = encoding.type_ids
            mask[row, : len(encoding)] = 1
        feed = {
            "input_ids": ids,
            "attention_mask": mask,
            "token_type_ids": types,
            "mask_without_prompt": mask * (np.arange(shape[1]) >= prompt_tokens),
        }
        output: Floats = self._session.run(None, {name: feed[name] for name in self._inputs})[0]
        return output

    @contextmanager
    def _failing_closed(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # noqa: BLE001
            # Only the kind of error is kept: its message may quote the text.
            raise Unavailable(
                f"the model {self.manifest.name} failed ({type(error).__name__})",
                code="model_failed",
            ) from None


def softmax(logits: Floats) -> Floats:
    """Each row as probabilities."""
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    probabilities: Floats = odds / odds.sum(axis=1, keepdims=True)
    return probabilities


def _tokenizer(folder: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True  # A document that says "[SEP]" gets no separator.
    return tokenizer


def _session(folder: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # Idle workers would otherwise spin, taking the cores that the next model or request needs.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.add_session_config_entry("session.inter_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(
        str(folder / GRAPH), options, providers=["CPUExecutionProvider"]
    )


def encodable(text: str) -> str:
    """Lone surrogates can arrive in JSON, and the tokenizer refuses them."""
    return text.encode(errors="replace").decode()


def _batches(lengths: Sequence[int]) -> Iterator[list[int]]:
    """Positions grouped by similar length, so that little work is spent on padding."""
    batch: list[int] = []
    for position in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[position] > _BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(position)
    if batch:
        yield batch
