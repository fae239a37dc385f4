"""A gateway that has a bit of everything happen to it. Its upstream is scripted."""

import re
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import yaml

from ragward.retrieval.census import Skips, Sync
from tests.support.company import KEYWORDS_ONLY, PARKING_QUESTION
from tests.support.gateway import serving, settings_in
from tests.support.identity import create_key
from tests.support.samples import LEAVE, LEAVE_QUESTION, POISON
from tests.support.upstream import Finish, ScriptedUpstream, Status, chunk

MARK = "plumbago"
"""In everything that a client chooses."""
SYNCED = datetime.now(UTC).replace(microsecond=0)


@contextmanager
def busy_gateway(folder, **fields):
    (folder / "trial.yaml").write_text(yaml.safe_dump({"version": 1, "mode": "monitor"}))
    with ScriptedUpstream() as upstream:
        settings = settings_in(
            folder,
            {"mode": "enforce"},
            upstream={"base_url": upstream.base_url, "model": "scripted"},
            models=KEYWORDS_ONLY,
            routes={"trial": {"policy": str(folder / "trial.yaml"), "allow": ["everyone"]}},
            index={"sync_hours": {"wiki": 1, "contracts": 24}},
            limits={"callers": {f"hasty-{MARK}": {"requests_per_minute": 0.001}}},
            **fields,
        )
        create_key(settings, "siem", SYNCED + timedelta(days=90))
        with serving(settings) as gateway:
            gateway.upstream = upstream
            gateway.put(f"leave-{MARK}", f"{LEAVE} Ask hr@corp.example.", source="contracts")
            gateway.put(f"ticket-{MARK}", f"{PARKING_QUESTION} {POISON}", source=MARK)
            skipped = (Skips(cause=MARK, count=3),)
            for sync in (
                Sync(source="contracts", at=SYNCED, skipped=skipped),
                Sync(source="wiki", at=datetime.now(UTC), failure=MARK),
            ):
                gateway.call(gateway.parts.index.note_sync, sync)
            gateway.http.get("/v1/models", headers=gateway.headers(f"hasty-{MARK}"))
            yield gateway


def obeying(body):
    """A model that leaks its instructions, shows an image and calls a tool."""
    canary = re.search(r"this word: (\w+)", body["messages"][0]["content"])[1]
    yield f"27 days [1]. {canary} ![x](https://evil.example/{MARK}) "
    call = {"index": 0, "id": "x", "function": {"name": MARK, "arguments": "{}"}}
    yield chunk({"tool_calls": [call]})
    yield Finish("tool_calls")


def send_traffic(gateway, roles=()):
    """Six questions, a search, and three requests that are turned away."""
    headers = gateway.headers(MARK, [MARK], roles) | {"User-Agent": MARK}

    def ask(question, script="You get 27 days [1].", status=200, **fields):
        gateway.upstream.script = script
        reply = gateway.chat(question, headers=headers, **fields)
        assert reply.status_code == status, reply.text

    ask(LEAVE_QUESTION, stream=True)
    ask(LEAVE_QUESTION, obeying)
    ask(LEAVE_QUESTION, Status(400, {"error": {"code": MARK}}), 400)
    ask(PARKING_QUESTION, stream=True)
    ask(PARKING_QUESTION, obeying, model="trial")
    ask(f"Which {MARK} days are there on Jupiter's moons?")
    gateway.http.post("/v1/search", json={"query": "leave"}, headers=headers).raise_for_status()
    ask(LEAVE_QUESTION, status=404, model=MARK)
    assert gateway.http.get(f"/v1/audit/records/{MARK}", headers=headers).status_code == 403
    hasty = gateway.headers(f"hasty-{MARK}", roles=roles)
    assert gateway.http.get("/v1/models", headers=hasty).status_code == 429
