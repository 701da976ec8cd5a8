"""Frontmatter that is not valid YAML, read line by line as its author meant it.

The usual cause is a description that holds `: ` without quotes, and that may run on over lines such
as `user: "..."` that are not indented.
"""

import re
import textwrap
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from contractc.diagnostics import CommandError, Location
from contractc.hosts import split_tools
from contractc.workspace.frontmatter.entries import KeyLines, mapping_in

# What the hosts act on. These end a description, and never take in a stray line of prose.
_SETTINGS = frozenset(
    {"name", "tools", "disallowedTools", "allowed-tools", "model", "effort", "color", "permissionMode"}
    | {"memory", "isolation", "maxTurns", "background", "skills", "hooks", "mcpServers", "target"}
    | {"mcp-servers", "handoffs", "disable-model-invocation", "user-invocable"}
)
# In lower case, `agent`, `context` and `examples` are keys that people use.
_DIALOGUE = re.compile(r"(?i:user|assistant|human|commentary|example)|Agent|Context|Examples")
_MOST_LEVELS = 8

_KEY = re.compile(r"(?P<key>[A-Za-z_][\w.-]*) *:(?P<gap>\s+|$)?")
_EXAMPLE_TAG = re.compile(r"</?example>")
_ITEM = re.compile(r"^-(?: |$)", re.MULTILINE)
_BLOCK_INDICATOR = re.compile(r"[|>][+-]?")
# Quotes around the whole text, as opposed to `"this" or "that"`.
_IN_QUOTES = re.compile(r"""(["'])(?!(?:(?!\1).)*\1[\s,])(.*)\1""", re.DOTALL)


def recover(source: str, top: Location, level: int = 0) -> tuple[dict[str, Any], list[KeyLines]]:
    """Gives the values, and entries that hold only text which is valid as it stands."""
    lines = [line.rstrip() for line in source.split("\n")[:-1]]
    starts = [*_key_lines(lines), len(lines)]
    for number, line in enumerate(lines[: starts[0]]):
        if not _is_remark(line):
            raise _unreadable("expected `key: value`", Location(top.path, top.line + number, 1, line))

    values: dict[str, Any] = {}
    entries = [KeyLines(None, _joined(lines[: starts[0]]), top)]
    examples = []
    for start, end in pairwise(starts):
        at = Location(top.path, top.line + start, 1, lines[start])
        own, astray = _cut_off_examples(lines[start:end])
        entry, value = _recover_entry(own, at, level)
        if values.setdefault(str(entry.key), value) != value:
            raise _unreadable(f"`{entry.key}` is given twice; keep one", at)
        entries.append(entry)
        examples += [astray] if astray else []
    if examples:
        values["description"] = "\n\n".join([str(values.get("description") or "").strip(), *examples]).strip()
    return values, entries


def _key_lines(lines: list[str]) -> Iterator[int]:
    in_examples = set(_example_lines(lines))
    keys = [None if number in in_examples else _key_of(line) for number, line in enumerate(lines)]
    prose_ends = -1
    for number, key in enumerate(keys):
        if key and number > prose_ends:
            yield number
            if key == "description":
                prose_ends = _last_prose_line(lines, keys, number)


def _last_prose_line(lines: list[str], keys: list[str | None], start: int) -> int:
    """Gives the last line that a description runs on to.

    What looks like a key above that line is a part of it.
    """
    last = start
    has_colon = ": " in lines[start].partition(":")[2]
    under_another_key = False
    for number in range(start + 1, len(lines)):
        key, runs_on = keys[number], last > start
        if key in _SETTINGS or key == "description":
            break
        if key:
            # `user:` is always prose. `Note:` is, in a description that has broken the rules already.
            is_prose = bool(_DIALOGUE.fullmatch(key)) or (key[0].isupper() and (has_colon or runs_on))
            under_another_key = key[0].islower()
        else:
            is_prose = _is_stray(lines[number]) and (runs_on or not under_another_key)
        last = number if is_prose else last
    return last


def _cut_off_examples(lines: list[str]) -> tuple[list[str], str]:
    """Examples that stand below a setting such as `color` are meant for the description."""
    if _key_of(lines[0]) in _SETTINGS:
        for number, line in enumerate(lines):
            if line.startswith("<example"):
                return lines[:number], _joined(lines[number:]).strip()
    return lines, ""


