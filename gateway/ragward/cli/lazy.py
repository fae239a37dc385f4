"""Commands that are imported when they are named, so that none pays for the others' start-up."""

import pkgutil
from collections.abc import Iterator, Mapping
from typing import Any

from typer import Typer
from typer.core import TyperGroup
from typer.main import get_group


def lazy_group(places: Mapping[str, str]) -> type[TyperGroup]:
    """`places` gives each command's function, or its own `Typer`, as `module:name` under `cli`."""

    class LazyGroup(TyperGroup):
        def __init__(self, **options: Any) -> None:
            options["commands"] = _Commands(places)
            super().__init__(**options)

        def list_commands(self, _context: object) -> list[str]:
            return list(places)

    return LazyGroup


class _Commands(Mapping[str, object]):
    def __init__(self, places: Mapping[str, str]) -> None:
        self._places = places

    def __getitem__(self, name: str) -> object:
        found = pkgutil.resolve_name(f"ragward.cli.{self._places[name]}")
        holder = Typer(rich_markup_mode="markdown")
        if isinstance(found, Typer):
            holder.add_typer(found, name=name)
        else:
            holder.command(name)(found)
        return get_group(holder).commands[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
