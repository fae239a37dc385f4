"""The `ragward` command with no identity, scanning, masking or audit log, to time what they cost.

The product has no switch for this, so stand-ins are patched in here. All else stays, including the
access filter, the recheck, the output guard and the metrics. The process ends if a seam is gone,
if an answer passes a stand-in by, or if it reaches the real thing by another way.
"""

import inspect
import os
import sys
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any, NoReturn

from ragward.access import Caller
from ragward.audit.records import Kind
from ragward.cli.app import main
from ragward.guards.sieve import Chain, Sieve
from ragward.passages import Cleared, Finding, Readable, Screened

_ANYONE = Caller(user="ana", groups=frozenset({"staff"}))
_HARMLESS = Finding(0.0)


class _NoMasking:
    by_sentence = False

    def text(self, text: str, **_: object) -> str:
        return text

    def blocks(self, _: object) -> bool:
        return False

    def redactor(self, **_: object) -> Sieve:
        return Chain()

    again, blocks_text, restorer = text, blocks, redactor

    def passage(self, screened: Screened) -> Cleared:
        chunk = screened.chunk
        return Cleared(
            document_id=chunk.document_id,
            chunk_id=chunk.id,
            title=chunk.title,
            headings=chunk.headings,
            text=chunk.text,
            trust=screened.trust,
            url=screened.readable.document.metadata.url,
            page=chunk.page,
        )


def _unscreened(_: object, readable: Readable, *__: object) -> Screened:
    return Screened(readable, readable.document.trust, _HARMLESS, ())


def _nothing(*_: object, **__: object) -> None:
    pass


_STAND_INS: dict[str, Callable[..., object]] = {
    "identity.identity:Identity.caller": lambda *_: _ANYONE,
    "guards.screen:Screen.screen": _unscreened,
    "pipeline:Masking": lambda *_: _NoMasking(),
    # The record is neither gathered, built nor written.
    "stages.fates:Fates.follow": _nothing,
    "stages.fates:Fates.pass_over": _nothing,
    "stages.fates:Fates.use": _nothing,
    "stages.trail:Trail.open": _nothing,
    "stages.trail:Trail._closing": _nothing,
    "audit.log:AuditLog.close": _nothing,
}
_OUT_OF_REACH = (
    "identity.tokens:Tokens.verify",
    "guards.injection.scanner:Scanner.scan",
    "guards.verdicts:Sealer.open",
    "guards.pii.finder:Finder.find",
    "audit.log:AuditLog.open",
)
_ENDED = "assembly:count"
"""Told of each request when it ends."""

_uncalled = set(_STAND_INS)


def _replace(seam: str, make: Callable[[Any], Any]) -> None:
    """`make` gets what is there now."""
    module, _, path = seam.partition(":")
    holder, _, name = path.rpartition(".")
    try:
        owner = resolve_name(f"ragward.{module}:{holder}")
        setattr(owner, name, make(getattr(owner, name)))
    except (ImportError, AttributeError):
        _fail(f"{seam} is gone")


def _stand_in(seam: str, function: Callable[..., object]) -> None:
    def call(*arguments: object, **options: object) -> object:
        _uncalled.discard(seam)
        return function(*arguments, **options)

    async def awaited(*arguments: object, **options: object) -> object:
        return call(*arguments, **options)

    _replace(seam, lambda real: awaited if inspect.iscoroutinefunction(real) else call)


def _forbid(seam: str) -> None:
    def guarded(real: Any) -> Any:
        def call(*arguments: object, **options: object) -> object:
            # Before the first request, a gateway may warm its guards up.
            if len(_uncalled) < len(_STAND_INS):
                _fail(f"a request reached {seam}")
            return real(*arguments, **options)

        return call

    _replace(seam, guarded)


def _checking(real: Any) -> Any:
    def ended(metrics: object, trail: Any, *rest: object) -> None:
        if _uncalled and trail.kind is Kind.CHAT and "chat" in trail.trace.timings:
            _fail(f"an answer never called {', '.join(sorted(_uncalled))}")
        real(metrics, trail, *rest)

    return ended


def _fail(reason: str) -> NoReturn:
    print(f"Mend {__file__}: {reason}.", file=sys.stderr, flush=True)
    os._exit(1)  # An exception would only fail one request.


if __name__ == "__main__":
    for name, stand_in in _STAND_INS.items():
        _stand_in(name, stand_in)
    for name in _OUT_OF_REACH:
        _forbid(name)
    _replace(_ENDED, _checking)
    main()
