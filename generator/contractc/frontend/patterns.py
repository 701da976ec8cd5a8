"""The regular expressions that can mean the same in Python and JavaScript.

A pattern means what it means to JavaScript in Unicode mode, as in JSON Schema. Python gets a spelling
with the same meaning, since `$`, `.`, `\\d`, `\\w` and `\\s` all differ there.
"""

import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from contractc import ir
from contractc.frontend.backtracking import Characters, Group, Repeat, may_be_exponential
from contractc.limits import MAX_DEPTH

_SPACE = r"\t-\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff"
_NOT_SPACE = (
    r"\x00-\x08\x0e-\x1f!-\x9f\xa1-\u167f\u1681-\u1fff\u200b-\u2027\u202a-\u202e\u2030-\u205e"
    r"\u2060-\u2fff\u3001-\ufefe\uff00-\U0010ffff"
)
# As members of a Python class, under the ASCII flag.
_SETS = {r"\d": r"\d", r"\D": r"\D", r"\w": r"\w", r"\W": r"\W", r"\s": _SPACE, r"\S": _NOT_SPACE}
_ANCHORS = {"^": "^", "$": r"\Z", r"\b": r"\b"}
_LOOKAHEADS = ("(?=", "(?!")
_OPENINGS = ("(", "(?:", *_LOOKAHEADS)
_SYNTAX = frozenset(r"^$\.*+?()[]{}|/")
# Inside a class, the engines of constrained decoders would read these as operations on sets.
_SET_OPERATORS = {"[": r"\[", "&": r"\x26", "~": r"\x7e"}
_INSTEAD = {r"\A": "^", r"\Z": "$", r"\z": "$", r"\p": "a class of ranges", r"\P": "a class of ranges"}

_ESCAPE = r"\\(?:x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|.|\Z)"
_TOKEN = re.compile(
    rf"(?P<set>\[(?:\\.|[^\]\\])*\]?)|(?P<repeat>(?:[*+?]|\{{[0-9]*,[0-9]*\}}|\{{[0-9]+\}})\??)"
    rf"|(?P<open>\((?:\?.?)?)|{_ESCAPE}|.",
    re.DOTALL,
)
_MEMBER = re.compile(rf"(?P<low>{_ESCAPE}|.)(?:-(?P<high>{_ESCAPE}|.))?", re.DOTALL)


class UnusablePattern(ValueError):
    """Says why, and what to write instead."""


class _Spelling(NamedTuple):
    ecma: str
    python: str


class _Unbounded(NamedTuple):
    source: str
    part: Group
    holds_another: bool


def compile_pattern(source: str) -> ir.Pattern:
    spellings = _spellings(source)
    python = "(?a)" + "".join(spelling.python for spelling in spellings)
    try:
        re.compile(python)
    except (re.error, OverflowError, ValueError) as error:
        raise UnusablePattern(getattr(error, "msg", str(error))) from None
    for repeat in _unbounded_repeats(spellings):
        if repeat.holds_another and may_be_exponential(repeat.part):
            raise UnusablePattern(_exponential(repeat))
    is_regular = not any(spelling.ecma in (*_LOOKAHEADS, r"\b") for spelling in spellings)
    return ir.Pattern("".join(spelling.ecma for spelling in spellings), python, is_regular)


def why_slow(source: str) -> str | None:
    """Gives the warning for a usable pattern such as `(a|a)*`, which stored registries may hold, or None."""
    slow = (repeat for repeat in _unbounded_repeats(_spellings(source)) if may_be_exponential(repeat.part))
    return next(map(_exponential, slow), None)


def _exponential(repeat: _Unbounded) -> str:
    return (
        f"`{repeat.source}` may match one text in several ways, which can take exponential time; "
        "start each round with a character that the rest cannot match, as in `(-[a-z]+)*`"
    )


def _spellings(source: str) -> list[_Spelling]:
    spellings = []
    groups: list[str] = []
    is_repeatable = False
    for match in _TOKEN.finditer(source):
        token = match[0]
        spelling = _Spelling(token, _ANCHORS.get(token, token))
        if match["repeat"]:
            _check_repeat(token, is_repeatable)
            is_repeatable = False
        elif match["open"]:
            groups.append(token)
            _check_group(token, len(groups))
            is_repeatable = False
        elif token == ")":
            if not groups:
                raise UnusablePattern(r"a `)` closes no group; write `\)` for the character")
            is_repeatable = groups.pop() not in _LOOKAHEADS
        elif token in _ANCHORS or token == "|":
            is_repeatable = False
        else:
            spelling, is_repeatable = _class(token) if match["set"] else _atom(token), True
        spellings.append(spelling)
    return spellings


