"""The `RAGWARD_*` variables, which override the settings file."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_settings import BaseSettings, EnvSettingsSource

from ragward.errors import Misconfigured


class Variables(EnvSettingsSource):
    def __init__(self, settings: type[BaseSettings], given: Mapping[str, Any]) -> None:
        super().__init__(settings)
        self._given = given

    def __call__(self) -> dict[str, Any]:
        return dict(_spelt_as_in(self._given, super().__call__()))

    def decode_complex_value(self, field_name: str, field: FieldInfo, value: Any) -> Any:
        """What is no JSON list or object is left to its setting, whose error names it."""
        with suppress(ValueError):
            if isinstance(decoded := json.loads(value), list | dict):
                return decoded
        return value


def _spelt_as_in(given: Any, values: Any) -> Any:
    """A shell can name the route `gpt-4` only as GPT_4.

    Taken as it stands, that would be a new route, which sent its key to the top level's server.
    """
    if not (isinstance(given, Mapping) and isinstance(values, dict)):
        return values
    spellings = {re.sub("[^a-z0-9]", "_", str(name).lower()): name for name in given}
    named = ((key if key in given else spellings.get(key, key), values[key]) for key in values)
    return {name: _spelt_as_in(given.get(name), value) for name, value in named}


def refuse_misspelt_variables(settings: type[BaseModel]) -> None:
    """A misspelt RAGWARD_POLICY must not leave the gateway on another policy."""
    known = list(_names(settings))
    for variable, value in os.environ.items():
        prefix, _, name = variable.lower().partition("_")
        # Only near misses, since users have their own RAGWARD_TOKEN.
        stray = {name, name.removesuffix("_file")}.isdisjoint(known)
        of_kubernetes = name.startswith("service_") or value.startswith("tcp://")
        if prefix == "ragward" and stray and not of_kubernetes:
            for meant in get_close_matches(name, known, n=1, cutoff=0.9):
                raise Misconfigured(f"{variable} is no setting. Use RAGWARD_{meant.upper()}.")


def _names(model: type[BaseModel], prefix: str = "") -> Iterator[str]:
    for name, field in model.model_fields.items():
        if isinstance(field.default, BaseModel):
            yield from _names(type(field.default), f"{prefix}{name}__")
        else:
            yield prefix + name
