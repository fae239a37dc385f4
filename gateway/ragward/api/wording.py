"""What the replies of all protocols have in common."""

import json
from typing import Any

from pydantic_core import to_jsonable_python

from ragward.api.context import RECORD_HEADER
from ragward.conversation import Citation, Done
from ragward.pipeline import Reply

Json = dict[str, Any]


def record_headers(record_id: str) -> dict[str, str]:
    """The OpenAI and Anthropic SDKs each show one of the other two as the request's id."""
    return dict.fromkeys((RECORD_HEADER, "X-Request-Id", "Request-Id"), record_id)


def raw_headers(record_id: str | None) -> list[tuple[bytes, bytes]]:
    """For a reply in plain ASGI, which the application's own headers do not reach."""
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    headers |= record_headers(record_id) if record_id else {}
    return [(name.lower().encode(), value.encode()) for name, value in headers.items()]


def frame(data: Json) -> bytes:
    """A server-sent event. JSON holds no line break, so no text can end it early."""
    return f"data: {json.dumps(data, separators=(',', ':'))}\n\n".encode()


def named_frame(data: Json) -> bytes:
    return f"event: {data['type']}\n".encode() + frame(data)


def address_of(citation: Citation) -> str:
    """Every protocol requires one, so a source without an approved address gets a name."""
    return citation.url or f"urn:ragward:chunk:{citation.chunk_id}"


def extension(reply: Reply, done: Done) -> Json:
    """What no protocol has a field for. It stands under the key `ragward`."""
    return {
        "record": reply.record_id,
        "answerer": reply.answerer,
        "sources": to_jsonable_python(done.citations),
        "grounding": to_jsonable_python(done.grounding),
    }
