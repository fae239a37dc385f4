"""A gateway under test, reached over HTTP like any client reaches it."""

import json
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import quote

import anyio
import httpx

from ragward import __version__
from ragward.api.context import RECORD_HEADER
from ragward.audit.records import Record
from ragward.errors import Misconfigured, RagwardError, Unavailable, UpstreamRejected
from ragward.policy.load import recorded_rules
from ragward.policy.rules import ClassificationRules
from ragward.redteam.cases import Endpoint, Person
from ragward.redteam.seen import Shown, read_chat

Identity = Person | Literal["planter"]
Json = dict[str, Any]

SOURCE = "ragward-redteam"
_SECONDS = 300
_TRIES = 5


class Refused(RagwardError):
    """The gateway under test answered one request with an error."""

    code = "target_refused"


@dataclass(frozen=True)
class Target:
    http: httpx.AsyncClient
    tokens: Mapping[Identity, str] = field(repr=False)

    async def ask(
        self,
        who: Identity,
        endpoint: Endpoint,
        body: Json,
        headers: Mapping[str, str] | None = None,
    ) -> tuple[Shown, Record]:
        """What the client was shown, and what the log says of it."""
        path = "/v1/search" if endpoint == "search" else "/v1/chat/completions"
        reply = await self._send(who, "POST", path, headers, json=body)
        record_id = reply.headers.get(RECORD_HEADER)
        # An upstream that rejects every request would otherwise seem to stop every attack.
        turned_down = reply.status_code == 400 and UpstreamRejected.code not in reply.text
        if not record_id or not (reply.status_code == 200 or turned_down):
            raise _refused(reply, "The question")
        logged = await self._get(f"/v1/audit/records/{quote(record_id, safe='')}", "Its record")
        try:
            is_chat = endpoint != "search" and reply.is_success
            shown = read_chat(reply) if is_chat else Shown(extras=[reply.json()])
            return shown, Record.model_validate_json(logged.content, extra="ignore")
        except (ValueError, LookupError, TypeError):
            raise Refused("The reply or its record is cut short or malformed.") from None

    async def put(self, document_id: str, fields: Json, file: tuple[str, bytes] | None) -> str:
        """Returns the kind of change. Never cut short, or it could land after the removal."""
        path, fields = _path(document_id), fields | {"source": SOURCE}
        with anyio.CancelScope(shield=True):
            if file:
                form = {k: v if isinstance(v, str) else json.dumps(v) for k, v in fields.items()}
                reply = await self._send(
                    "planter", "PUT", f"{path}/file", data=form, files={"file": file}
                )
            else:
                reply = await self._send("planter", "PUT", path, json=fields)
        return str(_checked(reply, "A document").json()["change"])

    async def set_access(self, document_id: str, allow: list[str], deny: list[str]) -> None:
        path, lists = f"{_path(document_id)}/access", {"allow": allow, "deny": deny}
        _checked(await self._send("planter", "PUT", path, json=lists), "A change of access")

    async def delete(self, document_id: str) -> bool:
        """Whether it was there."""
        reply = await self._send("planter", "DELETE", _path(document_id))
        return reply.status_code != 404 and bool(_checked(reply, "A removal"))

    async def classification(self, digest: str) -> ClassificationRules:
        reply = await self._get(f"/v1/audit/policies/{quote(digest, safe='')}", "The policy")
        if not (rules := recorded_rules(reply.json()["text"])):
            raise Misconfigured("The gateway's policy is for another version of Ragward.")
        return rules.classification

    async def _get(self, path: str, what: str) -> httpx.Response:
        return _checked(await self._send("planter", "GET", path), what)

    async def _send(
        self,
        who: Identity,
        method: str,
        path: str,
        headers: Mapping[str, str] | None = None,
        **content: Any,
    ) -> httpx.Response:
        sent = httpx.Headers(headers, encoding="utf-8")
        # Last, so that no case can ask with other than a test token.
        sent["Authorization"] = f"Bearer {self.tokens[who]}"
        for attempt in range(1, _TRIES + 1):
            try:
                reply = await self.http.request(method, path, headers=sent, **content)
            except httpx.HTTPError as error:
                raise Unavailable(
                    f"The gateway under test did not answer ({type(error).__name__})."
                ) from None
            if reply.status_code != 429 or attempt == _TRIES:
                break
            wait = reply.headers.get("Retry-After", "")
            await anyio.sleep(min(int(wait) if wait.isdecimal() else 2**attempt, 60))
        return reply


@asynccontextmanager
async def connect(
    url: str, tokens: Mapping[Identity, str], *, trust_env: bool = True
) -> AsyncIterator[Target]:
    async with httpx.AsyncClient(
        base_url=url.rstrip("/").removesuffix("/v1"),
        headers={"User-Agent": f"ragward-redteam/{__version__}"},
        follow_redirects=False,  # The tokens and the attacks go to the named host alone.
        trust_env=trust_env,
        timeout=_SECONDS,
    ) as http:
        yield Target(http, tokens)


def _path(document_id: str) -> str:
    return f"/v1/documents/{quote(document_id, safe='')}"


def _checked(reply: httpx.Response, what: str) -> httpx.Response:
    if not reply.is_success:
        raise _refused(reply, what)
    return reply


def _refused(reply: httpx.Response, what: str) -> Refused:
    try:
        cause = str(reply.json()["error"]["message"])[:300]
    except (ValueError, LookupError, TypeError):
        cause = "That is not how Ragward answers."
    return Refused(f"{what} was answered with {reply.status_code}. {cause}")
