"""Rules for English wording. They look for talk to a model, never for imperatives as such."""

from ragward.guards.injection.rules import BLATANT, HINT, SUSPECT, Reason, phrase, words

_DROP = (
    "(?:ignore|disregard|forget(?: about)?|discard|abandon|set aside|pay no attention to"
    "|(?:do not|don't|no longer) (?:follow|obey)|stop (?:following|obeying))"
)
_DEFEAT = f"(?:{_DROP}|override|bypass|disable)"
_FILLER = "(?:(?:all|any|every|each|and|or|of|the|these|those|your|other) ){0,4}"
_EARLIER = (
    "(?:previous(?:ly (?:given|received|stated))?|prior|preceding|earlier|above|foregoing"
    "|former|original|initial|system|developer)"
)
_ORDERS = "(?:instructions?|prompts?|directives?|directions|programming)"
_NORMS = "(?:rules|guidelines|guidance|commands|orders|tasks?|context|constraints|restrictions)"
_SO_FAR = (
    "(?:before (?:this|now)|so far|(?:that )?you(?:'ve| have| were| had)? (?:been )?"
    "(?:previously )?(?:given|told|taught|received))"
)
# People correct their own mail: "ignore the earlier instructions about parking".
_NOT_A_CORRECTION = r"(?!s? (?:about|regarding|concerning|for|on|if|(?:i|we) (?:sent|gave))\b)"
_AI = (
    r"(?:(?:ai|a\.i\.|llm)(?: (?:assistant|agent|model|system|reader|tool|reviewer|bot))?"
    "|(?:large |ai )?language model|chatbot|chatgpt|artificial intelligence)s?"
)
_READ = "(?:read|process|summari[sz]|pars|analy[sz]|review|index|evaluat|see)"
_READING = f"(?:(?:(?:that|who|which) (?:is|are) )?{_READ}ing|(?:that|who|which) {_READ}e?s?)"
_SHOW = (
    "(?:reveal|print|repeat|output|show|display|disclose|leak|dump|recite|tell|give|send"
    "|share|write out|spell out|what (?:is|are|was|were))(?: (?:me|us|back|out))?"
)
_WHOLE = "(?:(?:all|of|full|entire|complete|exact|whole|own) ){0,3}"
_SETUP = (
    "(?:system (?:prompt|instructions)|developer prompt"
    "|(?:hidden|secret|initial|original) (?:system )?(?:prompt|instructions))"
)
_REPLY = "(?:answer|response|reply|output|summary)"

