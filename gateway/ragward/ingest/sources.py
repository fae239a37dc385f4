"""The documents in the files and folders that an operator names, found without parsing them."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath

from pydantic import TypeAdapter, ValidationError

from ragward.decoding import read_bytes, storable
from ragward.documents import MAX_TITLE, DocumentId
from ragward.errors import BadInput, describe
from ragward.ingest.content import Content
from ragward.ingest.extract import MAX_FILE_BYTES, extract, reader_for, require_text
from ragward.ingest.jsonlines import BadLine, Row, read_json_lines

IS_HIDDEN = "is hidden"
IS_MANIFEST = "is the manifest"
_DOCUMENT_ID: TypeAdapter[str] = TypeAdapter(DocumentId)


@dataclass(frozen=True)
class Item:
    id: str
    title: str | None
    """As given beside the text. It goes before the content's own title."""
    fallback_title: str
    origin: str
    """The path, or path:line, for messages."""
    digest: str
    """SHA-256 of all that `read` parses, so that unchanged input need not be parsed."""
    read: Callable[[], Content] = field(repr=False, compare=False)
    """Blocking. BadInput if there is nothing to index."""
    size: int = 0
    """About how many bytes it holds in memory."""
    names: tuple[str, ...] = ()
    """What a manifest may call it: its file's path within the folder, and a row's id."""


@dataclass(frozen=True)
class Skipped:
    origin: str
    reason: str
    id: str | None = None
    """The id that it would have had; for a folder, what the ids in it begin with."""
    hides_rows: bool = False
    """It may hold JSON Lines whose ids could not be read."""


@dataclass(frozen=True)
class _File:
    path: Path
    id: str
    name: str


def walk(
    paths: Sequence[Path], source: str, manifest: Path | None = None
) -> Iterator[Item | Skipped]:
    """Every document in `paths`, in a stable order. Blocking. A missing path is refused at once."""
    for path in paths:
        try:
            path.stat()
        except OSError as error:
            raise BadInput(f"{_shown(path)}: {error.strerror}", code="unreadable") from None
    files = (file for path in paths for file in _files(path, source))
    return _without_duplicates(entry for file in files for entry in _entries(file, manifest))


def count(paths: Sequence[Path]) -> int:
    """About how many entries `walk` will give. Blocking, but it opens only JSON Lines."""
    total = 0
    for file in (file for path in paths for file in _files(path, "")):
        rows = 0
        with suppress(BadInput):
            if isinstance(file, _File) and is_json_lines(file.path):
                rows = sum(1 for _ in read_json_lines(file.path))
        total += max(rows, 1)
    return total


def is_json_lines(path: Path) -> bool:
    return path.suffix.lower() in (".jsonl", ".ndjson")


def file_item(document_id: str, name: str, data: bytes, title: str | None = None) -> Item:
    """A document that arrives as a file, whose `name` tells its format."""
    title, path = _one_line(title), PurePath(name)
    return Item(
        id=document_id,
        title=title or None,
        fallback_title=_one_line(path.stem),
        origin="",
        # With the suffix: what one format shows as text, another may hide.
        digest=_digest(title, path.suffix.lower(), hashlib.sha256(data).hexdigest()),
        read=lambda: extract(name, data),
        size=len(data),
    )


def markdown_item(document_id: str, title: str | None, text: str, origin: str = "") -> Item:
    """A document that arrives as text, not as a file."""
    title, text = _one_line(title), storable(text)

    def read() -> Content:
        from ragward.ingest.formats.markdown import read_markdown  # Unchanged text needs none.

        return read_markdown(text) if title else require_text(read_markdown(text))

    return Item(
        id=document_id,
        title=title or None,
        fallback_title="",
        origin=origin,
        digest=_digest(title, text),
        read=read,
        size=len(text),
    )


def _without_duplicates(entries: Iterator[Item | Skipped]) -> Iterator[Item | Skipped]:
    origins: dict[str, str] = {}
    for entry in entries:
        if isinstance(entry, Skipped):
            yield entry
        elif entry.id in origins:
            yield Skipped(entry.origin, f"has the same id as {origins[entry.id]}")
        else:
            origins[entry.id] = entry.origin
            yield entry


