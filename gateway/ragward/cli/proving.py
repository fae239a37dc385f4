"""`audit verify`, `key`, `checkpoint` and `receipt`: what shows that the log is intact."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from ragward.audit.results import Progress, Verification
from ragward.cli.audit_options import Output, RecordId, read_checkpoint, writing
from ragward.cli.local import operator, with_evidence
from ragward.cli.options import AsJson, Config
from ragward.cli.output import say, say_json
from ragward.cli.progress import progress_bar


def verify(
    checkpoints: Annotated[
        list[Path] | None,
        Option("--checkpoint", help="One that you kept. Repeatable.", metavar="FILE"),
    ] = None,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Check the whole log, and name the first bad entry. Exits with 1 if there is a fault."""
    kept = [read_checkpoint(path) for path in checkpoints or ()]
    with verifying() as progress:
        found = with_evidence(config, lambda evidence: evidence.verify(operator(), progress, kept))
    if as_json:
        say_json(found)
    elif found.ok:
        say(f"The log is intact: {found.size:,} entries, root {found.root}")
        say(f"signed     {found.signed:,} entries, by a checkpoint in the database")
        say(f"witnessed  {found.witnessed:,} entries, by a checkpoint in the second place")
        say(f"erased     {found.erased:,} entries, each by a recorded erasure")
    else:
        say(failure(found), style="bold red")
    if not found.ok:
        raise Exit(1)


def key(
    retired: Annotated[bool, Option("--all", help="The retired keys too, one a line.")] = False,
    config: Config = None,
) -> None:
    """Print the verifier key. It is public, and checks receipts, bundles and reports."""
    keys = with_evidence(config, lambda evidence: evidence.audit.verifier_keys())
    say("\n".join(keys) if retired else keys[0])


def checkpoint(output: Output = None, config: Config = None) -> None:
    """Print a signed checkpoint of the log as it stands."""
    with writing(output) as file:
        file.write(with_evidence(config, lambda evidence: evidence.checkpoint(operator())).encode())


def receipt(record_id: RecordId, output: Output = None, config: Config = None) -> None:
    """Print a record's receipt, which `ragward verify` checks offline."""
    with writing(output) as file:
        issued = with_evidence(config, lambda evidence: evidence.receipt(record_id, operator()))
        file.write(issued.as_file())


def failure(found: Verification) -> str:
    where = "" if found.first_bad is None else f", first at entry {found.first_bad}"
    return f"The log FAILED verification{where}. {found.cause}"


@contextmanager
def verifying() -> Iterator[Progress]:
    """A progress bar that appears once the size of the log is known."""
    with ExitStack() as stack:
        advance: Callable[[int], None] | None = None
        shown = 0

        def progress(done: int, total: int) -> None:
            nonlocal advance, shown
            advance = advance or stack.enter_context(progress_bar("Verifying", total))
            advance(done - shown)
            shown = done

        yield progress


COMMANDS = (verify, key, checkpoint, receipt)
