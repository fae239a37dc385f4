"""`/v1/search`: screened passages for a caller who brings a model of their own."""

from litestar import Response, post
from pydantic import BaseModel, ConfigDict, Field

from ragward.api.bodies import HttpRequest, read_body
from ragward.api.context import caller_of, origin_of
from ragward.api.limits import MAX_QUESTION_CHARACTERS
from ragward.api.models import pipeline_named
from ragward.api.wording import record_headers
from ragward.documents import Trust
from ragward.filters import NO_FILTERS, Filters
from ragward.settings.routes import MAIN_ROUTE


class Search(BaseModel):
    model_config = ConfigDict(extra="forbid")

    query: str = Field(max_length=MAX_QUESTION_CHARACTERS, pattern=r"\S")
    k: int = Field(default=10, ge=1, le=100)
    filters: Filters | None = None


class SearchRequest(Search):
    route: str = MAIN_ROUTE


class Passage(BaseModel):
    document_id: str
    chunk_id: str
    title: str
    headings: list[str]
    page: int | None
    text: str
    trust: Trust
    url: str | None


class SearchReply(BaseModel):
    id: str = Field(description="The audit record's.")
    passages: list[Passage]


@post("/v1/search", status_code=200, body=SearchRequest, reply=SearchReply)
async def search(request: HttpRequest) -> Response[dict[str, object]]:
    """Up to `k` passages that the caller may read, best first."""
    body = await read_body(request, SearchRequest)
    found = await pipeline_named(request, body.route).search(
        body.query,
        body.k,
        caller_of(request),
        origin_of(request, "search"),
        body.filters or NO_FILTERS,
    )
    return Response(found.shown(), headers=record_headers(found.id))


ROUTES = (search,)
