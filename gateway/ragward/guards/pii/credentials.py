"""What keys, tokens and passwords look like."""

LONG_WORD = r"\S{15}"

_BASE64 = r"[A-Za-z0-9+/=]"
_KEY_LABEL = r"[A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----"
_LINE_BREAK = r"(?:\s|\\[rn])"
_TOKENS = (
    r"(?:AKIA|ASIA)[A-Z0-9]{16}\b",  # AWS
    r"gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}",
    r"xox[abeprs]-[\w-]{10,}|xapp-\d-[\w-]{10,}",  # Slack
    r"sk-(?=[\w-]{0,40}[A-Z\d])[\w-]{20,}",  # OpenAI, Anthropic
    r"[sr]k_(?:live|test)_\w{16,}|whsec_\w{24,}",  # Stripe
    r"AIza[\w-]{35}|ya29\.[\w-]{20,}|GOCSPX-[\w-]{20,}",  # Google
    r"(?:hf|npm)_[A-Za-z0-9]{30,}|pypi-AgE[\w-]{40,}|hv[sb]\.[\w-]{24,}|SG\.[\w-]{16,}+\.[\w-]{16,}",
    r"eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w.-]*[\w-]",  # JSON Web Token
)
# A chunk may hold only one end of a private key, or only some of its lines.
_KEY_LINES = (
    rf"(?<!{_BASE64})(?={_BASE64}{{0,63}}[G-Z])(?={_BASE64}{{0,63}}[g-z]){_BASE64}{{64,76}}+"
    rf"(?:{_LINE_BREAK}++{_BASE64}{{64,76}}+(?!{_BASE64}))++"
)
_KEY_START = (
    rf"-----BEGIN {_KEY_LABEL}(?:{_LINE_BREAK}++(?:[\w-]++: [^\n]{{1,80}}+|{_BASE64}{{16,}}+))*+"
)
_KEY_END = (
    rf"(?=-----END {_KEY_LABEL})(?<=(?P<value>(?:{_BASE64}{{16,}}+{_LINE_BREAK}++)++"
    rf"(?:{_BASE64}{{1,15}}{_LINE_BREAK}++){{0,2}}))(?P<value>-----END {_KEY_LABEL})"
)
_IN_A_URL = r"://[^\s:/@]{0,128}:(?![$<{])(?P<value>[^\s/]{1,256})@"
_IN_A_HEADER = (
    r"(?i:\b(?:bearer|authorization: basic)) (?=[\w.~+/-]{0,64}[\d=])(?P<value>[\w.~+/=-]{16,})"
)
_LABELLED = (
    r"(?i:password|passwd|secret|(?:api|access|account|secret)[_-]?key|token)[\"']? ?[:=] ?[\"']?"
    r"(?![$<{/]|(?<== )[\w.]++[(\[])"  # Not a variable, a path or a call.
    r"(?=[^\s\"']{0,64}\d)(?P<value>[^\s\"'`,;&]{8,})"
)

SECRETS = {
    rf"(?<![\w-])(?:{'|'.join(_TOKENS)})": LONG_WORD,
    _KEY_LINES: LONG_WORD,
    _KEY_START: "-----",
    _KEY_END: "-----",
    _IN_A_URL: "@",
    _IN_A_HEADER: LONG_WORD,
    _LABELLED: "[:=]",
}
"""Each pattern, and what its `Shape` needs."""
