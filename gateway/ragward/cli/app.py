"""The commands, joined into one program."""

import atexit
import gc
import logging
import os
import sys
from typing import Annotated

import typer
from pydantic import ValidationError

from ragward import __version__
from ragward.cli.lazy import lazy_group
from ragward.cli.options import Config
from ragward.cli.output import complain
from ragward.errors import RagwardError, describe
from ragward.telemetry.logs import configure_logs

_COMMANDS = {
    "demo": "demo:demo",
    "init": "running:init",
    "serve": "running:serve",
    "token": "running:token",
    "ingest": "ingest:ingest",
    "sources": "sources:sources",
    "ask": "asking:ask",
    "search": "asking:search",
    "explain": "explain:explain",
    "extract": "inspecting:extract",
    "scan": "inspecting:scan",
    "reindex": "reindex:reindex",
    "verify": "verify:verify",
    "backup": "backup:backup",
    "restore": "backup:restore",
    "doctor": "doctor:doctor",
    "eval": "evaluate:evaluate",
    "documents": "documents:app",
    "quarantine": "quarantine:app",
    "policy": "policy:app",
    "audit": "audit:app",
    "redteam": "redteam:app",
    "models": "models:app",
    "keys": "keys:app",
    "service-keys": "service_keys:app",
}

app = typer.Typer(
    cls=lazy_group(_COMMANDS),
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
)


@app.callback(invoke_without_command=True)
def ragward(
    config: Config = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A retrieval gateway that enforces permissions, screens documents and records every answer."""
    if version:
        typer.echo(__version__)
    if config:
        os.environ["RAGWARD_CONFIG"] = str(config)


def main() -> None:
    # Imports make objects that last, and looking for garbage among them is a sixth of a short run.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    configure_logs(logging.ERROR)
    try:
        app(prog_name="ragward")
    except (RagwardError, ValidationError) as error:
        complain(describe(error) if isinstance(error, ValidationError) else str(error))
        sys.exit(1)
