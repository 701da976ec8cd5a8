"""A record's conditionals as `requires`, `required_when` and `only_when` on its fields."""

from collections.abc import Iterator, Mapping
from typing import Any

from contractc import ir
from contractc.importer.schemas.keywords import ANNOTATIONS, Schema, allows_anything, without
from contractc.importer.schemas.naming import NewType, Place
from contractc.importer.schemas.unions import Constants
from contractc.lowering.phrases import test_words

_Fields = Mapping[str, dict[str, Any]]
_When = tuple[ir.Test, ...]

_CONDITIONAL = ("if", "then", "else")
_HARMLESS = ANNOTATIONS | {"$comment", "type"}


def take_conditions(schema: Schema, place: Place, constants: Constants) -> Iterator[ir.Condition]:
    """Takes the conditionals out of a record's schema, and gives all of them that the registry can say."""
    for keyword in ("dependentRequired", "dependencies"):
        for name, needed in schema.pop(keyword).items() if isinstance(schema.get(keyword), dict) else ():
            if isinstance(needed, list):
                yield from (ir.Condition("required", str(other), (ir.Test(name),)) for other in needed)
            else:
                place.lose_keyword(keyword, {name: needed})
    own: Schema = {keyword: schema.pop(keyword) for keyword in _CONDITIONAL if keyword in schema}
    reader = _Conditionals(schema, place, constants)
    for entry in filter(None, [own, *schema.pop("allOf", ())]):
        yield from reader.conditions_in(entry, (), None)


def attach(condition: ir.Condition, fields: _Fields, place: Place) -> None:
    """Writes a condition onto its field, or reports it as lost."""
    effect, name, when = condition
    named = dict.fromkeys([name, *(test.field for test in when)])
    if effect == "required" and fields.get(name, {}).get("required"):
        return
    if not (named.keys() <= fields.keys() and _attached(condition, fields)):
        rule = f"{effect} when {' and '.join(map(test_words, when))}"
        place.field(name).lose(
            f"the registry cannot say here that it is {rule}, so that is no longer checked"
        )
    elif all(isinstance(fields[test.field]["type"], NewType) for test in when if test.values):
        # The compiler takes only one of the two, and it is the condition that decides which values pass.
        for one in (one for one in named if "default" in fields[one]):
            del fields[one]["default"]
            place.field(one).note("a field in a condition has no `default`, so it is absent when left out")


def _attached(condition: ir.Condition, fields: _Fields) -> bool:
    effect, name, when = condition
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


class _Conditionals:
    """Reads `if`, `then` and `else`. Leaving a part out only lets more values pass, so the rest stays."""

    def __init__(self, record: Schema, place: Place, constants: Constants) -> None:
        self._properties = record.get("properties", {})
        self._always = record.get("required", ())
        self._place = place
        self._constants = constants

    def conditions_in(self, schema: Any, when: _When | None, unless: _When | None) -> Iterator[ir.Condition]:
        """Gives the conditions of a schema that applies `when` some tests hold, and not `unless` others do.

        Either is None where the registry has no tests that say it.
        """
        if not isinstance(schema, dict):
            if schema is False:
                self._place.lose_keyword("then", schema)
            return
        rest = without(schema, _HARMLESS)
        if when is not None and (tests := self._tests(rest.get("if"))):
            opposite = self._opposite(tests)
            for keyword, own, other in (("then", tests, opposite), ("else", opposite, tests)):
                # Under an outer test, a field may be forbidden only where both test the same enum.
                inner = own and _both(when, own)
                branch = rest.pop(keyword, True)
                yield from self.conditions_in(branch, inner, self._opposite(inner) if when else other)
            del rest["if"]
        if when:
            yield from (ir.Condition("required", name, when) for name in rest.pop("required", ()))
        if unless:
            yield from (ir.Condition("only", name, unless) for name in _take_forbidden(rest))
        if all(map(allows_anything, rest.get("properties", {}).values())):
            rest.pop("properties", None)
        self._place.list_leftovers(rest, "object")

    def _tests(self, schema: Any) -> _When:
        """Gives the tests of an `if`, or none unless each field that it looks at must be present."""
        if not isinstance(schema, dict) or without(schema, _HARMLESS).keys() - {"properties", "required"}:
            return ()
        required = schema.get("required", ())
        tests = []
        for name, test in (dict.fromkeys(required, True) | schema.get("properties", {})).items():
            values = self._values(name, test)
            if (name not in required and name not in self._always) or not (values or allows_anything(test)):
                return ()
            tests.append(ir.Test(name, values or None))
        return tuple(tests)

    def _values(self, name: str, test: Any) -> tuple[Any, ...]:
        """Gives the values of a field that pass a test, if the test lists them or those that fail."""
        if isinstance(test, dict) and test.keys() == {"not"} and (failing := self._constants(test["not"])):
            return tuple(
                value for value in self._constants(self._properties.get(name)) if value not in failing
            )
        return tuple(self._constants(test))

    def _opposite(self, tests: _When | None) -> _When | None:
        """Gives the tests that hold just when these do not, which needs one enum that is always there."""
        if not tests or len(tests) > 1 or not tests[0].values or tests[0].field not in self._always:
            return None
        others = self._values(tests[0].field, {"not": {"enum": list(tests[0].values)}})
        return (ir.Test(tests[0].field, others),) if others else None


def _both(outer: _When, inner: _When) -> _When | None:
    """Gives the tests that hold when both do, or None if no value passes them."""
    tests = {test.field: test for test in outer}
    for test in inner:
        earlier = tests.get(test.field, test).values
        values = tuple(one for one in earlier if one in test.values) if earlier and test.values else None
        tests[test.field] = ir.Test(test.field, earlier or test.values if values is None else values)
    return None if any(test.values == () for test in tests.values()) else tuple(tests.values())


def _take_forbidden(schema: Schema) -> list[str]:
    """Takes out the rules that forbid a field, and gives those fields' names."""
    properties = schema.get("properties", {})
    names = [name for name, rule in properties.items() if rule in (False, {"not": {}})]
    schema["properties"] = without(properties, names)
    negated = schema.get("not")
    bans = negated.get("anyOf", [negated]) if isinstance(negated, dict) and len(negated) == 1 else []
    if bans and all(
        isinstance(ban, dict) and list(ban) == ["required"] and len(ban["required"]) == 1 for ban in bans
    ):
        del schema["not"]
        names += [ban["required"][0] for ban in bans]
    return names
