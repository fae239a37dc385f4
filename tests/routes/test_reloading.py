import threading
from contextlib import aclosing
from pathlib import Path

import anyio
import pytest

from ragward.access import Caller
from ragward.assembly import assemble
from ragward.audit.records import Action
from ragward.audit.searches import EventQuery
from ragward.conversation import ChatRequest, Delta, Message, Origin
from ragward.errors import AuditUnavailable
from ragward.routes import reloading
from tests.support.gateway import eventually, fail, settings_in

OLD = "version: 1\nprompt: {no_evidence: Old words.}\n"
NEW = "version: 1\nprompt: {no_evidence: New words.}\nclassification: {clearance: public}\n"


@pytest.fixture
def policy(tmp_path):
    """Laid out as Kubernetes mounts a ConfigMap."""
    for name, text in (("old", OLD), ("new", NEW)):
        (tmp_path / name).mkdir()
        (tmp_path / name / "main.yaml").write_text(text)
    (tmp_path / "..data").symlink_to("old")
    (tmp_path / "main.yaml").symlink_to("..data/main.yaml")
    (tmp_path / "own.yaml").write_text(OLD)
    return tmp_path / "main.yaml"


@pytest.fixture
async def gateway(tmp_path, policy):
    routes = {"heir": {}, "own": {"policy": str(tmp_path / "own.yaml"), "allow": ["everyone"]}}
    models = {"embedding": "none", "reranker": "none"}
    settings = settings_in(tmp_path, models=models, routes=routes)
    async with assemble(settings.model_copy(update={"policy": str(policy)})) as parts:
        yield parts


def asking(gateway, route="ragward"):
    request = ChatRequest((Message("user", "When is pay day?"),))
    return gateway.routes.pipeline(route).answer(request, Caller(user="ana"), Origin("test"))


async def text_of(reply):
    async with aclosing(reply.events) as events:
        return "".join([event.text async for event in events if isinstance(event, Delta)])


async def words(gateway, route="ragward"):
    async with asking(gateway, route) as reply:
        return await text_of(reply)


async def settle(gateway):
    await gateway.reloader.poll()
    await gateway.reloader.poll()


async def changes(gateway, action):
    return (await gateway.audit.search_events(EventQuery(actions=(action,)))).events


async def test_a_swapped_link_changes_every_part_but_no_request_under_way(gateway, policy):
    before = gateway.pipeline.policy.digest
    async with asking(gateway) as under_way:
        (link := policy.with_name("..data_tmp")).symlink_to("new")
        link.replace(policy.with_name("..data"))
        await settle(gateway)
        assert await text_of(under_way) == "Old words."
    assert (await gateway.audit.record(under_way.record_id)).policy.digest == before
    said = [await words(gateway, route) for route in ("ragward", "heir", "own")]
    assert said == ["New words.", "New words.", "Old words."]
    assert gateway.library.rules.classification.clearance == "public"
    assert gateway.evidence.readership.rules.clearance == "public"
    [change] = await changes(gateway, Action.POLICY_CHANGED)
    assert (await gateway.audit.policy_text(change.details["digest"])).startswith(NEW)


async def test_a_change_that_was_seen_only_once_is_not_loaded(gateway, policy):
    await settle(gateway)
    policy.write_text("version: 1\n")
    await gateway.reloader.poll()
    assert await words(gateway) == "Old words."


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_text("version: 1\nx: 1")])
async def test_an_invalid_policy_leaves_the_old_one_and_shows(gateway, policy, spoil, caplog):
    routes = gateway.routes
    spoil(policy)
    await settle(gateway)
    await settle(gateway)
    assert (routes.stale, await words(gateway)) == (True, "Old words.")
    assert caplog.text.count("policy not reloaded") == 1
    assert "main.yaml" in caplog.text
    policy.write_text(NEW)
    await settle(gateway)
    assert (routes.stale, await words(gateway)) == (False, "New words.")


async def test_a_change_waits_until_it_can_be_recorded(gateway, policy, monkeypatch):
    policy.write_text(NEW)
    with monkeypatch.context() as outage:
        outage.setattr(gateway.audit, "note_policy", lambda *_, **__: fail(AuditUnavailable("x"))())
        await settle(gateway)
    assert await words(gateway) == "Old words."
    await gateway.reloader.poll()
    assert await words(gateway) == "New words."


async def test_requests_are_answered_while_a_new_model_loads(gateway, policy):
    build, loading, loaded = gateway.reloader.build, threading.Event(), threading.Event()

    def slowly(plans):
        loading.set()
        assert loaded.wait(30)
        return build(plans)

    gateway.reloader.build = slowly
    policy.write_text(NEW)
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(settle, gateway)
        await anyio.to_thread.run_sync(loading.wait, 30)
        assert await words(gateway) == "Old words."
        loaded.set()
    assert await words(gateway) == "New words."


async def test_asking_reloads_at_once_and_only_what_changed_is_recorded(
    gateway, policy, monkeypatch
):
    monkeypatch.setattr(reloading, "POLL_SECONDS", 1_000)
    first = gateway.routes.current
    async with gateway.reloader.watching():
        policy.with_name("own.yaml").write_text(NEW)
        gateway.reloader.ask()
        await anyio.to_thread.run_sync(eventually, lambda: gateway.routes.current is not first)
    assert await words(gateway, "own") == "New words."
    assert len(await changes(gateway, Action.POLICY_CHANGED)) == 1
    of_routes = await changes(gateway, Action.ROUTE_POLICY_CHANGED)
    assert [change.details["route"] for change in of_routes] == ["own", "own"]
    assert (await gateway.audit.verify()).ok
