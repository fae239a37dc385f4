"""Commands and servers, each timed as a whole process."""

import asyncio
import os
import socket
import subprocess
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Literal

import aiohttp

ROOT = Path(__file__).parents[2]

Command = Sequence[str | Path]


class Failed(Exception):
    """The run cannot give an honest figure."""


@dataclass(frozen=True)
class Process:
    pid: int
    url: str
    startup_seconds: float

    def megabytes(self, measure: Literal["VmRSS", "VmHWM"] = "VmRSS") -> float:
        """Resident now, or at the peak."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{measure}:")[2].split()[0]) * 1_024 / 1e6

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def run(command: Command) -> tuple[float, str]:
    """The seconds that it took, and its output."""
    began = perf_counter()
    ended = subprocess.run(command, cwd=ROOT, env=_environment(), capture_output=True, text=True)  # noqa: S603
    if ended.returncode:
        raise Failed(f"{' '.join(map(str, command))} failed:\n{ended.stderr[-2000:]}")
    return perf_counter() - began, ended.stdout


@asynccontextmanager
async def serving(
    command: Command, log: Path, session: aiohttp.ClientSession
) -> AsyncIterator[Process]:
    """A free port is added to the command as its last word."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url, began = f"http://127.0.0.1:{port}", perf_counter()
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *command, str(port), cwd=ROOT, env=_environment(), stdout=output, stderr=output
        )
    try:
        async with asyncio.timeout(300):
            while process.returncode is None and not await _ready(session, url):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        if process.returncode is not None:
            raise Failed(f"{log.stem} did not start.")
        yield Process(process.pid, url, perf_counter() - began)
    except Exception as error:
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), 0.5)
            error.add_note(f"{log.stem} has ended. Its last words:\n{_tail(log)}")
        raise
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()


async def _ready(session: aiohttp.ClientSession, url: str) -> bool:
    with suppress(aiohttp.ClientError):
        async with session.get(f"{url}/readyz") as response:
            return response.ok
    return False


def _tail(log: Path) -> str:
    return "\n".join(log.read_text(errors="replace").splitlines()[-8:])


def _environment() -> dict[str, str]:
    """No setting of the user's reaches a system, and none reports to anyone."""
    dropped = ("RAGWARD_", "OTEL_", "PYTHONDONTWRITEBYTECODE")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    return kept | {
        "HAYSTACK_TELEMETRY_ENABLED": "false",
        "HF_HUB_OFFLINE": "1",
        "no_proxy": "127.0.0.1",
    }
