# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from functools import cached_property, partial
from itertools import islice, pairwise, takewhile
from textwrap import dedent
from typing import Any, Literal, NamedTuple, NotRequired, Required, TypeAlias, TypedDict, cast
from . import (
    Contract,
    FENCE_MARKER,
    FENCE_MARKERS,
    FENCE_OPENER,
    Fault,
    LISTED_FAULTS,
    MAX_COUNTED_FAULTS,
    MAX_DEPTH,
    Steps,
    check,
    closes_fence,
    counted,
    fence_language,
    keys_of,
    listed,
    place,
    pointer,
    quoted,
)


# markdown.lazy ----------------------------------------------------------------------------------------------
# Regular expressions that are compiled on first use, since a hook starts afresh for every reply.


class _LazyRegex:
    def __init__(self, pattern: str) -> None:
        self.pattern = pattern

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, getattr(re.compile(self.pattern), name))
        return getattr(self, name)


def lazy_regex(pattern: str) -> re.Pattern[str]:
    """Gives what `re.compile` would give. Flags go inside the pattern."""
    return cast("re.Pattern[str]", _LazyRegex(pattern))


# markdown.tables --------------------------------------------------------------------------------------------
# The table that says how a record is written as markdown. A key that would be false or empty is left out.


class CaptionTable(TypedDict):
    text: str
    field: NotRequired[str]  # its value stands between `text` and `after`
    after: NotRequired[str]


class ItemTable(TypedDict):
    literals: list[str]  # one more than there are fields, which stand between them
    fields: list[str]


class SectionTable(TypedDict, total=False):
    """One field: a section, a label, a column or a part of an item."""

    field: Required[str]
    heading: Required[CaptionTable]
    layout: str  # of its value; `text` if left out
    place: str  # `label`, or `lead` for a field without a heading; `section` if left out
    level: int  # of its heading, or of the heading above a lead
    required: bool
    conditional: bool  # `required_when` or `only_when` governs it
    default: Any
    item: ItemTable
    # Of a single value, or of each one in a list:
    kind: str
    values: list[Any]
    passes: list[Any]  # if a loop reads the field, the values that let work through; it may be empty
    is_path: bool
    is_one_line: bool
    remark: "SectionTable"
    # Of a record, or of each one in a list:
    sections: "list[SectionTable]"
    ticked: "SectionTable"


class DocumentTable(TypedDict, total=False):
    title: Required[SectionTable]  # its `field` is empty unless it holds a value
    sections: Required[list[SectionTable]]
    placeholders: list[str]  # what the template shows where the writer must fill something in
    item_labels: list[str]
    code_blocks: bool
    strict: bool


# markdown.blocks --------------------------------------------------------------------------------------------
# Markdown's own block structure, by line. Lines count from 0 until they reach a message.
#
# Values are cut from the source lines, so inline markdown is never parsed and stays as typed.


MAX_LINES = 250_000
MAX_BLOCKS = 100_000  # paragraphs, headings and items

