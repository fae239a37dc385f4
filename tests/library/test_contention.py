"""Several writers at one document."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from ragward.library.library import ATTEMPTS
from tests.audit.samples import events_in
from tests.support.company import KEYWORDS_ONLY
from tests.support.gateway import serving, settings_in


@pytest.fixture(scope="module")
def gateway(tmp_path_factory):
    with serving(
        settings_in(tmp_path_factory.mktemp("contention"), models=KEYWORDS_ONLY)
    ) as served:
        yield served


def texts(gateway, word):
    return [passage["text"] for passage in gateway.search(word).json()["passages"]]


def test_a_few_writers_at_once_all_succeed_and_one_text_stays_whole(gateway):
    drafts = [f"Canteen menu number {n}." for n in range(ATTEMPTS)]
    with ThreadPoolExecutor(ATTEMPTS) as pool:
        changes = [each["change"] for each in pool.map(lambda d: gateway.put("menu", d), drafts)]
    assert sorted(changes) == ["created", *["updated"] * (ATTEMPTS - 1)]
    (kept,) = texts(gateway, "canteen")
    assert kept in drafts


def test_a_change_that_is_always_overtaken_says_that_it_was_not_made(gateway, monkeypatch):
    gateway.put("parking", "Parking is at gate B.")
    index = gateway.parts.index

    async def overtaken(writes):
        return {write.document.id for write in writes}

    async def not_deleted(_):
        return False

    monkeypatch.setattr(index, "write", overtaken)
    monkeypatch.setattr(index, "delete", not_deleted)
    for reply in (
        gateway.manage("PUT", "parking", text="Parking is at gate C."),
        gateway.manage("PUT", "parking", "/access", allow=[]),
        gateway.manage("DELETE", "parking"),
    ):
        assert (reply.status_code, reply.json()["error"]["code"]) == (409, "contended")
        assert reply.headers["Retry-After"] == "1"
        (last,) = gateway.call(events_in, gateway.parts.audit, "parking", 1)
        assert last.action == "change_overtaken"
    assert texts(gateway, "parking") == ["Parking is at gate B."]
