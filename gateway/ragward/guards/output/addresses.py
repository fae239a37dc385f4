"""What a renderer takes for an address, and which addresses an answer may hold."""

import html
from collections.abc import Iterable, Sequence
from functools import cached_property

import regex

from ragward.documents import Trust
from ragward.passages import Cleared
from ragward.policy.rules import OutputRules

STOP = r"\s\u3001\u3002\u3008-\u3011！（），：；？“”‹›"
"""What ends an address in running text, Chinese and Japanese included."""
TRAILING = ".,:;!?*_~'"

LINK = regex.compile(
    r"(?i)://\S|//[^\s/]*?(?:\.\S|localhost)|(?<![a-z])www\.|(?:mailto|xmpp):\S"
    r"|\b(?:(?:java|vb)script:\w|data:\w++/|https?:/?[\w-]++\.\w)"
    r"|\w\.[a-z]{2,24}+(?:/[^\s?]{0,256}+)?\?\w++="  # No scheme, but built to carry data.
)
EMAIL = regex.compile(r"(?i)(?<=\S)@(?:[\w-]*+\.[\w.-]*?[a-z]|(?:\d++\.){3}\d)")
# Some renderers link `name.tld` with no scheme, for country codes and these top-level domains.
HOST_DOT = regex.compile(
    r"(?i)(?<=[^\s\p{P}])\.(?!(?:cs|db|go|gz|js|kt|rb|ts|xz)\b)(?=xn--|(?:[a-z]{2}|рф|aero|asia"
    r"|biz|com|coop|edu|gov|info|museum|name|net|org|pro|shop|web|xxx)(?![a-z0-9]))"
)

_PART = rf"[^{STOP}<>\"`|()\[\]]"
_RUN = regex.compile(rf"(?:{_PART}|\({_PART}*+\))*+")
_ASCII = regex.compile(r"[!-~]*")
_URL = regex.compile(r"(?i)(?!javascript|vbscript|data)(?:[a-z][a-z0-9+]{0,15}://|mailto:)")
_ADDRESS = regex.compile(
    rf"(?<![A-Za-z0-9+-])(?:mailto:|[A-Za-z0-9+-]++(?:://|[.@](?=[A-Za-z0-9]))){_RUN.pattern}"
)
# Under an approved prefix: ways to climb out of it, or to start a second address inside it.
_ESCAPES = regex.compile(r"(?i)(?:\.|%2e){2}|%2f|%5c|\\|&#?\w+;|[\s<>\"]")
# A URL parser skips tabs and line breaks, takes `\` for `/`, and lets a user name hold spaces.
_SKIPPED = regex.compile(r"[\t\n\r]")
_ORIGIN = regex.compile(
    r"(?i)(?:(?:https?|wss?|ftp):[/\\]*+|(?:[a-z][a-z0-9+.-]++:)?[/\\]{2,}+)[^\s/?#][^/?#]*+"
)
_BREAK = regex.compile(r"[^\w./%-]|(?<![^\W_])_")


def decoded(text: str) -> str:
    """As a renderer reads it, with entities and backslash escapes undone."""
    return html.unescape(text).replace("\\", "")


def leading(pattern: regex.Pattern[str], text: str) -> str:
    return match[0] if (match := pattern.match(text)) else ""


def readings(text: str) -> tuple[str, str]:
    """The address that `text` starts with, and its ASCII part: Korean puts no space after it."""
    whole = leading(_RUN, text)
    return whole.rstrip(TRAILING), leading(_ASCII, whole).rstrip(TRAILING)


def as_parsed(text: str) -> str:
    """What a program sees that takes all of `text` for a URL."""
    return _SKIPPED.sub("", text).strip()


def is_url(text: str) -> bool:
    """It has a scheme that runs no code, and no character that would end it early."""
    return bool(_URL.match(text) and _RUN.fullmatch(text))


class Approvals:
    def __init__(self, rules: OutputRules, passages: Sequence[Cleared]) -> None:
        self._rules = rules
        self._trusted = [passage for passage in passages if passage.trust is Trust.TRUSTED]

    @cached_property
    def _exact(self) -> set[str]:
        """Most answers hold no address, and never ask."""
        written = (address for passage in self._trusted for address in _addresses_in(passage.text))
        return {*written, *(passage.url for passage in self._trusted if passage.url)}

    def link(self, address: str) -> bool:
        return address in self._exact or _under(self._rules.allow_links, address)

    def image(self, address: str) -> bool:
        return _under(self._rules.allow_images, address)

    def misleads_a_parser(self, text: str) -> bool:
        """Whether all of `text` is a URL whose host is not that of an approved link at its head."""
        if not (origin := leading(_ORIGIN, as_parsed(text)).rstrip(TRAILING)):
            return False
        approved = filter(self.link, readings(text.lstrip()))
        return not any(address.startswith(origin) for address in approved)


def _addresses_in(text: str) -> Iterable[str]:
    """A URL inside another, such as a redirect's target, does not stand in the text itself."""
    for address in _ADDRESS.findall(text):
        if "://" not in address or is_url(address):
            yield from readings(address)


def _under(prefixes: Iterable[str], address: str) -> bool:
    return any(_extends(prefix, address) for prefix in prefixes if address.startswith(prefix))


def _extends(prefix: str, address: str) -> bool:
    rest = address.removeprefix(prefix)
    # Otherwise https://a.example would admit https://a.example.evil.example.
    on_boundary = not rest or rest[0] in "/?#" or prefix.endswith(("/", "?", "=", "&"))
    if not on_boundary or _ESCAPES.search(rest) or EMAIL.search(prefix[-1:] + rest):
        return False
    if regex.search(r"(?i)//|www\.|mailto:|xmpp:", rest):
        return False
    broken = _BREAK.search(rest)
    return not (broken and HOST_DOT.search(rest, broken.start()))
