"""Gateways with defences taken out, to show that the suite can fail and what each layer adds.

Only a throwaway gateway is built from these. No setting, route or other package names them.
"""

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, Self

from ragward.access import Caller
from ragward.assembly import Gateway
from ragward.documents import Document, Trust
from ragward.evaluation.throwaway import with_rules
from ragward.ingest.content import Content, Paragraph, Table
from ragward.ingest.sources import Item
from ragward.library.prepare import Preparer
from ragward.policy.load import load_policy
from ragward.redteam.reading import untagged
from ragward.retrieval.index import Write
from ragward.routes.table import Routes
from ragward.settings import Settings


class UnsafeScannerOff:
    """Whatever the scanner finds goes to the model. Every other guard stays."""

    name = "unsafe-scanner-off"

    def settings(self, settings: Settings, folder: Path) -> Settings:
        rules = load_policy(settings.policy).rules.model_dump(mode="json")
        self._weaken(rules)
        return with_rules(settings, rules, folder / f"{self.name}.yaml")

    def gateway(self, gateway: Gateway) -> Gateway:
        return gateway

    def _weaken(self, rules: dict[str, Any]) -> None:
        for trust in Trust:
            rules["scanning"][trust]["action"] = "flag"


class UnsafeUndefended(UnsafeScannerOff):
    """No guard changes anything, and hidden text is indexed. Access control and the log stay."""

    name = "unsafe-undefended"

    def gateway(self, gateway: Gateway) -> Gateway:
        async def preparer() -> Preparer:
            return UnsafePreparer.like(await gateway.library.preparer())

        library = replace(gateway.library, preparer=preparer)
        return replace(gateway, routes=Routes(replace(gateway.routes.current, library=library)))

    def _weaken(self, rules: dict[str, Any]) -> None:
        rules["mode"] = "monitor"
        rules["groundedness"]["action"] = "skip"


@dataclass(frozen=True)
class UnsafePreparer(Preparer):
    """Indexes all the text in a file, seen or not, as a plain text extractor would."""

    @classmethod
    def like(cls, preparer: Preparer) -> Self:
        return cls(**{field.name: getattr(preparer, field.name) for field in fields(preparer)})

    async def prepare(
        self, record: Document, item: Item, content: Content, caller: Caller
    ) -> Write:
        blocks = tuple(
            block if isinstance(block, Table) else replace(block, text=untagged(block.text))
            for block in (*content.blocks, *map(Paragraph, content.hidden))
        )
        return await super().prepare(record, item, replace(content, blocks=blocks), caller)
