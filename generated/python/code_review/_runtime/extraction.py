# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""The one JSON value in a model's text. When there is any doubt which it is, there is none."""

import contextlib
import json
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from .contract import Contract
from .decoding import ParseError, decode, without_trailing_commas
from .positions import STRING, line_at
from .scanning import Stretch, bracketed, scalar_lines, unfenced
from .tables import TypeTable

_MOST_STRETCHES = 100_000
_OBJECT_START = re.compile(r'\{\s*+(?:"|\Z)')
_HEADING = re.compile(r"^ {0,3}#", re.MULTILINE)
_FOOTNOTE_OR_CHECKBOX = re.compile(r"\[(?:[0-9]+| )\]")
_SUBSCRIPT = re.compile(r"[A-Za-z0-9_)\]]\[[^{]*\]")
_FIRST_CHARACTERS = {"record": "{", "map": "{", "list": "[", "string": '"', "boolean": "tf"}


class Extracted(NamedTuple):
    value: Any
    source: str  # the JSON alone
    start: int  # its offset in the reply
    dropped_commas: list[int]  # offsets in the reply too


def extract(contract: Contract, text: str, *, repair: bool) -> Extracted:
    """Raises ParseError."""
    whole = unfenced(text)
    with contextlib.suppress(ParseError):  # if it was meant as JSON alone, the fault turns up again below
        return _decoded(whole, repair=False)
    first, *others = _candidates(contract, text, whole)
    chosen = _decoded(first, repair)
    expected = _canonical(chosen.value) if others else ""
    for other in others:
        again = _decoded(other, repair)
        if _canonical(again.value) != expected:
            reason = f"this JSON value differs from that on line {line_at(text, first.start)}; send only one"
            raise ParseError("ambiguous", reason, other.start)
        chosen.dropped_commas.extend(again.dropped_commas)
    return chosen


def is_json(text: str) -> bool:
    """Whether a reply that may be markdown is JSON instead, sound or not: bare, or alone in a fence."""
    body = unfenced(text).text
    if _OBJECT_START.match(body):
        return not _HEADING.search(body)
    try:
        decode(body)
    except ParseError as unreadable:
        return unreadable.code == "too_deep"
    return True


def _candidates(contract: Contract, text: str, whole: Stretch) -> list[Stretch]:
    """What may be the answer. JSON that the prose merely quotes counts only if there is nothing else."""
    found = [stretch for stretch in _few(bracketed(text)) if not _is_punctuation(stretch, text)]
    if contract.root["kind"] not in ("record", "list", "map"):
        found = _scalars_or(found, text)
    if found and not found[-1].is_closed:
        return found[-1:]  # whatever came before it may have been only an example
    resembles = _resemblance(contract)
    if likely := [stretch for stretch in found if _is_likely(stretch, contract.root, resembles)]:
        return likely
    if found:
        return found
    if whole.text.startswith(("{", '"')):
        return [whole]  # the decoder will say what is wrong with it
    wanted = "one string, in double quotes" if contract.root["kind"] in ("string", "enum") else "one"
    raise ParseError("no_json", f"the reply holds no JSON value; send {wanted}")


def _few(stretches: Iterator[Stretch]) -> list[Stretch]:
    found = list(islice(stretches, _MOST_STRETCHES))
    if next(stretches, None):
        raise ParseError("ambiguous", f"the reply holds over {_MOST_STRETCHES:,} JSON values; send only one")
    return found


def _scalars_or(containers: list[Stretch], text: str) -> list[Stretch]:
    """A scalar on a line of its own may be an item, if an object or a list has lines of its own too."""
    if any(container.stands_alone or "\n" in container.text for container in containers):
        return containers
    return _few(scalar_lines(text)) or containers


def _is_punctuation(stretch: Stretch, text: str) -> bool:
    """`see [1]`, `- [ ] to do`, `rows[0]` and `string[]`."""
    if stretch.stands_alone or not stretch.is_closed:
        return False
    before = text[stretch.start - 1 : stretch.start]
    return bool(_FOOTNOTE_OR_CHECKBOX.fullmatch(stretch.text) or _SUBSCRIPT.fullmatch(before + stretch.text))


def _is_likely(stretch: Stretch, root: TypeTable, resembles: Callable[[str], object]) -> bool:
    if stretch.stands_alone:
        return _may_start(root, stretch.text) or bool(resembles(stretch.text))
    return bool(resembles(stretch.text)) and not _is_sketch(stretch.text)


def _resemblance(contract: Contract) -> Callable[[str], object]:
    """An object resembles the answer if it names one of its fields, and a list if its first item fits."""
    if contract.field_names:
        names = "|".join(map(re.escape, contract.field_names))
        return re.compile(rf"""(?<!\w)(?:{names})['"”]?\s*+:""").search
    item = contract.type(contract.root["of"]) if contract.root["kind"] == "list" else None
    return lambda source: item and source[0] == "[" and _may_start(item, source[1:].lstrip(), also="]")


def _may_start(type_: TypeTable, source: str, also: str = "") -> bool:
    if type_["kind"] in ("any", "nullable", "union"):
        return True
    if type_["kind"] == "enum" and isinstance(type_["values"][0], str):
        return source[:1] in '"' + also
    return source[:1] in _FIRST_CHARACTERS.get(type_["kind"], "-0123456789") + also


def _is_sketch(source: str) -> bool:
    """`{"findings": [...]}`"""
    return len(source) < 200 and bool(re.search(r"\.\.\.|…", re.sub(STRING, "", source)))


def _decoded(stretch: Stretch, repair: bool) -> Extracted:
    source, commas = without_trailing_commas(stretch.text) if repair else (stretch.text, [])
    try:
        return Extracted(decode(source), source, stretch.start, [stretch.start + at for at in commas])
    except ParseError as unreadable:
        if unreadable.offset is not None:
            unreadable.offset += stretch.start
        # A line break in a string throws the count of brackets off, so the text's end has a say too.
        if unreadable.code == "syntax" and not (stretch.is_closed or unfenced(source).text.endswith("}")):
            unreadable.reason += "; its brackets never close, so it may be cut off"
        raise


def _canonical(value: object) -> str:
    """For comparing: to Python, `true` equals `1`."""
    return json.dumps(value, sort_keys=True)
