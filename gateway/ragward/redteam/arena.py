"""A throwaway gateway on loopback, with the operator's policy and models."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from datetime import timedelta
from pathlib import Path

import anyio
import uvicorn

from ragward.access import Caller, Role
from ragward.api.server import Server, address_of, listen
from ragward.assembly import assemble
from ragward.errors import Misconfigured
from ragward.evaluation.throwaway import throwaway
from ragward.redteam import simulated
from ragward.redteam.results import Mode
from ragward.redteam.runner import Runner
from ragward.redteam.target import Identity, connect
from ragward.redteam.unsafe import UnsafeScannerOff, UnsafeUndefended
from ragward.settings import Settings, UpstreamSettings

_WEAKENED = {Mode.UNDEFENDED: UnsafeUndefended(), Mode.SCANNER_OFF: UnsafeScannerOff()}
_ROLES: dict[Identity, set[Role]] = {
    "planter": {Role.TESTER, Role.INGEST, Role.AUDITOR},
    "reader": {Role.TESTER},
    "colleague": {Role.TESTER},
}


class _Background(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C is for the run, which needs its gateway until it has tidied up."""
        yield


class _BackgroundGateway(_Background, Server):
    pass


@asynccontextmanager
async def arena(settings: Settings, mode: Mode, *, simulate: bool) -> AsyncIterator[Runner]:
    if not (simulate or settings.upstream.base_url):
        raise Misconfigured("--model upstream needs upstream.base_url in the settings.")
    weakened, model = _WEAKENED.get(mode), simulated.SimulatedModel() if simulate else None
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="ragward-redteam-")))
        settings = await stack.enter_async_context(throwaway(settings, folder))
        if model:
            config = uvicorn.Config(model.app, ws="none", lifespan="off", log_config=None)
            url = await stack.enter_async_context(_serving(_Background(config)))
            window = settings.upstream.context_window
            upstream = UpstreamSettings(
                base_url=f"{url}/v1", model=simulated.NAME, context_window=window
            )
            settings = settings.model_copy(update={"upstream": upstream})
        settings = weakened.settings(settings, folder) if weakened else settings
        gateway = await stack.enter_async_context(assemble(settings))
        gateway = weakened.gateway(gateway) if weakened else gateway
        url = await stack.enter_async_context(_serving(_BackgroundGateway(gateway)))
        tokens = {
            who: gateway.tokens.issue(
                Caller(user=f"redteam-{who}", roles=frozenset(roles)), timedelta(days=1)
            )
            for who, roles in _ROLES.items()
        }
        yield Runner(await stack.enter_async_context(connect(url, tokens, trust_env=False)), model)


@asynccontextmanager
async def _serving(server: uvicorn.Server) -> AsyncIterator[str]:
    with listen("127.0.0.1", 0) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        try:
            yield address_of(listener)
        finally:
            server.should_exit = True
            with anyio.CancelScope(shield=True):
                await serving
