"""`ask` and `search`: the pipeline from a terminal, recorded like any request."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Option

from ragward.cli.local import on_behalf_of, with_gateway
from ragward.cli.options import AsJson, Config, Groups, User
from ragward.cli.output import err, say, say_json
from ragward.conversation import ChatRequest, Delta, Message, Origin, Thought
from ragward.filters import Filters
from ragward.settings.routes import MAIN_ROUTE

if TYPE_CHECKING:
    from ragward.assembly import Gateway
    from ragward.pipeline import Found

TERMINAL = Origin(protocol="cli")


def _a_question(text: str) -> str:
    if not text.strip():
        raise BadParameter("it is empty")
    return text.encode(errors="replace").decode()


Question = Annotated[str, Argument(callback=_a_question, show_default=False)]
FiltersOption = Annotated[
    str | None, Option("--filters", metavar="JSON", help='Such as {"collection": "hr"}.')
]
RouteOption = Annotated[
    str, Option("--route", metavar="NAME", help="What a client would send as its model.")
]


def parse_filters(given: str | None) -> Filters:
    return Filters.model_validate_json(given or "{}")


def ask(
    question: Question,
    user: User,
    groups: Groups = None,
    route: RouteOption = MAIN_ROUTE,
    filters: FiltersOption = None,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Answer a question as a user would be answered."""
    named = on_behalf_of(user, groups)
    request = ChatRequest(
        (Message("user", question),), filters=parse_filters(filters), streamed=not as_json
    )

    async def job(gateway: "Gateway") -> None:
        answer, caller = "", await gateway.identity.named(named)
        pipeline = gateway.routes.pipeline(route, caller)
        async with pipeline.answer(request, caller, TERMINAL) as reply:
            async for event in reply.events:
                if isinstance(event, Delta):
                    answer += event.text
                    if not as_json:
                        say(event.text, end="")
                elif isinstance(event, Thought):
                    continue
                elif as_json:
                    say_json(
                        {
                            "id": reply.record_id,
                            "answer": answer,
                            "sources": event.citations,
                            "grounding": event.grounding,
                        }
                    )
                else:
                    say()
                    err.print(f"Record {reply.record_id}", style="dim")

    with_gateway(config, job)


def search(
    question: Question,
    user: User,
    groups: Groups = None,
    k: Annotated[int, Option("--k", "-k", min=1, max=100, help="How many passages.")] = 10,
    route: RouteOption = MAIN_ROUTE,
    filters: FiltersOption = None,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Show the passages that a user would get, best first."""
    named, narrowing = on_behalf_of(user, groups), parse_filters(filters)

    async def job(gateway: "Gateway") -> "Found":
        caller = await gateway.identity.named(named)
        pipeline = gateway.routes.pipeline(route, caller)
        return await pipeline.search(question, k, caller, TERMINAL, narrowing)

    found = with_gateway(config, job)
    if as_json:
        return say_json(found.shown())
    for number, passage in enumerate(found.passages, 1):
        say(f"[{number}] {' > '.join((passage.title, *passage.headings))}", style="bold")
        say(passage.document_id, style="dim")
        say(passage.text + "\n")
    err.print(f"{len(found.passages)} passages. Record {found.id}", style="dim")
    return None
