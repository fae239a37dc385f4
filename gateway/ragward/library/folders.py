"""A source that is only named after its folder stays with that folder, and the folder with it."""

from collections.abc import Mapping
from pathlib import Path

from anyio.to_thread import run_sync

from ragward.documents import Document
from ragward.errors import Conflict
from ragward.library.labels import API_SOURCE, Labels
from ragward.retrieval.index import Index


def own(document: Document, labels: Labels) -> Document:
    """Two folders named `docs` are not one source: new text would get the other's access lists."""
    by_api = document.folder is None and document.source == API_SOURCE
    if labels.folder and (by_api or document.folder not in (None, labels.folder)):
        owner = "the HTTP API's" if by_api else f"the folder {document.folder}"
        raise Conflict(
            f"The source '{labels.source}' is {owner}. Give --source: another name, "
            "or this one if they are the same."
        )
    return document


async def refuse_second_copies(index: Index, sources: Mapping[Labels, list[Path]]) -> None:
    """Part of a folder, named alone, would get new ids and lists, and leave the old ones open."""
    unnamed = [
        (its.source, p.resolve()) for its, paths in sources.items() if its.folder for p in paths
    ]
    tallies = (await index.census()).tallies if unnamed else ()
    for tally in tallies:
        if paths := [path for source, path in unnamed if source != tally.source]:
            async for other in index.listing(tally.source):
                if other.folder and (file := await _file_among(paths, other.folder, other)):
                    raise Conflict(
                        f"{file} is already indexed as {other.id}. Ingest {other.folder} to "
                        "update it, or give --source to index a second copy."
                    )


async def _file_among(paths: list[Path], folder: str, document: Document) -> Path | None:
    file = Path(folder, document.id.removeprefix(f"{document.source}/"))
    return file if any(map(file.is_relative_to, paths)) and await run_sync(file.is_file) else None
