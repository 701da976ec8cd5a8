"""The ways in which a reply goes wrong, applied at random places in a valid one."""

import copy
import json
import re

from support.random_registries import ENUM_VALUES, FIELD_NAMES, VARIANT_NAMES

# Spellings that `json.dumps` never chooses. They travel as marked strings until the reply is text.
_SPELLINGS = ["1e400", "1E2", "-0", "2.0", "2.50", "9007199254740993", "9007199254740991", "-1e16"]
_NUMBERS = [0, 1, -1, 3, 8, 0.5, 3.7, -2.5, *(f"<number {spelling}>" for spelling in _SPELLINGS)]
_TEXTS = [
    *("", "85", "true", "High", "[1]", '{"a": 1}', "abc\n", "12\n", "١٢", "a\u2003b", "é é", "a\x1fb"),
    *("🙂🙂🙂🙂", "\ud83d", "a\udc00", "a\rb", "a\u2028b", "a\x85b", "- item", "1. step", "~~~", "\x00"),
    *("2023-02-29", "2024-13-01", "2024-01-01T24:00:00Z", "2024-01-01T10:00:00", "a b@c.d", "//example.com"),
    *ENUM_VALUES,
    *VARIANT_NAMES,
]
_KEYS = [
    *FIELD_NAMES,
    "kind",
    "shared",
    "sender",
    "titel",
    "old-title",
    "result",
    "inner",
    "__proto__",
    "",
    "7",
    "a/b~c",
    "🙂",
    "\uffff",
]


def mutated(rng, value, donors):
    """Gives JSON text. `donors` are other valid values, whose parts are the likeliest near misses."""
    holder = [copy.deepcopy(value)]
    for _ in range(rng.choice([0, 1, 1, 1, 2, 4])):
        container, key = rng.choice(_places(holder))
        container[key] = _changed(rng, container[key], donors)
    return re.sub(r'"<number (\S+?)>"', r"\1", json.dumps(holder[0]))


def _places(container):
    keys = range(len(container)) if isinstance(container, list) else container
    inner = (container[key] for key in keys if isinstance(container[key], list | dict))
    return [(container, key) for key in keys] + [place for one in inner for place in _places(one)]


def _changed(rng, value, donors):
    if rng.random() < 0.25:
        return rng.choice([None, None, _anything(rng), [value], {"result": value}, json.dumps(value)])
    if isinstance(value, dict):
        return _changed_object(rng, value, donors)
    if isinstance(value, list):
        return rng.choice([[], value[1:], value + copy.deepcopy(value), [*value, _anything(rng)]])
    if isinstance(value, str):
        return rng.choice([rng.choice(_TEXTS), value + rng.choice(_TEXTS), value[1:], value.upper()])
    return rng.choice(_NUMBERS)


def _changed_object(rng, value, donors):
    if value and rng.random() < 0.4:
        del value[rng.choice(list(value))]
        return value
    fields = [(key, one[key]) for one, key in _places(donors) if isinstance(one, dict)]
    key, item = rng.choice(fields) if fields and rng.random() < 0.7 else (rng.choice(_KEYS), _anything(rng))
    return {**value, key: None if rng.random() < 0.15 else copy.deepcopy(item)}


def _anything(rng):
    return rng.choice([None, True, [], {}, rng.choice(_NUMBERS), rng.choice(_TEXTS)])
