"""Requests to Elasticsearch. A 200 can hide a failure, so every reply is checked here."""

from collections.abc import AsyncIterator, Awaitable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from anyio import to_thread
from elastic_transport import ApiResponse, TransportError
from elasticsearch import ApiError, AsyncElasticsearch, ConnectionTimeout, SSLError
from pydantic_core import to_json

from ragward.errors import IndexUnavailable, Misconfigured
from ragward.retrieval.elastic.layout import SETTINGS, Json, only_if
from ragward.retrieval.elastic.proxy import proxied_node
from ragward.settings import IndexSettings

PAGE = 500
"""The most items in one request, so that each ends well within the time-out."""
_BULK_BYTES = 4_000_000
_PASSING = frozenset({429, 502, 503, 504})
"""Statuses of a cluster that is busy, or still starting."""
_ADVICE = {
    401: " Check index.api_key, or index.username and index.password.",
    403: " The account needs read, write and manage on the gateway's indices,"
    " or read and view_index_metadata on a mounted one.",
}


class Action(NamedTuple):
    """One item of a bulk request. Without a body, it deletes."""

    id: str
    body: Json | None = None
    if_revision: str | None = None
    if_absent: bool = False

    def encode(self) -> bytes:
        kind = "delete" if self.body is None else "create" if self.if_absent else "index"
        head = {kind: {"_id": self.id} | (only_if(self.if_revision) if self.if_revision else {})}
        return b"".join(to_json(line) + b"\n" for line in (head, self.body) if line is not None)


class Cluster:
    def __init__(self, settings: IndexSettings) -> None:
        options: Json = {"request_timeout": settings.timeout_seconds}
        if settings.api_key:
            options["api_key"] = settings.api_key.get_secret_value()
        if settings.username and settings.password:
            options["basic_auth"] = (settings.username, settings.password.get_secret_value())
        if settings.ca_certs:
            options["ca_certs"] = str(settings.ca_certs)
        if settings.proxy:
            options["node_class"] = proxied_node(settings)
        try:
            self._client = AsyncElasticsearch(settings.url, **options)
        except (ValueError, OSError):  # The client's own message may quote a password in the URL.
            raise Misconfigured(
                "index.url must be a scheme, host and port, such as https://search.example:9200; "
                "index.ca_certs, if set, needs https and must be a readable PEM file."
            ) from None

    async def ensure(self, alias: str, mapping: Json) -> list[Json]:
        """Create an index behind the alias unless there is one. Returns the mappings there."""
        indices = self._client.indices
        if not (found := await _reply(indices.get_mapping(index=alias, ignore_unavailable=True))):
            # Index and alias appear at once, and of two racing processes one finds them made.
            creation = indices.create(
                index=f"{alias}-1", aliases={alias: {}}, mappings=mapping, settings=SETTINGS
            )
            await _reply(creation, tolerate="resource_already_exists_exception")
            found = await _reply(indices.get_mapping(index=alias))
        return [index["mappings"] for index in found.values()]

    async def describe(self, name: str) -> Json:
        """The aliases and the mapping of each index that a name stands for."""
        return await _reply(self._client.indices.get(index=name, ignore_unavailable=True))

    async def drop(self, pattern: str) -> None:
        """One by one, since clusters refuse to delete by a wildcard."""
        for name in await _reply(self._client.indices.get_alias(index=pattern)):
            await _reply(self._client.indices.delete(index=name))

    async def add_fields(self, alias: str, properties: Json) -> None:
        await _reply(self._client.indices.put_mapping(index=alias, properties=properties))

    async def ask(self, searches: Sequence[tuple[str, Json]]) -> list[Json]:
        """The answer to each search of an alias, in one round trip."""
        lines: list[Json] = []
        for alias, search in searches:
            lines += ({"index": alias, "allow_partial_search_results": False}, search)
        reply = await _reply(self._client.msearch(searches=lines))
        return [_whole(response) for response in reply["responses"]]

    async def search(self, alias: str, searches: Sequence[Json]) -> list[list[Json]]:
        """The hits of each search."""
        answers = await self.ask([(alias, search) for search in searches])
        return [answer["hits"]["hits"] for answer in answers]

    async def scan(self, alias: str, query: Json) -> AsyncIterator[Json]:
        """Every hit, in the order of the field `key`."""
        search = {"query": query, "sort": ["key"], "size": PAGE, "seq_no_primary_term": True}
        while page := (await self.search(alias, [search]))[0]:
            for hit in page:
                yield hit
            search["search_after"] = page[-1]["sort"]

    async def get(
        self, alias: str, ids: Sequence[str], fields: Sequence[str] | None = None
    ) -> list[Json]:
        """Those that exist, in real time: whole, or only these fields of them."""
        found: list[Json] = []
        for start in range(0, len(ids), PAGE):
            page = ids[start : start + PAGE]
            request = self._client.mget(
                index=alias, ids=page, realtime=True, source_includes=fields
            )
            reply = await _reply(request)
            found += (item for item in reply["docs"] if _whole(item)["found"])
        return found

    async def bulk(self, alias: str, actions: Iterable[Action]) -> list[bool]:
        """Whether each action's condition held. They are made and encoded off the event loop."""
        held: list[bool] = []
        batches = _batches(actions)
        while batch := await to_thread.run_sync(lambda: next(batches, None)):
            # Without `require_alias`, a write to a deleted index would create an unmapped one.
            request = self._client.bulk(index=alias, operations=batch, require_alias=True)
            for item in (await _reply(request))["items"]:
                (outcome,) = item.values()
                held.append(outcome["status"] != 409)
                if held[-1] and "error" in outcome:
                    raise _refused(outcome)
        return held

    async def refresh(self, alias: str) -> None:
        _whole(await _reply(self._client.indices.refresh(index=alias)))

    async def close(self) -> None:
        await self._client.close()


