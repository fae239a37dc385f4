"""YAML files that operators write, with errors that name the file, line and field."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import yaml
from pydantic import ValidationError
from yaml.constructor import SafeConstructor

from ragward.decoding import read_text
from ragward.errors import BadInput, Misconfigured, describe_fault

MAX_BYTES = 4_000_000
_MAX_NODES = 500_000  # Aliases that refer to aliases grow a small file exponentially.


@dataclass(frozen=True)
class YamlFile:
    path: Path
    text: str
    data: dict[str, Any]
    _root: yaml.Node | None

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            text = read_text(path, limit=MAX_BYTES)
            root = yaml.compose(text, yaml.SafeLoader)
            _check_nodes(root, path)
            data = root and SafeConstructor().construct_document(root)
        except BadInput as error:
            raise Misconfigured(f"{path}: {error}") from None
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            odd = re.search(r"^ *[\t\xa0]|:\xa0", text, re.MULTILINE)
            hint = (
                " (the file has a tab or a no-break space where YAML needs spaces)" if odd else ""
            )
            raise Misconfigured(f"{path}:{line}: not valid YAML: {error.problem}{hint}") from None
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            raise Misconfigured(f"{path}: not valid YAML: {error}") from None
        if not isinstance(data, dict | None):
            raise Misconfigured(f"{path}:1: expected lines of 'name: value'")
        return cls(path, text, data or {}, root)

    def invalid(self, error: ValidationError) -> Misconfigured:
        version, faulty = self.data.get("version"), [fault["loc"] for fault in error.errors()]
        if ("version",) in faulty and isinstance(version, int) and version > 1:
            # Its other faults are only what this release does not know yet.
            return Misconfigured(
                f"{self.path}:{self.line_of(('version',))}: version: {version} is newer than "
                "this release reads. Upgrade Ragward."
            )
        return Misconfigured(
            "\n".join(
                f"{self.path}:{self.line_of(fault['loc']) or 1}: "
                + describe_fault(fault["loc"], fault["msg"])
                for fault in error.errors()
            )
        )

    def line_of(self, location: tuple[int | str, ...]) -> int | None:
        """The line of a field, or of its nearest ancestor in the file."""
        node, line = self._root, None
        for step in location:
            if found := [pair for pair in _children(node) if pair[0] == str(step)]:
                _, line, node = found[0]
        return line


def _children(node: yaml.Node | None) -> list[tuple[str, int, yaml.Node]]:
    """The key, line and node of each child."""
    if isinstance(node, yaml.MappingNode):
        return [(str(key.value), key.start_mark.line + 1, value) for key, value in node.value]
    if isinstance(node, yaml.SequenceNode):
        return [(str(n), item.start_mark.line + 1, item) for n, item in enumerate(node.value)]
    return []


def _check_nodes(root: yaml.Node | None, path: Path) -> None:
    """Refuse a repeated key: YAML would keep the last, and silently drop a restriction."""
    pending = [root]
    for _ in range(_MAX_NODES):
        if not pending:
            return
        seen = set()
        for key, line, child in _children(pending.pop()):
            if key in seen:
                raise Misconfigured(f"{path}:{line}: {key}: given twice")
            seen.add(key)
            pending.append(child)
    raise Misconfigured(f"{path}: more than {_MAX_NODES:,} values")
