"""Takes one recorded request through the pipeline's steps again, as far as its record reaches."""

from collections.abc import Iterator, Sequence

from ragward.audit.records import Kind, Outcome
from ragward.conversation import Message
from ragward.generation.extractive import ExtractiveAnswerer
from ragward.generation.turns import read_turn
from ragward.policy.rules import Rules
from ragward.rehearsal.answers import replay_answer
from ragward.rehearsal.case import Case
from ragward.rehearsal.chunks import replay_chunks
from ragward.rehearsal.findings import Change, Difference, Gap, Remark, Unknown

_REPLAYED = {
    "mode": (),
    "classification": ("levels", "unlabelled", "clearance", "groups"),
    "evidence": ("threshold", "otherwise"),
    "groundedness": ("action", "threshold"),
    "scanning": ("trusted", "untrusted", "allow_unscanned"),
    "pii": ("patterns", "entities", "groups", "restore", "restore_in_tools", "refusal"),
    "output": ("allow_links", "allow_images"),
    "tools": ("allow", "with_untrusted"),
}
"""A change to any other setting, one added later included, makes the result unknown."""
_FREE_TEXT_OPTIONS = ("tools", "stop", "response_format")


def replay_request(case: Case) -> list[Remark]:
    record, old, new = case.record, case.old.rules, case.new.rules
    chat = record.kind is Kind.CHAT
    if chat and (refusal := _refusal(case)) is not None:
        return refusal

    remarks = list(replay_chunks(case))
    if settings := [s for s in _not_replayed(old, new) if chat or not s.startswith("prompt.")]:
        remarks.append(Unknown(Gap.OTHER_SETTINGS, ", ".join(settings)))
    if not any(_moves_passages(remark) for remark in remarks):
        remarks += _evidence(case)
    if any(isinstance(r, Difference) and r.change is Change.EVIDENCE_TOO_WEAK for r in remarks):
        # No chunk is used, so it is all one how it would have been cut or masked.
        remarks = [r for r in remarks if isinstance(r, Unknown) or not r.chunk_id]
    if record.outcome not in (Outcome.ANSWERED, Outcome.REFUSED) and old != new:
        remarks.append(Unknown(Gap.UNFINISHED))
    if not chat or Difference(Change.REFUSED_FOR_NO_EVIDENCE) in remarks:
        return remarks

    remarks += _intake(case)
    earlier = [remark for remark in remarks if isinstance(remark, Difference)]
    if earlier:
        remarks.append(Unknown(Gap.OTHER_ANSWER))
    if "tools_not_offered" in record.notes and old.enforcing:
        stricter = _only_fewer_tools(old, new)
        if earlier or not (stricter and new.enforcing and _scans_alike(old, new)):
            remarks.append(Unknown(Gap.TOOLS_NOT_RECORDED))
    if record.prompt:
        remarks += replay_answer(case, earlier)
    return remarks


def _refusal(case: Case) -> list[Remark] | None:
    """All there is to say, if either policy refuses the question for the data in it."""
    question, old, new = case.record.question, case.old, case.new
    blocks = new.masking(case.caller).blocks_text(question)
    if case.record.reason != "personal_data":
        if blocks and old.masking(case.caller).blocks_text(question):
            return [Unknown(Gap.NOT_REPRODUCED, "refusal of the question")]
        return [Difference(Change.QUESTION_REFUSED)] if blocks else None
    if blocks or case.masks_alike:
        reworded = old.rules.pii.refusal != new.rules.pii.refusal
        return [Unknown(Gap.OTHER_SETTINGS, "pii.refusal")] if reworded else []
    if old.masking(case.caller).blocks_text(question):
        return [Difference(Change.QUESTION_ACCEPTED), Unknown(Gap.OTHER_ANSWER)]
    return [Unknown(Gap.OTHER_MESSAGES)]


