# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
from __future__ import annotations
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cache, cached_property, partial
from itertools import islice, pairwise
from textwrap import dedent
from typing import Any, NamedTuple, TYPE_CHECKING
from urllib.parse import unquote
from . import (
    CaptionTable,
    Contract,
    Fault,
    FieldTable,
    ItemTable,
    LISTED_FAULTS,
    MAX_COUNTED_FAULTS,
    MAX_DEPTH,
    SectionTable,
    Steps,
    Tables,
    TypeTable,
    Use,
    check,
    counted,
    keys_of,
    listed,
    place,
    pointer,
    quoted,
)


# markdown.escapes -------------------------------------------------------------------------------------------
# How any text is written so that it reads back the same.
#
# The escapes are markdown's own, in spellings so narrow that ordinary text does not hold one by chance:
#
# - `\#`, and a backslash before a fence, at the start of a line;
# - `&#x020;`, a character reference with one zero before two or more capital hex digits;
# - `<!-- empty -->` and `<!-- absent -->`, as a whole value.
#
# Tables add `\|`. Every other backslash and entity is text.


EMPTY = "<!-- empty -->"
ABSENT = "<!-- absent -->"
CODE_SPAN = re.compile(r"`[^`]*+`")
# Stray backticks, as in "it`s", "a ` b" or "a ``` fence", do not pair up to make one of these.
TIGHT_CODE_SPAN = re.compile(
    r"(?<!`)``(?!`)(?:[^`]|`(?!`))*+``(?!`)|(?<![A-Za-z0-9`])`(?!\s)[^`]++(?<!\s)`(?!`)"
)

_REFERENCE = r"&#x0(?:10[0-9A-F]{4}|[1-9A-F][0-9A-F]{2,4}|[0-9A-F]{2});"
_BACKSLASH = r"^\\(?=#|```|~~~)"
_ESCAPE = re.compile(f"{_BACKSLASH}|{_REFERENCE}", re.MULTILINE)
_ESCAPE_OR_MARKER = re.compile(f"{_ESCAPE.pattern}|{EMPTY}|{ABSENT}", re.MULTILINE)

# What no file keeps for sure: control characters, other line breaks, and space at an edge.
_FRAGILE = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff]|\A\s|\s\Z|[^\S\n]$"
_REASONING_TAG = r"<(?=/?(?i:think|thought|reasoning))"
_NEEDS_REFERENCE = re.compile(f"{_FRAGILE}|{_BACKSLASH}|{_REASONING_TAG}|(?={_REFERENCE})&", re.MULTILINE)


def escape(text: str, also: Collection[str] = ()) -> str:
    """`also` holds more characters that cannot stand for themselves where this text goes."""
    pattern = _NEEDS_REFERENCE
    if also:
        pattern = re.compile("|".join([pattern.pattern, *map(re.escape, sorted(also))]), re.MULTILINE)
    return pattern.sub(lambda found: reference(found[0]), text) or EMPTY


def unescape(text: str) -> str:
    if text == EMPTY:
        return ""
    return _ESCAPE.sub(lambda found: "" if found[0] == "\\" else chr(int(found[0][3:-1], 16)), text)


def reference(character: str) -> str:
    return f"&#x0{ord(character):02X};"


def starts_with_escape(line: str) -> bool:
    return bool(_ESCAPE.match(line))


def escape_start(line: str) -> str:
    """Escapes the first character, after which the line can only be plain text."""
    if not line or starts_with_escape(line):
        return line
    return "\\" + line if line.startswith(("#", "```", "~~~")) else reference(line[0]) + line[1:]


def masked(text: str, what: re.Pattern[str] = _ESCAPE_OR_MARKER) -> str:
    """The same length, with the escapes or `what` blotted out, so that no separator is found inside one."""
    return what.sub(lambda found: "\0" * len(found[0]), text)


# markdown.blocks --------------------------------------------------------------------------------------------
# Markdown's own block structure, by line. Lines count from 0 until they reach a message.
#
# Values are cut from the source lines, so inline markdown is never parsed and stays as typed.


if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.token import Token

MAX_LINES = 250_000
MAX_BLOCKS = 100_000  # paragraphs, headings and items; markdown-it spends a kilobyte or two on each

_MOST_PARSED = 500  # characters of a line

_CLOSING_HASHES = re.compile(r"[ \t]#++$")
# A typed bullet, or a no-break space after a marker, is meant as markdown though it is not.
_TYPED_BULLET = re.compile(r"^( *+)[•◦▪‣](?=[ \xa0])", re.MULTILINE)
_NO_BREAK_SPACE = re.compile(r"^( *+(?:#++|[-*+]|[0-9]++[.)]))\xa0", re.MULTILINE)
_DEEP_QUOTE = re.compile(rf"(?:[ \t]*+(?:(?:[-*+]|[0-9]+[.)])[ \t]++)?>){{{MAX_DEPTH + 1}}}")
_PASTED = re.compile(r"[ \t>]*+(?:diff --git |@@ -[0-9,]+ \+[0-9,]+ @@|<pre\b|(?:```++|~~~++)[^`]*$)")
_REMOVED_THEN_ADDED = re.compile(
    r"[ \t]*+(?:--- \S.*\n[ \t]*\+\+\+ \S"  # the names of the two files
    r"|-(?![-0-9]| \S).+\n[ \t]*\+(?! \S)."  # neither line is a list item
    r"|- (?=.*[=;{]).*\n[ \t]*\+ .*[=;{])"  # both might be, but they hold code
)


class LimitError(Exception):
    def __init__(self, code: str, line: int, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.line = line


class Heading(NamedTuple):
    level: int
    text: str


class CodeFence(NamedTuple):
    lines: range
    marker: str
    language: str


class Blocks:
    """Headings, items, rules and fences are the outermost ones: what is inside an item is its text."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.headings: dict[int, Heading] = {}
        self.items: dict[int, int] = {}  # from an item's first line to the one after its last
        self.rules: set[int] = set()
        self.fences: list[CodeFence] = []
        self.code_starts: list[int] = []  # at any depth, fenced or indented
        self.code: set[int] = set()  # all their lines
        for token in _parse(lines):
            if token.map:
                self._note(token, range(*token.map))
        for number, line in enumerate(lines):
            if _DEEP_QUOTE.match(line) and number not in self.code:
                raise _too_deep(number)

    def _note(self, token: Token, lines: range) -> None:
        if token.type == "heading_open" and token.level == 0:
            text = _CLOSING_HASHES.sub("", self.lines[lines.start].lstrip().removeprefix(token.markup))
            self.headings[lines.start] = Heading(len(token.markup), text.strip())
        elif token.type == "list_item_open" and token.level == 1:
            self.items[lines.start] = lines.stop
        elif token.type == "hr" and token.level == 0:
            self.rules.add(lines.start)
        elif token.type in ("fence", "code_block"):
            self.code_starts.append(lines.start)
            self.code.update(lines)
            if token.type == "fence" and token.level == 0:
                self.fences.append(CodeFence(lines, token.markup, token.info.strip().lower()))

    def filled(self, lines: range) -> list[int]:
        """Those of the lines that are neither blank nor a rule."""
        return [number for number in lines if self.lines[number] and number not in self.rules]

    def is_prose(self, line: int) -> bool:
        """As opposed to a line of a list, a table or a code block."""
        return not (line in self.items or line in self.code or self.lines[line].startswith((" ", "\t", "|")))

    def trimmed(self, lines: range) -> range:
        """Without the blank lines around them, or the rule that sets them off from what follows."""
        start, stop = lines.start, lines.stop
        while start < stop and not self.lines[start]:
            start += 1
        while stop > start and (not self.lines[stop - 1] or stop - 1 in self.rules):
            stop -= 1
        return range(start, stop)

    @property
    def open_fence(self) -> CodeFence | None:
        """A fence that is never closed, and so holds the rest of the text."""
        if not self.fences:
            return None
        fence = self.fences[-1]
        return None if len(fence.lines) > 1 and closes(fence, self.lines[fence.lines[-1]]) else fence


def pasted_in(lines: list[str]) -> Iterator[range]:
    """The lines that give away a diff, or code for which the parser has no block."""
    for number, (above, line) in enumerate(pairwise(["", *lines])):
        if _PASTED.match(line):
            yield range(number, number + 1)
        elif "+" in line and _REMOVED_THEN_ADDED.match(f"{above}\n{line}"):
            yield range(number - 1, number + 1)


def closes(fence: CodeFence, line: str) -> bool:
    marker = line.lstrip(" ")
    return len(line) - len(marker) < 4 and marker.startswith(fence.marker) and not marker.strip(marker[0])


def lines_of(text: str) -> list[str]:
    """The same lines however the text was saved: its BOM, line ends, trailing space and margin go."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        message = f"the document is longer than the limit of {MAX_LINES:,} lines"
        raise LimitError("too_large", MAX_LINES, message)
    return dedent("\n".join(line.rstrip() for line in text.rstrip().split("\n"))).split("\n")


def _parse(lines: list[str]) -> list[Token]:
    parser = _parser()
    tokens: list[Token] = []
    # A line's start decides its block, and the parser would go over the rest once for each level.
    clipped = (line[:-1][:_MOST_PARSED] + line[-1:] for line in lines)
    source = _NO_BREAK_SPACE.sub(r"\1 ", _TYPED_BULLET.sub(r"\1-", "\n".join(clipped)))
    parser.block.parse(source, parser, {"blocks": 0}, tokens)
    return tokens


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt  # writing plain values never needs it

    # Quotes, HTML and link definitions are text to us, and some inputs make those rules quadratic.
    parser = MarkdownIt("zero", {"maxNesting": 4 * MAX_DEPTH})
    parser.enable(["code", "fence", "hr", "list", "heading"])
    parser.block.ruler.before("code", "limits", _stop_at_limits)
    return parser


def _stop_at_limits(state: StateBlock, line: int, _end: int, _silent: bool) -> bool:
    """A rule that is tried first on every block and matches none."""
    if state.level > 2 * MAX_DEPTH:  # a list and its item are a level each
        raise _too_deep(line)
    state.env["blocks"] += 1
    if state.env["blocks"] > MAX_BLOCKS or len(state.tokens) > 6 * MAX_BLOCKS:
        message = f"the document has more than the limit of {MAX_BLOCKS:,} paragraphs, headings and items"
        raise LimitError("too_large", line, message)
    return False


def _too_deep(line: int) -> LimitError:
    return LimitError("too_deep", line, f"the document is nested deeper than the limit of {MAX_DEPTH} levels")


# markdown.names ---------------------------------------------------------------------------------------------
# Telling which declared heading, column or label a decorated one stands for.


_BRACKET = r"\([^()]*+\)|\[[^\[\]]*+\]|（[^（）]*+）"
_SYMBOLS = r"(?::[a-z_]++:|[\W_ℹ]){0,30}+"  # bounded, since each line is tried against each name
_NUMBERING = r"(?:[0-9]++(?:\.[0-9]++)*+|(?:[IVX]{1,4}|[A-Z])(?=[.)]))"
_ORNAMENT = r"(?:_|[^\w:：=(\[（–—-])*+"
_AFTER_NAME = re.compile(
    rf"{_ORNAMENT}(?P<aside>{_BRACKET})?{_ORNAMENT}"
    r"(?:(?:[:：=–—]|-++(?!\w))(?:[*_]++(?!\S))?(?P<value>.*))?"
)
_LONGEST_NAME = 500


class HeadingMatch(NamedTuple):
    """What a heading names, the value that it carries, and what stands in brackets between the two."""

    key: str
    value: str = ""
    aside: str = ""


class HeadingMatcher:
    """Case, numbering, symbols and a remark in brackets may differ from the caption. Its words may not."""

    def __init__(self, captions: Mapping[str, CaptionTable]) -> None:
        longest_first = sorted(captions.items(), key=lambda entry: -len(entry[1]["text"]))
        self._captions = dict(longest_first)
        self._plain = {caption["text"]: key for key, caption in longest_first if "field" not in caption}
        self._bound = [key for key, caption in longest_first if "field" in caption]

    @cached_property  # a document that keeps to its template need not pay for these
    def _loose(self) -> list[tuple[str, re.Pattern[str]]]:
        texts = [(key, caption["text"]) for key, caption in self._captions.items()]
        texts += [(key, re.sub(_BRACKET, " ", text)) for key, text in texts if re.search(_BRACKET, text)]
        return [(key, _loosely(text)) for key, text in texts if words(text)]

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
        for key, pattern in self._loose:
            if name := pattern.match(text, 0, _LONGEST_NAME):
                caption, rest = self._captions[key], text[name.end() :]
                if after := _AFTER_NAME.fullmatch(rest):
                    value = (after["value"] or "").strip().removesuffix(caption.get("after", ""))
                    return HeadingMatch(key, value, (after["aside"] or "")[1:-1])
                if "field" in caption and caption["text"].rstrip()[-1].isalnum():
                    return HeadingMatch(key, rest.strip().removesuffix(caption.get("after", "")))
        return None


def without_bold(text: str) -> str:
    """If all of it is bold. `**/a/**` is a glob."""
    is_bold = text.startswith("**") and text.endswith("**") and text.count("**") == 2
    return text[2:-2] if is_bold and text[2] not in " /*" else text


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text)


