"""The checker's faults as Pydantic's errors, and Pydantic's errors as faults."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from ..check.scalar_checks import mistyped
from ..core.faults import Fault, PendingFault, shortlist
from ..core.pointers import Steps, place, steps_of

# A class's callers expect Pydantic's names for faults. To Pydantic, any other is a `value_error`.
_PYDANTIC_CODES = {
    "missing": "missing",
    "undeclared": "extra_forbidden",
    "enum": "literal_error",
    "minimum": "greater_than_equal",
    "maximum": "less_than_equal",
    "multiple_of": "multiple_of",
    "min_length": "string_too_short",
    "max_length": "string_too_long",
    "min_items": "too_short",
    "max_items": "too_long",
}
_NOWHERE = object()


def with_pydantic_codes(faults: Iterable[Fault]) -> list[Fault]:
    return [{**fault, "code": _PYDANTIC_CODES.get(fault["code"], "value_error")} for fault in faults]


def validation_error(
    title: str, faults: Iterable[Fault], given: Any, others: Iterable[ErrorDetails] = ()
) -> ValidationError:
    """Gives an error with an entry for each fault, which frameworks show to the model or to the client."""

    def entry(code: Any, message: Any, steps: Steps, found: Any) -> InitErrorDetails:
        return {"type": PydanticCustomError(code, message), "loc": steps, "input": found}

    entries = []
    for fault in faults:
        found = given
        for step in (steps := steps_of(fault["path"])):
            found = _item_at(found, step)
        # Frameworks show the steps, so the message loses its own place, or that of the object around it.
        message = fault["message"].removeprefix(f"{place(steps)}: ").removeprefix(f"{place(steps[:-1])}: ")
        entries.append(entry(fault["code"], message, steps, None if found is _NOWHERE else found))
    entries += [entry(other["type"], other["msg"], other["loc"], other["input"]) for other in others]
    return ValidationError.from_exception_data(title, entries)


def faults_of_error(error: ValidationError, given: Any) -> list[Fault]:
    """Gives the faults that a subclass found in the JSON `given`, each with its whole place."""
    return shortlist(_pending_fault(*found) for found in _located_errors(error.errors(), 0, given, ()))


def _located_errors(
    errors: Sequence[ErrorDetails], depth: int, value: Any, steps: Steps
) -> Iterator[tuple[Steps, ErrorDetails]]:
    """Gives each error with its steps into the value. Of a union, it gives those of the nearest member.

    Pydantic puts the name of each member that it tried among the steps, where the value has no such key.
    """
    groups: dict[str | int, list[ErrorDetails]] = {}
    for error in errors:
        if len(error["loc"]) == depth:
            yield steps, error
        else:
            groups.setdefault(error["loc"][depth], []).append(error)
    members = []
    for step, group in groups.items():
        item = _item_at(value, step)
        is_absent_field = (
            isinstance(value, dict) and group[0]["type"] == "missing" and group[0]["loc"][-1] == step
        )
        if item is not _NOWHERE or is_absent_field:
            yield from _located_errors(group, depth + 1, item, (*steps, step))
        else:
            members.append(group)
    if members:
        yield from _located_errors(_nearest_of_members(members, depth), depth + 1, value, steps)


def _nearest_of_members(members: list[list[ErrorDetails]], depth: int) -> list[ErrorDetails]:
    """Gives the errors of the member with the fewest wrong tags, and then the fewest errors.

    A wrong tag is a field whose value is not among a member's choices, though another member takes it.
    """
    faulty = [{error["loc"][depth + 1 :] for error in errors} for errors in members]

    def is_wrong_tag(error: ErrorDetails) -> bool:
        steps = error["loc"][depth + 1 :]
        is_choice = error["type"] in ("literal_error", "enum", "const") and len(steps) == 1
        return is_choice and any(steps not in places for places in faulty)

    return min(members, key=lambda errors: (sum(map(is_wrong_tag, errors)), len(errors)))


def _pending_fault(steps: Steps, error: ErrorDetails) -> PendingFault:
    if error["type"] == "model_type":  # Pydantic's words ask for an instance of a Python class
        return mistyped({"kind": "record"}, error["input"])[0]._replace(steps=steps)
    message = error["msg"].removeprefix("Value error, ")
    is_about_key = error["type"] in ("missing", "undeclared", "injected", "forbidden", "null")
    if steps and is_about_key and "url" not in error:
        steps, key = steps[:-1], str(steps[-1])  # the checker words these of the object around the key
    else:
        key = None
    return PendingFault(error["type"], lambda: message, steps, key)


def _item_at(value: Any, step: str | int) -> Any:
    if isinstance(value, dict):
        return value.get(step, value.get(str(step), _NOWHERE))
    if isinstance(value, list) and isinstance(step, int) and step < len(value):
        return value[step]
    return _NOWHERE
