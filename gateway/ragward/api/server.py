"""Serves a gateway over HTTP."""

import asyncio
import gc
import signal
import socket
import time
from collections.abc import Awaitable, Callable
from importlib.util import find_spec

import anyio
import uvicorn
from litestar.plugins import InitPlugin

from ragward.api.app import create_app
from ragward.api.limits import MAX_HEADER_BYTES
from ragward.api.tls import Tls
from ragward.assembly import Gateway
from ragward.errors import Misconfigured, Unavailable
from ragward.telemetry.logs import log


def listen(host: str, port: int) -> socket.socket:
    """Take the port before the models load, so that a clash is named at once."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise Misconfigured(f"Cannot listen on {host}:{port}: {error.strerror}") from None
    # Accepted sockets inherit this. Without it, each small frame of a stream waits for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket, tls: Tls | None = None) -> str:
    host, port = listener.getsockname()[:2]
    scheme = "https" if tls else "http"
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


class Server(uvicorn.Server):
    def __init__(self, gateway: Gateway, *doors: InitPlugin, tls: Tls | None = None) -> None:
        settings = gateway.settings.server
        self.drain_seconds = settings.drain_seconds
        self.app = create_app(gateway, *doors)
        config = uvicorn.Config(
            self.app,
            http="h11",  # Unlike httptools, it bounds the size of the headers.
            h11_max_incomplete_event_size=MAX_HEADER_BYTES,
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,  # Its lines hold paths and queries, and so ids and user names.
            server_header=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=[str(network) for network in settings.trusted_proxies],
            ssl_context_factory=(lambda *_: tls.context) if tls else None,
            timeout_lame_duck=settings.shutdown_delay_seconds,
            timeout_graceful_shutdown=self.drain_seconds + 10,
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """End the slowest answers with an error and a record, before uvicorn cuts them off."""
        self.app.state.leaving = True
        patience = self.config.timeout_lame_duck + self.drain_seconds
        asyncio.get_running_loop().call_later(patience, self.app.state.stopping.set)
        await super().shutdown(sockets)


def run_patiently(run: Callable[[], Awaitable[None]], seconds: float) -> None:
    """Start again while the index or the log is down or busy, for this long after first it is."""
    deadline = None
    while True:
        try:
            return anyio.run(run, backend_options={"use_uvloop": find_spec("uvloop") is not None})
        except Unavailable as error:
            deadline = deadline or time.monotonic() + seconds
            if error.retry_after is None or time.monotonic() >= deadline:
                raise
            log.warning("waiting to start", reason=error.code, error=str(error))
            time.sleep(error.retry_after)


async def run_server(
    gateway: Gateway,
    listener: socket.socket,
    *doors: InitPlugin,
    tls: Tls | None = None,
    reload_owed: Callable[[], bool] = bool,
) -> None:
    """Serve until SIGINT or SIGTERM, then let the answers under way finish."""

    def reload() -> None:
        gateway.reloader.ask()
        if tls:
            tls.reload()

    server = Server(gateway, *doors, tls=tls)
    async with gateway.reloader.watching():
        # Uvicorn raises the signal again when it has stopped, which would skip closing the log.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        if hasattr(signal, "SIGHUP"):
            asyncio.get_running_loop().add_signal_handler(signal.SIGHUP, reload)
        if reload_owed():
            reload()
        gc.freeze()  # Or each full collection walks all that was imported, and every stream waits.
        log.info("listening", address=address_of(listener, tls))
        sweeping = asyncio.create_task(gateway.audit.keep_sweeping())
        try:
            await server.serve([listener])
        finally:
            sweeping.cancel()