def _check_group(token: str, depth: int) -> None:
    if token not in _OPENINGS:
        raise UnusablePattern(
            f"`{token}` (flags, names, lookbehind) differs between Python and JavaScript;"
            " use `(`, `(?:`, `(?=` or `(?!`"
        )
    if depth > MAX_DEPTH:
        raise UnusablePattern(f"its groups nest past the limit of {MAX_DEPTH}")


def _check_repeat(repeat: str, is_repeatable: bool) -> None:
    if not is_repeatable:
        raise UnusablePattern(f"`{repeat}` has nothing that it can repeat; escape it if it is text")
    if repeat.startswith("{,"):
        raise UnusablePattern(f"JavaScript does not take `{repeat}`; write `{{0{repeat[1:]}`")


def _unbounded_repeats(spellings: list[_Spelling]) -> Iterator[_Unbounded]:
    """Gives each group that is repeated without a bound, the inner ones first."""
    samples = _samples(spellings)
    groups = [(0, Group([[]]))]  # those that are open, each with the index of its `(`
    start = last_unbounded = -1
    for index, (token, python) in enumerate(spellings):
        branches = groups[-1][1].branches
        if token in _OPENINGS:
            groups.append((index, Group([[]])))
        elif token == ")":
            start, group = groups.pop()
            if spellings[start].ecma not in _LOOKAHEADS:  # leaving a test out only adds ways to match
                groups[-1][1].branches[-1].append(group)
        elif token == "|":
            branches.append([])
        elif token[0] in "*+?{":
            repeat = branches[-1][-1] = Repeat(branches[-1][-1], *_counts(token))
            if repeat.most is None and isinstance(repeat.part, Group):
                source = "".join(spelling.ecma for spelling in spellings[start : index + 1])
                yield _Unbounded(source, repeat.part, holds_another=last_unbounded > start)
            last_unbounded = index if repeat.most is None else last_unbounded
        elif token != r"\b":
            members = [] if token in _ANCHORS else re.findall(python, samples, re.ASCII)
            branches[-1].append(Characters(frozenset(members)))


def _counts(repeat: str) -> tuple[int, int | None]:
    if repeat[0] != "{":
        return int(repeat[0] == "+"), 1 if repeat[0] == "?" else None
    counts = repeat.strip("{}?").split(",")
    return int(counts[0]), int(counts[-1]) if counts[-1] else None


def _samples(spellings: list[_Spelling]) -> str:
    """Gives each character at which a class may start. If two classes overlap, they share one of these."""
    python = "".join(spelling.python for spelling in spellings)
    escaped = (int(digits, 16) for digits in re.findall(r"\\u([0-9a-fA-F]{4})", python))
    named = {*range(256), *map(ord, python), *escaped}
    return "".join(chr(min(code + step, sys.maxunicode)) for code in named for step in (0, 1))


def _atom(token: str) -> _Spelling:
    if token == ".":
        return _Spelling(token, r"[^\n\r\u2028\u2029]")
    if token in _SETS:
        return _Spelling(token, f"[{_SETS[token]}]")
    return _Spelling(f"\\{token}", f"\\{token}") if token in "{}]" else _character(token, _SYNTAX)


def _class(token: str) -> _Spelling:
    parts = re.fullmatch(r"(\[\^?+)((?:\\.|[^\]\\])+)\]", token, re.DOTALL)
    if not parts or parts[2].startswith("[:"):
        raise UnusablePattern(rf"`{token}` is an empty, unclosed or POSIX class; write a `]` in one as `\]`")
    ecma = python = parts[1]
    for member in _MEMBER.finditer(parts[2]):
        ends = [end for end in member.group("low", "high") if end]
        if len(ends) == 2 and any(end in _SETS for end in ends):
            raise UnusablePattern(f"`{member[0]}` is no range; put the `-` last in the class")
        spelt = list(map(_class_member, ends))
        ecma += "-".join(end.ecma for end in spelt)
        python += "-".join(end.python for end in spelt)
    return _Spelling(ecma + "]", python + "]")


def _class_member(token: str) -> _Spelling:
    if token in _SETS:
        return _Spelling(token, _SETS[token])
    ecma, python = _character(token, _SYNTAX | {"-"})
    return _Spelling(_SET_OPERATORS.get(ecma, ecma), python)


def _character(token: str, escapable: frozenset[str]) -> _Spelling:
    """Gives the spellings of one character. JavaScript refuses a needless escape, so that is dropped."""
    if token[0] != "\\":
        return _Spelling(token, re.escape(token))
    if re.fullmatch(r"\\([tnrfv]|x..|u(?![dD][89a-fA-F])....)", token):
        return _Spelling(token, token)
    if len(token) == 2 and not token[1].isalnum():
        return _Spelling(token if token[1] in escapable else token[1], re.escape(token[1]))
    instead = _INSTEAD.get(token, "the character itself, or do without")
    raise UnusablePattern(f"`{token}` does not mean the same in Python and JavaScript; write {instead}")