def _example_lines(lines: list[str]) -> Iterator[int]:
    """Gives the lines after an `<example>`, down to the one that closes it."""
    opened = None
    for number, line in enumerate(lines):
        for tag in _EXAMPLE_TAG.findall(line):
            if tag == "</example>" and opened is not None:
                yield from range(opened + 1, number + 1)
            opened = number if tag == "<example>" else None


def _key_of(line: str) -> str | None:
    match = _KEY.match(line)
    if match and (match["gap"] is not None or match["key"] in (*_SETTINGS, "description")):
        return match["key"]
    return None


def _recover_entry(lines: list[str], at: Location, level: int) -> tuple[KeyLines, Any]:
    key, source = str(_key_of(lines[0])), _joined(lines)
    parsed = mapping_in(source)
    if parsed is not None and list(parsed) == [key]:
        return KeyLines(key, source, at), parsed[key]

    end = len(lines)
    while _is_remark(lines[end - 1]):
        end -= 1
    for number, line in enumerate(lines[1:end], start=1):
        if key in _SETTINGS and _is_stray(line) and not lines[number - 1].endswith(","):
            cause = f"this line is neither `key: value` nor a part of `{key}`; is a closing `---` missing?"
            raise _unreadable(cause, Location(at.path, at.line + number, 1, line))
    own, remarks = _without_comments(key, lines[:end])
    value = _value_of(key, own[0].partition(":")[2].strip(), _joined(own[1:]), at, level)
    return KeyLines(key, _joined([*remarks, *lines[end:]]), at), value


def _without_comments(key: str, lines: list[str]) -> tuple[list[str], list[str]]:
    """Gives an entry's text apart from its comments.

    In a description a `#` is text, and beside a tool's name it never is.
    """
    if key == "description":
        return lines, []
    comment = re.compile(r"(?:^|\s)#.*" if _lists_tools(key) else r"^#.*")
    remarks = [found[0].strip() for found in map(comment.search, lines) if found]
    return [comment.sub("", line) for line in lines], remarks


def _lists_tools(key: str) -> bool:
    return key.lower().endswith("tools")


def _value_of(key: str, first: str, rest: str, at: Location, level: int) -> Any:
    """Gives an entry's value. `first` follows the key on its line, and `rest` is the lines under it."""
    if key == "description":
        return _text(first, textwrap.dedent(rest))
    rest = textwrap.dedent(re.sub(r"(?m)^[ \t]+", lambda margin: margin[0].expandtabs(2), rest))
    if not first and (_ITEM.match(rest) or _key_of(rest)):
        return _nested(rest, at._replace(line=at.line + 1), level + 1)
    return _tools(_text(first, rest)) if _lists_tools(key) else _text(first, rest)


def _tools(text: str) -> str | list[str]:
    """Gives only the names of the tools, since a quote left on one would lose the agent that tool."""
    names = [_text(name, "") for name in split_tools(text.strip("[], "))]
    return names if text.startswith("[") else ", ".join(names)


def _nested(source: str, at: Location, level: int) -> Any:
    if level > _MOST_LEVELS:
        raise _unreadable("it is nested too deeply to recover", Location(at.path, at.line))
    if not _ITEM.match(source):
        return recover(source, at, level)[0]
    items = []
    for text in _ITEM.split(source)[1:]:
        item = textwrap.dedent(f"  {text}")
        if parsed := mapping_in(f"item:\n  {text}"):
            items.append(parsed["item"])
        else:
            items.append(_nested(item, at, level + 1) if _key_of(item) else _text(item, ""))
        at = at._replace(line=at.line + text.count("\n"))
    return items


def _text(first: str, rest: str) -> str:
    text = (rest if _BLOCK_INDICATOR.fullmatch(first) else f"{first}\n{rest}").strip()
    quoted = _IN_QUOTES.fullmatch(text)
    return quoted[2] if quoted else text


def _is_remark(line: str) -> bool:
    return not line or line.startswith("#")


def _is_stray(line: str) -> bool:
    return not (_is_remark(line) or line[0] in " \t]" or _ITEM.match(line))


def _joined(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _unreadable(cause: str, at: Location) -> CommandError:
    return CommandError.because(f"the frontmatter is not valid YAML: {cause}", at)
