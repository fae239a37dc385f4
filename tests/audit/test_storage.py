import hashlib
import json

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.exc import DBAPIError

from ragward.audit import leaf, schema
from ragward.audit.backends import open_database
from ragward.audit.leaf import EntryType, Part
from ragward.audit.searches import RecordQuery
from ragward.audit.vault import Vault
from ragward.errors import AuditUnavailable, Misconfigured
from ragward.keys import Purpose, create_keys, load_keys, rotate_keys
from ragward.settings import AuditSettings
from tests.audit.samples import POLICY, Place, chunk, closing, opening


def set_audit_key(place, key_id, secret):
    create_keys(place.keys)
    stored = {"format": 1, "keys": [{"id": key_id, "secret": secret.hex()}]}
    (place.keys / "audit.json").write_text(json.dumps(stored))


async def test_look_up_hashes_are_keyed(tmp_path):
    places = Place(tmp_path / "a"), Place(tmp_path / "b")
    for place in places:
        async with place.opened() as log:
            await log.open(opening(), POLICY)
    first, second = (place.sql("SELECT user_hash FROM records") for place in places)
    assert first != second


async def test_a_passage_and_a_policy_are_stored_once(log, place):
    text = hashlib.shake_128().hexdigest(20_000)
    for fate in ("used", "ranked_out", "withheld"):
        await log.open(opening(chunks=[chunk(text=text, fate=fate)]), text)
    assert place.count("texts") == 2
    assert place.sql("SELECT max(length(sealed)) FROM contents")[0][0] < 2_000


async def test_a_leaf_holds_one_freshly_salted_commitment_for_each_field(log):
    await log.open(first := opening(chunks=[chunk(), chunk()]), POLICY)
    [entry] = (await log.disclose(first.id)).entries
    expected = bytes((1, EntryType.OPENED))
    for name, salt, value in entry.fields:
        expected += bytes([len(name)]) + name.encode() + hashlib.sha256(salt + value).digest()
    assert entry.leaf == expected
    names = {*dict(first), "chunk/0", "chunk/1", "passage/0", "passage/1"}
    names |= {"documents", "grants", "reviewers"}
    assert [field.name for field in entry.fields] == sorted(names - {"chunks"})
    assert len({field.salt for field in entry.fields}) == len(entry.fields)


async def test_format_1_stays_readable(tmp_path):
    sealed = bytes.fromhex(
        "011061e3d9b1c5b90a7050e1df57e609f65940e11ce1e4ff9ec4619f3e8dc103"
        "1c292ad2dc494fae20645297c0343cfa7404de40ca"
    )
    set_audit_key(place := Place(tmp_path), "00000001", bytes(range(32)))
    await (await place.connect()).aclose()
    with place.directly() as connection:
        content = Vault(place.keys, connection).unseal("00000001", sealed, b"leaf")
    assert list(leaf.unpack(content)) == [Part("user", b"s" * 16, leaf.Storage.INLINE, b'"ana"')]


async def test_entries_cannot_be_changed(log, place):
    await log.open(opening(), POLICY)
    for change in ("UPDATE entries SET leaf = nodes", "DELETE FROM entries"):
        with pytest.raises(DBAPIError, match="append-only"):
            place.sql(change)


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE contents SET sealed = (SELECT sealed FROM contents WHERE seq = 2) WHERE seq = 0",
        "UPDATE contents SET sealed = ''",
        "UPDATE texts SET sealed = (SELECT sealed FROM contents WHERE seq = 0)",
        "UPDATE records SET closed_seq = 3",
        "UPDATE records SET closed_seq = seq",
        "DELETE FROM contents",
        "DELETE FROM texts",
    ],
)
async def test_altered_content_is_reported_and_never_shown(tmp_path, change):
    async with (place := Place(tmp_path)).opened() as log:
        first, second = opening(), opening(chunks=[chunk(text="Pay day is Monday.")])
        for each in (first, second):
            await log.open(each, POLICY)
            await log.close(each.id, closing())
        place.sql(change)
        with pytest.raises(AuditUnavailable, match=r"Entry \d") as refusal:
            await log.record(first.id)
    assert refusal.value.code == "audit_damaged"


async def test_a_new_key_leaves_all_records_readable_to_old_and_new_processes(log, place):
    await log.open(old := opening(), POLICY)
    keys = rotate_keys(place.keys, Purpose.AUDIT)
    async with place.opened() as restarted:
        await restarted.open(new := opening(minute=1), POLICY)
        for each in (restarted, log):
            page = await each.search(RecordQuery(user="ana", document="handbook"))
            assert [summary.id for summary in page.records] == [new.id, old.id]
    used = place.sql("SELECT key_id FROM contents ORDER BY seq DESC")
    assert (used, place.count("texts")) == ([(key.id,) for key in keys.keys], 2)


async def test_wrong_keys_are_refused_at_once(log, place):
    right = load_keys(place.keys, Purpose.AUDIT).current
    for key_id in (right.id, "00000002"):
        set_audit_key(place, key_id, b"x" * 32)
        with pytest.raises(Misconfigured, match=f"written with key {right.id}"):
            await place.connect()


async def test_a_log_that_lost_its_table_of_keys_is_not_given_new_ones(log, place):
    await log.open(opening(), POLICY)
    place.sql("DELETE FROM keys")
    with pytest.raises(AuditUnavailable, match="lost its table of keys"):
        await place.connect()


async def test_a_newer_schema_is_refused(log, place):
    place.sql("UPDATE alembic_version SET version_num = '99'")
    with pytest.raises(Misconfigured, match="newer schema"):
        await place.connect()


async def test_the_migrations_build_the_schema_that_the_code_uses(log, place):
    with place.directly() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


@pytest.mark.parametrize(
    "url",
    [
        "mysql://ana:canary@db.example/audit",
        "postgresql://ana:canary@db.example",
        "postgresql://ana:a@canary@db.example/audit",
        "postgresql://ana:canary@db.example:port/audit",
        "postgresql://ana@db.example/audit?password=canary",
        "postgresql://ana@db.example/audit?sslmode=canary",
        "sqlite://ana:canary@/audit.db",
        "ana:canary",
        "sqlite://",
        "sqlite:///:memory:",
        "sqlite:///audit.db?mode=memory",
    ],
)
def test_an_unsupported_url_is_refused_without_being_echoed(tmp_path, monkeypatch, url):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(Misconfigured, match=r"audit\.url") as refusal:
        open_database(AuditSettings(url=url), tmp_path)
    assert "canary" not in str(refusal.value)
