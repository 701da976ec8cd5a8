"""The closing words after a document: where they start, and the few that are known to be harmless."""

import re

from .blocks import Blocks
from .choices import is_hedge
from .lazy import lazy_regex

LONGEST_FOOTER = 500  # characters

# No sentence that these words make can withhold anything, and none of them names a thing to do.
_POLITE_WORDS = (
    "a about additional adjustments an any anything are ask assistance be can changes clarification clarify"
    " context d detail details discuss elaborate else expand explain follow for further have help helps i if"
    " in information into it like look me more need needed next of on or other out points provided questions"
    " reach s see should so something that the there these this to up want what with would you your"
)
_POLITE = lazy_regex(
    r"(?:please )?(?:(?:just )?let me know|feel free|(?:i m |i am )?(?:happy|glad) to|thanks|thank you"
    r"|(?:i )?hope|is there|do you|would you|anything|any|if)\b(?P<rest>.*)"
    r"|(?:great|good|nice) (?:job|work)|well done|looks good(?: to me)?|over to you|(?:all )?done|that s all"
    r"|end of (?:the )?(?:report|review)|all (?:\d+ )?tests pass(?:ed)?"
)
_OFFER = lazy_regex(
    r"(?:(?:shall|should) i|(?:let me know if you (?:d like|would like|want)|would you like|(?:do you )?want)"
    r" me to) (?:also )?(?:add|explain|look|open|run|update|write)(?: [\w./-]++){1,5}"
)


def is_closing(line: str) -> bool:
    """Tells whether each sentence of the line is a known pleasantry or a short offer of more help."""
    if len(line) > LONGEST_FOOTER:
        return False
    sentences = re.split(r"[.!?]++(?!\w)|[,;—–]| - ", line.lower())
    plain = [" ".join(re.findall(r"[^\s*_`'’]+", each.strip("😊🙂👍🎉🚀 "))) for each in sentences]
    return any(plain) and all(map(_is_harmless, filter(None, plain)))


def _is_harmless(sentence: str) -> bool:
    found = _POLITE.fullmatch(sentence)
    if found and set((found["rest"] or "").replace("-", " ").split()) <= set(_POLITE_WORDS.split()):
        return True
    return bool(_OFFER.fullmatch(sentence)) and not is_hedge(sentence.rpartition(" me to ")[2])


def last_paragraph(blocks: Blocks) -> range:
    """Gives the lines of the last paragraph, or none if it is no plain prose."""
    start = stop = blocks.trimmed(blocks.span).stop
    while blocks.lines.get(start - 1) and start - 1 not in blocks.rules:
        start -= 1
    is_plain = all(blocks.is_prose(line) and line not in blocks.headings for line in range(start, stop))
    return range(start if is_plain else stop, stop)


def ruled_off(blocks: Blocks) -> range:
    """Gives the last paragraph if a rule sets it off from what is above, and else no lines."""
    paragraph = last_paragraph(blocks) if blocks.rules else range(0)
    gap = range(blocks.trimmed(range(blocks.span.start, paragraph.start)).stop, paragraph.start)
    has_rule = any(line in blocks.rules and not blocks.lines.get(line - 1) for line in gap)
    return paragraph if has_rule else range(0)


def closing_paragraph(blocks: Blocks) -> range:
    """Gives the last paragraph if it is only harmless closing words, and else no lines."""
    paragraph = last_paragraph(blocks)
    return paragraph if all(is_closing(blocks.lines[line]) for line in paragraph) else range(0)
