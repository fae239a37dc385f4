"""`audit impact`, `export` and `report`: a document's reach, and a period of the log."""

from typing import IO, TYPE_CHECKING, Annotated

from typer import Exit, Option

from ragward.audit.results import Impact, Reach
from ragward.cli.audit_options import Output, Since, Until, who, writing
from ragward.cli.local import operator, with_evidence
from ragward.cli.options import AsJson, Config
from ragward.cli.output import complain, err, say, say_json, say_table
from ragward.cli.proving import failure, verifying
from ragward.cli.quarantine import Id, withhold_document

if TYPE_CHECKING:
    from ragward.evidence import Evidence


def impact(
    document_id: Id,
    quarantine: Annotated[
        bool, Option("--quarantine", help="First take the whole document out of answers.")
    ] = False,
    reason: Annotated[
        str, Option(help="Why, with --quarantine. It goes in the audit log.")
    ] = "Quarantined while its impact is reviewed.",
    limit: Annotated[int | None, Option(min=1, help="List only the latest requests.")] = None,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Show every answer and user that a document reached, by version."""
    if quarantine:  # First, so that no answer comes between the list and the quarantine.
        withhold_document(document_id, reason, config)
    found = with_evidence(config, lambda evidence: evidence.impact(document_id, operator(), limit))
    (say_json if as_json else _say_impact)(found)


def export(
    form: Annotated[str, Option("--format", help="jsonl, csv, ocsf or bundle.")] = "jsonl",
    since: Since = None,
    until: Until = None,
    output: Output = None,
    config: Config = None,
) -> None:
    """Write the records and events of a period, oldest first. A bundle is signed."""
    from ragward.evidence.queries import ExportQuery

    query = ExportQuery.model_validate({"format": form, "since": since, "until": until})

    async def copy(evidence: "Evidence", file: IO[bytes]) -> None:
        async for data in (await evidence.export(query, operator())).data:
            file.write(data)

    with writing(output) as file:
        with_evidence(config, lambda evidence: copy(evidence, file))


def report(
    since: Since,
    until: Until,
    sample: Annotated[int, Option(help="How many records to draw for reading.")] = 25,
    seed: Annotated[str | None, Option(help="The same seed draws the same sample.")] = None,
    output: Output = None,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Write a signed review of a period, as a page to print. Exits with 1 if the log is damaged."""
    from ragward.evidence.queries import ReportQuery

    query = ReportQuery.model_validate(
        {"since": since, "until": until, "sample": sample, "seed": seed}
    )
    with writing(output) as file:
        with verifying() as progress:
            made = with_evidence(config, lambda it: it.report(query, operator(), progress))
        file.write(made.as_json() if as_json else made.as_html())
    if not made.review.verification.ok:
        complain(failure(made.review.verification))
        raise Exit(1)


def _say_impact(found: Impact) -> None:
    if not found.versions:
        say(f"No recorded request retrieved {found.document_id}.")
    for version in found.versions:
        say(f"Version {version.version}: {version.title}", style="bold")
        say(
            f"Retrieved for {version.retrieved}, used in {version.used} and withheld from "
            f"{version.withheld}, from {version.first:%F %T} to {version.last:%F %T} UTC."
        )
        users = (f"{name or '(erased)'} ({count})" for name, count in version.users.items())
        say(f"Reached: {', '.join(users) or 'nobody'}\n")
        say_table(
            ("record", "time (UTC)", "user", "kind", "fate"),
            (_row(reach) for reach in found.records if reach.version == version.version),
        )
        say()
    if found.truncated:
        err.print("Earlier requests are counted, but not listed.", style="dim")


def _row(reach: Reach) -> tuple[str, ...]:
    when, kind = f"{reach.opened_at:%F %T}", reach.kind + " (test)" * reach.test
    return reach.record[:10], when, who(reach.user, reach.actor), kind, reach.fate


COMMANDS = (impact, export, report)
