"""Tries a mount's spellings on some of its documents. A wrong one only ever shows as no result."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ragward.errors import Misconfigured
from ragward.retrieval.elastic.cluster import Cluster
from ragward.retrieval.elastic.layout import Json
from ragward.retrieval.mounted.dialect import Dialect
from ragward.retrieval.mounted.source import values_at
from ragward.settings.index import IndexSettings, MountSettings

SAMPLE = 200
_DRAWN_FROM = 1_000_000  # In each shard, so that a huge index answers within the time-out.
_FORMS_NAMED = 5


async def survey(settings: IndexSettings, mount: MountSettings) -> str:
    """What became of the sample's access lists. Raises if they let nobody read anything."""
    fields = list(filter(None, (mount.allow, mount.deny)))
    # At random, since neighbours tend to come from one folder.
    draw = {"query": {"function_score": {"random_score": {}}}, "terminate_after": _DRAWN_FROM}
    search = draw | {"size": SAMPLE, "_source": fields}
    cluster = Cluster(settings)
    try:
        (hits,) = await cluster.search(mount.name, [search])
    finally:
        await cluster.close()

    dialect, sources = Dialect(mount), [hit.get("_source", {}) for hit in hits]
    hidden = sum(dialect.access(source) is None for source in sources)
    finding = f"{hidden} of {len(sources)} sampled documents are hidden from everyone"
    if forms := Counter(_unexplained(dialect, sources, fields)).most_common(_FORMS_NAMED):
        finding += (
            f", and values of the form {', '.join(form for form, _ in forms)} stand for nobody: "
            "see index.mount.users, groups and values"
        )
    if hidden == len(sources) > 0:
        raise Misconfigured(f"{finding}.")
    return finding


def _unexplained(dialect: Dialect, sources: Sequence[Json], fields: Sequence[str]) -> Iterator[str]:
    """Their forms alone: reports get passed around, and the values are people's names."""
    for value in (each for source in sources for at in fields for each in values_at(source, at)):
        if not dialect.read(value):
            prefix, colon, _ = value.partition(":")
            yield f"{prefix[:40]}:NAME" if colon else "NAME"
