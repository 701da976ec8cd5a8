"""Seeded random registries, and random values that they accept."""

import math

from contractc import ir

FIELD_NAMES = [
    *("from", "lambda", "schema", "model_config", "list", "str", "Field", "line-start", "constructor"),
    *("toString", "properties", "type", "required", "items", "a.b", "_hidden", "2nd", "json", "copy"),
    *("title", "count", "note", "owner", "size", "reason", "tags", "level", "score", "summary"),
]
ENUM_VALUES = ["low", "high", "no", "08", "NEEDS WORK", "größer", "a/b", "null", "constructor"]
VARIANT_NAMES = ["bug", "style", "cross_file", "doc-gap", "valueOf"]
DESCRIPTIONS = [
    "Plain words.",
    'Holds """ and ends in \\',
    "Ends a comment */ or --> here | there",
    "---\n```\nan open fence",
    "{{ x }} {% raw %} ${y} `z`",
    "A line\u2028separator, ünïcödé and 🙂",
    "<!-- contractc:end output -->",
]
# Each pattern, and texts that match it.
PATTERNS = {
    "^[a-z]+$": ["abc", "z"],
    r"^\d{2,4}$": ["12", "2026"],
    r"\w\s\w": ["a b", "x\u00a0y and more"],
    "^.{1,3}$": ["🙂🙂🙂", "a"],
    r"^(ab|c)[^\s/]*\.py$": ["ab.py", "c_é.py"],
}
TEXT_PIECES = ["a", "word ", "é", "🙂", "'", '"', "\\", "{", "日本", "7"]


def random_registry(rng):
    """Plain data, to be written as registry.yaml. It needs no other file."""
    types = {}
    for number in range(rng.randint(1, 2)):
        values = rng.sample(ENUM_VALUES, rng.randint(2, 4))
        meanings = {value: rng.choice(DESCRIPTIONS) for value in values}
        types[f"Choice{number}"] = {"enum": rng.choice([values, meanings])}
    types["Limited"] = _scalar(rng)
    types["Part"] = {"fields": _fields(rng, types, rng.sample(FIELD_NAMES, rng.randint(1, 3)))}
    types["Item"] = _record_with_variants(rng, types)
    free = [name for name, spec in types["Item"]["fields"].items() if _stands_alone(spec)]
    types["Brief"] = {"from": "Item", "pick": rng.sample(free, rng.randint(1, len(free)))}
    reply = _fields(rng, types, rng.sample(FIELD_NAMES, rng.randint(1, 3)), records=["Part"])
    reply["entries"] = {"type": rng.choice([["Item"], ["Item"], "Item"]), "required": rng.random() < 0.8}
    types["Reply"] = {"description": rng.choice(DESCRIPTIONS), "fields": reply}

    variants = list(types["Item"]["variants"])
    agents = {"plain": {"description": "Answers.", "receives": "Brief", "returns": "Part"}}
    for number in range(rng.randint(1, 3)):
        agent = agents[f"agent-{number}"] = {"description": rng.choice(DESCRIPTIONS), "returns": "Reply"}
        if rng.random() < 0.8:
            agent["variants"] = rng.sample(variants, rng.randint(1, len(variants)))
    return {"version": 1, "name": "sample", "types": types, "agents": agents}


def _stands_alone(spec):
    return not {"requires", "required_when", "only_when", "injected"} & spec.keys()


def _scalar(rng):
    low = rng.randint(0, 3)
    return rng.choice(
        [
            {"type": "string"},
            {"type": "string", "min_length": low, "max_length": low + rng.randint(0, 9)},
            {"type": "string", "style": rng.choice(["line", "paragraph"])},
            {
                "type": "string",
                "pattern": (pattern := rng.choice([*PATTERNS])),
                "example": PATTERNS[pattern][0],
            },
            {"type": "integer"},
            {"type": "integer", "minimum": low - 1, "maximum": low + 5},
            {"type": "number", "minimum": low / 2},
            {"type": "number", "maximum": low + 0.5},
            {"type": "boolean"},
        ]
    )


def _fields(rng, types, names, *, records=(), siblings=None):
    """Conditions name only earlier fields, so some value always meets them all."""
    fields = {}
    for name in names:
        named = [known for known in types if known.startswith(("Choice", "Limited"))]
        spec = _scalar(rng) if rng.random() < 0.5 else {"type": rng.choice([*named, *records])}
        if "example" not in spec and rng.random() < 0.25:
            spec["type"] = [spec["type"]]
            spec |= rng.choice([{}, {"min_items": 1}, {"max_items": 2}, {"min_items": 2, "max_items": 3}])
        if rng.random() < 0.4:
            spec["description"] = rng.choice(DESCRIPTIONS)
        if rng.random() < 0.45:
            spec["required"] = True
        else:
            spec |= _conditions(rng, types, {**(siblings or {}), **fields})
        fields[name] = spec
    return fields