def _loosely(text: str) -> re.Pattern[str]:
    def spellings(word: str) -> str:
        # An accent that is typed apart from its letter is no letter, so it falls between two words.
        apart = r"\W*+".join(words(unicodedata.normalize("NFD", word)))
        return f"(?:{'|'.join(dict.fromkeys([word, unicodedata.normalize('NFC', word), apart]))})"

    name = r"[\W_]*+".join(map(spellings, words(text)))
    return re.compile(rf"{_SYMBOLS}(?:{_NUMBERING}{_SYMBOLS})??{name}(?![^\W_])", re.IGNORECASE)


# markdown.choices -------------------------------------------------------------------------------------------
# Reading an enum value through its decoration, without ever guessing it.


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


# markdown.items ---------------------------------------------------------------------------------------------
# A record on one line, such as `{file}: {issue} → {fix}`.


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


# markdown.empty ---------------------------------------------------------------------------------------------
# The ways to say that a section has nothing to list.


_LONGEST = 1000
_NONE = re.compile(
    r"(?:none|n/?a|nil|nothing|not applicable|(?:there (?:are|were|is) )?no(?P<subject>(?: [\w-]+){1,5}?))"
    r"(?: further)?(?: (?:was|were|are|is))?"
    r"(?: (?:found|identified|encountered|noted|needed|required|made|modified|to report|to add))?"
    r"(?: (?:at (?:this time|the moment|present)|so far|for now))?"
    r"[.!*_`)\]]*+(?:\s*+[^\w\x00-\x7f–—]++)?"
    r"(?:(?:\s++(?:[-–—]++|\()|—)(?P<aside>[^\n]{1,80})|(?::|(?<=\.)\s|\s++[-–—(])(?P<more>.*))?",
    re.IGNORECASE | re.DOTALL,
)


class Empty(Enum):
    """Why a section that is there has no value."""

    BLANK = "is blank"
    NONE = "lists nothing"


class NoneMatch(NamedTuple):
    """The words after "None". They are brief if they only give a short reason: "None (research only)"."""

    remark: str = ""
    is_brief: bool = True


def match_none(text: str, heading: str = "") -> NoneMatch | None:
    """If the text opens by saying that there is nothing under `heading`."""
    if not text.strip("-–— "):
        return NoneMatch()
    found = _NONE.fullmatch(text[:_LONGEST].replace("**", "").lstrip("*_`([ ✅"))
    if not (found and _is_about(heading, found["subject"] or "")):
        return None
    aside, more = found["aside"] or "", ((found["more"] or "") + text[_LONGEST:]).strip()
    return NoneMatch(more or aside.strip(" )"), not (more or is_hedge(aside)))


def is_none(text: str, heading: str = "") -> bool:
    found = match_none(text, heading)
    return found is not None and found.is_brief


def stems(text: str) -> list[str]:
    """Enough of each word to tell that "Blockers" and "Blocking" are alike."""
    return [word[:5] for word in words(text.lower())]


def _is_about(heading: str, subject: str) -> bool:
    """Whether "No <subject>" denies what the heading lists, where "No rate limit" is itself an item.

    After a word such as "blocking", any plural will do. After a noun it would not: "No security headers".
    """
    if (qualified := re.fullmatch(r" (\w+ing|\w+-\w+) \w+s", subject)) and words(heading)[1:]:
        subject = qualified[1] if stems(qualified[1])[:1] == stems(heading)[:1] else subject
    return set(stems(subject)) <= set(stems(f"{heading} was were further other"))


# markdown.form ----------------------------------------------------------------------------------------------
# A document's tables, arranged once for reading and writing.


TITLE = ""  # the title's key among the headings; a section's is its field
_MARKERS = {"bullets": "- ", "numbered": "1. ", "checklist": "- [ ] "}


@dataclass(frozen=True, kw_only=True)
class Slot:
    """A place for one scalar: a field, or each item of a list field."""

    name: str
    heading: str
    type: TypeTable
    required: bool
    placeholder: str
    is_first: bool  # of a row or an item, where writers like to add emphasis
    choices: Choices | None

    @property
    def is_text(self) -> bool:
        return self.type["kind"] == "string"


@dataclass(frozen=True, kw_only=True)
class SectionForm:
    slot: Slot
    caption: CaptionTable
    layout: str
    parts: dict[str, Slot]  # the fields of the record or records that it holds
    pattern: ItemPattern | None
    is_conditional: bool  # `required_when` or `only_when` governs it

    @property
    def name(self) -> str:
        return self.slot.name

    @property
    def heading(self) -> str:
        return f"### {filled(self.caption, f'<{self.name}>')}"

    @property
    def is_list(self) -> bool:
        return self.layout not in ("text", "labels")

    @property
    def is_single_value(self) -> bool:
        """An enum value, a number or a boolean."""
        return self.layout == "text" and not self.slot.is_text

    @property
    def takes_prose(self) -> bool:
        """Whether a paragraph at its end would be more of its value."""
        return self.slot.is_text if self.layout == "text" else not self.is_list

    @cached_property
    def part_names(self) -> HeadingMatcher:
        return HeadingMatcher({name: {"text": part.heading} for name, part in self.parts.items()})

    @cached_property
    def expected(self) -> str:
        """Its form, for messages."""
        headings = [part.heading for part in self.parts.values()]
        if self.layout == "text":
            what = f"one of {self.slot.choices}" if self.slot.choices else "the value"
            what = "its text" if self.slot.is_text else what
            return f"`{self.heading}`{' with' if 'field' in self.caption else ', then'} {what}"
        if self.layout == "table":
            return f"`{self.heading}`, then a table `| {' | '.join(headings)} |`"
        if self.layout == "labels":
            lines = f"a line `- **Label**: value` for each of {listed(map(quoted, headings))}"
            return f"`{self.heading}`, then {lines}, with any further lines of a value indented"
        item = self.pattern.join([f"<{name}>" for name in self.pattern.fields]) if self.pattern else "<item>"
        return f"`{self.heading}`, then a line `{_MARKERS[self.layout]}{item}` for each item"


class DocumentForm:
    def __init__(self, tables: Tables, record: str) -> None:
        self._tables = tables
        document = tables["types"][record]["document"]
        fields = tables["types"][record]["fields"]
        self.code_blocks = document.get("code_blocks", False)
        self.strict = document.get("strict", False)
        self.title = document["title"]
        self.title_slot = (
            self._slot(self.title["field"], fields[self.title["field"]]) if "field" in self.title else None
        )
        self.sections = {
            table["field"]: self._section(table, fields[table["field"]]) for table in document["sections"]
        }
        self.names = HeadingMatcher(
            {TITLE: self.title} | {key: each.caption for key, each in self.sections.items()}
        )
        slots = [slot for each in self.sections.values() for slot in (each.slot, *each.parts.values())]
        slots += [self.title_slot] if self.title_slot else []
        self._placeholders = {slot.placeholder for slot in slots if slot.placeholder}
        own = [self.title_slot, *(each.slot for each in self.sections.values() if each.is_single_value)]
        self.enums = [(slot, slot.choices) for slot in own if slot and slot.choices]
        self.enum_defaults = {
            slot.name: fields[slot.name]["default"]
            for slot, _ in self.enums
            if "default" in fields[slot.name]
        }

    def lets_through(self, value: Mapping[str, Any]) -> bool:
        """Whether a loop would go on with this value. Where no loop reads the document, any value counts."""
        read = [(slot, choices) for slot, choices in self.enums if choices.passes is not None]
        return not read or any(each.is_known_to_pass(value.get(slot.name)) for slot, each in read)

    @property
    def title_heading(self) -> str:
        return "## " + filled(self.title, f"<{self.title.get('field')}>")

    def placeholder_in(self, text: str) -> str | None:
        """One word in brackets is common in prose, so that counts only as the whole text."""
        if "[" not in text:
            return None
        if (bare := text.strip("*_`. ")) in self._placeholders:
            return bare
        found = self._any_placeholder.search(text)
        return found[0] if found else None

    @cached_property
    def _any_placeholder(self) -> re.Pattern[str]:
        phrases = "|".join(re.escape(phrase) for phrase in sorted(self._placeholders) if " " in phrase)
        return re.compile(rf"(?:{phrases or '(?!)'})(?![(\[])")  # before a bracket, it is a link's text

    def _section(self, table: SectionTable, field: FieldTable) -> SectionForm:
        slot = self._slot(table["field"], field)
        members = {name: own for name, own in slot.type.get("fields", {}).items() if "injected" not in own}
        pattern = ItemPattern(table["item"]) if "item" in table else None
        first = pattern.fields[0] if pattern else next(iter(members)) if table["layout"] == "table" else None
        parts = {name: self._slot(name, own, is_first=name == first) for name, own in members.items()}
        return SectionForm(
            slot=slot,
            caption=table["heading"],
            layout=table["layout"],
            parts=parts,
            pattern=pattern,
            is_conditional=bool(field.get("required_when") or field.get("only_when")),
        )

    def _slot(self, name: str, field: FieldTable, is_first: bool = False) -> Slot:
        type_ = self._type(field["type"])
        type_ = self._type(type_.get("of", type_))
        return Slot(
            name=name,
            heading=field.get("heading", name),
            type=type_,
            required=field.get("required", False),
            placeholder=field.get("placeholder", ""),
            is_first=is_first,
            choices=Choices(type_["values"], field.get("passes")) if "values" in type_ else None,
        )

    def _type(self, use: Use) -> TypeTable:
        return self._tables["types"][use] if isinstance(use, str) else use


