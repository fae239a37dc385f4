"""`/v1/responses`."""

from litestar import post
from litestar.types import ASGIApp

from ragward.api.annotating import annotator_for
from ragward.api.bodies import HttpRequest, read_body
from ragward.api.relay import relay
from ragward.api.responses.reply import ResponsesDialect
from ragward.api.responses.request import ResponseRequest


@post("/v1/responses", status_code=200, body=ResponseRequest)
async def create_response(request: HttpRequest) -> ASGIApp:
    """Answer the last question from the caller's documents, in OpenAI's Responses."""
    body = await read_body(request, ResponseRequest)
    dialect = ResponsesDialect(body.echoed(), annotator_for(request))
    return relay(request, "responses", body, dialect)


ROUTES = (create_response,)