def _batches(actions: Iterable[Action]) -> Iterator[list[Any]]:
    batch: list[bytes] = []
    size = 0
    for action in actions:
        batch.append(action.encode())
        size += len(batch[-1])
        if len(batch) >= PAGE or size >= _BULK_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


async def _reply(request: Awaitable[ApiResponse[Any]], tolerate: str | None = None) -> Json:
    try:
        return dict((await request).body)
    except ApiError as error:
        cause = error.body.get("error") if isinstance(error.body, dict) else None
        if tolerate and _kind(cause) == tolerate:
            return {}
        status = error.status_code
        raise IndexUnavailable(
            f"Elasticsearch answered {status} ({_kind(cause)}).{_ADVICE.get(status, '')}",
            retry_after=_pause(status),
        ) from None
    except SSLError:
        raise IndexUnavailable("TLS to Elasticsearch failed. Check index.ca_certs.") from None
    except ConnectionTimeout:
        raise IndexUnavailable(
            "Elasticsearch did not answer within index.timeout_seconds.", retry_after=1
        ) from None
    except TransportError as error:
        kind = type(error).__name__
        raise IndexUnavailable(
            f"Cannot reach Elasticsearch at index.url ({kind}).", retry_after=1
        ) from None


def _whole(reply: Json) -> Json:
    if "error" in reply:
        raise _refused(reply)
    if reply.get("timed_out") or reply.get("_shards", {}).get("failed"):
        raise IndexUnavailable("Elasticsearch gave a partial result.")
    return reply


def _refused(part: Json) -> IndexUnavailable:
    return IndexUnavailable(
        f"Elasticsearch failed part of a request ({_kind(part['error'])}).",
        retry_after=_pause(part.get("status")),
    )


def _pause(status: int | None) -> int | None:
    return 1 if status in _PASSING else None


def _kind(cause: object) -> str:
    """An error's type alone: its `reason` can quote a document or a question."""
    return str(cause.get("type")) if isinstance(cause, dict) else "not an Elasticsearch reply"
