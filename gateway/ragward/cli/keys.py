"""`keys`: list the gateway's keys, and rotate them."""

from contextlib import aclosing
from typing import Annotated

import anyio
from typer import Argument, Option, Typer

from ragward.cli.local import operator
from ragward.cli.options import AsJson, Config
from ragward.cli.output import err, say, say_json, say_table
from ragward.keys import Keyring, Purpose, load_keys, rotate_keys
from ragward.settings import Settings, load_settings

app = Typer(help="List and rotate the gateway's keys.", no_args_is_help=True)

_RESTART = "Give every gateway the new file, then restart them."
_NEXT_STEP = {
    Purpose.AUDIT: f"Back up audit.json: without it, new entries cannot be read. {_RESTART}",
    Purpose.CHECKPOINTS: (
        "Give every gateway the new file at once, and verifiers the new `ragward audit key`."
    ),
}


@app.command("list")
def list_keys(as_json: AsJson = False, config: Config = None) -> None:
    """List each key's id. No secret is shown."""
    folder = load_settings(config).keys_dir
    rows = [
        {"purpose": purpose, "id": key.id, "state": "retired" if place else "current"}
        for purpose in Purpose
        for place, key in enumerate(load_keys(folder, purpose).keys)
    ]
    if as_json:
        say_json({"keys": rows})
    else:
        say_table(list(rows[0]), (list(row.values()) for row in rows))


@app.command()
def rotate(
    purpose: Annotated[Purpose, Argument(help="Which key.", show_default=False)],
    revoke: Annotated[
        bool, Option("--revoke", help="Drop the old keys, which voids their tokens or verdicts.")
    ] = False,
    config: Config = None,
) -> None:
    """Put a new key in use. The old ones still verify and decrypt. It is recorded."""
    keys = anyio.run(_rotate, load_settings(config), purpose, revoke)
    say(f"The {purpose} key is now {keys.current.id}.")
    err.print(_NEXT_STEP.get(purpose, _RESTART), style="dim")


async def _rotate(settings: Settings, purpose: Purpose, revoke: bool) -> Keyring:
    from ragward.audit.records import Action, Event
    from ragward.evidence import open_audit

    async with aclosing(await open_audit(settings)) as audit:
        await audit.check()  # So that no rotation goes unrecorded.
        keys = rotate_keys(settings.keys_dir, purpose, revoke=revoke)
        details = {"purpose": purpose.value, "key": keys.current.id, "revoked": revoke}
        await audit.note([Event.by(operator(), Action.KEY_ROTATED, details=details)])
    return keys
