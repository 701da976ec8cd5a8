"""Reads back the sentences that our own schemas add to a description, for what no keyword can hold."""

import copy
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from contractc import ir
from contractc.json_text import compact

_VALUE = r'(?:"(?:[^"\\]|\\["\\/bfnrt]|\\u[0-9a-f]{4})*+"|0|-?[1-9][0-9]{0,15})'
_TEST = rf"`([^`]+)` is (given|{_VALUE}(?:(?:, | or ){_VALUE})*+)"
_CONDITION = re.compile(
    rf"(?P<effect>Required|Only) when {_TEST}(?: and {_TEST})*+(?P<both>, and only then)?\."
)
_AT_LEAST = re.compile(r"Not less than `([^`]+)`\.")
_EACH = re.compile(r"^(?:in each item, )*(?:each )?")
_SENTENCES = re.compile(r"(?:exactly|(\d{1,9}) to) (\d{1,9}) sentences?")
_GAP = re.compile(r"[.!?:。！？] ")
_LONGEST_LIMIT = 200


def _words_for(**limit: Any) -> str:
    ((key, value),) = limit.items()
    return ir.CONSTRAINTS[key].words(value)[0]


_STYLES = {_words_for(style=style): style for style in ("line", "paragraph")}
_LINTS = {_words_for(lint=(lint,)): lint for lint in ("specific", "quantified")}
_PATH = _words_for(format="path")


def with_meanings(schema: Any) -> Any:
    """Moves the description's last sentences of the form `"value": meaning.` onto the enum's values."""
    if not isinstance(schema, dict) or '": ' not in schema.get("description", ""):
        return schema
    moved = enum = copy.deepcopy(schema)
    while isinstance(enum, dict) and "enum" not in enum:
        enum = enum.get("items") or enum.get("additionalProperties") or enum.get("anyOf", [None])[0]
    if not isinstance(enum, dict) or "anyOf" in enum:
        return schema
    enum["anyOf"] = [{"const": value} for value in enum.pop("enum")]
    for choice in reversed(enum["anyOf"]):
        before, label, meaning = f" {moved['description']}".rpartition(f" {compact(choice['const'])}: ")
        if label:
            moved["description"], choice["description"] = before.strip(), meaning
    return moved


def take_rules(name: str, spec: dict[str, Any]) -> list[ir.Condition]:
    """Moves the rules at the end of a field's description into its keys, and returns its conditions."""
    text = spec.pop("description", "")
    conditions: list[ir.Condition] = []
    # From the end, since the author's own text may hold anything. A quoted value may hold a full stop.
    for start in reversed([0, *(gap.end() for gap in _GAP.finditer(text))]):
        if condition := _CONDITION.fullmatch(text, start):
            conditions[:0] = _conditions(name, condition)
        elif len(text) - start < _LONGEST_LIMIT and (limit := _limit(text[start:], spec)):
            spec.update(limit)
        else:
            continue
        text = text[:start].rstrip()
    spec.update({"description": text} if text else {})
    return conditions


def _conditions(name: str, sentence: re.Match[str]) -> Iterator[ir.Condition]:
    when = tuple(
        ir.Test(field, tuple(json.loads(value, strict=False) for value in re.findall(_VALUE, values)) or None)
        for field, values in re.findall(_TEST, sentence[0])
    )
    if sentence["effect"] == "Required":
        yield ir.Condition("required", name, when)
    if sentence["effect"] == "Only" or sentence["both"]:
        yield ir.Condition("only", name, when)


def _limit(sentence: str, spec: Mapping[str, Any]) -> dict[str, Any]:
    if floor := _AT_LEAST.fullmatch(sentence):
        return {"at_least": floor[1]}
    words = _EACH.sub("", sentence.lower().removesuffix("."))
    if spec["type"] not in ("string", ["string"], [["string"]]):
        return {}
    if words in _STYLES and _STYLES[words] == spec.get("style"):
        return {"style": spec["style"]}
    if words in _LINTS:
        return {"lint": [_LINTS[words], *spec.get("lint", ())]}
    if counts := _SENTENCES.fullmatch(words):
        return {"sentences": [int(counts[1] or counts[2]), int(counts[2])]}
    return {"format": "path"} if words == _PATH else {}
