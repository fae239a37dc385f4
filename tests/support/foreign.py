"""An index as a connector would fill it: documents with access lists, and a dynamic mapping."""

from contextlib import asynccontextmanager, contextmanager

import httpx

from ragward.library.indices import open_any_index
from ragward.retrieval.stamp import Embedding
from ragward.settings import IndexSettings
from tests.support.elasticsearch import unique_name
from tests.support.gateway import settings_in
from tests.support.indexing import DIMENSIONS

ALLOW = "_allow_access_control"
KEYWORD = {"type": "keyword"}
TEXT = {"type": "text"}
DYNAMIC = {"type": "text", "fields": {"keyword": KEYWORD | {"ignore_above": 256}}}
VECTOR = {"type": "dense_vector", "dims": DIMENSIONS, "index": True, "similarity": "cosine"}
FIELDS = {
    **dict.fromkeys((ALLOW, "body", "title", "link", "level"), DYNAMIC),
    "acl": {"properties": {"deny": DYNAMIC}},
    "embedding": VECTOR,
}
MOUNT = {
    "text": "body",
    "title": "title",
    "url": "link",
    "vector": {"field": "embedding", "model": "made-up"},
    "allow": ALLOW,
    "deny": "acl.deny",
    "classification": "level",
    "users": ["user:{name}", "email:{name}"],
}
MODEL = Embedding("made-up", DIMENSIONS)


class Foreign:
    """Its owner's side. `name` is an alias, and nothing refreshes the index but `put`."""

    def __init__(self, http):
        self.http, self.name, self.indices = http, unique_name(), []

    def create(self, fields=FIELDS, settings=None, **mapping):
        self.indices.append(index := f"{self.name}-{len(self.indices)}")
        body = {
            "mappings": {"properties": fields} | mapping,
            "settings": {"refresh_interval": -1, "number_of_replicas": 0} | (settings or {}),
        }
        self.http.put(f"/{index}", json=body, params={"wait_for_active_shards": int(not settings)})
        moves = [{"remove": {"index": old, "alias": self.name}} for old in self.indices[-2:-1]]
        actions = [*moves, {"add": {"index": index, "alias": self.name}}]
        self.http.post("/_aliases", json={"actions": actions})

    def put(self, name, body, allow=("everyone",), refresh=True, **fields):
        source = {"body": body} | ({} if allow is None else {ALLOW: allow}) | fields
        self.http.put(f"/{self.name}/_doc/{name}", json=source, params={"refresh": refresh})

    def settings(self, login=None, **mount):
        url = str(self.http.base_url)
        mount = MOUNT | {"name": self.name} | mount
        return IndexSettings(url=url, timeout_seconds=60, mount=mount, **login or {})

    @asynccontextmanager
    async def mounted(self, folder, login=None, **mount):
        settings = settings_in(folder, index=self.settings(login, **mount))
        index = await open_any_index(settings, MODEL)
        try:
            yield index
        finally:
            await index.close()


@contextmanager
def foreign_index(url, **options):
    hooks = {"response": [httpx.Response.raise_for_status]}
    with httpx.Client(
        base_url=url, trust_env=False, event_hooks=hooks, timeout=60, **options
    ) as http:
        foreign = Foreign(http)
        foreign.create()
        try:
            yield foreign
        finally:
            http.delete(f"/{','.join(foreign.indices)}")
