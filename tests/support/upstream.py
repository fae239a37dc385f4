"""A scripted stand-in for a model: a real Chat Completions server on loopback.

Set `script` to the answer, or to a function of the request body that returns or yields pieces.
A string is streamed as one delta and a dict as one event; bytes go out as they are. The classes
below stand for the ways in which a reply can end.
"""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

USAGE = {"prompt_tokens": 11, "completion_tokens": 7, "total_tokens": 18}


@dataclass(frozen=True)
class Status:
    """In place of a stream: this status and one body, as JSON unless it is bytes."""

    code: int
    body: object = field(default_factory=lambda: {"error": {"message": "scripted failure"}})
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Finish:
    """A finish reason, `USAGE` and `[DONE]`. A script that runs out ends with this."""

    reason: str = "stop"


@dataclass(frozen=True)
class ErrorEvent:
    """An error in the middle of the stream."""

    message: str = "scripted failure"


class Stop:
    """The response ends in good order, but with no finish reason."""


class Cut:
    """The connection drops in the middle of the response."""


def chunk(delta, finish_reason=None):
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    return {"id": "scripted", "object": "chat.completion.chunk", "choices": [choice]}


class ScriptedUpstream:
    def __init__(self, script="A scripted answer [1].", port=0):
        self.script, self._port = script, port
        self.requests = []
        """The JSON body of each request."""
        self.headers = []
        """The headers of each request, by their lower-case names."""
        self.hung_up = threading.Event()
        """Set once a write finds that the client has closed its connection."""

    def __enter__(self):
        self._server = _Server(("127.0.0.1", self._port), _Handler)
        self._server.upstream = self
        self.base_url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def pieces(self, body):
        script = self.script(body) if callable(self.script) else self.script
        is_one = isinstance(script, str | bytes | dict) or not hasattr(script, "__iter__")
        yield from [script] if is_one else script
        yield Finish()


class _Server(ThreadingHTTPServer):
    request_queue_size = 1_024


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    streaming = False

    def do_GET(self):
        self._play([Status(200, {"data": []}) if self.path == "/v1/models" else Status(404)])

    def do_POST(self):
        upstream = self.server.upstream
        self.close_connection = True
        length = int(self.headers["Content-Length"])
        if len(sent := self.rfile.read(length)) < length:
            return  # The gateway was killed as it asked.
        body = json.loads(sent)
        upstream.headers.append({name.lower(): value for name, value in self.headers.items()})
        upstream.requests.append(body)
        found = self.path == "/v1/chat/completions"
        try:
            self._play(upstream.pieces(body) if found else [Status(404)])
        except ConnectionError:
            upstream.hung_up.set()

    def _play(self, pieces):
        for piece in pieces:
            match piece:
                case str():
                    self._event(chunk({"content": piece}))
                case dict():
                    self._event(piece)
                case bytes():
                    self._write(piece)
                case Status(code, body, headers):
                    data = body if isinstance(body, bytes) else json.dumps(body).encode()
                    usual = {"Content-Type": "application/json", "Content-Length": len(data)}
                    self._begin(code, usual | headers)
                    self.wfile.write(data)
                    return
                case Finish(reason):
                    self._event(chunk({}, reason))
                    self._event({"choices": [], "usage": USAGE})
                    self._write(b"data: [DONE]\n\n")
                    break
                case ErrorEvent(message):
                    self._event({"error": {"message": message, "type": "server_error"}})
                    break
                case Stop():
                    break
                case Cut():
                    return
                case _:
                    raise TypeError(f"not a piece of a script: {piece!r}")
        self._write(b"")

    def _begin(self, code, headers):
        self.send_response(code)
        for name, value in (headers | {"Connection": "close"}).items():
            self.send_header(name, str(value))
        self.end_headers()

    def _event(self, event):
        self._write(f"data: {json.dumps(event)}\n\n".encode())

    def _write(self, data):
        if not self.streaming:
            self.streaming = True
            self._begin(200, {"Content-Type": "text/event-stream", "Transfer-Encoding": "chunked"})
        self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))

    def log_message(self, *_):
        pass


@pytest.fixture
def upstream():
    with ScriptedUpstream() as server:
        yield server
