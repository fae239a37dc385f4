"""The routes by name, under the policies that are in force now."""

from collections.abc import Mapping
from dataclasses import dataclass

from ragward.access import Caller
from ragward.evidence import Evidence
from ragward.library.library import Library
from ragward.pipeline import Pipeline
from ragward.stages.route import no_such_model


@dataclass(frozen=True)
class Edition:
    """All that depends on a policy. A request keeps the parts that it began with."""

    pipelines: Mapping[str, Pipeline]
    library: Library
    evidence: Evidence


@dataclass
class Routes:
    current: Edition
    """Replaced as a whole, so that no part runs under another policy than the rest."""
    stale: bool = False
    """Whether the last reload failed, so that the files differ from the policies in force."""

    def names_for(self, caller: Caller) -> tuple[str, ...]:
        pipelines = self.current.pipelines
        return tuple(name for name in pipelines if pipelines[name].route.admits(caller))

    def pipeline(self, name: str, caller: Caller | None = None) -> Pipeline:
        """A pipeline refuses those whom its route does not allow. Doors name the `caller` here
        as well, so that a closed route looks absent whatever else is wrong with the request."""
        pipeline = self.current.pipelines.get(name)
        if pipeline is None or (caller and not pipeline.route.admits(caller)):
            raise no_such_model()
        return pipeline
