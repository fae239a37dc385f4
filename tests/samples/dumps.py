"""An Elasticsearch index and a PostgreSQL log as files, and back. Loading knows no layout."""

import json
import re
import subprocess

import httpx

from ragward.retrieval.elastic import layout
from tests.support.postgres import binaries

_OWN_SETTINGS = {"creation_date", "provided_name", "routing", "uuid", "version"}


def _client(url):
    checked = {"response": [httpx.Response.raise_for_status]}
    return httpx.Client(base_url=url, trust_env=False, timeout=60, event_hooks=checked)


def dump_index(index, file):
    """Each name is kept without `index.name`, so that the dump can be loaded under another."""
    dump = {}
    with _client(index.url) as http:
        http.post(f"/{index.name}-*/_refresh")
        for name, found in sorted(http.get(f"/{index.name}-*").json().items()):
            settings = found["settings"]["index"]
            dump[name.removeprefix(index.name)] = {
                "aliases": [alias.removeprefix(index.name) for alias in found["aliases"]],
                "settings": {key: settings[key] for key in settings.keys() - _OWN_SETTINGS},
                "mappings": found["mappings"],
                "documents": _documents(http, name),
            }
    text = json.dumps(dump, indent=1, ensure_ascii=False, sort_keys=True)
    file.write_text(re.sub(r"(?<=\d,)\n +(?=-?\d)", "", text) + "\n", encoding="utf-8")


def _documents(http, name):
    hits = http.post(f"/{name}/_search", json={"size": 1_000}).json()["hits"]["hits"]
    return {hit["_id"]: _left_out(hit) | hit["_source"] for hit in hits}


def _left_out(hit):
    """`_source` has no terms or vectors, so the release that wrote them makes them anew."""
    if "chunk" not in hit["_source"]:
        return {}
    return layout.content(layout.read_chunk(hit), layout.read_vectors(hit))


def load_index(file, index):
    with _client(index.url) as http:
        for suffix, dump in json.loads(file.read_bytes()).items():
            name, documents = index.name + suffix, dump.pop("documents")
            aliases = {index.name + alias: {} for alias in dump["aliases"]}
            http.put(f"/{name}", json=dump | {"aliases": aliases})
            for document_id, body in documents.items():
                http.put(f"/{name}/_doc/{document_id}", json=body)
            http.post(f"/{name}/_refresh")


def dump_log(url, file):
    dump = subprocess.check_output([binaries() / "pg_dump", "--no-owner", url], text=True)
    # Comments name the server's build, and only a recent psql knows \restrict.
    file.write_text(re.sub(r"(?m)^(--.*|\\(un)?restrict .*|)\n", "", dump))


def load_log(file, url):
    options = ["--quiet", "--no-psqlrc", "--set=ON_ERROR_STOP=1", f"--file={file}"]
    subprocess.run([binaries() / "psql", *options, url], check=True, stdout=subprocess.DEVNULL)
