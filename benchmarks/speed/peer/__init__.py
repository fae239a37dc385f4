"""What a team would assemble in Ragward's place: Haystack, Presidio and the same models in torch.

This file runs in either environment. The others run in the peer's own, `../.venv`, which has the
versions of constraints.txt and those of requirements.txt. To move the latter:

    uv pip compile benchmarks/speed/peer/requirements.in pyproject.toml -c constraints.txt

and keep the lines for libraries that constraints.txt lacks.
"""

import sys
from functools import cache
from pathlib import Path

from huggingface_hub import snapshot_download, try_to_load_from_cache

from benchmarks.speed.processes import ROOT, Command, run
from ragward.settings.models import PINS, ModelSettings

EMBEDDING, RERANKER = str(ModelSettings().embedding), str(ModelSettings().reranker)
CANDIDATES, RERANK_BATCH, PASSAGES = 30, 4, 6

_WEIGHTS = "model.safetensors"
_HERE = Path(__file__).parent
_PYTHON = _HERE.parent / ".venv/bin/python"


def weights(model: str) -> str:
    """The folder that holds the revision which Ragward uses."""
    if isinstance(file := try_to_load_from_cache(model, _WEIGHTS, revision=PINS[model]), str):
        return str(Path(file).parent)
    needed = [_WEIGHTS, "*.json", "*.txt"]
    return snapshot_download(model, revision=PINS[model], allow_patterns=needed)


def command(module: str, *arguments: str | Path) -> Command:
    _install()
    return (_PYTHON, "-m", f"{__name__}.{module}", *arguments)


@cache
def _install() -> None:
    weights(EMBEDDING), weights(RERANKER)
    pins = (ROOT / "constraints.txt", _HERE / "requirements.txt")
    wanted, stamp = "".join(map(Path.read_text, pins)), _PYTHON.parents[1] / "installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("installing the peer", file=sys.stderr, flush=True)
    uv = (sys.executable, "-m", "uv")
    run([*uv, "venv", "--allow-existing", "--python", sys.executable, _PYTHON.parents[1]])
    # Ragward too, for its scanner.
    run([*uv, "pip", "install", "--python", _PYTHON, "-c", pins[0], "-r", pins[1], "-e", ROOT])
    # So that no timed start compiles bytecode.
    run([_PYTHON, "-c", f"import {__name__}.server, {__name__}.indexing"])
    stamp.write_text(wanted)
