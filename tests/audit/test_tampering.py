"""Whatever is done directly to either database, verification notices and says where."""

import random
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import delete, insert, select, update

from ragward.audit import leaf, reconcile, schema
from ragward.audit.records import Action
from ragward.audit.results import Subject
from ragward.audit.store import Store
from ragward.audit.verify import Check
from ragward.errors import AuditUnavailable
from tests.audit.samples import ADMIN, NOON, POLICY, chunk, event, events_in, opening, request

BY_ENTRY = (
    schema.entries,
    schema.contents,
    schema.records,
    schema.events,
    schema.retrievals,
    schema.mentions,
)


@pytest.fixture
async def log(log, place):
    """Some of everything, signed twice."""
    await log.note_policy("first", "f" * 64, "enforce", "name: first")
    await request(log, actor="cli:root", conversation="c", chunks=[chunk(), chunk("faq")])
    await log.note([event(document_id="faq", details={"allow": ["user:ben"]})])
    await log.checkpoint()
    await request(log, user="ben", chunks=[chunk("faq", text="Ask Ben.")])
    await log.open(opening(chunks=()), POLICY)
    await log.erase(Subject(user="ben"), ADMIN, "He asked.")
    await log.checkpoint()
    place.drop_triggers()
    return log


def altered(value, column, chance):
    kind = column.type.python_type
    if value is None:
        return {bytes: b"x" * 16, int: 1}[kind]
    if kind is bool:
        return not value
    if kind is int:
        return value + chance.choice([-1, 1]) * 1_000
    at = chance.randrange(len(value))
    if kind is bytes:
        return value[:at] + bytes([value[at] ^ 1 << chance.randrange(8)]) + value[at + 1 :]
    return value[:at] + ("b" if value[at] == "a" else "a") + value[at + 1 :]


def where(table, row):
    return [key == row[key.name] for key in table.primary_key]


def changes(connection, chance):
    """Each is a name, statements, and the entries that may be named as the first bad one."""
    for table in (*BY_ENTRY, schema.texts, schema.checkpoints):
        rows = [
            row._asdict() for row in connection.execute(select(table).order_by(*table.primary_key))
        ]

        def owners(*changed):
            """A row of `records` belongs to two entries; one of `texts` to any."""
            seqs = {row.get(name) for row in changed for name in ("seq", "closed_seq")} - {None}
            return seqs or None

        for column in table.columns:
            row = chance.choice(rows)
            new = {column.name: altered(row[column.name], column, chance)}
            yield (
                f"edit {column}",
                [update(table).where(*where(table, row)).values(new)],
                owners(row, row | new),
            )
        if table is schema.checkpoints:
            continue  # One that is deleted is still in the second place, and nothing is lost.
        row = chance.choice(rows)
        yield f"delete from {table}", [delete(table).where(*where(table, row))], owners(row)
        key = next(iter(table.primary_key))
        copy = (
            row
            | {key.name: altered(row[key.name], key, chance)}
            | ({"id": "0" * 32} if "id" in row else {})
        )
        yield f"insert into {table}", [insert(table).values(copy)], None

    size = len(connection.execute(select(schema.entries.c.seq)).all())
    first, second = sorted(chance.sample(range(size), 2))
    moves = ((first, -1), (second, first), (-1, second))
    for tables in (BY_ENTRY[:1], BY_ENTRY[1:2], BY_ENTRY[:2], BY_ENTRY):
        swap = [
            update(t).where(t.c.seq == old).values(seq=new) for t in tables for old, new in moves
        ]
        yield f"reorder {len(tables)} tables", swap, set(range(first + 1))
    cut = chance.randrange(size)
    unsigned = delete(schema.checkpoints).where(schema.checkpoints.c.size > cut)
    for tables in (BY_ENTRY[:1], BY_ENTRY):
        yield (
            "truncate",
            [unsigned, *(delete(t).where(t.c.seq >= cut) for t in tables)],
            set(range(cut + 1)),
        )


@pytest.mark.parametrize("stretches", [reconcile.STRETCHES, 3])
async def test_any_edit_deletion_insertion_reordering_or_truncation_is_caught(
    log, place, monkeypatch, stretches
):
    monkeypatch.setattr(reconcile, "STRETCHES", stretches)
    whole = await log.verify()
    assert (whole.ok, whole.erased, whole.witnessed) == (True, 4, whole.size)
    chance = random.Random(stretches)
    with place.directly() as connection:
        for name, statements, owners in list(changes(connection, chance)):
            # Verified inside the transaction that tampers, so that each is undone for the next.
            undo = connection.begin_nested()
            for statement in statements:
                connection.execute(statement)
            found = Check(Store(connection, log._vault), log._notary, whole.witnessed).run(None)
            undo.rollback()
            assert not found.ok, name
            assert owners is None or found.first_bad in owners, (name, found)
    assert await log.verify() == whole


