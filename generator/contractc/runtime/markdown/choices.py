"""Reading an enum value through its decoration, without ever guessing it."""

import re
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from ..core.wording import listed, quoted
from .hedges import NOT, is_hedge, opens_with_proviso, qualifies
from .lazy import lazy_regex
from .names import CROSSES

# Emphasis, quotes, brackets and emoji. A strike-through, a question mark or a slash changes the meaning.
_CHOICE_ORNAMENT = r"""[\s*_`"'ℹ]|[^\w\x00-\x7f–—：（，。／？❓❔｜≠¬☐⬜]"""
_BEFORE = lazy_regex(rf"(?:> ?|[-*+] |[0-9]\. |#+ |\[[xX]\]|:[a-z_]+:|[\[(](?! \])|{_CHOICE_ORNAMENT})*+")
_AFTER = lazy_regex(
    rf"(?s)(?:[\])]|{_CHOICE_ORNAMENT})*+"
    rf"(?:[.!。]?(?:{_CHOICE_ORNAMENT})*+|(?:[.!,;:](?=[\s*])|(?<=\s)-++|-++(?=\s)|[–—(：（，。])(?P<remark>.*))"
)
_LONGEST_STATEMENT = 5000
_CROSSED_OUT = lazy_regex(f"[{CROSSES}]|:x:")
_NOT_THAT_NUMBER = lazy_regex(r"\D*?[−–±≈≤≥]|\W*+\d++(?:[.,:]? ?|\s*+[-–—]\s*+)\d++\W*+$")  # or a range

_ENDS_IN_NOT = lazy_regex(rf"(?i){NOT}(?: yet| be)?$")
_DENIAL = lazy_regex(r"(?i)[\W_]*+(?:no|false|not(?: yet| really)?)[\W_]*+$")


class Choice(NamedTuple):
    value: Any
    remark: str = ""


class Choices:
    """An enum's values. `passes` has those with which a loop goes on, or is None if no loop reads the field.

    "BLOCKED - until the key arrives" gives a reason, but "APPROVED - once the key is gone" takes the
    approval back. So only a value that is known to hold work back may be followed by a condition.
    """

    def __init__(
        self, values: Sequence[Any], passes: Collection[Any] | None = None, strict: bool = False
    ) -> None:
        self._is_guarded = strict or passes is not None
        self.passes = passes
        self.holding = [] if passes is None else [value for value in values if value not in passes]
        self._values = {str(value): value for value in values}
        self.has_words = all(isinstance(value, str) for value in values)  # a number in prose is no mention
        self._spelt: dict[str, list[str]] = {}
        for text in sorted(self._values, key=len, reverse=True):
            self._spelt.setdefault(_folded(text), []).append(text)
        spellings = (r"[\s_-]+".join(map(re.escape, folded.split())) for folded in self._spelt if folded)
        self._any = lazy_regex(rf"(?i)(?<![^\W_])(?:{'|'.join(spellings) or '(?!)'})(?![^\W_])")

    def __str__(self) -> str:
        return self.listed(self._values.values())

    def listed(self, values: Collection[Any]) -> str:
        return listed(map(quoted if self.has_words else str, values), "or", most=40)

    def is_known_to_pass(self, value: Any) -> bool:
        return self.passes is not None and value in self.passes

    def read(self, text: str, keeps_remark: bool = False) -> Choice | None:
        """Gives one value, perhaps with a remark that neither names another nor takes it back."""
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
        if remark and text[after.start("remark") - 1] in "(（" and remark.endswith((")", "）")):
            remark = remark[:-1].strip()
        elif text.startswith("**") and text.count("**") == 2:
            remark = remark.replace("**", "").strip()
        if (self.is_known_to_pass(value) and _CROSSED_OUT.search(text)) or self._disputes(value, remark):
            return None
        return None if self.takes_back(value, remark, keeps_remark) else Choice(value, remark)

    def takes_back(self, value: Any, remark: str, is_kept: bool) -> bool:
        """Tells whether a remark hedges the value. A kept one has more room where nothing acts on it."""
        if value in self.holding:
            return False
        return qualifies(remark) if is_kept and not self._is_guarded else is_hedge(remark)

    def contradicts(self, value: Any, line: str) -> bool:
        """Tells whether a further line of the section casts doubt on the value that it opened with."""
        return self._disputes(value, line) or (value not in self.holding and opens_with_proviso(line))

    def occurs_in(self, text: str) -> bool:
        return bool(self._any.search(text))

    def is_listed_in(self, text: str) -> bool:
        """Tells whether the text only lists the values, with a word such as "or" between them."""
        rest, count = self._any.subn("", text)
        return count == len(self._values) and sum(map(str.isalnum, rest)) <= 4

    def is_denied(self, value: Any, text: str) -> bool:
        """Tells whether the text denies the value, as "not approved" and "cannot approve" do."""
        mentions = self._mentions(value, text)
        if self.is_known_to_pass(value) and str(value).lower().endswith("ed"):
            mentions += re.finditer(rf"\b{re.escape(value[:-2])}e?\b", text, re.IGNORECASE)
        return any(_ENDS_IN_NOT.search(_before(text, found)) for found in mentions)

    def is_qualified(self, value: Any, text: str) -> bool:
        """Tells whether the value is struck out or has a condition, as in "approved once it runs"."""
        ends = (found.end() for found in self._mentions(value, text))
        return value not in self.holding and any(qualifies(text, end) for end in ends)

    def names_another(self, value: Any, text: str) -> bool:
        """Tells whether another value stands alone or as declared, unlike that in "cannot complete it"."""
        for found in self._any.finditer(text) if self.has_words else ():
            after = text[found.end() : found.end() + 12].lstrip(" *_`")
            is_alone = not (_ends_in_word(_before(text, found)) or after[:1].isalnum())
            is_bold = text.endswith("**", 0, found.start()) and text.startswith("**", found.end())
            is_as_declared = found[0] in self._values or re.sub(r"[\s_]+", " ", found[0]) in self._values
            if self._value_of(found[0]) != value and (is_as_declared or is_alone or is_bold):
                return True
        return False

    def _mentions(self, value: Any, text: str) -> list[re.Match[str]]:
        return [found for found in self._any.finditer(text) if self._value_of(found[0]) == value]

    def _disputes(self, value: Any, remark: str) -> bool:
        return (
            self.is_denied(value, remark) or self.names_another(value, remark) or bool(_DENIAL.match(remark))
        )

    def _value_of(self, spelling: str) -> Any:
        """Gives the value that is spelt so. Those that differ only in case must be spelt exactly."""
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
