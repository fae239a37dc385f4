"""What is compared."""

from dataclasses import dataclass
from typing import Literal

Store = Literal["elasticsearch", "embedded", "peer"]


@dataclass(frozen=True)
class System:
    """A server."""

    name: str
    store: Store
    reranks: bool = True
    guarded: bool = True


RAGWARD = System("ragward", "elasticsearch")
RAGWARD_NO_RERANK = System("ragward-no-rerank", "elasticsearch", reranks=False)
EMBEDDED = System("ragward-embedded", "embedded")
UNGUARDED = System("unguarded", "elasticsearch", guarded=False)
UNGUARDED_NO_RERANK = System("unguarded-no-rerank", "elasticsearch", reranks=False, guarded=False)
PEER = System("peer", "peer")
PEER_NO_RERANK = System("peer-no-rerank", "peer", reranks=False)
SERVERS = (
    RAGWARD,
    RAGWARD_NO_RERANK,
    EMBEDDED,
    UNGUARDED,
    UNGUARDED_NO_RERANK,
    PEER,
    PEER_NO_RERANK,
)

# These run within the benchmark's own process: see floors.py.
FLOOR, FLOOR_TORCH, PEER_MODELS = "floor", "floor-torch", "peer-models"

NAMES = (*(system.name for system in SERVERS), FLOOR, FLOOR_TORCH, PEER_MODELS)
