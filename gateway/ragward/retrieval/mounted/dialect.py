"""Between the values in another system's access fields and Ragward's principals."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from ragward.access import Access, checked_name
from ragward.retrieval.elastic.layout import Json
from ragward.retrieval.mounted.source import values_at
from ragward.settings.index import NAME, MountSettings


class Dialect:
    """`read` is the definition, and `spell` gives exactly the values that it would match."""

    def __init__(self, mount: MountSettings) -> None:
        self._allow, self._deny, self._values = mount.allow, mount.deny, mount.values
        self._read_again = lru_cache(65_536)(self.read)
        self._forms = [
            (kind, *spelling.split(NAME))
            for kind, spellings in (("user", mount.users), ("group", mount.groups))
            for spelling in spellings
        ]

    def access(self, source: Json) -> Access | None:
        """A document's lists. None if it is hidden from everyone."""
        allow, deny = (
            [self._read_again(value) for value in values_at(source, field)]
            for field in (self._allow, self._deny)
        )
        # A deny that names nobody whom Ragward knows may yet mean this caller.
        if not (any(allow) and all(deny)):
            return None
        # Unvalidated, since another system's lists may be longer than Ragward's own.
        return Access.model_construct(
            allow=frozenset[str]().union(*allow), deny=frozenset[str]().union(*deny)
        )

    def read(self, value: str) -> set[str]:
        """Whom a value stands for. Empty if nobody could have it."""
        if value in self._values:
            return {self._values[value]}
        fits = [
            (kind, value[len(before) : len(value) - len(after)])
            for kind, before, after in self._forms
            if value.startswith(before) and value[len(before) :].endswith(after)
        ]
        # The form that explains most of it wins. Beside a bare {name}, a user who is called
        # "group:hr" would otherwise be that group.
        shortest = min((len(name) for _, name in fits), default=0)
        return {f"{kind}:{name}" for kind, name in fits if len(name) == shortest and _is_name(name)}

    def spell(self, principals: Collection[str]) -> list[str]:
        listed = {value for value, principal in self._values.items() if principal in principals}
        formed = {
            value
            for principal in principals
            for value in self._formed(principal)
            if principal in self.read(value)
        }
        return sorted(listed | formed)

    def _formed(self, principal: str) -> Iterator[str]:
        its_kind, _, name = principal.partition(":")
        return (before + name + after for kind, before, after in self._forms if kind == its_kind)


def _is_name(name: str) -> bool:
    try:
        return checked_name(name) == name
    except ValueError:
        return False