def _conditions(rng, types, earlier):
    enums = {
        name: list(types[spec["type"]]["enum"])
        for name, spec in earlier.items()
        if str(spec["type"]).startswith("Choice")
    }
    enums |= {name: spec["tags"] for name, spec in earlier.items() if "tags" in spec}
    free = [name for name, spec in earlier.items() if _stands_alone(spec)]
    conditions = {}
    if enums and rng.random() < 0.6:
        tested = rng.sample([*enums], min(len(enums), rng.choice([1, 1, 2])))
        when = {name: rng.sample(enums[name], rng.randint(1, len(enums[name]) - 1)) for name in tested}
        conditions |= dict.fromkeys(
            rng.choice([["required_when"], ["only_when"], ["required_when", "only_when"]]), when
        )
    if free and rng.random() < 0.3:
        conditions["requires"] = [rng.choice(free)]
    return conditions


def _record_with_variants(rng, types):
    names = rng.sample(FIELD_NAMES, 12)
    tags = rng.sample(VARIANT_NAMES, rng.randint(2, 3))
    tag = {"type": "string", "required": True}
    testable = {"kind": {**tag, "tags": tags}}
    common = _fields(rng, types, names[: rng.randint(1, 4)], records=["Part"], siblings=testable)
    optional = [name for name, spec in common.items() if _stands_alone(spec) and not spec.get("required")]
    shared = _scalar(rng)
    variants = {}
    for number, name in enumerate(tags):
        own = names[4 + 2 * number :][: rng.randint(0, 2)]
        fields = _fields(rng, types, own, records=["Part"], siblings=common)
        if rng.random() < 0.4:
            fields["shared"] = {**shared, "required": rng.random() < 0.7}
        variants[name] = {"fields": fields, "requires": rng.sample(optional, rng.randint(0, len(optional)))}
    if rng.random() < 0.5:
        common["sender"] = {"type": "string", "injected": "agent"}
    return {"discriminator": "kind", "fields": {"kind": tag, **common}, "variants": variants}


def random_value(rng, type_):
    """A value that an IR type accepts, without injected fields. Patterns must be those above."""
    if isinstance(type_, ir.Enum):
        return rng.choice(list(type_.values))
    if isinstance(type_, ir.ListOf):
        least = type_.min_items or 0
        most = least + 3 if type_.max_items is None else type_.max_items
        return [random_value(rng, type_.item) for _ in range(rng.randint(least, min(most, least + 3)))]
    if isinstance(type_, ir.Record):
        return _random_record(rng, type_.case(rng.choice(type_.variants)) if type_.variants else type_)
    if type_.kind == "boolean":
        return rng.random() < 0.5
    return _random_text(rng, type_) if type_.kind == "string" else _random_number(rng, type_)


def _random_record(rng, record):
    for _ in range(1000):
        chosen = (own for own in record.fields if own.required or (not own.injected and rng.random() < 0.5))
        value = {own.name: random_value(rng, own.type) for own in chosen}
        for _ in record.conditions:
            for broken in (condition for condition in record.conditions if not _is_met(condition, value)):
                if broken.effect == "required":
                    value[broken.field] = random_value(rng, record.by_name[broken.field].type)
                elif not record.by_name[broken.field].required:
                    del value[broken.field]
        if all(_is_met(condition, value) for condition in record.conditions):
            return value
    raise AssertionError(f"found no value that meets the conditions of {record.name}")


def _is_met(condition, value):
    holds = all(
        name in value and (values is None or value[name] in values) for name, values in condition.when
    )
    present = condition.field in value
    return present or not holds if condition.effect == "required" else holds or not present


def _random_text(rng, type_):
    if type_.pattern:
        return rng.choice(PATTERNS[type_.pattern.ecma])
    least = type_.min_length or 0
    length = rng.randint(least, least + 12 if type_.max_length is None else min(type_.max_length, least + 12))
    pieces = TEXT_PIECES if type_.style else [*TEXT_PIECES, "\n", "```", "\u2028"]
    return "".join(rng.choices(pieces, k=length))[:length]


def _random_number(rng, type_):
    least = min(-5, type_.maximum or 0) if type_.minimum is None else type_.minimum
    most = least + 100 if type_.maximum is None else type_.maximum
    if type_.kind == "integer":
        return rng.randint(math.ceil(least), math.floor(most))
    return rng.choice([least, most, (least + most) / 2])
