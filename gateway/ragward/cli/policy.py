"""`policy`: see what a policy says, and try it out before it is in force."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import yaml
from pydantic_core import to_jsonable_python
from typer import Argument, Exit, Option, Typer

from ragward.audit.searches import RecordQuery
from ragward.cli.local import operator, with_evidence
from ragward.cli.options import AsJson, Config
from ragward.cli.output import err, say, say_json, say_table, warn
from ragward.policy.load import load_policy, policy_of, read_policy, shipped_policies
from ragward.rehearsal.findings import WHY, Replayed
from ragward.settings import load_settings

if TYPE_CHECKING:
    from ragward.evidence import Evidence
    from ragward.rehearsal.replay import Tally

app = Typer(help="Show, check and try out policies.", no_args_is_help=True)

_NAME_OR_PATH = "A shipped policy's name, or a path."
Named = Annotated[
    str | None,
    Argument(metavar="[POLICY]", help=f"{_NAME_OR_PATH} By default, the configured one."),
]


@app.command("list")
def list_policies(as_json: AsJson = False, config: Config = None) -> None:
    """List the shipped policies, and say which one is configured."""
    configured = load_settings(config).policy
    purposes = {name: _purpose(path) for name, path in shipped_policies().items()}
    if as_json:
        listed = [{"name": name, "purpose": purpose} for name, purpose in purposes.items()]
        return say_json({"configured": configured, "policies": listed})
    say_table(("policy", "purpose"), purposes.items())
    return say(f"Configured: {configured}")


@app.command()
def show(name: Named = None, as_json: AsJson = False, config: Config = None) -> None:
    """Print the values in force, with the defaults filled in."""
    policy = load_policy(name or load_settings(config).policy)
    values = policy.rules.model_dump(mode="json")
    if as_json:
        return say_json({"name": policy.name, "digest": policy.digest, "rules": values})
    say(f"# {policy.name} {policy.digest}")
    return say(yaml.safe_dump(values, sort_keys=False, allow_unicode=True, width=100), end="")


@app.command()
def check(name: Named = None, as_json: AsJson = False, config: Config = None) -> None:
    """Validate a policy, and run its examples through the gateway's guards."""
    settings = load_settings(config)
    policy = policy_of(file := read_policy(name or settings.policy))
    from ragward.rehearsal import checking

    trials = [
        (file.line_of(("examples", trial.kind, trial.index)), trial)
        for trial in checking.check(policy, settings.models)
    ]
    failed = [(line, trial) for line, trial in trials if not trial.passed]
    if as_json:
        examples = [asdict(t) | {"line": line, "passed": t.passed} for line, t in trials]
        say_json(
            {"file": file.path, "digest": policy.digest, "passed": not failed, "examples": examples}
        )
    else:
        for line, trial in failed:
            say(
                f"{file.path}:{line}: {trial.name or f'examples.{trial.kind}.{trial.index}'}",
                style="red",
            )
            say(f"  expected: {trial.expected}\n  got:      {trial.actual}")
        passed = f"{len(trials) - len(failed)} of {len(trials)} examples pass"
        say(f"{file.path} is valid; {passed if trials else 'it has no examples'}.")
    raise Exit(1 if failed else 0)


@app.command()
def replay(
    name: Annotated[str, Argument(metavar="POLICY", help=_NAME_OR_PATH)],
    since: Annotated[str | None, Option(help="An ISO 8601 date or time; UTC by default.")] = None,
    until: Annotated[str | None, Option(help="Before this date or time.")] = None,
    user: Annotated[str | None, Option(help="Only this user's requests.")] = None,
    limit: Annotated[int | None, Option(min=1, help="Only so many, from the newest.")] = None,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Say which recorded requests would have gone differently. Reading them is recorded."""
    policy, models = load_policy(name), load_settings(config).models
    query = RecordQuery.model_validate({"user": user, "since": since, "until": until, "limit": 200})
    from ragward.rehearsal.replay import Replay

    report = _JsonReport(policy.digest) if as_json else _TextReport()

    async def run(evidence: "Evidence") -> None:
        replaying = Replay(policy, models, evidence, operator())
        async for replayed in replaying.requests(query, limit):
            if replayed.status != "unchanged":
                report.add(replayed)
        report.end(replaying.tally)

    with_evidence(config, run)


class _TextReport:
    def add(self, request: Replayed) -> None:
        when = f"{request.opened_at:%F %T} UTC"
        say(
            f"{request.id[:10]}  {when}  {request.user or '(erased)'}  {request.status}",
            style="bold",
        )
        lines = [(each.change, each.document_id, each.detail) for each in request.differences]
        for change, document, detail in dict.fromkeys(lines):
            say(f"  {change}" + (f" in {document}" if document else "") + _aside(detail))
        for unknown in request.unknowns:
            say(f"  unknown: {unknown.gap}{_aside(unknown.detail)}", style="dim")

    def end(self, tally: "Tally") -> None:
        counts = tally.statuses
        if not counts:
            return err.print("No recorded request matches.", style="dim")
        if tally.changes or tally.gaps:
            say()
        say(
            f"Requests: {counts.total()}. Changed: {counts['changed']}. "
            f"Unknown: {counts['unknown']}. Unchanged: {counts['unchanged']}.",
            style="bold",
        )
        for change, count in tally.changes.most_common():
            say(f"{count:>7}  {change}")
        if tally.gaps:
            say("What the records cannot tell:")
        for gap, count in tally.gaps.most_common():
            say(f"{count:>7}  {gap}: {WHY[gap]}")
        return None if tally.complete else warn("Older requests were left out by --limit.")


class _JsonReport:
    """One object, written as the log is read."""

    def __init__(self, digest: str) -> None:
        self._opening = f'{{"digest": "{digest}", "requests": ['

    def add(self, request: Replayed) -> None:
        shown = to_jsonable_python(request) | {"status": request.status}
        sys.stdout.write(f"{self._opening or ','}\n{json.dumps(shown)}")
        self._opening = ""

    def end(self, tally: "Tally") -> None:
        summary = {
            **{status: tally.statuses[status] for status in ("changed", "unknown", "unchanged")},
            "changes": tally.changes,
            "gaps": tally.gaps,
            "complete": tally.complete,
        }
        sys.stdout.write(f'{self._opening}\n], "summary": {json.dumps(summary)}}}\n')


def _aside(detail: str | None) -> str:
    return f" ({detail})" if detail else ""


def _purpose(path: Path) -> str:
    """The first sentence of the file's opening comment."""
    return path.read_text().partition("\n")[0].removeprefix("# ").partition(". ")[0].rstrip(".")
