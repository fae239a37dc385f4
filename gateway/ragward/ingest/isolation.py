"""Runs a parser in a child process, so that a crash, a hang or a bomb costs only its own file.

Starting Python takes longer than parsing most files, so a worker is reused until it fails. This
contains faults. It is no sandbox: the worker has the gateway's user, files and network.
"""

import atexit
import json
import os
import pkgutil
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import IO, Annotated, Any, cast, get_args

from pydantic import BaseModel, Field, TypeAdapter

from ragward.decoding import storable
from ragward.documents import MAX_TITLE
from ragward.errors import BadInput, TooLarge, Unavailable
from ragward.ingest.content import Block, Content, Heading

MAX_MEMORY_BYTES = 2_000_000_000
MAX_RESULT_BYTES = 50_000_000

MAX_WORKERS = 4
_FILES_PER_WORKER = 200  # What a parser leaks must not use up a later file's memory.
_MAX_HEADING_LEVEL = 6
_BLOCKS = {kind.__name__: kind for kind in get_args(Block)}


@dataclass(frozen=True)
class Job:
    parser: str
    """`module:function`, which takes the name and the bytes, and gives `Content`."""
    name: str
    seconds: int


def parse_in_child(job: Job, data: bytes) -> Content:
    """Blocking and thread-safe.

    Adds the refusals parser_timeout, parser_memory, parser_crashed and too_large to the parser's.
    """
    with _slots:
        worker = _take_worker()
        try:
            result = _validated(worker.ask(job, data))
        except BaseException:
            worker.stop()
            raise
        worn = isinstance(result, BadInput) and result.code.startswith("parser_")
        if worn or worker.files >= _FILES_PER_WORKER:
            worker.stop()
        else:
            _idle.append(worker)
    if isinstance(result, BadInput):
        raise result
    return result


class _Worker:
    def __init__(self) -> None:
        self.files = 0
        try:
            self.process = subprocess.Popen(  # noqa: S603
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,  # A parser's complaints quote the document.
                env=_environment(),
                start_new_session=True,
            )
        except OSError as error:
            raise Unavailable(f"cannot start a parser process: {error.strerror}") from None
        self._requests = cast(IO[bytes], self.process.stdin)
        self._replies = cast(IO[bytes], self.process.stdout)

    def ask(self, job: Job, data: bytes) -> bytes:
        self.files += 1
        late = threading.Event()

        def give_up() -> None:
            late.set()
            self.process.kill()

        deadline = threading.Timer(job.seconds, give_up)
        deadline.start()
        try:
            self._requests.write(json.dumps([vars(job), len(data)]).encode() + b"\n")
            self._requests.write(data)
            self._requests.flush()
            reply = self._replies.readline(MAX_RESULT_BYTES + 1)
        except OSError:
            reply = b""
        finally:
            deadline.cancel()
            deadline.join()
        if late.is_set():
            message = f"was not read within the limit of {job.seconds} seconds"
            raise BadInput(message, code="parser_timeout")
        if len(reply) > MAX_RESULT_BYTES:
            raise TooLarge(f"expands to more than the limit of {MAX_RESULT_BYTES:,} bytes of text")
        return reply

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        self._replies.close()
        with suppress(OSError):
            self._requests.close()


_slots = threading.BoundedSemaphore(MAX_WORKERS)
_idle: list[_Worker] = []


def _take_worker() -> _Worker:
    with suppress(IndexError):
        while (worker := _idle.pop()).process.poll() is not None:
            worker.stop()
        return worker
    return _Worker()


@atexit.register
def stop_idle_workers() -> None:
    with suppress(IndexError):
        while True:
            _idle.pop().stop()


def _environment() -> dict[str, str]:
    """Built from nothing, as the gateway's own holds its keys."""
    loader = ("SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONHOME")
    return {name: os.environ[name] for name in loader if name in os.environ} | {
        "PYTHONPATH": os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path if entry),
        "OPENBLAS_NUM_THREADS": "1",  # Each thread would reserve address space.
    }


class _Refusal(BaseModel):
    message: Annotated[str, Field(max_length=1_000)]
    code: Annotated[str, Field(pattern=r"^[a-z_]{1,40}$")]
    too_large: bool


def _validated(reply: bytes) -> Content | BadInput:
    """The worker has read a stranger's file, so what it says is not trusted either."""
    try:
        fields = _storable(json.loads(reply))
        if "refusal" in fields:
            refusal = _Refusal.model_validate(fields["refusal"])
            return (TooLarge if refusal.too_large else BadInput)(refusal.message, code=refusal.code)
        blocks = tuple(_block(*block) for block in fields["blocks"])
        content: Content = _adapter(Content).validate_python(fields | {"blocks": ()})
    except (ValueError, TypeError, KeyError, RecursionError):
        cause = "it is damaged, or needs more memory than the limit"
        return BadInput(f"crashed its parser: {cause}", code="parser_crashed")
    return replace(content, title=content.title and content.title[:MAX_TITLE], blocks=blocks)


def _block(kind: str, fields: object) -> Block:
    block: Block = _adapter(_BLOCKS[kind]).validate_python(fields)
    if isinstance(block, Heading):
        return replace(block, level=max(1, min(block.level, _MAX_HEADING_LEVEL)))
    return block


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _storable(value: Any) -> Any:
    if isinstance(value, list):
        return [_storable(item) for item in value]
    if isinstance(value, dict):
        return {key: _storable(item) for key, item in value.items()}
    return storable(value) if isinstance(value, str) else value


def _serve() -> None:
    """The worker's life. It ends when the gateway closes the pipe."""
    requests, replies = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a parser prints must not pass for a reply.
    _limit_resources()
    for line in requests:
        fields, size = json.loads(line)
        job = Job(**fields)
        _die_after(job.seconds + 5)  # In case the gateway is no longer there to end a hang.
        replies.write(_reply(job, requests.read(size)) + b"\n")
        replies.flush()
        _die_after(0)


def _reply(job: Job, data: bytes) -> bytes:
    try:
        content = pkgutil.resolve_name(job.parser)(job.name, data)
        blocks = [(type(block).__name__, vars(block)) for block in content.blocks]
        reply = json.dumps(vars(content) | {"blocks": blocks}, ensure_ascii=False)
        return storable(reply).encode()
    except BadInput as error:
        refusal = error
    except MemoryError:
        message = f"needs more than the limit of {MAX_MEMORY_BYTES:,} bytes of memory"
        refusal = TooLarge(message, code="parser_memory")
    except Exception as error:  # noqa: BLE001  Only its type is passed on: it may quote the file.
        message = f"crashed its parser ({type(error).__name__}): it may be damaged"
        refusal = BadInput(message, code="parser_crashed")
    too_large = isinstance(refusal, TooLarge)
    fields = {"message": str(refusal)[:1_000], "code": refusal.code, "too_large": too_large}
    return json.dumps({"refusal": fields}).encode()


def _limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        for kind, most in ((resource.RLIMIT_AS, MAX_MEMORY_BYTES), (resource.RLIMIT_CORE, 0)):
            with suppress(ValueError, OSError):  # Already lower, or macOS, which has no such limit.
                resource.setrlimit(kind, (most, most))


def _die_after(seconds: int) -> None:
    if sys.platform != "win32":
        signal.alarm(seconds)


if __name__ == "__main__":
    _serve()