def _evidence(case: Case) -> Iterator[Remark]:
    record, old, new = case.record, case.old.rules.evidence, case.new.rules.evidence
    weight, unsourced = record.evidence_score, new.otherwise == "answer_unsourced"
    weak = any(chunk.reason == "weak_evidence" for chunk in record.chunks)
    lost = False
    if weight is not None and old.threshold != new.threshold:
        if weak and not case.used and weight >= new.threshold:
            yield Difference(Change.EVIDENCE_SUFFICIENT, f"{weight:.2f}")
            return
        # Only the best query's weight is recorded, and a follow-up gets a second search.
        if len(record.queries) > 1 or (case.has_history and weight < new.threshold):
            yield Unknown(Gap.OTHER_PASSAGES)
            return
        if lost := bool(case.used) and weight < new.threshold:
            yield Difference(Change.EVIDENCE_TOO_WEAK, f"{weight:.2f}")
    if record.kind is not Kind.CHAT or "retrieval_skipped" in record.notes:
        return
    writes = record.versions.get("answerer") != ExtractiveAnswerer.name
    if record.reason == "no_evidence":
        if writes and unsourced:
            yield Difference(Change.ANSWERED_UNSOURCED)
    elif lost or record.reason == "unsourced":
        courtesy = read_turn([Message("user", record.question)]).kind == "courtesy"
        if courtesy or (writes and unsourced):
            return
        if writes and (case.tools or case.has_files):
            return
        # With no untrusted passage left, a tool may be offered, and then the model is asked.
        if writes and "tools_not_offered" in record.notes and case.old.rules.enforcing:
            yield Unknown(Gap.TOOLS_NOT_RECORDED)
        else:
            yield Difference(Change.REFUSED_FOR_NO_EVIDENCE)


def _intake(case: Case) -> Iterator[Remark]:
    record, old, new = case.record, case.old.rules, case.new.rules
    if not record.prompt:
        # A system message, which no record holds unless a model was called, may now be refused.
        if not case.masks_alike and "block" in case.treatment(case.new).actions.values():
            yield Unknown(Gap.OTHER_MESSAGES)
    else:
        before, after = (b.masking(case.caller).text(record.question) for b in (case.old, case.new))
        if before != after:
            yield Difference(Change.QUESTION_MASKED_OTHERWISE)
        has_options = any(name in record.options for name in _FREE_TEXT_OPTIONS)
        if (
            (not case.masks_alike and (has_options or not case.is_bare))
            or (case.has_files and old.scanning.untrusted != new.scanning.untrusted)
            or (record.calls and old.pii.restore_in_tools != new.pii.restore_in_tools)
        ):
            yield Unknown(Gap.OTHER_MESSAGES)
    dropped = set(old.scanning.allow_unscanned) - set(new.scanning.allow_unscanned)
    for kind in sorted(dropped):
        if f"{kind}_not_scanned" in record.notes:
            yield Difference(Change.QUESTION_REFUSED, kind)


def _moves_passages(remark: Remark) -> bool:
    """If so, the recorded weight of the evidence is no longer the one that would count."""
    gaps = (Gap.OTHER_PASSAGES, Gap.WIDER_CLEARANCE)
    return isinstance(remark, Unknown) and (
        remark.gap in gaps
        or (remark.gap is Gap.OTHER_SETTINGS and "retrieval." in str(remark.detail))
    )


def _only_fewer_tools(old: Rules, new: Rules) -> bool:
    return all(set(names) <= set(getattr(old.tools, name)) for name, names in new.tools)


def _scans_alike(old: Rules, new: Rules) -> bool:
    """As to a tool's description, which `cut` withholds whole."""
    was, now = old.scanning.untrusted, new.scanning.untrusted
    return was.threshold == now.threshold and (was.action == "flag") == (now.action == "flag")


def _not_replayed(old: Rules, new: Rules) -> Sequence[str]:
    before, after, names = old.model_dump(), new.model_dump(), []
    for section, values in after.items():
        if not isinstance(values, dict):
            names += [section] if values != before[section] and section not in _REPLAYED else []
            continue
        known = _REPLAYED.get(section, ())
        changed = (name for name in values | before[section] if name not in known)
        names += [f"{section}.{n}" for n in changed if values.get(n) != before[section].get(n)]
    return names
