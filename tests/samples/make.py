"""Makes a new folder of samples with this release's commands: `python -m tests.samples.make vN`."""

import argparse
import gzip
import io
import json
import os
import shutil
import sys
from contextlib import ExitStack, chdir, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import httpx

from ragward import __version__
from ragward.cli.app import app
from ragward.settings import IndexSettings
from tests.samples.dumps import dump_index, dump_log
from tests.support.elasticsearch import ElasticsearchServer, unique_name
from tests.support.postgres import PostgresServer

SAMPLES = Path(__file__).resolve().parent
_THROWAWAY = "These keys are public, and open only made-up samples. Never use them in a gateway.\n"
_PACKED_FROM_BYTES = 100_000
_ALWAYS = ("--since", "2020-01-01", "--until", "2100-01-01")


def ragward(*arguments):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True)) as printed:
        status = app([str(each) for each in arguments], "ragward", standalone_mode=False)
    said = printed.buffer.getvalue().decode().strip()
    if status:
        sys.exit(f"ragward {' '.join(map(str, arguments))} failed:\n{said}")
    return json.loads(said) if said and "--json" in arguments else said


def ask(user, question):
    return ragward("ask", question, "--user", user, "--json")["id"]


def use_a_gateway():
    """Gives the gateway in this folder one of each thing that it stores."""
    ragward("init")
    ragward("ingest", "handbook", "--source", "handbook", "--manifest", "manifest.yaml")
    ragward("documents", "access", "handbook/parking.md", "--allow", "user:dana@corp.example")
    ragward("quarantine", "withhold-document", "handbook/alarm.md", "--reason", "Out of date.")
    flagged = ragward("quarantine", "list", "--json")["passages"]
    digests = {passage["document_id"]: passage["digest"] for passage in flagged}
    for ruling, name in {"release": "handbook/course.md", "confirm": "handbook/invoice.md"}.items():
        ragward("quarantine", ruling, name, digests[name], "--reason", "Reviewed.")

    records = {
        "ana": ask("ana", "How many days of annual leave do staff get?"),
        "ben": ask("ben", "When are salaries paid?"),
    }
    ragward("audit", "checkpoint")
    for purpose in ("audit", "checkpoints", "verdicts"):
        ragward("keys", "rotate", purpose)
    records["cara"] = ask("cara", "Is annual leave counted in days?")
    hold = ragward("audit", "hold", "--user", "cara", "--reason", "A dispute.", "--json")["id"]
    for user in ("ben", "cara"):
        ragward("audit", "erase", "--user", user, "--reason", "They asked.")

    create = ("service-keys", "create", "--days", 0, "--group", "staff", "--json")
    service_keys = {name: ragward(*create, name)["secret"] for name in ("active", "revoked")}
    ragward("service-keys", "revoke", "revoked")
    keys = ragward("audit", "key", "--all").split()
    return {"records": records, "hold": hold, "service_keys": service_keys, "verifier_keys": keys}


def issue(folder, facts):
    folder.mkdir()
    ragward("audit", "receipt", facts["records"]["ana"], "--output", folder / "receipt.json")
    ragward("audit", "report", *_ALWAYS, "--output", folder / "report.html")
    ragward("audit", "report", *_ALWAYS, "--output", folder / "report.json", "--json")
    ragward("backup", folder / "backup", "--with-keys")
    ragward("audit", "export", "--format", "bundle", "--output", folder / "bundle.jsonl")
    ragward("audit", "checkpoint", "--output", folder / "checkpoint.txt")
    report = ragward("redteam", "run", "suite.yaml", "--variants", 0, "--json")
    (folder / "red-team.json").write_text(json.dumps(report, indent=1) + "\n")


def make_files(made):
    with chdir(shutil.copytree(SAMPLES / "inputs", made / "files")):
        facts = use_a_gateway()
        issue(made / "issued", facts)
        return facts


def make_servers(made):
    with ExitStack() as stack:
        url = os.environ.get("RAGWARD_TEST_ELASTICSEARCH_URL")
        index = IndexSettings(
            url=url or stack.enter_context(ElasticsearchServer()).url, name=unique_name()
        )
        stack.callback(_drop, index)
        log = stack.enter_context(PostgresServer()).new_database()
        servers = {"INDEX__URL": index.url, "INDEX__NAME": index.name, "AUDIT__URL": log}
        stack.enter_context(patch.dict(os.environ, {f"RAGWARD_{k}": v for k, v in servers.items()}))
        stack.enter_context(chdir(shutil.copytree(SAMPLES / "inputs", made / "servers")))
        facts = use_a_gateway()
        ragward("audit", "export", "--output", made / "servers.jsonl")
        ragward("audit", "checkpoint")
        dump_index(index, Path("elasticsearch.json"))
        dump_log(log, Path("postgresql.sql"))
        return facts


def _drop(index):
    with httpx.Client(base_url=index.url, trust_env=False, timeout=60) as http:
        for name in http.get(f"/{index.name}-*/_alias").json():
            http.delete(f"/{name}").raise_for_status()


def tidy(made):
    """A log is encrypted, so it is its export that would show a path."""
    local = [os.fsencode(f"{path}/") for path in (made, SAMPLES.parents[1], Path.home())]
    for path in sorted(filter(Path.is_file, made.rglob("*"))):
        if any(each in path.read_bytes() for each in local):
            sys.exit(f"{path.relative_to(made)} holds a path of this machine.")
        if path.name.endswith(("-wal", "-shm")):
            sys.exit(f"{path.relative_to(made)} was left behind: a database is still open.")
        if path.name in (".gitignore", ".lock", "servers.jsonl"):
            path.unlink()
        elif path.stat().st_size > _PACKED_FROM_BYTES:
            Path(f"{path}.gz").write_bytes(gzip.compress(path.read_bytes(), mtime=0))
            path.unlink()
    for keys in list(made.rglob("keys")):
        (keys / "THROWAWAY.txt").write_text(_THROWAWAY)
    for second_place in made.glob("*/checkpoints"):
        for path in sorted(second_place.rglob("*.checkpoint"))[1:-1]:
            path.unlink()


def main():
    parser = argparse.ArgumentParser("python -m tests.samples.make", description=__doc__)
    parser.add_argument("version", help="the new folder's name, such as v2")
    target = SAMPLES / parser.parse_args().version
    if target.exists():
        sys.exit(f"{target} exists. Released samples never change: name the next version.")
    for name in list(os.environ):
        if name.startswith(("RAGWARD_", "OTEL_")) and not name.startswith("RAGWARD_TEST_"):
            del os.environ[name]
    os.environ["LOGNAME"] = "operator"  # The log names whoever is at the terminal.

    with TemporaryDirectory() as scratch:
        made = Path(scratch).resolve()
        for name, make in {"files": make_files, "servers": make_servers}.items():
            facts = {"release": __version__} | make(made)
            (made / name / "facts.json").write_text(json.dumps(facts, indent=2) + "\n")
        tidy(made)
        shutil.copytree(made, target)


if __name__ == "__main__":
    main()
