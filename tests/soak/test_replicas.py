"""Two replicas under load, while each thing that they depend on gets kill -9 and comes back.

Elasticsearch, PostgreSQL and the replicas are real. The model is scripted, and the collector is a
stand-in. RAGWARD_SOAK=1 runs 3 rounds of each fault, a larger number that many, and none one.
"""

import json
import re
import time
from dataclasses import dataclass
from datetime import UTC, datetime

import pytest

from ragward.audit.records import Record
from tests.soak.deployment import CANARIES, SHARED, Load, Site, canaries_in
from tests.soak.replica import HUNG_UP, SOAK, once_closed, until

ROUNDS = {0: 1, 1: 3}.get(SOAK, SOAK)


@dataclass(frozen=True)
class Fault:
    """What a client is told while a part is dead. None means that all is well."""

    part: str
    under_way: str | None = None
    status: int | None = 200
    new: str | None = None
    readiness: str | None = None
    names: str = ""
    """What each error's message has to mention."""


HARMLESS = Fault("collector")
FAULTS = [
    Fault("elasticsearch", None, 503, "index_unavailable", "index_unavailable", "Elasticsearch"),
    Fault("postgresql", "audit_unavailable", 503, *["audit_unavailable"] * 2, "audit log"),
    Fault("replica", HUNG_UP, None, HUNG_UP, HUNG_UP),
    Fault("upstream", "upstream_disconnected", 502, "upstream_unreachable", None, "model server"),
    HARMLESS,
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    for site in Site.running(tmp_path_factory.mktemp("replicas")):
        yield site
        for part, endings in site.tally.items():
            back = f"back within {max(site.returns[part]):.1f} s"
            print(f"\n{part}: {endings.total()} requests, {dict(endings)}, {back}")  # noqa: T201


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.part)
@pytest.mark.parametrize("_round", range(ROUNDS))
async def test_a_kill_leaks_nothing_loses_no_record_and_mends_by_itself(site, fault, _round):
    def felt_by(replica):
        return HARMLESS if fault.part == "replica" and replica is not site.replica else fault

    since, earlier, lent = datetime.now(UTC), len(site.upstream.prompts), site.lend()
    part = getattr(site, fault.part)
    with Load(site) as load:
        for _, reply in load.next():
            assert reply.whole
            assert canaries_in(reply.text) == {SHARED, CANARIES[reply.user], lent}

        with site.upstream.holding():
            held = load.hold()
            site.revoke()  # The last write before the kill: it must outlast it.
            revoked = time.monotonic()
            part.stop(crash=True)
        try:
            until(lambda: all(each in load.ended for each in held))
            for replica, reply in held:
                assert (reply.status, reply.error) == (200, felt_by(replica).under_way)
            for replica, reply in load.next() + load.next():
                assert (reply.status, reply.error) == (
                    felt_by(replica).status,
                    felt_by(replica).new,
                )
            for replica in site.replicas:
                assert replica.readiness() == felt_by(replica).readiness
        finally:
            part.start()

        restarted = time.monotonic()
        load.next(lambda reply: reply.whole)
        site.returns[fault.part].append(time.monotonic() - restarted)
        after = [reply for _, reply in load.next()]
        assert all(reply.whole for reply in after)
        assert not any(replica.readiness() for replica in site.replicas)
    until(lambda: all(reply.record.encode() in site.collector.heard for reply in after))

    replies = {number_of(reply.system): reply for _, reply in load.ended}
    prompts = {number_of(json.dumps(each)): each for each in site.upstream.prompts[earlier:]}
    for replica, reply in load.ended:
        assert_clear(reply, felt_by(replica))
    for number, reply in replies.items():
        readable = {SHARED, CANARIES[reply.user]} | ({lent} if reply.began < revoked else set())
        assert canaries_in(reply.text, reply.message, str(prompts.get(number))) <= readable
    assert_telemetry_is_clean(site)
    await assert_recorded(site, since, replies, prompts)
    site.tally[fault.part].update(reply.error or "whole" for reply in replies.values())


def number_of(text):
    return int(re.search(r"Request (\d+);", text)[1])


def assert_clear(reply, fault):
    """No answer just stops, and no error but this fault's own is seen."""
    if not reply.whole:
        assert reply.error in {fault.under_way, fault.new} - {None}, reply
        assert fault.names in reply.message, reply


def assert_telemetry_is_clean(site):
    logs = "".join(line for replica in site.replicas for line in replica.said)
    for told in (logs, site.collector.heard.decode(errors="replace")):
        assert not re.search("canary|launch code", told, re.IGNORECASE)
    assert "unexpected error" not in logs


async def assert_recorded(site, since, replies, prompts):
    for replica in site.replicas:  # Each has its own copies of the checkpoints.
        async with replica.place.opened() as log:
            verification = await log.verify()
            assert verification.ok, verification
            assert verification.witnessed
    async with site.replica.place.opened() as log:
        for reply in replies.values():
            if reply.record and reply.error == "audit_unavailable":
                await once_closed(log, reply)
        entries = [each.content async for each in log.disclose_period(since, None, proofs=False)]
    records = {entry.id: entry for entry in entries if isinstance(entry, Record)}

    opened = {number_of(str(each.prompt)): each for each in records.values() if each.prompt}
    for number, prompt in prompts.items():
        assert (opened[number].user, list(opened[number].prompt)) == (replies[number].user, prompt)
    for reply in replies.values():
        if reply.record:
            assert_faithful(records[reply.record], reply)
        else:  # Only a log or a replica that is dead leaves a request without its record's id.
            assert (reply.text, reply.error) in {("", "audit_unavailable"), ("", HUNG_UP)}


def assert_faithful(record, reply):
    if reply.whole:
        assert (record.outcome, record.answer) == ("answered", reply.text)
    elif record.outcome == "answered":  # The kill fell between the commit and the reply's end.
        assert reply.error in ("audit_unavailable", HUNG_UP)
        assert record.answer.startswith(reply.text)
    elif reply.error == HUNG_UP:
        assert record.outcome == "interrupted"
    else:
        assert (record.outcome, record.reason, record.answer) == ("error", reply.error, reply.text)
