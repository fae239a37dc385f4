"""A real PostgreSQL for tests: a pytest plugin, and `python -m tests.support.postgres`."""

import os
import shutil
import signal
import subprocess
import uuid
from contextlib import closing, suppress
from pathlib import Path

import pg8000.native
import pytest
import trustme

from tests.support.lifecycle import CannotStart, Service, hand_over, unprivileged


class PostgresServer(Service):
    """It offers TLS under a private authority. Its user owns each database, and is no superuser."""

    name = "PostgreSQL"
    stop_signal = signal.SIGINT  # It cuts every connection, where SIGTERM would wait for them.
    username = "ragward"
    password = "canary-password-91c4"

    def __init__(self, *, fsync=False):
        super().__init__()
        self._fsync = fsync  # Only a power cut tells the difference, but a benchmark must pay it.
        self.ca_certs = None

    def start(self):
        is_new = not self.folder
        super().start()
        if is_new:
            self.run(f"CREATE ROLE {self.username} LOGIN PASSWORD '{self.password}'")

    def new_database(self):
        """The URL of an empty database."""
        name = f"log_{uuid.uuid4().hex}"
        self.run(f"CREATE DATABASE {name} OWNER {self.username}")
        return f"postgresql://{self.username}:{self.password}@127.0.0.1:{self.port}/{name}"

    def run(self, statement):
        """As the superuser."""
        socket = f"{self.folder}/.s.PGSQL.{self.port}"
        with closing(pg8000.native.Connection("postgres", unix_sock=socket)) as connection:
            return connection.run(statement)

    def _launch(self, **streams):
        command = [binaries() / "postgres", "-D", self.folder / "data"]
        return subprocess.Popen(command, **streams, **self._options())

    def _ready(self):
        command = [binaries() / "pg_isready", "-q", "-h", self.folder, "-p", str(self.port)]
        return subprocess.run([*command, "-U", "postgres"], check=False).returncode == 0

    def _install(self):
        initdb, folder = binaries() / "initdb", self.folder
        authority = trustme.CA()
        self.ca_certs = folder / "ca.pem"
        authority.cert_pem.write_to_path(self.ca_certs)
        identity = folder / "server.pem"
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(identity)
        identity.chmod(0o600)
        hand_over(folder)
        options = ["-U", "postgres", "-E", "UTF8", "--no-locale", "--no-sync"]
        options += ["--auth-local=trust", "--auth-host=scram-sha-256"]
        made = subprocess.run(
            [initdb, *options, folder / "data"], capture_output=True, check=False, **self._options()
        )
        if made.returncode:
            raise CannotStart(f"initdb failed:\n{made.stderr.decode()}")
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": folder,
            "fsync": "on" if self._fsync else "off",
            "ssl": "on",
            "ssl_cert_file": identity,
            "ssl_key_file": identity,
        }
        with (folder / "data/postgresql.conf").open("a") as file:
            file.writelines(f"{name} = '{value}'\n" for name, value in settings.items())

    def _options(self):
        return {"cwd": self.folder, "env": {"PATH": os.environ["PATH"]}} | unprivileged()


def binaries():
    debian = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda p: float(p.parts[-3])
    )
    if initdb := (debian[-1] if debian else shutil.which("initdb")):
        return Path(initdb).resolve().parent
    raise CannotStart(
        "Install PostgreSQL 14 or later: `apt-get install postgresql`, or conda-forge's."
    )


@pytest.fixture(scope="session")
def postgres():
    """Shared. A test that stops it starts it again, as `down` does."""
    yield from PostgresServer.running()


@pytest.fixture
def postgres_url(postgres):
    url = postgres.new_database()
    yield url
    postgres.run(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with PostgresServer(fsync=True) as running, suppress(KeyboardInterrupt):
        print(running.new_database(), flush=True)  # noqa: T201
        signal.pause()
