"""Random values that an IR type accepts."""

import json
import math

from contractc import ir

# Each pattern, and texts that match it.
PATTERNS = {
    "^[a-z]+$": ["abc", "z"],
    r"^\d{2,4}$": ["12", "2026"],
    r"\w\s\w": ["a b", "x\u00a0y and more"],
    "^.{1,3}$": ["🙂🙂🙂", "a"],
    r"^(ab|c)[^\s/]*\.py$": ["ab.py", "c_é.py"],
}
FORMATS = {
    "date": ["2024-02-29", "1999-12-31"],
    "date-time": ["2024-02-29T23:59:59Z", "2001-01-01T00:00:00+05:30"],
    "time": ["08:30:00Z", "23:59:59.5-01:00"],
    "uuid": ["123e4567-e89b-12d3-a456-426614174000"],
    "uri": ["https://example.com/a?b=%20#c", "urn:isbn:0451450523", "http://[::1]:80/"],
    "email": ["a.b+c@example.com"],
    "path": ["src/a.py"],
}
TEXT_PIECES = ["a", "word ", "é", "🙂", "'", '"', "\\", "{", "日本", "7"]
MAP_KEYS = ["a", "b c", "7", "", "__proto__", "constructor", "key", "result", "a/b~", "🙂"]
ANY_VALUES = [None, True, 0, 2.5, "", "text", "[1]", [], [1, None], {"a": {"__proto__": [False]}}]
_DEEP = 4  # from here on, a value is as small as it can be


def random_value(rng, type_, depth=0):
    """Gives a valid value with no injected field. Patterns must be those above."""
    size = 0 if depth >= _DEEP else rng.randint(0, 3)
    match type_:
        case ir.Enum():
            return rng.choice(list(type_.values))
        case ir.AnyValue():
            return json.loads(json.dumps(rng.choice(ANY_VALUES)))
        case ir.ListOf():
            count = min(type_.limits.get("min_items", 0) + size, type_.limits.get("max_items", math.inf))
            items = [random_value(rng, type_.item, depth + 1) for _ in range(count)]
            is_unique = "unique_items" in type_.limits
            return [item for at, item in enumerate(items) if not (is_unique and item in items[:at])]
        case ir.MapOf():
            return {key: random_value(rng, type_.value, depth + 1) for key in rng.sample(MAP_KEYS, size)}
        case ir.Nullable():
            return random_value(rng, type_.value, depth) if size else None
        case ir.AnyOf():
            return random_value(rng, rng.choice(type_.members), depth)
        case ir.Record():
            return _random_record(rng, rng.choice(list(ir.cases_of(type_).values()) or [type_]), depth)
        case ir.Scalar(kind="boolean"):
            return type_.limits.get("const", rng.random() < 0.5)
        case ir.Scalar(kind="string"):
            return _random_text(rng, type_.limits)
        case ir.Scalar():
            return _random_number(rng, type_)
    raise AssertionError(f"no random value of the kind {type_.kind}")


def _random_record(rng, record, depth):
    for _ in range(1000):
        wanted = (own for own in record.fields if not own.injected and depth < _DEEP and rng.random() < 0.5)
        chosen = dict.fromkeys([*(own for own in record.fields if own.required), *wanted])
        value = {own.name: random_value(rng, own.type, depth + 1) for own in chosen}
        for _ in record.conditions:
            for broken in (condition for condition in record.conditions if not _is_met(condition, value)):
                if broken.effect == "required":
                    value[broken.field] = random_value(rng, record.by_name[broken.field].type, depth + 1)
                elif not record.by_name[broken.field].required:
                    del value[broken.field]
        if all(_is_met(condition, value) for condition in record.conditions):
            return value
    raise AssertionError(f"found no value that meets the conditions of {record.name}")


def _is_met(condition, value):
    holds = all(
        value.get(name) is not None and (values is None or value[name] in values)
        for name, values in condition.when
    )
    present = condition.field in value
    return present or not holds if condition.effect == "required" else holds or not present


def _random_text(rng, limits):
    if "pattern" in limits:
        return rng.choice(PATTERNS[limits["pattern"].ecma])
    if "format" in limits:
        return rng.choice(FORMATS[limits["format"]])
    least = limits.get("min_length", 0)
    length = rng.randint(least, min(limits.get("max_length", math.inf), least + 12))
    pieces = TEXT_PIECES if "style" in limits else [*TEXT_PIECES, "\n", "```", "\u2028"]
    return "".join(rng.choices(pieces, k=length))[:length]


def _random_number(rng, type_):
    limits = type_.limits
    # A quarter inside an exclusive bound.
    least = max(limits.get("minimum", -math.inf), limits.get("exclusive_minimum", -math.inf) + 0.25)
    most = min(limits.get("maximum", math.inf), limits.get("exclusive_maximum", math.inf) - 0.25)
    least = min(-5, most) if math.isinf(least) else least
    most = least + 100 if math.isinf(most) else most
    if type_.kind == "integer":
        return rng.randint(math.ceil(least), math.floor(most))
    return rng.choice([least, most, (least + most) / 2])
