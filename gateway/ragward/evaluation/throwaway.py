"""Settings for a trial run, which leave the operator's own index, log and policy as they are."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import anyio
import yaml

from ragward.errors import IndexUnavailable
from ragward.keys import create_keys
from ragward.policy.load import load_policy
from ragward.settings import IndexSettings, Settings


def apart(settings: Settings, folder: Path) -> Settings:
    """The operator's models, upstream and policy. All else is as new, and is kept in `folder`."""
    create_keys(folder / "keys")
    # Not Settings(...), which would read the operator's variables again.
    return Settings.model_construct(
        models=settings.models,
        upstream=settings.upstream,
        policy=settings.policy,
        data_dir=folder,
        keys_dir=folder / "keys",
    )


@asynccontextmanager
async def throwaway(settings: Settings, folder: Path) -> AsyncIterator[Settings]:
    """As `apart`, but on the operator's kind of index, under a name that is removed after."""
    own = await anyio.to_thread.run_sync(apart, settings, folder)
    # The account that reads a mounted index can create nothing beside it.
    index = (own.index if settings.index.mount else settings.index).model_copy(
        update={"name": f"{settings.index.name[:70]}-eval-{secrets.token_hex(8)}"}
    )
    try:
        yield own.model_copy(update={"index": index})
    finally:
        if index.url:
            with anyio.CancelScope(shield=True):
                await _remove(index)


def marking_groundedness(settings: Settings, folder: Path) -> Settings:
    """If the policy skips the check, a copy of it that marks. Records then name the copy."""
    policy = load_policy(settings.policy)
    if policy.rules.groundedness.action != "skip":
        return settings
    rules = policy.rules.model_dump(mode="json")
    rules["groundedness"]["action"] = "mark"
    return with_rules(settings, rules, folder / f"{policy.name}-marking.yaml")


def with_rules(settings: Settings, rules: dict[str, Any], copy: Path) -> Settings:
    """With these rules as the policy, written to `copy`."""
    copy.write_text(yaml.safe_dump(rules, sort_keys=False, allow_unicode=True), encoding="utf-8")
    return settings.model_copy(update={"policy": str(copy)})


async def _remove(index: IndexSettings) -> None:
    from ragward.retrieval.elastic.cluster import Cluster

    cluster, pattern = Cluster(index), f"{index.name}-*"
    try:
        await cluster.drop(pattern)
    except IndexUnavailable:
        raise IndexUnavailable(
            f"Elasticsearch did not answer at index.url, so any indices {pattern} are still there."
        ) from None
    finally:
        await cluster.close()
