"""The English words that take something back.

They can never be complete, so they guard only text that must be free to say anything else, such as a
preamble or a remark.
"""

from .lazy import lazy_regex

BE = r"(?:is|are|was|were)"
NOT = r"(?:\b(?:can)?not|n['’]t|\bnever)"
TIME = r"(?:before|after|when)"

_GO_ON = r"(?:merg|ship|releas|deploy)\w*+"
_IF = r"(?:if|once|until)"
_WHEN = rf"(?:{_IF}|{TIME})"
_TERMS = (
    r"unless|(?<!`)except(?:ing)?|assuming|provided that|subject to|conditional\w*+|on (?:the )?condition"
    rf"|contingent|\w\w long as|only(?: \w++){{0,2}} {_WHEN}"
)
_ORDER = r"(?:please )?(?:do ?n(?:o|['’])t|never|wait(?!,)|hold)"
_LEFT = r"(?:remain\w*+|skipped|pending)"

# Each of these sets a condition wherever it stands. The last line has those that open a sentence.
_CONDITION = lazy_regex(
    rf"(?<!did)(?<!did ){NOT}(?: ready|(?: be| \w++ (?:to|for))? {_GO_ON})"
    rf"|\b(?:{_TERMS}|until|must|retract|my approval|{_GO_ON}(?: \w++)? {_WHEN}"
    rf"|before(?: \w++){{0,3}} {_GO_ON}|fix(?: \S++){{0,4}} (?:first|before)"
    rf"|(?:to be|{_WHEN}(?: [^\s,]++){{1,4}} {BE}) fixed)\b"
    rf"|(?:^|[.!:] |would )[^\w`]{{0,9}}+(?:{_IF}(?: \w++){{3}}|{_ORDER})\b"
)
# These set one only at the start, so that "I found nothing, but have a suggestion" does not.
_PROVISOS = (
    rf"{_TERMS}|but|however|pending|provid(?:ed|ing)|(?:apart|aside) from|other than|modulo"
    r"|with(?: (?!th)\w++){0,2} (?:changes|caveats|(?:reserva|condi|excep)tions)"
)
_PROVISO = lazy_regex(rf"(?i)[\W_]*+(?:{_PROVISOS})\b")
_QUALIFIER = lazy_regex(rf"(?i)~~|[ *_]*+(?:{_PROVISOS}|{_IF})\b")
_HEDGE = lazy_regex(
    rf"(?i)^[\W_]*+(?:not|{TIME})\b|\b(?:{_PROVISOS}|{_LEFT}|\w*though|{_IF}|requires|rejected|almost|maybe"
    r"|first(?=\W*+$)|(?:most|large|near|part|partial|probab)ly|(?:tentative|provisional)\w*+)\b"
)
_NOTHING_LEFT = lazy_regex(rf"(?i)\b(?:no(?: \w++){{1,2}}|nothing|none)(?: {BE})? {_LEFT}")


def opens_with_proviso(text: str) -> bool:
    return bool(_PROVISO.match(text))


def qualifies(text: str, start: int = 0) -> bool:
    """Tells whether the words that follow a value strike it out or limit it, as "once it runs" does."""
    return bool(_QUALIFIER.match(text, start))


def sets_condition(text: str) -> bool:
    """Tells whether a text plainly sets a condition or says not to go on. "if any" does neither."""
    return opens_with_proviso(text) or _has_condition(text)


def is_hedge(remark: str) -> bool:
    """Tells whether a remark takes anything back. "2 items remain" does, and "no items remain" does not."""
    return bool(remark and (_HEDGE.search(_NOTHING_LEFT.sub("", remark)) or _has_condition(remark)))


def _has_condition(text: str) -> bool:
    return bool(_CONDITION.search(text.lower().replace("*", "").replace("_", "")))