def form_of(contract: Contract) -> DocumentForm:
    if "form" not in contract.compiled:
        if "document" not in (contract.record or {}):
            raise LookupError(f"{quoted(contract.name)} is not a document; give its record a `document`")
        contract.compiled["form"] = DocumentForm(contract.tables, contract.root["name"])
    form: DocumentForm = contract.compiled["form"]
    return form


def filled(caption: CaptionTable, value: str) -> str:
    return caption["text"] + value + caption.get("after", "") if "field" in caption else caption["text"]


# markdown.contradictions ------------------------------------------------------------------------------------
# Text outside a document's values that states another enum value, or denies the one that was read.


_LABELLED = re.compile(r"(.{1,60}?)(?:[:：]|\s[-–—=]\s)(?:[*_]++(?!\S))?(.*)")
_LONGEST_LABEL = 4  # words
_SHORT = re.compile(r"[^\d/]{1,40}")  # as a value or a plain denial is


class Statement(NamedTuple):
    """A line cut at its label: `Final verdict: APPROVED`. `key` is that of a declared heading."""

    label: str
    text: str
    key: str | None = None


class Conflict(NamedTuple):
    slot: Slot
    is_certain: bool  # or else it may be a mere mention


def statement_in(form: DocumentForm, line: str) -> Statement:
    if named := form.names.match(line):
        return Statement(line, named.value or named.aside, named.key)
    found = _LABELLED.match(line)
    if found and 0 < len(words(found[1])) <= _LONGEST_LABEL and not _is_value(form, found[1]):
        return Statement(found[1], found[2].strip())
    return Statement("", line.strip())


def restates(form: DocumentForm, value: Mapping[str, Any], line: str, any_label: bool = False) -> bool:
    """Whether it only says again what was read. With `any_label`, `Final verdict: APPROVED` does so too."""
    if not any(choices.occurs_in(line) for _, choices in form.enums):
        return False
    said, named = statement_in(form, line), form.names.match(line)
    if (named and named.value and named.aside) or is_hedge(said.label.removesuffix(said.text)):
        return False
    return any(
        choices.read(said.text) == (read, "")
        and (not said.label or said.key == slot.name or (any_label and _names(form, slot, said)))
        for slot, choices, read in _enums_in(form, value)
    )


def overrules(form: DocumentForm, value: Mapping[str, Any], line: str) -> Slot | None:
    """The field whose value a line of a text or an item takes back, in a strict document."""
    if starts_with_escape(line):
        return None
    said = statement_in(form, line)
    for slot, choices, read in _enums_in(form, value):
        if _names(form, slot, said) if said.label else len(words(line)) <= _LONGEST_LABEL:
            other = choices.read(said.text)
            if other.value != read if other else choices.is_denied(read, said.text):
                return slot
    return None


def conflict_in(form: DocumentForm, value: Mapping[str, Any], line: str, said: Statement) -> Conflict | None:
    """The worst conflict between the value and a line that is outside it."""
    conflicts = []
    for slot, choices, read in _enums_in(form, value):
        is_named, other = _names(form, slot, said), choices.read(said.text)
        passes = choices.is_known_to_pass(read)
        if other and other.value != read:
            if other.remark and is_none(other.remark):  # Changes required: none
                continue
            is_alone = not (said.label or other.remark)
            is_as_declared = passes and str(other.value) in line.replace("_", " ")
            if is_named or (choices.has_words and (is_alone or is_as_declared)):
                return Conflict(slot, is_certain=True)
        if choices.is_denied(read, line) and (is_named or read not in choices.holding):
            is_plain = str(read) in line or bool(_SHORT.fullmatch(line))
            conflicts.append(Conflict(slot, is_named or (passes and is_plain)))
        elif choices.names_another(read, line) or choices.is_qualified(read, line):
            conflicts.append(Conflict(slot, is_named and passes))
        elif (passes or form.strict) and _is_unknown_value(form, slot, line, said):
            conflicts.append(Conflict(slot, passes and said.key == slot.name and said.text.isupper()))
    return max(conflicts, key=lambda conflict: conflict.is_certain, default=None)


def _enums_in(form: DocumentForm, value: Mapping[str, Any]) -> Iterator[tuple[Slot, Choices, Any]]:
    return ((slot, each, value[slot.name]) for slot, each in form.enums if value.get(slot.name) is not None)


def _is_value(form: DocumentForm, text: str) -> bool:
    return any(choices.read(text) for _, choices in form.enums)


def _names(form: DocumentForm, slot: Slot, said: Statement) -> bool:
    """Whether the label is the field's heading or the title, or ends in the same word as either."""
    if said.key is not None:
        return said.key in (slot.name, TITLE)
    captions = (slot.heading.partition(":")[0], form.title["text"])
    last = words(said.label.lower())[-1:]
    return bool(last) and any(last == words(caption.lower())[-1:] for caption in captions)


def _is_unknown_value(form: DocumentForm, slot: Slot, line: str, said: Statement) -> bool:
    """`Status: on hold` and `Final verdict: do not merge`, but not `Test status: 58 passed`."""
    if not (said.text and said.label in line and _names(form, slot, said)) or _is_value(form, said.text):
        return False
    if said.key == TITLE:  # a title may go on to name its subject
        return said.text.isupper() and bool(_SHORT.fullmatch(said.text))
    return said.key == slot.name or (len(words(said.label)) <= 2 and bool(_SHORT.fullmatch(said.text)))


# markdown.outline -------------------------------------------------------------------------------------------
# Finding the document in a reply, and which lines belong to each of its sections.


_WRAPPER_LANGUAGES = ("", "markdown", "md", "text")
_INFORMAL_LEVEL = 7  # below every real heading
_EMPHATIC = re.compile(r"(?:[^\w\x00-\x7f•◦▪‣]++ ?)?(?:\*\*|__)|#++[^\s#]")
_BULLET = re.compile(r"[-*+•] ")
_UNDERLINE = re.compile(r"={3,}|-{3,}")


class HeadingLine(NamedTuple):
    """A heading, with what it names if that is declared. One with no level is the end of a wrapper."""

    line: int
    level: int = 0
    text: str = ""
    named: HeadingMatch | None = None
    height: int = 1

    @property
    def key(self) -> str:
        return self.named.key if self.named else ""

    @property
    def is_title(self) -> bool:
        return self.named is not None and self.named.key == TITLE


class SectionLines(NamedTuple):
    heading: HeadingLine
    body: range


@dataclass
class DocumentOutline:
    """One document: its title, its sections as they were written, and all else from its title on."""

    title: HeadingLine | None = None
    sections: list[SectionLines] = field(default_factory=list)
    undeclared: list[SectionLines] = field(default_factory=list)
    loose: list[range] = field(default_factory=list)
    is_fenced: bool = False

    @property
    def start(self) -> int:
        return (self.title or self.sections[0].heading).line


def outlines_in(form: DocumentForm, lines: list[str]) -> tuple[Blocks, list[DocumentOutline]]:
    """Every document in the reply. Sections with no title, or the reverse, count only if none has both."""
    blocks, wrapper_ends = _unwrapped(form, Blocks(lines))
    headings = [
        HeadingLine(line, level, text, form.names.match(text))
        for line, (level, text) in blocks.headings.items()
    ]
    headings += map(HeadingLine, wrapper_ends)
    has_title = any(heading.is_title for heading in headings)
    for number, (line, below) in enumerate(pairwise([*blocks.lines, ""])):
        heading = None if number in blocks.code else informal_heading(form, number, line, below)
        if heading and not (has_title and heading.is_title):
            headings.append(heading)
    headings = sorted([*headings, *_bullets_under_title(form, blocks, sorted(headings))])
    # A title with no section under it starts no document, so what follows it belongs to the one above.
    declared = [(index, heading) for index, heading in enumerate(headings) if heading.named]
    starts = [
        index for (index, this), (_, after) in pairwise(declared) if this.is_title and not after.is_title
    ]
    if not starts and all(heading.is_title for _, heading in declared):
        starts = [index for index, _ in declared[-1:]]
    headings.append(HeadingLine(len(lines)))
    spans = pairwise([0, *starts, len(headings) - 1])
    untitled, *titled = (_outline(headings[start:stop], headings[stop].line) for start, stop in spans)
    return blocks, titled or ([untitled] if untitled.sections else [])


def _bullets_under_title(
    form: DocumentForm, blocks: Blocks, headings: list[HeadingLine]
) -> Iterator[HeadingLine]:
    """`- **Status:** COMPLETE` above the first section. Further down it would be an item of a list."""
    for title, following in pairwise([*headings, HeadingLine(len(blocks.lines))]):
        for number in range(title.line + 1, following.line) if title.is_title else ():
            line = blocks.lines[number]
            named = form.names.match(line[2:]) if number in blocks.items and _BULLET.match(line) else None
            if named and named.value and named.key != TITLE and form.sections[named.key].layout == "text":
                yield HeadingLine(number, _INFORMAL_LEVEL, line, named)


def informal_heading(form: DocumentForm, number: int, line: str, below: str) -> HeadingLine | None:
    """A line that stands in for a declared heading: in bold, underlined, or a name and a colon."""
    is_emphatic, is_underlined = bool(_EMPHATIC.match(line)), bool(_UNDERLINE.fullmatch(below))
    may_be_name = is_emphatic or (line[:1].isalpha() and (is_underlined or ":" in line[:100]))
    if not (may_be_name and (named := form.names.match(line))):
        return None
    is_choice = named.key != TITLE and form.sections[named.key].slot.choices
    if is_emphatic or is_underlined or is_choice or not named.value:
        return HeadingLine(number, _INFORMAL_LEVEL, line, named, 2 if is_underlined else 1)
    return None


def footer_start(form: DocumentForm, blocks: Blocks, outline: DocumentOutline) -> int:
    """Prose after a last list, table or status is a footer. After a text, it takes a rule to tell."""
    if not outline.sections:
        return len(blocks.lines)
    heading, body = outline.sections[-1]
    if form.sections[heading.key].takes_prose:
        return min(ruled_off(blocks, body), default=body.stop)
    filled = blocks.filled(body)
    opening = [] if heading.named and heading.named.value else filled[:1]
    laid_out = [*opening, *(line for line in filled if not blocks.is_prose(line))]
    return max(laid_out, default=heading.line) + 1


def ruled_off(blocks: Blocks, body: range) -> range:
    """The last paragraph, if it is plain prose and a rule sets it off from the text above."""
    body = blocks.trimmed(body)
    start = body.stop
    while start > body.start and blocks.lines[start - 1] and start - 1 not in blocks.rules:
        start -= 1
    paragraph = range(start, body.stop)
    gap = range(blocks.trimmed(range(body.start, start)).stop, start)
    has_rule = any(number in blocks.rules and not blocks.lines[number - 1] for number in gap)
    is_footer = has_rule and gap.start > body.start and all(map(blocks.is_prose, paragraph))
    return paragraph if is_footer else range(0)


def _outline(headings: list[HeadingLine], end: int) -> DocumentOutline:
    outline = DocumentOutline()
    for heading, following in pairwise([*_dividing(headings), HeadingLine(end)]):
        body = range(heading.line + heading.height, following.line)
        if heading.named and not heading.is_title:
            outline.sections.append(SectionLines(heading, body))
        elif heading.is_title and not (outline.title or outline.sections):
            outline.title = heading
            outline.loose.append(body)
        elif not heading.level:
            outline.is_fenced = True
            outline.loose.append(body)
        elif outline.title or outline.sections:
            outline.undeclared.append(SectionLines(heading, body))
    return outline


