"""`eval`: score retrieval, and apart from it the answers, on questions with known answers."""

import re
import tempfile
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import anyio
from anyio.to_thread import run_sync
from typer import Argument, BadParameter, Exit, Option

from ragward.access import EVERYONE, Caller
from ragward.cli.local import on_behalf_of, operator, until_signalled
from ragward.cli.options import AsJson, Config, Groups
from ragward.cli.output import complain, say, say_json, say_table, warn
from ragward.cli.progress import progress_bar
from ragward.documents import Metadata
from ragward.errors import BadInput
from ragward.evaluation.gold import GoldSet, read_gold
from ragward.evaluation.throwaway import marking_groundedness, throwaway
from ragward.settings import Settings, load_settings

if TYPE_CHECKING:
    from ragward.assembly import Gateway

_CUTOFFS = (1, 5, 10)
_OF_ANSWERS = ("right_refusals", "answered", "grounded")
_OF_RETRIEVAL = re.compile(r"recall@([1-9]|[1-4][0-9]|50)|ndcg@10|mrr@10")


@dataclass
class _Scores:
    questions: int
    answerable: int
    retrieval: dict[str, dict[str, float]] = field(default_factory=dict)
    answers: dict[str, float] = field(default_factory=dict)
    out_of: dict[str, int] = field(default_factory=dict)
    """How many answers each share was taken over."""
    below_floor: list[str] = field(default_factory=list)


def evaluate(
    path: Annotated[Path, Argument(exists=True, help="A BEIR folder, or a CSV of questions.")],
    user: Annotated[
        str | None, Option(help="Who asks a CSV's questions of your index.", metavar="NAME")
    ] = None,
    groups: Groups = None,
    answers: Annotated[
        bool, Option("--answers", help="Also ask for answers; score refusals and groundedness.")
    ] = False,
    limit: Annotated[int | None, Option(min=1, help="A fixed sample of this many.")] = None,
    minimums: Annotated[
        list[str] | None,
        Option("--min", help="Exit 1 below this, such as ndcg@10=0.7.", metavar="FIGURE=FLOOR"),
    ] = None,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Score retrieval stage by stage. A BEIR folder gets an index of its own, then removed."""
    floors = dict(_floor(given, answers) for given in minimums or ())
    gold = read_gold(path)
    if gold.corpus is None and user is None:
        raise BadParameter("A CSV's questions go to your index, so say who asks: --user NAME.")
    asked = {int(name.removeprefix("recall@")) for name in floors if name.startswith("recall@")}
    gold, cutoffs = gold.sample(limit) if limit else gold, sorted({*_CUTOFFS, *asked})
    caller = on_behalf_of(user or "eval", groups)

    # So that SIGTERM too removes the run's index.
    scores = anyio.run(until_signalled, _run(load_settings(config), gold, caller, cutoffs, answers))
    measured = scores.retrieval.get("final", {}) | scores.answers
    for name, floor in floors.items():
        if name not in measured:
            scores.below_floor.append(f"{name} has a floor, but no question measured it")
        elif measured[name] < floor:
            scores.below_floor.append(f"{name} is {measured[name]:.4f}, below the floor {floor}")
    if as_json:
        say_json(scores)
    else:
        _say_scores(scores)
    for failure in scores.below_floor:
        complain(failure)
    raise Exit(1 if scores.below_floor else 0)


def _floor(given: str, answers: bool) -> tuple[str, float]:
    name, _, value = (part.strip() for part in given.lower().partition("="))
    name = f"{name}@10" if name in ("ndcg", "mrr") else name
    if name in _OF_ANSWERS and not answers:
        raise BadParameter(f"--min {name} needs --answers.")
    known = name in _OF_ANSWERS or _OF_RETRIEVAL.fullmatch(name)
    if not known or not re.fullmatch(r"0|0?\.[0-9]+|1(\.0+)?", value):
        raise BadParameter(
            "--min takes FIGURE=FLOOR, with a floor from 0 to 1. The figures are recall@K "
            f"(K up to 50), ndcg@10, mrr@10, {', '.join(_OF_ANSWERS)}."
        )
    return name, float(value)


async def _run(
    settings: Settings, gold: GoldSet, caller: Caller, cutoffs: Sequence[int], answers: bool
) -> _Scores:
    from ragward.assembly import assemble
    from ragward.evaluation.scoring import score_answers, score_retrieval

    questions = gold.questions
    scores = _Scores(len(questions), sum(question.answerable for question in questions))
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="ragward-eval-")))
        if gold.corpus:
            settings = await stack.enter_async_context(throwaway(settings, folder))
        if answers:
            settings = marking_groundedness(settings, folder)
        gateway = await stack.enter_async_context(assemble(settings))
        if gold.corpus:
            await _ingest(gateway, gold.corpus)
        expected = {document_id for question in questions for document_id in question.relevant}
        if absent := sorted(expected - (await gateway.index.documents(expected)).keys()):
            warn(f"{len(absent):,} expected documents are not indexed: {', '.join(absent[:5])}")
        with progress_bar("Asking", len(questions) * (1 + answers)) as advance:
            scores.retrieval = await score_retrieval(gateway, questions, caller, cutoffs, advance)
            if answers:
                judged = await score_answers(gateway, questions, caller, advance)
                scores.answers = judged.means()
                scores.out_of = {name: len(values) for name, values in judged.values.items()}
    return scores


async def _ingest(gateway: "Gateway", corpus: Path) -> None:
    from ragward.ingest.sources import count, walk
    from ragward.library.labels import Labels
    from ragward.library.report import Report
    from ragward.library.sync import sync

    lowest = Metadata(classification=gateway.library.rules.classification.levels[0])
    labels, report = Labels(source="eval", allow=frozenset({EVERYONE}), metadata=lowest), Report()
    with progress_bar("Ingesting", await run_sync(count, [corpus])) as advance:
        await sync(gateway.library, walk([corpus], "eval"), labels, operator(), report, advance)
    if report.skipped:
        first = f"{report.skipped[0].origin}: {report.skipped[0].reason}"
        if not report.changes:
            raise BadInput(f"No document could be indexed. {first}")
        warn(f"skipped {len(report.skipped):,} documents, such as {first}")


def _say_scores(scores: _Scores) -> None:
    say(f"Questions: {scores.questions:,}, of which {scores.answerable:,} answerable.")
    if final := scores.retrieval.get("final"):
        rows = (
            (stage, *(f"{value:.3f}" for value in figures.values()))
            for stage, figures in scores.retrieval.items()
        )
        say_table(("stage", *final), rows)
    for name, share in sorted(scores.answers.items()):
        say(f"{name}: {share:.3f} of {scores.out_of[name]:,}")
