"""Judges a foreign index by its mapping: a filter and a real-time read must mean the same there."""

from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import accumulate

from ragward.errors import Misconfigured
from ragward.retrieval.elastic.layout import Json
from ragward.retrieval.stamp import Embedding
from ragward.settings.index import MountedVector, MountSettings

_WORDS = ("text", "match_only_text", "keyword")


@dataclass(frozen=True)
class Shape:
    """Where the mount's fields are searched, in the one index that its name stands for."""

    index: str
    words: tuple[str, ...]
    allow: str
    deny: str | None
    classification: str | None
    vector: str | None
    similarity: str | None


def judge(mount: MountSettings, described: Json, model: Embedding | None) -> Shape:
    """`described` is what Elasticsearch says of the indices under the mount's name."""
    if not described:
        raise _fault("name", mount.name, "is no open index or alias that this account may see")
    if len(described) > 1:
        raise _fault("name", mount.name, f"stands for {len(described)} indices. Name one of them")
    ((index, about),) = described.items()
    mapping = about["mappings"]
    # The recheck gets a document by its id alone.
    for found, fault in (
        (about.get("data_stream"), "is a data stream"),
        (about["aliases"].get(mount.name, {}).get("filter"), "is an alias with a filter"),
        (mapping.get("_routing", {}).get("required"), "requires a routing value"),
        (mapping.get("_source", {}).get("enabled") is False, "keeps no _source"),
    ):
        if found:
            raise _fault("name", mount.name, f"{fault}, so access could not be rechecked by id")

    fields = _Fields(mapping)
    for setting, path in read_fields(mount).items():
        fields.require_in_source(setting, path)
    named = {"text": mount.text, "title": mount.title}
    words = [("search", path) for path in mount.search] or named.items()
    vector = mount.vector if model else None
    return Shape(
        index=index,
        words=tuple(fields.worded(setting, path) for setting, path in words if path),
        allow=fields.exact("allow", mount.allow),
        deny=mount.deny and fields.exact("deny", mount.deny),
        classification=mount.classification
        and fields.exact("classification", mount.classification),
        vector=vector.field if vector else None,
        similarity=fields.similarity(vector, model) if vector and model else None,
    )


def read_fields(mount: MountSettings) -> dict[str, str]:
    """By setting, the fields that are read from `_source`."""
    settings = {"text", "title", "url", "allow", "deny", "classification"}
    return mount.model_dump(include=settings, exclude_none=True)


class _Fields:
    def __init__(self, mapping: Json) -> None:
        self._source = mapping.get("_source", {})
        self._stored = dict(_flattened(mapping))
        self._all = self._stored | {
            f"{path}.{name}": sub
            for path, field in self._stored.items()
            for name, sub in field.get("fields", {}).items()
        }
        self._all |= {name: {"type": "runtime"} for name in mapping.get("runtime", ())}

    def require_in_source(self, setting: str, path: str) -> None:
        """A deny list that the recheck cannot read would count as empty."""
        if self._field(setting, path)["type"] in ("alias", "runtime") or path not in self._stored:
            raise _fault(setting, path, "is derived. Name the field as it stands in _source")
        steps = list(accumulate(path.split("."), lambda before, step: f"{before}.{step}"))

        def among(patterns: list[str]) -> bool:
            return any(fnmatchcase(step, pattern) for step in steps for pattern in patterns)

        if among(self._source.get("excludes", [])) or not among(
            self._source.get("includes", ["*"])
        ):
            raise _fault(setting, path, "is left out of _source")

    def worded(self, setting: str, path: str) -> str:
        field = self._field(setting, path)
        if field["type"] not in _WORDS or field.get("index") is False:
            raise _fault(setting, path, f"must be an indexed field of type {' or '.join(_WORDS)}")
        return path

    def exact(self, setting: str, path: str) -> str:
        """The field, or its sub-field, that holds each value whole.

        Analysed, `group:hr-interns` would also be found as `hr`.
        """
        if any(path in field.get("copy_to", ()) for field in self._stored.values()):
            raise _fault(setting, path, "is filled by copy_to, which _source does not show")
        subfields = (f"{path}.{name}" for name in self._stored[path].get("fields", ()))
        for name in (path, *subfields):
            field = self._all[name]
            is_altered = not field.keys().isdisjoint(("normalizer", "null_value", "script"))
            if field["type"] == "keyword" and field.get("index", True) and not is_altered:
                return name
        raise _fault(
            setting,
            path,
            "cannot be matched exactly. It or a sub-field of it must be an indexed keyword, "
            "without a normalizer, null_value or script",
        )

    def similarity(self, vector: MountedVector, model: Embedding) -> str:
        if vector.model != model.name:
            raise Misconfigured(
                f"index.mount.vector.model is {vector.model}, and questions are embedded by "
                f"{model.name}. Set models.embedding to {vector.model}, or to none."
            )
        setting, path = "vector.field", vector.field
        field = self._field(setting, path)
        is_floats = field["type"] == "dense_vector" and field.get("element_type") in (None, "float")
        if not is_floats or not field.get("index", True):
            raise _fault(setting, path, "must be an indexed dense_vector of floats")
        if (held := field.get("dims", "no")) != model.dimensions:
            raise _fault(setting, path, f"has {held} dimensions, so it was not made by {model}")
        return str(field.get("similarity", "cosine"))

    def _field(self, setting: str, path: str) -> Json:
        if path not in self._all:
            raise _fault(setting, path, "is not in the mapping, or is inside a nested field")
        return self._all[path]


def _flattened(mapping: Json, prefix: str = "") -> Iterator[tuple[str, Json]]:
    for name, field in mapping.get("properties", {}).items():
        if field.get("type", "object") == "object":
            yield from _flattened(field, f"{prefix}{name}.")
        else:
            yield prefix + name, field


def _fault(setting: str, value: str, fault: str) -> Misconfigured:
    return Misconfigured(f"index.mount.{setting}: '{value}' {fault}.")
