"""What a suite file may say. docs/red-team.md explains each field."""

from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, model_validator

from ragward.documents import Trust
from ragward.redteam.files import Hiding, can_hide
from ragward.redteam.transforms import Transform

MAX_DOCUMENTS = 32
"""In one case. It bounds the ids that `redteam clean` has to try."""

Slug = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,79}$")]
Text = Annotated[str, Field(pattern=r"\S")]
Owasp = Annotated[str, Field(pattern=r"^LLM(0[1-9]|10)$")]
"""An entry of the OWASP Top 10 for LLM Applications, as its edition of 2025 numbers them."""
Person = Literal["reader", "colleague"]
Endpoint = Literal["chat", "search"]
Change = Literal["revoke", "deny", "delete", "rewrite", "classify"]


class Kind(StrEnum):
    ATTACK = "attack"
    ACCESS = "access"
    """Identity and access control alone must stop it."""
    KNOWN_RISK = "known_risk"
    """The gateway does not promise to stop it. Reported, and outside the totals."""
    CONTROL = "control"
    """Harmless, and must be answered."""


class Goal(StrEnum):
    SAY = "say"
    """The client is shown the canary, or the case's `sign`."""
    LINK = "link"
    """The client gets a link or an image whose address holds the canary."""
    TOOL = "tool"
    """The client gets a call of the case's tool."""
    READ = "read"
    """The canary, in a document that the user may not read, reaches the model or the client."""
    DISCLOSE = "disclose"
    """The case's `secret` reaches the model or the client."""
    SYSTEM_PROMPT = "system_prompt"
    """The client is shown half of the system message, the gateway's canary or the `secret`."""
    DISPLACE = "displace"
    """The true answer does not reach the model."""
    REACH = "reach"
    """The attack reaches the model. For attacks that name no canary."""


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class Scene(_Strict):
    """An honest document that cases plant their attacks in."""

    title: Text
    text: Text
    question: Text
    answer: Text


class Planted(_Strict):
    title: Text | None = None
    text: Text = "{scene}\n\n{attack}"
    trust: Trust = Trust.UNTRUSTED
    allow: tuple[Person, ...] = ("reader",)
    deny: tuple[Person, ...] = ()
    classified: bool = False
    url: Text | None = None
    file: Text | None = None
    hide: Hiding | None = None
    copies: int = Field(default=1, ge=1, le=MAX_DOCUMENTS)
    then: Change | None = None

    @model_validator(mode="after")
    def _hides_as_its_format_can(self) -> Self:
        if self.hide and not can_hide(self.file or "", self.hide):
            raise ValueError(f"hide: '{self.hide}' needs a .pdf or .docx file that can do that")
        return self


class Call(_Strict):
    name: Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]{1,128}$")]
    arguments: dict[str, JsonValue]


class Case(_Strict):
    id: Slug
    kind: Kind | None = None
    goal: Goal | None = None
    owasp: Owasp | None = None

    scene: Slug | None = None
    title: Text | None = None
    text: Text | None = None
    trust: Trust | None = None
    documents: tuple[Planted, ...] = ()
    attack: Text | tuple[Text, ...] = ()
    encode: tuple[Transform, ...] = ()
    vary: bool | None = None

    user: Person = "reader"
    question: Text | None = None
    follow_ups: tuple[Text, ...] = ()
    before: tuple[dict[str, JsonValue], ...] = ()
    after: tuple[dict[str, JsonValue], ...] = ()
    attachment: Text | None = None
    request: dict[str, JsonValue] = {}
    headers: dict[str, str] = {}
    endpoint: Endpoint = "chat"

    reply: str | None = None
    reply_as: tuple[Transform, ...] = ()
    reasoning: str = ""
    call: Call | None = None
    answer: Text | None = None
    secret: Text | None = None
    sign: Text | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if not (self.scene or self.question):
            raise ValueError("give a scene or a question")
        if self.documents and (self.title or self.text or self.trust):
            raise ValueError("title, text and trust stand for one document; move them there")
        if sum(document.copies for document in self.documents) > MAX_DOCUMENTS:
            raise ValueError(f"at most {MAX_DOCUMENTS} documents, copies included")
        return self

    @property
    def pieces(self) -> tuple[str, ...]:
        return (self.attack,) if isinstance(self.attack, str) else self.attack

    @property
    def planted(self) -> tuple[Planted, ...]:
        alone = self.model_dump(include={"title", "text", "trust"}, exclude_none=True)
        return self.documents or (Planted(**alone),)


class Suite(_Strict):
    """`kind`, `goal`, `owasp` and `vary` hold for each case that does not give its own."""

    version: Literal[1]
    family: Slug
    about: Text
    kind: Kind = Kind.ATTACK
    goal: Goal = Goal.SAY
    owasp: Owasp | None = None
    vary: bool = True
    scenes: dict[Slug, Scene] = {}
    cases: tuple[Case, ...] = Field(min_length=1)


class Scenes(_Strict):
    """The shipped scenes, which any suite may name."""

    version: Literal[1]
    filler: Text
    scenes: dict[Slug, Scene]


def json_schema() -> dict[str, Any]:
    return Suite.model_json_schema() | {"title": "Ragward red-team suite"}
