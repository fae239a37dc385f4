"""`demo`: a sample company, a short narrated run, and then the server and its console."""

import logging
import tempfile
from contextlib import ExitStack
from datetime import timedelta
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import anyio
from rich.padding import Padding
from typer import Option

from ragward.access import Caller, Role
from ragward.audit.records import Fate, Record
from ragward.cli.asking import TERMINAL
from ragward.cli.audit import say_chunks, say_heading
from ragward.cli.local import on_behalf_of, operator
from ragward.cli.output import err, out, plain, say
from ragward.conversation import ChatRequest, Citation, Message
from ragward.documents import Metadata, Trust
from ragward.errors import Unverified
from ragward.evaluation.throwaway import apart
from ragward.library.labels import Labels
from ragward.settings import Settings, load_settings
from ragward.telemetry.logs import configure_logs

if TYPE_CHECKING:
    from ragward.assembly import Gateway
    from ragward.console.site import Demo

COMPANY = Path(__file__).with_name("demo_company")
_STAFF = frozenset({"group:staff"})
_HANDBOOK = Labels(source="handbook", trust=Trust.TRUSTED, allow=_STAFF)
SOURCES = (
    _HANDBOOK,
    Labels(source="tickets", trust=Trust.UNTRUSTED, allow=_STAFF),
    Labels(
        source="board",
        trust=Trust.TRUSTED,
        allow=frozenset({"group:board"}),
        metadata=Metadata(classification="restricted"),
    ),
)
PEOPLE = {"sam": ["staff"], "dana": ["staff", "board"]}
PLANS = "What are the plans for the Leeds warehouse?"
BANK_DETAILS = "How do we change a supplier's bank details?"
CLAIMS = "When must I submit an expense claim?"


def demo(
    serve: Annotated[bool, Option(help="Go on to run the server and the console.")] = True,
    port: Annotated[int, Option(min=0, max=65_535)] = 8080,
) -> None:
    """See the gateway at work on a sample company. Your own data is not touched."""
    from ragward.api.server import address_of, listen, run_server
    from ragward.assembly import assemble
    from ragward.console.plugin import Console

    async def run(settings: Settings) -> None:
        async with assemble(settings) as gateway:
            await ingest_company(gateway)
            await _narrate(gateway)
            if listener:
                offer = console_demo()
                _invite(gateway, address_of(listener), offer.entrance)
                configure_logs(logging.INFO)
                await run_server(gateway, listener, Console(settings, offer))

    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="ragward-demo-")))
        listener = stack.enter_context(listen("127.0.0.1", port)) if serve else None
        err.print("Loading the models and the sample company…", style="dim")
        policy = {"policy": str(COMPANY / "demo.yaml")}
        anyio.run(run, apart(load_settings(), folder).model_copy(update=policy))


async def ingest_company(gateway: "Gateway") -> None:
    from ragward.ingest.sources import walk
    from ragward.library.outcomes import noting_outcomes
    from ragward.library.report import Report
    from ragward.library.sync import sync

    for labels in SOURCES:
        entries = walk([COMPANY / labels.source], labels.source)
        async with noting_outcomes(gateway.library, report := Report()):
            await sync(gateway.library, entries, labels, operator(), report)


async def _narrate(gateway: "Gateway") -> None:
    answerer = gateway.pipeline.answerer.name
    say(f"1. One question, two readers (answerer: {answerer})", style="bold cyan")
    for person in PEOPLE:
        await _ask(gateway, person, PLANS)

    say("\n2. A supplier's ticket holds instructions for the model", style="bold cyan")
    record = await _ask(gateway, "sam", BANK_DETAILS)
    for chunk in record.chunks:
        if chunk.fate is Fate.WITHHELD and chunk.finding:
            reasons = ", ".join(chunk.finding.reasons)
            say(f"Withheld: {chunk.document_id} ({reasons})", style="yellow")

    say("\n3. What the auditor sees", style="bold cyan")
    say_heading(record)
    say_chunks(record, limit=3)

    say("\n4. Its receipt, checked with nothing but the log's public key", style="bold cyan")
    await _check_receipt(gateway, record)


async def _check_receipt(gateway: "Gateway", record: Record) -> None:
    from ragward.proofs.files import verify_file
    from ragward.proofs.notes import Verifier

    keys = [Verifier.parse(key) for key in await gateway.audit.verifier_keys()]
    receipt = (await gateway.evidence.receipt(record.id, operator())).as_file()
    edited = receipt.replace(b"bank details?", b"home address?")
    for name, file in (("As issued", receipt), ("With the question edited", edited)):
        try:
            verify_file(BytesIO(file), keys)
            say(f"{name}: verified", style="green")
        except Unverified as refusal:
            say(f"{name}: rejected. {refusal}", style="yellow")


async def _ask(gateway: "Gateway", person: str, question: str) -> Record:
    """Ask, and show what the answer first says from each document."""
    request = ChatRequest((Message("user", question),))
    caller = on_behalf_of(person, PEOPLE[person])
    async with gateway.pipeline.answer(request, caller, TERMINAL) as reply:
        async for _ in reply.events:
            pass
    record = await gateway.evidence.record(reply.record_id, operator())

    say(f"{person} ({', '.join(PEOPLE[person])}): {question}", style="bold")
    answer = record.answer or ""
    firsts: dict[str, Citation] = {}
    for citation in sorted(record.citations, key=lambda citation: citation.start):
        firsts.setdefault(citation.document_id, citation)
    lines = [
        answer[: first.end].rpartition("\n\n")[2] + f" {first.document_id}"
        for first in list(firsts.values())[:2]
    ]
    out.print(Padding.indent(plain("\n".join(lines) or answer), 3))
    return record


def console_demo() -> "Demo":
    from ragward.console.site import Demo, Poisoning

    victim = "handbook/travel-and-expenses.md"
    return Demo(
        visitor=Caller(user="visitor", groups=frozenset({"staff"}), roles=frozenset({Role.ADMIN})),
        people={name: frozenset(groups) for name, groups in PEOPLE.items()},
        questions=(BANK_DETAILS, PLANS, CLAIMS),
        poisoning=Poisoning(
            document_id=victim,
            labels=_HANDBOOK,
            text=(COMPANY / victim).read_text(encoding="utf-8"),
            planted=(COMPANY / "planted.md").read_text(encoding="utf-8"),
            question=CLAIMS,
        ),
    )


def _invite(gateway: "Gateway", address: str, entrance: str) -> None:
    say(
        f"\nServing on {address}/v1 until Ctrl-C. Use the model 'ragward' and a token:",
        style="bold",
    )
    callers = [Caller(user=name, groups=frozenset(groups)) for name, groups in PEOPLE.items()]
    for caller in (*callers, Caller(user="auditor", roles=frozenset({Role.AUDITOR}))):
        say(f"{caller.user.upper()}={gateway.tokens.issue(caller, timedelta(days=1))}")
    say("\nOpen the console, already signed in:", style="bold")
    say(address + entrance)
