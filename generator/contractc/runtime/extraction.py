"""The one JSON value in a model's text. When there is any doubt which it is, there is none."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from .contract import Contract
from .decoding import Unreadable, decode, without_trailing_commas
from .positions import STRING, line_at
from .scanning import Stretch, bracketed, scalar_lines
from .tables import TypeTable

_MOST_STRETCHES = 100_000
_FENCE_OPENING = re.compile(r"\s*+(?:(?:```++|~~~++)[ \t]*+(?:json\b)?\s*+)?", re.IGNORECASE)
_OBJECT_START = re.compile(r'\{\s*+(?:"|\Z)')
_HEADING = re.compile(r"^ {0,3}#", re.MULTILINE)
_FOOTNOTE_OR_CHECKBOX = re.compile(r"\[(?:[0-9]+| )\]")
_FIRST_CHARACTERS = {"record": "{", "list": "[", "string": '"', "enum": '"', "boolean": "tf"}


class Extracted(NamedTuple):
    value: Any
    source: str  # the JSON alone
    start: int  # its offset in the reply
    dropped_commas: Sequence[int] = ()  # offsets in `source`


def extract(contract: Contract, text: str, *, repair: bool) -> Extracted:
    """Raises Unreadable."""
    try:
        return Extracted(decode(text), text, 0)
    except Unreadable:
        pass  # if the text was meant as JSON alone, the same fault turns up below
    first, *others = _candidates(contract, text)
    chosen = _decoded(first, repair)
    expected = _canonical(chosen.value) if others else ""
    for other in others:
        if other.text != first.text and _canonical(_decoded(other, repair).value) != expected:
            reason = (
                f"this JSON value differs from the one on line {line_at(text, first.start)}; send only one"
            )
            raise Unreadable("ambiguous", reason, other.start)
    return chosen


def is_json(text: str) -> bool:
    """Whether a reply that may be markdown is JSON instead, sound or not: bare, or alone in a fence."""
    body = _unfenced(text).text
    if _OBJECT_START.match(body):
        return not _HEADING.search(body)
    try:
        decode(body)
    except Unreadable as unreadable:
        return unreadable.code == "too_deep"
    return True


def _candidates(contract: Contract, text: str) -> list[Stretch]:
    """What may be the answer. JSON that the prose merely quotes counts only if there is nothing else."""
    found = [stretch for stretch in _few(bracketed(text)) if not _is_punctuation(stretch, text)]
    if found and not found[-1].is_closed:
        return found[-1:]  # whatever came before it may have been only an example
    if likely := [stretch for stretch in found if _is_likely(stretch, contract)]:
        return likely
    whole = _unfenced(text)
    if (
        whole.text.startswith("{")
        and whole.text.endswith("}")
        and not any(s.start == whole.start for s in found)
    ):
        return [whole]
    if not found and contract.root["kind"] not in ("record", "list"):
        found = _few(scalar_lines(text))
    if found:
        return found
    if whole.text.startswith(("{", '"')):
        return [whole]
    if contract.root["kind"] in ("string", "enum"):
        raise Unreadable("no_json", "the reply holds no JSON value; send one string, in double quotes")
    raise Unreadable("no_json", "the reply holds no JSON value; send one, and nothing else")


def _few(stretches: Iterator[Stretch]) -> list[Stretch]:
    found = list(islice(stretches, _MOST_STRETCHES))
    if next(stretches, None):
        raise Unreadable("ambiguous", f"the reply holds over {_MOST_STRETCHES:,} JSON values; send only one")
    return found


def _unfenced(text: str) -> Stretch:
    opening = _FENCE_OPENING.match(text)
    start = opening.end() if opening else 0
    return Stretch(start, text[start:].rstrip().rstrip("`~").rstrip(), True, True)


def _is_punctuation(stretch: Stretch, text: str) -> bool:
    """`see [1]`, `- [ ] to do`, `rows[0]` and `string[]`."""
    is_subscript = re.fullmatch(
        r"[A-Za-z0-9_)\]]\[[^{]*\]", text[stretch.start - 1 : stretch.start] + stretch.text
    )
    return not stretch.stands_alone and bool(is_subscript or _FOOTNOTE_OR_CHECKBOX.fullmatch(stretch.text))


def _is_likely(stretch: Stretch, contract: Contract) -> bool:
    if stretch.stands_alone and _may_start(contract.root, stretch.text):
        return True
    if not stretch.stands_alone and _is_sketch(stretch.text):
        return False
    if contract.root["kind"] == "list":
        items = stretch.text[1:].lstrip()
        return stretch.text[0] == "[" and (items == "]" or _may_start(contract.root["item"], items))
    fields = contract.record["fields"] if contract.record else []
    return any(re.search(rf"\b{re.escape(field['name'])}['\"”]?\s*+:", stretch.text) for field in fields)


def _may_start(type_: TypeTable, source: str) -> bool:
    return source[:1] in _FIRST_CHARACTERS.get(type_["kind"], "-0123456789")


def _is_sketch(source: str) -> bool:
    """`{"findings": [...]}`"""
    return len(source) < 200 and bool(re.search(r"\.\.\.|…", re.sub(STRING, "", source)))


def _decoded(stretch: Stretch, repair: bool) -> Extracted:
    source, commas = without_trailing_commas(stretch.text) if repair else (stretch.text, [])
    try:
        return Extracted(decode(source), source, stretch.start, commas)
    except Unreadable as unreadable:
        if unreadable.offset is not None:
            unreadable.offset += stretch.start
        raise


def _canonical(value: object) -> str:
    """For comparing: to Python, `true` equals `1`."""
    return json.dumps(value, sort_keys=True)
