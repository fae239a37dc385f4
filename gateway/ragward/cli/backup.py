"""`backup` and `restore`, for the embedded index and a SQLite log."""

from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import anyio
from typer import Argument, BadParameter, Option

from ragward.cli.local import operator
from ragward.cli.options import AsJson, Config
from ragward.cli.output import say, say_json, warn
from ragward.cli.proving import verifying
from ragward.settings import load_settings

_UNDONE = "In {files}, all that happened after {made_at:%Y-%m-%d %H:%M:%S} UTC is undone."
_AFTER_INDEX = """\
Before serving, repeat each later revocation, deletion and quarantine, then sync the sources."""
_AFTER_LOG = """\
Before serving, repeat each later erasure and hold. Content that was erased since is back.
Later receipts still verify, but this log lacks their records. If there are any, set a new \
audit.origin, or two histories are signed under one name."""


def backup(
    folder: Annotated[Path, Argument(help="A new or empty folder.", show_default=False)],
    with_keys: Annotated[
        bool, Option("--with-keys", help="The keys too, which open the log and issue tokens.")
    ] = False,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Copy the embedded index and the SQLite log, while gateways go on serving."""
    settings = load_settings(config)
    from ragward.backup.making import back_up
    from ragward.backup.parts import INDEX, LOG

    manifest = anyio.run(partial(back_up, settings, folder, operator(), with_keys=with_keys))
    if as_json:
        say_json(manifest)
    else:
        say(f"Backed up to {folder}: {', '.join(manifest.sha256)}")
    if INDEX not in manifest.sha256 and not settings.index.mount:
        warn("The index is not in it. Take a snapshot in Elasticsearch.")
    if LOG not in manifest.sha256:
        warn("The log is not in it. Run pg_dump now.")
    if not with_keys:
        warn(f"It cannot be restored without the keys. Keep a copy of {settings.keys_dir}, apart.")


def restore(
    folder: Annotated[Path, Argument(help="What `ragward backup` made.", show_default=False)],
    check: Annotated[
        bool, Option("--check", help="Only try it, in a temporary folder. Safe while serving.")
    ] = False,
    only: Annotated[
        Literal["index", "audit"] | None, Option(help="Restore this, and keep the other as it is.")
    ] = None,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Put a backup where the settings say, and verify the log. Nothing is overwritten."""
    if check and only:
        raise BadParameter("--check tries the whole backup, so it takes no --only")
    settings = load_settings(config)
    from ragward.backup import restoring
    from ragward.backup.parts import INDEX, LOG

    part = {"index": INDEX, "audit": LOG}[only] if only else None
    job = partial(restoring.rehearse) if check else partial(restoring.restore, only=part)
    with verifying() as progress:
        done = anyio.run(job, settings, folder, operator(), progress)
    files = ", ".join(done.files)
    if as_json:
        say_json(done)
    else:
        say(f"{'Can be restored' if check else 'Restored'}: {files}")
        if done.log.size:
            say(f"The log is intact: {done.log.size:,} entries, root {done.log.root}")
    if not check:
        warn(_UNDONE.format(files=files, made_at=done.manifest.made_at))
        for name, advice in {INDEX: _AFTER_INDEX, LOG: _AFTER_LOG}.items():
            if name in done.files:
                warn(advice)