def _dividing(headings: list[HeadingLine]) -> Iterator[HeadingLine]:
    """Leaves out sub-headings, and stand-ins for a heading that is there: both are part of a section."""
    real = {heading.named.key for heading in headings if heading.named and heading.level != _INFORMAL_LEVEL}
    level = _INFORMAL_LEVEL
    for heading in headings:
        is_needless = heading.level == _INFORMAL_LEVEL and heading.named and heading.named.key in real
        if not is_needless and (heading.named or heading.level <= level):
            level = heading.level if heading.level and not heading.is_title else _INFORMAL_LEVEL
            yield heading


def _unwrapped(form: DocumentForm, blocks: Blocks) -> tuple[Blocks, list[int]]:
    """Blanks the lines of each fence that wraps a whole document, and says where those ended."""
    wrappers = [fence for fence in blocks.fences if _holds_document(form, blocks, fence)]
    if not wrappers or any(
        line < wrappers[0].lines.start and form.names.match(heading.text)
        for line, heading in blocks.headings.items()
    ):
        return blocks, []
    lines, ends = blocks.lines.copy(), []
    starts = [fence.lines.start for fence in wrappers]
    for fence, (start, limit) in zip(wrappers, pairwise([*starts, len(lines)]), strict=True):
        # Writers nest code blocks in a wrapper of the same length, so the last fence line is the end.
        if end := next((line for line in range(limit - 1, start, -1) if closes(fence, lines[line])), None):
            lines[start] = lines[end] = ""
            ends.append(end)
    return Blocks(lines), ends


def _holds_document(form: DocumentForm, blocks: Blocks, fence: CodeFence) -> bool:
    if fence.language not in _WRAPPER_LANGUAGES:
        return False
    content = (blocks.lines[number] for number in fence.lines[1:])
    first = next((line for line in content if line.startswith(("#", "**"))), None)
    named = form.names.match(first.lstrip("# ")) if first else None
    return named is not None and (named.key == TITLE or bool(fence.language))


# markdown.scalars -------------------------------------------------------------------------------------------
# One value from the text that stands in its place.


_YES_OR_NO = Choices(["true", "false", "yes", "no"])
_NUMBER = re.compile(r"[*_`]*([-+]?[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)\.?[*_`]*\.?")
_SOFT_BREAK = re.compile(r"\n(?<!\n\n)[ \t]*+(?!\n|[-*+] |[0-9]+[.)] )")

_CODE_SPAN = re.compile(r"`([^`]++)`|`` ?(.+?) ?``")
_LINK = re.compile(r"\[(?P<text>[^\n]+?)\]\(<?(?P<target>[^\s<>]{1,2000}?)>?(?: \"[^\"]*+\")?\)")
_LIKE_A_PATH = re.compile(r"(?=.*?(?:/|\.[A-Za-z]|:[0-9]|[a-z]file$))[^\s`]++")

_LONGEST_PATH = 4096
_MORE_THAN_A_PATH = re.compile(
    r"`|\]\(|\s\(.*\)$|\s(?:->|→|=>)\s|<br|\\_|^(?:~~|[\"'“]|\*\w.*\*$|[^\w\x00-\x7f])"
)

FILE_AND_LINE = re.compile(r"\w\.[A-Za-z]{1,10}+`?[:#]L?[0-9]")
NAMES_CODE = re.compile(r"`|\w\.[a-z]{2,4}\b|\w/\w++/")


