"""A scripted Chat Completions server: `python -m benchmarks.speed.upstream PORT`.

Under /instant it sends a whole answer at once, a frame for each word. Under /slow it sends a word
at every beat, until the client leaves. It shares the cores with what is measured, so it parses
nothing.
"""

import asyncio
import json
import sys
from contextlib import suppress
from itertools import cycle

from aiohttp import web

OPENING = "According to the passages,"
BEAT_SECONDS = 0.1

_ANSWER = (
    f"{OPENING} the matter was settled in the way that the first of them describes [1]. "
    "The second gives the background, and agrees with it on every point [2]."
)
# The guards hold a word back for a beat if it could begin an identifier, a marker or the canary.
# That is no stall, so this has no number, no marker and no word that ends in a letter from a to z.
_RAMBLING = "voilà café déjà cliché touché fiancé sauté passé"
_HEADERS = {"Content-Type": "text/event-stream"}


def _frame(delta: dict[str, str], finish_reason: str | None = None) -> bytes:
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    head = {"id": "scripted", "object": "chat.completion.chunk", "created": 0, "model": "scripted"}
    return f"data: {json.dumps(head | {'choices': [choice]})}\n\n".encode()


def _words(text: str) -> list[bytes]:
    """As a model's tokens do, each but the first begins with its space."""
    first, *rest = text.split(" ")
    return [_frame({"content": word}) for word in (first, *(f" {word}" for word in rest)) if word]


_ROLE = _frame({"role": "assistant", "content": ""})
_WHOLE = b"".join([_ROLE, *_words(_ANSWER), _frame({}, "stop"), b"data: [DONE]\n\n"])
_BEGINNING, _ENDLESS = b"".join([_ROLE, *_words(OPENING)]), _words(f" {_RAMBLING}")


async def _instant(request: web.Request) -> web.Response:
    await request.read()
    return web.Response(body=_WHOLE, headers=_HEADERS)


async def _slow(request: web.Request) -> web.StreamResponse:
    await request.read()
    response, clock = web.StreamResponse(headers=_HEADERS), asyncio.get_running_loop().time
    with suppress(ConnectionError):
        await response.prepare(request)
        await response.write(_BEGINNING)
        began = clock()
        for beat, word in enumerate(cycle(_ENDLESS), 1):
            await asyncio.sleep(began + beat * BEAT_SECONDS - clock())
            await response.write(word)
    return response


async def _ready(_: web.Request) -> web.Response:
    return web.Response()


if __name__ == "__main__":
    app = web.Application()
    app.router.add_post("/instant/v1/chat/completions", _instant)
    app.router.add_post("/slow/v1/chat/completions", _slow)
    app.router.add_get("/readyz", _ready)
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), access_log=None, backlog=1024)