def reseal(log, place, seq, change):
    """What someone who has the keys as well could do."""
    with place.directly() as connection:
        entry = Store(connection, log._vault).entry(seq)
        sealed = log._vault.seal(leaf.pack(change(dict(entry.parts)).values()), entry.row.leaf)
        connection.execute(
            update(schema.contents).where(schema.contents.c.seq == seq), {"sealed": sealed}
        )


async def test_holding_the_keys_is_not_enough_to_change_or_drop_content(log, place):
    [erasure, *_] = (e.index for e in await events_in(log) if e.action is Action.CONTENT_ERASED)
    [(original,)] = place.sql("SELECT sealed FROM contents WHERE seq = 2")
    forgeries = {
        "has another answer": lambda p: p | {"answer": p["answer"]._replace(data=b'"Monday."')},
        "has other fields": lambda p: {name: p[name] for name in p if name != "answer"},
        "no erasure accounts": lambda p: p | {"answer": p["answer"].erased_by(erasure)},
        "lost its draft": lambda p: p | {"draft": p["draft"].erased_by(3)},
    }
    for cause, forgery in forgeries.items():
        reseal(log, place, 2, forgery)
        found = await log.verify()
        assert (found.first_bad, cause in found.cause) == (2, True), found
        place.sql("UPDATE contents SET sealed = :sealed WHERE seq = 2", sealed=original)


async def test_erased_content_that_is_put_back_is_caught(log, place):
    [(original,)] = place.sql("SELECT sealed FROM contents WHERE seq = 2")
    await log.erase(Subject(document="handbook"), ADMIN, "Published in error.")
    place.sql("UPDATE contents SET sealed = :sealed WHERE seq = 2", sealed=original)
    found = await log.verify()
    assert (found.first_bad, "has content again" in found.cause) == (2, True)


async def test_an_erased_passage_that_is_put_back_is_caught(log, place):
    before = set(place.sql("SELECT hash, key_id, sealed FROM texts"))
    await log.erase(Subject(document="handbook"), ADMIN, "Published in error.")
    assert (await log.verify()).ok
    [(name, key, sealed)] = before - set(place.sql("SELECT hash, key_id, sealed FROM texts"))
    put_back = "INSERT INTO texts (hash, key_id, sealed) VALUES (:name, :key, :sealed)"
    place.sql(put_back, name=name, key=key, sealed=sealed)
    assert "holds one that was erased" in (await log.verify()).cause


async def test_an_altered_checkpoint_in_the_second_place_is_caught(log, place):
    earlier = min(place.data.rglob("*.checkpoint"))
    earlier.write_text(earlier.read_text().replace("\n4\n", "\n3\n"))
    assert "in the second place does not verify" in (await log.verify()).cause


async def test_the_earlier_of_two_faults_is_named(log, place):
    place.sql("DELETE FROM contents WHERE seq = 6")
    assert (await log.verify()).first_bad == 6
    place.sql("UPDATE records SET outcome = 'refused' WHERE seq = 1")
    assert (await log.verify()).first_bad == 2


async def test_a_backdated_row_does_not_get_its_record_destroyed(log, place):
    record_id = await request(log, opened_at=datetime.now(UTC))
    place.sql("UPDATE records SET at = 0 WHERE id = :id", id=record_id)
    with pytest.raises(AuditUnavailable, match="search columns that were altered"):
        await log.expire(NOON - timedelta(days=1), ADMIN, "Retention.")
    assert (await log.record(record_id)).erased == ()


@pytest.mark.parametrize(
    "forgery",
    [
        "UPDATE events SET action = 'erasure_requested' WHERE action = 'document_written'",
        "DELETE FROM events WHERE action = 'erasure_completed'",
    ],
)
async def test_a_search_row_cannot_order_an_erasure(log, place, forgery):
    place.sql(forgery)
    size = place.count("entries")
    with pytest.raises(AuditUnavailable, match="search columns that were altered"):
        await log.sweep()
    assert place.count("entries") == size


async def test_a_hold_that_was_hidden_for_one_sweep_is_caught(log, place):
    hold = await log.hold(Subject(user="ana"), ADMIN, "Litigation.")
    place.sql("UPDATE events SET action = 'hidden', expirable = false WHERE seq = :n", n=hold.id)
    await log.expire(NOON + timedelta(days=1), ADMIN, "Retention.")
    place.sql(
        "UPDATE events SET action = 'hold_placed', expirable = true WHERE seq = :n", n=hold.id
    )
    found = await log.verify()
    assert found.first_bad == hold.id + 1
    assert f"hold {hold.id} was hidden" in found.cause
