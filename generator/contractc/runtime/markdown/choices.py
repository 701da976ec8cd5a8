"""Reading an enum value through its decoration, without ever guessing it."""

import re
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from ..core.wording import listed, quoted

# Emphasis, quotes, brackets and emoji. A strike-through, a question mark or a slash changes the meaning.
_CHOICE_ORNAMENT = r"""[\s*_`"'ℹ]|[^\w\x00-\x7f–—：（，。／？❓❔｜≠¬☐⬜]"""
_BEFORE = re.compile(rf"(?:> ?|[-*+] |[0-9]\. |#+ |\[[xX]\]|:[a-z_]+:|[\[(](?! \])|{_CHOICE_ORNAMENT})*+")
_AFTER = re.compile(
    rf"(?:[\])]|{_CHOICE_ORNAMENT})*+"
    rf"(?:[.!。]?(?:{_CHOICE_ORNAMENT})*+|(?:[.!,;:](?=[\s*])|(?<=\s)-++|-++(?=\s)|[–—(：（，。])(?P<remark>.*))",
    re.DOTALL,
)
_LONGEST_STATEMENT = 5000
_CROSSED_OUT = re.compile("[❌✗✘✖🚫⛔👎]|:x:")
_NOT_THAT_NUMBER = re.compile(r"\D*?[−–±≈≤≥]|\W*+\d++(?:[.,:]? ?|\s*+[-–—]\s*+)\d++\W*+$")  # or a range

_ENDS_IN_NOT = re.compile(r"(?:\b(?:can)?not|n['’]t)(?: yet| be)?$", re.IGNORECASE)
_DENIAL = re.compile(r"[\W_]*+(?:no|false|not(?: yet| really| quite)?)[\W_]*+$", re.IGNORECASE)
# These lists can never be complete. A strict document relies on them only for its few harmless forms.
_CONDITION = (
    r"subject to|conditional(?:ly)?|contingent|on (?:the )?condition|(?:as|so) long as"
    r"|only (?:if|after|when|once)"
)
_DEMAND = r"until|must|rejected|before merg\w+|do(?: not|n['’]t) merge"
_PROVISO = (
    rf"{_CONDITION}|unless|except(?:ing)?|pending|provided|providing|assuming|apart from|aside from"
    r"|other than|modulo|with (?:\w+ ){0,2}(?:changes|reservations|conditions|caveats|exceptions)"
)
_SETS_CONDITION = re.compile(rf"\b(?:{_CONDITION}|{_DEMAND})\b", re.IGNORECASE)
_OPENS_WITH_PROVISO = re.compile(rf"[\W_]*+(?:but|however|{_PROVISO})\b", re.IGNORECASE)
_QUALIFIER = re.compile(rf"~~|[ *_]++(?:{_PROVISO}|but|if|once|until)\b", re.IGNORECASE)
_NOTHING_LEFT = re.compile(
    r"\b(?:no(?: \w+){1,2}|nothing|none)(?: is| are| was| were)? (?:remain(?:s|ing)?|skipped|pending)\b",
    re.IGNORECASE,
)
_HEDGE = re.compile(
    rf"^[\W_]*+(?:not|after|when)\b|\b(?:{_PROVISO}|but|however|(?:al)?though|if|once|{_DEMAND}"
    r"|requires|remain(?:s|ing)?|skipped|first(?=\W*$)"
    r"|mostly|largely|almost|nearly|partly|partially|probably|maybe|tentative(?:ly)?|provisional(?:ly)?)\b",
    re.IGNORECASE,
)


def is_hedge(remark: str) -> bool:
    """Whether it takes back some of what it follows. "2 items remain" does, and "no items remain" not."""
    return bool(_HEDGE.search(_NOTHING_LEFT.sub("", remark)))


def sets_condition(text: str) -> bool:
    """Narrower than a hedge, so that "Let me know if anything remains" sets none."""
    return bool(_OPENS_WITH_PROVISO.match(text) or _SETS_CONDITION.search(text))


class Choice(NamedTuple):
    value: Any
    remark: str = ""


