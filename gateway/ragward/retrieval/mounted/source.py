"""The values of a field in a foreign `_source`."""

import json
from collections.abc import Iterator


def values_at(node: object, path: str | None) -> Iterator[str]:
    """As Elasticsearch indexes them: through any arrays, and under keys with dots in them."""
    if path is None or node is None or node == "":
        return
    if isinstance(node, list):
        for each in node:
            yield from values_at(each, path)
    elif not path:
        yield node if isinstance(node, str) else json.dumps(node)
    elif isinstance(node, dict):
        for key, inner in node.items():
            if path == key or path.startswith(f"{key}."):
                yield from values_at(inner, path[len(key) + 1 :])
