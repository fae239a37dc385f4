"""Signs checkpoints, off the path of requests, and never two that contradict each other."""

import threading
from pathlib import Path

from sqlalchemy import Connection, insert, select

from ragward.audit.database import Database
from ragward.audit.schema import checkpoints
from ragward.audit.tree import Tree
from ragward.audit.vault import Vault
from ragward.audit.witness import Witness
from ragward.errors import AuditUnavailable, RagwardError, Unverified
from ragward.keys import Purpose, load_keys
from ragward.proofs.notes import Checkpoint, Signer, open_checkpoint, sign
from ragward.settings import AuditSettings
from ragward.telemetry.logs import log

_LATEST = select(checkpoints).order_by(checkpoints.c.size.desc()).limit(1)


class Notary:
    def __init__(
        self,
        database: Database,
        vault: Vault,
        witness: Witness,
        settings: AuditSettings,
        keys_dir: Path,
    ) -> None:
        self._database, self._vault, self.witness = database, vault, witness
        self._keys_dir, self._delay = keys_dir, settings.checkpoint_seconds
        self._origin = settings.origin or f"ragward/{vault.hash('origin', '')[:6].hex()}"
        self.signers()  # A missing key is named now, not at the first checkpoint.
        self._signing = threading.Lock()
        self._signed: str | None = None
        self._owed, self._stopping = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._keep_up, name="audit-notary", daemon=True)
        self._thread.start()

    def signers(self, origin: str | None = None) -> list[Signer]:
        """Read afresh each time, so that a rotation needs no restart."""
        keys = load_keys(self._keys_dir, Purpose.CHECKPOINTS).keys
        return [Signer(origin or self._origin, key.secret) for key in keys]

    def open(self, note: str) -> Checkpoint:
        """A checkpoint by one of this log's keys, under whatever name the log had then."""
        try:
            signers = self.signers(note.partition("\n")[0])
        except (AttributeError, TypeError, ValueError):
            raise Unverified("The signed note is malformed.") from None
        return open_checkpoint(note, [signer.verifier for signer in signers])

    def checkpoint(self, covering: int | None = None) -> tuple[str, Checkpoint]:
        """Of the whole log; or the last one again, if it has `covering` entries or more."""
        with self._signing:
            # Read before the snapshot is taken, as another process may sign a later tree any time.
            size, witnessed = self.witness.latest() or (0, None)
            with self._database.transaction(write=False) as connection:
                self._vault.confirm(connection)
                tree, stored = Tree(connection), connection.execute(_LATEST).first()
                for earlier in {witnessed, self._signed, stored.note if stored else None}:
                    if earlier is not None:
                        self._insist_on_extending(tree, earlier)
                checkpoint = Checkpoint(self._origin, tree.size, tree.frontier().root)
            signer = self.signers()[0]
            if witnessed and covering is not None and size >= covering:
                last = self.open(witnessed)
                # Not one under a retired key or name, or a receipt would need two keys.
                if last.origin == self._origin and sign(last.text, signer) == witnessed:
                    return witnessed, last
            note = self._signed = sign(checkpoint.text, signer)
            self.witness.keep(checkpoint.size, note)
            if stored is None or stored.size < checkpoint.size:
                self._store(checkpoint.size, note)
            return note, checkpoint

    def soon(self) -> None:
        """Something was written. One checkpoint will cover it and all that follows meanwhile."""
        self._owed.set()

    def stop(self) -> None:
        """Sign what is owed, and no more."""
        self._stopping.set()
        self._thread.join()

    def _keep_up(self) -> None:
        stopping = False
        while not stopping:
            stopping = self._stopping.wait(self._delay)
            if self._owed.is_set():
                self._owed.clear()
                try:
                    self.checkpoint()
                except RagwardError as error:
                    self._owed.set()
                    log.error("checkpoint failed", reason=error.code, error=str(error))
                except Exception:  # noqa: BLE001 (this thread must outlive any one failure)
                    log.exception("checkpoint failed")

    def _insist_on_extending(self, tree: Tree, note: str) -> None:
        try:
            earlier = self.open(note)
        except Unverified as error:
            raise _inconsistent(f"An earlier checkpoint does not verify. {error}") from None
        if not tree.extends(earlier):
            raise _inconsistent(
                f"The log no longer matches its checkpoint of {earlier.size} entries."
            )

    def _store(self, size: int, note: str) -> None:
        with self._database.transaction(write=True) as connection:
            if not connection.execute(
                select(checkpoints).where(checkpoints.c.size == size)
            ).first():
                connection.execute(insert(checkpoints), {"size": size, "note": note})


def signed_size(connection: Connection) -> int:
    latest = connection.execute(_LATEST).first()
    return latest.size if latest else 0


def _inconsistent(cause: str) -> AuditUnavailable:
    return AuditUnavailable(
        f"{cause} No other will be signed. Run `ragward audit verify`.", code="audit_inconsistent"
    )
