"""The ways to say that a section has nothing to list."""

import re
from typing import NamedTuple

from .hedges import BE, is_hedge
from .lazy import lazy_regex
from .names import without_emoji, words

_LONGEST = 1000
_NONE = lazy_regex(
    r"(?is)(?:none|n/?a|nil|nothing|not applicable"
    rf"|(?:there {BE} )?no(?P<subject>(?: [\w-]+){{1,5}}?))"
    rf"(?: further)?(?: {BE})?"
    r"(?: (?:found|identified|encountered|noted|needed|required|made|modified|to (?:report|add)))?"
    r"(?: (?:at (?:this time|the moment|present)|so far|for now))?"
    r"[.!*_`)\]]*+(?:\s*+[^\w\x00-\x7f–—]++)?"
    r"(?:(?:\s++(?:[-–—]++|\()|—)(?P<aside>[^\n]{1,80})|(?::|(?<=\.)\s|\s++[-–—(])(?P<more>.*))?"
)


class NoneMatch(NamedTuple):
    """The words after "None". They are brief if they only give a short reason: "None (research only)"."""

    remark: str = ""
    is_brief: bool = True


def match_none(text: str, heading: str = "") -> NoneMatch | None:
    """Gives a match if the text opens by saying that there is nothing under `heading`."""
    if not text.strip("-–— "):
        return NoneMatch()
    bare = without_emoji(text[:_LONGEST].replace("**", "")).lstrip("*_`([ ")
    found = _NONE.fullmatch(bare) if bare.lower().startswith(("n", "there")) else None
    if not (found and _is_about(heading, found["subject"] or "")):
        return None
    aside, more = found["aside"] or "", ((found["more"] or "") + text[_LONGEST:]).strip()
    return NoneMatch(more or aside.strip(" )"), not (more or is_hedge(aside)))


def is_none(text: str, heading: str = "") -> bool:
    found = match_none(text, heading)
    return found is not None and found.is_brief


def stems(text: str) -> list[str]:
    """Gives enough of each word to tell that "Blockers" and "Blocking" are alike."""
    return [word[:5] for word in words(text.lower())]


def _is_about(heading: str, subject: str) -> bool:
    """Tells whether "No <subject>" denies what the heading lists. "No rate limit" is itself an item.

    After a word such as "blocking", any plural will do. After a noun it would not: "No security headers".
    """
    if (qualified := re.fullmatch(r" (\w+ing|\w+-\w+) \w+s", subject)) and words(heading)[1:]:
        subject = qualified[1] if stems(qualified[1])[:1] == stems(heading)[:1] else subject
    return set(stems(subject)) <= set(stems(f"{heading} was were further other"))
