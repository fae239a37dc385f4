"""What can be checked of docker/ without an engine."""

import json
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
import yaml

from ragward.settings import ServerSettings, load_settings
from tests.support.prometheus import program
from tests.support.services import missing

ROOT = Path(__file__).parents[1]
DOCKER = ROOT / "docker"
STACK = yaml.safe_load((DOCKER / "compose.yaml").read_text())
SERVICES = STACK["services"].values()


@pytest.fixture
def copied(tmp_path):
    """The stack with its secrets, outside the checkout."""
    for name in ("docker", "dashboards"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("secrets"))
    subprocess.run([tmp_path / "docker/make-secrets"], check=True)
    return tmp_path / "docker"


def compose():
    """Version 2 or later: on its own, or as Docker's plugin."""
    for command in (["docker-compose"], ["docker", "compose"]):
        if shutil.which(command[0]):
            version = subprocess.run([*command, "version", "--short"], capture_output=True)
            if version.returncode == 0 and not version.stdout.startswith(b"1."):
                return command
    return missing("Install Docker Compose 2 or later. conda-forge has docker-compose.")


def test_compose_accepts_the_stack_and_keeps_the_stores_and_keys_closed(copied):
    run = subprocess.run([*compose(), "config", "--format=json"], cwd=copied, capture_output=True)
    assert run.returncode == 0, run.stderr.decode()
    stack = json.loads(run.stdout)
    services = stack["services"]

    assert stack["networks"]["stores"]["internal"]
    beside = {name for name, service in services.items() if "stores" in service["networks"]}
    assert beside == {"admin", "gateway", "elasticsearch", "postgres"}
    assert {*services["elasticsearch"]["networks"], *services["postgres"]["networks"]} == {"stores"}
    writers = [
        name
        for name, service in services.items()
        for mount in service.get("volumes", ())
        if mount["source"] == "keys" and not mount.get("read_only")
    ]
    assert writers == ["admin"]
    build = services["gateway"]["build"]
    assert Path(build["context"], build["dockerfile"]).is_file()


def test_prometheus_accepts_its_file_and_the_rules_beside_it(copied):
    config = copied / "prometheus.yaml"
    config.write_text(config.read_text().replace("/run/secrets", "secrets"))
    shutil.copy(copied.parent / "dashboards/alerts.yaml", copied)
    run = subprocess.run([program("promtool"), "check", "config", config], capture_output=True)
    assert run.returncode == 0, run.stderr.decode() + run.stdout.decode()


def test_the_gateway_is_not_killed_before_its_shutdown_can_end():
    grace, server = STACK["services"]["gateway"]["stop_grace_period"], ServerSettings()
    assert int(grace.removesuffix("s")) >= server.shutdown_delay_seconds + server.drain_seconds + 20


def test_ports_are_on_loopback_and_images_have_full_versions():
    ports = [port for service in SERVICES for port in service.get("ports", ())]
    assert {port.partition(":")[0] for port in ports} == {"127.0.0.1"}
    images = [service["image"] for service in SERVICES if "build" not in service]
    assert [image for image in images if not re.search(r":v?\d+\.\d+", image)] == []


def test_every_mounted_file_exists():
    sources = {mount.split(":")[0] for service in SERVICES for mount in service.get("volumes", ())}
    assert [name for name in sources - set(STACK["volumes"]) if not (DOCKER / name).exists()] == []


def test_the_build_context_has_all_that_the_wheel_is_made_of():
    build = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]
    wheel = build["targets"]["wheel"]
    needed = {f"!{Path(path).parts[0]}" for path in (*wheel["packages"], *wheel["force-include"])}
    assert needed <= set((ROOT / ".dockerignore").read_text().splitlines())


def test_secrets_are_random_private_kept_and_all_that_the_settings_need(tmp_path):
    script, folder = shutil.copy(DOCKER / "make-secrets", tmp_path), tmp_path / "secrets"

    def make():
        subprocess.run([script], check=True)
        return {path.name: path.read_text() for path in folder.iterdir()}

    secrets = make()
    assert secrets.keys() == STACK["secrets"].keys()
    assert len(set(secrets.values())) == len(secrets)
    assert folder.stat().st_mode & 0o077 == 0
    assert make() == secrets

    text = (DOCKER / "ragward.yaml").read_text()
    mounted = set(STACK["services"]["gateway"]["secrets"])
    assert set(re.findall(r"/run/secrets/(\w+)", text)) == mounted
    (tmp_path / "ragward.yaml").write_text(text.replace("/run/secrets", str(folder)))
    settings = load_settings(tmp_path / "ragward.yaml")
    assert secrets["audit_password"] in settings.audit.url.get_secret_value()
