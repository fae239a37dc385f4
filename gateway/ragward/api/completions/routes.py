"""`/v1/chat/completions`."""

from litestar import post
from litestar.types import ASGIApp

from ragward.api.annotating import annotator_for
from ragward.api.bodies import HttpRequest, read_body
from ragward.api.completions.reply import CompletionsDialect
from ragward.api.completions.request import CompletionRequest
from ragward.api.relay import relay


@post("/v1/chat/completions", status_code=200, body=CompletionRequest)
async def create_completion(request: HttpRequest) -> ASGIApp:
    """Answer the last question from the caller's documents, in OpenAI's Chat Completions."""
    body = await read_body(request, CompletionRequest)
    include_usage = bool(body.stream_options and body.stream_options.include_usage)
    dialect = CompletionsDialect(body.model, include_usage, annotator_for(request))
    return relay(request, "chat_completions", body, dialect)


ROUTES = (create_completion,)