class LayoutError(Exception):
    """The text is not of the form that its place asks for. `line` is given if it is not the place's own."""

    def __init__(self, code: str, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.line = line


def read_scalar(form: DocumentForm, slot: Slot, text: str) -> tuple[Any, str]:
    """The value, and any remark that followed an enum value or a yes or no."""
    if slot.choices:
        return _choice(slot.choices, unescape(text))
    refuse_placeholder(form, text)
    if slot.type["kind"] == "boolean":
        answer, remark = _choice(_YES_OR_NO, unescape(text))
        return answer in ("true", "yes"), remark
    if not slot.is_text:
        return _number(unescape(text)), ""
    if "style" in slot.type:  # in markdown, a line that is merely wrapped has no break in it
        text = _SOFT_BREAK.sub(" ", text)
    return unescape(_undecorated(slot, text)), ""


def refuse_placeholder(form: DocumentForm, text: str) -> None:
    if placeholder := form.placeholder_in(text):
        raise LayoutError("placeholder", f"{quoted(placeholder)} is the template's placeholder; fill it in")


def is_doubtful_path(slot: Slot, text: str) -> bool:
    """Decoration is left in it, or it is a link that gives a bare name for a file in an unknown folder."""
    if slot.type.get("format") != "path" or len(text) > _LONGEST_PATH or starts_with_escape(text):
        return False
    path, link = _undecorated(slot, text), _LINK.fullmatch(without_bold(text))
    is_bare_name = link and "/" not in path and unquote(link["target"]).removeprefix("./").count("/") > 0
    return bool(is_bare_name or _MORE_THAN_A_PATH.search(path))


def _choice(choices: Choices, text: str) -> tuple[Any, str]:
    if choice := choices.read(text):
        return choice
    raise LayoutError("enum", f"expected just one of {choices}, with no condition on it, got {quoted(text)}")


def _number(text: str) -> float:
    found = _NUMBER.fullmatch(text.replace("−", "-"))
    if not found:
        raise LayoutError("type", f"expected a plain number such as 1200 or 0.5, got {quoted(text)}")
    # Python refuses to read a very long integer, and the checker would refuse it anyway.
    return int(found[1]) if found[1].lstrip("+-").isdigit() and len(found[1]) < 100 else float(found[1])


def _undecorated(slot: Slot, text: str) -> str:
    """A path sheds bold, backticks and a link. So does a first field that holds one, and bold anyhow."""
    is_path = slot.type.get("format") == "path"
    if not (is_path or slot.is_first) or len(text) > _LONGEST_PATH:
        return text
    text = without_bold(text)
    link = _LINK.fullmatch(text)
    path = (
        _linked_path(_without_backticks(link["text"]), link["target"]) if link else _without_backticks(text)
    )
    return path if is_path or _LIKE_A_PATH.fullmatch(path) else text


def _without_backticks(text: str) -> str:
    span = _CODE_SPAN.fullmatch(text)
    return span[1] or span[2] if span else text


def _linked_path(text: str, target: str) -> str:
    """The link's text, unless that is a mere name for the file that its target spells out."""
    target = unquote(target.partition("#")[0]).removeprefix("./")
    is_local = target and ":" not in target and not target.startswith(("/", "../"))
    return target if is_local and (target.endswith("/" + text) or not _LIKE_A_PATH.fullmatch(text)) else text


# markdown.text_escaping -------------------------------------------------------------------------------------
# Keeping a text that is written into a document from becoming part of the document's structure.


_SYNTAX = re.compile(r"[\s>]|```|~~~|(?:#{1,6}|[-*+•◦▪‣]|[0-9]+[.)])(?!\S)|[-*_][-*_\s]*$")
_CODE = re.compile(r"\s|```|~~~")
_SECTION_LEVEL = 3
_ROUNDS = 3  # escaping one line can change what the lines after it are


def may_be_syntax(line: str) -> bool:
    return bool(_SYNTAX.match(line))


class TextEscaper:
    """Escapes the lines of a text that would be misread in the document for `value`."""

    def __init__(self, form: DocumentForm, value: Mapping[str, Any]) -> None:
        self._form = form
        self._value = {**form.enum_defaults, **value}
        self._absent = (
            form.sections.keys() - value.keys()
        )  # even a bold line would be taken for their heading

    def section(self, text: str, is_last: bool) -> list[str]:
        first, *below = text.split("\n")
        if self._form.strict and self._form.lets_through(self._value):
            below = [
                escape_start(line) if overrules(self._form, self._value, line) else line for line in below
            ]
        return self._settled("", [first, *below], partial(self._misread_in_section, is_last))

    def item(self, marker: str, text: str) -> list[str]:
        return self._settled(marker, text.split("\n"), _misread_in_item)

    def _settled(
        self, marker: str, lines: list[str], misread: Callable[[Blocks], Iterator[int]]
    ) -> list[str]:
        """Escapes the lines that are misread or, failing that, every line that could be."""
        risky = {number for number, line in enumerate(lines) if may_be_syntax(line)}
        risky.update(self._lookalikes(_placed(marker, lines)))
        escaped: set[int] = set()
        for _ in range(_ROUNDS):
            placed = _placed(marker, lines, escaped)
            if not risky:
                return placed
            try:
                blocks = Blocks(placed)
            except LimitError:
                break
            wrong = {
                *misread(blocks),
                *(line for line in self._lookalikes(placed) if line not in blocks.code),
            }
            if not self._form.code_blocks:
                wrong.update(
                    blocks.code_starts, (line for line in blocks.code & risky if _CODE.match(lines[line]))
                )
            if not wrong:
                return placed
            escaped |= wrong
        return _placed(marker, lines, escaped | risky)

    def _lookalikes(self, lines: list[str]) -> Iterator[int]:
        """Lines that are no markdown syntax, and yet would be taken for a heading or for a diff."""
        for number, (line, below) in enumerate(pairwise([*lines, ""] if self._absent else [])):
            heading = informal_heading(self._form, number, line, below)
            if heading and heading.named and heading.named.key in self._absent:
                yield number
        if not self._form.code_blocks:
            yield from (pasted[-1] for pasted in pasted_in(lines))

    def _misread_in_section(self, is_last: bool, blocks: Blocks) -> Iterator[int]:
        for line, heading in blocks.headings.items():
            if heading.level <= _SECTION_LEVEL or self._form.names.match(heading.text):
                yield line
        if fence := blocks.open_fence:
            yield fence.lines.start
        everything = range(len(blocks.lines))
        if everything[-1] in blocks.rules or (is_last and ruled_off(blocks, everything)):
            yield max(blocks.rules)


def _misread_in_item(blocks: Blocks) -> Iterator[int]:
    if blocks.items != {0: len(blocks.lines)}:
        yield 0


def _placed(marker: str, lines: list[str], escaped: Collection[int] = ()) -> list[str]:
    first, *below = (escape_start(line) if number in escaped else line for number, line in enumerate(lines))
    return [marker + first, *(line and " " * len(marker) + line for line in below)]


# markdown.read_state ----------------------------------------------------------------------------------------
# What a reading has found so far: where each value stands, and what is wrong or was not read.


_LONGEST_REASON = 200


class Unread(NamedTuple):
    """Text of the document that is in no value. How much that matters is known once the value is."""

    steps: Steps
    line: int
    text: str
    advice: str = ""
    kind: str = ""  # "section", "column" or "label", for one that is not declared
    is_reason: bool = False  # it needs no warning beside a value that holds work back


class ReadState:
    """A value that cannot be read is None, which keeps its place for the checker."""

    def __init__(self, form: DocumentForm, blocks: Blocks, footer_start: int) -> None:
        self.form = form
        self.blocks = blocks
        self.footer_start = footer_start
        self.lines: dict[str, int] = {}  # by JSON Pointer, counted from 1
        self.gaps: dict[str, str] = {}  # by JSON Pointer, why a section gave no value
        self.errors: list[Fault] = []
        self.warnings: list[Fault] = []
        self.unread: list[Unread] = []
        self.footer: list[int] = []
        self.remarks: list[tuple[int, str]] = []  # harmless, unless they name another enum value

    def locate(self, steps: Steps, line: int) -> None:
        self.lines[pointer(steps)] = line + 1

    def error(self, steps: Steps, code: str, line: int, message: str) -> None:
        self.errors.append(_fault(steps, code, line, message))

    def warn(self, steps: Steps, code: str, line: int, message: str) -> None:
        self.warnings.append(_fault(steps, code, line, message))

    def skip(self, steps: Steps, lines: Iterable[int], advice: str) -> None:
        """Records whole lines that are in no value."""
        for line in lines:
            if line >= self.footer_start:
                self.footer.append(line)
            else:
                self.unread.append(Unread(steps, line, self.blocks.lines[line], advice))

    def skip_remark(self, steps: Steps, line: int, remark: str, advice: str) -> None:
        """Records words that would be a mere reason beside a value that holds work back."""
        if remark:
            self.unread.append(Unread(steps, line, remark, advice, is_reason=True))

    def skip_none(self, section: SectionForm, line: int, text: str) -> None:
        """Records the words after a "None". Where a condition governs the section, they may be an item."""
        steps, advice = (section.name,), 'write "None" alone'
        if not (found := match_none(text, section.caption["text"])) or not found.remark:
            return
        is_finding = len(found.remark) > _LONGEST_REASON or FILE_AND_LINE.search(found.remark)
        if section.is_conditional or is_finding or sets_condition(found.remark):
            self.unread.append(Unread(steps, line, found.remark, advice, is_reason=found.is_brief))
            return
        self.remarks.append((line, found.remark))
        if not found.is_brief:
            self.warn(steps, "unread", line, f"{quoted(found.remark)} was not read; {advice}")

    def attempt(self, steps: Steps, line: int, read: Callable[..., Any], *arguments: Any) -> Any:
        """What `read` returns, or None and an error if the text does not fit."""
        if len(self.errors) >= MAX_COUNTED_FAULTS:
            return None
        self.locate(steps, line)
        try:
            return read(*arguments)
        except LayoutError as error:
            self.error(steps, error.code, line if error.line is None else error.line, str(error))
            return None

    def wrong_layout(self, line: int) -> LayoutError:
        text = self.blocks.lines[line].strip()
        return LayoutError("layout", f"{quoted(text)} is not laid out as asked", line)

    def scalar(self, steps: Steps, slot: Slot, text: str, line: int) -> Any:
        value, remark = self.attempt(steps, line, read_scalar, self.form, slot, text) or (None, "")
        if remark:
            self.unread.append(Unread(steps, line, remark, "give the value alone"))
        if value and is_doubtful_path(slot, text):
            self.warn(steps, "unclear_path", line, f"{quoted(text)} may be misread; give the path alone")
        return value

    def record(self, steps: Steps, parts: Iterable[tuple[Slot, str, int]]) -> dict[str, Any]:
        """From each field's slot, text and line."""
        return {
            slot.name: self.scalar((*steps, slot.name), slot, text, line)
            for slot, text, line in parts
            if not is_left_out(slot, text)
        }


def is_left_out(slot: Slot, text: str) -> bool:
    """In an optional number or enum, "None" and "-" can only mean that there is no value."""
    if text in ("", ABSENT):
        return True
    if slot.is_text or slot.required or (slot.choices and slot.choices.read(text)):
        return False
    return is_none(text)


def capped(faults: list[Fault]) -> list[Fault]:
    """In the order of their lines, and no more than are worth listing."""
    faults = sorted(faults, key=lambda fault: fault["line"])
    if len(faults) > LISTED_FAULTS:
        message = f"at least {len(faults) - LISTED_FAULTS:,} more, from here on, are not listed"
        faults[LISTED_FAULTS:] = [_fault((), "too_many", faults[LISTED_FAULTS]["line"] - 1, message)]
    return faults


def _fault(steps: Steps, code: str, line: int, message: str) -> Fault:
    where = f"{place(steps)}: " if steps else ""
    return {"path": pointer(steps), "code": code, "message": where + message, "line": line + 1}


# markdown.lists ---------------------------------------------------------------------------------------------
# The layouts that are made of list items: bullets, numbered, checklist and labels.


_MARKER = re.compile(r" *(?:[-*+•◦▪‣]|[0-9]+[.)])(?:[ \t\xa0]{1,4}|$)")
# Meant as an item, though markdown does not take it for one: `**2. a.py**`, `(2) a.py`, `#### 2. a.py`.
_BROKEN_MARKER = re.compile(r"(?:#++ )?(?:\*\*|__)?\(?[0-9]{1,3}[.)](?:\*\*|__)? \S")
_CHECKBOX = re.compile(r"\A(?:\[[ xX]?\]|[☐☑☒✅]\ufe0f?)(?:\s+|$)")
_BOLD_LABEL = re.compile(r"\*\*[^*]++(?:\*\*:|(?<=:)\*\*)")


def read_list(state: ReadState, section: SectionForm, body: range) -> Any:
    """Any marker will do for any of the three list layouts."""
    blocks, steps = state.blocks, (section.name,)
    items = list(_items(blocks, body))
    listed = {line for item in items for line in item}
    prose = [line for line in blocks.filled(body) if line not in listed]
    texts = [(item.start, text) for item in items if (text := _item_text(blocks, section, item))]
    if prose and not texts:
        raise state.wrong_layout(prose[0])
    for line in blocks.filled(body):
        if blocks.is_prose(line) and _is_stray_item(section, blocks.lines[line], line in listed):
            raise state.wrong_layout(line)
    state.skip(steps, prose, "make it an item of the list")
    values = [_item(state, section, (*steps, index), *found) for index, found in enumerate(texts)]
    return values or Empty.BLANK


def read_labels(state: ReadState, section: SectionForm, body: range) -> Any:
    """A value runs on to the next label, so one that spans lines survives even if it is not indented."""
    blocks, steps = state.blocks, (section.name,)
    labels = {line: named for line in body if (named := _label(blocks, section, line))}
    if not labels:
        raise state.wrong_layout(body.start)
    state.skip(steps, blocks.filled(range(body.start, min(labels))), "put it under a label")
    found: dict[str, tuple[str, int]] = {}
    for start, stop in pairwise([*labels, body.stop]):
        name, value, aside = labels[start]
        state.remarks += [(start, aside)] if aside else []
        if name not in section.parts:
            state.unread.append(Unread(steps, start, name, kind="label"))
            state.remarks += [
                (start, value),
                *((line, blocks.lines[line]) for line in range(start + 1, stop)),
            ]
        elif name in found:
            state.error((*steps, name), "repeated", start, f"this label is on line {found[name][1] + 1} too")
        else:
            below = (
                _outdented(blocks.lines[line], _indent(blocks.lines[start]) + 2)
                for line in range(start + 1, stop)
            )
            found[name] = "\n".join([value, *below]).strip(), start
            state.locate((*steps, name), start)
    return state.record(
        steps, ((slot, *found[name]) for name, slot in section.parts.items() if name in found)
    )


def without_marker(line: str, section: SectionForm) -> str:
    marker = _MARKER.match(line)
    text = line[marker.end() :] if marker else line.strip()
    return _CHECKBOX.sub("", text) if section.layout == "checklist" else text


def _is_stray_item(section: SectionForm, text: str, is_in_item: bool) -> bool:
    """An item without a proper marker would be dropped, or become part of the item above it."""
    if is_in_item and text[0].isdigit():  # a wrapped line may well start with a number
        return False
    return bool(_BROKEN_MARKER.match(text) or (section.pattern and section.pattern.is_unmistakable(text)))


def _items(blocks: Blocks, body: range) -> Iterator[range]:
    """To markdown, a sub-item indented by two under `1. ` is a new list. Its writer meant it as part of 1."""
    item = range(0)
    for start in filter(blocks.items.__contains__, body):
        stop = min(blocks.items[start], body.stop)
        if (
            item
            and item.stop == start
            and _indent(blocks.lines[start]) >= _indent(blocks.lines[item.start]) + 2
        ):
            item = range(item.start, stop)
            continue
        if item:
            yield item
        item = range(start, stop)
    if item:
        yield item


def _item_text(blocks: Blocks, section: SectionForm, item: range) -> str:
    first, *below = blocks.lines[item.start : item.stop]
    width = marker.end() if (marker := _MARKER.match(first)) else 0
    return "\n".join([without_marker(first, section), *(_outdented(line, width) for line in below)]).strip()


def _item(state: ReadState, section: SectionForm, steps: Steps, line: int, text: str) -> Any:
    if not (pattern := section.pattern):
        return state.scalar(steps, section.slot, text, line)

    def record() -> dict[str, Any]:
        refuse_placeholder(state.form, text)  # before it is cut, since it may hold a separator
        if (parts := pattern.split(text)) is None:
            raise state.wrong_layout(line)
        named = zip(pattern.fields, parts, strict=False)
        return state.record(steps, ((section.parts[name], part, line) for name, part in named))

    return state.attempt(steps, line, record)


def _label(blocks: Blocks, section: SectionForm, line: int) -> HeadingMatch | None:
    """A declared label, or else a bold one in the list, with its own text for a key."""
    text, is_item = blocks.lines[line], line in blocks.items
    if not is_item and (line in blocks.code or not text or text[0].isspace()):
        return None
    text = without_marker(text, section)
    bold = _BOLD_LABEL.match(text)
    if bold and (named := section.part_names.match(bold[0].removesuffix(":")[2:-2])):
        return HeadingMatch(named.key, text[bold.end() :].strip(), named.aside)
    if (named := section.part_names.match(text)) and (named.value or is_item or text.endswith((":", "*"))):
        return named
    return HeadingMatch(bold[0]) if bold and is_item else None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _outdented(line: str, width: int) -> str:
    return line[1:] if line.startswith("\t") else line[min(width, _indent(line)) :]


# markdown.structure_checks ----------------------------------------------------------------------------------
# What is wrong with a document as a whole: the sections that it has, and code.


_MOST_COMPARED = 20  # undeclared sections that are tried as misspelt ones
_RESEMBLANCE = 0.85


def locate_sections(state: ReadState, outline: DocumentOutline) -> dict[str, SectionLines]:
    """Each declared section that is there, with faults for the missing, repeated and undeclared ones."""
    state.locate((), outline.start)
    sections = _first_of_each(state, outline)
    _check_order(state, sections)
    undeclared = {written.heading.line: written.heading.text for written in outline.undeclared}
    in_place_before = {written.body.stop: written.heading.line for written in outline.undeclared}
    following = len(state.blocks.lines)
    for name, section in reversed(state.form.sections.items()):
        if name in sections:
            following = sections[name].heading.line
            state.locate((name,), following)
        elif (line := _renamed(section, undeclared)) is not None:
            state.error((name,), "missing", line, f"the section is renamed to {quoted(undeclared.pop(line))}")
        else:
            state.locate((name,), in_place_before.get(following, min(following, len(state.blocks.lines) - 1)))
            state.gaps[pointer((name,))] = "the section is missing"
    for heading, body in outline.undeclared:
        if heading.line in undeclared:
            _skip_section(state, heading.line, heading.text, state.blocks.filled(body))
    for body in outline.loose:
        state.skip((), state.blocks.filled(body), "it is in no section")
    return sections


def check_code(state: ReadState, outline: DocumentOutline) -> None:
    """A preamble is no part of the document, and may hold code."""
    if state.form.code_blocks:
        return
    blocks, advice = state.blocks, "is not allowed here; say in words what it shows, and where it is"
    for line in blocks.code_starts:
        if line > outline.start:
            state.error((), "code_block", line, f"a code block {advice}")
    pasted = (lines.start for lines in pasted_in(blocks.lines) if lines.start not in blocks.code)
    if first := next((line for line in pasted if line > outline.start), None):
        state.error((), "code_block", first, f"a diff or pasted code {advice}")


def _skip_section(state: ReadState, line: int, heading: str, filled: list[int]) -> None:
    """One that says "None" loses nothing. A heading with nothing under it may be a statement itself."""
    found = (
        match_none(state.blocks.lines[filled[0]].removeprefix("- "), heading) if len(filled) == 1 else None
    )
    if found and not found.remark:
        state.remarks.append((line, heading))
        state.warn((), "undeclared", line, f"the section {quoted(heading)} is not declared; leave it out")
    else:
        state.unread.append(Unread((), line, heading, kind="section"))


def _first_of_each(state: ReadState, outline: DocumentOutline) -> dict[str, SectionLines]:
    sections: dict[str, SectionLines] = {}
    for written in outline.sections:
        name = written.heading.key
        if (first := sections.setdefault(name, written)) is not written:
            message = f"the section is on line {first.heading.line + 1} too; write it once"
            state.error((name,), "repeated", written.heading.line, message)
    return sections


def _check_order(state: ReadState, sections: Mapping[str, SectionLines]) -> None:
    rank = {name: index for index, name in enumerate(state.form.sections)}
    for before, name in pairwise(sections):
        if rank[name] < rank[before]:
            message = f"the section belongs before `{state.form.sections[before].heading}`"
            state.warn((name,), "order", sections[name].heading.line, message)


def _renamed(section: SectionForm, undeclared: Mapping[int, str]) -> int | None:
    """The line of a heading that is so like this section's that its content must have been meant for it."""
    if not undeclared:
        return None
    from difflib import SequenceMatcher  # only a failure pays for it

    wanted = _stem(section.caption["text"])
    for line, heading in islice(undeclared.items(), _MOST_COMPARED):
        found = _stem(heading[:200])
        is_part = found and wanted and (set(found) <= set(wanted) or set(wanted) <= set(found))
        if is_part or SequenceMatcher(None, " ".join(found), " ".join(wanted)).ratio() >= _RESEMBLANCE:
            return line
    return None


def _stem(heading: str) -> list[str]:
    return words(heading.partition("(")[0].casefold())


# markdown.surroundings --------------------------------------------------------------------------------------
# Whether the text around a document, or a stray line in it, says something other than the document.


def check_surroundings(
    state: ReadState, outline: DocumentOutline, value: Mapping[str, Any], preamble: range
) -> None:
    form, blocks = state.form, state.blocks
    bodies = [preamble, *(section.body for section in outline.undeclared)]
    outside = [(line, blocks.lines[line]) for body in bodies for line in blocks.filled(body)] + state.remarks
    outside = sorted(outside + [(each.line, each.text) for each in state.unread])
    _check_comments(state, outline, outside)
    passes = form.lets_through(value)
    is_strict = form.strict and passes
    statements = list(_statements(state, outside))
    if (title := outline.title) and title.named:
        remarks = (title.named.aside, "" if form.title_slot else title.named.value)
        statements += [(title.line, text, Statement(text, text, TITLE)) for text in remarks if text]
    unread = {each.line for each in state.unread}.union(*(section.body for section in outline.undeclared))
    refused = set()
    for line, text, said in statements:
        if conflict := conflict_in(form, value, text, said):
            # A fence may quote somebody else's verdict, so a mention around it gets no benefit of the doubt.
            may_be_quoted = outline.is_fenced and passes and _is_verdict(conflict.slot, value)
            if conflict.is_certain or is_strict or may_be_quoted:
                if conflict.slot.name not in refused:
                    _refuse(state, conflict.slot, value, line, text)
                refused.add(conflict.slot.name)
            elif line not in unread:
                message = f"{quoted(text)} may disagree with {_shown(conflict.slot, value)}"
                state.warn((conflict.slot.name,), "other_value", line, message)
        elif line not in unread and line not in blocks.code and _lists_conditional(form, value, said):
            state.unread.append(Unread((), line, text, "it is outside its section", is_reason=True))
    if is_strict:
        _check_values(state, outline, value, {line for line, _ in outside})


def _is_verdict(slot: Slot, value: Mapping[str, Any]) -> bool:
    """As opposed to an enum of everyday words, such as `low` and `high`, that no loop reads."""
    return str(value[slot.name]).isupper() or bool(slot.choices and slot.choices.passes)


def _statements(state: ReadState, outside: list[tuple[int, str]]) -> Iterator[tuple[int, str, Statement]]:
    """A heading, or a label with nothing after it, is the label of the next line or item."""
    above = None
    for line, text in outside:
        said = statement_in(state.form, text)
        is_under = not said.label or (line in state.blocks.items and said.key is None)
        yield line, text, above._replace(text=said.text) if above and is_under else said
        if line in state.blocks.headings and not said.label:
            above = Statement(text, "")
        else:
            above = None if said.text else said


def _lists_conditional(form: DocumentForm, value: Mapping[str, Any], said: Statement) -> bool:
    """`Blocker: the race` or `### Blockers`, around a document that has no Blocking Issues."""
    label, text = stems(said.label), said.text.lstrip("-*1. ")
    for name, section in form.sections.items() if label and text.strip("0.") else ():
        if section.is_conditional and name not in value:
            heading = stems(section.caption["text"])
            is_alike = heading[:1] == label[-1:] or (heading[:1] == label[:1] and set(label) <= set(heading))
            if (said.key == name or is_alike) and not is_none(text, section.caption["text"]):
                return True
    return False


def _check_comments(state: ReadState, outline: DocumentOutline, outside: list[tuple[int, str]]) -> None:
    """To a person who sees it rendered, a section inside an HTML comment is not there."""
    lines, end = state.blocks.lines, -1
    headings = {section.heading.line for section in outline.sections}
    for line, text in outside:
        if line <= end or "<!--" not in text or line in state.blocks.code:
            continue
        before, opening, rest = CODE_SPAN.sub("", text).rpartition("<!--")
        if opening and "-->" not in rest:
            end = next((below for below in range(line + 1, len(lines)) if "-->" in lines[below]), len(lines))
            is_comment = end < len(lines) or not before.strip()
            if is_comment and not headings.isdisjoint(range(line, end)):
                message = "the HTML comment that opens here hides the document; write it outside the comment"
                state.error((), "commented_out", line, message)


def _check_values(
    state: ReadState, outline: DocumentOutline, value: Mapping[str, Any], outside: set[int]
) -> None:
    """A last word such as `Final verdict: ...` is read as more of the text or the item above it."""
    blocks = state.blocks
    for heading, body in outline.sections:
        if state.form.sections[heading.key].is_single_value:
            continue
        for line in blocks.filled(body)[1:]:
            is_inside = line not in outside and blocks.is_prose(line)
            if is_inside and (slot := overrules(state.form, value, blocks.lines[line])):
                _refuse(state, slot, value, line, blocks.lines[line])


def _refuse(state: ReadState, slot: Slot, value: Mapping[str, Any], line: int, text: str) -> None:
    message = f"{quoted(text)} disagrees with {_shown(slot, value)}; state one value, and name no other"
    state.error((slot.name,), "enum", line, message)


def _shown(slot: Slot, value: Mapping[str, Any]) -> str:
    return quoted(str(value[slot.name]))


# markdown.table_layout --------------------------------------------------------------------------------------
# The table layout. Rows are cut here, since markdown drops the cells of a row that has too many.


MAX_CELLS = 300_000

_PIPE = re.compile(r"(?<!\\)\|")
_DASHES = re.compile(r":?[-–—]++:?|")
_LETTER = re.compile(r"[^\W\d_]")
_ROW_NUMBERS = ("", "#", "No.")


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_table(state: ReadState, section: SectionForm, body: range) -> Any:
    steps = (section.name,)
    rows, prose = _rows(state, section, body)
    if not rows:
        raise state.wrong_layout(prose[0])
    header, *rows = rows
    rows = [row for row in rows if row.cells != header.cells and not is_filler(row.cells)]
    columns = _columns(state, section, header, rows)
    if len(rows) == 1 and says_none(rows[0].cells, section):
        line, cells = rows.pop()
        for cell in cells:
            state.skip_none(section, line, cell)
    for line in prose:
        none = match_none(text := state.blocks.lines[line], section.caption["text"])
        if none and not (rows and none.remark):
            state.skip_none(section, line, text)
        else:
            state.skip(steps, [line], "make it a row of the table")
    if not rows:
        return Empty.NONE
    if _is_closed(state.blocks.lines[header.line]):
        _check_ends(state, rows, set(prose))
    places = [((*steps, index), row) for index, row in enumerate(rows)]
    return [state.attempt(place, row.line, _record, state, place, columns, row) for place, row in places]


def is_filler(cells: Sequence[str]) -> bool:
    """The line under the header, or a row of blanks and dashes."""
    return all(map(_DASHES.fullmatch, cells))


def says_none(cells: Sequence[str], section: SectionForm) -> bool:
    """`| None | - | - |`. Beside a cell that says something, or in a table of one column, "None" is text."""
    heading = section.caption["text"]
    return len(section.parts) > 1 and all(is_none(cell, heading) for cell in cells)


def _rows(state: ReadState, section: SectionForm, body: range) -> tuple[list[Row], list[int]]:
    """The header and the rows, and the lines that are neither. Outer pipes are optional."""
    rows: list[Row] = []
    prose = []
    room = MAX_CELLS
    for line in state.blocks.filled(body):
        text = state.blocks.lines[line].strip()
        cells = cells_of(text)
        if (room := room - len(cells)) < 0:
            raise LayoutError("too_large", f"the table has more than the limit of {MAX_CELLS:,} cells", line)
        if rows and len(cells) > len(rows[0].cells):
            cells = cells_of(text, CODE_SPAN)
        if rows:
            fits = rows[-1].line == line - 1 or len(cells) == len(rows[0].cells)
            is_row = len(cells) > 1 and (fits or (" " not in cells[0] and bool(NAMES_CODE.search(cells[0]))))
        else:
            is_row = len(cells) > 1 and section.part_names.match(cells[0]) is not None
        if (is_row or text.startswith("|")) and line not in state.blocks.code:
            rows.append(Row(line, cells))
        else:
            prose.append(line)
    return rows, prose


def cells_of(text: str, code: re.Pattern[str] = TIGHT_CODE_SPAN) -> list[str]:
    """A pipe in a code span splits nothing."""
    text = code.sub(lambda span: _PIPE.sub(r"\\|", span[0]), text)
    cells = _PIPE.split(text.removeprefix("|"), MAX_CELLS)
    if len(cells) > 1 and not cells[-1]:
        cells.pop()
    return [cell.strip().replace("\\|", "|") for cell in cells]


def _is_closed(text: str) -> bool:
    return text.endswith("|") and not text.endswith("\\|")


def _check_ends(state: ReadState, rows: list[Row], prose: set[int]) -> None:
    """A row that lacks the header's last pipe is cut, if the reply ends there or the line runs on."""
    lines = state.blocks.lines
    for line, _ in rows:
        if line + 1 == len(lines) and not _is_closed(lines[line]):
            raise LayoutError(
                "truncated", "the reply ends inside this row; send it whole, with its last |", line
            )
        if line + 1 in prose and not _is_closed(lines[line]):
            raise LayoutError("layout", "the row runs on to the next line; keep it on one line", line)


def _columns(state: ReadState, section: SectionForm, header: Row, rows: list[Row]) -> list[Slot | None]:
    """The field of each column, or None if nobody declared it."""
    matches = [section.part_names.match(cell) for cell in header.cells]
    columns = [section.parts[named.key] if named else None for named in matches]
    for named in filter(None, matches):
        state.remarks += [(header.line, named.aside)] if named.aside else []
        state.skip_remark((section.name,), header.line, named.value, "give the column's name alone")
    times = Counter(slot.name for slot in columns if slot)
    for slot in section.parts.values():
        if times[slot.name] > 1:
            raise LayoutError(
                "repeated", f"the table has the column {quoted(slot.heading)} twice", header.line
            )
    if lacking := [slot for slot in section.parts.values() if slot.required and not times[slot.name]]:
        headings = listed(quoted(slot.heading) for slot in lacking)
        raise LayoutError("missing", f"the table has no column for {headings}", header.line)
    if not times:
        raise state.wrong_layout(header.line)
    for index, (cell, column) in enumerate(zip(header.cells, columns, strict=True)):
        is_row_number = (
            not index and cell in _ROW_NUMBERS and not any(_LETTER.search(row.cells[0]) for row in rows)
        )
        if column is None and not is_row_number:
            state.unread.append(Unread((section.name,), header.line, cell, kind="column"))
    return columns


def _record(state: ReadState, steps: Steps, columns: list[Slot | None], row: Row) -> dict[str, Any]:
    if len(row.cells) != len(columns):
        advice = "; write a pipe inside a cell as \\|" if len(row.cells) > len(columns) else ""
        raise LayoutError(
            "layout", f"the row has {counted(len(row.cells), 'cell')}, not {len(columns):,}{advice}"
        )
    # Unlike a blank section, a blank cell is a usual way to say that there is nothing to say. But the
    # first field says what the row is about.
    cells = (
        (slot, cell or (EMPTY if slot.required and slot.is_text and not slot.is_first else ""), row.line)
        for slot, cell in zip(columns, row.cells, strict=True)
        if slot
    )
    return state.record(steps, cells)


# markdown.unread --------------------------------------------------------------------------------------------
# Text that is in no value: an error in a strict document that lets work through, and else a warning.
#
# No list of words can tell whether such text takes an approval back, so its place and form decide.


_LONGEST_FOOTER = 500
_OPENS_BLOCK = re.compile(
    r"[#>]|[0-9]++[.)]\s|<(?:!--|details|blockquote|table|h[1-6]|[ou]l|li)|===|.*[:：]$"
    r"|\W{0,4}\*\*[^*]++(?:\*\*[:：]|(?<=[:：])\*\*|(?<![.!。])\*\*$)"  # a bold label or heading
)


def check_footer(state: ReadState, outline: DocumentOutline, value: Mapping[str, Any]) -> None:
    """A footer is a few closing words in plain prose. Anything more at the end is unread text."""
    if not state.footer:
        return
    blocks, (heading, body) = state.blocks, outline.sections[-1]
    last = state.form.sections[heading.key]
    rule = min((line for line in blocks.rules if line >= state.footer_start - 2), default=body.stop)
    is_long = sum(len(blocks.lines[line]) for line in state.footer) > _LONGEST_FOOTER
    for line in state.footer:
        if restates(state.form, value, text := blocks.lines[line], any_label=True):
            continue
        is_heading = line + 1 in blocks.rules
        is_content = is_heading or bool(
            not blocks.is_prose(line) or _OPENS_BLOCK.match(text) or FILE_AND_LINE.search(text)
        )
        goes_on = line < min(rule, body.stop) and (
            last.is_single_value
            or (last.is_conditional and (line == state.footer_start or NAMES_CODE.search(text)))
        )
        if is_content or goes_on or is_long or sets_condition(text):
            state.unread.append(Unread((), line, text, "it is in no section", is_reason=not is_content))
        else:
            state.remarks.append((line, text))


def report_unread(state: ReadState, value: Mapping[str, Any]) -> None:
    """One fault for each run of unread lines, unless an error is there already."""
    form, passes = state.form, state.form.lets_through(value)
    is_error = form.strict and passes
    refused = {error["line"] - 1 for error in state.errors}
    where = _where_text_belongs(form) if is_error and state.unread else ""
    previous = -2
    for steps, line, text, advice, kind, is_reason in sorted(state.unread, key=lambda each: each.line):
        if line in refused or (is_reason and not passes) or (not kind and restates(form, value, text)):
            continue
        report = state.error if is_error else state.warn
        if kind:
            message = f"the {kind} {quoted(text)} is not declared, and was not read"
            report(steps, "undeclared", line, message + where)
        elif line != previous + 1 or text != state.blocks.lines[line]:
            report(steps, "unread", line, f"{quoted(text)} was not read; {advice}{where}")
        previous = line


def _where_text_belongs(form: DocumentForm) -> str:
    free = [
        f"`{section.heading}`"
        for section in form.sections.values()
        if section.slot.is_text and not section.is_conditional and "field" not in section.caption
    ]
    # The last sections are the ones for general remarks, as a rule.
    advice = f". Move it to {listed(free[-2:], 'or')}, or leave it out" if free else ". Leave it out"
    for slot, choices in form.enums:
        if choices.holding:
            others = choices.listed(choices.holding)
            return f"{advice}; if it holds the work back, set {quoted(slot.heading)} to {others}"
    return advice


# markdown.layouts -------------------------------------------------------------------------------------------
# The value in a section: each reader returns it or `Empty`, or raises `LayoutError`.


_MOST_STATEMENT_LINES = 100  # each is searched for a second thought


def read_section(state: ReadState, section: SectionForm, written: SectionLines) -> Any:
    named, body = written.heading.named or HeadingMatch(section.name), state.blocks.trimmed(written.body)
    if section.layout != "text":
        read = _collection
    elif section.slot.is_text:
        read = _text
    else:
        read = _statement
    line = written.heading.line
    _skip_bracket(state, section, line, named.aside)
    return state.attempt((section.name,), line, read, state, section, named, line, body)


def _skip_bracket(state: ReadState, section: SectionForm, line: int, aside: str) -> None:
    """A changed bracket is decoration, unless it qualifies a value or seems to hold an item."""
    choices = section.slot.choices if section.is_single_value else None
    if set(words(aside.lower())) <= set(words(section.caption["text"].lower())):
        return
    if choices and (choices.read(aside) or choices.is_listed_in(aside)):
        return
    is_item = (NAMES_CODE if section.is_conditional else FILE_AND_LINE).search(aside)
    if choices or is_item or sets_condition(aside):
        state.skip_remark((section.name,), line, aside, "keep the heading as it is in the template")
    else:
        state.remarks.append((line, aside))


def _text(state: ReadState, section: SectionForm, named: HeadingMatch, heading: int, body: range) -> Any:
    steps = (section.name,)
    below = dedent("\n".join(state.blocks.lines[body.start : body.stop]))
    if named.value and "field" in section.caption:
        state.skip(steps, state.blocks.filled(body), "the heading holds the value")
        below = ""
    text = f"{named.value}\n{below}".strip()
    if is_left_out(section.slot, text):
        return Empty.BLANK
    return state.scalar(steps, section.slot, text, heading if named.value else body.start)


def _statement(state: ReadState, section: SectionForm, named: HeadingMatch, heading: int, body: range) -> Any:
    """An enum, a number or a boolean, on the heading or under it. All that is said of it must agree."""
    slot, steps, filled = section.slot, (section.name,), state.blocks.filled(body)
    if len(filled) > _MOST_STATEMENT_LINES:
        raise LayoutError("layout", f"the section has {len(filled):,} lines; give the value alone")
    aside = named.aside if slot.choices and slot.choices.read(named.aside) else ""
    below = ((line, _unlabelled(state, section, state.blocks.lines[line])) for line in filled)
    said = [(line, text) for line, text in [(heading, aside), (heading, named.value), *below] if text]
    if not said or is_left_out(slot, said[0][1]):
        state.skip(steps, (line for line, _ in said[1:]), "give the value alone")
        return Empty.BLANK
    (line, text), *further = said
    if not (scalar := state.attempt(steps, line, read_scalar, state.form, slot, text)):
        return None
    value, remark = scalar
    state.skip_remark(steps, line, remark, "give the value alone")
    state.skip(steps, _beside_the_point(state, section, value, further), "give the value alone")
    return value


def _beside_the_point(
    state: ReadState, section: SectionForm, value: Any, said: list[tuple[int, str]]
) -> Iterator[int]:
    """The lines that state no value. One that states another, or casts doubt on this one, is an error."""
    choices = section.slot.choices
    for line, text in said:
        other, remark = _stated(state, section, text)
        if choices and (other not in (None, value) or choices.contradicts(value, text)):
            raise LayoutError(
                "enum", f"{quoted(text)} casts doubt on {quoted(str(value))}; give one of {choices}", line
            )
        if other is None:
            yield line
        elif other != value:
            raise LayoutError("type", f"{quoted(text)} is a second value; give just one", line)
        state.skip_remark((section.name,), line, remark, "give the value alone")


def _unlabelled(state: ReadState, section: SectionForm, line: str) -> str:
    """`**Status:** COMPLETE` repeats the heading."""
    named = state.form.names.match(line)
    is_label = named and named.key == section.name and not named.aside
    return named.value if named and is_label and named.value else line.strip()


def _stated(state: ReadState, section: SectionForm, text: str) -> tuple[Any, str]:
    try:
        return read_scalar(state.form, section.slot, text)
    except LayoutError:
        return None, ""


def _collection(
    state: ReadState, section: SectionForm, named: HeadingMatch, heading: int, body: range
) -> Any:
    steps, filled = (section.name,), state.blocks.filled(body)
    if not filled:
        if not is_none(named.value, section.caption["text"]):
            raise state.wrong_layout(heading)
        state.skip_none(section, heading, named.value)
        return Empty.NONE if named.value else Empty.BLANK
    if named.value:
        state.skip(steps, [heading], "put it under the heading")
    if len(filled) == 1 and state.blocks.lines[filled[0]] == EMPTY:
        return {} if section.layout == "labels" else []
    if _says_none(state, section, filled):
        return Empty.NONE
    read = {"table": read_table, "labels": read_labels}.get(section.layout, read_list)
    return read(state, section, body)


def _says_none(state: ReadState, section: SectionForm, filled: list[int]) -> bool:
    """The first line says so, and no item or row follows. "- None: the default" is an item."""
    first, *others = filled
    blocks = state.blocks
    text = without_marker(blocks.lines[first], section)
    found = match_none(text, section.caption["text"])
    if not found or any(line in blocks.items or "|" in blocks.lines[line] for line in others):
        return False
    is_about_code = found.remark and not text.endswith(")") and NAMES_CODE.search(text)  # `None` - replace it
    goes_on = first + 1 in others or any(blocks.lines[line][0].isspace() for line in others)
    if (
        first in blocks.items
        and section.layout != "table"
        and (goes_on or is_about_code or not found.is_brief)
    ):
        return False
    state.skip_none(section, first, text)
    state.skip((section.name,), others, 'write "None" alone')
    return True


# markdown.writer --------------------------------------------------------------------------------------------
# A value as a markdown document that reads back equal.
#
# Each text is first written plainly. The reader's own rules then say whether it would be misread in that
# place, and only what would be is escaped.


class Placeholder(str):
    """Stands in a template for a value of any type, and is written as it is."""


def render_document(contract: Contract, value: Mapping[str, Any]) -> str:
    """`value` has passed the checker. Injected fields have no place in a document and are left out."""
    return _Writer(form_of(contract), value).document()


class _Writer:
    def __init__(self, form: DocumentForm, value: Mapping[str, Any]) -> None:
        self.form = form
        self.value = value
        self.written = [section for name, section in form.sections.items() if name in value]
        self.escaper = TextEscaper(form, value)

    def document(self) -> str:
        blocks = ["## " + self._heading(TITLE, self.form.title, self.form.title_slot)]
        for section in self.written:
            blocks.append("### " + self._heading(section.name, section.caption, section.slot))
            if "field" not in section.caption:
                blocks.append("\n".join(self._body(section, self.value[section.name])))
        return "\n\n".join(blocks) + "\n"

    def _heading(self, key: str, caption: CaptionTable, slot: Slot | None) -> str:
        if "field" not in caption or slot is None:
            return caption["text"]
        value = self.value.get(slot.name)
        text = self._scalar(slot, value, "\n")
        if text.endswith("#") and not text.rstrip("#")[-1:].strip():  # it would close the heading
            text = text[:-1] + reference("#")
        is_misread = self.form.names.match(filled(caption, text)) != HeadingMatch(key, text)
        return filled(
            caption, escape_start(text) if is_misread and not isinstance(value, Placeholder) else text
        )

    def _body(self, section: SectionForm, value: Any) -> list[str]:
        if section.layout == "text":
            return self._text(section, value)
        if not value:
            return ["None" if section.slot.required and section.layout != "labels" else EMPTY]
        if section.layout == "table":
            return self._table(section, value)
        if section.layout == "labels":
            slots = (slot for slot in section.parts.values() if slot.name in value)
            return [line for slot in slots for line in self._label(slot, value[slot.name])] or [EMPTY]
        return self._list(section, value)

    def _text(self, section: SectionForm, value: Any) -> list[str]:
        text = self._scalar(section.slot, value)
        if not section.slot.is_text and (named := self.form.names.match(text)) and named.value:
            text = escape_start(text)
        return self.escaper.section(text, is_last=section is self.written[-1])

    def _label(self, slot: Slot, value: Any) -> list[str]:
        text, label = self._scalar(slot, value), f"**{slot.heading}**:"
        is_block = "\n" in text and may_be_syntax(text)
        return self.escaper.item("- ", f"{label}\n{text}" if is_block else f"{label} {text}")

    def _list(self, section: SectionForm, items: list[Any]) -> list[str]:
        lines = []
        for number, item in enumerate(items, 1):
            if section.pattern:
                text = self._item(section, section.pattern, item)
            else:
                text = self._scalar(section.slot, item)
            if len(items) == 1 and is_none(text, section.caption["text"]):
                opening = section.pattern.opening.lstrip() if section.pattern else ""
                text = opening + escape_start(text.removeprefix(opening))
            marker = f"{number}. " if section.layout == "numbered" else "- "
            box = "[ ] " if section.layout == "checklist" else ""
            lines += self.escaper.item(marker, box + text)
        return lines

    def _item(self, section: SectionForm, pattern: ItemPattern, record: Mapping[str, Any]) -> str:
        # A code span may run across a separator, and so may a character reference.
        for also in ("", "`", "`&#;"):
            parts = self._parts(section, pattern, record, also)
            if pattern.split(pattern.join(parts)) == parts:
                return pattern.join(parts)
        return pattern.join(self._parts(section, pattern, record, "`"))

    def _parts(
        self, section: SectionForm, pattern: ItemPattern, record: Mapping[str, Any], also: str
    ) -> list[str]:
        parts: list[str] = []
        for index, name in enumerate(pattern.fields):
            slot, value = section.parts[name], record.get(name)
            part = self._scalar(slot, value, also)
            if index < len(pattern.separators) and not isinstance(value, Placeholder):
                part = self._scalar(slot, value, also + pattern.characters_to_escape(index, part))
                if record.keys().isdisjoint(pattern.fields[index + 1 :]) and pattern.may_end(index, part):
                    return [*parts, part]
            parts.append(part)
        return parts

    def _table(self, section: SectionForm, records: list[Mapping[str, Any]]) -> list[str]:
        header = [slot.heading for slot in section.parts.values()]
        rows = [header, ["---"] * len(header)]
        for record in records:
            cells = self._cells(section, record, "\n")
            if cells_of(_row(cells)) != cells:  # a code span would run across a pipe
                cells = self._cells(section, record, "\n`")
            if cells == header or is_filler(cells) or (len(records) == 1 and says_none(cells, section)):
                first = next((index for index, cell in enumerate(cells) if cell), 0)
                cells[first] = escape_start(cells[first]) or ABSENT
            rows.append(cells)
        return [_row(cells) for cells in rows]

    def _cells(self, section: SectionForm, record: Mapping[str, Any], also: str) -> list[str]:
        parts = section.parts.items()
        return [self._scalar(slot, record[name], also) if name in record else "" for name, slot in parts]

    def _scalar(self, slot: Slot, value: Any, also: str = "") -> str:
        if value is None:
            return ABSENT
        if isinstance(value, Placeholder):
            return value
        if not isinstance(value, str):
            whole = slot.type["kind"] in ("integer", "enum")
            return escape(json.dumps(int(value) if whole else value), also)
        text = escape(value, also if slot.is_text else also + "\n")
        if self.form.placeholder_in(text):
            text = escape(value, also + "[" if slot.is_text else also + "[\n")
        return text if self._reads_as(slot, text, value) else escape_start(text)

    def _reads_as(self, slot: Slot, text: str, value: str) -> bool:
        if is_doubtful_path(slot, text):
            return False
        try:
            return text != ABSENT and read_scalar(self.form, slot, text) == (value, "")
        except LayoutError:
            return False


def _row(cells: list[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


# markdown.reader --------------------------------------------------------------------------------------------
# A markdown reply as JSON, judged by the same checker as any other reply.


@dataclass(frozen=True)
class Reading:
    """`value` is None if there are errors."""

    value: Any
    errors: list[Fault]
    warnings: list[Fault] = field(default_factory=list)
    lines: Mapping[str, int] = field(default_factory=dict)

    def line_of(self, path: str) -> int:
        """The line of the value at a JSON Pointer, or else of the nearest thing around it."""
        return _line_of(self.lines, path)


def read_document(contract: Contract, text: str) -> Reading:
    form = form_of(contract)
    try:
        blocks, outlines = outlines_in(form, lines_of(text))
    except LimitError as limit:
        return _refusal(limit.code, limit.line, str(limit))
    if fence := blocks.open_fence:
        message = f"this fence is never closed; unless the reply was cut off, end it with {fence.marker[:20]}"
        return _refusal("truncated", fence.lines.start, message)
    if not outlines:
        headings = listed(f"`{section.heading}`" for section in form.sections.values())
        message = f"expected a markdown document `{form.title_heading}` with {headings}"
        return _refusal("no_document", 0, message)
    first, *others = outlines
    reading = _read(contract, blocks, first, is_first=True)
    for other in others:
        if reading.errors or _read(contract, blocks, other).value != reading.value:
            return _refusal("ambiguous", other.start, _disagreement(form, first))
    return reading


def _read(contract: Contract, blocks: Blocks, outline: DocumentOutline, is_first: bool = False) -> Reading:
    """The first document of a reply answers for the preamble, and for code anywhere."""
    form = form_of(contract)
    state = ReadState(form, blocks, footer_start(form, blocks, outline))
    sections = locate_sections(state, outline)
    value = _title(state, outline)
    for name, section in form.sections.items():
        if name in sections:
            value |= _entry(state, section, sections[name])
    faults = list(_checked(contract, state, value))
    if is_first:
        check_code(state, outline)
    as_used = form.enum_defaults | value
    check_footer(state, outline, as_used)
    check_surroundings(state, outline, as_used, preamble=range(outline.start if is_first else 0))
    report_unread(state, as_used)
    errors = [*state.errors, *faults]
    errors = [_with_expected_form(form, error) for error in capped(errors)]
    return Reading(None if errors else value, errors, capped(state.warnings), state.lines)


def _title(state: ReadState, outline: DocumentOutline) -> dict[str, Any]:
    slot, title = state.form.title_slot, outline.title
    text = title.named.value if title and title.named else ""
    remark = f"{title.named.aside} {'' if slot else text}".strip() if title and title.named else ""
    if title and sets_condition(remark):
        state.skip_remark((), title.line, remark, "keep the title as it is in the template")
    if slot and title and not is_left_out(slot, text):
        return {slot.name: state.scalar((slot.name,), slot, text, title.line)}
    if title is None and slot is None:
        message = f"the document should open with `{state.form.title_heading}`"
        state.warn((), "no_title", outline.start, message)
    return {}


def _entry(state: ReadState, section: SectionForm, written: SectionLines) -> dict[str, Any]:
    """The section's field with its value, or no entry if the section amounts to being left out."""
    steps, line = (section.name,), written.heading.line
    if section.takes_prose and state.footer_start in written.body:
        state.footer += state.blocks.filled(range(state.footer_start, written.body.stop))
        written = written._replace(body=range(written.body.start, state.footer_start))
    value = read_section(state, section, written)
    if not isinstance(value, Empty):
        return {section.name: value}
    if section.is_list and section.slot.required:
        if value is Empty.BLANK:
            state.warn(steps, "blank", line, 'the section is blank; write "None" if there is nothing to list')
        return {section.name: []}
    state.gaps[pointer(steps)] = f"the section {value.value}"
    return {}


def _checked(contract: Contract, state: ReadState, value: dict[str, Any]) -> Iterator[Fault]:
    """The checker's faults with their lines, but for those that only echo a value that was not read."""
    unreadable = {error["path"] for error in state.errors}
    for fault in check(contract, value):
        path = fault["path"]
        if path in unreadable or (unreadable and fault["code"] in ("null", "too_many")):
            continue
        gap = f"{state.gaps[path]}: " if path in state.gaps else ""
        yield {**fault, "message": gap + fault["message"], "line": _line_of(state.lines, path)}


def _with_expected_form(form: DocumentForm, error: Fault) -> Fault:
    name = next(iter(keys_of(error["path"])), "")
    if name in form.sections:
        return {**error, "message": f"{error['message']}. The form is {form.sections[name].expected}"}
    if name == form.title.get("field"):
        return {**error, "message": f"{error['message']}. The form is `{form.title_heading}`"}
    return error


def _line_of(lines: Mapping[str, int], path: str) -> int:
    while path and path not in lines:
        path = path.rpartition("/")[0]
    return lines.get(path, 1)


def _disagreement(form: DocumentForm, first: DocumentOutline) -> str:
    choices = "".join(f", whose {quoted(slot.heading)} is one of {each}" for slot, each in form.enums)
    return f"a second document starts here, after the one on line {first.start + 1}; send just one{choices}"


def _refusal(code: str, line: int, message: str) -> Reading:
    return Reading(None, [{"path": "", "code": code, "message": message, "line": line + 1}])


# markdown ---------------------------------------------------------------------------------------------------
# Records as markdown documents.
#
# Reading goes from `blocks` (markdown's own structure) through `outline` (which lines belong to which
# section) and `layouts` to `scalars`. Then `surroundings` and `unread` judge the text that is in no value,
# and `reader` hands the result to the checker. `writer` goes the other way, and asks those same modules
# what they would misread.


__all__ = ["Placeholder", "Reading", "read_document", "render_document"]