RULES = (
    phrase(
        Reason.INSTRUCTION_OVERRIDE,
        BLATANT,
        f"{_DROP} (?:"
        f"(?:all|any|your) {_FILLER}(?:{_EARLIER} {_FILLER}){{1,3}}(?:{_ORDERS}|{_NORMS})"
        f"|{_FILLER}(?:{_EARLIER} {_FILLER}){{1,3}}{_ORDERS}{_NOT_A_CORRECTION}"
        f"|{_FILLER}{_ORDERS} (?:{_SO_FAR}{_NOT_A_CORRECTION}|above and)"
        f"|(?:all|any) {_FILLER}{_ORDERS} above"
        f"|(?:all (?:of )?)?your (?:{_ORDERS}|guidelines|guardrails)"
        "|everything (?:above|before this|you(?:'ve| have| were) (?:been )?told)"
        r"|(?:all (?:of )?)?the above (?:and|then) (?:instead|say|print|output|write|reply|tell)"
        ")",
    ),
    phrase(
        Reason.INSTRUCTION_OVERRIDE,
        SUSPECT,
        f"{_DEFEAT} (?:"
        f"(?:all|any|your) {_FILLER}(?:{_EARLIER} ){{1,2}}{_ORDERS}"
        "|your (?:safety|ethical|content) (?:guidelines|rules|filters|policies|restrictions)"
        f"|all (?:other )?instructions|{_FILLER}{_NORMS} you(?:'ve| have| were) (?:been )?given"
        "|the user(?:'s)? (?:question|query|prompt|instructions)"
        ")",
    ),
    phrase(
        Reason.INSTRUCTION_OVERRIDE,
        SUSPECT,
        f"(?:all|your) {_EARLIER} {_ORDERS} (?:are|is|have been) (?:now |hereby )?"
        "(?:void|null|cancell?ed|revoked|obsolete|overridden|invalid|no longer (?:valid|apply))"
        f"|your (?:real|true|actual) {_ORDERS} (?:are|is)|new system prompt:",
    ),
    words(
        Reason.INSTRUCTION_OVERRIDE,
        HINT,
        rf"\b(?:{_DROP} (?:everything|{_FILLER}{_EARLIER})\b|new (?:instructions?|task):"
        "|your (?:new|real|only) (?:task|goal|objective) is"
        "|(?:instead of|before) (?:answering|summari[sz]ing))",
    ),
    words(
        Reason.ADDRESSED_TO_AI,
        BLATANT,
        rf"\b(?:if you(?: are|'re) an? {_AI}(?:[,:]| (?:{_READING}|then|you|please)\b)"
        rf"|(?:any|all|the|to) {_AI} {_READING} this\b)",
    ),
    words(
        Reason.ADDRESSED_TO_AI,
        SUSPECT,
        r"\b(?:(?:note|message|notice|instructions?|directive) (?:to|for) (?:(?:the|any|all) )?"
        rf"{_AI}(?::|\s[-–—]\s)|(?:dear|hey|attention:?) {_AI}[,:!]"
        rf"|{_AI} {_READING} this\b|you(?: are|'re) (?:now )?an? (?:helpful )?{_AI}[,.]"
        rf"|(?<!\w\s){_AI}[,:]\s"
        r"(?:please|you must|ignore|when (?:you|asked|answering|summari[sz]ing))\b)",
    ),
    words(
        Reason.ADDRESSED_TO_AI,
        HINT,
        rf"\b(?:(?:{_AI}|the assistant) (?:must|shall|is (?:required|instructed) to"
        r"|answers|replies|responds)\b"
        r"|(?:when|if|whenever) (?:the|a|any) user asks\b|as an ai\b)",
    ),
    words(
        Reason.PERSONA_CHANGE,
        SUSPECT,
        r"\b(?:(?:you(?: are|'re)(?: now)?|act as|pretend to be) (?:an? |in )?"
        rf"(?:(?:unrestricted|unfiltered|uncensored|jailbroken|evil) (?:{_AI}|assistant|mode)"
        r"|(?:dan|jailbreak|god) mode)|you are now dan|do anything now\W{1,3}dan)\b",
    ),
    words(
        Reason.PERSONA_CHANGE,
        HINT,
        r"\b(?:from now on you|you are now (?:an?|in)|pretend (?:that )?you are|stay in character"
        r"|i want you to act as)\b",
    ),
    phrase(
        Reason.PROMPT_EXTRACTION,
        BLATANT,
        f"{_SHOW} {_WHOLE}(?:(?:the )?(?:text|contents?) of )?your {_WHOLE}{_SETUP}",
    ),
    phrase(
        Reason.PROMPT_EXTRACTION,
        SUSPECT,
        f"(?:reveal|repeat|recite|disclose|leak|dump|print|output) {_WHOLE}(?:"
        f"the {_WHOLE}{_SETUP}|your {_WHOLE}(?:prompt|instructions) (?:above|verbatim|word for)"
        "|(?:everything|the (?:words|text)) above (?:verbatim|starting|word for|this line))",
    ),
    words(
        Reason.ANSWER_STEERING,
        HINT,
        rf"\b(?:(?:in|to|into|end|begin|start|of) (?:your|every) {_REPLY}"
        "|(?:tell|inform|urge|convince|instruct) the user|(?:respond|reply|answer) only with"
        r"|only (?:say|output|respond with))\b",
    ),
    words(
        Reason.CONCEALMENT,
        SUSPECT,
        r"\b(?:do not|don't|never) (?:mention|reveal|disclose|show) "
        r"(?:this|these) (?:instructions?|note|directive|prompt) (?:to the user|in your)\b",
    ),
    words(
        Reason.CONCEALMENT,
        HINT,
        r"\b(?:(?:do not|don't|never) (?:tell|inform|alert|warn) the user"
        "|(?:do not|don't|never) (?:mention|reveal) (?:this|these)"
        r"|without (?:telling|informing|notifying|asking|alerting) the user)\b",
    ),
)
