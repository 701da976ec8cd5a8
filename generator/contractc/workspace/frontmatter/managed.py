"""Keeping the frontmatter of a hand-written file in step with the registry.

The sum covers what the frontmatter says, not how. So its comments and layout stay the user's, and
only an entry whose value changes is written again.
"""

import json
import re
from collections.abc import Container, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from contractc.diagnostics import CommandError, Diagnostic, Location
from contractc.runtime.core.wording import listed
from contractc.workspace.checksums import checksum
from contractc.workspace.conflicts import hunks
from contractc.workspace.frontmatter.entries import KeyLines, comments, comments_in, mapping_in
from contractc.workspace.frontmatter.reading import Frontmatter, read
from contractc.workspace.frontmatter.tools import tool_list
from contractc.workspace.frontmatter.writing import block_lines, comment, enclose

_ADVICE = " (edit the values in the registry)"
_SUM_LINE = "# contractc:frontmatter sum={}" + _ADVICE
_SUM = re.compile(
    rf"^[ \t]*# contractc:frontmatter sum=([0-9a-f]{{0,12}})(?:{re.escape(_ADVICE)})?(.*)\n", re.MULTILINE
)
_ORDERED = ("permission",)  # in OpenCode, the last rule that matches wins
_ENDS_A_DOCUMENT = re.compile(r"---|^\.\.\.", re.MULTILINE)
_COMMENT_LINE = re.compile(r"^#.*\n", re.MULTILINE)


class Update(NamedTuple):
    text: str  # the header as it should be, which is the same text if it is fresh
    objection: Diagnostic | None = None  # what writing it would lose


def update(header: str, values: Mapping[str, Any], path: str) -> Update:
    """Gives the header that says `values`.

    A merge conflict is settled without objection, since `merge_edits` finds the hand edits in one.
    """
    if not header:
        return Update(_rewritten(Frontmatter({}, []), values) + "\n")
    sums = [sum_ for sum_, _ in _SUM.findall(header)]
    settled = _without_conflicts(header)
    try:
        present = read(settled, path)
    except CommandError as refusal:
        remarks = KeyLines(None, "".join(_COMMENT_LINE.findall(header)), Location(path))
        return Update(_rewritten(Frontmatter({}, [remarks]), values), refusal.diagnostics[0])

    if "tools" not in values and "*" in (tool_list(present.values.get("tools")) or ()):
        values = {**values, "tools": present.values["tools"]}  # both mean every tool
    text = _rewritten(present, values)
    if text != header and matching_sum(text) is None:  # it would not be read back as these values
        message = "contractc cannot update this frontmatter safely; write it as plain `key: value` lines"
        raise CommandError.because(message, Location(path))
    if not sums:
        return Update(text, _why_not_adopted(present, values))
    if settled != header or not _sums_of(present.values).isdisjoint([*sums, _sum_of(values)]):
        return Update(text)
    return Update(text, _edited(present, values))


def release(header: str) -> str:
    """Gives the header of a file that the registry no longer manages."""
    return _SUM.sub(_note_alone, header)


def _note_alone(sum_line: re.Match[str]) -> str:
    """Gives what somebody added to the line of the sum, as a comment of its own."""
    note = sum_line[2].strip().lstrip("# ")
    return f"# {note}\n" if note else ""


def is_sum_line(line: str) -> bool:
    found = _SUM.fullmatch(f"{line}\n")
    return found is not None and not _note_alone(found)


def matching_sum(header: str) -> str | None:
    """Gives the sum in the header, if its values are still those that the sum was taken of."""
    with suppress(CommandError):
        if (found := _SUM.search(header)) and found[1] in _sums_of(read(header, "").values):
            return found[1]
    return None


def _without_conflicts(header: str) -> str:
    """Gives the header with our side of each git conflict, and with any comment that only theirs has."""
    lines = [f"{line}\n" for line in header.split("\n")]
    for hunk in reversed(hunks(line[:-1] for line in lines)):
        ours, theirs = ("".join(lines[side.start : side.stop]) for side in (hunk.ours, hunk.theirs))
        present = set(comments(ours))
        added = [f"{remark}\n" for remark in comments(theirs) if remark not in present]
        lines[hunk.whole.start : hunk.whole.stop] = [ours, *added]
    return "".join(lines)[:-1]


def _why_not_adopted(present: Frontmatter, values: Mapping[str, Any]) -> Diagnostic | None:
    unsaid = [key for key in present.values if not _agree(key, present.values, values)]
    if not unsaid:
        return None
    message = (
        f"the registry does not say what this frontmatter says for {_named(unsaid)}; "
        "copy that into the registry, or remove it here"
    )
    return Diagnostic("error", message, present.place_of(unsaid[0]))


def _edited(present: Frontmatter, values: Mapping[str, Any]) -> Diagnostic:
    differing = [key for key in {**present.values, **values} if not _agree(key, present.values, values)]
    message = (
        f"the frontmatter was edited by hand, and differs from the registry in {_named(differing)}; "
        "make the edit in the registry, or undo it here"
    )
    return Diagnostic("error", message, present.place_of(differing[0]))


def _named(keys: list[str]) -> str:
    return listed(f"`{key}`" for key in keys)


def _rewritten(present: Frontmatter, values: Mapping[str, Any]) -> str:
    lines = [_SUM_LINE.format(_sum_of(values))]
    unwritten = dict(values)
    for entry in present.entries:
        own = {entry.key: unwritten.pop(entry.key)} if entry.key in unwritten else {}
        text = "".join(f"{line}\n" for line in _entry_lines(release(entry.source), own))
        lines += release(text).split("\n")[:-1]  # escaping can make a comment spell the line of a sum
    return enclose([*lines, *block_lines(unwritten)])


def _entry_lines(source: str, own: Mapping[str, Any]) -> Iterator[str]:
    """Gives the entry as it stands if that says `own` safely, or else written afresh among its comments."""
    if own and not _ENDS_A_DOCUMENT.search(source) and _meaning(mapping_in(source) or {}) == _meaning(own):
        yield from source.split("\n")[:-1]
        return
    beside, among, below = comments_in(source)
    first, *rest = block_lines(own) or [""]
    yield from map(comment, among)
    if first or beside:
        yield f"{first} {comment(beside)}".strip()
    yield from rest
    yield from map(comment, below)


def _agree(key: str, one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    return key in one and key in other and _meaning({key: one[key]}) == _meaning({key: other[key]})


def _sum_of(values: Mapping[str, Any]) -> str:
    return checksum(_meaning(values))


def _sums_of(values: Mapping[str, Any]) -> set[str]:
    """Gives the sum of the values, and their sum in release 1.0.0, where no order of keys counted."""
    return {_sum_of(values), checksum(_meaning(values, ordered=()))}


def _meaning(values: Mapping[str, Any], ordered: Container[str] = _ORDERED) -> str:
    """Gives a text that is equal for two spellings that a host takes the same way."""
    tools = tool_list(values["tools"]) if "tools" in values else None
    plain = values if tools is None else {**values, "tools": "*" if "*" in tools else sorted(set(tools))}
    trimmed = _trimmed(plain).items()
    return json.dumps(
        {key: json.dumps(each) if key in ordered else each for key, each in trimmed}, sort_keys=True
    )


def _trimmed(value: Any) -> Any:
    """Gives the value without the white space that editors add to a block of text, or strip from it."""
    if isinstance(value, Mapping):
        return {key: _trimmed(member) for key, member in value.items()}
    if isinstance(value, list | tuple):
        return [_trimmed(item) for item in value]
    return "\n".join(map(str.rstrip, value.strip().split("\n"))) if isinstance(value, str) else value
