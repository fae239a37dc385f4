"""`service-keys`: create, list, rotate and revoke the keys that programs use."""

from collections.abc import Sequence
from contextlib import aclosing
from datetime import UTC, datetime, timedelta
from typing import Annotated

import anyio
from pydantic import JsonValue
from typer import Argument, Option, Typer

from ragward.access import Remit, Role
from ragward.cli.local import operator
from ragward.cli.options import AsJson, Config
from ragward.cli.output import err, say, say_json, say_table, warn
from ragward.documents import Trust
from ragward.errors import BadInput, Conflict, RagwardError
from ragward.identity.service_keys import Rights, ServiceKey, ServiceKeys, editing, keys_file
from ragward.settings import Settings, load_settings

app = Typer(help="Create, list, rotate and revoke keys for programs.", no_args_is_help=True)

Days = Annotated[int, Option(min=0, max=3_660, help="How long it is valid; 0 for no expiry.")]


@app.command()
def create(
    name: Annotated[str, Argument(help="The log calls its holder service:NAME.")],
    roles: Annotated[list[Role] | None, Option("--role", help="A role. Repeatable.")] = None,
    groups: Annotated[
        list[str] | None, Option("--group", metavar="NAME", help="A group to read as. Repeatable.")
    ] = None,
    source: Annotated[str | None, Option(help="Make it an ingest key for this source.")] = None,
    max_trust: Annotated[
        Trust | None, Option(help="With --source: the highest trust. Untrusted by default.")
    ] = None,
    may_grant: Annotated[
        list[str] | None,
        Option(
            metavar="P", help="With --source: whom it may let read; P may end in *. Repeatable."
        ),
    ] = None,
    front_end: Annotated[
        bool, Option("--front-end", help="For a chat application that acts for its users.")
    ] = False,
    days: Days = 365,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Print a new key, once. It is recorded."""
    settings, remit = load_settings(config), _remit(source, max_trust, may_grant)
    given = {*(roles or ()), *([Role.INGEST] if remit else ())}
    rights = Rights(
        roles=tuple(sorted(given)), groups=tuple(groups or ()), remit=remit, front_end=front_end
    )
    with editing(keys_file(settings)) as keys:
        if any(key.name == name and key.state == "active" for key in keys.by_id.values()):
            raise Conflict(f"'{name}' has a key already. Rotate that one, or revoke it first.")
        key, secret = keys.create(name, rights, _after(days))
        anyio.run(_record, settings, "service_key_created", [_details(key)])
    _hand_over(key, secret, as_json)
    if front_end and name not in settings.identity.front_ends:
        warn(f"It works once the setting identity.front_ends has an entry '{name}'.")


@app.command()
def rotate(
    name: Annotated[str, Argument(help="A key's name.")],
    overlap_hours: Annotated[
        float, Option(min=0, max=24 * 90, help="How long its earlier keys go on working.")
    ] = 24,
    days: Days = 365,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Print a new key with the same name and rights, and let the earlier ones run out."""
    settings = load_settings(config)
    with editing(keys_file(settings)) as keys:
        earlier = keys.active(name)
        for old in earlier:
            keys.retire(old, datetime.now(UTC) + timedelta(hours=overlap_hours))
        key, secret = keys.create(old.name, old.rights, _after(days))
        anyio.run(_record, settings, "service_key_created", [_details(key) | {"replaces": old.id}])
    _hand_over(key, secret, as_json)


@app.command()
def revoke(
    which: Annotated[str, Argument(metavar="ID_OR_NAME", help="A name stands for all its keys.")],
    config: Config = None,
) -> None:
    """End a key now. It is recorded."""
    settings = load_settings(config)
    with editing(keys_file(settings)) as keys:
        ended = keys.active(which)
        for key in ended:
            keys.revoke(key)
    say(f"Revoked {', '.join(key.id for key in ended)}.")
    try:  # Afterwards, so that a leaked key can be stopped while the log is down.
        about: list[dict[str, JsonValue]] = [{"key": key.id, "name": key.name} for key in ended]
        anyio.run(_record, settings, "service_key_revoked", about)
    except RagwardError as error:
        raise type(error)(f"The revocation stands, but is not in the log: {error}") from None


@app.command("list")
def list_keys(as_json: AsJson = False, config: Config = None) -> None:
    """List every key, ended ones too. No secret is shown."""
    keys = ServiceKeys.read(keys_file(load_settings(config))).by_id.values()
    if as_json:
        return say_json({"keys": [_shown(key) for key in keys]})
    rows = (
        (key.id, key.name, key.state, key.expires_at and key.expires_at.date(), _said(key.rights))
        for key in keys
    )
    return say_table(("id", "name", "state", "expires", "rights"), rows)


def _remit(source: str | None, trust: Trust | None, principals: list[str] | None) -> Remit | None:
    if source is None and not (trust or principals):
        return None
    if not (source and principals):
        raise BadInput("A bound key needs both --source and at least one --may-grant.")
    return Remit(source=source, trusted=trust is Trust.TRUSTED, principals=frozenset(principals))


def _after(days: int) -> datetime | None:
    return datetime.now(UTC) + timedelta(days=days) if days else None


def _hand_over(key: ServiceKey, secret: str, as_json: bool) -> None:
    if as_json:
        return say_json(_shown(key) | {"secret": secret})
    say(secret)
    return err.print(f"Key {key.id}. Only its hash is kept: it cannot be shown again.", style="dim")


def _shown(key: ServiceKey) -> dict[str, JsonValue]:
    return key.model_dump(mode="json", exclude={"sha256"}) | {"state": key.state}


def _details(key: ServiceKey) -> dict[str, JsonValue]:
    about = _shown(key)
    return {
        "key": key.id,
        "name": key.name,
        "rights": about["rights"],
        "until": about["expires_at"],
    }


def _said(rights: Rights) -> str:
    if remit := rights.remit:
        trust = Trust.TRUSTED if remit.trusted else Trust.UNTRUSTED
        return f"ingest into {remit.source}, {trust}, for {' '.join(sorted(remit.principals))}"
    named = [*rights.roles, *(f"group:{group}" for group in rights.groups)]
    return "front end" if rights.front_end else " ".join(named)


async def _record(settings: Settings, action: str, about: Sequence[dict[str, JsonValue]]) -> None:
    from ragward.audit.records import Action, Event
    from ragward.evidence import open_audit

    async with aclosing(await open_audit(settings)) as audit:
        await audit.note([Event.by(operator(), Action(action), details=each) for each in about])
