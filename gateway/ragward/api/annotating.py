"""An answer's sources as `url_citation` annotations, which both of OpenAI's protocols have."""

from collections.abc import Callable, Sequence

from ragward.api.bodies import HttpRequest
from ragward.api.wording import Json, address_of
from ragward.conversation import Citation

Annotate = Callable[[Sequence[Citation]], list[Json]]


def annotator_for(request: HttpRequest) -> Annotate:
    """The headers are unsigned, so they choose a wording and nothing else."""
    is_open_webui = any(name.startswith("x-openwebui-") for name in request.headers)
    return _by_position if is_open_webui else _by_address


def _by_address(citations: Sequence[Citation]) -> list[Json]:
    return [_annotation(address_of(each), each.title, each.start, each.end) for each in citations]


def _by_position(citations: Sequence[Citation]) -> list[Json]:
    """Open WebUI labels `[n]` with the nth distinct address, so no number may be left out.

    It also sends Google any address or title that starts with `http`, for an icon. None does here.
    """
    cited = {each.number: (each.title, each.start, each.end) for each in citations}
    numbered = ((n, *cited.get(n, ("Not cited", 0, 0))) for n in range(1, max([0, *cited]) + 1))
    return [
        _annotation(f"urn:ragward:source:{number}", f"[{number}] {title}", start, end)
        for number, title, start, end in numbered
    ]


def _annotation(url: str, title: str, start: int, end: int) -> Json:
    return {"url": url, "title": title, "start_index": start, "end_index": end}
