"""Telling which declared heading, column or label a decorated one stands for."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from .lazy import lazy_regex
from .tables import CaptionTable

_BRACKET = r"\([^()]*+\)|\[[^\[\]]*+\]|（[^（）]*+）"
_SYMBOLS = r"(?::[a-z_]++:|[\W_ℹ]){0,30}+"  # bounded, since each line is tried against each name
_NUMBERING = r"(?:[0-9]++(?:\.[0-9]++)*+|(?:[IVX]{1,4}|[A-Z])(?=[.)]))"
_ORNAMENT = r"(?:_|[^\w:：=(\[（–—-])*+"
_AFTER_NAME = lazy_regex(
    rf"{_ORNAMENT}(?P<aside>{_BRACKET})?{_ORNAMENT}"
    r"(?:(?:[:：=–—]|-++(?!\w))(?:[*_]++(?!\S))?(?P<value>.*))?"
)
_LONGEST_NAME = 500
CROSSES = "❌✗✘✖🚫⛔👎"
# The blocks of pictures, less those that change the meaning of what they stand beside.
_EMOJI = rf"(?![{CROSSES}❓❔➖☐⬜])[\u2600-\u27bf\u2b00-\u2bff\u200d\ufe0f\U0001f000-\U0001faff]"
_EMOJI_AT_EDGE = lazy_regex(rf"^(?:{_EMOJI}){{1,12}}+ ?| ?(?:{_EMOJI}){{1,12}}+$")


class HeadingMatch(NamedTuple):
    """What a heading names, the value that it carries, and what stands in brackets between the two."""

    key: str
    value: str = ""
    aside: str = ""


class HeadingMatcher:
    """Finds a caption by its words. Case, numbering, symbols and a remark in brackets may differ."""

    def __init__(self, captions: Mapping[str, CaptionTable]) -> None:
        longest_first = sorted(captions.items(), key=lambda entry: -len(entry[1]["text"]))
        self._captions = dict(longest_first)
        self._plain = {caption["text"]: key for key, caption in longest_first if "field" not in caption}
        self._bound = [key for key, caption in longest_first if "field" in caption]

    @cached_property  # a document that keeps to its template need not pay for these
    def _loose(self) -> list[tuple[str, str, re.Pattern[str]]]:
        texts = [(key, caption["text"]) for key, caption in self._captions.items()]
        texts += [(key, re.sub(_BRACKET, " ", text)) for key, text in texts if re.search(_BRACKET, text)]
        return [(key, _initial(text), _loosely(text)) for key, text in texts if words(text)]

    def match(self, text: str) -> HeadingMatch | None:
        return self._as_declared(text) or self._decorated(text)

    def _as_declared(self, text: str) -> HeadingMatch | None:
        if text in self._plain:
            return HeadingMatch(self._plain[text])
        for key in self._bound:
            before, after = self._captions[key]["text"], self._captions[key].get("after", "")
            if text.startswith(before) and text[len(before) :].endswith(after):
                return HeadingMatch(key, text[len(before) :].removesuffix(after).strip())
        return None

    def _decorated(self, text: str) -> HeadingMatch | None:
        text = without_bold(text)
        start = text[:_LONGEST_NAME].lower()
        for key, initial, pattern in self._loose:
            if initial in start and (name := pattern.match(text, 0, _LONGEST_NAME)):
                caption, rest = self._captions[key], text[name.end() :]
                if after := _AFTER_NAME.fullmatch(rest):
                    value = (after["value"] or "").strip().removesuffix(caption.get("after", ""))
                    return HeadingMatch(key, value, (after["aside"] or "")[1:-1])
                if "field" in caption and caption["text"].rstrip()[-1].isalnum():
                    return HeadingMatch(key, rest.strip().removesuffix(caption.get("after", "")))
        return None


def without_bold(text: str) -> str:
    """Gives the text without bold that holds all of it. `**/a/**` is a glob, and stays."""
    is_bold = text.startswith("**") and text.endswith("**") and text.count("**") == 2
    return text[2:-2] if is_bold and text[2] not in " /*" else text


def without_emoji(text: str) -> str:
    """Gives the text without the emoji at its start and at its end."""
    return text if text.isascii() else _EMOJI_AT_EDGE.sub("", text)


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text)


def caption_with(caption: CaptionTable, value: str) -> str:
    """Gives the text of a heading, with the value in its place if the heading holds one."""
    return caption["text"] + value + caption.get("after", "") if "field" in caption else caption["text"]


def _initial(text: str) -> str:
    """Gives a word that every spelling of the name holds, which spares most lines its pattern."""
    first = words(text.lower())[0]
    return first if first.isascii() else ""


def _loosely(text: str) -> re.Pattern[str]:
    def spellings(word: str) -> str:
        # An accent that is typed apart from its letter is no letter, so it falls between two words.
        apart = r"\W*+".join(words(unicodedata.normalize("NFD", word)))
        return f"(?:{'|'.join(dict.fromkeys([word, unicodedata.normalize('NFC', word), apart]))})"

    name = r"[\W_]*+".join(map(spellings, words(text)))
    return lazy_regex(rf"(?i){_SYMBOLS}(?:{_NUMBERING}{_SYMBOLS})??{name}(?![^\W_])")
