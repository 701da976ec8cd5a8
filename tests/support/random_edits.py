"""Blind edits of a registry's plain data. One may raise, or give a registry that does not compile."""

from ast import literal_eval

from contractc import ir
from support.random_values import FORMATS, PATTERNS

SCALARS = ["string", "integer", "number", "boolean"]
BOUNDS = [key for key, constraint in ir.CONSTRAINTS.items() if constraint.range or "exclusive" in key]


def _toggle(rng, items, choices):
    choice = rng.choice(list(choices))
    items.remove(choice) if choice in items else items.append(choice)


def _declared(data, key):
    return [spec for spec in data["types"].values() if key in spec]


def _variants(data):
    return [(record, one) for record in _declared(data, "variants") for one in record["variants"].values()]


def _fields(rng, data):
    """Those of one record, or of one variant."""
    return rng.choice([*_declared(data, "fields"), *(one for _, one in _variants(data))])["fields"]


def _field(rng, data):
    return rng.choice([*_fields(rng, data).values()])


def _typed(rng, data):
    """A field or an alias."""
    return rng.choice([_field(rng, data)] * 3 + _declared(data, "type"))


def _task(rng, data):
    agent = rng.choice([*data["agents"].values()])
    return rng.choice([*agent.get("tasks", {"": agent}).values()])


def _some_type(rng, data):
    return rng.choice([*SCALARS, *data["types"]])


def _unions(value):
    if isinstance(value, dict) and "any_of" in value:
        yield value["any_of"]
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _unions(part)


def _reshaped(rng, data, written):
    other = _some_type(rng, data)
    either = {"any_of": rng.sample([written, other], 2)}
    if isinstance(written, list) and rng.random() < 0.6:
        return rng.choice([[_reshaped(rng, data, written[0])], {"map": written[0]}, written[0]])
    if isinstance(written, dict) and "map" in written and rng.random() < 0.6:
        return {"map": _reshaped(rng, data, written["map"])}
    return rng.choice([other, other, either, either, "any", [written], {"any_of": [written, None]}])


def flag(rng, data):
    spec, key = _typed(rng, data), rng.choice(["required", "nullable", "unique_items", "const"])
    spec[key] = not spec.get(key)


def bound(rng, data):
    spec = _typed(rng, data)
    key = rng.choice([key for key in BOUNDS if key in spec] * 5 + BOUNDS)
    spec[key] = spec.get(key, 2) + rng.choice([-1, 1])


def text_limit(rng, data):
    key, choices = rng.choice([("style", ir.STYLES), ("pattern", PATTERNS), ("format", FORMATS)])
    _typed(rng, data)[key] = rng.choice([*choices])


def drop_key(rng, data):
    spec = _typed(rng, data)
    del spec[rng.choice([*spec])]


def retype(rng, data):
    spec = _typed(rng, data)
    spec["type"] = _reshaped(rng, data, spec["type"])


def default(rng, data):
    spec = _field(rng, data)
    spec.pop("required", None)
    spec["default"] = rng.choice([None, True, False, 0, 1, "", "abc", "low", [], {}])


def inject(rng, data):
    rng.choice([_field(rng, data), _fields(rng, data).setdefault("by", {"type": "string"})]).update(
        injected=rng.choice(["agent", "code"])
    )


def add_field(rng, data):
    """Often under a name that another record has, so that the members of a union come to overlap."""
    name = rng.choice(["added", *_fields(rng, data)])
    _fields(rng, data).setdefault(name, {"type": rng.choice(["any", _some_type(rng, data)])})


def rename_field(rng, data):
    fields = _fields(rng, data)
    name = rng.choice([*fields])
    fields["renamed"] = fields.pop(name) | {"was": [name]}


def move_field(rng, data):
    source = _fields(rng, data)
    name = rng.choice([*source])
    _fields(rng, data)[name] = source.pop(name)


