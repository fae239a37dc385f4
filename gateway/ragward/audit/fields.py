"""How records and events are cut into an entry's fields, and put together from what survives."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from ragward.audit.records import Action, Event, Fate, Opening, Record, Summary
from ragward.audit.store import Stored
from ragward.errors import Misconfigured, describe

Values = Mapping[str, Any]
Model = TypeVar("Model", bound=BaseModel)

# What the document said is stored once, and can be shown to its reader apart from what the gateway
# made of it (ranks, the scanner's score).
_PASSAGE = ("document_id", "chunk_id", "version", "title", "headings", "page", "text")
# These name people, so they are fields of their own, with a value for each chunk.
_BY_CHUNK = {"grants": "grant", "reviewers": "released_by"}

# What is required, as it reads once erased.
_EMPTY: dict[str, object] = {"groups": (), "versions": {}}
_EMPTY |= dict.fromkeys(("user", "clearance", "question", "trace_id"), "")

LASTING = frozenset(
    {"id", "kind", "opened_at", "protocol", "policy", "test"} | {"closed_at", "outcome", "reason"}
)
"""What is left of a record when it expires."""

_UPKEEP = (
    Action.CONTENT_ERASED,
    Action.ERASURE_COMPLETED,
    Action.POLICY_CHANGED,
    Action.ROUTE_POLICY_CHANGED,
    Action.KEY_ROTATED,
)


def of_opening(opening: Opening) -> dict[str, Any]:
    values = opening.model_dump()
    chunks = values.pop("chunks")
    # So that a page of summaries opens no passage.
    values["documents"] = _used((c.document_id, c.fate) for c in opening.chunks)
    for name, key in _BY_CHUNK.items():
        values[name] = [chunk.pop(key) for chunk in chunks]
    for number, chunk in enumerate(chunks):
        values[f"passage/{number}"] = {field: chunk.pop(field) for field in _PASSAGE}
        values[f"chunk/{number}"] = chunk
    return values


def of_event(event: Event) -> dict[str, Any]:
    return event.model_dump(exclude={"index", "erased"})


def numbers(opening: Values) -> list[int]:
    """Of the chunks that survive."""
    return sorted(int(name[8:]) for name in opening if name.startswith("passage/"))


def expiring(event: Values) -> set[str]:
    """What an event loses to retention. The log's own upkeep explains the rest, so it stays."""
    if event["action"] in _UPKEEP:
        return set()
    lasting = (
        {"action", "at", "details"} if event["action"] == Action.HOLD_LIFTED else {"action", "at"}
    )
    return set(event) - lasting


def chunks(opening: Values) -> Iterator[dict[str, Any]]:
    people = {key: opening[name] for name, key in _BY_CHUNK.items() if name in opening}
    for n in numbers(opening):
        yield opening[f"passage/{n}"] | opening[f"chunk/{n}"] | {k: v[n] for k, v in people.items()}


def record(*halves: Stored) -> Record:
    values = _merged(halves, Record.model_fields) | {"chunks": list(chunks(halves[0]))}
    return _as(Record, values, halves[0])


def summary(*halves: Stored) -> Summary:
    values = _merged(halves, Summary.model_fields)
    if "documents" not in values:
        values["documents"] = _used((c["document_id"], c["fate"]) for c in chunks(halves[0]))
    return _as(Summary, values, halves[0])


def event(entry: Stored) -> Event:
    values = _merged([entry], Event.model_fields) | {"index": entry.index}
    return _as(Event, values, entry)


def strings(value: object, key: str = "") -> Iterator[tuple[str, str]]:
    """Every string in a JSON value, with the key that it stands under."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict):
        for inner_key, inner in value.items():
            yield from strings(inner, inner_key)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from strings(inner, key)


def _merged(entries: Sequence[Stored], wanted: Iterable[str]) -> dict[str, Any]:
    values = {name: entry[name] for entry in entries for name in wanted if name in entry}
    erased = [name for entry in entries for name in entry.erased]
    if "actor" in erased and "user" in values:
        values["actor"] = ""  # Else what was done in a user's name would read as their own.
    return _EMPTY | values | {"erased": erased}


def _as(model: type[Model], values: Values, first: Stored) -> Model:
    """Fields that a later version wrote are passed over; those an earlier lacked have defaults."""
    try:
        return model.model_validate(values, extra="ignore")
    except ValidationError as error:  # It was sealed with this log's key, so it is not damage.
        raise Misconfigured(
            f"Entry {first.index} was written by a newer version of Ragward. Upgrade this one. "
            f"({describe(error)[:120]})"
        ) from None


def _used(fates: Iterable[tuple[str, str]]) -> list[str]:
    return list(dict.fromkeys(document for document, fate in fates if fate == Fate.USED))
