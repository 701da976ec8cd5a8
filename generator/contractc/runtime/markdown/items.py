"""A record on one line, such as `{file}: {issue} → {fix}`."""

import re
from collections.abc import Sequence

from .escapes import CODE_SPAN, TIGHT_CODE_SPAN, escape_start, masked, unescape
from .lazy import lazy_regex
from .names import without_bold, without_emoji
from .tables import ItemTable

ITEM_NUMBER = "#"  # in the place of a field, the number of the item

# What people type for a separator that their keyboard lacks, or that their editor has changed.
_ALIKE = (
    (("→", "->", "=>", "⇒", "⟶", "➜"), r"[→⇒⟶➜➡]\ufe0f?|\s(?:--?|=)>(?=\s|$)"),
    (("—", "–", "-", "--"), r"[—–]|\s--?(?=\s|$)"),
    ((":", "："), r"：|:(?=\s|$)"),
)


class ItemPattern:
    def __init__(self, table: ItemTable) -> None:
        self.fields = table["fields"]
        self.opening, *self.separators, self.closing = table["literals"]
        self._exact = [_exactly(separator) for separator in self.separators]
        self._loose = [_loose_pattern(separator) for separator in self.separators]

    def describe(self) -> str:
        return self.join(["1" if name == ITEM_NUMBER else f"<{name}>" for name in self.fields])

    def is_evident(self, text: str) -> bool:
        """Tells whether the text has every part of the pattern, and the pattern is more than bare fields."""
        has_marks = bool("".join([self.opening, *self.separators, self.closing]).strip("*_` "))
        return (has_marks or ITEM_NUMBER in self.fields) and len(self.split(text) or ()) == len(self.fields)

    def is_unmistakable(self, text: str) -> bool:
        """Tells whether the text has every separator, one of which is not the punctuation of prose."""
        is_unusual = any(separator.strip(" :;,.-–—()*") for separator in self.separators)
        return is_unusual and len(self.split(text) or ()) == len(self.fields)

    def join(self, parts: Sequence[str]) -> str:
        """Gives the line of these parts. Those at the end may be left off, with their separators."""
        pairs = zip((self.opening, *self.separators), parts, strict=False)
        return ("".join(literal + part for literal, part in pairs) + self.closing).strip()

    def split_decorated(self, text: str) -> list[str] | None:
        """Gives the parts of a text that may have bold, an emoji or a full stop around its pattern."""
        return self.split(text) or self.split(without_bold(without_emoji(text).removesuffix(".")))

    def split(self, item: str) -> list[str] | None:
        """Gives the parts up to the first separator that is missing, or None if the item does not fit."""
        opening, closing = self.opening.strip(), self.closing.strip()
        spellings = (opening, escape_start(opening), escape_start(opening, is_name=True))
        if (spelt := next(filter(item.startswith, spellings), None)) is not None:
            item = item[len(spelt) :]
        elif opening.strip("*_`"):
            return None
        if item.endswith(closing):
            item = item.removesuffix(closing)
        elif closing.strip("*_`"):
            return None
        parts = []
        for index, separator in enumerate(self.separators):
            item = item.strip()
            if not (found := self._separator_in(index, item)):
                break
            part, item = item[: found.start()], item[found.end() :]
            ends_bold = item.startswith("** ") and part.startswith("**") and part.count("**") == 1
            if ends_bold and separator.strip() and separator.endswith(" "):
                part, item = part[2:], item[2:]  # `**Name:** value` has the separator inside the bold
            parts.append(part.strip())
        parts.append(item.strip())
        if len(parts) < len(self.fields) and closing[-1:].isalpha():
            return None  # the unit of the last part stands beside another one
        numbers = [part for name, part in zip(self.fields, parts, strict=False) if name == ITEM_NUMBER]
        return parts if all(unescape(number).strip("*_").isdecimal() for number in numbers) else None

    def characters_to_escape(self, index: int, part: str) -> str:
        """Gives the characters to escape, if the separator after this part would be found inside it first."""
        found = self._exact[index].search(self._masked(index, part) + self.separators[index])
        if found is None or found.start() >= len(part):
            return ""
        return self.separators[index].strip()[:1] or "".join(filter(str.isspace, set(part)))

    def may_end(self, index: int, part: str) -> bool:
        """Tells whether an item can stop after this part, and not seem to go on."""
        return not (self.closing or self._separator_in(index, part))

    def _separator_in(self, index: int, text: str) -> re.Match[str] | None:
        """Finds the exact separator, or else a lookalike. Code holds neither: `f() -> int` has no arrow."""
        text = self._masked(index, text)
        return self._exact[index].search(text) or self._loose[index].search(masked(text, CODE_SPAN))

    def _masked(self, index: int, text: str) -> str:
        return masked(text) if "`" in self.separators[index] else masked(masked(text), TIGHT_CODE_SPAN)


def _exactly(separator: str) -> re.Pattern[str]:
    """Gives the pattern of a separator with its spaces, at one of which a long item may break its line."""
    if not (core := separator.strip()):
        return lazy_regex(r"\s")
    before = r"\s" if separator[0].isspace() else ""
    after = r"(?=(?:\*\*)?\s|$)" if separator[-1].isspace() else ""
    return lazy_regex(before + re.escape(core) + after)


def _loose_pattern(separator: str) -> re.Pattern[str]:
    core = separator.strip("*_` ")
    alike = next((pattern for spellings, pattern in _ALIKE if core in spellings), None)
    return lazy_regex(alike) if alike else _exactly(separator.replace("**", "") or separator)
