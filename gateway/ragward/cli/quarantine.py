"""`quarantine`: review the passages that the policy flags, or withhold a whole document."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from ragward.cli.library import with_library
from ragward.cli.local import operator
from ragward.cli.options import AsJson, Config
from ragward.cli.output import err, say, say_json, say_table

if TYPE_CHECKING:
    from ragward.guards.verdicts import Ruling
    from ragward.library.quarantine import Quarantined

app = Typer(help="Review flagged passages, or withhold a whole document.", no_args_is_help=True)

Id = Annotated[str, Argument(metavar="DOCUMENT", help="The document's id.")]
Digest = Annotated[str, Argument(metavar="DIGEST", help="The passage's, as `list` prints it.")]
Reason = Annotated[str, Option(help="Why. It goes in the audit log.", show_default=False)]


@app.command("list")
def list_passages(
    status: Annotated[str, Option(help="pending, released or confirmed.")] = "pending",
    document: Annotated[str | None, Option(help="Only this document's.")] = None,
    cursor: Annotated[str | None, Option(help="Go on from an earlier page.")] = None,
    limit: int = 50,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """List passages in quarantine. Reading them is recorded."""
    from ragward.library.quarantine import Quarantine, QuarantineQuery

    query = QuarantineQuery.model_validate(
        {"status": status, "document": document, "cursor": cursor, "limit": limit}
    )
    page = with_library(config, lambda it: Quarantine(it).passages(query, operator()))
    if as_json:
        return say_json(page)
    for passage in page.passages:
        _say_passage(passage)
    if not (page.passages or page.next_cursor):
        err.print(f"No {status} passages.", style="dim")
    if page.next_cursor:
        err.print(f"More: --cursor {page.next_cursor}", style="dim")
    return None


@app.command()
def release(document_id: Id, digest: Digest, reason: Reason, config: Config = None) -> None:
    """Let this exact text through."""
    _decide("released", config, document_id=document_id, digest=digest, reason=reason)


@app.command()
def confirm(document_id: Id, digest: Digest, reason: Reason, config: Config = None) -> None:
    """Withhold this exact text, whatever the scanner says later."""
    _decide("confirmed", config, document_id=document_id, digest=digest, reason=reason)


@app.command()
def documents(as_json: AsJson = False, config: Config = None) -> None:
    """List the documents that are in quarantine as a whole."""
    from ragward.library.quarantine import Quarantine

    held = with_library(config, lambda it: Quarantine(it).documents(operator()))
    if as_json:
        return say_json({"documents": held})
    return say_table(
        ("document", "since (UTC)", "by", "reason"),
        ((d.document_id, f"{e.at:%F %T}", e.by, e.reason) for d in held if (e := d.embargo)),
    )


@app.command()
def withhold_document(document_id: Id, reason: Reason, config: Config = None) -> None:
    """Keep all of a document, and its later versions, out of answers."""
    from ragward.library.quarantine import DocumentReview, Quarantine

    review = DocumentReview(document_id=document_id, reason=reason)
    with_library(config, lambda it: Quarantine(it).withhold_document(review, operator()))
    err.print("In quarantine. `ragward quarantine release-document` ends that.")


@app.command()
def release_document(document_id: Id, reason: Reason, config: Config = None) -> None:
    """End a document's quarantine."""
    from ragward.library.quarantine import DocumentReview, Quarantine

    review = DocumentReview(document_id=document_id, reason=reason)
    with_library(config, lambda it: Quarantine(it).release_document(review, operator()))
    say(f"Released {document_id}")


def _decide(ruling: "Ruling", config: Path | None, **fields: str) -> None:
    from ragward.library.quarantine import Quarantine, Review

    review = Review.model_validate(fields)
    with_library(config, lambda it: Quarantine(it).decide(review, ruling, operator()))
    say(f"{ruling.capitalize()} the passage of {review.document_id}")


def _say_passage(passage: "Quarantined") -> None:
    finding = passage.finding
    say(f"{_revealed(passage.document_id)} {passage.digest}", style="bold")
    say(f"{passage.action}: {passage.trust}, {finding.score:.2f}, {' '.join(finding.reasons)}")
    if decision := passage.decision:
        say(f"{decision.status} by {decision.by}, {decision.at:%F %T} UTC: {decision.reason}")
    # Behind a margin, so that a passage cannot pose as another entry.
    for line in _revealed(passage.text).splitlines():
        say(f"  | {line}")
    for span in finding.spans:
        say(f"  {span.kind}: {_revealed(' '.join(passage.text[span.start : span.end].split()))}")
    say()


def _revealed(text: str) -> str:
    """Invisible characters as escapes: a reviewer must see all that they release."""
    import regex

    return regex.sub(r"[\p{DI}\p{Cf}]+", lambda found: ascii(found[0])[1:-1], text)
