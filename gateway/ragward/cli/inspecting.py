"""`extract` and `scan`: see what the gateway makes of a file, without indexing it."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from ragward.cli.options import AsJson, Config
from ragward.cli.output import say, say_json, warn
from ragward.decoding import read_bytes
from ragward.documents import Trust
from ragward.errors import BadInput
from ragward.passages import Finding
from ragward.policy.load import load_policy
from ragward.settings import load_settings

File = Annotated[Path, Argument(exists=True, dir_okay=False, show_default=False)]


def extract(file: File, as_json: AsJson = False) -> None:
    """Print the text that would be indexed."""
    from ragward.ingest import extract as extraction
    from ragward.ingest.sources import is_json_lines

    try:
        if is_json_lines(file):
            raise BadInput("holds a document on each line; `ragward ingest --dry-run` checks them")
        content = extraction.extract(file.name, read_bytes(file, limit=extraction.MAX_FILE_BYTES))
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
    for warning in content.warnings:
        warn(f"{file}: {warning}")
    if as_json:
        fields = ("title", "text", "hidden", "warnings")
        say_json({name: getattr(content, name) for name in fields})
    else:
        say(content.text)


def scan(
    file: File,
    trust: Annotated[Trust, Option(help="Whose threshold applies.")] = Trust.UNTRUSTED,
    _always_json: Annotated[bool, Option("--json", hidden=True)] = True,
    config: Config = None,
) -> None:
    """Scan JSON Lines of `id` and `text` for injections: a line out for each line in."""
    from ragward.guards.injection.scanner import Scanner
    from ragward.ingest.jsonlines import BadLine, read_json_lines

    settings = load_settings(config)
    threshold = load_policy(settings.policy).rules.scanning.at(trust).threshold
    scanner = Scanner.load(settings.models)
    unread = False
    for row in read_json_lines(file):
        row_id = None
        try:
            if isinstance(row, BadLine):
                raise BadInput(row.reason)
            row_id, text = row.id, row.text("text")
            if text is None:
                raise BadInput('has no "text"')
        except BadInput as error:
            # What could not be scanned has not passed.
            warn(f"{file}:{row.line}: {error}")
            unread, finding = True, Finding(1.0, ("unreadable",))
        else:
            finding = scanner.scan(text)
        verdict = {"id": row_id, "flagged": finding.score >= threshold}
        say_json(verdict | {"score": finding.score, "reasons": finding.reasons})
    raise Exit(1 if unread else 0)
