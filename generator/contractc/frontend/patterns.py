"""The regular expressions that can mean the same in Python and JavaScript.

A pattern means what it means to JavaScript in Unicode mode, as in JSON Schema. Python gets a spelling
with the same meaning, since `$`, `.`, `\\d`, `\\w` and `\\s` all differ there.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from contractc import ir
from contractc.limits import MAX_DEPTH

_SPACE = r"\t-\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff"
_NOT_SPACE = (
    r"\x00-\x08\x0e-\x1f!-\x9f\xa1-\u167f\u1681-\u1fff\u200b-\u2027\u202a-\u202e\u2030-\u205e"
    r"\u2060-\u2fff\u3001-\ufefe\uff00-\U0010ffff"
)
# As members of a Python class, under the ASCII flag.
_SETS = {r"\d": r"\d", r"\D": r"\D", r"\w": r"\w", r"\W": r"\W", r"\s": _SPACE, r"\S": _NOT_SPACE}
_ANCHORS = {"^": "^", "$": r"\Z", r"\b": r"\b"}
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


@dataclass
class _Part:
    """A group, or whatever a repeat would apply to."""

    repeatable: bool = True
    unbounded: bool = False


def compile_pattern(source: str) -> ir.Pattern:
    spellings = []
    groups = [_Part()]
    last = _Part(repeatable=False)
    for match in _TOKEN.finditer(source):
        token = match[0]
        spelling = _Spelling(token, _ANCHORS.get(token, token))
        if match["repeat"]:
            groups[-1].unbounded |= _is_unbounded(token, last)
            last = _Part(repeatable=False)
        elif match["open"]:
            groups.append(_opened(token, len(groups)))
            last = _Part(repeatable=False)
        elif token == ")":
            if len(groups) == 1:
                raise UnusablePattern(r"a `)` closes no group; write `\)` for the character")
            last = groups.pop()
            groups[-1].unbounded |= last.unbounded
        elif token in _ANCHORS or token == "|":
            last = _Part(repeatable=False)
        else:
            spelling, last = _class(token) if match["set"] else _atom(token), _Part()
        spellings.append(spelling)
    python = "(?a)" + "".join(spelling.python for spelling in spellings)
    try:
        re.compile(python)
    except (re.error, OverflowError, ValueError) as error:
        raise UnusablePattern(getattr(error, "msg", str(error))) from None
    is_regular = not any(spelling.ecma in ("(?=", "(?!", r"\b") for spelling in spellings)
    return ir.Pattern("".join(spelling.ecma for spelling in spellings), python, is_regular)


def _opened(token: str, depth: int) -> _Part:
    if token not in ("(", "(?:", "(?=", "(?!"):
        raise UnusablePattern(
            f"`{token}` (flags, names, lookbehind) differs between Python and JavaScript;"
            " use `(`, `(?:`, `(?=` or `(?!`"
        )
    if depth > MAX_DEPTH:
        raise UnusablePattern(f"its groups nest past the limit of {MAX_DEPTH}")
    return _Part(repeatable=token in ("(", "(?:"))


def _is_unbounded(repeat: str, repeated: _Part) -> bool:
    if not repeated.repeatable:
        raise UnusablePattern(f"`{repeat}` has nothing that it can repeat; escape it if it is text")
    if repeat.startswith("{,"):
        raise UnusablePattern(f"JavaScript does not take `{repeat}`; write `{{0{repeat[1:]}`")
    unbounded = repeat[0] in "*+" or ",}" in repeat
    if unbounded and repeated.unbounded:
        raise UnusablePattern(
            "one unbounded repeat inside another can take exponential time; bound one, as in `{1,20}`"
        )
    return unbounded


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
    """One character, as itself or escaped. JavaScript refuses a needless escape, so that is dropped."""
    if token[0] != "\\":
        return _Spelling(token, re.escape(token))
    if re.fullmatch(r"\\([tnrfv]|x..|u(?![dD][89a-fA-F])....)", token):
        return _Spelling(token, token)
    if len(token) == 2 and not token[1].isalnum():
        return _Spelling(token if token[1] in escapable else token[1], re.escape(token[1]))
    instead = _INSTEAD.get(token, "the character itself, or do without")
    raise UnusablePattern(f"`{token}` does not mean the same in Python and JavaScript; write {instead}")
