from concurrent.futures import ThreadPoolExecutor

import anyio
import pytest

from ragward.errors import Misconfigured
from ragward.keys import Purpose, create_keys, load_keys, rotate_keys
from tests.audit.samples import Place, events_in


def test_keys_are_private_distinct_and_never_replaced(tmp_path):
    create_keys(tmp_path)
    before = [load_keys(tmp_path, purpose) for purpose in Purpose]
    create_keys(tmp_path)

    assert [load_keys(tmp_path, purpose) for purpose in Purpose] == before
    assert len({keys.current.secret for keys in before}) == len(Purpose)
    assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}


def test_a_missing_or_damaged_key_file_says_what_to_do(tmp_path):
    with pytest.raises(Misconfigured, match="ragward init"):
        load_keys(tmp_path, Purpose.TOKENS)
    (tmp_path / "tokens.json").write_text('{"format": 1, "keys": []}')
    with pytest.raises(Misconfigured, match="not a key file"):
        load_keys(tmp_path, Purpose.TOKENS)
    (tmp_path / "tokens.json").write_text('{"format": 2, "vault": "kms.example"}')
    with pytest.raises(Misconfigured, match="Upgrade Ragward"):
        load_keys(tmp_path, Purpose.TOKENS)


@pytest.mark.parametrize("purpose", Purpose)
def test_rotating_puts_a_new_key_first_and_keeps_the_old(tmp_path, purpose):
    create_keys(tmp_path)
    old = load_keys(tmp_path, purpose)
    rotated = rotate_keys(tmp_path, purpose)

    assert (rotated.keys[1:], load_keys(tmp_path, purpose)) == (old.keys, rotated)
    files = [file for file in tmp_path.iterdir() if file.name != ".lock"]
    assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * len(Purpose)


def test_rotations_at_once_lose_no_key(tmp_path):
    create_keys(tmp_path)
    with ThreadPoolExecutor(8) as threads:
        rings = list(threads.map(lambda _: rotate_keys(tmp_path, Purpose.AUDIT), range(16)))
    assert {ring.current for ring in rings} < set(load_keys(tmp_path, Purpose.AUDIT).keys)


def test_the_command_rotates_revokes_and_records_but_never_drops_the_logs_keys(ragward, tmp_path):
    ragward("init")
    ragward("keys", "rotate", "checkpoints")
    ragward("keys", "rotate", "tokens", "--revoke")
    for purpose in ("audit", "checkpoints"):
        assert "cannot be revoked" in ragward("keys", "rotate", purpose, "--revoke", status=1).err

    listed = ragward("keys", "list", "--json")
    retired = [key["purpose"] for key in listed.json["keys"] if key["state"] == "retired"]
    assert retired == ["checkpoints"]
    token_key = load_keys(tmp_path / "keys", Purpose.TOKENS).current
    assert token_key.secret.hex() not in listed.out + ragward("keys", "list").out

    async def recorded():
        async with Place(tmp_path).opened() as log:
            return await events_in(log)

    latest, _ = anyio.run(recorded)
    assert latest.details == {"purpose": "tokens", "key": token_key.id, "revoked": True}
