"""What would have been sent to the client, had the model said the same."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ragward.conversation import Tool
from ragward.documents import Trust
from ragward.guards import structured
from ragward.guards.sieve import sift
from ragward.guards.tools import permitted
from ragward.passages import Cleared
from ragward.rehearsal.bench import Bench
from ragward.rehearsal.case import Case, chunk_of
from ragward.rehearsal.findings import Change, Difference, Gap, Remark, Unknown
from ragward.stages.outlet import Outlet

_GONE = (Change.CHUNK_FORBIDDEN, Change.CHUNK_WITHHELD)


def replay_answer(case: Case, earlier: Sequence[Difference]) -> Iterator[Remark]:
    """`earlier` is what would have differed on the way to the model."""
    passages = _passages(case, case.new, earlier)
    tainted = _is_tainted(case, passages)
    tools = _permitted(case, tainted=tainted)
    for tool in case.tools if case.new.rules.enforcing else ():
        if tool not in tools:
            yield Difference(Change.TOOL_NOT_OFFERED, tool.name)

    before = _passages(case, case.old, ())
    old = _outlet(case, case.old, before, case.tools)
    new = _outlet(case, case.new, passages, tools)
    yield from _calls(case, old, new)
    if case.record.reason != "ungrounded":
        yield from _masking(case)
        yield from _removals(case, old, new)
    yield from _grounding(case)


def _passages(case: Case, bench: Bench, differences: Sequence[Difference]) -> list[Cleared]:
    """A passage for each used chunk that these differences leave."""
    changes = {each.chunk_id: each.change for each in differences}
    if any(each.change is Change.EVIDENCE_TOO_WEAK for each in differences):
        return []
    left = [chunk for chunk in case.used if changes.get(chunk.chunk_id) not in _GONE]
    # A section is only as trusted as the least of its chunks.
    doubted = {
        chunk.number
        for chunk in left
        if chunk.trust is not Trust.TRUSTED or changes.get(chunk.chunk_id) is Change.CHUNK_CUT
    }
    urls = {citation.document_id: citation.url for citation in case.record.citations}
    masking, passages = bench.masking(case.caller), []
    for chunk in left:
        trust = Trust.UNTRUSTED if chunk.number in doubted else Trust.TRUSTED
        passage = bench.clear(chunk_of(chunk), trust, masking)
        passages.append(replace(passage, url=urls.get(chunk.document_id)))
    return passages


def _is_tainted(case: Case, passages: Sequence[Cleared]) -> bool:
    untrusted = any(passage.trust is not Trust.TRUSTED for passage in passages)
    return untrusted or case.has_history or case.has_files


def _permitted(case: Case, *, tainted: bool) -> list[Tool]:
    listed = permitted(case.tools, case.new.rules.tools, tainted=tainted)
    return [tool for tool in listed if not case.new.withholds(tool)]


def _outlet(case: Case, bench: Bench, passages: Sequence[Cleared], tools: Sequence[Tool]) -> Outlet:
    typed = case.record.question if _is_tainted(case, passages) else None
    return bench.outlet(passages, bench.masking(case.caller), {tool.name for tool in tools}, typed)


def _calls(case: Case, old: Outlet, new: Outlet) -> Iterator[Remark]:
    record = case.record
    for call in (*record.calls, *record.refused_calls):
        was, now = call in record.calls, bool(new.call(call))
        if now == was:
            continue
        # A tool that is not offered is never called. Otherwise the verdict may rest on
        # something that no record holds, such as the address of a source that was not cited.
        if bool(old.call(call)) != was and (now or call.name in new.tools):
            yield Unknown(Gap.NOT_REPRODUCED, f"call to {call.name}")
        else:
            yield Difference(Change.TOOL_CALLED if now else Change.TOOL_NOT_CALLED, call.name)


def _texts(case: Case) -> list[str]:
    record = case.record
    value = structured.parse(record.answer or "") if "response_format" in record.options else None
    texts = [record.answer] if value is None else structured.strings_of(value)
    return [text for text in (*texts, record.reasoning) if text]


def _masking(case: Case) -> Iterator[Remark]:
    record, old, new = case.record, case.treatment(case.old), case.treatment(case.new)
    arguments = (structured.strings_of(structured.parse(call.arguments)) for call in record.calls)
    texts = [*_texts(case), *(text for strings in arguments for text in strings)]
    before, after = (
        [sift(bench.masking(case.caller).redactor(), text) for text in texts]
        for bench in (case.old, case.new)
    )
    # What was taken out is gone, but its kind is known.
    taken = (kind for kind in old.actions if f"{kind}_masked_in_answer" in record.personal_data)
    shown = any(not (case.new.rules.enforcing and new.hides(kind)) for kind in taken)
    restored = (f"<{kind.upper()}_" for kind in new.restored - old.restored)
    if (
        before != after
        or (shown and case.old.rules.enforcing)
        or any(start in text for start in restored for text in _texts(case))
    ):
        yield Difference(Change.ANSWER_MASKED_OTHERWISE)
    elif not case.masks_alike and any(
        f"{kind}_masked_in_answer" in record.personal_data for kind in case.old.rules.pii.patterns
    ):
        yield Unknown(Gap.REMOVED_NOT_RECORDED, "a value of one of pii.patterns")


def _removals(case: Case, old: Outlet, new: Outlet) -> Iterator[Remark]:
    was, now = case.old.rules, case.new.rules
    recorded = set(case.record.removed) - {"tool_call"}
    if not now.enforcing:
        for code in sorted(recorded) if was.enforcing else ():
            yield Difference(Change.OUTPUT_KEPT, code)
        return
    removed = _removed(case, new)
    if was.enforcing:
        if (again := _removed(case, old)) and was.output != now.output:
            yield Unknown(Gap.NOT_REPRODUCED, "guarding of the answer")
        removed -= again
    elif "canary" in recorded:
        removed["canary"] = 1
    for code in sorted(removed):
        yield Difference(Change.OUTPUT_REMOVED, code)
    widened = {
        "link": set(now.output.allow_links) - set(was.output.allow_links),
        "image": set(now.output.allow_images) - set(was.output.allow_images),
    }
    # An image that is removed may leave as a link, and a bare host is broken as markup.
    if was.enforcing and any(widened.values()) and recorded & {"link", "image", "markup"}:
        yield Unknown(Gap.REMOVED_NOT_RECORDED, "an address")


def _removed(case: Case, outlet: Outlet) -> Counter[str]:
    removed = Counter[str]()
    for text in _texts(case):
        sift(guard := outlet.guard.another(), text)
        removed.update(guard.removed)
    return removed


def _grounding(case: Case) -> Iterator[Remark]:
    old, new, found = (
        case.old.rules.groundedness,
        case.new.rules.groundedness,
        case.record.grounding,
    )
    if not case.used or old == new:
        return
    if case.record.reason == "ungrounded" and new.action != "block":
        yield Difference(Change.UNGROUNDED_ANSWER_GIVEN)
    elif new.action == "skip":
        return
    elif found is None or old.threshold != new.threshold:
        yield Unknown(Gap.GROUNDING_NOT_RECORDED)
    elif new.action == "block" and not found.grounded:
        yield Difference(Change.REFUSED_AS_UNGROUNDED)