# A typed bullet, or a no-break space after a marker, is meant as markdown though it is not.
_BLOCK_START = lazy_regex(
    rf"(?P<fence>{FENCE_OPENER})"
    r"|(?P<rule>(?:- *+){3}[- ]*+$|(?:\* *+){3}[* ]*+$|(?:_ *+){3}[_ ]*+$)"
    r"|(?P<item>[-*+•◦▪‣]|(?P<number>[0-9]{1,9}+)[.)])(?:[ \xa0] *+|$)"
    r"|(?P<heading>#{1,6}+)(?:[ \xa0]|$)"
)
_CODE_INDENT = 4
_CLOSING_HASHES = lazy_regex(r"[ \t]#++$")
_DEEP_QUOTE = lazy_regex(rf"(?:[ \t]*+(?:(?:[-*+]|[0-9]+[.)])[ \t]++)?>){{{MAX_DEPTH + 1}}}")
_PASTED = lazy_regex(rf"[ \t>]*+(?:diff --git |@@ -[0-9,]+ \+[0-9,]+ @@|<pre\b|{FENCE_OPENER})")
_REMOVED_THEN_ADDED = lazy_regex(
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
    """Some lines of a reply, by their numbers, with their outermost headings, items, rules and fences."""

    def __init__(self, lines: Sequence[str], start: int = 0, reply_length: int | None = None) -> None:
        self.lines = dict(enumerate(lines, start))
        self.span = range(start, start + len(lines))
        self.reply_length = len(lines) if reply_length is None else reply_length
        self.headings: dict[int, Heading] = {}
        self.items: dict[int, int] = {}  # from an item's first line to the one after its last
        self.rules: set[int] = set()
        self.fences: list[CodeFence] = []
        self.code_starts: list[int] = []  # at any depth, fenced or indented
        self.code: set[int] = set()  # all their lines
        self.depth = 0  # of the deepest item
        _BlockParser(self).parse()
        for number, line in self.lines.items():
            if ">" in line and _DEEP_QUOTE.match(line) and number not in self.code:
                raise _too_deep(number)

    def part(self, lines: range) -> "Blocks":
        return Blocks([self.lines[number] for number in lines], lines.start, self.reply_length)

    def dedented(self, lines: range) -> "Blocks":
        """Gives the blocks of these lines without the margin that they share."""
        text = dedent("\n".join(self.lines[number] for number in lines))
        return Blocks(text.split("\n")[: len(lines)], lines.start, self.reply_length)

    def filled(self, lines: range | None = None) -> list[int]:
        """Gives those of the lines, or of all, that are neither blank nor a rule."""
        lines = self.span if lines is None else lines
        return [number for number in lines if self.lines[number] and number not in self.rules]

    def is_prose(self, line: int) -> bool:
        """Tells whether the line is outside every list, table and code block."""
        return not (line in self.items or line in self.code or self.lines[line].startswith((" ", "\t", "|")))

    def trimmed(self, lines: range) -> range:
        """Gives the lines without the blank ones around them, and without a rule at their end."""
        start, stop = lines.start, lines.stop
        while start < stop and not self.lines[start]:
            start += 1
        while stop > start and (not self.lines[stop - 1] or stop - 1 in self.rules):
            stop -= 1
        return range(start, stop)

    @property
    def open_fence(self) -> CodeFence | None:
        """Gives the fence that is never closed, and so holds the rest of the text."""
        if not self.fences:
            return None
        fence = self.fences[-1]
        return None if len(fence.lines) > 1 and closes(fence, self.lines[fence.lines[-1]]) else fence


def pasted_in(blocks: Blocks) -> Iterator[range]:
    """Gives the lines that give away a diff, or code for which the parser has no block."""
    for number, (above, line) in enumerate(pairwise(["", *blocks.lines.values()]), blocks.span.start):
        if _PASTED.match(line):
            yield range(number, number + 1)
        elif "+" in line and _REMOVED_THEN_ADDED.match(f"{above}\n{line}"):
            yield range(number - 1, number + 1)


def closes(fence: CodeFence, line: str) -> bool:
    return closes_fence(fence.marker, line) and not line.expandtabs(4).startswith(" " * _CODE_INDENT)


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def outdented(line: str, width: int) -> str:
    return line[1:] if line.startswith("\t") else line[min(width, indent_of(line)) :]


def lines_of(text: str) -> list[str]:
    """Gives the same lines however the text was saved: its BOM, line ends, trailing space and margin go."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        message = f"the document is longer than the limit of {MAX_LINES:,} lines"
        raise LimitError("too_large", MAX_LINES, message)
    return dedent("\n".join(line.rstrip() for line in text.rstrip().split("\n"))).split("\n")


class _BlockParser:
    """CommonMark's rules for indented code, fences, rules, lists and headings, in one pass over the lines.

    Quotes, HTML and link definitions are text to us. The tests hold this class to markdown-it-py.
    """

    def __init__(self, blocks: Blocks) -> None:
        self.blocks = blocks
        self.lines = {number: line.expandtabs(4) for number, line in blocks.lines.items()}
        self.indents = {
            number: indent_of(line) if line.strip(" ") else -1 for number, line in self.lines.items()
        }
        self.end = blocks.span.stop
        self.margins = [0]  # the column at which the text of each open item starts, after the document's own
        self.outermost = 0  # the first line of the outermost open item
        self.count = 0

    def parse(self) -> None:
        number = self.blocks.span.start
        while number < self.end:
            if self.indents[number] < 0:
                number += 1
                continue
            while self.indents[number] < self.margins[-1]:
                self._close_item(number)
            number = self._block(number, self.indents[number])
        while len(self.margins) > 1:
            self._close_item(number)

    def _block(self, number: int, column: int) -> int:
        """Reads the block that starts at this column, and gives the line after it."""
        if len(self.margins) > MAX_DEPTH + 1:
            raise _too_deep(number)
        if column - self.margins[-1] >= _CODE_INDENT:
            return self._counted(number, self._indented_code(number))
        found = _BLOCK_START.match(self.lines[number], column)
        if not found:
            return self._counted(number, self._paragraph(number))
        if found["item"]:
            return self._item(number, found)
        if found["fence"]:
            return self._counted(number, self._fence(number, found))
        if len(self.margins) == 1 and found["rule"]:
            self.blocks.rules.add(number)
        elif len(self.margins) == 1:
            text = _CLOSING_HASHES.sub("", self.blocks.lines[number].lstrip().removeprefix(found["heading"]))
            self.blocks.headings[number] = Heading(len(found["heading"]), text.strip())
        return self._counted(number, number + 1)

    def _counted(self, number: int, stop: int) -> int:
        self.count += 1
        if self.count > MAX_BLOCKS:
            message = f"the document has more than the limit of {MAX_BLOCKS:,} paragraphs, headings and items"
            raise LimitError("too_large", number, message)
        return stop

    def _item(self, number: int, marker: re.Match[str]) -> int:
        if len(self.margins) == 1:
            self.outermost = number
        is_empty = marker.end() == len(self.lines[number])
        has_plain_gap = not is_empty and marker.end() - marker.end("item") <= _CODE_INDENT
        self.margins.append(marker.end() if has_plain_gap else marker.end("item") + 1)
        self.blocks.depth = max(self.blocks.depth, len(self.margins) - 1)
        if not is_empty:
            return self._block(number, marker.end())
        stop = number + 1
        if stop < self.end and self.indents[stop] < 0:  # an item cannot open with two blank lines
            stop += 1
            self._close_item(stop)
        return self._counted(number, stop)

    def _close_item(self, stop: int) -> None:
        self.margins.pop()
        if len(self.margins) == 1:
            self.blocks.items[self.outermost] = stop

    def _indented_code(self, start: int) -> int:
        stop = start + 1
        for number in range(stop, self.end):
            if self.indents[number] >= self.margins[-1] + _CODE_INDENT:
                stop = number + 1
            elif self.indents[number] >= 0:
                break
        return self._code(start, stop)

    def _fence(self, start: int, opening: re.Match[str]) -> int:
        marker, margin, stop = opening["fence"], self.margins[-1], start + 1
        while stop < self.end and not 0 <= self.indents[stop] < margin:
            stop += 1
            if self.indents[stop - 1] < margin + _CODE_INDENT and closes_fence(marker, self.lines[stop - 1]):
                break
        if not margin:
            language = fence_language(self.lines[start][opening.end() :])
            self.blocks.fences.append(CodeFence(range(start, stop), marker, language))
        return self._code(start, stop)

    def _code(self, start: int, stop: int) -> int:
        self.blocks.code_starts.append(start)
        self.blocks.code.update(range(start, stop))
        return stop

    def _paragraph(self, start: int) -> int:
        stop = start + 1
        while stop < self.end and self.indents[stop] >= 0 and not self._ends_paragraph(stop):
            stop += 1
        return stop

    def _ends_paragraph(self, number: int) -> bool:
        line, indent, margin = self.lines[number], self.indents[number], self.margins[-1]
        found = _BLOCK_START.match(line, indent) if indent - margin < _CODE_INDENT else None
        if not (found and found["item"]):
            return bool(found)
        if indent < margin:
            return indent - self.margins[-2] < _CODE_INDENT
        # A wrapped line may start with a number or a lone dash, so neither opens a list.
        return int(found["number"] or 1) == 1 and found.end() < len(line)


def _too_deep(line: int) -> LimitError:
    return LimitError("too_deep", line, f"the document is nested deeper than the limit of {MAX_DEPTH} levels")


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
CODE_SPAN = lazy_regex(r"`[^`]*+`")
# Stray backticks, as in "it`s", "a ` b" or "a ``` fence", do not pair up to make one of these.
TIGHT_CODE_SPAN = lazy_regex(
    r"(?<!`)``(?!`)(?:[^`]|`(?!`))*+``(?!`)|(?<![A-Za-z0-9`])`(?!\s)[^`]++(?<!\s)`(?!`)"
)

_REFERENCE = r"&#x0(?:10[0-9A-F]{4}|[1-9A-F][0-9A-F]{2,4}|[0-9A-F]{2});"
_BACKSLASH = rf"^\\(?=#|{'|'.join(FENCE_MARKERS)})"
_ESCAPE = lazy_regex(f"(?m){_BACKSLASH}|{_REFERENCE}")
_ESCAPE_OR_MARKER = lazy_regex(f"{_ESCAPE.pattern}|{EMPTY}|{ABSENT}")

# What no file keeps for sure: control characters, other line breaks, and space at an edge.
_FRAGILE = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff]|\A\s|\s\Z|[^\S\n]$"
_REASONING_TAG = r"<(?=/?(?i:think|thought|reasoning))"
_NEEDS_REFERENCE = lazy_regex(f"(?m){_FRAGILE}|{_BACKSLASH}|{_REASONING_TAG}|(?={_REFERENCE})&")


def escape(text: str, also: Collection[str] = ()) -> str:
    """Gives the text with its escapes. `also` has more characters that cannot stand where it goes."""
    pattern = _NEEDS_REFERENCE
    if also:
        pattern = re.compile("|".join([pattern.pattern, *map(re.escape, sorted(also))]))
    return pattern.sub(lambda found: reference(found[0]), text) or EMPTY


def unescape(text: str) -> str:
    if text == EMPTY:
        return ""
    return _ESCAPE.sub(lambda found: "" if found[0] == "\\" else chr(int(found[0][3:-1], 16)), text)


def reference(character: str) -> str:
    return f"&#x0{ord(character):02X};"


def starts_with_escape(line: str) -> bool:
    return bool(_ESCAPE.match(line))


def escape_start(line: str, is_name: bool = False) -> str:
    """Gives the line with its first character escaped, after which it can only be plain text.

    A declared name is found behind a backslash, so `is_name` asks for a character reference.
    """
    if is_name and starts_with_escape(line):
        line = line.removeprefix("\\")
    if not line or starts_with_escape(line):
        return line
    has_short_form = not is_name and line.startswith(("#", *FENCE_MARKERS))
    return "\\" + line if has_short_form else reference(line[0]) + line[1:]


def masked(text: str, what: re.Pattern[str] = _ESCAPE_OR_MARKER) -> str:
    """Gives the text with its escapes, or `what`, blotted out, so that no separator is found inside one."""
    return what.sub(lambda found: "\0" * len(found[0]), text)


# markdown.hedges --------------------------------------------------------------------------------------------
# The English words that take something back.
#
# They can never be complete, so they guard only text that must be free to say anything else, such as a
# preamble or a remark.


BE = r"(?:is|are|was|were)"
NOT = r"(?:\b(?:can)?not|n['’]t|\bnever)"
TIME = r"(?:before|after|when)"

_GO_ON = r"(?:merg|ship|releas|deploy)\w*+"
_IF = r"(?:if|once|until)"
_WHEN = rf"(?:{_IF}|{TIME})"
_TERMS = (
    r"unless|(?<!`)except(?:ing)?|assuming|provided that|subject to|conditional\w*+|on (?:the )?condition"
    rf"|contingent|\w\w long as|only(?: \w++){{0,2}} {_WHEN}"
)
_ORDER = r"(?:please )?(?:do ?n(?:o|['’])t|never|wait(?!,)|hold)"
_LEFT = r"(?:remain\w*+|skipped|pending)"

# Each of these sets a condition wherever it stands. The last line has those that open a sentence.
_CONDITION = lazy_regex(
    rf"(?<!did)(?<!did ){NOT}(?: ready|(?: be| \w++ (?:to|for))? {_GO_ON})"
    rf"|\b(?:{_TERMS}|until|must|retract|my approval|{_GO_ON}(?: \w++)? {_WHEN}"
    rf"|before(?: \w++){{0,3}} {_GO_ON}|fix(?: \S++){{0,4}} (?:first|before)"
    rf"|(?:to be|{_WHEN}(?: [^\s,]++){{1,4}} {BE}) fixed)\b"
    rf"|(?:^|[.!:] |would )[^\w`]{{0,9}}+(?:{_IF}(?: \w++){{3}}|{_ORDER})\b"
)
# These set one only at the start, so that "I found nothing, but have a suggestion" does not.
_PROVISOS = (
    rf"{_TERMS}|but|however|pending|provid(?:ed|ing)|(?:apart|aside) from|other than|modulo"
    r"|with(?: (?!th)\w++){0,2} (?:changes|caveats|(?:reserva|condi|excep)tions)"
)
_PROVISO = lazy_regex(rf"(?i)[\W_]*+(?:{_PROVISOS})\b")
_QUALIFIER = lazy_regex(rf"(?i)~~|[ *_]*+(?:{_PROVISOS}|{_IF})\b")
_HEDGE = lazy_regex(
    rf"(?i)^[\W_]*+(?:not|{TIME})\b|\b(?:{_PROVISOS}|{_LEFT}|\w*though|{_IF}|requires|rejected|almost|maybe"
    r"|first(?=\W*+$)|(?:most|large|near|part|partial|probab)ly|(?:tentative|provisional)\w*+)\b"
)
_NOTHING_LEFT = lazy_regex(rf"(?i)\b(?:no(?: \w++){{1,2}}|nothing|none)(?: {BE})? {_LEFT}")


def opens_with_proviso(text: str) -> bool:
    return bool(_PROVISO.match(text))


def qualifies(text: str, start: int = 0) -> bool:
    """Tells whether the words that follow a value strike it out or limit it, as "once it runs" does."""
    return bool(_QUALIFIER.match(text, start))


def sets_condition(text: str) -> bool:
    """Tells whether a text plainly sets a condition or says not to go on. "if any" does neither."""
    return opens_with_proviso(text) or _has_condition(text)


def is_hedge(remark: str) -> bool:
    """Tells whether a remark takes anything back. "2 items remain" does, and "no items remain" does not."""
    return bool(remark and (_HEDGE.search(_NOTHING_LEFT.sub("", remark)) or _has_condition(remark)))


def _has_condition(text: str) -> bool:
    return bool(_CONDITION.search(text.lower().replace("*", "").replace("_", "")))


# markdown.names ---------------------------------------------------------------------------------------------
# Telling which declared heading, column or label a decorated one stands for.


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


# markdown.notes ---------------------------------------------------------------------------------------------
# What a layout yields while it reads. Lines count from 0 until they reach a message.


UnreadKind: TypeAlias = Literal[
    "text",
    "prose",  # after a list or a table, where it may turn out to be the reply's footer
    "reason",  # it is no fault beside a value that holds work back
    "aside",  # it is no fault unless it disagrees with a value or sets a condition
    "inside",  # a section or a label around it is reported, so only a disagreement counts
    "box",  # an empty checkbox
    "section",  # this and the next two are the names of things that nobody declared
    "column",
    "label",
]


class Located(NamedTuple):
    """The line of a value, or the line where it is missing and why."""

    steps: Steps
    line: int
    gap: str = ""


class Problem(NamedTuple):
    steps: Steps
    code: str
    line: int
    message: str
    is_error: bool = True


class Unread(NamedTuple):
    """Text that is in no value. What it costs is decided once the whole value is known."""

    steps: Steps
    line: int
    text: str
    advice: str = "it is in no field"
    kind: UnreadKind = "text"


class Continued(NamedTuple):
    """The further lines of a text or an item, in which a last word on the verdict could hide."""

    lines: Iterable[int]


Note: TypeAlias = Located | Problem | Unread | Continued
Notes: TypeAlias = Generator[Note, None, Any]  # it returns the value that was read


class LayoutError(Exception):
    """The text is not of the form that its place asks for. `line` is given if it is not the place's own."""

    def __init__(self, code: str, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.line = line


def wrong_layout(text: str, line: int | None = None) -> LayoutError:
    return LayoutError("layout", f"{quoted(text.strip())} is not laid out as asked", line)


def no_items(body: Blocks) -> LayoutError:
    """Gives the error for prose in the place of a list, which mostly means that there is nothing to list."""
    line = body.filled()[0]
    return LayoutError("layout", f'{wrong_layout(body.lines[line])}; to list nothing, write "None"', line)


def attempt(steps: Steps, line: int, reading: Notes) -> Notes:
    """Gives the value that is read, or else an error and None, which keeps its place for the checker."""
    yield Located(steps, line)
    try:
        return (yield from reading)
    except LayoutError as error:
        yield Problem(steps, error.code, line if error.line is None else error.line, str(error))
        return None


def unread_lines(
    steps: Steps, body: Blocks, lines: Iterable[int], advice: str = "", kind: UnreadKind = "text"
) -> Iterator[Unread]:
    return (Unread(steps, line, body.lines[line], advice, kind) for line in lines)


# markdown.footers -------------------------------------------------------------------------------------------
# The closing words after a document: where they start, and the few that are known to be harmless.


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


# markdown.choices -------------------------------------------------------------------------------------------
# Reading an enum value through its decoration, without ever guessing it.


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


# markdown.empty ---------------------------------------------------------------------------------------------
# The ways to say that a section has nothing to list.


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


# markdown.items ---------------------------------------------------------------------------------------------
# A record on one line, such as `{file}: {issue} → {fix}`.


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


# markdown.paths ---------------------------------------------------------------------------------------------
# A path through the decoration that writers put on one.


FILE_AND_LINE = lazy_regex(r"\w\.[A-Za-z]{1,10}+`?[:#]L?[0-9]")
NAMES_CODE = lazy_regex(r"`|\w\.[a-z]{2,4}\b|\w/\w++/")

_IN_BACKTICKS = lazy_regex(r"`([^`]++)`|`` ?(.+?) ?``")
_LINK = lazy_regex(r"\[(?P<text>[^\n]+?)\]\(<?(?P<target>[^\s<>]{1,2000}?)>?(?: \"[^\"]*+\")?\)")
_LIKE_A_PATH = lazy_regex(r"(?=.*?(?:/|\.[A-Za-z]|:[0-9]|[a-z]file$))[^\s`]++")
_MORE_THAN_A_PATH = lazy_regex(
    r"`|\]\(|\s\(.*\)$|\s(?:->|→|=>)\s|<br|\\_|^(?:~~|[\"'“]|\*\w.*\*$|[^\w\x00-\x7f])"
)
_LONGEST_PATH = 4096


def undecorated(text: str, is_path: bool) -> str:
    """Gives the text without bold, and without backticks or a link if it is a path or they hold one."""
    if len(text) > _LONGEST_PATH or not text.startswith(("*", "`", "[")):
        return text
    text = without_bold(text)
    link = _LINK.fullmatch(text)
    path = _without_backticks(link["text"] if link else text)
    if link:
        target = _unquoted(link["target"].partition("#")[0])
        is_local = target and ":" not in target and not target.startswith(("/", "../"))
        # The link's text may be a mere name for the file that its target spells out.
        path = (
            target if is_local and (target.endswith("/" + path) or not _LIKE_A_PATH.fullmatch(path)) else path
        )
    return path if is_path or _LIKE_A_PATH.fullmatch(path) else text


def is_doubtful_path(text: str) -> bool:
    """Tells whether decoration is left in a path, or a link gives a bare name for a file in some folder."""
    if len(text) > _LONGEST_PATH or starts_with_escape(text):
        return False
    path, link = undecorated(text, is_path=True), "](" in text and _LINK.fullmatch(without_bold(text))
    is_bare_name = link and "/" not in path and "/" in _unquoted(link["target"])
    return bool(is_bare_name or _MORE_THAN_A_PATH.search(path))


def _without_backticks(text: str) -> str:
    span = _IN_BACKTICKS.fullmatch(text)
    return span[1] or span[2] if span else text


def _unquoted(target: str) -> str:
    from urllib.parse import unquote  # only a link pays for it

    return unquote(target).removeprefix("./")


# markdown.page ----------------------------------------------------------------------------------------------
# Keeping a text that is written into a document from becoming part of the document's structure.
#
# Each text is first written plainly. The reader's own rules then say which lines would be misread in that
# place, and only those are escaped.


_SYNTAX = lazy_regex(rf"[\s>]|{FENCE_MARKER}|(?:#{{1,6}}|[-*+•◦▪‣]|[0-9]+[.)])(?!\S)|[-*_][-*_\s]*$")
_OPENS_CODE = lazy_regex(rf"\s|{FENCE_MARKER}")
_ROUNDS = 3  # escaping one line can change what the lines after it are


class Page(NamedTuple):
    """The place in a document at which a value is being written."""

    code_blocks: bool
    overrules: Callable[[str], object]  # tells whether a line would take back one of the document's values
    must_tick: bool  # an empty checkbox would be refused
    takers: tuple[Callable[[Blocks, int], bool], ...] = ()  # each tells whether a record would take a line
    level: int = 0  # a heading of this level or a higher one would end the value
    is_last: bool = True
    drops_closing: bool = False  # at the document's end, a closing line would be no part of this value
    label: str = ""  # it opens the first line
    bullet: str = ""  # it stands before the label

    def takes(self, line: str) -> bool:
        """Tells whether a record around this place would take the line for one of its own."""
        blocks = Blocks([line])
        return any(takes(blocks, 0) for takes in self.takers)

    def text(self, text: str) -> list[str]:
        """Gives the lines of a text, after the label if there is one."""
        lines, lead = text.split("\n"), self.label and f"{self.label} "
        if self.label and len(lines) > 1 and _SYNTAX.match(text):
            lines, lead = ["", *[""] * (not self.bullet), *lines], self.label
        return self._settled(self.bullet, lead, lines)

    def item(self, marker: str, box: str, text: str) -> list[str]:
        """Gives the lines of an item in a list."""
        return self._replace(label="")._settled(marker, box, text.split("\n"))

    def block(self, lines: list[str]) -> list[str]:
        """Gives lines that are already escaped, under the label if there is one."""
        if self.bullet:
            return [self.bullet + self.label, *(line and " " * len(self.bullet) + line for line in lines)]
        return [self.label, "", *lines] if self.label else lines

    def _settled(self, marker: str, lead: str, lines: list[str]) -> list[str]:
        """Gives the lines with those escaped that are misread or, failing that, all of them."""

        def placed(escaped: Collection[int]) -> list[str]:
            first, *below = (escape_start(line) if at in escaped else line for at, line in enumerate(lines))
            return [marker + lead + first, *(line and " " * len(marker) + line for line in below)]

        escaped: set[int] = set()
        for _ in range(_ROUNDS):
            try:
                blocks = Blocks(written := placed(escaped))
                if self.label:  # the reader parses the lines under a label again, by themselves
                    Blocks([line[len(marker) :] for line in written[1:]])
            except LimitError:
                break
            if blocks.depth > MAX_DEPTH // 2:  # the labels around this place may add levels of their own
                break
            wrong = {*self._misread(blocks, lines), *(() if marker else self._misread_unindented(blocks))}
            if marker and blocks.items != {0: len(lines)}:
                wrong.add(0)
            if not wrong:
                return written
            escaped |= wrong
        # A marker opens no block, and would become text if it were escaped.
        return placed({at for at, line in enumerate(lines) if not line.startswith((ABSENT, EMPTY))})

    def _misread(self, blocks: Blocks, lines: list[str]) -> Iterator[int]:
        for line in blocks.span[bool(self.label) :]:
            if any(takes(blocks, line) for takes in self.takers):
                yield line
        if not self.code_blocks:
            yield from blocks.code_starts
            yield from (line for line in blocks.code if _OPENS_CODE.match(lines[line]))
            yield from (pasted[-1] for pasted in pasted_in(blocks))

    def _misread_unindented(self, blocks: Blocks) -> Iterator[int]:
        yield from (line for line, heading in blocks.headings.items() if heading.level <= self.level)
        yield from (line for line in blocks.span[1:] if self.overrules(blocks.lines[line]))
        if fence := blocks.open_fence:
            yield fence.lines.start
        if blocks.span[-1] in blocks.rules or (self.is_last and ruled_off(blocks)):
            yield max(blocks.rules)
        if self.is_last and self.drops_closing:
            yield from closing_paragraph(blocks)[:1]


# markdown.layouts.values ------------------------------------------------------------------------------------
# One value from the text that stands in its place, such as a cell or the rest of a heading, and back.


_NUMBER = lazy_regex(r"[*_`]*([-+]?[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)\.?[*_`]*\.?")
_SOFT_BREAK = lazy_regex(r"\n(?<!\n\n)[ \t]*+(?!\n|[-*+] |[0-9]+[.)] )")
_BEFORE_ESCAPED_REMARK = lazy_regex(rf" - (?=&#x0|\\[#`~]|{EMPTY}\Z)")


class Placeholder(str):
    """Stands in a template for a value of any type, and is written as it is."""


class Placeholders:
    """The template's placeholders, none of which may be left in a reply."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = set(texts)
        phrases = "|".join(re.escape(text) for text in texts if " " in text)
        self._any = lazy_regex(rf"(?:{phrases or '(?!)'})(?![(\[])")  # before a bracket, it is a link's text

    def find(self, text: str) -> str | None:
        """Gives a placeholder in the text. One word in brackets is common, so it must be the whole text."""
        if "[" not in text:
            return None
        if (bare := text.strip("*_`. ")) in self._texts:
            return bare
        return found[0] if (found := self._any.search(text)) else None

    def refuse(self, text: str) -> None:
        """Raises if a placeholder is left in the text."""
        if found := self.find(text):
            raise LayoutError("placeholder", f"{quoted(found)} is the template's placeholder; fill it in")


class Remarked(NamedTuple):
    """An enum value with the words after it. Either is None if it is absent."""

    value: Any
    remark: str | None


class Scalar:
    """A text, a number, a boolean or an enum value, perhaps with a unit around it or a remark after it."""

    def __init__(
        self, table: SectionTable, placeholders: Placeholders, is_first: bool = False, strict: bool = False
    ) -> None:
        """Takes `is_first` for the first field of a row or an item, where writers like to add emphasis."""
        self.kind = table.get("kind", "string")
        self.choices = Choices(table["values"], table.get("passes"), strict) if "values" in table else None
        self.unit = ItemPattern(table["item"]) if "item" in table else None
        self.is_text = self.kind == "string"
        self.remark = Scalar(table["remark"], placeholders) if "remark" in table else None
        self._table = table
        self._placeholders = placeholders
        self._is_path = table.get("is_path", False)
        self._is_first = is_first

    def describe(self) -> str:
        what = f"one of {self.choices}" if self.choices else "its text" if self.is_text else "the value"
        if self.unit:
            return f"{what} as `{self.unit.describe()}`"
        return f"{what}, a dash and the reason" if self.remark else what

    def read(self, steps: Steps, text: str, line: int) -> Notes:
        value, remark = self.parse(text)
        if self.remark:
            return Remarked(value, remark)
        if remark:
            yield Unread(steps, line, remark, "give the value alone")
        if value and self._is_path and not self.unit and is_doubtful_path(text):
            message = f"{quoted(text)} may be misread; give the path alone"
            yield Problem(steps, "unclear_path", line, message, is_error=False)
        return value

    def parse(self, text: str) -> tuple[Any, str | None]:
        """Gives the value, and any remark that followed an enum value or a yes or no."""
        if self.unit:
            if not (parts := self.unit.split_decorated(text)) or not parts[0]:
                raise LayoutError("type", f"expected `{self.unit.describe()}`, got {quoted(text)}")
            text = parts[0]
        if self.choices:
            return self._remarked(self.choices, text) if self.remark else _choice(self.choices, text)
        self._placeholders.refuse(text)
        if self.kind == "boolean":
            answer, remark = _choice(self._yes_or_no, text)
            return answer in ("true", "yes"), remark
        if not self.is_text:
            return _number(unescape(text)), None
        text = self.unwrapped(text)
        return unescape(undecorated(text, self._is_path) if self._is_path or self._is_first else text), None

    def unwrapped(self, text: str) -> str:
        """Gives a text on one line if its style asks for that, since markdown has no break at a mere wrap."""
        return _SOFT_BREAK.sub(" ", text) if "is_one_line" in self._table and "\n" in text else text

    def write(self, value: Any, also: str = "") -> str:
        """Gives the text that reads back as the value. `also` has characters that cannot stand here."""
        if isinstance(value, Remarked):
            return self._write_remarked(value, also)
        if value is None:
            return ABSENT
        if isinstance(value, Placeholder):
            return self._with_unit(value)
        if not isinstance(value, str):
            number = int(value) if self.kind in ("integer", "enum") else value
            return self._with_unit(escape(json.dumps(number), also))
        also += "" if self.is_text else "\n"
        text = escape(value, also)
        text = escape(value, also + "[") if self._placeholders.find(text) else text
        is_doubtful = text == ABSENT or (self._is_path and is_doubtful_path(text))
        is_sound = not is_doubtful and self._reads_as(self._with_unit(text), value)
        return self._with_unit(text if is_sound else escape_start(text))

    @cached_property
    def _yes_or_no(self) -> Choices:
        return Choices(["true", "false", "yes", "no"])

    def _with_unit(self, text: str) -> str:
        return self.unit.join([text]) if self.unit else text

    def _remarked(self, choices: Choices, text: str) -> tuple[Any, str | None]:
        """Gives the value and its remark. A remark that opens with an escape is taken as it is."""
        if found := _BEFORE_ESCAPED_REMARK.search(text):
            head, tail = text[: found.start()], text[found.end() :]
            if starts_with_escape(tail) or tail == EMPTY:
                return None if head == ABSENT else _choice(choices, head)[0], unescape(tail)
        value, remark = _choice(choices, text, keeps_remark=True)
        self._placeholders.refuse(remark or "")
        return value, remark

    def _write_remarked(self, given: Remarked, also: str) -> str:
        head = self.write(given.value, also)
        if given.remark is None or self.remark is None:
            return head
        tail = self.remark.write(given.remark, also + "\n")
        is_sound = isinstance(given.remark, Placeholder) or self._reads_as(f"{head} - {tail}", *given)
        return f"{head} - {tail if is_sound or tail == EMPTY else escape_start(tail)}"

    def _reads_as(self, text: str, value: Any, remark: str | None = None) -> bool:
        try:
            return self.parse(text) == (value, remark)
        except LayoutError:
            return False


def _choice(choices: Choices, text: str, keeps_remark: bool = False) -> tuple[Any, str | None]:
    text = unescape(text)
    if choice := choices.read(text, keeps_remark):
        return choice.value, choice.remark or None
    raise LayoutError("enum", f"expected just one of {choices}, with no condition on it, got {quoted(text)}")


def _number(text: str) -> float:
    found = _NUMBER.fullmatch(without_emoji(text).replace("−", "-"))
    if not found:
        raise LayoutError("type", f"expected a plain number such as 1200 or 0.5, got {quoted(text)}")
    # Python refuses to read a very long integer, and the checker would refuse it anyway.
    return int(found[1]) if found[1].lstrip("+-").isdigit() and len(found[1]) < 100 else float(found[1])


# markdown.layouts.base --------------------------------------------------------------------------------------
# What every layout has: the field that it stands for, and a way to read and write that field's value.


ITEM_MARKER = lazy_regex(r" *(?:[-*+•◦▪‣]|[0-9]+[.)])(?:[ \t\xa0]{1,4}|$)")
_LONGEST_REASON = 200


class Empty(Enum):
    """Why a section that is there has no value."""

    BLANK = "is blank"
    NONE = "lists nothing"


class Written(NamedTuple):
    """What a reply has in a field's place."""

    line: int  # of its heading or label
    inline: str  # the words after its name, on that line
    aside: str  # what stands in brackets after its name
    body: Blocks


class Layout:
    """One field of a document, and the way that its value is written."""

    is_list = False
    is_text = False  # it holds a text, or a list of them
    takes_prose = False  # a paragraph at its end would be more of its value
    has_parts = False  # it holds sections, labels or items of the kind that has a heading
    choices: Choices | None = None  # of a single enum value

    def __init__(self, table: SectionTable) -> None:
        self.table = table
        self.name = table["field"]
        self.caption = table["heading"]
        self.level = table.get("level", 0)
        self.is_bound = "field" in self.caption  # its value stands in its heading
        self.is_label = table.get("place") == "label"
        self.is_lead = table.get("place") == "lead"
        self.is_required = table.get("required", False)
        self.is_conditional = table.get("conditional", False)
        self.has_default = "default" in table
        self.remark = table["remark"]["field"] if "remark" in table else None

    def read(self, steps: Steps, written: Written) -> Notes:
        """Gives the value, or a member of `Empty`. It raises `LayoutError` if the text does not fit."""
        raise NotImplementedError

    def write(self, value: Any, page: Page) -> list[str]:
        """Gives the lines under the field's heading. A template is a value made of placeholders."""
        raise NotImplementedError

    def describe(self) -> str:
        """Gives the form of what follows the field's name, in words for a message."""
        raise NotImplementedError

    def claims(self, blocks: Blocks, line: int, is_deeper: bool = False) -> bool:
        """Tells whether the line opens a part of this field. `is_deeper` marks a heading below its own."""
        return False

    def inner_form(self, keys: list[str]) -> str | None:
        """Gives the form of a section or a label inside this field, if the path leads to one."""
        return None

    def enums(self, steps: Steps) -> Iterator[tuple[Steps, "Layout"]]:
        """Gives the enum fields that speak for the whole document, as those in a list do not."""
        if self.choices:
            yield steps, self

    @property
    def opening(self) -> str:
        """Gives its label or its heading as the template has it."""
        text = caption_with(self.caption, f"<{self.name}>")
        return f"**{text}**:" if self.is_label else f"{'#' * self.level} {text}"

    @property
    def form(self) -> str:
        if self.is_lead:
            return f"{self.describe()}, with no heading of its own"
        return f"`{self.opening}`{' with' if self.is_bound else ', then'} {self.describe()}"

    def is_in(self, record: Mapping[str, Any]) -> bool:
        return self.name in record or self.remark in record

    def value_in(self, record: Mapping[str, Any]) -> Any:
        value = record.get(self.name)
        return Remarked(value, record.get(self.remark)) if self.remark else value

    def entries(self, value: Any) -> dict[str, Any]:
        """Gives what a value that was read adds to its record."""
        if not (self.remark and isinstance(value, Remarked)):
            return {self.name: value}
        pairs = zip((self.name, self.remark), value, strict=True)
        return {name: each for name, each in pairs if each is not None}

    def after_none(self, steps: Steps, line: int, text: str) -> Iterator[Note]:
        """Gives notes on the words after a "None". Under a condition, they may well be an item."""
        if not (found := match_none(text, self.caption["text"])) or not (remark := found.remark):
            return
        advice = 'write "None" alone'
        may_be_item = self.is_conditional or len(remark) > _LONGEST_REASON or FILE_AND_LINE.search(remark)
        if may_be_item or is_hedge(remark):
            yield Unread(steps, line, remark, advice, "reason" if found.is_brief else "text")
            return
        yield Unread(steps, line, remark, kind="aside")
        if not found.is_brief:
            yield Problem(steps, "unread", line, f"{quoted(remark)} was not read; {advice}", is_error=False)


class Container(Layout):
    """A list or a record that stands under its heading, and may say "None" there instead."""

    is_list = True
    has_bullets = True  # a bullet that opens with "None" may be one of its own
    empty_marker = EMPTY

    def read(self, steps: Steps, written: Written) -> Notes:
        line, inline, _, body = written
        if not (filled := body.filled()):
            if not is_none(inline, self.caption["text"]):
                raise wrong_layout(inline)
            yield from self.after_none(steps, line, inline)
            return Empty.NONE if inline else Empty.BLANK
        if inline:
            yield Unread(steps, line, inline, "put it under the heading")
        if len(filled) == 1 and body.lines[filled[0]] == self.empty_marker:
            return [] if self.is_list else {}
        if self.says_none(body, filled):
            yield from self.after_none(steps, filled[0], self.item_text(body.lines[filled[0]]))
            kind: UnreadKind = "text" if self.is_conditional else "prose"
            yield from unread_lines(steps, body, filled[1:], 'write "None" alone', kind)
            return Empty.NONE
        return (yield from self.read_body(steps, body))

    def write(self, value: Any, page: Page) -> list[str]:
        if value:
            takers = () if page.bullet else page.takers  # no record takes an indented line
            return page.block(self.write_body(value, page._replace(label="", bullet="", takers=takers)))
        return page.block(["None" if self.is_required and self.is_list else self.empty_marker])

    def read_body(self, steps: Steps, body: Blocks) -> Notes:
        raise NotImplementedError

    def write_body(self, value: Any, page: Page) -> list[str]:
        raise NotImplementedError

    def item_text(self, line: str) -> str:
        """Gives a line without its list marker."""
        return line[marker.end() :] if (marker := ITEM_MARKER.match(line)) else line.strip()

    def says_none(self, body: Blocks, filled: list[int]) -> bool:
        """Tells whether the first line says so, and nothing follows. "- None: the default" is an item."""
        first, *others = filled
        text = self.item_text(body.lines[first])
        found = match_none(text, self.caption["text"])
        if not found or any(line in body.items or "|" in body.lines[line] for line in others):
            return False
        if any(self.claims(body, line, is_deeper=True) for line in filled):
            return False
        is_about_code = found.remark and not text.endswith(")") and NAMES_CODE.search(text)
        goes_on = first + 1 in others or any(body.lines[line][0].isspace() for line in others)
        is_item = self.has_bullets and first in body.items
        return not (is_item and (goes_on or is_about_code or not found.is_brief))


# markdown.layouts.single ------------------------------------------------------------------------------------
# The layouts of a field that is one value: a text, a fixed value, or a line in a pattern.


_MOST_STATEMENT_LINES = 100  # each is searched for a second thought
_ALONE = "give the value alone"


class Line(Layout):
    """A value on one line, such as `7/10` or `5 found, 4 valid`. It can also be a cell or part of an item."""

    def __init__(self, table: SectionTable, value: "Scalar | RecordLine") -> None:
        super().__init__(table)
        self.value = value
        self.choices = value.choices

    def describe(self) -> str:
        return self.value.describe()

    def enums(self, steps: Steps) -> Iterator[tuple[Steps, Layout]]:
        yield from super().enums(steps)
        for name, part in self.value.parts.items() if isinstance(self.value, RecordLine) else ():
            yield from part.enums((*steps, name))

    def is_left_out(self, text: str) -> bool:
        """Tells whether the text stands for no value. "None" does not if a default would fill the gap."""
        if text in ("", ABSENT):
            return True
        if self.is_text or self.is_required or self.has_default or (self.choices and self.choices.read(text)):
            return False
        return is_none(text)

    def read_part(self, steps: Steps, text: str, line: int) -> Notes:
        """Gives the entries that a cell or a part of an item adds to the record at `steps`."""
        steps = (*steps, self.name)
        if self.is_left_out(text):
            yield from self.after_none(steps, line, text)
            return {}
        return self.entries((yield from attempt(steps, line, self.value.read(steps, text, line))))

    def read(self, steps: Steps, written: Written) -> Notes:
        said = self.said(written)
        if not said or self.is_left_out(said[0][1]):
            for line, text in said[:1]:
                yield from self.after_none(steps, line, text)
            yield from (Unread(steps, line, text, _ALONE) for line, text in said[1:])
            return Empty.BLANK
        return (yield from attempt(steps, said[0][0], self.read_said(steps, written, said)))

    def said(self, written: Written) -> list[tuple[int, str]]:
        """Gives each line on which something is said of the value, with what is said."""
        below = ((line, written.body.lines[line].strip()) for line in written.body.filled())
        return [*[(written.line, written.inline)] * bool(written.inline), *below]

    def read_said(self, steps: Steps, written: Written, said: list[tuple[int, str]]) -> Notes:
        (line, text), *further = said
        yield from unread_lines(steps, written.body, (line for line, _ in further), _ALONE)
        return (yield from self.value.read(steps, text, line))

    def write(self, value: Any, page: Page) -> list[str]:
        return page.text(self.write_part(value, "\n"))

    def write_part(self, value: Any, also: str) -> str:
        """Gives the value as a cell or as the rest of a line."""
        text = self.value.write(value, also)
        return escape_start(text) if text != ABSENT and self.is_left_out(text) else text

    def write_heading(self, value: Any, names: HeadingMatcher, key: str | None) -> str:
        """Gives the heading that holds the value. Among `names` it must stand for `key`, or for nothing."""
        text = unclosed(self.write_part(value, "\n"))
        expected = None if key is None else HeadingMatch(key, text)
        is_misread = names.match(caption_with(self.caption, text)) != expected
        if is_misread and not isinstance(value, Placeholder):
            text = escape_start(text, is_name=True)
        return caption_with(self.caption, text)


class Text(Line):
    """A text, which may run over many lines and hold markdown of its own."""

    is_text = takes_prose = True

    def read(self, steps: Steps, written: Written) -> Notes:
        line, inline, _, body = written
        below = "\n".join(body.lines.values())
        if inline and self.is_bound:
            yield from unread_lines(steps, body, body.filled(), "the heading holds the value", "prose")
            below = ""
        yield Continued(body.filled()[not inline :] if below else ())
        text = f"{inline}\n{below if self.is_label else dedent(below)}".strip()
        if self.is_left_out(text):
            return Empty.BLANK
        line = line if inline or self.is_label else body.span.start
        return (yield from attempt(steps, line, self.value.read(steps, text, line)))

    def write(self, value: Any, page: Page) -> list[str]:
        return page.text(self.value.write(value))


class FixedValue(Line):
    """An enum value, a number or a boolean, on its heading or under it. All that is said of it must agree."""

    value: Scalar

    def __init__(self, table: SectionTable, value: Scalar) -> None:
        super().__init__(table, value)
        self.takes_prose = bool(self.remark)

    @cached_property
    def _own_name(self) -> HeadingMatcher:
        return HeadingMatcher({self.name: self.caption})

    def takes_aside(self, aside: str) -> bool:
        """Tells whether the bracket on its heading is the value. A number there is more likely a count."""
        return self.value.kind in ("enum", "boolean") and self._stated(aside)[0] is not None

    def said(self, written: Written) -> list[tuple[int, str]]:
        said = super().said(written)
        if len(said) > _MOST_STATEMENT_LINES:
            raise LayoutError("layout", f"the section has {len(said):,} lines; {_ALONE}")
        said = [(line, text if line == written.line else self._unlabelled(text)) for line, text in said]
        is_in_bracket = written.aside and self.takes_aside(written.aside)
        return [(written.line, written.aside), *said] if is_in_bracket else said

    def read_said(self, steps: Steps, written: Written, said: list[tuple[int, str]]) -> Notes:
        (line, text), *further = said
        value, remark = self.value.parse(text)
        remarks, prose = [(line, remark)], []
        for line, text in further:
            other, remark = self._stated(text)
            self._refuse_second_thought(value, other, line, text)
            remarks.append((line, remark))
            prose += [line] * (other is None)
        if self.remark:
            yield Located((*steps[:-1], self.remark), said[0][0])
            return self._with_remark(value, written, [each for _, each in remarks if each is not None], prose)
        yield from (Unread(steps, line, remark, _ALONE, "reason") for line, remark in remarks if remark)
        rule = min(written.body.rules, default=written.body.span.stop)
        for line in prose:
            yield from unread_lines(steps, written.body, [line], _ALONE, "prose" if line > rule else "text")
        return value

    def write(self, value: Any, page: Page) -> list[str]:
        text = self.write_part(value, "\n")
        return page.text(
            text if page.label or self._unlabelled(text) == text else escape_start(text, is_name=True)
        )

    def _with_remark(self, value: Any, written: Written, remarks: list[str], prose: list[int]) -> Remarked:
        """Gives the value with the words on its line and the paragraphs under it."""
        assert self.choices and self.value.remark
        for line in prose:
            if self.choices.takes_back(value, text := written.body.lines[line], is_kept=True):
                raise self._doubt(value, line, text)
        if prose:
            lines = [written.body.lines.get(line, "") for line in range(prose[0], prose[-1] + 1)]
            remarks.append(self.value.remark.parse("\n".join(lines).strip())[0])
        return Remarked(value, self.value.remark.unwrapped("\n".join(remarks)) if remarks else None)

    def _refuse_second_thought(self, value: Any, other: Any, line: int, text: str) -> None:
        if self.choices and (other not in (None, value) or self.choices.contradicts(value, text)):
            raise self._doubt(value, line, text)
        if other not in (None, value):
            raise LayoutError("type", f"{quoted(text)} is a second value; give just one", line)

    def _doubt(self, value: Any, line: int, text: str) -> LayoutError:
        message = f"{quoted(text)} casts doubt on {quoted(str(value))}; give one of {self.choices}"
        return LayoutError("enum", message, line)

    def _unlabelled(self, text: str) -> str:
        """Gives the value in a line that repeats the heading, as `**Status:** COMPLETE` does."""
        named = None if text.isalpha() else self._own_name.match(text)
        return named.value if named and named.value and not named.aside else text

    def _stated(self, text: str) -> tuple[Any, str | None]:
        with suppress(LayoutError):
            return self.value.parse(text)
        return None, None


class RecordLine:
    """A record in a pattern, such as `{file}: {issue} → {fix}`."""

    choices = None
    is_text = False

    def __init__(self, pattern: ItemPattern, parts: dict[str, Line], placeholders: Placeholders) -> None:
        self.pattern = pattern
        self.parts = parts
        self._placeholders = placeholders

    def describe(self) -> str:
        return f"`{self.pattern.describe()}`"

    def read(self, steps: Steps, text: str, line: int) -> Notes:
        self._placeholders.refuse(text)  # before it is cut, since it may hold a separator
        if (texts := self.pattern.split_decorated(text)) is None:
            raise wrong_layout(text)
        record: dict[str, Any] = {}
        for name, part in zip(self.pattern.fields, texts, strict=False):
            if name != ITEM_NUMBER:
                record |= yield from self.parts[name].read_part(steps, part, line)
        return record

    def write(self, record: Mapping[str, Any], also: str = "", number: int = 0) -> str:
        # A code span may run across a separator, and so may a character reference.
        for more in ("", "`", "`&#;"):
            texts = self._texts(record, also + more, number)
            if self.pattern.split(self.pattern.join(texts)) == texts:
                return self.pattern.join(texts)
        return self.pattern.join(self._texts(record, also + "`", number))

    def _texts(self, record: Mapping[str, Any], also: str, number: int) -> list[str]:
        pattern, texts = self.pattern, []
        for index, name in enumerate(pattern.fields):
            if name == ITEM_NUMBER:
                texts.append(str(number))
                continue
            write = self.parts[name].value.write
            value: Any = record.get(name)
            text = write(value, also)
            if index < len(pattern.separators) and not isinstance(value, Placeholder):
                text = write(value, also + pattern.characters_to_escape(index, text))
                # Alone, the marker of an absent part would stand for an absent record.
                is_last = {*record, ITEM_NUMBER}.isdisjoint(pattern.fields[index + 1 :]) and text != ABSENT
                if is_last and pattern.may_end(index, text):
                    return [*texts, text]
            texts.append(text)
        return texts


def unclosed(heading: str) -> str:
    """Gives the text of a heading with an escape for a last `#`, which would only close the heading."""
    closes = heading.endswith("#") and not heading.rstrip("#")[-1:].strip()
    return heading[:-1] + reference("#") if closes else heading


# markdown.layouts.dividing ----------------------------------------------------------------------------------
# Which lines of a record belong to which of its fields.
#
# A field's part opens at a heading, at a line that stands in for one, or at a label, and runs to the next. A
# line that the open field claims for something inside itself opens no part, so that layouts can nest.


TITLE = ""  # the title's key among the names; a section's is its field
NO_HEADING = 7  # the level of a label or a stand-in, below every real heading

_EMPHATIC = lazy_regex(r"(?:[^\w\x00-\x7f•◦▪‣]++ ?)?(?:\*\*|__)|#++[^\s#]")
_UNDERLINE = lazy_regex(r"={3,}|-{3,}")
_BOLD_LABEL = lazy_regex(r"\*\*[^*]++(?:\*\*:|(?<=:)\*\*)")


class Marker(NamedTuple):
    """A line that may open a part, with what it names if that is declared."""

    line: int
    level: int
    text: str
    named: HeadingMatch | None = None
    is_label: bool = False
    prefix: str = ""  # `-` for any list marker before it, or `>`
    height: int = 1

    @property
    def key(self) -> str | None:
        return self.named.key if self.named else None


class Part(NamedTuple):
    marker: Marker
    body: range


class Divider:
    """Finds the parts of one record. With `is_bulleted`, its labels are the items of a list."""

    def __init__(
        self, fields: Mapping[str, Layout], is_bulleted: bool, title: CaptionTable | None = None
    ) -> None:
        captions = {name: field.caption for name, field in fields.items() if not field.is_lead}
        self.names = HeadingMatcher({TITLE: title, **captions} if title else captions)
        self.lead = next((field for field in fields.values() if field.is_lead), None)
        self._fields = fields
        self._ranks = {name: rank for rank, name in enumerate(fields)}
        self._is_bulleted = is_bulleted
        self._has_labels = any(field.is_label for field in fields.values())

    def marker_at(self, blocks: Blocks, line: int) -> Marker | None:
        """Gives what the line could open, wherever it stands."""
        if heading := blocks.headings.get(line):
            return Marker(line, heading.level, heading.text, self.names.match(heading.text))
        text, is_item = blocks.lines[line], line in blocks.items
        if not is_item and (not text or text[0].isspace() or line in blocks.code):
            return None
        prefix = "-" if is_item else ">" if text[0] == ">" else ""
        if prefix:
            text = text[marker.end() :] if (marker := ITEM_MARKER.match(text)) else text[1:].lstrip()
        label = self._label(line, text, prefix) if self._has_labels else None
        if label and label.named:
            return label
        return self._stand_in(line, text, prefix, blocks.lines.get(line + 1, "")) or label

    def parts(self, blocks: Blocks, breaks: Collection[int] = ()) -> Iterator[Part]:
        """Gives the parts in order. The first has the lines that come before every marker.

        A part also ends at each line in `breaks`. What no marker opens has one with no text.
        """
        headed = {named.key for each in blocks.headings.values() if (named := self.names.match(each.text))}
        lead = HeadingMatch(self.lead.name) if self.lead else None
        # Items that have no heading above them end at a section that is level with them.
        levels = (each.level for each in blocks.headings.values() if self.lead and self.lead.has_parts)
        markers = [Marker(blocks.span.start - 1, next(levels, NO_HEADING), "", lead)]
        seen: set[str | None] = set()
        for line in blocks.span:
            marker = self.marker_at(blocks, line)
            if line in breaks:
                markers.append(Marker(line, NO_HEADING, ""))
            elif marker and self._opens(blocks, marker, markers[-1], headed, seen):
                markers.append(marker)
                seen.add(marker.key)
        stops = [*(each.line for each in markers[1:]), blocks.span.stop]
        for marker, stop in zip(markers, stops, strict=True):
            yield Part(marker, range(min(marker.line + marker.height, stop), stop))

    def written(self, blocks: Blocks, part: Part) -> Written:
        """Gives what stands in a declared part, without the indent or the `>` that its marker asks for."""
        marker, lines = part.marker, blocks.trimmed(part.body)
        assert marker.named
        lines = range(part.body.start, lines.stop) if marker.is_label and lines else lines
        texts = [blocks.lines[line] for line in lines]
        if marker.prefix == ">":
            texts = [text[1:].removeprefix(" ") if text.startswith(">") else text for text in texts]
        elif marker.prefix or self._is_bulleted:
            bullet = ITEM_MARKER.match(blocks.lines[marker.line])
            texts = [outdented(text, bullet.end() if bullet else 2) for text in texts]
        body = Blocks(texts, lines.start, blocks.reply_length)
        return Written(max(marker.line, 0), marker.named.value, marker.named.aside, body)

    def _opens(
        self, blocks: Blocks, marker: Marker, above: Marker, headed: set[str], seen: set[str | None]
    ) -> bool:
        """Tells whether the marker ends the part above. `headed` has the fields with a real heading."""
        field = self._fields.get(above.key or TITLE)
        if marker.level < NO_HEADING:
            is_deeper = marker.level > above.level
            may_be_inside = is_deeper or not marker.key
            if field and may_be_inside and field.claims(blocks, marker.line, is_deeper or field.is_lead):
                return False
            return bool(marker.named) or not (is_deeper or self._is_bulleted)
        if marker.key == TITLE or (field and field.claims(blocks, marker.line)):
            return False
        is_first = not (above.text or field)
        if not marker.is_label:  # under another field, a bullet would be an item of its list
            return marker.key not in headed and (not marker.prefix or is_first or above.prefix == "-")
        if self._is_bulleted:
            return bool(marker.named) or marker.prefix == "-"
        if is_first or (marker.prefix == above.prefix and (above.is_label or marker.named)):
            return True
        if not marker.key:
            return False
        # In another style than the part above, it may be an item or a quotation, unless it is due here.
        is_due = marker.key not in seen and self._ranks[marker.key] > self._ranks.get(above.key or TITLE, -1)
        is_item = marker.prefix == "-" and field and field.is_list and not _BOLD_LABEL.match(marker.text)
        return not marker.prefix or (is_due and not is_item)

    def _label(self, line: int, text: str, prefix: str) -> Marker | None:
        """Gives a declared label, or else a bold one that nobody declared."""
        if text.startswith(("|", "\\", "&", "<")):  # a row, or an escape
            return None
        bold = _BOLD_LABEL.match(text)
        if bold and (named := self.names.match(bold[0].removesuffix(":")[2:-2])) and not named.value:
            named = named._replace(value=text[bold.end() :].strip())
        elif (named := self.names.match(text)) and not (
            named.value or (prefix == "-" and self._is_bulleted) or text.endswith((":", "*"))
        ):
            named = None
        if named and named.key != TITLE and self._fields[named.key].is_label:
            return Marker(line, NO_HEADING, text, named, True, prefix)
        return Marker(line, NO_HEADING, text, None, True, prefix) if bold and not named else None

    def _stand_in(self, line: int, text: str, prefix: str, below: str) -> Marker | None:
        """Gives a line that stands in for a declared heading: in bold, underlined, or a name and a colon."""
        is_underlined = not prefix and below[:1] in "=-" and bool(_UNDERLINE.fullmatch(below))
        is_emphatic = (is_underlined and text[0].isalpha()) or bool(_EMPHATIC.match(text))
        may_be_name = is_emphatic or (":" in text[:100] and (prefix or text[0].isalpha()))
        if prefix == ">" or not (may_be_name and (named := self.names.match(text))):
            return None
        field = self._fields.get(named.key)
        if field and field.is_label:
            return None
        if prefix:
            is_heading = bool(named.value) and isinstance(field, Line)
        else:
            # A default must not take the place of a value that is given in passing.
            is_value = field and (field.choices or (field.has_default and not field.is_text))
            is_heading = bool(is_emphatic or is_value or not named.value)
        return Marker(line, NO_HEADING, text, named, False, prefix, 1 + is_underlined) if is_heading else None


# markdown.layouts.table -------------------------------------------------------------------------------------
# The table layout. Rows are cut here, since markdown drops the cells of a row that has too many.


MAX_CELLS = 300_000

_PIPE = lazy_regex(r"(?<!\\)\|")
_DASHES = lazy_regex(r":?[-–—]++:?|")
_ROW_NUMBERS = ("", "#", "No.")


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(Container):
    """A list of records, with a column for each field."""

    has_bullets = False

    def __init__(self, table: SectionTable, columns: dict[str, Line]) -> None:
        super().__init__(table)
        self._columns = columns
        self._header = [column.caption["text"] for column in columns.values()]
        self._names = HeadingMatcher({name: column.caption for name, column in columns.items()})

    def describe(self) -> str:
        return f"a table `| {' | '.join(self._header)} |`"

    def read_body(self, steps: Steps, body: Blocks) -> Notes:
        rows, prose = self._rows(body)
        if not rows:
            raise no_items(body)
        header, *rows = rows
        rows = [row for row in rows if row.cells != header.cells and not _is_filler(row.cells)]
        columns = yield from self._columns_of(steps, body, header, rows)
        if len(rows) == 1 and self._is_row_of_none(rows[0].cells):
            line, cells = rows.pop()
            for cell in cells:
                yield from self.after_none(steps, line, cell)
        for line in prose:
            none = match_none(text := body.lines[line], self.caption["text"])
            if none and not (rows and none.remark):
                yield from self.after_none(steps, line, text)
            else:
                yield Unread(steps, line, text, "make it a row of the table", "prose")
        if _is_closed(body.lines[header.line]):
            _check_ends(body, rows, set(prose))
        records = []
        for index, row in enumerate(rows):
            records.append(
                (yield from attempt((*steps, index), row.line, self._record((*steps, index), columns, row)))
            )
        return records or Empty.NONE

    def write_body(self, value: Any, page: Page) -> list[str]:
        rows = [self._header, ["---"] * len(self._header)]
        for record in value:
            cells = self._cells(record, "\n")
            if _cells_of(_row(cells)) != cells:  # a code span would run across a pipe
                cells = self._cells(record, "\n`")
            if (
                cells == self._header
                or _is_filler(cells)
                or (len(value) == 1 and self._is_row_of_none(cells))
            ):
                first = next((index for index, cell in enumerate(cells) if cell), 0)
                cells[first] = escape_start(cells[first]) or ABSENT
            rows.append(cells)
        return [_row(cells) for cells in rows]

    def _cells(self, record: Mapping[str, Any], also: str) -> list[str]:
        columns = self._columns.values()
        return [
            each.write_part(each.value_in(record), also) if each.is_in(record) else "" for each in columns
        ]

    def _is_row_of_none(self, cells: Sequence[str]) -> bool:
        """Tells whether a row is like `| None | - |`. In a table of one column, "None" is text."""
        return len(self._columns) > 1 and all(is_none(cell, self.caption["text"]) for cell in cells)

    def _rows(self, body: Blocks) -> tuple[list[Row], list[int]]:
        """Gives the header and the rows, and the lines that are neither. Outer pipes are optional."""
        rows: list[Row] = []
        prose = []
        room = MAX_CELLS
        for line in body.filled():
            text = body.lines[line].strip()
            cells = _cells_of(text)
            if (room := room - len(cells)) < 0:
                raise LayoutError(
                    "too_large", f"the table has more than the limit of {MAX_CELLS:,} cells", line
                )
            if rows and len(cells) > len(rows[0].cells):
                cells = _cells_of(text, CODE_SPAN)
            if rows:
                fits = rows[-1].line == line - 1 or len(cells) == len(rows[0].cells)
                is_row = len(cells) > 1 and (
                    fits or (" " not in cells[0] and bool(NAMES_CODE.search(cells[0])))
                )
            else:
                is_row = len(cells) > 1 and self._names.match(cells[0]) is not None
            if (is_row or text.startswith("|")) and line not in body.code:
                rows.append(Row(line, cells))
            else:
                prose.append(line)
        return rows, prose

    def _columns_of(self, steps: Steps, body: Blocks, header: Row, rows: list[Row]) -> Notes:
        """Gives the field of each column, or None for one that nobody declared."""
        line, matches = header.line, [self._names.match(cell) for cell in header.cells]
        times = Counter(named.key for named in matches if named)
        for name, column in self._columns.items():
            if times[name] > 1:
                raise LayoutError(
                    "repeated", f"the table has the column {quoted(column.caption['text'])} twice", line
                )
        if lacking := [each for name, each in self._columns.items() if each.is_required and not times[name]]:
            headings = listed(quoted(column.caption["text"]) for column in lacking)
            raise LayoutError("missing", f"the table has no column for {headings}", line)
        if not times:
            raise wrong_layout(body.lines[line], line)
        for index, (cell, named) in enumerate(zip(header.cells, matches, strict=True)):
            if named and named.aside:
                yield Unread(steps, line, named.aside, kind="aside")
            if named and named.value:
                yield Unread(steps, line, named.value, "give the column's name alone", "reason")
            is_first = not index and cell in _ROW_NUMBERS
            if not (named or (is_first and not any(re.search(r"[^\W\d_]", row.cells[0]) for row in rows))):
                yield Unread(steps, line, cell, kind="column")
        return [self._columns[named.key] if named else None for named in matches]

    def _record(self, steps: Steps, columns: list[Line | None], row: Row) -> Notes:
        if len(row.cells) != len(columns):
            advice = "; write a pipe inside a cell as \\|" if len(row.cells) > len(columns) else ""
            raise LayoutError(
                "layout", f"the row has {counted(len(row.cells), 'cell')}, not {len(columns):,}{advice}"
            )
        record: dict[str, Any] = {}
        first = next(iter(self._columns.values()))
        for column, cell in zip(columns, row.cells, strict=True):
            if column:
                # A blank cell is a usual way to say nothing. But the first field says what the row is about.
                is_empty_text = not cell and column.is_required and column.is_text and column is not first
                record |= yield from column.read_part(steps, EMPTY if is_empty_text else cell, row.line)
        return record


def _cells_of(text: str, code: re.Pattern[str] = TIGHT_CODE_SPAN) -> list[str]:
    """Gives the cells of a row. A pipe in a code span splits nothing."""
    if "`" in text:
        text = code.sub(lambda span: _PIPE.sub(r"\\|", span[0]), text)
    cells = _PIPE.split(text.removeprefix("|"), MAX_CELLS)
    if len(cells) > 1 and not cells[-1]:
        cells.pop()
    return [cell.strip().replace("\\|", "|") for cell in cells]


def _row(cells: list[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _is_filler(cells: Sequence[str]) -> bool:
    """Tells whether this is the line under the header, or a row of blanks and dashes."""
    return all(map(_DASHES.fullmatch, cells))


def _is_closed(text: str) -> bool:
    return text.endswith("|") and not text.endswith("\\|")


def _check_ends(body: Blocks, rows: list[Row], prose: set[int]) -> None:
    """Raises if a row lacks its last pipe, and the reply ends there or the line runs on."""
    for line in (row.line for row in rows if not _is_closed(body.lines[row.line])):
        if line + 1 == body.reply_length:
            raise LayoutError(
                "truncated", "the reply ends inside this row; send it whole, with its last |", line
            )
        if line + 1 in prose:
            raise LayoutError("layout", "the row runs on to the next line; keep it on one line", line)


# markdown.layouts.sections ----------------------------------------------------------------------------------
# The layouts of a record whose fields are sections or labels, of which the document itself is one.


_MOST_COMPARED = 20  # undeclared sections that are tried as misspelt ones
_RESEMBLANCE = 0.85


class Sections(Container):
    """A record whose fields follow one another, each by its own layout. As `labels`, they make a list."""

    is_list = False
    takes_prose = has_parts = True

    def __init__(
        self,
        table: SectionTable,
        fields: dict[str, Layout],
        item_labels: HeadingMatcher,
        title: CaptionTable | None = None,
    ) -> None:
        """Takes the labels of all the document's items too, to tell one that has gone astray."""
        super().__init__(table)
        self.fields = fields
        self.is_bulleted = table.get("layout") == "labels"
        self.divider = Divider(fields, self.is_bulleted, title)
        self.empty_marker = ABSENT if self.divider.lead else EMPTY  # the other one would be the lead's own
        self._item_labels = item_labels

    def describe(self) -> str:
        names = listed(quoted(field.caption["text"]) for field in self.fields.values())
        lines = f"a line `- **Label**: value` for each of {names}, with any further lines of a value indented"
        return lines if self.is_bulleted else f"{names}, as in the template"

    def claims(self, blocks: Blocks, line: int, is_deeper: bool = False) -> bool:
        marker = self.divider.marker_at(blocks, line)
        if marker and marker.named and not (self.is_bulleted and marker.level < NO_HEADING):
            return True
        return any(field.claims(blocks, line, is_deeper) for field in self.fields.values() if field.has_parts)

    def inner_form(self, keys: list[str]) -> str | None:
        fields = () if self.is_bulleted else self.fields.values()
        field = next((each for each in fields if keys and keys[0] in (each.name, each.remark)), None)
        return (field.inner_form(keys[1:]) or field.form) if field else None

    def enums(self, steps: Steps) -> Iterator[tuple[Steps, Layout]]:
        for name, field in () if self.is_bulleted else self.fields.items():
            yield from field.enums((*steps, name))

    def says_none(self, body: Blocks, filled: list[int]) -> bool:
        return not self.divider.lead and super().says_none(body, filled)

    def read_body(self, steps: Steps, body: Blocks) -> Notes:
        parts = list(self.divider.parts(body))
        if len(parts) == 1 and not self.divider.lead:
            raise wrong_layout(body.lines[line := body.filled()[0]], line)
        return (yield from self.read_parts(steps, body, parts))

    def read_parts(self, steps: Steps, blocks: Blocks, parts: Sequence[Part]) -> Notes:
        """Gives the record, with notes on the parts that are repeated, missing or undeclared."""
        found: dict[str, Part] = {}
        undeclared: dict[int, Part] = {}
        for part in parts:
            marker, field = part.marker, self.fields.get(part.marker.key or TITLE)
            if field and field.is_lead and not (blocks.filled(part.body) or field.is_required):
                continue
            if field and (first := found.setdefault(field.name, part)) is not part:
                yield from self._repeated(steps, blocks, field, first, part)
            elif not field and (marker.text or marker.level < NO_HEADING):
                undeclared[marker.line] = part
            elif not field:
                advice = "put it under a label" if self.is_bulleted else "it is in no section"
                yield from unread_lines(
                    steps, blocks, blocks.filled(part.body), advice, "prose" if found else "text"
                )
        yield from self._out_of_order(steps, found)
        renamed = yield from self._missing(steps, blocks, found, undeclared)
        for line, part in undeclared.items():
            yield from self._undeclared(steps, blocks, part, line in renamed)
        record: dict[str, Any] = {}
        for name, field in self.fields.items():
            if name in found:
                record |= yield from _entries(
                    (*steps, name), field, self.divider.written(blocks, found[name])
                )
        return record

    def write_body(self, value: Mapping[str, Any], page: Page) -> list[str]:
        written = [field for field in self.fields.values() if field.is_in(value)]
        page = page._replace(takers=(*page.takers, partial(self._takes, value)))
        lines: list[str] = []
        for field in written:
            own = page._replace(is_last=page.is_last and field is written[-1])
            lines += [""] * bool(lines and not self.is_bulleted)
            lines += self._write_field(field, field.value_in(value), own)
        return lines

    def _write_field(self, field: Layout, value: Any, page: Page) -> list[str]:
        page = page._replace(drops_closing=page.drops_closing or drops_closing(field))
        if field.is_lead:
            return field.write(value, page._replace(level=NO_HEADING))
        if field.is_label:
            bullet = "- " if self.is_bulleted else ""
            return field.write(value, page._replace(level=NO_HEADING, label=field.opening, bullet=bullet))
        hashes = "#" * field.level
        if isinstance(field, Line) and field.is_bound:
            return [f"{hashes} {field.write_heading(value, self.divider.names, field.name)}"]
        body = field.write(value, page._replace(level=field.level))
        return [f"{hashes} {field.caption['text']}", "", *body]

    def _takes(self, record: Mapping[str, Any], blocks: Blocks, line: int) -> bool:
        """Tells whether a line of a text would open a part of this record."""
        marker = self.divider.marker_at(blocks, line)
        if not marker or marker.level < NO_HEADING:
            return bool(marker and marker.named)
        if marker.is_label:
            return bool(marker.named) or not (marker.prefix or self.is_bulleted)
        field = self.fields.get(marker.key or TITLE)
        return bool(field and not marker.prefix and not field.is_in(record))

    def _repeated(
        self, steps: Steps, blocks: Blocks, field: Layout, first: Part, part: Part
    ) -> Iterator[Note]:
        line, noun = part.marker.line, "label" if part.marker.is_label else "section"
        if field.is_label and field.choices and not steps:  # the verdict may be said again, if it is the same
            yield from unread_lines((), blocks, blocks.filled(range(line, part.body.stop)), "write it once")
        else:
            message = f"the {noun} is on line {first.marker.line + 1} too; write it once"
            yield Problem((*steps, field.name), "repeated", line, message)

    def _out_of_order(self, steps: Steps, found: Mapping[str, Part]) -> Iterator[Note]:
        ranks = {name: rank for rank, name in enumerate(self.fields)}
        for before, name in pairwise(name for name in found if not self.fields[name].is_label):
            if ranks[name] < ranks[before]:
                message = f"the section belongs before `{self.fields[before].opening}`"
                yield Problem((*steps, name), "order", found[name].marker.line, message, is_error=False)

    def _missing(
        self, steps: Steps, blocks: Blocks, found: Mapping[str, Part], undeclared: Mapping[int, Part]
    ) -> Notes:
        """Locates each section that is not there, and gives the lines of those that were only renamed."""
        headings = {line: part.marker.text for line, part in undeclared.items() if not part.marker.is_label}
        in_place_before = {undeclared[line].body.stop: line for line in headings}
        following, renamed = blocks.span.stop, set()
        for name, field in reversed(self.fields.items()):
            if name in found:
                following = found[name].marker.line
            elif field.is_label or field.is_lead:
                continue
            elif (line := _renamed(field.caption["text"], headings)) is not None:
                yield Problem(
                    (*steps, name), "missing", line, f"the section is renamed to {quoted(headings.pop(line))}"
                )
                renamed.add(line)
            else:
                line = in_place_before.get(following, min(following, blocks.span.stop - 1))
                yield Located((*steps, name), line, "the section is missing")
        return renamed

    def _undeclared(self, steps: Steps, blocks: Blocks, part: Part, is_renamed: bool) -> Iterator[Note]:
        line, text, filled = part.marker.line, part.marker.text, blocks.filled(part.body)
        if part.marker.is_label:
            name, _, rest = text[2:].partition("**")
            if self._item_labels.match(name):
                yield Problem(steps, "layout", line, f"the label {quoted(name)} belongs in another item")
            yield Unread(steps, line, f"**{name}**{':' * rest.startswith(':')}", kind="label")
            yield Unread(steps, line, rest.lstrip(": "), kind="aside")
        elif not is_renamed:
            none = len(filled) == 1 and match_none(blocks.lines[filled[0]].removeprefix("- "), text)
            loses_nothing = none and not none.remark  # a heading with nothing under it may be a statement
            yield Unread(steps, line, text, kind="inside" if loses_nothing else "section")
            if loses_nothing:
                message = f"the section {quoted(text)} is not declared; leave it out"
                yield Problem(steps, "undeclared", line, message, is_error=False)
        yield from unread_lines(steps, blocks, filled, kind="inside")


def drops_closing(field: Layout) -> bool:
    """Tells whether a closing line is no part of this field. A plain section's text keeps all its lines."""
    return bool(field.is_label or field.remark or field.table.get("layout") == "sections")


def _entries(steps: Steps, field: Layout, written: Written) -> Notes:
    """Gives what a part adds to its record. A default takes the place of nothing that the part says."""
    value = yield from attempt(steps, written.line, field.read(steps, written))
    aside = "" if _is_decoration(field, written.aside) else written.aside
    if aside:
        is_item = (NAMES_CODE if field.is_conditional else FILE_AND_LINE).search(aside)
        kind: UnreadKind = "reason" if field.choices or is_item else "aside"
        yield Unread(steps, written.line, aside, "keep the heading as it is in the template", kind)
    if not isinstance(value, Empty):
        return field.entries(value)
    is_unsaid = value is Empty.BLANK
    if field.has_default and (aside if is_unsaid else not field.is_list):
        yield Problem(
            steps, "missing", written.line, f"the section {value.value}; give its value, or leave it out"
        )
    elif field.is_list and (field.is_required or field.has_default):
        if is_unsaid:
            message = 'the section is blank; write "None" if there is nothing to list'
            yield Problem(steps, "blank", written.line, message, is_error=False)
        return {field.name: []}
    yield Located(steps, written.line, f"the {'label' if field.is_label else 'section'} {value.value}")
    return {}


def _is_decoration(field: Layout, aside: str) -> bool:
    """Tells whether a bracket on a heading says nothing that the heading or the value does not."""
    if set(words(aside.lower())) <= set(words(field.caption["text"].lower())):
        return True
    is_value = isinstance(field, FixedValue) and field.takes_aside(aside)
    return is_value or bool(field.choices and field.choices.is_listed_in(aside))


def _renamed(caption: str, headings: Mapping[int, str]) -> int | None:
    """Gives the line of a heading that is so like the caption that it must have been meant for it."""
    if not headings:
        return None
    from difflib import SequenceMatcher  # only a failure pays for it

    wanted = words(caption.partition("(")[0].casefold())
    for line, heading in islice(headings.items(), _MOST_COMPARED):
        found = words(heading[:200].partition("(")[0].casefold())
        is_part = found and wanted and (set(found) <= set(wanted) or set(wanted) <= set(found))
        if is_part or SequenceMatcher(None, " ".join(found), " ".join(wanted)).ratio() >= _RESEMBLANCE:
            return line
    return None


# markdown.stance --------------------------------------------------------------------------------------------
# The enum values that a document states, and whether some other line of the reply disagrees with them.


_LABELLED = lazy_regex(r"(.{1,60}?)(?:[:：]|\s[-–—=]\s)(?:[*_]++(?!\S))?(.*)")
_LONGEST_LABEL = 4  # words
_SHORT = lazy_regex(r"[^\d/]{1,40}")  # as a value or a plain denial is


class Statement(NamedTuple):
    """A line cut at its label: `Final verdict: APPROVED`. `key` is that of a declared heading."""

    label: str
    text: str
    key: str | None = None


class Stated(NamedTuple):
    """One enum field of the document, with the value that a program would get for it."""

    steps: Steps
    name: str  # as people call it
    choices: Choices
    value: Any

    @property
    def is_verdict(self) -> bool:
        """Tells whether it is more than an everyday word, such as `low`, that no loop reads."""
        return str(self.value).isupper() or bool(self.choices.passes)


class Conflict(NamedTuple):
    stated: Stated
    is_certain: bool  # or else it may be a mere mention


class Stance:
    def __init__(
        self,
        names: HeadingMatcher,
        title: str,
        enums: Iterable[tuple[Steps, Layout]],
        value: Mapping[str, Any],
        strict: bool,
    ) -> None:
        self._names = names
        self._title = title
        self._strict = strict
        self.enums = [
            Stated(steps, field.caption["text"].strip(" :"), field.choices, _value_at(value, steps, field))
            for steps, field in enums
            if field.choices
        ]
        self.stated = [each for each in self.enums if each.value is not None]
        read = [each for each in self.enums if each.choices.passes is not None]
        # Where no loop reads the document, any value lets work through.
        self.lets_through = not read or any(each.choices.is_known_to_pass(each.value) for each in read)
        self.is_strict = strict and self.lets_through
        self.needs_ticks = self.is_strict and bool(self.enums)  # with no enum, a checklist may be a plan
        self.has_verdict = self.is_strict or any(each.is_verdict for each in self.stated)

    def statement_in(self, line: str) -> Statement:
        if named := self._names.match(line):
            return Statement(line, named.value or named.aside, named.key)
        found = _LABELLED.match(line)
        if found and 0 < len(words(found[1])) <= _LONGEST_LABEL and not self._is_value(found[1]):
            return Statement(found[1], found[2].strip())
        return Statement("", line.strip())

    def is_restated_by(self, line: str, any_label: bool = False) -> bool:
        """Tells whether the line only repeats a value. With `any_label`, `Final verdict: APPROVED` does."""
        if not any(each.choices.occurs_in(line) for each in self.stated):
            return False
        said, named = self.statement_in(line), self._names.match(line)
        if (named and named.value and named.aside) or is_hedge(said.label.removesuffix(said.text)):
            return False
        return any(
            each.choices.read(said.text) == (each.value, "")
            and (not said.label or (said.key,) == each.steps or (any_label and self._is_named(each, said)))
            for each in self.stated
        )

    def overruled_by(self, line: str) -> Stated | None:
        """Gives the value that a line of a text or an item takes back, in a strict document."""
        if not (self.is_strict and self.stated) or starts_with_escape(line):
            return None
        said = self.statement_in(line)
        for each in self.stated:
            if self._is_named(each, said) if said.label else len(words(line)) <= _LONGEST_LABEL:
                other = each.choices.read(said.text)
                if other.value != each.value if other else each.choices.is_denied(each.value, said.text):
                    return each
        return None

    def conflict_in(self, line: str, said: Statement) -> Conflict | None:
        """Gives the worst conflict between the values and a line that is outside them."""
        conflicts = []
        for each in self.stated:
            _, _, choices, read = each
            is_named, other = self._is_named(each, said), choices.read(said.text)
            passes = choices.is_known_to_pass(read)
            if other and other.value != read:
                if other.remark and is_none(other.remark):  # Changes required: none
                    continue
                is_alone = not (said.label or other.remark)
                is_as_declared = passes and str(other.value) in line.replace("_", " ")
                if is_named or (choices.has_words and (is_alone or is_as_declared)):
                    return Conflict(each, is_certain=True)
            if choices.is_denied(read, line) and (is_named or read not in choices.holding):
                is_plain = str(read) in line or bool(_SHORT.fullmatch(line))
                conflicts.append(Conflict(each, is_named or (passes and is_plain)))
            elif choices.names_another(read, line) or choices.is_qualified(read, line):
                conflicts.append(Conflict(each, is_named and passes))
            elif (passes or self._strict) and is_named and self._is_unknown_value(line, said):
                conflicts.append(Conflict(each, passes and bool(said.key) and said.text.isupper()))
        return max(conflicts, key=lambda conflict: conflict.is_certain, default=None)

    def _is_value(self, text: str) -> bool:
        return any(each.choices.read(text) for each in self.enums)

    def _is_named(self, stated: Stated, said: Statement) -> bool:
        """Tells whether the label is the field's heading or the title, or ends in the same word as either."""
        if said.key is not None:
            return said.key == TITLE or (said.key,) == stated.steps
        last = words(said.label.lower())[-1:]
        return bool(last) and any(last == words(name.lower())[-1:] for name in (stated.name, self._title))

    def _is_unknown_value(self, line: str, said: Statement) -> bool:
        """Tells `Status: on hold` and `Final verdict: do not merge` from `Test status: 58 passed`."""
        if not (said.text and said.label in line) or self._is_value(said.text):
            return False
        if said.key == TITLE:  # a title may go on to name its subject
            return said.text.isupper() and bool(_SHORT.fullmatch(said.text))
        return bool(said.key) or (len(words(said.label)) <= 2 and bool(_SHORT.fullmatch(said.text)))


def _value_at(value: Any, steps: Steps, field: Layout) -> Any:
    for step in steps[:-1]:
        value = value.get(step) or {}
    return value.get(steps[-1], field.table.get("default"))


# markdown.layouts.headed_items ------------------------------------------------------------------------------
# The layout of a list in which each item has a heading, with its other fields under it.


class HeadedItems(Container):
    """A list of records, as the findings of a review usually are."""

    takes_prose = has_parts = True

    def __init__(self, table: SectionTable, heading: RecordLine, rest: Sections) -> None:
        super().__init__(table)
        self._heading = heading
        self._rest = rest

    def describe(self) -> str:
        under = f", with {self._rest.describe()}" if self._rest.fields else ""
        return f"a heading `{'#' * self._rest.level} {self._heading.pattern.describe()}` for each item{under}"

    def claims(self, blocks: Blocks, line: int, is_deeper: bool = False) -> bool:
        if heading := blocks.headings.get(line):
            return is_deeper or self._heading.pattern.is_evident(heading.text)
        return self._rest.claims(blocks, line)

    def inner_form(self, keys: list[str]) -> str | None:
        return self._rest.inner_form(keys[1:])

    def read_body(self, steps: Steps, body: Blocks) -> Notes:
        starts, level = [], NO_HEADING
        for line, heading in body.headings.items():
            if heading.level <= level:
                starts.append(line)
                level = heading.level
        before = body.filled(range(body.span.start, starts[0] if starts else body.span.stop))
        for line in body.filled():
            if self._is_broken_heading(body, line):
                raise LayoutError(
                    "layout", f"{quoted(body.lines[line])} is no heading, so it opens no item", line
                )
        for line in before:
            if self._rest.claims(body, line):
                raise LayoutError(
                    "layout", f"{quoted(body.lines[line])} is in no item; put a heading above it", line
                )
        if not starts:
            raise no_items(body)
        yield from unread_lines(steps, body, before, "put it in an item")
        records = []
        for index, (start, stop) in enumerate(pairwise([*starts, body.span.stop])):
            place = (*steps, index)
            records.append((yield from attempt(place, start, self._record(place, body, start, stop))))
        return records

    def write_body(self, value: Any, page: Page) -> list[str]:
        lines: list[str] = []
        hashes = "#" * self._rest.level
        for number, record in enumerate(value, 1):
            text = unclosed(self._heading.write(record, "\n", number))
            # With no heading above the items, one of them could pass for a section.
            if text != without_bold(text) or (self.is_lead and page.takes(f"{hashes} {text}")):
                text = escape_start(text, is_name=True)
            is_last = page.is_last and number == len(value)
            own = page._replace(is_last=is_last, takers=(*page.takers, self._is_broken_heading))
            under = self._rest.write_body(record, own)
            lines += [*[""] * bool(lines), f"{hashes} {text}", *[""] * bool(under), *under]
        return lines

    def _record(self, steps: Steps, body: Blocks, start: int, stop: int) -> Notes:
        record = yield from self._heading.read(steps, without_bold(body.headings[start].text), start)
        under = body.dedented(range(start + 1, stop))
        parts = list(self._rest.divider.parts(under))
        return record | (yield from self._rest.read_parts(steps, under, parts))

    def _is_broken_heading(self, blocks: Blocks, line: int) -> bool:
        """Tells whether a line is only meant as an item's heading, so that two items would run together."""
        text = blocks.lines[line]
        if line in blocks.code or line in blocks.headings or not text.startswith(("**", "#")):
            return False
        bare = without_bold(text).lstrip("#")
        return bare != text and not self._rest.claims(blocks, line) and self._heading.pattern.is_evident(bare)


# markdown.layouts.lists -------------------------------------------------------------------------------------
# The layouts that are made of list items: bullets, numbered and checklist.


# Meant as an item, though markdown does not take it for one: `**2. a.py**`, `(2) a.py`, `#### 2. a.py`.
_BROKEN_MARKER = lazy_regex(r"(?:#++ )?(?:\*\*|__)?\(?[0-9]{1,3}[.)](?:\*\*|__)? \S")
_CHECKBOX = lazy_regex(r"(?:(?P<ticked>\[[xX]\]|[☑✅])|(?P<empty>\[ ?\]|☐)|☒)\ufe0f?(?:\s+|$)")


class ItemList(Container):
    """A bulleted or numbered list. Any marker will do for either. `under` has an item's sub-bullets."""

    def __init__(self, table: SectionTable, item: Scalar | RecordLine, under: Sections) -> None:
        super().__init__(table)
        self.item = item
        self._under = under
        self.is_text = item.is_text
        self._pattern = item.pattern if isinstance(item, RecordLine) else item.unit

    def describe(self) -> str:
        item = self._pattern.describe() if self._pattern else "<item>"
        under = f", and indented under it {self._under.describe()}" if self._under.fields else ""
        return f"a line `{self._marker(1)}{self.box(None, None)}{item}` for each item{under}"

    def read_body(self, steps: Steps, body: Blocks) -> Notes:
        items = _items(body)
        listed = {line for item in items for line in item}
        prose = [line for line in body.filled() if line not in listed]
        texts = [(item.start, text) for item in items if (text := self._whole_text(body, item))]
        if prose and not texts:
            raise no_items(body)
        for line in filter(body.is_prose, body.filled()):
            if self._is_stray_item(body.lines[line], line in listed):
                raise wrong_layout(body.lines[line], line)
        yield from unread_lines(steps, body, prose, "make it an item of the list", "prose")
        yield Continued(sorted(listed))
        values = []
        for index, (line, text) in enumerate(texts):
            place = (*steps, index)
            values.append((yield from attempt(place, line, self.read_item(place, body, line, text))))
        return values or Empty.BLANK

    def read_item(self, steps: Steps, body: Blocks, line: int, text: str) -> Notes:
        if not self._under.fields:
            return (yield from self.item.read(steps, text, line))
        first, _, rest = text.partition("\n")
        if self._under.claims(body, line):
            raise LayoutError("layout", f"{quoted(first)} is a label; indent it under its item")
        below = Blocks(dedent(rest).split("\n"), line + 1, body.reply_length)
        wrapped, *parts = self._under.divider.parts(below)
        text = "\n".join([first, *(below.lines[number] for number in wrapped.body)]).strip()
        record = yield from self.item.read(steps, text, line)
        return record | (yield from self._under.read_parts(steps, below, parts))

    def write_body(self, value: Any, page: Page) -> list[str]:
        lines = []
        for number, item in enumerate(value, 1):
            marker, box = self._marker(number), self.box(item, page)
            text = self.item.write(item, "\n" if self._under.fields else "")
            if len(value) == 1 and is_none(text, self.caption["text"]):
                opening = self._pattern.opening.lstrip() if self._pattern else ""
                text = opening + escape_start(text.removeprefix(opening))
            elif not box and self.item_text(f"- {text}") != text:
                text = escape_start(text)
            lines += page._replace(takers=(*page.takers, self._under.claims)).item(marker, box, text)
            lines += (line and " " * len(marker) + line for line in self._under.write_body(item, page))
        return lines

    def box(self, item: Any, page: Page | None) -> str:
        """Gives what stands between an item's marker and its text."""
        return ""

    def _marker(self, number: int) -> str:
        return f"{number}. " if self.table.get("layout") == "numbered" else "- "

    def _whole_text(self, body: Blocks, item: range) -> str:
        first, *below = (body.lines[line] for line in item)
        width = marker.end() if (marker := ITEM_MARKER.match(first)) else 0
        return "\n".join([self.item_text(first), *(outdented(line, width) for line in below)]).strip()

    def _is_stray_item(self, text: str, is_in_item: bool) -> bool:
        """Tells whether a line is an item without a proper marker, which would be dropped or run on."""
        if is_in_item and text[0].isdigit():  # a wrapped line may well start with a number
            return False
        return bool(_BROKEN_MARKER.match(text) or (self._pattern and self._pattern.is_unmistakable(text)))


class Checklist(ItemList):
    """A list with a box before each item. With `ticked`, a field of the item holds the tick."""

    def item_text(self, line: str) -> str:
        text = super().item_text(line)
        return text[box.end() :] if (box := _CHECKBOX.match(text)) else text

    def read_item(self, steps: Steps, body: Blocks, line: int, text: str) -> Notes:
        value = yield from super().read_item(steps, body, line, text)
        box, ticked = _CHECKBOX.match(super().item_text(body.lines[line])), self.table.get("ticked")
        if ticked and box and box.lastgroup:
            return value | {ticked["field"]: bool(box["ticked"])}
        if ticked and (box or "required" in ticked or "default" in ticked):
            raise LayoutError("layout", "the item needs a box, `[x]` or `[ ]`")
        if box and box["empty"]:
            yield Unread(steps, line, text, kind="box")
        return value

    def box(self, item: Any, page: Page | None) -> str:
        if not (page and (ticked := self.table.get("ticked"))):
            return "[x] " if page and page.must_tick else "[ ] "
        tick = item.get(ticked["field"], ticked.get("default"))
        return "" if tick is None else "[x] " if tick is True else "[ ] "


def _items(body: Blocks) -> list[range]:
    """Gives the lines of each item. A sub-item indented by two under `1. ` is meant as part of that item."""
    items: list[range] = []
    for start, stop in body.items.items():
        follows = items and items[-1].stop == start
        is_under = follows and indent_of(body.lines[start]) >= indent_of(body.lines[items[-1].start]) + 2
        items.append(range(items.pop().start if is_under else start, stop))
    return items


# markdown.form ----------------------------------------------------------------------------------------------
# A document's tree of layouts, built once from its table, and the writing of a whole document.


class DocumentForm:
    def __init__(self, table: DocumentTable) -> None:
        self.code_blocks = table.get("code_blocks", False)
        self.strict = table.get("strict", False)
        self._placeholders = Placeholders(table.get("placeholders", []))
        self._item_labels = HeadingMatcher({text: {"text": text} for text in table.get("item_labels", [])})
        self.title = self._line(table["title"])
        caption = self.title.caption
        self.has_named_title = not self.title.is_bound or bool(words(caption["text"]))
        fields = self._fields(table["sections"])
        self.root = Sections(
            table["title"], fields, self._item_labels, caption if self.has_named_title else None
        )
        self.names = self.root.divider.names
        self.enums = [*self.title.enums((self.title.name,)), *self.root.enums(())]

    def stance(self, value: Mapping[str, Any]) -> Stance:
        return Stance(self.names, self.title.caption["text"], self.enums, value, self.strict)

    def write(self, value: Mapping[str, Any]) -> str:
        stance, title = self.stance(value), self.title
        page = Page(self.code_blocks, stance.overruled_by, must_tick=stance.needs_ticks)
        key = TITLE if self.has_named_title else None
        text = title.caption["text"]
        if title.is_bound:
            text = title.write_heading(title.value_in(value), self.names, key)
        body = self.root.write_body(value, page)
        return "\n".join([f"## {text}", *[""] * bool(body), *body, ""])

    def _layout(self, table: SectionTable) -> Layout:
        match table.get("layout", "text"):
            case "text":
                return self._line(table)
            case "table":
                return Table(table, self._lines(table["sections"], table["sections"][0]["field"]))
            case "checklist":
                return Checklist(table, self._value(table), self._under(table, {"layout": "labels"}))
            case "bullets" | "numbered":
                return ItemList(table, self._value(table), self._under(table, {"layout": "labels"}))
        if "item" not in table:
            return Sections(table, self._fields(table["sections"]), self._item_labels)
        return HeadedItems(table, self._record_line(table), self._under(table, {"level": table["level"] + 1}))

    def _under(self, table: SectionTable, changes: Any) -> Sections:
        """Gives the layout of those fields of an item that its pattern leaves out."""
        rest = [each for each in table.get("sections", []) if each["field"] not in table["item"]["fields"]]
        return Sections(table | changes, self._fields(rest), self._item_labels)

    def _fields(self, tables: list[SectionTable]) -> dict[str, Layout]:
        return {table["field"]: self._layout(table) for table in tables}

    def _lines(self, tables: list[SectionTable], first: str) -> dict[str, Line]:
        return {table["field"]: self._line(table, table["field"] == first) for table in tables}

    def _line(self, table: SectionTable, is_first: bool = False) -> Line:
        value = self._value(table, is_first)
        if isinstance(value, RecordLine) or (value.is_text and value.unit):
            return Line(table, value)
        return Text(table, value) if value.is_text else FixedValue(table, value)

    def _value(self, table: SectionTable, is_first: bool = False) -> Scalar | RecordLine:
        if "sections" in table:
            return self._record_line(table)
        return Scalar(table, self._placeholders, is_first, self.strict)

    def _record_line(self, table: SectionTable) -> RecordLine:
        names = table["item"]["fields"]
        parts = [each for each in table["sections"] if each["field"] in names]
        first = next((name for name in names if name != "#"), "")
        return RecordLine(ItemPattern(table["item"]), self._lines(parts, first), self._placeholders)


def form_of(contract: Contract) -> DocumentForm:
    if "form" not in contract.compiled:
        if "document" not in contract.root:
            raise LookupError(f"{quoted(contract.name)} is not a document; give its record a `document`")
        contract.compiled["form"] = DocumentForm(contract.root["document"])
    form: DocumentForm = contract.compiled["form"]
    return form


def render_document(contract: Contract, value: Mapping[str, Any]) -> str:
    """Gives the markdown of a value that has passed the checker. Injected fields are left out."""
    return form_of(contract).write(value)


# markdown.outline -------------------------------------------------------------------------------------------
# Finding the document in a reply: its title, its parts and its footer.


_WRAPPER_LANGUAGES = ("", "markdown", "md", "text")


class Outline(NamedTuple):
    """One document of a reply."""

    start: int
    title: Marker | None
    body: Blocks  # all its lines after the title
    parts: list[Part]
    footer: range  # closing words that its last part would otherwise take in
    is_fenced: bool


def outlines_in(form: DocumentForm, lines: list[str]) -> tuple[Blocks, list[Outline]]:
    """Gives the reply's blocks, and its documents. One without a title counts only if none has one."""
    blocks, wrapper_ends = _unwrapped(form, Blocks(lines))
    markers = list(_markers(form, blocks))
    titles = _named_titles(form, markers) if form.has_named_title else _bare_title(form, markers)
    # Alone in a list or a quotation, a label is not the agent's own answer.
    firsts = titles or [each for each in markers if each.key and not each.prefix][:1]
    ends = [*(each.line for each in firsts[1:]), len(lines)]
    pairs = zip(firsts, ends, strict=False)
    return blocks, [_outline(form, blocks, first, end, wrapper_ends) for first, end in pairs]


def _markers(form: DocumentForm, blocks: Blocks) -> Iterator[Marker]:
    return filter(None, (form.root.divider.marker_at(blocks, line) for line in blocks.span))


def _named_titles(form: DocumentForm, markers: list[Marker]) -> list[Marker]:
    """Gives the titles that have a part under them, or else the last one if the reply has no part at all."""
    levels = (each.level for each in markers if each.key == TITLE and each.level < NO_HEADING)
    level = next(levels, NO_HEADING)
    # Further down, the title's words are a text's own, or the heading of an item.
    has_items = any(field.table.get("layout") == "sections" for field in form.root.fields.values())
    deepest = level if has_items else max(level, NO_HEADING - 1)
    declared: list[Marker] = []
    for marker in markers:
        is_under_title = bool(declared) and declared[-1].key == TITLE
        is_list_item = marker.prefix and not (marker.is_label or is_under_title)
        if marker.named and not is_list_item and (marker.key != TITLE or marker.level <= deepest):
            declared.append(marker)
    titles = [this for this, after in pairwise(declared) if this.key == TITLE and after.key != TITLE]
    return titles or (declared[-1:] if all(each.key == TITLE for each in declared) else [])


def _bare_title(form: DocumentForm, markers: list[Marker]) -> list[Marker]:
    """Gives the title that is only a value: the heading that the first declared part stands under."""
    before, after = form.title.caption["text"].strip(), form.title.caption.get("after", "").strip()
    headings: list[Marker] = []
    for marker in markers:
        if marker.named and (headings or marker.level < NO_HEADING):
            highest = min((each.level for each in headings), default=0)
            level = highest + 1 if form.root.divider.lead else marker.level
            return ([each for each in headings if each.level < level] or headings)[-1:]
        text = without_bold(marker.text) if after else marker.text
        if not marker.named and marker.level < NO_HEADING and text.lower().endswith(after.lower()):
            value = text[: len(text) - len(after)].removeprefix(before).strip()
            headings.append(marker._replace(named=HeadingMatch(TITLE, value)))
    return []


def _outline(form: DocumentForm, blocks: Blocks, first: Marker, end: int, breaks: set[int]) -> Outline:
    title = first if first.key == TITLE else None
    body = blocks.part(range(first.line + (first.height if title else 0), end))
    parts = list(form.root.divider.parts(body, breaks))
    last = max((index for index, part in enumerate(parts) if part.marker.key), default=0)
    if footer := _footer(form, body, parts[last]):
        parts[last] = parts[last]._replace(body=range(parts[last].body.start, footer.start))
    return Outline(first.line, title, body, parts, footer, is_fenced=not breaks.isdisjoint(body.span))


def _footer(form: DocumentForm, body: Blocks, part: Part) -> range:
    """Gives the last paragraph of a part that takes prose, if a rule or its own words set it apart."""
    field = form.root.fields.get(part.marker.key or TITLE)
    if not (field and field.takes_prose and part.marker.named):
        return range(0)
    own = body.part(part.body)
    footer = ruled_off(own) or (closing_paragraph(own) if drops_closing(field) else range(0))
    above = own.filled(range(own.span.start, footer.start))[-1:]
    # With nothing before it, the paragraph is the value itself.
    is_value = not (above or part.marker.named.value) or any(
        line in own.headings or (own.lines[line].rstrip("*").endswith(":") and field.claims(own, line))
        for line in above
    )
    is_continued = footer.start == own.span.start or any(field.claims(own, line) for line in footer)
    return range(0) if is_value or is_continued else footer


def _unwrapped(form: DocumentForm, blocks: Blocks) -> tuple[Blocks, set[int]]:
    """Gives the blocks without the fences that wrap whole documents, and the lines where those ended."""
    wrappers = [fence for fence in blocks.fences if _holds_document(form, blocks, fence)]
    if not wrappers:
        return blocks, set()
    before = _markers(form, blocks.part(range(wrappers[0].lines.start)))
    if any(_may_open_document(form, marker) for marker in before):
        return blocks, set()
    lines, ends = list(blocks.lines.values()), set()
    starts = [fence.lines.start for fence in wrappers]
    for fence, (start, limit) in zip(wrappers, pairwise([*starts, len(lines)]), strict=True):
        # Writers nest code blocks in a wrapper of the same length, so the last fence line is the end.
        if end := next((line for line in range(limit - 1, start, -1) if closes(fence, lines[line])), None):
            lines[start] = lines[end] = ""
            ends.add(end)
    return Blocks(lines), ends


def _may_open_document(form: DocumentForm, marker: Marker) -> bool:
    """Tells whether a fence below the marker may be part of a text, and so no wrapper."""
    if marker.level == NO_HEADING:
        return bool(marker.named and marker.is_label)
    return bool(marker.named or (form.root.divider.lead and not form.has_named_title))


def _holds_document(form: DocumentForm, blocks: Blocks, fence: CodeFence) -> bool:
    if fence.language not in _WRAPPER_LANGUAGES:
        return False
    content = (blocks.lines[number] for number in fence.lines[1:])
    named = (form.names.match(line.lstrip("# ")) for line in content if line.startswith(("#", "**")))
    if not form.has_named_title:
        return any(named)
    first = next(named, None)
    return first is not None and (first.key == TITLE or bool(fence.language))


# markdown.unread --------------------------------------------------------------------------------------------
# The one place that decides what text costs if it is in no value.
#
# Beside a value that lets work through, it is an error in a strict document and a warning in any other. No
# list of words can tell whether such text takes an approval back, so its place decides. After the document's
# end only the closing lines that we know are free, and in no place is a line that sets a condition.


_UNDECLARED = ("section", "column", "label")


class Leftovers:
    """What is left of a reply once its document has been read into `value`."""

    def __init__(
        self, form: DocumentForm, blocks: Blocks, outline: Outline, value: Mapping[str, Any]
    ) -> None:
        self._form = form
        self._blocks = blocks
        self._outline = outline
        self._absent = [field for name, field in form.root.fields.items() if name not in value]
        self._stance: Stance = form.stance(value)

    def problems(self, unread: list[Unread], continued: list[int], refused: set[int]) -> Iterator[Problem]:
        """Gives the cost of each unread text, but for those on the lines that are refused already."""
        footer = self._footer(unread)
        is_long = sum(len(self._blocks.lines[line]) for line in footer) > LONGEST_FOOTER
        unread = [self._in_footer(each, is_long) if each.line in footer else each for each in unread]
        reported = {each.line for each in unread if each.kind != "aside"} - footer
        disputes: dict[Steps, Problem] = {}  # one for each enum is enough
        left = []
        for each, said in self._statements(sorted(unread, key=lambda each: each.line)):
            conflict = self._stance.conflict_in(each.text, said) if each.kind != "box" else None
            if conflict and self._is_refused(conflict):
                problem = _disagreement(conflict.stated, each.line, each.text)
                disputes.setdefault(problem.steps, problem)
            elif conflict and each.line not in reported:
                message = f"{quoted(each.text)} may disagree with {quoted(str(conflict.stated.value))}"
                yield Problem(conflict.stated.steps, "other_value", each.line, message, is_error=False)
                continue
            elif each.line not in reported and each.kind == "aside" and self._matters(each, said):
                each = each._replace(kind="reason")
            left.append(each)
        yield from disputes.values()
        yield from self._last_words(set(continued) - {each.line for each in unread})
        refused = refused | {problem.line for problem in disputes.values()}
        yield from self._priced([each for each in left if each.line not in refused])

    def _last_words(self, lines: set[int]) -> Iterator[Problem]:
        """Gives an error for each line that was read as part of a text, and yet takes a value back."""
        for line in filter(self._blocks.is_prose, lines):
            if (text := self._blocks.lines[line]) and (stated := self._stance.overruled_by(text)):
                yield _disagreement(stated, line, text)

    def _priced(self, unread: Sequence[Unread]) -> Iterator[Problem]:
        """Gives one problem for each run of unread lines."""
        stance, previous = self._stance, -2
        where = self._where_text_belongs() if stance.is_strict else ""
        free = ("aside", "inside", "box", *["reason"] * (not stance.lets_through))
        for steps, line, text, advice, kind in unread:
            if kind == "box" and stance.is_strict:
                message = f"{quoted(text)} is not ticked; tick it if it holds{self._way_out()}"
                yield Problem(steps, "unread", line, message, stance.needs_ticks)
            elif kind in _UNDECLARED:
                message = f"the {kind} {quoted(text)} is not declared, and was not read{where}"
                yield Problem(steps, "undeclared", line, message, stance.is_strict)
            elif kind in free or stance.is_restated_by(text):
                continue
            elif line != previous + 1 or text != self._blocks.lines[line]:
                message = f"{quoted(text)} was not read; {advice}{where}"
                yield Problem(steps, "unread", line, message, stance.is_strict)
            previous = line

    def _footer(self, unread: Sequence[Unread]) -> set[int]:
        """Gives the lines of prose that follow the last thing that was read."""
        body = self._outline.body
        texts = (each for each in unread if each.kind in ("text", "prose"))
        whole = {each.line for each in texts if each.text == body.lines.get(each.line)}
        lines = set(takewhile(lambda line: line in whole and body.is_prose(line), reversed(body.filled())))
        return lines if any(part.marker.key for part in self._outline.parts) else set()

    def _in_footer(self, unread: Unread, is_long: bool) -> Unread:
        text = unread.text
        if unread.kind in ("aside", "inside"):
            return unread
        if self._is_harmless(text):
            return unread._replace(kind="aside")
        unread = unread._replace(steps=(), advice="it is in no section")
        if text.startswith(("#", ">", "<", "**")) or FILE_AND_LINE.search(text):
            return unread  # it is content, whatever the verdict
        is_free = not (self._stance.has_verdict or is_long or unread.kind == "text")
        return unread._replace(kind="aside" if is_free else "reason")

    def _is_harmless(self, text: str) -> bool:
        """Tells whether a line is a known closing, repeats the verdict, or is like `Blockers: none`."""
        if is_closing(text) or self._stance.is_restated_by(text, any_label=True):
            return True
        label, _, rest = text.replace("*", "").partition(":")
        if rest.strip(" .").lower() != "none":
            return False
        holding = [str(value).lower() for each in self._stance.stated for value in each.choices.holding]
        objections = (field for field in self._absent if field.is_conditional)
        return label.strip().lower() in holding or any(_is_alike(field, label) for field in objections)

    def _statements(self, unread: Sequence[Unread]) -> Iterator[tuple[Unread, Statement]]:
        """Gives each text cut at its label. A heading, or a label alone, is the label of the next line."""
        above, title = None, self._outline.title
        for each in unread:
            if title and each.line == title.line:
                yield each, Statement(each.text, each.text, TITLE)
                continue
            said = self._stance.statement_in(each.text)
            is_under = not said.label or (each.line in self._blocks.items and said.key is None)
            yield each, above._replace(text=said.text) if above and is_under else said
            is_heading = each.line in self._blocks.headings and not said.label
            above = Statement(each.text, "") if is_heading else None if said.text else said

    def _is_refused(self, conflict: Conflict) -> bool:
        """Tells whether a conflict is an error. A fence may hold somebody else's approval."""
        may_be_quoted = self._outline.is_fenced and self._stance.lets_through and conflict.stated.is_verdict
        return conflict.is_certain or self._stance.is_strict or may_be_quoted

    def _matters(self, aside: Unread, said: Statement) -> bool:
        """Tells whether an aside sets a condition on a verdict, or holds what an absent section should."""
        if aside.line in self._blocks.code:
            return False
        if self._stance.has_verdict and sets_condition(aside.text) and not self._is_harmless(aside.text):
            return True
        text = said.text.lstrip("-*1. ")
        for field in self._absent if said.label and text.strip("0.") else ():
            if field.has_default and said.key == field.name:
                return True
            is_about = field.is_conditional and (said.key == field.name or _is_alike(field, said.label))
            if is_about and not is_none(text, field.caption["text"]):
                return True
        return False

    def _where_text_belongs(self) -> str:
        texts = (each for each in self._form.root.fields.values() if each.is_text)
        free = [each for each in texts if not (each.is_conditional or each.is_bound or each.is_lead)]
        # The last sections are the ones for general remarks, as a rule.
        places = listed([f"`{field.opening}`" for field in free[-2:]], "or") if free else ""
        return (f". Move it to {places}, or leave it out" if free else ". Leave it out") + self._way_out()

    def _way_out(self) -> str:
        for _, name, choices, _ in self._stance.enums:
            if choices.holding:
                return f"; if it holds the work back, set {quoted(name)} to {choices.listed(choices.holding)}"
        return ""


def _is_alike(field: Layout, label: str) -> bool:
    """Tells whether a label is like the field's heading, as "Blockers" is like "Blocking Issues"."""
    heading, said = stems(field.caption["text"]), stems(label)
    is_short_form = heading[:1] == said[:1] and set(said) <= set(heading)
    return bool(said) and (heading[:1] == said[-1:] or is_short_form)


def _disagreement(stated: Stated, line: int, text: str) -> Problem:
    message = f"{quoted(text)} disagrees with {quoted(str(stated.value))}; state one value, and name no other"
    return Problem(stated.steps, "enum", line, message)


# markdown.reader --------------------------------------------------------------------------------------------
# A markdown reply as JSON, judged by the same checker as any other reply.


class Reading(NamedTuple):
    """The outcome of reading a reply. `value` is None if there are errors."""

    value: Any
    errors: list[Fault]
    warnings: list[Fault]
    lines: Mapping[str, int]  # by JSON Pointer, counted from 1

    def line_of(self, path: str) -> int:
        """Gives the line of the value at a JSON Pointer, or else of the nearest thing around it."""
        return _line_of(self.lines, path)


def read_document(contract: Contract, text: str) -> Reading:
    try:
        return _read_reply(contract, form_of(contract), lines_of(text))
    except LimitError as limit:
        return _refusal(limit.code, limit.line, str(limit))


def _read_reply(contract: Contract, form: DocumentForm, lines: list[str]) -> Reading:
    blocks, outlines = outlines_in(form, lines)
    if fence := blocks.open_fence:
        message = f"this fence is never closed; unless the reply was cut off, end it with {fence.marker[:20]}"
        return _refusal("truncated", fence.lines.start, message)
    if not outlines:
        parts = listed(f"`{field.opening}`" for field in form.root.fields.values() if not field.is_lead)
        return _refusal("no_document", 0, f"expected a markdown document `{form.title.opening}` with {parts}")
    first, *others = outlines
    reading = _read(contract, blocks, first, is_first=True)
    for other in others:
        if reading.errors or _read(contract, blocks, other).value != reading.value:
            choices = "".join(
                f", whose {quoted(each.name)} is one of {each.choices}" for each in form.stance({}).enums
            )
            message = f"a second document starts here, after the one on line {first.start + 1}; send just one"
            return _refusal("ambiguous", other.start, message + choices)
    return reading


def _read(contract: Contract, blocks: Blocks, outline: Outline, is_first: bool = False) -> Reading:
    """Reads one document. The first of a reply also answers for the preamble, and for code anywhere."""
    form = form_of(contract)
    value, notes = _collected(_document(form, blocks, outline, is_first))
    located = {pointer(note.steps): note for note in notes if isinstance(note, Located)}
    lines = {path: note.line + 1 for path, note in located.items()}
    problems = [note for note in notes if isinstance(note, Problem)]
    faults = []
    if value is not None:
        unread = [note for note in notes if isinstance(note, Unread)]
        continued = [line for note in notes if isinstance(note, Continued) for line in note.lines]
        faults = list(_checked(contract, value, problems, located, lines))
        read = {each.line for each in located.values() if each.steps and not each.gap}
        problems += _comments(blocks, outline.body.span.stop, unread, read)
        refused = {problem.line for problem in problems if problem.is_error}
        problems += Leftovers(form, blocks, outline, value).problems(unread, continued, refused)
    errors = _capped([*(_fault(problem) for problem in problems if problem.is_error), *faults])
    warnings = _capped([_fault(problem) for problem in problems if not problem.is_error])
    return Reading(None if errors else value, [_with_form(form, error) for error in errors], warnings, lines)


def _document(form: DocumentForm, blocks: Blocks, outline: Outline, is_first: bool) -> Notes:
    yield Located((), outline.start)
    value = yield from _title(form, outline)
    value |= yield from form.root.read_parts((), outline.body, outline.parts)
    yield from unread_lines((), blocks, outline.footer, "it is in no section", "prose")
    if is_first:
        yield from unread_lines(
            (), blocks, blocks.filled(range(outline.start)), "it is in no section", "aside"
        )
        yield from () if form.code_blocks else _code(blocks, outline.start)
    return value


def _collected(reading: Notes) -> tuple[Any, list[Note]]:
    """Gives the value and the notes of a reading. After too many errors it stops, with no value."""
    notes, errors = [], 0
    while errors < MAX_COUNTED_FAULTS:
        try:
            notes.append(note := next(reading))
        except StopIteration as end:
            return end.value, notes
        errors += isinstance(note, Problem) and note.is_error
    return None, notes


def _title(form: DocumentForm, outline: Outline) -> Notes:
    title, marker = form.title, outline.title
    if not (marker and marker.named):
        if not title.is_bound:
            yield Problem(
                (), "no_title", outline.start, f"the document should open with `{title.opening}`", False
            )
        return {}
    _, text, aside = marker.named
    for remark in filter(None, [aside, "" if title.is_bound else text]):
        yield Unread((), marker.line, remark, "keep the title as it is in the template", "aside")
    return (yield from title.read_part((), text, marker.line)) if title.is_bound else {}


def _code(blocks: Blocks, start: int) -> Iterator[Problem]:
    """Gives the errors for banned code. A preamble is no part of the document, and may hold some."""
    advice = "is not allowed here; say in words what it shows, and where it is"
    blocks_inside = (line for line in blocks.code_starts if line > start)
    yield from (Problem((), "code_block", line, f"a code block {advice}") for line in blocks_inside)
    pasted = (lines.start for lines in pasted_in(blocks) if lines.start not in blocks.code)
    if first := next((line for line in pasted if line > start), None):
        yield Problem((), "code_block", first, f"a diff or pasted code {advice}")


def _comments(blocks: Blocks, length: int, unread: Sequence[Unread], read: set[int]) -> Iterator[Problem]:
    """Gives an error for each HTML comment that hides a value from a person who sees the reply rendered."""
    end = -1
    for line, text in sorted(
        (each.line, each.text) for each in unread if "<!--" in each.text and each.kind != "box"
    ):
        before, opening, rest = CODE_SPAN.sub("", text).rpartition("<!--")
        if line > end and line not in blocks.code and opening and "-->" not in rest:
            end = next((below for below in range(line + 1, length) if "-->" in blocks.lines[below]), length)
            if (end < length or not before.strip()) and not read.isdisjoint(range(line, end)):
                message = "the HTML comment that opens here hides the document; write it outside the comment"
                yield Problem((), "commented_out", line, message)


def _checked(
    contract: Contract,
    value: Any,
    problems: Sequence[Problem],
    located: Mapping[str, Located],
    lines: Mapping[str, int],
) -> Iterator[Fault]:
    """Gives the checker's faults with their lines, but for those that only echo a value that was not read."""
    unreadable = {pointer(problem.steps) for problem in problems if problem.is_error}
    for fault in check(contract, value):
        path = fault["path"]
        if not (path in unreadable or (unreadable and fault["code"] in ("null", "too_many"))):
            gap = f"{located[path].gap}: " if path in located and located[path].gap else ""
            yield {**fault, "message": gap + fault["message"], "line": _line_of(lines, path)}


def _with_form(form: DocumentForm, error: Fault) -> Fault:
    keys, title = keys_of(error["path"]), form.title
    is_title = title.is_bound and keys[:1] in ([title.name], [title.remark])
    expected = f"`{title.opening}`" if is_title else form.root.inner_form(keys)
    return {**error, "message": f"{error['message']}. The form is {expected}"} if expected else error


def _line_of(lines: Mapping[str, int], path: str) -> int:
    while path and path not in lines:
        path = path.rpartition("/")[0]
    return lines.get(path, 1)


def _capped(faults: list[Fault]) -> list[Fault]:
    """Gives the faults in the order of their lines, and no more than are worth listing."""
    faults = sorted(faults, key=lambda fault: fault["line"])
    if len(faults) > LISTED_FAULTS:
        message = f"at least {len(faults) - LISTED_FAULTS:,} more, from here on, are not listed"
        faults[LISTED_FAULTS:] = [_fault(Problem((), "too_many", faults[LISTED_FAULTS]["line"] - 1, message))]
    return faults


def _fault(problem: Problem) -> Fault:
    steps, code, line, message, _ = problem
    where = f"{place(steps)}: " if steps else ""
    return {"path": pointer(steps), "code": code, "message": where + message, "line": line + 1}


def _refusal(code: str, line: int, message: str) -> Reading:
    return Reading(None, [_fault(Problem((), code, line, message))], [], {})


# markdown ---------------------------------------------------------------------------------------------------
# Records as markdown documents.
#
# A document is a tree of `layouts`, which `form` builds from its table. Each layout writes its value and reads
# it back, and hands parts of its lines to the layouts inside it. While reading, it yields `notes` on what is
# wrong or was not read. `outline` finds the document in a reply, `unread` decides what the text that is left
# over costs, and `reader` tells that story.


__all__ = ["Placeholder", "Reading", "read_document", "render_document"]
