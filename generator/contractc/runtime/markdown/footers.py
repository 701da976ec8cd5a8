"""The closing words after a document: where they start, and the few that are known to be harmless."""

import re

from .blocks import Blocks
from .hedges import TIME, is_hedge
from .lazy import lazy_regex

LONGEST_FOOTER = 500  # characters

# A closing is known by how it opens. Its last few words are free, unless they hedge or name a time. After a
# mere question, "the" would name some particular thing.
_YOU = r"(?:if|do|would) you (?:\w+ )?"
_WISH = rf"{_YOU}(?:need|want|like)"
_OFFER = (
    rf"(?:(?:{_WISH}|want) me to|(?:shall|should) i|(?:i \w+ )?(?:happy|glad|feel free) to) (?:also )?"
    r"(?:add|ask|clarify|discuss|elaborate|expand|explain|help|look|open|reach|run|update|write)"
)
_ANY_MORE = rf"{_WISH} (?:any\w*|more|further)|{_YOU}have(?: \w+){{0,2}} questions|is there anything"
_CLOSING = lazy_regex(
    r"(?:please |just )*+(?:let me know|thanks?(?: you)?(?: for the(?: \w++){1,3})?|over to you"
    r"|(?:i )?(?:hope|if) \w+ helps|(?:great|good|nice) (?:job|work)|looks good(?: to me)?"
    r"|(?:all )?done|all (?:\d+ )?tests pass\w*|if anything(?: \w++){0,2}"
    rf"|(?:{_OFFER}|(?:{_ANY_MORE})(?!.* the ))(?P<rest>(?: (?!{TIME}\b)[\w./-]++){{0,6}}))"
)


def is_closing(line: str) -> bool:
    """Tells whether each clause of the line is a known pleasantry or a short offer of more help."""
    if len(line) > LONGEST_FOOTER:
        return False
    clauses = re.split(r"[.!?]++(?!\w)|[,;—–]| - | (?=if )", line.lower())
    plain = [" ".join(re.findall(r"[^\s*_`'’]+", each.strip("😊🙂👍🎉🚀 "))) for each in clauses]
    matches = map(_CLOSING.fullmatch, filter(None, plain))
    return any(plain) and all(found and not is_hedge(found["rest"] or "") for found in matches)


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
