"""`doctor`: check the settings and each dependency, and say what to do."""

from collections.abc import Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass

import anyio
from typer import Exit

from ragward.cli.options import AsJson, Config
from ragward.cli.output import say, say_json
from ragward.errors import RagwardError
from ragward.keys import Purpose, load_keys
from ragward.policy.load import load_policy
from ragward.settings import Settings, load_settings


@dataclass(frozen=True)
class Check:
    name: str
    ok: bool
    detail: str


def doctor(as_json: AsJson = False, config: Config = None) -> None:
    """Check the settings and each dependency."""
    try:
        settings = load_settings(config)
    except RagwardError as error:
        checks = [Check("settings", False, str(error))]
    else:
        checks = [Check("settings", True, "valid")]
        checks += [anyio.run(_run, name, probe, settings) for name, probe in _PROBES.items()]
    healthy = all(check.ok for check in checks)
    if as_json:
        say_json({"ok": healthy, "checks": checks})
    for check in () if as_json else checks:
        line = f"{'ok' if check.ok else 'FAIL':5}{check.name:13}{check.detail}"
        say(line, style=None if check.ok else "red")
    raise Exit(0 if healthy else 1)


async def _run(name: str, probe: Callable[[Settings], Awaitable[str]], settings: Settings) -> Check:
    try:
        return Check(name, True, await probe(settings))
    except RagwardError as error:
        return Check(name, False, str(error))
    except Exception as error:  # noqa: BLE001 (the other checks may show why)
        return Check(name, False, f"The check met an unexpected {type(error).__name__}.")


async def _policy(settings: Settings) -> str:
    from ragward.routes.plans import plan_routes

    policies = (plan.policy for plan in plan_routes(settings).values())
    return ", ".join(dict.fromkeys(f"{each.name} {each.digest[:8]}" for each in policies))


async def _listener(settings: Settings) -> str:
    from ragward.api.tls import Tls

    server = settings.server
    tls = "with TLS" if Tls.of(server) else "without TLS"
    readers = "its token" if server.metrics_token else ", ".join(map(str, server.metrics_from))
    return f"{server.host}:{server.port}, {tls}; /metrics is open to {readers or 'nobody'}"


async def _keys(settings: Settings) -> str:
    for purpose in Purpose:
        load_keys(settings.keys_dir, purpose)
    return str(settings.keys_dir)


async def _identity(settings: Settings) -> str:
    from ragward.identity.identity import Identity
    from ragward.identity.tokens import Tokens

    tokens = Tokens(load_keys(settings.keys_dir, Purpose.TOKENS))
    async with aclosing(Identity(settings, tokens)) as identity:
        return await identity.check()


async def _audit(settings: Settings) -> str:
    from ragward.audit.backends import is_exposed
    from ragward.evidence import open_audit

    async with aclosing(await open_audit(settings)) as audit:
        await audit.check()
    if is_exposed(settings.audit, settings.data_dir):
        return "writable; PostgreSQL's certificate is not checked, as audit.url sets sslmode"
    return "writable"


async def _checkpoints(settings: Settings) -> str:
    """Requests go on while the second place fails or contradicts the log, so it is easy to miss."""
    from ragward.evidence import open_audit

    async with aclosing(await open_audit(settings)) as audit:
        origin, size, *_ = (await audit.checkpoint()).splitlines()
    place = settings.audit.checkpoint_dir or "the data folder, until audit.checkpoint_dir is set"
    return f"{size} entries of {origin} signed; the second place is {place}"


async def _models(settings: Settings) -> str:
    from ragward.assembly import load_models, needed_models
    from ragward.inference.gathering import check_gathered
    from ragward.inference.origin import Origin
    from ragward.routes.plans import plan_routes

    models = settings.models
    check_gathered(models.cache_dir)
    every = [plan.policy.rules for plan in plan_routes(settings).values()]
    loaded = (name for rules in every for name in load_models(models, rules).versions.values())
    notes = [", ".join(dict.fromkeys(loaded))]
    named = {name for rules in every for name in needed_models(models, rules).values()}
    if models.offline:
        notes.append("nothing is fetched")
    elif loose := sorted(name for name in named if Origin.of(name).follows_the_hub):
        notes.append(f"to pin {', '.join(loose)}, write NAME@COMMIT")
    return "; ".join(notes)


async def _index(settings: Settings) -> str:
    from ragward.assembly import connect_index, load_models

    models = load_models(settings.models, load_policy(settings.policy).rules)
    index = await connect_index(settings, models.embedder)
    try:
        await index.check()
    finally:
        await index.close()
    url = settings.index.url
    if mount := settings.index.mount:
        from ragward.retrieval.mounted.survey import survey

        found = f"{mount.name}, mounted read-only; {await survey(settings.index, mount)}"
    else:
        found = f"{settings.index.name}, {'on Elasticsearch' if url else 'embedded'}"
    return f"{found}; without TLS" if url and url.startswith("http://") else found


async def _upstream(settings: Settings) -> str:
    from ragward.generation.answerer import open_answerer

    own = {name: route.upstream.over(settings.upstream) for name, route in settings.routes.items()}
    named = {"": settings.upstream, **own}
    for name, upstream in named.items():
        try:
            async with aclosing(open_answerer(upstream)) as answerer:
                await answerer.check()
        except RagwardError as error:
            raise type(error)(f"routes.{name}: {error}" if name else str(error)) from None
    models = dict.fromkeys(str(each.model) for each in named.values() if each.base_url)
    return ", ".join(models) or "none set, so answers are quotations"


async def _traces(_: Settings) -> str:
    from ragward.telemetry.traces import try_collector

    return "the collector took a span" if try_collector() else "no collector is set"


_PROBES = {
    "policy": _policy,
    "listener": _listener,
    "keys": _keys,
    "identity": _identity,
    "audit": _audit,
    "checkpoints": _checkpoints,
    "models": _models,
    "index": _index,
    "upstream": _upstream,
    "traces": _traces,
}
