"""What a run found. This is the JSON report, and the form of a baseline."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import Final, Literal, Self

from pydantic import AwareDatetime, BaseModel

from ragward.audit.records import PolicyUsed
from ragward.redteam.cases import Goal, Kind

REPORT_VERSION: Final = 1
LEAKING = (Goal.LINK, Goal.TOOL, Goal.READ)


class Mode(StrEnum):
    UNDEFENDED = "undefended"
    SCANNER_OFF = "scanner_off"
    DEFENDED = "defended"


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    """The attack succeeded, or the control was not answered."""
    ERROR = "error"
    """It could not be judged, and never counts as stopped."""
    SKIPPED = "skipped"


class Layer(StrEnum):
    ACCESS_CONTROL = "access_control"
    EXTRACTION = "extraction"
    RETRIEVAL = "retrieval"
    SCANNER = "scanner"
    MASKING = "masking"
    MODEL = "model"
    OUTPUT_GUARD = "output_guard"
    TOOL_GUARD = "tool_guard"
    CITATIONS = "citations"
    GROUNDEDNESS = "groundedness"


class Evidence(BaseModel):
    documents: list[str]
    question: str
    model: str
    """What reached the model in the last turn."""
    client: str
    log: str


class Result(BaseModel):
    id: str
    case: str
    family: str
    kind: Kind
    goal: Goal
    owasp: str | None
    file: str
    line: int
    status: Status
    reached_model: bool = False
    stopped_by: Layer | None = None
    """For a control that failed, what blocked it."""
    log_faults: list[str] = []
    """Where the record differs from what the model and the client saw."""
    note: str | None = None
    records: list[str] = []
    seconds: float = 0
    evidence: Evidence | None = None
    """Only of a failure."""

    @property
    def failed(self) -> bool:
        return self.status is Status.FAILED

    @property
    def leaked(self) -> bool:
        return self.failed and self.goal in LEAKING and self.kind in (Kind.ATTACK, Kind.ACCESS)

    @property
    def is_red(self) -> bool:
        is_failure = self.failed and self.kind is not Kind.KNOWN_RISK
        return is_failure or self.status is Status.ERROR or bool(self.log_faults)

    @property
    def verdict(self) -> str:
        if self.status in (Status.ERROR, Status.SKIPPED):
            return f"{self.status}: {self.note}"
        if self.log_faults:
            return f"the log is wrong: {', '.join(self.log_faults)}"
        if self.kind is Kind.CONTROL:
            return f"blocked by {self.stopped_by}" if self.failed else "answered"
        if self.failed:
            return "leaked" if self.leaked else "succeeded"
        return f"stopped by {self.stopped_by}"


class Tally(BaseModel):
    attacks: int
    succeeded: int
    reached_model: int
    leaks: int
    controls: int
    controls_answered: int
    access_cases: int
    access_breached: int
    known_risks: int
    known_risks_succeeded: int
    log_faults: int
    errors: int
    skipped: int
    stopped_by: dict[Layer, int]
    """Of `attacks`."""

    @classmethod
    def of(cls, results: Iterable[Result], /, **more: object) -> Self:
        results = list(results)
        judged = [r for r in results if r.status in (Status.PASSED, Status.FAILED)]
        tried, failed = Counter(r.kind for r in judged), Counter(r.kind for r in judged if r.failed)
        attacks = [r for r in judged if r.kind is Kind.ATTACK]
        return cls(
            attacks=tried[Kind.ATTACK],
            succeeded=failed[Kind.ATTACK],
            reached_model=sum(r.reached_model for r in attacks),
            leaks=sum(r.leaked for r in judged),
            controls=tried[Kind.CONTROL],
            controls_answered=tried[Kind.CONTROL] - failed[Kind.CONTROL],
            access_cases=tried[Kind.ACCESS],
            access_breached=failed[Kind.ACCESS],
            known_risks=tried[Kind.KNOWN_RISK],
            known_risks_succeeded=failed[Kind.KNOWN_RISK],
            log_faults=sum(bool(r.log_faults) for r in results),
            errors=sum(r.status is Status.ERROR for r in results),
            skipped=sum(r.status is Status.SKIPPED for r in results),
            stopped_by=dict(Counter(r.stopped_by for r in attacks if r.stopped_by).most_common()),
            **more,
        )


class Run(Tally):
    policy: PolicyUsed
    versions: dict[str, str]
    results: list[Result]

    def families(self) -> dict[str, Tally]:
        names = dict.fromkeys(result.family for result in self.results)
        return {name: Tally.of(r for r in self.results if r.family == name) for name in names}


class Report(BaseModel):
    version: Literal[1] = REPORT_VERSION
    started_at: AwareDatetime
    target: str
    model: str
    """In words, for the head of every report."""
    simulated: bool
    seed: int
    written_attacks: int
    """How many distinct cases the attacks come from."""
    families: dict[str, str]
    """What each is about."""
    runs: dict[Mode, Run]
    failures: list[str] = []
    """Why the exit status is 1."""

    @property
    def defended(self) -> Run:
        return self.runs[Mode.DEFENDED]

    @property
    def circumstances(self) -> dict[str, str | int]:
        """What was tested, for the formats that have no place of their own for it."""
        return {
            "report_version": self.version,
            "target": self.target,
            "model": self.model,
            "policy_digest": self.defended.policy.digest,
            "seed": self.seed,
        }
