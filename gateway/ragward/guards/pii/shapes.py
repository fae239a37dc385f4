"""What each kind of identifier looks like.

Presidio supplies patterns and checksums, but not its engine, which can download a model, skips a
pattern that times out and compares every pair of results. Its e-mail recogniser is not used
either: it fetches the public suffix list, misses internal domains and takes quadratic time.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import phonenumbers
import regex

from ragward.guards.pii.credentials import LONG_WORD, SECRETS
from ragward.guards.pii.presidio import import_recognisers


@dataclass(frozen=True)
class Shape:
    kind: str
    pattern: str
    """Matches the value, or holds it in a group named `value`. Word boundaries are ASCII ones,
    since Chinese and Korean put no space beside a number."""
    valid: Callable[[str], object] = bool
    cue: str | None = None
    """Words that must stand close by, for a shape that a part number or an amount could have."""
    run_on: bool = False
    """The pattern may take in the words after the value, which would spoil its checksum."""
    needs: str = ""
    """A plain pattern that is found in any text that holds a match. Many shapes share one, so a
    few quick searches rule all of them out of most questions and most of an answer."""


_FIVE_DIGITS = r"\d(?:\D{0,3}\d){4}"


def _alone(pattern: str) -> str:
    """Not as a piece of something longer: a part number, a decimal, a version or a UUID."""
    return rf"(?=[\d(])(?<!\w|[\dA-Z]-|\d\.)(?:{pattern})(?!\w|-[\dA-Z]+\b|\.\d)"


_CARD_CUE = r"\b(?:cards?|cc|visa|mastercard|amex|maestro|pan)\b|karte|carte|tarjeta|카드|卡|カード"
_CARDS = (
    r"[3-6]\d{12,18}|2[2-7]\d{14}",
    r"(?:[3-6]\d|2[2-7])\d\d([ .-])\d{4}\1\d{4}\1\d{4}",
    r"[3-6]\d{3}([ -])\d{4}\1\d{4}\1\d{4}\1\d{3}",
    r"3\d{3}([ -])\d{6}\1\d{4,5}",
)

_IBAN = r"(?i)\b[a-z]{2}\d\d(?:[ -]?[a-z\d]){11,30}\b"

_NATIONAL_ID_CUE = (
    r"\b(?:ssns?|social security|national (?:id|insurance)|social insurance|nino|ni number|nhs"
    r"|itin|tax (?:id|file)|tfn|aadhaa?r|pesel|dni|ni[ef]|nric|personnummer|steuer-?id)\b|주민"
)
_LABELLED_DOCUMENT = (
    r"(?i)\b(?:passport|driv(?:er'?s|ing) licen[cs]e)(?: (?:no\.?|number))?(?: is)?[ :#]{1,3}"
    r"(?P<value>[a-z]{0,5}\d{5}[a-z\d]{1,12})\b"
)
_CUED_NATIONAL_IDS = (
    *("UsSsn", "UsItin", "CaSin", "UkNino", "Nhs", "EsNif", "EsNie", "DeTaxId", "PlPesel"),
    *("SePersonnummer", "InAadhaar", "SgFin", "AuTfn", "KrRrn"),
)

_PHONE_CUE = (
    r"\b(?:(?:tele|cell)?phone|tel|telefon|mobile|cell|fax|call|dial|whatsapp|sms)\b"
    r"|t[eé]l[eé](?:phone|fono)|전화|연락처|电话|手机|電話"
)
_EXTENSION = r"(?: ?(?:x|ext\.? ?)\d{1,5})?"
_INTERNATIONAL = r"(?<![\w+])\+[1-9](?:[ .-]?(?:\(\d{1,4}\)|\d)){7,16}" + _EXTENSION
_NATIONAL = (
    r"(?:(?:00)?1[ .-])?(?:\([2-9]\d\d\) ?\d{3}[ .-]|[2-9]\d\d(?:-\d{3}-|\.\d{3}\.| \d{3} ))\d{4}",
    r"(?:\(0[1-9]\d{0,3}\) ?|0[1-9]\d{0,3} )(?:\d{3,4} ?\d{3,4}|\d{2,3} \d\d \d\d)",
    r"0[1-9](?:(?: \d\d){4}|(?:\.\d\d){4})",
    r"0[1-9]\d?-\d{3,4}-\d{4}",
)
_DATE = r"(?:19|20)\d\d[.-]\d\d?[.-]\d\d?\b|\d\d?[.-]\d\d?[.-](?:19|20)\d\d\b"
_NOT_A_PHONE = (
    rf"{_DATE}|(?:19|20)\d\d-(?:19|20)\d\d\b|\d+\.\d+\b(?!\.\d)|(?:\d{{1,3}}\.){{3}}\d+\b(?!\.\d)"
)
_ANY_PHONE = rf"(?!{_NOT_A_PHONE})(?:\(\d{{1,4}}\) ?\d(?:[ .-]?\d){{5,9}}|\d(?:[ .-]?\d){{6,12}})"

# Latin, Greek and Cyrillic. A script without spaces would draw in the whole sentence.
_LETTER = r"A-Za-z\u00c0-\u052f\u1e00-\u1eff"
_EMAIL = (
    rf"(?=@)(?<=(?P<value>[\w{_LETTER}][\w{_LETTER}.%+'-]{{0,63}}|[\u0590-\ud7a3]{{1,16}}))"
    rf"(?P<value>@(?:[\w{_LETTER}-]{{1,63}}\.){{1,8}}(?:xn--[\w-]{{1,59}}|[{_LETTER}]{{2,24}}))"
)


def shapes() -> Iterator[Shape]:
    presidio = import_recognisers()
    iban = presidio.IbanRecognizer(exact_match=True).validate_result
    ip_addresses = _of_presidio("ip_address", presidio.IpRecognizer(), least_score=0.5)

    yield from _needing(_FIVE_DIGITS, _cards(presidio))
    yield Shape("iban", _IBAN, lambda value: iban(value.upper()), run_on=True, needs=r"\d\d")
    yield from _national_ids(presidio)
    yield from _needing(_FIVE_DIGITS, _phones())
    yield Shape("email", _EMAIL, needs="@")
    yield from _needing(r"\.\d|:\w*:", ip_addresses)
    yield from (Shape("secret", secret, needs=needs) for secret, needs in SECRETS.items())


def _cards(presidio: Any) -> Iterator[Shape]:
    luhn = presidio.CreditCardRecognizer().validate_result
    for card in _CARDS:
        yield Shape("card", _alone(card), lambda value: luhn(value.replace(".", "")))
    yield Shape("card", r"(?<![\d.])\d(?:[ -]?\d){11,18}(?!\d)", luhn, _CARD_CUE, run_on=True)


def _national_ids(presidio: Any) -> Iterator[Shape]:
    def named(name: str, cue: str | None = None) -> Iterator[Shape]:
        return _of_presidio("national_id", getattr(presidio, f"{name}Recognizer")(), cue)

    own = (
        # Presidio lets well-known sample numbers through, and someone may have been given one.
        Shape("national_id", _alone(r"(?!000)\d{3}([ -])(?!00)\d\d\1(?!0000)\d{4}")),
        Shape("national_id", _alone(r"\d\d[01]\d[0-3]\d-[1-8]\d{6}")),  # Korea
        Shape("national_id", r"\b\d{3}[ .-]?\d\d[ .-]?\d{4}\b", cue=_NATIONAL_ID_CUE),
        Shape("national_id", _LABELLED_DOCUMENT),
    )
    yield from _needing(_FIVE_DIGITS, own)
    yield from _needing(LONG_WORD, named("ItFiscalCode"))  # Letters may stand for its digits.
    yield from _needing(_FIVE_DIGITS, named("FiPersonalIdentityCode"))
    for name in _CUED_NATIONAL_IDS:
        yield from _needing(_FIVE_DIGITS, named(name, _NATIONAL_ID_CUE))


def _phones() -> Iterator[Shape]:
    yield Shape("phone", _INTERNATIONAL, _dialable)
    yield Shape("phone", _alone(f"(?:{'|'.join(_NATIONAL)}){_EXTENSION}"))
    yield Shape("phone", _alone(_ANY_PHONE + _EXTENSION), cue=_PHONE_CUE)


def _needing(needs: str, each: Iterable[Shape]) -> Iterator[Shape]:
    return (replace(shape, needs=needs) for shape in each)


def _of_presidio(
    kind: str, recogniser: Any, cue: str | None = None, least_score: float = 0
) -> Iterator[Shape]:
    def valid(value: str) -> bool:
        checked = recogniser.validate_result(value)
        return (checked is None or checked) and not recogniser.invalidate_result(value)

    for pattern in recogniser.patterns:
        if pattern.score >= least_score:
            yield Shape(kind, f"(?i){pattern.regex}", valid, cue)


def _dialable(number: str) -> bool:
    """Whether the number is long enough for its country, and is not a signed amount."""
    if regex.fullmatch(r"\+\d+\.\d\d|\+\d{1,3}(?:[ .]\d{3})*[ .]000", number):
        return False
    try:
        reason = phonenumbers.is_possible_number_with_reason(phonenumbers.parse(number))
    except phonenumbers.NumberParseException:
        return False
    return reason != phonenumbers.ValidationResult.TOO_SHORT
