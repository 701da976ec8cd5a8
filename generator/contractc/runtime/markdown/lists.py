"""The layouts that are made of list items: bullets, numbered, checklist and labels."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from ..core.pointers import Steps
from .blocks import Blocks
from .empty import Empty
from .form import SectionForm
from .names import HeadingMatch
from .read_state import ReadState, Unread
from .scalars import refuse_placeholder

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