class Choices:
    """`passes` holds the values with which a loop goes on, or is None if no loop reads the field.

    "BLOCKED - until the key arrives" gives a reason, but "APPROVED - once the key is gone" takes the
    approval back. So only a value that is known to hold work back may be followed by a condition.
    """

    def __init__(self, values: Sequence[Any], passes: Collection[Any] | None = None) -> None:
        self.passes = passes
        self.holding = [] if passes is None else [value for value in values if value not in passes]
        self._values = {str(value): value for value in values}
        self.has_words = all(isinstance(value, str) for value in values)  # a number in prose is no mention
        self._spelt: dict[str, list[str]] = {}
        for text in sorted(self._values, key=len, reverse=True):
            self._spelt.setdefault(_folded(text), []).append(text)
        spellings = (r"[\s_-]+".join(map(re.escape, folded.split())) for folded in self._spelt if folded)
        self._any = re.compile(rf"(?<![^\W_])(?:{'|'.join(spellings) or '(?!)'})(?![^\W_])", re.IGNORECASE)

    def __str__(self) -> str:
        return self.listed(self._values.values())

    def listed(self, values: Collection[Any]) -> str:
        return listed(map(quoted if self.has_words else str, values), "or", most=40)

    def is_known_to_pass(self, value: Any) -> bool:
        return self.passes is not None and value in self.passes

    def read(self, text: str) -> Choice | None:
        """One value, perhaps with a remark that neither names another nor takes it back."""
        if text in self._values:
            return Choice(self._values[text])
        if len(text) > _LONGEST_STATEMENT or (not self.has_words and _NOT_THAT_NUMBER.match(text)):
            return None
        start = before.end() if (before := _BEFORE.match(text)) else 0
        if not (found := self._any.match(text, start)):
            return None
        value, after = self._value_of(found[0]), _AFTER.fullmatch(text, found.end())
        if value is None or not after:
            return None
        remark = (after["remark"] or "").strip()
        if (self.is_known_to_pass(value) and _CROSSED_OUT.search(text)) or self._disputes(value, remark):
            return None
        return None if value not in self.holding and is_hedge(remark) else Choice(value, remark)

    def contradicts(self, value: Any, line: str) -> bool:
        """Whether a further line of the section casts doubt on the value that it opened with."""
        return self._disputes(value, line) or (
            value not in self.holding and bool(_OPENS_WITH_PROVISO.match(line))
        )

    def occurs_in(self, text: str) -> bool:
        return bool(self._any.search(text))

    def is_listed_in(self, text: str) -> bool:
        """Whether it only lists the values, with a word such as "or" between them."""
        rest, count = self._any.subn("", text)
        return count == len(self._values) and sum(map(str.isalnum, rest)) <= 4

    def is_denied(self, value: Any, text: str) -> bool:
        """Where APPROVED lets work through, "cannot approve" denies it as "not approved" does."""
        mentions = [found for found in self._any.finditer(text) if self._value_of(found[0]) == value]
        if self.is_known_to_pass(value) and str(value).lower().endswith("ed"):
            mentions += re.finditer(rf"\b{re.escape(value[:-2])}e?\b", text, re.IGNORECASE)
        return any(_ENDS_IN_NOT.search(_before(text, found)) for found in mentions)

    def is_qualified(self, value: Any, text: str) -> bool:
        """Whether the value is struck out, or a condition follows it at once: "approved once CI is green"."""
        return value not in self.holding and any(
            self._value_of(found[0]) == value and _QUALIFIER.match(text, found.end())
            for found in self._any.finditer(text)
        )

    def names_another(self, value: Any, text: str) -> bool:
        """In "cannot complete it" a value is just a word. Spelt as declared, or standing alone, it is not."""
        for found in self._any.finditer(text) if self.has_words else ():
            after = text[found.end() : found.end() + 12].lstrip(" *_`")
            is_alone = not (_ends_in_word(_before(text, found)) or after[:1].isalnum())
            is_bold = text.endswith("**", 0, found.start()) and text.startswith("**", found.end())
            is_as_declared = found[0] in self._values or re.sub(r"[\s_]+", " ", found[0]) in self._values
            if self._value_of(found[0]) != value and (is_as_declared or is_alone or is_bold):
                return True
        return False

    def _disputes(self, value: Any, remark: str) -> bool:
        return (
            self.is_denied(value, remark) or self.names_another(value, remark) or bool(_DENIAL.match(remark))
        )

    def _value_of(self, spelling: str) -> Any:
        """Values that differ only in case or spacing have to be spelt exactly."""
        alike = self._spelt.get(_folded(spelling), [])
        if spelling in alike:
            return self._values[spelling]
        return self._values[alike[0]] if len(alike) == 1 else None


def _before(text: str, found: re.Match[str]) -> str:
    return text[max(0, found.start() - 16) : found.start()].rstrip(" *_`")


def _folded(text: str) -> str:
    return re.sub(r"(?<=\w)[\s_-]+(?=\w)", " ", text.lower()).strip()


def _ends_in_word(text: str) -> bool:
    return text[-1:].isalnum() and not re.search(r"\bor$", text)
