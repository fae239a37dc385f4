"""The peer behind the two routes that the benchmark calls."""

import asyncio
import json
import os
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import torch
import uvicorn
from fastapi import FastAPI
from fastapi.responses import StreamingResponse
from haystack.components.generators.chat import OpenAIChatGenerator
from haystack.dataclasses import ChatMessage, StreamingChunk
from haystack.utils import Secret

from benchmarks.speed.peer.pipeline import Rag
from benchmarks.speed.peer.store import open_store, parser

_CORES = len(os.sched_getaffinity(0))
_LANES = _CORES
"""How many requests are worked on at once."""


class Workers:
    """A lone request gets every core, to be quick. Under load each gets one, to do the most."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(_LANES)
        self._under_way = 0

    async def run(self, work: Callable[..., Any], *arguments: object) -> Any:
        def with_a_share() -> Any:
            torch.set_num_threads(max(1, _CORES // min(_LANES, self._under_way or 1)))
            return work(*arguments)

        self._under_way += 1
        try:
            return await asyncio.wrap_future(self._pool.submit(with_a_share))
        finally:
            self._under_way -= 1


def create_app(rag: Rag, model: OpenAIChatGenerator) -> FastAPI:
    app, workers = FastAPI(), Workers()

    @app.get("/readyz")
    async def ready() -> None:
        await model.warm_up_async()

    @app.post("/v1/search")
    async def search(body: dict[str, Any]) -> dict[str, object]:
        found = await workers.run(rag.search, body["query"], body["k"])
        return {"passages": [{"document_id": each.meta["document_id"]} for each in found]}

    @app.post("/v1/chat/completions")
    async def chat(body: dict[str, Any]) -> StreamingResponse:
        prompt = await workers.run(rag.prompt, body["messages"][-1]["content"])
        return StreamingResponse(_relay(model, prompt), media_type="text/event-stream")

    return app


async def _relay(model: OpenAIChatGenerator, prompt: list[ChatMessage]) -> AsyncIterator[str]:
    pieces: asyncio.Queue[StreamingChunk | None] = asyncio.Queue()

    async def pass_on(piece: StreamingChunk) -> None:
        pieces.put_nowait(piece)
        await asyncio.sleep(0)  # Or an instant answer would be read whole before any is sent.

    call = asyncio.create_task(model.run_async(prompt, streaming_callback=pass_on))
    call.add_done_callback(lambda _: pieces.put_nowait(None))
    while piece := await pieces.get():
        choice = {"index": 0, "delta": {"content": piece.content}}
        yield f"data: {json.dumps({'object': 'chat.completion.chunk', 'choices': [choice]})}\n\n"
    await call
    yield "data: [DONE]\n\n"


def main() -> None:
    arguments = parser()
    arguments.add_argument("--upstream", required=True)
    arguments.add_argument("--rerank", action="store_true")
    arguments.add_argument("--port", type=int, required=True)
    options = arguments.parse_args()
    model = OpenAIChatGenerator(
        Secret.from_token("unused"), "scripted", api_base_url=options.upstream
    )
    app = create_app(Rag(open_store(options), reranks=options.rerank), model)
    uvicorn.run(app, host="127.0.0.1", port=options.port, access_log=False)


if __name__ == "__main__":
    main()
