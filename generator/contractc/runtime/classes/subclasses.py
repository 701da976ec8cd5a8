"""The contract's check, in the middle of a subclass's own validators.

Pydantic runs a subclass as it runs any model. Between the `before` validators of each field and the rest
stands a gate, which notes the value and stops one that breaks the contract. The record is then checked as a
whole on the noted values, so that the contract's faults and the subclass's own are told together.
"""

from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, NamedTuple, get_args

from pydantic import BeforeValidator, ValidationError, ValidationInfo
from pydantic_core import ErrorDetails, PydanticCustomError, core_schema

from ..core.contract import Contract
from ..core.pointers import keys_of
from ..core.shapes import ShapeField, takes_null
from .binding import Binding
from .errors import validation_error, with_pydantic_codes
from .instances import MISSING, Instance, instance_json
from .leniency import is_left_out

_AROUND_A_FIELD = ("default", "function-before", "function-after", "function-wrap")


@dataclass
class Parsing:
    """A call of `parse` that was given a subclass."""

    model: type[Instance]
    contract: Contract
    context: Any  # Pydantic's, which tells this validation from any that the user's validators start
    checked: Any = None  # the reply as JSON, after the `before` validators


class _Noted(NamedTuple):
    """The fields of the record that is being validated."""

    given: dict[str, Any]  # after the model's own `before` validators
    gated: dict[str, Any]  # those that came as far as their gates, as they were then
    is_assignment: bool


PARSING: ContextVar[Parsing | None] = ContextVar("parsing", default=None)
_NOTED: ContextVar[_Noted] = ContextVar("noted")


def parsing_of(info: ValidationInfo) -> Parsing | None:
    """Gives the call of `parse` that this validation belongs to, if any."""
    parsing = PARSING.get()
    return parsing if parsing and parsing.context is info.context else None


def noted_fields(given: Mapping[str, Any], by_json_name: dict[str, Any]) -> Mapping[str, Any]:
    """Gives the fields that Pydantic is to go on with. In an assignment, they become the instance's own."""
    noted = _NOTED.get()
    noted.given.update(by_json_name)
    return given if noted.is_assignment else by_json_name


def validate_subclass(
    model: type[Instance], binding: Binding, given: Any, validate: Callable[[Any], Any], info: ValidationInfo
) -> Any:
    """Gives the instance that `validate` makes, or raises its errors together with the contract's faults."""
    noted, built, errors = _Noted({}, {}, is_assignment=isinstance(given, model)), None, []

    def went_to_own_init() -> bool:
        """Tells whether Pydantic called the user's `__init__`, which has validated the fields by itself."""
        return model.__pydantic_custom_init__ and not (noted.given or noted.gated)

    token = _NOTED.set(noted)
    try:
        if (built := validate(given)) is given or went_to_own_init():
            return built
    except ValidationError as error:
        errors = error.errors()
        if went_to_own_init() or not (noted.given or noted.gated or any(one["loc"] for one in errors)):
            raise  # it did not come as far as the fields
    finally:
        _NOTED.reset(token)

    parsing = parsing_of(info)
    is_reply = parsing is not None and parsing.model is model
    added = {one.alias or name for name, one in model.model_fields.items() if name not in binding.names}
    fields = {name: item for name, item in (noted.given | noted.gated).items() if name not in added}
    fields = {name: fields[name] for name in fields if not _is_absent(binding, name, fields, noted, parsing)}
    verdict = binding.verdict(
        parsing.contract if parsing and is_reply else binding.contract, fields, bool(parsing)
    )

    # Where a field did not reach its gate, the contract has seen a value that was not ready for it.
    failed = {one["loc"][0] for one in errors if one["loc"] and not _is_wrong_literal(one)}
    unready = failed & noted.given.keys() - noted.gated.keys()
    unready &= binding.shape.fields.keys()
    faults = [one for one in verdict.errors if unready.isdisjoint(keys_of(one["path"])[:1])]
    faulty = {key for fault in faults for key in keys_of(fault["path"])[:1]}
    others = [one for one in errors if faulty.isdisjoint(one["loc"][:1])]
    if faults or others:
        faults = faults if parsing else with_pydantic_codes(faults)
        raise validation_error(model.__name__, faults, instance_json(fields), others)
    if parsing and is_reply:
        parsing.checked = instance_json(fields)
    return built


