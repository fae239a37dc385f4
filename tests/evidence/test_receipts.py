import json
import random
from base64 import b64decode, b64encode
from copy import deepcopy
from datetime import timedelta
from hashlib import sha256

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from ragward.access import Caller
from ragward.audit.results import Subject
from ragward.errors import Forbidden, NotFound, Unverified
from ragward.evidence import Evidence
from ragward.evidence.receipts import show
from ragward.keys import Purpose, rotate_keys
from ragward.passages import Span
from ragward.proofs.notes import Signer, Verifier
from ragward.proofs.receipts import Receipt
from tests.audit.samples import NOON, POLICY, chunk, closing, events_in, opening, request
from tests.evidence.people import ADMIN, ANA, AUDITOR, CLERK, check, exported

pytestmark = pytest.mark.anyio


@pytest.fixture
async def pair(log, evidence):
    """The receipts of two records, as parsed JSON."""
    ids = [await request(log, question=text) for text in ("When is pay day?", "Où est-il ?\n")]
    return [json.loads((await evidence.receipt(each, AUDITOR)).as_file()) for each in ids]


def written(receipt, **style):
    return json.dumps(receipt, **style).encode()


def places(value, path=()):
    """The path of everything within a JSON value."""
    inner = value.items() if isinstance(value, dict) else ()
    for key, each in enumerate(value) if isinstance(value, list) else inner:
        yield (*path, key)
        yield from places(each, (*path, key))


def at(value, path):
    for key in path:
        value = value[key]
    return value


def alterations(value, chance):
    if isinstance(value, bool):
        return [not value, int(value)]
    if isinstance(value, int | float):
        return [value + 1, str(value), bool(value)]
    if isinstance(value, str):
        n = chance.randrange(len(value) + 1)
        return [f"{value[:n]}~{value[n + 1 :]}", f"{value}\n", [value]]
    if isinstance(value, list):
        return [[*value, value[-1] if value else None], None]
    return [value | {"approved": True}, None] if isinstance(value, dict) else ["", False]


async def test_a_receipt_is_readable_and_survives_reformatting(pair, keys):
    opened, closed = pair[1]["entries"]
    assert opened["content"]["question"] == "Où est-il ?\n"
    assert opened["content"]["passage/0"]["text"] == "Pay day is Friday."
    assert closed["content"]["answer"] == "Friday [1]."
    for style in ({}, {"indent": 4, "sort_keys": True, "ensure_ascii": False}):
        facts = check(written(pair[1], **style), keys).facts
        assert (facts["record"], facts["closed"], facts["unopened"]) == (
            pair[1]["record"],
            True,
            [],
        )


async def test_any_value_that_is_changed_added_removed_or_moved_is_caught(pair, keys):
    receipt, chance = pair[0], random.Random(6)
    paths = list(places(receipt))

    def edits():
        for *parent, key in paths:
            for value in alterations(at(receipt, parent)[key], chance):
                at(edited := json.loads(text), parent)[key] = value
                yield edited
            del at(edited := json.loads(text), parent)[key]
            yield edited
            *elsewhere, other = chance.choice(paths)
            here, there = at(edited := json.loads(text), parent), at(edited, elsewhere)
            here[key], there[other] = deepcopy((there[other], here[key]))
            yield edited
        yield receipt | {"approved": True}

    text, tried = written(receipt), 0
    for edited in edits():
        if written(edited) != text:
            tried += 1
            with pytest.raises(Unverified):
                check(written(edited), keys)
    assert tried > 800


async def test_a_field_cannot_be_dropped_or_rewritten_along_with_its_opening(pair, keys):
    for name in pair[0]["entries"][0]["content"]:
        entry = (edited := deepcopy(pair[0]))["entries"][0]
        salt = b64decode(entry["openings"][name])[:16]
        entry["content"][name], entry["openings"][name] = "x", b64encode(salt + b'"x"').decode()
        with pytest.raises(Unverified, match="not what the log recorded"):
            check(written(edited), keys)
        del entry["content"][name], entry["openings"][name]
        with pytest.raises(Unverified):
            check(written(edited), keys)


async def test_a_closing_cannot_be_dropped(pair, keys):
    with pytest.raises(Unverified, match="not what was signed"):
        check(written(pair[0] | {"entries": pair[0]["entries"][:1]}), keys)


async def test_two_records_cannot_be_mixed_even_under_a_good_seal(log, keys):
    ids = [await request(log), await request(log)]
    first, second = [await log.disclose(each) for each in ids]
    assert first.checkpoint == second.checkpoint
    for entries in ([first.entries[0], second.entries[1]], first.entries[::-1], []):
        mixed = Receipt.issue(ids[0], "auditor", show(entries), first.checkpoint, log.sign)
        with pytest.raises(Unverified, match="record"):
            check(mixed.as_file(), keys)


async def test_a_name_given_twice_is_caught(pair, keys):
    twice = written(pair[0]).replace(b'"answer": "Fri', b'"answer": "Monday.", "answer": "Fri')
    assert json.loads(twice) == pair[0]
    with pytest.raises(Unverified, match="twice"):
        check(twice, keys)


async def test_no_words_can_be_added_as_a_signature(pair, keys):
    for note in ("checkpoint", "seal"):
        added = pair[0][note] + Signer("approved.example", bytes(32)).signature("x\n")
        with pytest.raises(Unverified, match="not what was signed"):
            check(written(pair[0] | {note: added}), keys)


@pytest.mark.parametrize("data", [b"", b"[]", b"\xff\xfe\xfd", b"[" * 100_000, b'{"version": 2}'])
def test_what_is_no_receipt_is_refused(data):
    with pytest.raises(Unverified):
        check(data, [])


