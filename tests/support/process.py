"""`ragward serve` in a process of its own."""

import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from ragward.identity.tokens import Tokens
from ragward.keys import Purpose, load_keys
from tests.support.gateway import Served, settings_in
from tests.support.upstream import ScriptedUpstream


@contextmanager
def server_process(folder, variables):
    """Its `logs` are the lines after the first, and are whole once it has ended."""
    settings, lines = settings_in(folder), []
    command = [sys.executable, "-m", "ragward", "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=folder, env=os.environ | variables, stderr=subprocess.PIPE, text=True
    ) as process:
        listener = threading.Thread(target=lines.extend, args=[process.stderr])
        try:
            first = process.stderr.readline()
            listener.start()
            parts = SimpleNamespace(tokens=Tokens(load_keys(settings.keys_dir, Purpose.TOKENS)))
            gateway = Served(json.loads(first)["address"], parts, settings, None)
            gateway.pid, gateway.logs = process.pid, lines
            with gateway.http:
                yield gateway
        finally:
            process.terminate()
            listener.join()
    assert process.returncode == 0, lines[-5:]


@contextmanager
def keyword_process(folder, policy, **variables):
    """With keyword search only, these changes to the default policy, and a scripted upstream."""
    (folder / "changes.yaml").write_text(json.dumps({"version": 1} | policy))
    with ScriptedUpstream() as upstream:
        variables |= {
            "RAGWARD_MODELS__EMBEDDING": "none",
            "RAGWARD_MODELS__RERANKER": "none",
            "RAGWARD_POLICY": str(folder / "changes.yaml"),
            "RAGWARD_UPSTREAM__BASE_URL": upstream.base_url,
            "RAGWARD_UPSTREAM__MODEL": "scripted",
        }
        with server_process(folder, variables) as gateway:
            gateway.upstream = upstream
            yield gateway


def memory(pid, measure):
    """In bytes. `measure` is one that Linux keeps, such as `VmRSS`."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{measure}:")[2].split()[0]) * 1_024
