"""What a command needs before it does its work. Each case has a process of its own."""

import json
import subprocess
import sys
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples" / "v1"

MODELS = {"numpy", "onnx", "onnxruntime", "presidio_analyzer", "sentence_transformers", "spacy"}
MODELS |= {"huggingface_hub", "tokenizers", "torch", "transformers"}
DATABASES = {"alembic", "elasticsearch", "pg8000", "sqlalchemy", "sqlite3"}

_REPORT = """
import atexit, json, sys
atexit.register(lambda: print(json.dumps(list(sys.modules)), file=sys.stderr))
"""
_EVERY_HELP = """
from typer.main import get_command
from ragward.cli.app import app

def show(command, path):
    assert app([*path, "--help"], "ragward", standalone_mode=False) == 0
    for name, below in getattr(command, "commands", {}).items():
        show(below, [*path, name])

show(get_command(app), [])
"""


def run(folder, program, *arguments):
    """What it printed, and the heavy libraries that it had loaded when it ended."""
    command = [sys.executable, "-c", _REPORT + program, *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout, (MODELS | DATABASES) & set(json.loads(done.stderr.splitlines()[-1]))


def test_no_help_loads_a_model_or_database_library(tmp_path):
    shown, heavy = run(tmp_path, _EVERY_HELP)
    assert "ragward audit erase" in shown
    assert not heavy


def test_verifying_a_receipt_loads_no_model_or_database_library(tmp_path):
    key = json.loads((SAMPLES / "files/facts.json").read_text())["verifier_keys"][0]
    arguments = ("verify", SAMPLES / "issued/receipt.json", "--key", key)
    shown, heavy = run(tmp_path, "import ragward.__main__", *arguments)
    assert shown.startswith("Verified.")
    assert not heavy
