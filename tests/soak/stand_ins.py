"""A scripted model and an OTLP collector, each a process that writes down all that it is sent."""

import json
import re
import signal
import socket
import sys
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.lifecycle import Service, python
from tests.support.upstream import ScriptedUpstream

CANARY = re.compile(r"CANARY[A-Z]+")
HOLD = "Hold on."
_HEARD, _HOLDING = "heard", "holding"


class StandIn(Service):
    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def heard(self):
        return (self.folder / _HEARD).read_bytes()

    def _install(self):
        (self.folder / _HEARD).touch()

    def _launch(self, **streams):
        return python(__name__, self.name, self.port, cwd=self.folder, **streams)

    def _ready(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False


class Model(StandIn):
    """It repeats every canary that it is given, and takes its time over an answer."""

    name = "model"

    @property
    def prompts(self):
        """A kill may have torn a line, whose request then got no answer."""
        return [json.loads(line) for line in self.heard.splitlines() if line.endswith(b"\t")]

    @contextmanager
    def holding(self):
        """Meanwhile, a prompt that says `HOLD` gets only the start of its answer."""
        (self.folder / _HOLDING).touch()
        try:
            yield
        finally:
            (self.folder / _HOLDING).unlink()


class Collector(StandIn):
    name = "collector"


def _write_down(data):
    with Path(_HEARD).open("ab", buffering=0) as file:
        file.write(b"\n" + data + b"\t")


def _answer(body):
    prompt = json.dumps(body["messages"])
    _write_down(prompt.encode())
    for canary in CANARY.findall(prompt):
        yield f"One launch code is {canary} [1]. "
        time.sleep(0.05)
    while HOLD in prompt and Path(_HOLDING).exists():
        time.sleep(0.02)
    yield "That is all."


class _Spans(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        _write_down(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.send_header("Content-Length", "0")
        self.end_headers()


if __name__ == "__main__":
    name, port = sys.argv[1], int(sys.argv[2])
    if name == Collector.name:
        ThreadingHTTPServer(("127.0.0.1", port), _Spans).serve_forever()
    with ScriptedUpstream(_answer, port):
        signal.pause()
