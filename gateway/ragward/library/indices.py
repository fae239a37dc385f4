"""Opens the gateway's own index, or a mounted one with the means to split its text."""

from ragward.documents import Chunk
from ragward.ingest.extract import EXTRACTOR_VERSION
from ragward.ingest.split import CHUNK_TOKENS, SPLITTER_VERSION, split
from ragward.keys import Purpose, load_keys
from ragward.retrieval.backends import open_index
from ragward.retrieval.index import Index
from ragward.retrieval.stamp import Embedding
from ragward.settings import Settings
from ragward.settings.index import MountSettings
from ragward.tokens import estimate_tokens


async def open_any_index(settings: Settings, model: Embedding | None) -> Index:
    if mount := settings.index.mount:
        return await _open_mount(settings, mount, model)
    name, dimensions = (model.name, model.dimensions) if model else (None, 0)
    return await open_index(
        settings.index, settings.data_dir, embedding=name, dimensions=dimensions
    )


async def _open_mount(settings: Settings, mount: MountSettings, model: Embedding | None) -> Index:
    """Raises `Misconfigured` if the index's mapping does not fit the settings."""
    from ragward.retrieval.elastic.cluster import Cluster
    from ragward.retrieval.mounted.index import MountedIndex
    from ragward.retrieval.mounted.reading import Reader, Splitter

    splitter = Splitter(f"{EXTRACTOR_VERSION}.{SPLITTER_VERSION}.{CHUNK_TOKENS}", _split)
    reader = Reader(mount, splitter, load_keys(settings.keys_dir, Purpose.VERDICTS).current.secret)
    return await MountedIndex(Cluster(settings.index), mount, model, reader).checked()


def _split(document_id: str, version: str, title: str, text: str) -> list[Chunk]:
    """On retrieval, as a file would be at ingest."""
    from ragward.ingest.formats.text import read_plain_text

    return split(
        read_plain_text(text),
        document_id=document_id,
        version=version,
        title=title,
        count_tokens=estimate_tokens,
        max_tokens=CHUNK_TOKENS,
    )
