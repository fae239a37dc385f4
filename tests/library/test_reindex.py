from dataclasses import dataclass, replace

import numpy as np
import pytest
from anyio import from_thread

from ragward.access import Caller
from ragward.audit.log import AuditLog
from ragward.errors import Conflict, Forbidden, Misconfigured
from ragward.keys import create_keys
from ragward.library import reindex as job
from ragward.retrieval.stamp import Embedding
from ragward.settings import AuditSettings
from tests.audit.samples import events_in
from tests.support.builders import scope_of
from tests.support.indexing import access_write, found, opened, stored, text_write

ADMIN = Caller(user="root", roles=["admin"])
EAST = np.array([1, 0, 0], np.float32)


@dataclass
class FakeEmbedder:
    """Every text points east. `meanwhile` runs during each batch, on the event loop."""

    meanwhile: object = None
    name = "new"
    dimensions = 3
    max_tokens = 2

    def count_tokens(self, text):
        return len(text.split())

    def embed_passages(self, texts):
        if self.meanwhile:
            from_thread.run(self.meanwhile, texts)
        return np.tile(EAST, (len(texts), 1))


@pytest.fixture
async def audit(tmp_path):
    create_keys(tmp_path / "keys")
    log = await AuditLog.connect(AuditSettings(), tmp_path, tmp_path / "keys")
    yield log
    await log.aclose()


@pytest.fixture
def on(index_settings, tmp_path):
    return lambda *model: opened(index_settings, tmp_path, *model)


@pytest.fixture
def reindex(on, audit, monkeypatch):
    monkeypatch.setattr(job, "BATCH", 2)

    async def run(meanwhile=None, finish=False, caller=ADMIN):
        async with on(None, 0) as index:
            return await job.reindex(index, FakeEmbedder(meanwhile), audit, caller, finish=finish)

    return run


async def nearest(index):
    legs = await index.search("", EAST, scope_of(), 99)
    return sorted(hit.chunk.text for hit in legs.vector)


async def test_both_models_serve_until_the_finish_and_no_change_is_lost(on, reindex, audit):
    async def meanwhile(_):
        if gone := await stored(old, "gone"):
            await old.delete(gone)
            await old.write([access_write(await stored(old, "revoked"))])
            revision = (await stored(old, "edited")).revision
            await old.write([text_write("edited", "pay edit", revision=revision)])
        assert await found(old, "pay") == ["pay edit", "pay kept"]

    async with on() as old:
        await old.write([text_write(n, f"pay {n}") for n in ("gone", "revoked", "edited", "kept")])
        assert (await reindex(meanwhile)).others == ["made-up"]
        async with on("new", 3) as new:
            assert await nearest(new) == ["pay edit", "pay kept"]
            await old.write([text_write("late", "pay late")])
            await old.write([access_write(await stored(old, "revoked"), "everyone")])
            assert await nearest(new) == ["pay edit", "pay kept", "pay revoked"]
            assert await reindex(finish=True) == job.Report("new", embedded=1)
            for refused in (found(old, "pay"), old.check(), old.write([text_write("x", "pay")])):
                with pytest.raises(Misconfigured, match=r"built for new .*made-up .*retired"):
                    await refused
            await old.write([access_write(await stored(old, "kept"))])
            assert await nearest(new) == ["pay edit", "pay late", "pay revoked"]
            assert (await new.backlog(Embedding("made-up", 8), 1)).count == 4
    assert (await events_in(audit))[0].details["step"] == "retire_others"


async def test_what_is_written_just_before_the_old_model_retires_is_embedded(
    on, reindex, audit, monkeypatch
):
    async def note(events):
        if events[0].details["step"] == "retire_others":
            await old.write([text_write("last", "pay last")])

    monkeypatch.setattr(audit, "note", note)
    async with on() as old:
        await reindex(finish=True)
    async with on("new", 3) as new:
        assert await nearest(new) == ["pay last"]


async def test_a_keyword_index_gains_vectors_and_an_interrupted_run_resumes(on, reindex):
    seen = []

    async def stop_at_second_batch(texts):
        if seen:
            raise InterruptedError
        seen.extend(texts)

    async def refused(cause):
        with pytest.raises(Misconfigured, match=f"keyword search only.*{cause}.*--model new"):
            async with on("new", 3):
                pass

    texts = [f"pay day {number}" for number in range(5)]
    async with on(None, 0) as plain:
        write = text_write("doc", *texts)
        chunks = [chunk.model_copy(update={"context": "placed"}) for chunk in write.chunks]
        await plain.write([replace(write, chunks=chunks, vectors=None)])
    await refused("no vectors")
    with pytest.raises(InterruptedError):
        await reindex(stop_at_second_batch)
    await refused("not complete")
    assert await reindex() == job.Report("new", embedded=3, cut_short=3)
    assert all(text.endswith("\nplaced") for text in seen)
    async with on("new", 3) as new:
        assert await nearest(new) == texts


async def test_a_reindex_needs_an_admin_and_stops_when_another_retires_its_model(on, reindex):
    async def rival(_):
        await old.change_embeddings(lambda models: models.keep_only(Embedding("made-up", 8)))

    async with on() as old:
        await old.write([text_write("doc", "pay")])
        with pytest.raises(Forbidden):
            await reindex(caller=Caller(user="ana", roles=["ingest"]))
        with pytest.raises(Conflict, match="Another reindex"):
            await reindex(rival, finish=True)
        assert await found(old, "pay") == ["pay"]
