"""A real Elasticsearch for tests: a pytest plugin, and `python -m tests.support.elasticsearch`."""

import hashlib
import os
import shutil
import signal
import ssl
import subprocess
import sys
import tempfile
import uuid
import zipfile
from pathlib import Path

import httpx
import pytest
import trustme
import yaml

from ragward.settings import IndexSettings
from tests.support.lifecycle import CannotStart, Service, hand_over, unprivileged
from tests.support.services import free_port

VERSION = "8.19.21"
ARTIFACT = f"org.elasticsearch.distribution.integ-test-zip:elasticsearch:{VERSION}:zip"
SHA256 = "215d5f3dbf0609a149f6218a9e47b6ae2df34ebbff3c5754e35f15a5e5393c8a"


class ElasticsearchServer(Service):
    """One node. Secured, it speaks TLS and has two users, each with a role that the docs give."""

    name = "Elasticsearch"
    username = "ragward"
    reader = "reader"
    password = "canary-password-7f3a"

    def __init__(self, *, secured=False):
        super().__init__()
        self.secured = secured
        self.url = f"{'https' if secured else 'http'}://127.0.0.1:{self.port}"
        self.ca_certs = None

    def index_settings(self, **changes):
        """Settings for an index of its own on this server."""
        login = {"username": self.username, "password": self.password, "ca_certs": self.ca_certs}
        values = {"url": self.url, "name": unique_name()} | (login if self.secured else {})
        return IndexSettings(**values | changes)

    @property
    def _home(self):
        return self.folder / f"elasticsearch-{VERSION}"

    def _install(self):
        with zipfile.ZipFile(_fetch()) as files:
            files.extractall(self.folder)
        for program in (self._home / "bin").iterdir():
            program.chmod(0o755)
        config = {
            "discovery.type": "single-node",
            "network.host": "127.0.0.1",
            "http.port": self.port,
            "transport.port": free_port(),
            "cluster.routing.allocation.disk.threshold_enabled": False,
            "xpack.security.enabled": self.secured,
        } | (self._secure() if self.secured else {})
        (self._home / "config/elasticsearch.yml").write_text(yaml.safe_dump(config))
        hand_over(self.folder)
        for user in (self.username, self.reader) if self.secured else ():
            add = ["useradd", user, "-p", self.password, "-r", user]
            users = self._home / "bin/elasticsearch-users"
            subprocess.run([users, *add], check=True, capture_output=True, **self._launch_options())

    def _secure(self):
        config = self._home / "config"
        authority = trustme.CA()
        self.ca_certs = config / "ca.pem"
        authority.cert_pem.write_to_path(self.ca_certs)
        certificate = authority.issue_cert("127.0.0.1", key_type=trustme.KeyType.RSA)
        certificate.private_key_pem.write_to_path(config / "key.pem")
        certificate.cert_chain_pems[0].write_to_path(config / "certificate.pem")
        rights = {
            self.username: ["read", "write", "manage"],
            self.reader: ["read", "view_index_metadata"],
        }
        roles = {
            user: {"indices": [{"names": ["ragward-*"], "privileges": privileges}]}
            for user, privileges in rights.items()
        }
        (config / "roles.yml").write_text(yaml.safe_dump(roles))
        return {
            "xpack.security.autoconfiguration.enabled": False,
            "xpack.security.http.ssl.enabled": True,
            "xpack.security.http.ssl.key": "key.pem",
            "xpack.security.http.ssl.certificate": "certificate.pem",
        }

    def _launch(self, **streams):
        command = [self._home / "bin/elasticsearch"]
        return subprocess.Popen(command, **streams, **self._launch_options())

    def _launch_options(self):
        environment = {
            "PATH": os.environ["PATH"],
            "ES_JAVA_HOME": _java_home(),
            "ES_JAVA_OPTS": "-Xms512m -Xmx512m",
        }
        return {"cwd": self._home, "env": environment} | unprivileged()

    def _ready(self):
        if self.secured:  # Its user may not ask for the cluster's health.
            path = "/ragward-*/_count"
            trust = ssl.create_default_context(cafile=self.ca_certs)
            options = {"auth": (self.username, self.password), "verify": trust}
        else:
            path, options = "/_cluster/health?wait_for_status=yellow&timeout=1s", {}
        try:
            return httpx.get(self.url + path, trust_env=False, **options).is_success
        except httpx.TransportError:
            return False


def _java_home():
    if home := os.environ.get("ES_JAVA_HOME") or os.environ.get("JAVA_HOME"):
        return home
    if java := shutil.which("java"):
        return str(Path(java).resolve().parents[1])
    raise CannotStart("Install Java 17 or later, or set RAGWARD_TEST_ELASTICSEARCH_URL.")


def _fetch():
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "ragward-tests"
    archive = cache / f"elasticsearch-{VERSION}.zip"
    if not archive.exists():
        if not shutil.which("mvn"):
            raise CannotStart("Install Maven and Java, or set RAGWARD_TEST_ELASTICSEARCH_URL.")
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            copy = ["dependency:copy", f"-Dartifact={ARTIFACT}", f"-DoutputDirectory={scratch}"]
            maven = subprocess.run(["mvn", "-q", "-B", *copy], cwd=scratch, capture_output=True)
            if maven.returncode:
                raise CannotStart(f"Maven could not fetch {ARTIFACT}:\n{maven.stdout.decode()}")
            (Path(scratch) / archive.name).replace(archive)
    if hashlib.sha256(archive.read_bytes()).hexdigest() != SHA256:
        raise RuntimeError(f"{archive} has the wrong checksum. Delete it to fetch it again.")
    return archive


def unique_name():
    return f"ragward-test-{uuid.uuid4().hex[:12]}"


running = ElasticsearchServer.running


@pytest.fixture(scope="session")
def elasticsearch_url():
    if url := os.environ.get("RAGWARD_TEST_ELASTICSEARCH_URL"):
        yield url.rstrip("/")
    else:
        for server in ElasticsearchServer.running():
            yield server.url


@pytest.fixture
def elasticsearch_settings(elasticsearch_url):
    settings = IndexSettings(url=elasticsearch_url, name=unique_name(), timeout_seconds=60)
    yield settings
    with httpx.Client(base_url=elasticsearch_url, trust_env=False, timeout=60) as http:
        if names := ",".join(http.get(f"/{settings.name}-*/_alias").json()):
            http.delete(f"/{names}").raise_for_status()


@pytest.fixture(params=["embedded", "elasticsearch"])
def index_settings(request):
    """An empty index on each back end."""
    if request.param == "embedded":
        return IndexSettings(name=unique_name())
    return request.getfixturevalue("elasticsearch_settings")


def main():
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        with ElasticsearchServer() as server:
            print(server.url, flush=True)  # noqa: T201
            signal.pause()
    except CannotStart as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
