# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""Reading an enum value through its decoration, without ever guessing it."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..wording import listed, quoted

# Emphasis, quotes, brackets and emoji. A strike-through, a question mark or a slash changes the meaning.
_ORNAMENT = r"""[\s*_`"'ℹ]|[^\w\x00-\x7f–—：（，。／？❓❔｜≠¬☐⬜]"""
_BEFORE = re.compile(rf"(?:> ?|[-*+] |[0-9]\. |#+ |\[[xX]\]|:[a-z_]+:|[\[(](?! \])|{_ORNAMENT})*+")
_AFTER = re.compile(
    rf"(?:[\])]|{_ORNAMENT})*+"
    rf"(?:[.!。]?(?:{_ORNAMENT})*+|(?:[.!,;:](?=[\s*])|(?<=\s)-++|-++(?=\s)|[–—(：（，。])(?P<remark>.*))",
    re.DOTALL,
)
_LONGEST_STATEMENT = 5000
_CROSSED_OUT = re.compile("[❌✗✘✖🚫⛔👎]|:x:")

_DENIAL = re.compile(r"[\W_]*+(?:no|false|not(?: yet| really| quite)?)[\W_]*+$", re.IGNORECASE)
_PROVISO = (
    r"unless|except(?:ing)?|pending|provided|providing|assuming|subject to|conditional(?:ly)?|contingent"
    r"|on (?:the )?condition|(?:as|so) long as|apart from|aside from|other than|modulo"
    r"|only (?:if|after|when|once)|with (?:\w+ ){0,2}(?:changes|reservations|conditions|caveats|exceptions)"
)
_OPENS_WITH_PROVISO = re.compile(rf"[\W_]*+(?:but|however|{_PROVISO})\b", re.IGNORECASE)
_NOTHING_LEFT = re.compile(
    r"\b(?:no(?: \w+){1,2}|nothing|none)(?: is| are| was| were)? (?:remain(?:s|ing)?|skipped|pending)\b",
    re.IGNORECASE,
)
_HEDGE = re.compile(
    rf"^[\W_]*+(?:not|after|when)\b|\b(?:{_PROVISO}|but|however|(?:al)?though|if|once|until"
    r"|must|requires|remain(?:s|ing)?|skipped|rejected|before merg\w+|first(?=\W*$)"
    r"|mostly|largely|almost|nearly|partly|partially|probably|maybe|tentative(?:ly)?|provisional(?:ly)?)\b",
    re.IGNORECASE,
)


def is_hedge(remark: str) -> bool:
    """Whether it takes back some of what it follows. "2 items remain" does, and "no items remain" not."""
    return bool(_HEDGE.search(_NOTHING_LEFT.sub("", remark)))


class Choice(NamedTuple):
    value: str
    remark: str = ""


class Choices:
    """`accepting` and `holding` are the values with which a loop lets work through, or holds it back.

    "BLOCKED - until the key arrives" gives a reason, but "APPROVED - once the key is gone" takes the
    approval back. So only a value that is known to hold work back may be followed by a condition.
    """

    def __init__(
        self, values: Sequence[str], accepting: Collection[str] = (), holding: Collection[str] = ()
    ) -> None:
        self.values = values
        self._accepting = accepting
        self._holding = holding
        self._spelt: dict[str, list[str]] = {}
        for value in sorted(values, key=len, reverse=True):
            self._spelt.setdefault(_folded(value), []).append(value)
        spellings = (r"[\s_-]+".join(map(re.escape, folded.split())) for folded in self._spelt if folded)
        self._any = re.compile(rf"(?<![^\W_])(?:{'|'.join(spellings) or '(?!)'})(?![^\W_])", re.IGNORECASE)

    def __str__(self) -> str:
        return listed(map(quoted, self.values), "or", most=40)

    def read(self, text: str) -> Choice | None:
        """One value, perhaps with a remark that neither names another nor takes it back."""
        if text in self.values:
            return Choice(text)
        if len(text) > _LONGEST_STATEMENT:
            return None
        start = before.end() if (before := _BEFORE.match(text)) else 0
        found = self._any.match(text, start)
        value = found and self._value_of(found[0])
        after = found and _AFTER.fullmatch(text, found.end())
        if not (value and after):
            return None
        remark = (after["remark"] or "").strip()
        if (value in self._accepting and _CROSSED_OUT.search(text)) or self._disputes(value, remark):
            return None
        return None if value not in self._holding and is_hedge(remark) else Choice(value, remark)

    def contradicts(self, value: str, line: str) -> bool:
        """Whether a further line of the section casts doubt on the value that it opened with."""
        return self._disputes(value, line) or (
            value not in self._holding and bool(_OPENS_WITH_PROVISO.match(line))
        )

    def _disputes(self, value: str, remark: str) -> bool:
        """In "cannot complete it" a value is just a word. Spelt as declared, or standing alone, it is not."""
        for found in self._any.finditer(remark):
            before = remark[max(0, found.start() - 12) : found.start()].rstrip(" *_`")
            after = remark[found.end() : found.end() + 12].lstrip(" *_`")
            if self._value_of(found[0]) == value:
                if re.search(r"(?:\bnot(?: yet| be)?|n't)$", before, re.IGNORECASE):
                    return True
            elif found[0] in self.values or not (_ends_in_word(before) or after[:1].isalnum()):
                return True
        return bool(_DENIAL.match(remark))

    def _value_of(self, spelling: str) -> str | None:
        """Values that differ only in case or spacing have to be spelt exactly."""
        alike = self._spelt.get(_folded(spelling), [])
        return spelling if spelling in alike else alike[0] if len(alike) == 1 else None


def _folded(text: str) -> str:
    return re.sub(r"(?<=\w)[\s_-]+(?=\w)", " ", text.lower()).strip()


def _ends_in_word(text: str) -> bool:
    return text[-1:].isalnum() and not re.search(r"\bor$", text)
