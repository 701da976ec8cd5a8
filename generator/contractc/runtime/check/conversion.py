"""A copy of a value in its contract's own form. Nothing is guessed, and no item is dropped.

It turns a profile's encoding back and, if asked, repairs or projects. Whatever it cannot make sense
of is left as it is, for the checker.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, assert_never

from ..core.contract import Contract
from ..core.faults import PendingFault
from ..core.limits import (
    MAX_COUNTED_FAULTS,
    MAX_DEPTH,
    MAX_REPAIRED_VALUES,
    TOO_DEEP,
    TOO_MANY_REPAIRS,
    is_too_deep,
)
from ..core.pointers import Steps
from ..core.profiles import Encoding
from ..core.shapes import Shape, ShapeField, takes_null
from ..core.tables import RESULT, TypeTable, Use
from ..core.wording import quoted
from ..json.decoding import ParseError, decode
from .checker import check_of, kept_as_member
from .coercions import coercion_for
from .messages import not_a_pair_message, not_json_message, repeated_key_message
from .scalar_checks import Memo
from .unions import is_tagged_otherwise, nearest_member
from .wrappers import may_be_result, wrapper_key

_PLAIN = Encoding()


class _Attempt(NamedTuple):
    """A value, converted as one member of a union."""

    value: Any
    faults: list[PendingFault]
    repairs: list[PendingFault]
    changes: int


class Converter:
    """Converts one value. `repair` mends mistakes and reports each, and `project` drops undeclared keys."""

    def __init__(
        self, contract: Contract, encoding: Encoding = _PLAIN, *, repair: bool = False, project: bool = False
    ) -> None:
        self._contract = contract
        self._encoding = encoding
        self._repair = repair
        self._project = project
        self.faults: list[PendingFault] = []  # in the encoding itself
        self.repairs: list[PendingFault] = []
        self.wrapper: Steps = ()  # the key that was taken off
        self._changes = 0  # repairs, dropped keys, and values that are not in the profile's form
        self._visited = 0
        self._checked: Memo = {}
        self._chosen: Memo = {}

    def converted(self, value: Any) -> Any:
        """Gives a whole reply, converted. Raises ParseError."""
        if "is_unbounded" in self._contract.tables and is_too_deep(value):
            raise ParseError("too_deep", TOO_DEEP)
        return self.convert(self._contract.root, self._rewrapped(value) if self._repair else value, ())

    def _rewrapped(self, value: Any) -> Any:
        """Gives the reply without a needless key around it, and with the `result` that it needs."""
        contract = self._contract
        if contract.is_wrapped and isinstance(value, dict) and RESULT in value:
            return value
        if (key := wrapper_key(contract, value)) is not None:
            self.wrapper, value = (key,), value[key]
            self._report("wrapper", lambda: f"removed the wrapper key {quoted(key)}", ())
        if not (contract.is_wrapped and may_be_result(contract, value)):
            return value
        self._report("wrapper", lambda: f"put the value under the key {quoted(RESULT)}", ())
        return {RESULT: value}

    def convert(self, use: Use, value: Any, steps: Steps = ()) -> Any:
        """Gives a value of any type in the contract, converted. Raises ParseError."""
        self._visited += 1
        if self._repair and self._visited > MAX_REPAIRED_VALUES:
            raise ParseError("too_large", TOO_MANY_REPAIRS)
        if len(steps) > MAX_DEPTH:  # a string that repair reads may hold another
            raise ParseError("too_deep", TOO_DEEP)
        type_ = self._contract.type(use)
        if self._repair and (coercion := coercion_for(type_, value)):
            self._report(coercion.code, coercion.repair, steps)
            value = coercion.meant
        match type_["kind"]:
            case "string" | "integer" | "number" | "boolean" | "enum":
                return value
            case "any":
                return self._decoded(value, steps) if self._encoding.json_text else value
            case "list":
                if not isinstance(value, list):
                    return value
                return [self.convert(type_["of"], item, (*steps, index)) for index, item in enumerate(value)]
            case "map":
                return self._map(type_, value, steps)
            case "nullable":
                return None if value is None else self.convert(type_["of"], value, steps)
            case "union":
                return self._union(type_, value, steps)
            case "record":
                return self._record(type_, value, steps) if isinstance(value, dict) else value
            case _:
                assert_never(type_["kind"])

    def _decoded(self, value: Any, steps: Steps) -> Any:
        self._changes += not isinstance(value, str)
        try:
            decoded = decode(value) if isinstance(value, str) else value
        except ParseError:
            self._refuse("json_text", partial(not_json_message, value), steps)
            return value
        if is_too_deep(decoded):
            raise ParseError("too_deep", TOO_DEEP)
        return decoded

    def _map(self, type_: TypeTable, value: Any, steps: Steps) -> Any:
        if self._encoding.pairs and isinstance(value, list):
            pairs, value = value, {}
            for index, pair in enumerate(pairs):
                if not (
                    isinstance(pair, dict)
                    and pair.keys() == {"key", "value"}
                    and isinstance(pair["key"], str)
                ):
                    self._refuse("type", not_a_pair_message, (*steps, index))
                elif pair["key"] in value:
                    self._refuse("duplicate_key", partial(repeated_key_message, pair["key"]), (*steps, index))
                else:
                    value[pair["key"]] = self.convert(type_["of"], pair["value"], (*steps, pair["key"]))
            return value
        if not isinstance(value, dict):
            return value
        self._changes += self._encoding.pairs
        return {key: self.convert(type_["of"], item, (*steps, key)) for key, item in value.items()}

    def _record(self, type_: TypeTable, value: dict[str, Any], steps: Steps) -> dict[str, Any]:
        shape = self._shape(type_, value)
        if self._repair:
            value = self._renamed(shape, value, steps)
        nulls = self._stand_ins(shape, value) if None in value.values() else ()
        sent = {key: item for key, item in value.items() if key not in nulls}
        for key in () if self._encoding.nulls else nulls:
            self._report("null", lambda: "dropped the null", (*steps, key))
        converted = {}
        for name, field in shape.fields.items():
            if name in sent:
                converted[name] = self.convert(field.type, sent.pop(name), (*steps, name))
            elif self._encoding.nulls and name not in value:
                self._changes += 1
        if not self._project:
            return converted | sent
        self._changes += len(sent)
        return converted

    def _shape(self, record: TypeTable, value: dict[str, Any]) -> Shape:
        """Gives the shape that the object will have once its discriminator is repaired."""
        shape = self._contract.shape(record, value)
        if not (self._repair and (tag := record.get("discriminator"))):
            return shape
        sent = next(
            (value[key] for key in (tag, *shape.fields[tag].table.get("was", ())) if key in value), None
        )
        coercion = coercion_for(shape.fields[tag].type, sent)
        return self._contract.shape(record, {tag: coercion.meant if coercion else sent})

    def _renamed(self, shape: Shape, value: dict[str, Any], steps: Steps) -> dict[str, Any]:
        for old, name in shape.renamed.items():
            if old in value and name not in value:
                value = {name if key == old else key: item for key, item in value.items()}
                self._report(
                    "renamed", partial("read {} as {}".format, quoted(old), quoted(name)), steps, old
                )
        return value

    def _stand_ins(self, shape: Shape, value: dict[str, Any]) -> dict[str, None]:
        """Gives the keys that hold a null in place of being left out."""
        if not (self._encoding.nulls or self._repair):
            return {}
        optional = {name for name, field in shape.fields.items() if not field.required}
        droppable = optional | (shape.variant_fields.keys() - shape.fields.keys())
        nulls = [key for key in value if value[key] is None and key in droppable]
        others = {key: value[key] for key in value.keys() - nulls}

        def is_value(field: ShapeField) -> bool:
            if not self._encoding.nulls:
                return takes_null(field.type)
            # Here `any` has "null" in a string, and a field that is banned can be nothing but null.
            return field.type["kind"] == "nullable" and not shape.ban(field, others)

        return {key: None for key in nulls if not (key in optional and is_value(shape.fields[key]))}

    def _union(self, type_: TypeTable, value: Any, steps: Steps) -> Any:
        # Members may hold the same union, and would each convert it again at every level.
        key = id(type_), id(value)
        if key not in self._chosen or not isinstance(value, (dict, list)):
            outer = self.faults, self.repairs, self._changes
            self._chosen[key] = self._best_attempt(type_, value, steps), value
            self.faults, self.repairs, self._changes = outer
        chosen: _Attempt = self._chosen[key][0]
        self.faults += chosen.faults[: MAX_COUNTED_FAULTS - len(self.faults)]
        self.repairs += chosen.repairs[: MAX_COUNTED_FAULTS - len(self.repairs)]
        self._changes += chosen.changes
        return chosen.value

    def _best_attempt(self, type_: TypeTable, value: Any, steps: Steps) -> _Attempt:
        """Gives the value as the first member that it satisfies with fewest changes, or the nearest."""
        attempts, failures, passing = [], [], []
        for index, member in enumerate(type_["members"]):
            self.faults, self.repairs, self._changes = [], [], 0
            converted = self.convert(member["type"], value, steps)
            attempts.append(_Attempt(converted, self.faults, self.repairs, self._changes))
            found = check_of(self._contract, member["type"])(converted, self._checked)
            failures.append([*(found or ()), *self.faults])
            if not failures[-1]:
                passing.append(
                    (is_tagged_otherwise(self._contract, member["type"], value), self._changes, index)
                )
                if not any(passing[-1][:2]):
                    break
        if not passing:
            nearest = nearest_member(self._contract, type_, value, failures)
            return _Attempt(value, [], [], 0) if nearest is None else attempts[nearest]
        index = min(passing)[-1]
        kept = kept_as_member(self._contract, type_, index, attempts[index].value, self._checked)
        return attempts[index]._replace(value=kept)

    def _refuse(self, code: str, explain: Callable[[], str], steps: Steps) -> None:
        if len(self.faults) < MAX_COUNTED_FAULTS:
            self.faults.append(PendingFault(code, explain, steps))

    def _report(self, code: str, repair: Callable[[], str], steps: Steps, key: str | None = None) -> None:
        self._changes += 1
        if len(self.repairs) < MAX_COUNTED_FAULTS:
            self.repairs.append(PendingFault(code, repair, steps, key))
