"""No record, no answer: a real `ragward serve` under load, with a scripted upstream, made to fail.

RAGWARD_SOAK=1 runs 50 rounds of kill -9 on each database, a larger number that many, and none one.
"""

import json
import os
import random
import resource
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from ragward.audit.searches import RecordQuery
from ragward.keys import create_keys
from tests.audit.samples import Place
from tests.soak.replica import PATIENCE_SECONDS, SOAK, Replica, Reply, once_closed, until
from tests.support.upstream import ScriptedUpstream

ROUNDS = {0: 1, 1: 50}.get(SOAK, SOAK)
CLIENTS = 8
QUESTION = "When is pay day?"


class Gateway(Replica):
    """With a model that stalls in mid-answer when the question says to."""

    def __init__(self, place, upstream):
        # So often that some kills land in the middle of a checkpoint.
        super().__init__(place, upstream.base_url, RAGWARD_AUDIT__CHECKPOINT_SECONDS="0.05")
        self.upstream, upstream.script = upstream, self._answer
        self.stalled, self.resume = threading.Event(), threading.Event()

    def start(self):
        self.stalled.clear()
        self.resume.clear()
        super().start()

    def kill(self):
        self.stop(crash=True)
        self.resume.set()

    def ask_as(self, user, question=QUESTION):
        return self.ask(Reply(user, question))

    def ask_and_stall(self, user, threads):
        asking = threads.submit(self.ask_as, user, f"{QUESTION} Stall.")
        assert self.stalled.wait(PATIENCE_SECONDS)
        return asking

    def _answer(self, body):
        for number in range(5):
            yield f"Pay day is Friday, for reason {number} of {os.urandom(4).hex()} [1]. "
        if "Stall." in json.dumps(body):
            self.stalled.set()
            self.resume.wait(PATIENCE_SECONDS)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def gateway(request, tmp_path_factory):
    url = None if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()
    place = Place(tmp_path_factory.mktemp("soak"), url)
    create_keys(place.keys)
    with ScriptedUpstream() as upstream, Gateway(place, upstream) as gateway:
        gateway.start()
        gateway.put("pay", text="Pay day is the last Friday of the month.", allow=["everyone"])
        yield gateway


@contextmanager
def disk_full(pid):
    """Every write to a file fails, as on a full disk, but only for this process."""
    limits = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        yield
    finally:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)


async def test_with_the_disk_full_or_the_database_down_no_answer_starts_or_ends(gateway, request):
    gateway.start()
    place = gateway.place
    fault = (
        request.getfixturevalue("postgres").down(crash=True)
        if place.url
        else disk_full(gateway.pid)
    )
    with ThreadPoolExecutor() as threads:
        under_way = gateway.ask_and_stall("stalled", threads)
        with fault:
            calls = len(gateway.upstream.requests)
            refused = gateway.ask_as("ana")
            assert (refused.status, refused.error) == (503, "audit_unavailable")
            assert len(gateway.upstream.requests) == calls
            assert gateway.readiness() == "audit_unavailable"
            gateway.resume.set()
            cut = under_way.result()
    assert (cut.status, cut.error) == (200, "audit_unavailable")
    assert gateway.ask_as("ana").whole
    async with place.opened() as log:
        record = await once_closed(log, cut)
        assert (record.outcome, record.reason, record.answer) == ("error", cut.error, cut.text)
        assert (await log.verify()).ok


def load_and_kill(gateway, stalled_user, chance):
    replies, killed = [], threading.Event()

    def client(user):
        while not killed.is_set():
            replies.append(gateway.ask_as(user))

    with ThreadPoolExecutor(CLIENTS + 1) as threads:
        try:
            gateway.ask_and_stall(stalled_user, threads)
            clients = [threads.submit(client, f"user-{n}") for n in range(CLIENTS)]
            for enough in range(chance.randint(CLIENTS, 5 * CLIENTS)):
                until(lambda enough=enough: sum(reply.whole for reply in replies) > enough)
            time.sleep(chance.uniform(0, 0.05))
        finally:
            gateway.kill()
            killed.set()
    for each in clients:
        each.result()
    return replies


async def test_kill_9_loses_no_record_of_an_answer_that_arrived_whole(gateway):
    chance, replies = random.Random(6), []
    for number in range(ROUNDS):
        gateway.start()
        replies += load_and_kill(gateway, f"stalled-{number}", chance)

    async with gateway.place.opened() as log:
        verification = await log.verify()
        assert verification.ok, verification
        for reply in (reply for reply in replies if reply.record):
            record = await log.record(reply.record)
            if reply.whole:
                assert (record.outcome, record.answer) == ("answered", reply.text)
            else:  # A record closes before its response ends, so the kill may fall between.
                assert record.outcome in ("interrupted", "answered")
        for number in range(ROUNDS):
            [stalled] = (await log.search(RecordQuery(user=f"stalled-{number}"))).records
            assert stalled.outcome == "interrupted"
    whole = sum(reply.whole for reply in replies)
    cut = ROUNDS + sum(not reply.whole for reply in replies if reply.record)
    print(f"{ROUNDS} kills, {whole} whole answers, {cut} cut off")  # noqa: T201