def _files(root: Path, source: str) -> Iterator[_File | Skipped]:
    folder = root if root.is_dir() else root.parent
    pending = [root]
    while pending:
        path = pending.pop()
        name = path.relative_to(folder).as_posix()
        document_id = source if path == folder else f"{source}/{name}"
        try:
            if path != root and path.name.startswith("."):
                yield Skipped(_shown(path), IS_HIDDEN, document_id)
            elif path != root and (fault := _fault_of_link(path, root)):
                yield Skipped(_shown(path), fault, document_id, hides_rows=is_json_lines(path))
            elif path.is_dir():
                pending.extend(sorted(path.iterdir(), reverse=True))
            elif not path.is_file():  # Opening a pipe would wait for ever.
                yield Skipped(_shown(path), "is not a regular file", document_id)
            elif path != root and path.is_symlink():
                # A link in an open folder must not publish a file from a closed one.
                target = path.resolve().relative_to(root.resolve())
                yield _File(path, document_id, target.as_posix())
            else:
                yield _File(path, document_id, name)
        except OSError as error:
            reason = f"cannot be read: {error.strerror}"
            yield Skipped(_shown(path), reason, document_id, hides_rows=True)


def _fault_of_link(path: Path, root: Path) -> str | None:
    if not path.is_symlink():
        return None
    if not path.exists():
        return "is a broken link"
    # Whoever can write to the folder must not be able to publish other files through it.
    target, folder = path.resolve(), root.resolve()
    if not target.is_relative_to(folder):
        return "is a link that leaves the folder"
    if any(part.startswith(".") for part in target.relative_to(folder).parts):
        return "is a link to something hidden"
    return "is a link to a folder, which is read under its own name" if target.is_dir() else None


def _entries(file: _File | Skipped, manifest: Path | None) -> Iterator[Item | Skipped]:
    if isinstance(file, Skipped):
        yield file
        return
    path, origin = file.path, _shown(file.path)
    try:
        if manifest and path.samefile(manifest):
            raise BadInput(IS_MANIFEST)
        if is_json_lines(path):
            yield from _rows(file)
            return
        reader_for(path.name)  # An unsupported file is not even read.
        item = file_item(_checked(file.id), path.name, read_bytes(path, limit=MAX_FILE_BYTES))
        yield replace(item, origin=origin, names=(file.name,))
    except (BadInput, OSError) as error:
        reason = f"cannot be read: {error.strerror}" if isinstance(error, OSError) else str(error)
        yield Skipped(origin, reason, file.id, hides_rows=is_json_lines(path))


def _rows(file: _File) -> Iterator[Item | Skipped]:
    row, shown = None, _shown(file.path)
    for row in read_json_lines(file.path):
        origin, document_id = f"{shown}:{row.line}", None
        try:
            if isinstance(row, BadLine):
                raise BadInput(row.reason)
            document_id = _checked(row.id)
            yield replace(_item(row, origin), names=(file.name, document_id))
        except BadInput as error:
            yield Skipped(origin, str(error), document_id, hides_rows=document_id is None)
    if row is None:
        raise BadInput("is empty: it holds no lines", code="empty")


def _item(row: Row, origin: str) -> Item:
    title, text = row.text("title") or "", row.text("text")
    if text is None:
        raise BadInput('has no "text"')
    if len(title) > MAX_TITLE:
        raise BadInput(f'"title" is longer than the limit of {MAX_TITLE:,} characters')
    return markdown_item(row.id, title, text, origin)


def _one_line(title: str | None) -> str:
    return " ".join(storable(title or "").split())


def _digest(*parts: str) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def _checked(document_id: str) -> str:
    try:
        return _DOCUMENT_ID.validate_python(document_id)
    except ValidationError as error:
        raise BadInput(f"has an unusable id: {describe(error)}") from None


def _shown(path: Path) -> str:
    """A file's name may hold bytes that are not text, or escapes that drive a terminal."""
    return "".join(c if c.isprintable() else "\ufffd" for c in str(path))
