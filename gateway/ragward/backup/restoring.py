"""Puts a backup in place. Nothing is overwritten, and a refusal leaves none of its files."""

from contextlib import ExitStack, aclosing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from ragward.access import Caller
from ragward.audit.log import AuditLog
from ragward.audit.records import Action, Event
from ragward.audit.results import Progress, Verification
from ragward.backup.manifest import Manifest
from ragward.backup.parts import INDEX, KEYS, LOG, copy, databases, key_files, naming_file_faults
from ragward.errors import BadInput, Conflict, Misconfigured, Unverified
from ragward.settings import AuditSettings, IndexSettings, Settings

_SETTINGS = {INDEX: "index.url", LOG: "audit.url"}


@dataclass(frozen=True)
class Restored:
    manifest: Manifest
    files: tuple[str, ...]
    """Those of the manifest that were put in place."""
    log: Verification


async def restore(
    settings: Settings,
    folder: Path,
    caller: Caller,
    progress: Progress | None = None,
    *,
    only: str | None = None,
) -> Restored:
    """With `only`, the other database stays as it is: a sound log must not be rolled back."""
    with naming_file_faults("restore"), ExitStack() as undo:
        manifest = Manifest.read(folder)
        targets = _databases(settings, manifest, only) | _keys(settings, folder, manifest)
        for name, target in targets.items():
            undo.callback(_remove, target)
            copy(folder / name, target)
        audit = await AuditLog.connect(settings.audit, settings.data_dir, settings.keys_dir)
        async with aclosing(audit):
            verification = _sound(await audit.verify(progress))
            details = {
                "made_at": manifest.made_at.isoformat(),
                "parts": " ".join(name for name in targets if name in _SETTINGS),
                "entries": verification.size,
            }
            await audit.note([Event.by(caller, Action.BACKUP_RESTORED, details=details)])
        undo.pop_all()
    return Restored(manifest, tuple(targets), verification)


async def rehearse(
    settings: Settings, folder: Path, caller: Caller, progress: Progress | None = None
) -> Restored:
    """Restore into a temporary folder, and discard it. The gateway's own stores are not opened."""
    with naming_file_faults("check"), TemporaryDirectory() as scratch:
        apart = {"data_dir": Path(scratch), "index": IndexSettings(), "audit": AuditSettings()}
        if not key_files(settings.keys_dir) and Manifest.read(folder).keys:
            apart["keys_dir"] = Path(scratch, KEYS)
        return await restore(settings.model_copy(update=apart), folder, caller, progress)


def _databases(settings: Settings, manifest: Manifest, only: str | None) -> dict[str, Path]:
    """Where each goes, if nothing is in its way."""
    if only and only not in manifest.sha256:
        raise BadInput(f"The backup holds no {only}.")
    own, targets = databases(settings), {}
    for name in [only] if only else filter(manifest.sha256.__contains__, _SETTINGS):
        if name not in own:
            raise BadInput(f"The backup holds {name}, but {_SETTINGS[name]} names a server.")
        targets[name] = own[name]
        # SQLite would replay a leftover write-ahead log into the restored file.
        for path in _with_companions(own[name]):
            if path.exists():
                raise Conflict(
                    f"{path} exists. If it is sound, keep it and restore the rest with --only. "
                    "If not, stop the gateway and move it aside."
                )
    if only == INDEX and LOG in own and not own[LOG].exists():
        raise BadInput(f"{own[LOG]} is missing too. Leave out --only, or the log would start anew.")
    return targets


def _keys(settings: Settings, folder: Path, manifest: Manifest) -> dict[str, Path]:
    """Those to take from the backup, once it has passed its check under the keys to be used."""
    if key_files(settings.keys_dir):
        manifest.check(folder, settings.keys_dir)
        return {}
    if not manifest.keys:
        raise Misconfigured(
            f"The backup holds no keys, and {settings.keys_dir} has none. Put the gateway's own "
            "there: new ones cannot read its log."
        )
    manifest.check(folder, folder / KEYS)
    return {name: settings.keys_dir / Path(name).name for name in manifest.keys}


def _sound(log: Verification) -> Verification:
    if log.ok:
        return log
    if log.first_bad == log.size:
        raise Unverified(
            f"The log went on after this backup, which has {log.size:,} entries. {log.cause} Keep "
            "that folder as the evidence of what was lost. Then set audit.checkpoint_dir to a new "
            "folder and audit.origin to a new name, and restore again."
        )
    raise Unverified(f"The log fails verification, so nothing was restored. {log.cause}")


def _with_companions(path: Path) -> list[Path]:
    return [path.with_name(path.name + suffix) for suffix in ("", "-wal", "-shm")]


def _remove(target: Path) -> None:
    for path in _with_companions(target):
        path.unlink(missing_ok=True)
