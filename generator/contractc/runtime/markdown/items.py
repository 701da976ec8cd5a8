"""A record on one line, such as `{file}: {issue} → {fix}`."""

import re
from collections.abc import Sequence

from .escapes import CODE_SPAN, TIGHT_CODE_SPAN, masked
from .tables import ItemTable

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

    def is_unmistakable(self, text: str) -> bool:
        """Whether it has every separator, and one of them is not the punctuation of ordinary prose."""
        is_unusual = any(separator.strip(" :;,.-–—()*") for separator in self.separators)
        return is_unusual and len(self.split(text) or ()) == len(self.fields)

    def join(self, parts: Sequence[str]) -> str:
        """Parts at the end may be left off, with their separators."""
        pairs = zip((self.opening, *self.separators), parts, strict=False)
        return ("".join(literal + part for literal, part in pairs) + self.closing).strip()

    def split(self, item: str) -> list[str] | None:
        """The parts, up to the first separator that is missing. None if the item opens or closes wrongly."""
        opening, closing = self.opening.strip(), self.closing.strip()
        if item.startswith(opening):
            item = item[len(opening) :]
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
        return [*parts, item.strip()]

    def characters_to_escape(self, index: int, part: str) -> str:
        """The characters to escape, if the separator after this part would be found inside it first."""
        found = self._exact[index].search(self._masked(index, part) + self.separators[index])
        if found is None or found.start() >= len(part):
            return ""
        return self.separators[index].strip()[:1] or "".join(filter(str.isspace, set(part)))

    def may_end(self, index: int, part: str) -> bool:
        """Whether an item can stop after this part, and not seem to go on."""
        return not (self.closing or self._separator_in(index, part))

    def _separator_in(self, index: int, text: str) -> re.Match[str] | None:
        """The exact one, or else a lookalike. Code holds neither: `f() -> int` has no arrow."""
        text = self._masked(index, text)
        return self._exact[index].search(text) or self._loose[index].search(masked(text, CODE_SPAN))

    def _masked(self, index: int, text: str) -> str:
        return masked(text) if "`" in self.separators[index] else masked(masked(text), TIGHT_CODE_SPAN)


def _exactly(separator: str) -> re.Pattern[str]:
    """Spaces included, though a long item may break its line at one."""
    if not (core := separator.strip()):
        return re.compile(r"\s")
    before = r"\s" if separator[0].isspace() else ""
    after = r"(?=(?:\*\*)?\s|$)" if separator[-1].isspace() else ""
    return re.compile(before + re.escape(core) + after)


def _loose_pattern(separator: str) -> re.Pattern[str]:
    core = separator.strip("*_` ")
    alike = next((pattern for spellings, pattern in _ALIKE if core in spellings), None)
    return re.compile(alike) if alike else _exactly(separator.replace("**", "") or separator)
