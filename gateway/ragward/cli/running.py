"""`init`, `serve` and `token`: set a gateway up, run it, and let someone in."""

import logging
import signal
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from typing import Annotated

from typer import Option

from ragward.access import Caller, Role
from ragward.cli.options import Config, Groups, User
from ragward.cli.output import say
from ragward.cli.workspace import create_workspace
from ragward.errors import Misconfigured
from ragward.keys import Purpose, load_keys
from ragward.settings import load_settings
from ragward.telemetry.logs import configure_logs


def init() -> None:
    """Create settings, keys, a policy and a data folder here. Existing files are kept."""
    settings = create_workspace(Path())
    say(f"settings  {Path('ragward.yaml').absolute()}")
    say(f"policy    {settings.policy}")
    say(f"keys      {settings.keys_dir}  (back these up: the audit log needs them)")
    say(f"data      {settings.data_dir}")
    say("\nNext: ragward ingest FOLDER --allow everyone, then ragward serve")


def serve(
    host: Annotated[str | None, Option(help="The address to bind; loopback by default.")] = None,
    port: Annotated[int | None, Option(min=0, max=65_535, help="8080 by default.")] = None,
    config: Config = None,
) -> None:
    """Run the gateway."""
    hung_up = _hold_hangups()
    settings = load_settings(config)
    from ragward.api.server import listen, run_patiently, run_server
    from ragward.api.tls import Tls
    from ragward.assembly import assemble
    from ragward.console.plugin import Console

    async def run() -> None:
        async with assemble(settings) as gateway:
            await run_server(gateway, listener, Console(settings), tls=tls, reload_owed=hung_up)

    configure_logs(logging.INFO)
    server, tls = settings.server, Tls.of(settings.server)
    with listen(host or server.host, server.port if port is None else port) as listener:
        run_patiently(run, server.startup_seconds)


def _hold_hangups() -> Callable[[], bool]:
    """Tells whether SIGHUP has come. Left alone, it would kill a gateway that is starting."""
    received: list[int] = []
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, lambda number, _: received.append(number))
    return lambda: bool(received)


def token(
    user: User,
    groups: Groups = None,
    roles: Annotated[list[Role] | None, Option("--role", help="A role. Repeatable.")] = None,
    hours: Annotated[int, Option(min=1, max=24 * 366, help="How long it is valid.")] = 24,
    config: Config = None,
) -> None:
    """Print a bearer token."""
    from ragward.identity.tokens import Tokens

    caller = Caller(user=user, groups=frozenset(groups or ()), roles=frozenset(roles or ()))
    settings = load_settings(config)
    if not settings.identity.accepts_local_tokens:
        raise Misconfigured("Local tokens are off. Set identity.local_tokens to true to use them.")
    tokens = Tokens(load_keys(settings.keys_dir, Purpose.TOKENS))
    say(tokens.issue(caller, timedelta(hours=hours)))