def _is_wrong_literal(error: ErrorDetails) -> bool:
    return error["type"] == "literal_error" and len(error["loc"]) == 1


def _is_absent(
    binding: Binding, name: str, fields: dict[str, Any], noted: _Noted, parsing: Parsing | None
) -> bool:
    """Tells whether a field stands for nothing. A validator may give None for that, and a reply may not."""
    was_sent_null = parsing is not None and noted.given.get(name, MISSING) is None
    return fields[name] is MISSING or (not was_sent_null and is_left_out(binding.shape, name, fields))


def add_gates(model: type[Instance], binding: Binding, schema: Any) -> None:
    """Puts a gate into each of the contract's fields in the core schema of a subclass."""
    while schema["type"] != "model-fields":
        schema = schema["schema"]
    for attribute, name in binding.names.items():
        holder, is_prepared = schema["fields"][attribute], False
        while holder["schema"]["type"] in _AROUND_A_FIELD and "ref" not in holder["schema"]:
            holder = holder["schema"]
            is_prepared |= holder["type"] in ("function-before", "function-wrap")
            if isinstance(holder.get("function", {}).get("function"), _Gate):
                return  # Pydantic asks again wherever the class is used
        if not (field := binding.shape.fields.get(name)):
            continue
        gate = _Gate(binding, field)
        # Any literal may be a union's tag, which Pydantic must see as it is. And it must run the user's code
        # inside a value before that is checked.
        gate.is_tag = holder["schema"]["type"] == "literal" and not is_prepared
        if gate.is_tag or any(_own_code_in(model.model_fields[attribute].annotation)):
            _label_members(holder["schema"])
            holder["schema"] = core_schema.with_info_after_validator_function(gate, holder["schema"])
        else:
            gate.builds = True
            holder["schema"] = core_schema.with_info_before_validator_function(gate, holder["schema"])


def _label_members(schema: Any) -> None:
    """Numbers the members of each union. Pydantic's own labels are alike for all of the package's classes."""
    if schema["type"] == "union":
        choices = (choice[0] if isinstance(choice, tuple) else choice for choice in schema["choices"])
        schema["choices"] = [(choice, f"member {number}") for number, choice in enumerate(choices, 1)]
        for choice, _ in schema["choices"]:
            _label_members(choice)
    for key in ("schema", "items_schema", "values_schema"):
        if isinstance(schema.get(key), dict) and "ref" not in schema:
            _label_members(schema[key])


class _Gate:
    def __init__(self, binding: Binding, field: ShapeField) -> None:
        self.builds = self.is_tag = False
        self._binding, self._field = binding, field
        tables, name = binding.contract.tables, binding.contract.name
        reply = {**tables["replies"].get(name, {"agent": ""}), "type": field.type, "wrapped": False}
        self._contract = Contract(tables, name, admits=("agent", "code"), reply=reply)

    def __call__(self, value: Any, info: ValidationInfo) -> Any:
        if not (noted := _NOTED.get(None)):
            return value  # it is assigned to a class that is not frozen
        field = self._field
        noted.gated[field.name] = noted.given.get(field.name, value) if self.is_tag else value
        if value is MISSING or (value is None and not field.required and not takes_null(field.type)):
            return value
        verdict = self._binding.verdict(self._contract, value, is_exact=parsing_of(info) is not None)
        if not verdict.ok:
            raise PydanticCustomError("breaks_contract", "{fault}", {"fault": verdict.errors[0]["message"]})
        return (
            self._binding.for_pydantic(field.type, value, verdict.value, info.mode) if self.builds else value
        )


def _own_code_in(annotation: Any) -> Iterator[bool]:
    yield isinstance(annotation, BeforeValidator) or is_users_class(annotation)
    for argument in get_args(annotation):
        yield from _own_code_in(argument)


def is_users_class(model: Any) -> bool:
    """Tells whether this is a subclass that the user wrote of a generated class."""
    generated = getattr(model, "__generated__", model)
    return isinstance(model, type) and generated is not model
