"""`documents`: see what is indexed, change who may read it, or delete it."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import TypeAdapter, ValidationError
from typer import Argument, BadParameter, Option, Typer

from ragward.access import Principals
from ragward.cli.library import with_library
from ragward.cli.local import operator
from ragward.cli.options import Allow, AsJson, Config, Deny
from ragward.cli.output import say, say_json, say_table
from ragward.documents import Document
from ragward.errors import BadInput, describe_fault

if TYPE_CHECKING:
    from ragward.library.library import Library

app = Typer(help="List documents, change their access lists, or delete them.", no_args_is_help=True)

Id = Annotated[str, Argument(metavar="ID", help="The document's id.")]

_SHOWN = {
    *("id", "version", "title", "source", "trust", "access", "metadata"),
    *("flagged", "embargo", "updated_at"),
}


def principals(option: str, given: list[str] | None) -> frozenset[str] | None:
    return checked(option, Principals, given) if given else None


def checked(option: str, kind: Any, given: object) -> Any:
    """An option's value as that type, or an error that names the option."""
    try:
        return TypeAdapter(kind).validate_python(given)
    except ValidationError as error:
        raise BadInput(f"{option}: {describe_fault((), error.errors()[0]['msg'])}") from None


@app.command("list")
def list_documents(
    source: Annotated[str | None, Option(help="Only this source's.")] = None,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """List the indexed documents."""

    async def job(library: "Library") -> list[Document]:
        return [document async for document in library.index.listing(source)]

    documents = sorted(with_library(config, job), key=lambda document: document.id)
    if as_json:
        return say_json({"documents": list(map(_shown, documents))})
    return say_table(
        ("id", "trust", "allow", "deny", "chunks"),
        (
            (d.id, d.trust, _listed(d.access.allow), _listed(d.access.deny), d.chunk_count)
            for d in documents
        ),
    )


@app.command()
def access(
    document_id: Id,
    allow: Allow = None,
    deny: Deny = None,
    nobody: Annotated[bool, Option("--nobody", help="Empty the allow list.")] = False,
    clear_deny: Annotated[bool, Option("--clear-deny", help="Empty the deny list.")] = False,
    config: Config = None,
) -> None:
    """Replace a document's access lists. A list that is not given stays as it is."""
    if (allow and nobody) or (deny and clear_deny):
        raise BadParameter("a list cannot be both given and emptied")
    allowed = frozenset[str]() if nobody else principals("--allow", allow)
    denied = frozenset[str]() if clear_deny else principals("--deny", deny)
    lists = with_library(
        config, lambda library: library.set_access(document_id, allowed, denied, operator())
    ).document.access
    say(f"allow: {_listed(lists.allow) or 'nobody'}\ndeny: {_listed(lists.deny) or 'nobody'}")


@app.command()
def delete(document_id: Id, config: Config = None) -> None:
    """Remove a document from the index. Its records stay in the log."""
    with_library(config, lambda library: library.delete(document_id, operator()))
    say(f"Deleted {document_id}")


def _shown(document: Document) -> dict[str, object]:
    """Without the index's own bookkeeping, which may change."""
    return document.model_dump(mode="json", include=_SHOWN) | {"chunks": document.chunk_count}


def _listed(entries: frozenset[str]) -> str:
    return " ".join(sorted(entries))
