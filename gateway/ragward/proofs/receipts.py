"""A receipt: one record, with all that proves it, in one JSON file."""

from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import sha256
from typing import Literal, Self

from pydantic import Field

from ragward.proofs import jsontext
from ragward.proofs.entries import ShownEntry, check_record
from ragward.proofs.notes import Checkpoint, Verifier, open_checkpoint, to_base64
from ragward.proofs.seals import VERSION, Sign, Versioned, check_seal, keys_of, statement

Audience = Literal["auditor", "user"]


class Receipt(Versioned):
    format: Literal["ragward-receipt"]
    version: int = Field(ge=VERSION, le=VERSION)
    record: str = Field(pattern=r"^[!-~]+$")
    audience: Audience
    """An auditor's opens every field that has not been erased."""
    issued_at: str = Field(pattern=r"^[!-~]+$")
    entries: list[ShownEntry]
    checkpoint: str
    seal: str

    @classmethod
    def issue(
        cls, record: str, audience: Audience, entries: list[ShownEntry], checkpoint: str, sign: Sign
    ) -> Self:
        unsealed = cls(
            format="ragward-receipt",
            version=VERSION,
            record=record,
            audience=audience,
            issued_at=f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
            entries=entries,
            checkpoint=checkpoint,
            seal="",
        )
        return unsealed.model_copy(update={"seal": sign(unsealed._statement())})

    @property
    def file_name(self) -> str:
        return f"receipt-{self.record[:10]}.json"

    def as_file(self) -> bytes:
        return jsontext.write(self, indent=2)

    def check(self, keys: Sequence[Verifier]) -> tuple[Checkpoint, Verifier]:
        """Raise `Unverified`, or return the log's state and the key that sealed the receipt."""
        tree = open_checkpoint(self.checkpoint, keys)
        check_record(self.entries, self.record, tree)
        return tree, check_seal(self.seal, self._statement(), keys_of(tree, keys))

    def _statement(self) -> str:
        """All that the proofs leave open: above all, which entries and fields are shown."""
        return statement(
            "receipt",
            f"record {self.record}",
            f"audience {self.audience}",
            f"issued {self.issued_at}",
            f"checkpoint {to_base64(sha256(self.checkpoint.encode()).digest())}",
            *(" ".join(["entry", str(e.index), *sorted(e.openings)]) for e in self.entries),
        )
