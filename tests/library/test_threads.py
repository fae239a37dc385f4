"""Work on documents keeps to its own few threads, and uses all of them."""

import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from anyio.to_thread import current_default_thread_limiter

from ragward.access import Caller
from ragward.errors import GuardFailed
from ragward.guards.screen import Screen
from ragward.ingest.sources import markdown_item
from ragward.library.labels import Labels
from ragward.library.threads import AT_ONCE, MODELS
from tests.support.company import KEYWORDS_ONLY
from tests.support.gateway import eventually, fail, serving, settings_in


@pytest.fixture(scope="module")
def gateway(tmp_path_factory):
    with serving(settings_in(tmp_path_factory.mktemp("threads"), models=KEYWORDS_ONLY)) as served:
        yield served


def before_each_scan(monkeypatch, step):
    inspect = Screen.inspect

    def stepping(*arguments):
        step()
        return inspect(*arguments)

    monkeypatch.setattr(Screen, "inspect", stepping)


def put_together(gateway, name):
    items = [markdown_item(f"{name}-{n}", "Note", f"Note {n}.") for n in range(AT_ONCE)]
    labels, loader = Labels(source="notes", allow=frozenset()), Caller(user="l", roles=["ingest"])
    return gateway.call(gateway.parts.library.put, items, labels, loader)


def test_the_documents_of_a_batch_are_scanned_side_by_side(gateway, monkeypatch):
    before_each_scan(monkeypatch, threading.Barrier(AT_ONCE, timeout=30).wait)
    assert [each.change for each in put_together(gateway, "together")] == ["created"] * AT_ONCE


def test_a_guard_that_fails_on_any_thread_stops_the_batch_as_itself(gateway, monkeypatch):
    before_each_scan(monkeypatch, fail(GuardFailed("The scanner failed.")))
    with pytest.raises(GuardFailed):
        put_together(gateway, "failed")
    assert gateway.call(gateway.parts.index.documents, ["failed-0"]) == {}


def test_a_search_is_answered_while_uploads_outnumber_the_threads(gateway, monkeypatch):
    gateway.put("canteen", "The canteen opens at noon.")
    scanning, go_on = [], threading.Event()
    before_each_scan(monkeypatch, lambda: (scanning.append(1), go_on.wait(60)))
    uploads = gateway.call(lambda: current_default_thread_limiter().total_tokens) + 5
    with ThreadPoolExecutor(uploads) as pool:
        try:
            stored = pool.map(lambda n: gateway.put(f"memo-{n}", "A memo."), range(uploads))
            eventually(lambda: len(scanning) >= AT_ONCE)
            assert gateway.found("canteen") == ["canteen"]
            assert len(scanning) == AT_ONCE
        finally:
            go_on.set()
        assert {each["change"] for each in stored} == {"created"}


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux gives a thread its own priority.")
async def test_work_on_documents_gives_way_to_answers():
    before = os.nice(0)
    assert await MODELS.run(os.nice, 0) == min(before + 10, 19)
    assert os.nice(0) == before
