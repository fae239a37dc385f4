"""`audit`: read the log, and join the commands on it. Each read is itself recorded."""

import json
from typing import Annotated

from pydantic import JsonValue
from typer import Option, Typer

from ragward.audit.records import Action, Outcome, Record
from ragward.audit.searches import EventQuery, RecordQuery
from ragward.cli import custody, investigating, proving
from ragward.cli.audit_options import RecordId, Since, Until, who
from ragward.cli.local import operator, with_evidence
from ragward.cli.options import AsJson, Config
from ragward.cli.output import err, say, say_json, say_table

app = Typer(help="Read, prove, export and erase the audit log.", no_args_is_help=True)

Cursor = Annotated[str | None, Option(help="Go on from an earlier page.")]


@app.command("list")
def list_records(
    user: Annotated[str | None, Option(help="Asked by, or on behalf of, this user.")] = None,
    document: Annotated[str | None, Option(help="This document was retrieved.")] = None,
    since: Since = None,
    until: Until = None,
    outcome: Outcome | None = None,
    conversation: str | None = None,
    reference: Annotated[str | None, Option(help="As shown under an answer.")] = None,
    phrase: Annotated[str | None, Option(help="In a question or answer. Needs --user.")] = None,
    test: Annotated[bool | None, Option(help="Only red-team records, or only the rest.")] = None,
    cursor: Cursor = None,
    limit: int = 50,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """List records, newest first."""
    query = RecordQuery.model_validate(
        {"user": user, "document": document, "since": since, "until": until}
        | {"outcome": outcome, "conversation": conversation, "reference": reference}
        | {"phrase": phrase, "test": test, "cursor": cursor, "limit": limit}
    )
    page = with_evidence(config, lambda evidence: evidence.search(query, operator()))
    if as_json:
        return say_json(page)
    say_table(
        ("record", "time (UTC)", "user", "outcome", "question"),
        (
            (r.id[:10], f"{r.opened_at:%F %T}", who(r.user, r.actor), r.outcome, r.question[:60])
            for r in page.records
        ),
    )
    return _say_more(page.next_cursor)


@app.command()
def show(
    record_id: RecordId,
    prompt: Annotated[bool, Option("--prompt", help="Print the exact prompt too.")] = False,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Show one record."""
    record = with_evidence(config, lambda evidence: evidence.record(record_id, operator()))
    if as_json:
        return say_json(record)
    say_heading(record)
    say(f"\nQuestion\n{record.question}\n")
    say_chunks(record)
    for message in (prompt and record.prompt) or ():
        say(f"\nPrompt, as {message['role']}\n{_said(message)}")
    if record.answer:
        say(f"\nAnswer\n{record.answer}")
    for title, calls in (("Tool call", record.calls), ("Refused call", record.refused_calls)):
        for call in calls:
            say(f"\n{title}\n{call.name} {call.arguments}")
    if record.erased:
        say(f"\nErased: {', '.join(record.erased)}")
    return None


@app.command()
def events(
    document: Annotated[str | None, Option(help="Only this document's.")] = None,
    user: Annotated[str | None, Option(help="Done by this user, or naming them.")] = None,
    actions: Annotated[
        list[Action] | None, Option("--action", help="Repeatable.", metavar="ACTION")
    ] = None,
    since: Since = None,
    until: Until = None,
    cursor: Cursor = None,
    limit: int = 50,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """List changes, denials and reads, newest first."""
    query = EventQuery.model_validate(
        {"document": document, "user": user, "actions": actions or ()}
        | {"since": since, "until": until, "cursor": cursor, "limit": limit}
    )
    page = with_evidence(config, lambda evidence: evidence.events(query, operator()))
    if as_json:
        return say_json(page)
    rows = (
        (f"{e.at:%F %T}", who(e.user, e.actor), e.action, e.document_id or e.subject, e.reason)
        for e in page.events
    )
    say_table(("time (UTC)", "user", "action", "concerning", "reason"), rows)
    return _say_more(page.next_cursor)


for command in (*proving.COMMANDS, *investigating.COMMANDS, *custody.COMMANDS):
    app.command()(command)


def say_heading(record: Record) -> None:
    outcome = f"{record.outcome} ({record.reason})" if record.reason else record.outcome
    say(f"Record {record.id}: {outcome}, {record.opened_at:%F %T} UTC", style="bold")
    say(
        f"{who(record.user, record.actor)}; groups: {', '.join(record.groups) or 'none'}; "
        f"clearance: {record.clearance}; policy: {record.policy.name} {record.policy.digest[:8]}"
    )


def say_chunks(record: Record, limit: int | None = None) -> None:
    say_table(
        ("rank", "document", "fate", "allowed by"),
        (
            (c.ranks.final, c.document_id, f"{c.fate}: {c.reason}" if c.reason else c.fate, c.grant)
            for c in record.chunks[:limit]
        ),
    )


def _said(message: dict[str, JsonValue]) -> str:
    """Plain text as it is. Anything more, such as a tool call, as JSON."""
    rest = {name: value for name, value in message.items() if name != "role"}
    if rest.keys() == {"content"} and isinstance(text := rest["content"], str):
        return text
    return json.dumps(rest, ensure_ascii=False, indent=2)


def _say_more(cursor: str | None) -> None:
    if cursor:
        err.print(f"More: --cursor {cursor}", style="dim")
