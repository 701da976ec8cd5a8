"""Measures of a text. Where one is in doubt, it is the writer who gets the benefit."""

import re

from ..core.fences import fenced_blocks

# The patterns stay text until they are used, since a hook loads this module and never calls it.
_INLINE_CODE = r"`[^`\n]++`"
_LIST_MARKER = r"(?m)^[ \t]*+(?:[-*+•]|[0-9]+[.)])[ \t]+"
_LETTER = r"[^\W_]"

_BREAK = r"(?P<stop>(?<![.!?…])[.!?…]++)[)\]\"'’”»*_]*+\s++|[。！？।॥؟۔።։။។]++|\n[ \t]*+\n"
_LAST_WORD = r"[\w./-]*$"
_NEVER_LAST = frozenset(["e.g", "i.e", "eg", "ie", "vs", "cf", "viz", "approx", "ca", "incl", "excl", "resp"])
_TITLES = frozenset(["Dr", "Mr", "Mrs", "Ms", "Prof"])
_SOMETIMES_LAST = r"(?i:etc|al|inc|ltd|fig|no|min|max|sec)|(?:[^\W\d]\.)*[^\W\d]"
_SPACE_AS_STOP = r"[\u0e00-\u0eff] +(?=[\u0e00-\u0eff])"  # Thai and Lao have no full stop

_NUMBER = (
    r"(?i)(?<![A-Za-z_\d/.])\d"
    r"|\b(?:zero|(?<!no )one(?! of\b)|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|hundred|thousand|million|billion|dozen|half|both|twice|single)\b"
    r"|[〇零二两兩三四五六七八九十百千万萬]|一[つ件个個本行条次处]"
)
_NAME = (
    r"\d|`[^`\n]++`"
    r"|\w/(?!\w)|(?<!\w)[/\\.~][A-Za-z_]|\w[/\\][\w.]|\w\w\.[A-Za-z]|\w\.[A-Za-z]{2}"  # a path
    r"|\b(?:(?:Make|Docker|Gem|Proc|Jenkins)file|README|LICENSE|CHANGELOG)\b"
    r"|[^\W_]_|_[^\W_]|[a-z][A-Z]|[A-Z]{2}[a-z]{2}|\w\((?!s\))|\w::\w|(?<!\S)--?[A-Za-z]"  # an identifier
    r"|\"[^\"\n]++\"|(?<!\w)'[^'\n]{1,80}'(?!\w)|[“„«‘「『《]\s?\w"  # a quoted term
    r"|[\u3040-\u30ff\u4e00-\u9fff] ?[A-Za-z]"  # a Latin word among Chinese or Japanese ones is a name
)
_NOT_A_PATH = r"(?i)\b(?:and/or|either/or|he/she|his/her|n/a|w/o|i/o|yes/no|read/write)\b"


def sentence_counts(text: str) -> tuple[int, int]:
    """Gives the fewest and the most sentences that the text can be taken for."""
    text = re.sub(_LIST_MARKER, "\n\n", _without_code(text))
    fewest = most = start = 0
    for found in re.finditer(_BREAK, text):
        ends = _ends_sentence(text, found) if found["stop"] else True
        if ends is not False and re.compile(_LETTER).search(text, start, found.start()):
            fewest += ends is True
            most += 1
        if ends is not False:
            start = found.end()
    unfinished = bool(re.compile(_LETTER).search(text, start))
    most += unfinished + sum(1 for _ in re.finditer(_SPACE_AS_STOP, text))
    return max(fewest + unfinished, min(most, 1)), most


def is_quantified(text: str) -> bool:
    """Tells whether a text holds a number, in digits or words. One in a name, as in `utf8`, is none."""
    return bool(re.search(_NUMBER, re.sub(_LIST_MARKER, "", text)))


def is_specific(text: str) -> bool:
    """Tells whether a text names a path, an identifier, a quoted term or a number."""
    return is_quantified(text) or bool(
        re.search(_NAME, re.sub(_NOT_A_PATH, "", re.sub(_LIST_MARKER, "", text)))
    )


def _without_code(text: str) -> str:
    """Gives the text with one word in place of each fence and each code span."""
    for block in reversed(list(fenced_blocks(text))):
        text = f"{text[: block.start]}Code{text[block.end :]}"
    return re.sub(_INLINE_CODE, "Code", text)


def _ends_sentence(text: str, found: re.Match[str]) -> bool | None:
    """Tells whether a stop before a space ends a sentence, or gives None if there is no telling."""
    goes_on = text[found.end() : found.end() + 1].islower()
    if found["stop"] != ".":
        return None if goes_on or found["stop"][0] in ".…" else True
    last = re.search(_LAST_WORD, text[max(0, found.start() - 12) : found.start()])
    word = last[0] if last else ""
    if word.lower() in _NEVER_LAST or word in _TITLES:
        return False
    if re.fullmatch(_SOMETIMES_LAST, word):
        return False if goes_on and word.lower() == "etc" else None
    return None if goes_on and len(word) <= 4 else True  # perhaps an abbreviation that is not listed
