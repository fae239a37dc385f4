"""The life of a server that tests start, kill and start again."""

import os
import pwd
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.services import free_port, missing

START_SECONDS, STOP_SECONDS = 180, 30


class CannotStart(Exception):
    """Says what to install, or what the server said."""


class Service:
    """A server on loopback. It keeps its port and its folder until `remove`.

    A subclass says what to put in the folder, how to launch the server and when it is ready.
    """

    name = "Service"
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.folder = None
        self._process = None

    @classmethod
    def running(cls, **options):
        """The body of a fixture that gives a started server."""
        try:
            with cls(**options) as server:
                yield server
        except CannotStart as error:
            missing(str(error))

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.remove()
            raise
        return self

    def __exit__(self, *_):
        self.remove()

    def start(self):
        if not self.folder:
            # Not pytest's temporary folder, which `nobody` cannot reach.
            self.folder = Path(tempfile.mkdtemp(prefix=f"ragward-{self.name.lower()}-"))
            self._install()
        output = self.folder / "output.log"
        with output.open("wb") as log:
            self._process = self._launch(
                stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True
            )
        deadline = time.monotonic() + START_SECONDS
        while not self._ready():
            if self._process.poll() is not None or time.monotonic() > deadline:
                raise CannotStart(f"{self.name} did not start:\n{output.read_text()[-2_000:]}")
            time.sleep(0.1)

    def stop(self, *, crash=False):
        """In good order, or with kill -9 of each of its processes."""
        if not self._process:
            return
        if not crash:
            self._process.send_signal(self.stop_signal)
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(STOP_SECONDS)
        if self._process.poll() is None:
            _kill_with_children(self._process)
        self._process = None

    def restart(self, *, crash=False):
        self.stop(crash=crash)
        self.start()

    @contextmanager
    def down(self, *, crash=False):
        self.stop(crash=crash)
        try:
            yield
        finally:
            self.start()

    def remove(self):
        self.stop()
        if self.folder:
            shutil.rmtree(self.folder)
            self.folder = None

    def _install(self):
        """Fill the folder, before the first start."""

    def _launch(self, **streams):
        raise NotImplementedError

    def _ready(self):
        raise NotImplementedError


def python(module, *arguments, variables=None, **options):
    """A process that runs a module of the tests, in any folder."""
    path = [*filter(None, [os.environ.get("PYTHONPATH")]), str(Path(__file__).parents[2])]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(path)} | (variables or {})
    command = [sys.executable, "-m", module, *map(str, arguments)]
    return subprocess.Popen(command, env=environment, **options)


def unprivileged():
    """Options for a process of a server that refuses to run as root."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def hand_over(folder):
    """Give a folder, and all in it, to that account."""
    if account := unprivileged():
        for path in (folder, *folder.rglob("*")):
            os.chown(path, account["user"], account["group"])


def _kill_with_children(process):
    """By parentage, as PostgreSQL gives each of its processes a group of its own."""
    process.send_signal(signal.SIGSTOP)  # So that it neither starts nor reaps a child meanwhile.
    children = {pid for pid, parent in living().items() if parent == process.pid}
    for pid in children:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    process.kill()
    process.wait()
    while children & living().keys():  # They hold the port and the locks.
        time.sleep(0.02)


def living():
    """Each process's parent, by their ids."""
    parents = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, parent, *_ = (folder / "stat").read_bytes().rpartition(b")")[2].split()
            if state != b"Z":
                parents[int(folder.name)] = int(parent)
    return parents
