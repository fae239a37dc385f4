"""What a caller may add to a search. Filters apply on top of the scope, so they only narrow.

`Filters.admits` is the definition, and every back end must agree with it.
"""

import math
import re
import sys
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import (
    AliasChoices,
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    model_validator,
)

from ragward.documents import Document, Label, Scalar, first_moment, last_moment, within

MAX_CONDITIONS = 32
MAX_VALUES = 1_000
"""In all the lists of one filter together."""

Value = str | int | float | datetime
Scale = Literal["number", "time"]

_TOO_MANY = f"at most {MAX_CONDITIONS} conditions"
_METADATA = "metadata."
_OWN_FIELDS = ("id", "source", "updated_at")
_TIME_FIELDS = ("updated_at", "metadata.effective_from", "metadata.effective_until")
_NUMERAL = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def fields_of(document: Document) -> list[str]:
    keys = (*vars(document.metadata), *(document.metadata.model_extra or ()))
    return [*_OWN_FIELDS, *(_METADATA + key for key in keys)]


def values_of(document: Document, field: str) -> list[Value]:
    if field in _OWN_FIELDS:
        return [getattr(document, field)]
    metadata, key = document.metadata, field.removeprefix(_METADATA)
    # Not getattr, which would find a method for a key such as "copy".
    value = vars(metadata).get(key, (metadata.model_extra or {}).get(key))
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]


def spelling(value: Value) -> str:
    """Values are equal if spelt alike, since a spreadsheet's "2024" is a program's 2024."""
    if isinstance(value, bool):
        return str(value).lower()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def microseconds(moment: datetime) -> int:
    return (moment - _EPOCH) // timedelta(microseconds=1)


def position(value: Value) -> tuple[Scale, float] | None:
    """Where a number or a time lies, also one written as text. None for anything else."""
    if isinstance(value, bool):
        return None
    if isinstance(value, str) and _NUMERAL.fullmatch(value):
        value = float(value)
    if isinstance(value, int | float):
        return "number", float(max(-sys.float_info.max, min(value, sys.float_info.max)))
    try:
        return "time", microseconds(value if isinstance(value, datetime) else first_moment(value))
    except ValueError:
        return None


@dataclass(frozen=True)
class OneOf:
    spellings: frozenset[str]

    def holds(self, value: Value) -> bool:
        return spelling(value) in self.spellings


@dataclass(frozen=True)
class Between:
    """Both ends are included."""

    scale: Scale
    low: float
    high: float

    def holds(self, value: Value) -> bool:
        found = position(value)
        return found is not None and found[0] == self.scale and self.low <= found[1] <= self.high


class Condition(NamedTuple):
    """Met if any of the field's values passes the test."""

    field: str
    test: OneOf | Between


class Range(BaseModel):
    """Numbers, or ISO 8601 dates and times. A date stands for its whole day."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    gt: Scalar | None = None
    gte: Scalar | None = None
    lt: Scalar | None = None
    lte: Scalar | None = None

    @model_validator(mode="before")
    @classmethod
    def _few(cls, given: object) -> object:
        return within(given, len(cls.model_fields), "a range has only gt, gte, lt and lte")

    @model_validator(mode="after")
    def _comparable(self) -> Self:
        self.between()
        return self

    def between(self) -> Between:
        scales: set[Scale] = set()
        low, high = -math.inf, math.inf
        for operator, bound in self.model_dump(exclude_none=True).items():
            if (found := position(bound)) is None:
                raise ValueError(f"{operator} must be a number, or a date such as 2026-03-31")
            scale, first = found
            scales.add(scale)
            if scale == "time":
                last: float = microseconds(last_moment(bound))
                before, after = first - 1, last + 1
            else:
                last = first
                before, after = math.nextafter(first, -math.inf), math.nextafter(last, math.inf)
            low = max(low, {"gt": after, "gte": first}.get(operator, low))
            high = min(high, {"lt": before, "lte": last}.get(operator, high))
        if len(scales) != 1:
            raise ValueError("a range needs gt, gte, lt or lte, with all numbers or all dates")
        return Between(scales.pop(), low, high)


def _shape(wanted: object) -> str:
    if isinstance(wanted, dict | Range):
        return "range"
    return "list" if isinstance(wanted, list | tuple) else "value"


Wanted = Annotated[
    Annotated[Scalar, Tag("value")]
    | Annotated[list[Scalar], Field(max_length=MAX_VALUES, fail_fast=True), Tag("list")]
    | Annotated[Range, Tag("range")],
    Discriminator(_shape),
]


class Filters(BaseModel):
    """Each entry is a value, a list of values or a range. Any other key is a metadata key."""

    model_config = ConfigDict(frozen=True, extra="allow")
    __pydantic_extra__: dict[Label, Wanted]

    document_id: Wanted | None = Field(None, validation_alias=AliasChoices("document_id", "id"))
    source: Wanted | None = None
    collection: Wanted | None = None
    updated_at: Wanted | None = None
    metadata: dict[Label, Wanted] = {}

    def admits(self, document: Document) -> bool:
        return all(
            any(map(test.holds, values_of(document, field))) for field, test in self.conditions
        )

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        return tuple(Condition(field, _test(field, wanted)) for field, wanted in self._entries())

    @model_validator(mode="before")
    @classmethod
    def _few(cls, given: object) -> object:
        if isinstance(given, dict):
            within(given.get("metadata"), MAX_CONDITIONS, _TOO_MANY)
        return within(given, MAX_CONDITIONS + len(cls.model_fields), _TOO_MANY)

    @model_validator(mode="after")
    def _bounded(self) -> Self:
        if sum(len(each) for _, each in self._entries() if isinstance(each, list)) > MAX_VALUES:
            raise ValueError(f"at most {MAX_VALUES} listed values in all")
        if len(self.conditions) > MAX_CONDITIONS:
            raise ValueError(_TOO_MANY)
        return self

    def _entries(self) -> list[tuple[str, Wanted]]:
        own = {"id": self.document_id, "source": self.source, "updated_at": self.updated_at}
        bare = {"collection": self.collection} | (self.model_extra or {})
        keyed = [(_METADATA + key, each) for key, each in (*bare.items(), *self.metadata.items())]
        return [(field, each) for field, each in (*own.items(), *keyed) if each is not None]


def _test(field: str, wanted: Wanted) -> OneOf | Between:
    if field in _TIME_FIELDS:
        if isinstance(wanted, str) and position(wanted):
            wanted = Range(gte=wanted, lte=wanted)
        if not isinstance(wanted, Range) or wanted.between().scale != "time":
            raise ValueError(f"{field} takes a date such as 2026-03-31, or a range of dates")
    if isinstance(wanted, Range):
        return wanted.between()
    return OneOf(frozenset(map(spelling, wanted if isinstance(wanted, list) else [wanted])))


NO_FILTERS = Filters.model_validate({})
