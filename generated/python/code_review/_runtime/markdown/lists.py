# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""The layouts that are made of list items: bullets, numbered, checklist and labels."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from ..pointers import Steps
from ..wording import quoted
from .blocks import Page
from .form import SectionForm
from .names import Named
from .notes import Notes, Nothing
from .scalars import refuse_placeholder

_MARKER = re.compile(r" *(?:[-*+•◦▪‣]|[0-9]+[.)])(?:[ \t\xa0]{1,4}|$)")
_CHECKBOX = re.compile(r"\A(?:\[[ xX]?\]|[☐☑☒✅]\ufe0f?)(?:\s+|$)")
_BOLD_LABEL = re.compile(r"\*\*[^*]++(?:\*\*:|(?<=:)\*\*)")


def read_list(notes: Notes, section: SectionForm, body: range) -> Any:
    """Any marker will do for any of the three list layouts."""
    page, steps = notes.page, (section.name,)
    items = list(_items(page, body))
    listed = {line for item in items for line in item}
    prose = [line for line in page.filled(body) if line not in listed]
    texts = [(item.start, text) for item in items if (text := _item_text(page, section, item))]
    if prose and not texts:
        raise notes.misshapen(prose[0])
    notes.pass_over(steps, prose, "make it an item of the list")
    values = [_item(notes, section, (*steps, index), *found) for index, found in enumerate(texts)]
    return values or Nothing.BLANK


def read_labels(notes: Notes, section: SectionForm, body: range) -> Any:
    """A value runs on to the next label, so one that spans lines survives even if it is not indented."""
    page, steps = notes.page, (section.name,)
    labels = {line: named for line in body if (named := _label(page, section, line))}
    if not labels:
        raise notes.misshapen(body.start)
    notes.pass_over(steps, page.filled(range(body.start, min(labels))), "put it under a label")
    found: dict[str, tuple[str, int]] = {}
    for start, stop in pairwise([*labels, body.stop]):
        name, value, _ = labels[start]
        if name not in section.parts:
            notes.warn(
                steps, "undeclared", start, f"{quoted(name)} is not a declared label, and was not read"
            )
        elif name in found:
            notes.error((*steps, name), "repeated", start, f"this label is on line {found[name][1] + 1} too")
        else:
            below = (
                _outdented(page.lines[line], _indent(page.lines[start]) + 2)
                for line in range(start + 1, stop)
            )
            found[name] = "\n".join([value, *below]).strip(), start
            notes.locate((*steps, name), start)
    return notes.record(
        steps, ((slot, *found[name]) for name, slot in section.parts.items() if name in found)
    )


def without_marker(line: str, section: SectionForm) -> str:
    marker = _MARKER.match(line)
    text = line[marker.end() :] if marker else line.strip()
    return _CHECKBOX.sub("", text) if section.layout == "checklist" else text


def _items(page: Page, body: range) -> Iterator[range]:
    """To markdown, a sub-item indented by two under `1. ` is a new list. Its writer meant it as part of 1."""
    item = range(0)
    for start in filter(page.items.__contains__, body):
        stop = min(page.items[start], body.stop)
        if item and item.stop == start and _indent(page.lines[start]) >= _indent(page.lines[item.start]) + 2:
            item = range(item.start, stop)
            continue
        if item:
            yield item
        item = range(start, stop)
    if item:
        yield item


def _item_text(page: Page, section: SectionForm, item: range) -> str:
    first, *below = page.lines[item.start : item.stop]
    width = marker.end() if (marker := _MARKER.match(first)) else 0
    return "\n".join([without_marker(first, section), *(_outdented(line, width) for line in below)]).strip()


def _item(notes: Notes, section: SectionForm, steps: Steps, line: int, text: str) -> Any:
    if not (pattern := section.pattern):
        return notes.scalar(steps, section.slot, text, line)

    def record() -> dict[str, Any]:
        refuse_placeholder(notes.form, text)  # before it is cut, since it may hold a separator
        if (parts := pattern.split(text)) is None:
            raise notes.misshapen(line)
        named = zip(pattern.fields, parts, strict=False)
        return notes.record(steps, ((section.parts[name], part, line) for name, part in named))

    return notes.attempt(steps, line, record)


def _label(page: Page, section: SectionForm, line: int) -> Named | None:
    """A declared label, or else a bold one in the list, with its own text for a key."""
    text, is_item = page.lines[line], line in page.items
    if not is_item and (line in page.code or not text or text[0].isspace()):
        return None
    text = without_marker(text, section)
    bold = _BOLD_LABEL.match(text)
    if bold and (named := section.part_names.match(bold[0].removesuffix(":")[2:-2])):
        return Named(named.key, text[bold.end() :].strip())
    if (named := section.part_names.match(text)) and (named.value or is_item or text.endswith((":", "*"))):
        return named
    return Named(bold[0]) if bold and is_item else None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _outdented(line: str, width: int) -> str:
    return line[1:] if line.startswith("\t") else line[min(width, _indent(line)) :]
