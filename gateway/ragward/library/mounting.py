"""Opens a mounted index, whose text is split on retrieval as a file's would be at ingest."""

from ragward.documents import Chunk
from ragward.ingest.extract import EXTRACTOR_VERSION
from ragward.ingest.formats.text import read_plain_text
from ragward.ingest.split import SPLITTER_VERSION, split
from ragward.keys import Purpose, load_keys
from ragward.library.prepare import CHUNK_TOKENS
from ragward.retrieval.index import Index
from ragward.retrieval.stamp import Embedding
from ragward.settings import Settings
from ragward.settings.index import MountSettings
from ragward.tokens import estimate_tokens


async def open_mount(settings: Settings, mount: MountSettings, model: Embedding | None) -> Index:
    """Raises `Misconfigured` if the index's mapping does not fit the settings."""
    from ragward.retrieval.elastic.cluster import Cluster
    from ragward.retrieval.mounted.index import MountedIndex
    from ragward.retrieval.mounted.reading import Reader, Splitter

    splitter = Splitter(f"{EXTRACTOR_VERSION}.{SPLITTER_VERSION}.{CHUNK_TOKENS}", _split)
    reader = Reader(mount, splitter, load_keys(settings.keys_dir, Purpose.VERDICTS).current.secret)
    return await MountedIndex(Cluster(settings.index), mount, model, reader).checked()


def _split(document_id: str, version: str, title: str, text: str) -> list[Chunk]:
    return split(
        read_plain_text(text),
        document_id=document_id,
        version=version,
        title=title,
        count_tokens=estimate_tokens,
        max_tokens=CHUNK_TOKENS,
    )
