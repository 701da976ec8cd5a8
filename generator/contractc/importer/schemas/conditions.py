"""A record's conditionals as `requires`, `required_when` and `only_when` on its fields."""

from collections.abc import Iterator, Mapping
from typing import Any

from contractc import ir
from contractc.importer.schemas.keywords import Schema
from contractc.importer.schemas.naming import Place
from contractc.lowering.phrases import test_words

_Fields = Mapping[str, dict[str, Any]]


def take_conditions(schema: Schema, place: Place) -> Iterator[ir.Condition]:
    for keyword in ("dependentRequired", "dependencies"):
        for name, needed in schema.pop(keyword).items() if isinstance(schema.get(keyword), dict) else ():
            if isinstance(needed, list):
                yield from (ir.Condition("required", str(other), (ir.Test(name),)) for other in needed)
            else:
                place.lose_keyword(keyword, {name: needed})
    own: Schema = {keyword: schema.pop(keyword) for keyword in ("if", "then", "else") if keyword in schema}
    for entry in filter(None, [own, *schema.pop("allOf", ())]):
        conditions = _conditions_in(entry, schema.get("required", ()))
        if conditions is None:
            place.list_leftovers(entry, "object")
        yield from conditions or ()


def attach(condition: ir.Condition, fields: _Fields, place: Place) -> None:
    effect, name, when = condition
    if not ({name, *(test.field for test in when)} <= fields.keys() and _attached(condition, fields)):
        rule = f"{effect} when {' and '.join(map(test_words, when))}"
        place.field(name).lose(
            f"the registry cannot say here that it is {rule}, so that is no longer checked"
        )


def _attached(condition: ir.Condition, fields: _Fields) -> bool:
    effect, name, when = condition
    if effect == "required" and fields[name].get("required"):
        return True
    if len(when) == 1 and when[0].values is None:
        given, needed = (when[0].field, name) if effect == "required" else (name, when[0].field)
        fields[given]["requires"] = list(dict.fromkeys([*fields[given].get("requires", ()), needed]))
        return True
    if any(test.values is None for test in when):
        return False
    tests = {test.field: list(test.values or ()) for test in when}
    earlier = fields[name].setdefault(f"{effect}_when", tests)
    if effect == "required" and len(tests) == 1 and earlier.keys() == tests.keys():
        tested = when[0].field
        earlier[tested] += [value for value in tests[tested] if value not in earlier[tested]]
        return True
    return bool(earlier == tests)


def _conditions_in(entry: Schema, always: list[str]) -> list[ir.Condition] | None:
    """None unless `then` only requires fields, and `else` only forbids them."""
    when = _tests(entry.get("if"), always)
    then, otherwise = _parts(entry.get("then", {})), _parts(entry.get("else", {}))
    if not (when and then and otherwise):
        return None
    (declared, required), (forbidden, required_otherwise) = then, otherwise
    if required_otherwise or any(declared[name] not in (True, {}) for name in declared):
        return None
    if any(forbidden[name] is not False for name in forbidden):
        return None
    return [
        *(ir.Condition("required", name, when) for name in required),
        *(ir.Condition("only", name, when) for name in forbidden),
    ]


def _tests(schema: Any, always: list[str]) -> tuple[ir.Test, ...]:
    """Empty unless every field that it looks at must be present, as in the registry."""
    properties, required = _parts(schema) or ({}, [])
    tests = []
    for name, test in {**dict.fromkeys(required, True), **properties}.items():
        if name not in required and name not in always:
            return ()
        match test:
            case True:
                tests.append(ir.Test(name))
            case {"const": str() | int() as value, **rest} if rest.keys() <= {"type"}:
                tests.append(ir.Test(name, (value,)))
            case {"enum": [_, *_] as values, **rest} if rest.keys() <= {"type"}:
                tests.append(ir.Test(name, tuple(values)))
            case _:
                return ()
    return tuple(tests)


def _parts(schema: Any) -> tuple[dict[str, Any], list[str]] | None:
    """`properties` and `required`, if the schema has nothing else."""
    match schema if not isinstance(schema, dict) else {"properties": {}, "required": [], **schema}:
        case {"properties": dict(properties), "required": list(required), **rest} if not rest:
            return properties, list(map(str, required))
    return None
