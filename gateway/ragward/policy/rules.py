"""The sections of a policy. Their default values stand once, in `policies/default.yaml`."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, StrictFloat, StrictInt, model_validator

from ragward.access import EVERYONE, Caller, Name, Scope
from ragward.conversation import MediaKind
from ragward.documents import Label, Trust
from ragward.policy.examples import Examples
from ragward.policy.pii import PiiRules
from ragward.policy.section import Section

Mode = Literal["enforce", "monitor"]
Share = Annotated[StrictFloat, Field(ge=0, le=1)]
"""Strict, since YAML reads `on` as true, which would pass for 1 and switch a guard off."""
Level = Annotated[Label, AfterValidator(str.casefold)]


def _prefix(url: str) -> str:
    if not re.match(r"https?://[^\s/]|mailto:\S", url, re.IGNORECASE):
        raise ValueError("must start like https://wiki.example/ or mailto:help@corp.example")
    return url


Prefix = Annotated[str, AfterValidator(_prefix)]


class ClassificationRules(Section):
    levels: tuple[Level, ...] = Field(min_length=1)
    unlabelled: Level
    clearance: Level
    groups: dict[Name, Level]

    @model_validator(mode="after")
    def _levels_are_known(self) -> Self:
        if len(set(self.levels)) < len(self.levels):
            raise ValueError("a level is named twice")
        for level in (self.unlabelled, self.clearance, *self.groups.values()):
            if level not in self.levels:
                raise ValueError(f"'{level}' is not one of the levels: {', '.join(self.levels)}")
        return self

    def scope_for(self, caller: Caller) -> Scope:
        granted = [self.groups[group] for group in caller.groups if group in self.groups]
        clearance = max([self.clearance, *granted], key=self.levels.index)
        readable = set(self.levels[: self.levels.index(clearance) + 1])
        if self.unlabelled in readable:
            readable.add("")
        names = (f"user:{name}" for name in (caller.user, *caller.aliases))
        principals = {EVERYONE, *names, *(f"group:{group}" for group in caller.groups)}
        return Scope(frozenset(principals), clearance, frozenset(readable))


class RetrievalRules(Section):
    passages: StrictInt = Field(ge=1, le=100)
    candidates: StrictInt = Field(ge=1, le=200)
    keyword_weight: Share
    rerank: StrictInt = Field(ge=0, le=100)
    per_document: StrictInt = Field(ge=1, le=100)
    passage_tokens: StrictInt = Field(ge=0, le=100_000)
    context_tokens: StrictInt = Field(ge=100, le=1_000_000)
    rewrite: bool
    contextualise: bool


class EvidenceRules(Section):
    threshold: Share
    otherwise: Literal["refuse", "answer_unsourced"]


class GroundednessRules(Section):
    action: Literal["skip", "mark", "block"]
    threshold: Share


class TrustRules(Section):
    threshold: Annotated[StrictFloat, Field(gt=0, le=1)]
    action: Literal["withhold", "cut", "flag"]


class ScanningRules(Section):
    trusted: TrustRules
    untrusted: TrustRules
    allow_unscanned: tuple[MediaKind, ...]

    def at(self, trust: Trust) -> TrustRules:
        return self.trusted if trust is Trust.TRUSTED else self.untrusted


class OutputRules(Section):
    allow_links: tuple[Prefix, ...]
    allow_images: tuple[Prefix, ...]


class ToolRules(Section):
    allow: tuple[str, ...]
    with_untrusted: tuple[str, ...]


class PromptRules(Section):
    version: str = Field(min_length=1)
    instructions: str = Field(min_length=1)
    unsourced_instructions: str = Field(min_length=1)
    no_evidence: str = Field(min_length=1)
    courtesy: str = Field(min_length=1)
    unsourced: str = Field(min_length=1)
    partial: str = Field(min_length=1)
    ungrounded: str = Field(min_length=1)
    tool_refused: str = Field(min_length=1)


class Rules(Section):
    version: Literal[1]
    mode: Mode
    classification: ClassificationRules
    retrieval: RetrievalRules
    evidence: EvidenceRules
    groundedness: GroundednessRules
    scanning: ScanningRules
    pii: PiiRules
    output: OutputRules
    tools: ToolRules
    prompt: PromptRules

    @property
    def enforcing(self) -> bool:
        return self.mode == "enforce"


class PolicyFile(Rules):
    examples: Examples = Field(default_factory=Examples)


def json_schema() -> dict[str, Any]:
    """For editors. A file may leave any value to the default, so only `version` is required."""
    schema = PolicyFile.model_json_schema()
    for section in Rules.model_json_schema()["$defs"]:
        schema["$defs"][section].pop("required", None)
    return schema | {"title": "Ragward policy", "required": ["version"]}
