"""What is particular to PostgreSQL: TLS, passwords, waiting, and a server that goes away."""

import asyncio
import socket

import pytest
import trustme

from ragward.audit.backends import is_exposed
from ragward.errors import AuditUnavailable, Misconfigured
from ragward.settings import AuditSettings
from tests.audit.samples import POLICY, Place, opening, request


@pytest.fixture
def place(tmp_path, postgres_url):
    return Place(tmp_path, postgres_url)


async def test_the_certificate_is_checked_against_a_private_authority(place, postgres, tmp_path):
    async with place.opened(ca_certs=postgres.ca_certs) as log:
        await request(log)
        ours = (
            "FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = 'ragward'"
        )
        assert postgres.run(f"SELECT bool_and(ssl) {ours}") == [[True]]

    trustme.CA().cert_pem.write_to_path(stranger := tmp_path / "other.pem")
    for wrong in (
        {"ca_certs": stranger},
        {"url": f"{place.url}?sslmode=verify-full"},
        {"url": place.url.replace("127.0.0.1", "localhost"), "ca_certs": postgres.ca_certs},
    ):
        with pytest.raises(AuditUnavailable, match="certificate was refused"):
            await place.connect(**wrong)
    with pytest.raises(Misconfigured, match="must be verify-full"):
        await place.connect(url=f"{place.url}?sslmode=disable", ca_certs=postgres.ca_certs)
    with pytest.raises(Misconfigured, match=r"absent\.pem cannot be used"):
        await place.connect(ca_certs=tmp_path / "absent.pem")


async def test_a_server_across_a_network_is_checked_unless_the_url_opts_out(place, monkeypatch):
    monkeypatch.setattr("ragward.audit.postgres._is_local", lambda _: False)
    with pytest.raises(AuditUnavailable, match=r"audit\.ca_certs.*\?sslmode=require") as refusal:
        await place.connect()
    assert refusal.value.retry_after is None
    async with place.opened(url=f"{place.url}?sslmode=require") as log:
        await log.check()


async def test_a_server_without_tls_is_named_with_the_way_to_allow_it(tmp_path):
    async def decline(reader, writer):
        await reader.readexactly(8)
        writer.write(b"N")
        writer.close()

    async with await asyncio.start_server(decline, "127.0.0.1") as server:
        url = f"postgresql://ana@127.0.0.1:{server.sockets[0].getsockname()[1]}/audit"
        with pytest.raises(AuditUnavailable, match=r"offers no TLS.*\?sslmode=disable"):
            await Place(tmp_path, f"{url}?sslmode=verify-full").connect()


@pytest.mark.parametrize(
    ("rest", "exposed"),
    [
        ("db.example/audit", False),
        ("db.example/audit?sslmode=prefer", True),
        ("localhost.example/audit?sslmode=require", True),
        ("192.0.2.7/audit?sslmode=disable", True),
        ("localhost/audit?sslmode=disable", False),
        ("[::1]/audit?sslmode=disable", False),
        ("/audit?host=/run/postgresql&sslmode=disable", False),
    ],
)
def test_only_an_unchecked_server_across_a_network_is_exposed(tmp_path, rest, exposed):
    assert is_exposed(AuditSettings(url=f"postgresql://ana@{rest}"), tmp_path) is exposed


async def test_a_wrong_password_is_named_and_not_echoed(place, postgres):
    with pytest.raises(AuditUnavailable, match="password authentication failed") as refusal:
        await place.connect(url=place.url.replace(postgres.password, "canary"))
    assert "canary" not in str(refusal.value)


async def test_a_server_that_never_answers_is_given_up_on(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as mute:
        url = f"postgresql://ana@127.0.0.1:{mute.getsockname()[1]}/audit"
        with pytest.raises(AuditUnavailable, match="timed out"):
            await Place(tmp_path, url).connect(timeout_seconds=0.01)


async def test_a_write_gives_up_on_a_lock_that_another_process_keeps(place):
    async with place.opened() as other, place.opened(timeout_seconds=0.3) as log:
        with (
            other._database.transaction(write=True),
            pytest.raises(AuditUnavailable, match="lock timeout"),
        ):
            await log.open(opening(), POLICY)
        await request(log)


async def test_commits_are_durable_and_in_turn_whatever_the_servers_defaults(place):
    name = place.url.rpartition("/")[2]
    place.sql(f"ALTER DATABASE {name} SET synchronous_commit = off")
    place.sql(f"ALTER DATABASE {name} SET default_transaction_isolation = 'repeatable read'")
    async with place.opened() as one, place.opened() as other:
        await asyncio.gather(*(request(log) for log in (one, other) * 10))
        with one._database.transaction(write=True) as connection:
            assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"


async def test_the_log_is_unavailable_only_while_the_server_is_down(log, postgres):
    before = await request(log)
    with postgres.down(crash=True):
        for call in (log.open(opening(), POLICY), log.record(before), log.check()):
            with pytest.raises(AuditUnavailable, match="unavailable"):
                await call
    await request(log)
    postgres.restart()
    await request(log)
    assert (await log.record(before)).outcome == "answered"
    verification = await log.verify()
    assert (verification.ok, verification.size) == (True, 6)