async def test_awkward_values_and_interrupted_requests_have_receipts(log, evidence, keys):
    odd = opening(question="\ud83d\ude00 \udc00 \u202e\x9b", options={"a": float("nan"), "b": 1e30})
    await log.open(odd, POLICY)
    data = (await evidence.receipt(odd.id, AUDITOR)).as_file()
    assert check(data, keys).facts["closed"] is False
    assert "\u202e" not in data.decode()


async def test_an_old_receipt_verifies_after_rotation_and_expiry(place, log, evidence, pair):
    rotate_keys(place.keys, Purpose.CHECKPOINTS)
    await log.expire(NOON + timedelta(days=1), ADMIN, "Old.")
    new, old = map(Verifier.parse, await log.verifier_keys())
    assert check(written(pair[0]), [new, old]).key == old
    with pytest.raises(Unverified, match="none of the given keys"):
        check(written(pair[0]), [new])
    after = check((await evidence.receipt(pair[0]["record"], AUDITOR)).as_file(), [new])
    assert "question" in after.facts["unopened"]
    assert "question" in (await evidence.proof(pair[0]["record"], CLERK)).erased


class ReadsEverything:
    async def versions(self, caller, document_ids):
        return dict.fromkeys(document_ids, "v1")


async def test_a_users_receipt_opens_what_they_saw_and_no_more(log, keys):
    chunks = (
        chunk("masked"),
        chunk("whole", masked=()),
        chunk("cut", masked=(), cut=(Span(0, 3, "odd"),)),
        chunk("withheld", masked=(), fate="withheld"),
        chunk("passed-over", masked=(), fate="ranked_out"),
    )
    record_id = await request(log, closing(draft="Unsent."), chunks=chunks)
    receipt = await Evidence(log, ReadsEverything()).receipt(record_id, ANA)
    assert check(receipt.as_file(), keys).facts["audience"] == "user"
    assert [set(entry.openings) for entry in receipt.entries] == [
        {"id", "user", "groups", "opened_at", "question", "passage/1"},
        {"id", "closed_at", "outcome", "answer", "calls"},
    ]


@pytest.mark.parametrize("fields", [{"user": "bo"}, {"actor": "cli:root"}, {"kind": "rewrite"}])
async def test_what_a_user_did_not_ask_themselves_looks_absent(log, evidence, fields):
    record_id = await request(log, **fields)
    with pytest.raises(NotFound):
        await evidence.receipt(record_id, ANA)
    assert (await events_in(log))[0].action == "request_denied"


async def test_erasing_who_asked_in_a_users_name_does_not_make_it_their_own(log, evidence):
    record_id = await request(log, actor="cli:bo")
    await log.erase(Subject(user="cli:bo"), ADMIN, "They left.")
    with pytest.raises(NotFound):
        await evidence.receipt(record_id, ANA)
    assert b'"ana","(erased)"' in await exported(evidence, "csv")


@pytest.mark.parametrize("chunks", [(), (chunk(fate="withheld", grant=None),)])
async def test_no_receipt_tells_a_forbidden_section_from_an_absent_one(log, evidence, chunks):
    refused = closing(outcome="refused", reason="not_found")
    with pytest.raises(NotFound):
        await evidence.receipt(await request(log, refused, kind="read", chunks=chunks), ANA)
    assert (await evidence.receipt(await request(log, kind="read"), ANA)).audience == "user"


async def test_an_ambiguous_reference_shows_a_user_no_ids(log, evidence):
    for last in "01":
        await request(log, id="a" * 31 + last, user="bo")
    with pytest.raises(NotFound, match=r"^No record has this id\.$"):
        await evidence.receipt("a" * 10, ANA)


async def test_metadata_alone_gives_no_receipt_but_ones_own(log, evidence):
    record_id = await request(log)
    with pytest.raises(Forbidden):
        await evidence.receipt(record_id, CLERK)
    own = await evidence.receipt(record_id, Caller(user="ana", roles=CLERK.roles))
    assert own.audience == "user"


async def test_a_second_verifier_needs_only_the_documented_steps(pair, keys):
    """It follows docs/receipts.md, and uses nothing of Ragward's."""
    receipt, public = pair[1], b64decode(str(keys[0]).split("+", 2)[2])[1:]

    def text_of(note):
        text, _, line = note.rpartition("\n\n")
        signature = b64decode(line.split()[2])[4:]
        Ed25519PublicKey.from_public_bytes(public).verify(signature, f"{text}\n".encode())
        return text.split("\n")

    _, size, root = text_of(receipt["checkpoint"])
    sealed = [
        "ragward receipt 1",
        f"record {receipt['record']}",
        f"audience {receipt['audience']}",
        f"issued {receipt['issued_at']}",
        f"checkpoint {b64encode(sha256(receipt['checkpoint'].encode()).digest()).decode()}",
    ]
    for entry in receipt["entries"]:
        leaf, index, last = b64decode(entry["leaf"]), entry["index"], int(size) - 1
        top = sha256(b"\0" + leaf).digest()
        for beside in map(b64decode, entry["proof"]):
            while index == last and index % 2 == 0:
                index, last = index // 2, last // 2
            top = sha256(b"\1" + (beside + top if index % 2 else top + beside)).digest()
            index, last = index // 2, last // 2
        assert (top, last) == (b64decode(root), 0)
        commitments, rest = {}, leaf[2:]
        while rest:
            end = 1 + rest[0]
            commitments[rest[1:end].decode()], rest = rest[end : end + 32], rest[end + 32 :]
        for name, value in entry["content"].items():
            opened = b64decode(entry["openings"][name])
            assert (sha256(opened).digest(), json.loads(opened[16:])) == (commitments[name], value)
        sealed.append(" ".join(["entry", str(entry["index"]), *sorted(entry["openings"])]))
    assert text_of(receipt["seal"]) == sealed