def condition(rng, data):
    fields = _fields(rng, data)
    spec, tested = rng.choice([*fields.values()]), rng.choice([*fields])
    key = rng.choice(["requires", "required_when", "only_when"])
    if key == "requires":
        return _toggle(rng, spec.setdefault(key, []), [tested])
    owner = next((record for record in _declared(data, "variants") if record["fields"] is fields), {})
    values = owner["variants"] if tested == "kind" else data["types"][fields[tested]["type"]]["enum"]
    when = spec.setdefault(key, {})
    _toggle(rng, when.setdefault(tested, []), values)
    return when[tested] or when.pop(tested)


def enum_value(rng, data):
    spec = rng.choice(_declared(data, "enum"))
    spec["enum"] = list(spec["enum"])
    _toggle(rng, spec["enum"], [spec["enum"][-1], "added", 9])


def union_member(rng, data):
    members = rng.choice([*_unions(data)])
    if rng.random() < 0.5:
        _toggle(rng, members, [members[-1], None, _some_type(rng, data)])
    rng.shuffle(members)


def variant(rng, data):
    record, one = rng.choice(_variants(data))
    name = rng.choice([*record["fields"]])
    match rng.randrange(4):
        case 0:
            _toggle(rng, one["requires"], [name])
        case 1:
            record["variants"]["added"] = {
                "fields": {"own": {"type": "string"}},
                "requires": [],
                "refine": {},
            }
        case 2:
            one["refine"][name] = {rng.choice(BOUNDS): rng.randint(0, 4)}
        case 3:
            del one["refine"][rng.choice([*one["refine"]])]


def copy_type(rng, data):
    """Some uses go over to an edited copy, so two types of different names are compared."""
    name, task = rng.choice([*data["types"]]), _task(rng, data)
    text = repr(data["types"][name]).replace(repr(name), "'Copy'")
    data["types"]["Copy"] = literal_eval(text)
    fields = _fields(rng, data)
    fields |= literal_eval(repr(fields).replace(repr(name), "'Copy'"))
    task |= literal_eval(repr(task).replace(repr(name), "'Copy'"))
    rng.choice([flag, bound, drop_key])(rng, {"types": {"Copy": data["types"]["Copy"]}})


def task(rng, data):
    spec = _task(rng, data)
    match rng.randrange(3):
        case 0:
            spec["returns"] = _reshaped(rng, data, spec["returns"])
        case 1:
            _toggle(rng, spec.setdefault("variants", []), data["types"][spec["returns"]]["variants"])
        case 2:
            tasks = rng.choice([*data["agents"].values()]).setdefault("tasks", {})
            tasks.pop("pack", None) or tasks.update(pack={"returns": _some_type(rng, data)})


EDITS = [
    *(flag, bound, text_limit, drop_key, retype, default, inject, add_field, rename_field, move_field),
    *(condition, enum_value, union_member, variant, copy_type, task),
]


def add_default(rng, data):
    rng.choice(_declared(data, "fields"))["fields"]["added"] = {"type": "integer", "default": 1}


def add_type(rng, data):
    """Adds a type, often under a name that the generated code has a use for."""
    name = rng.choice(["Result", "Step", "Fault", "AgentRow", "Partial", "Error", "Promise", "Any", "Spare"])
    data["types"][name] = {"fields": {"ok": {"type": "boolean"}}}


def add_recursion(rng, data):
    name = rng.choice([name for name, spec in data["types"].items() if "fields" in spec])
    data["types"][name]["fields"]["children"] = {"type": [name]}


def add_agent(rng, data):
    name = _some_type(rng, data)
    data["agents"]["added"] = {"description": "Is new.", "returns": rng.choice([name, [name]])}


def add_alias(rng, data):
    data["targets"]["js"] = {"aliases": {rng.choice(["ask", "parsePartial", "check"]): "validate"}}


# These refuse no stored value, so only a program can show that one is not safe.
ADDITIONS = [add_field, add_default, add_type, add_recursion, add_agent, add_alias]
