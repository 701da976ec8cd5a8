"""Conditions as `if`, `then` and `else`, in the one spelling that every validator we target takes.

Ajv's strict mode refuses a `required` name that is not among the `properties` beside it, and Claude Code
refuses `dependentRequired`.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from contractc import ir

_NOT_NULL = {"not": {"type": "null"}}


def conditionals(members: Sequence[ir.Member]) -> list[dict[str, Any]]:
    """Gives one entry of `allOf` for each distinct test, so that their number is linear in the variants."""
    by_test: dict[tuple[tuple[ir.Test, ...], ir.Test | None], dict[str, list[str]]] = {}
    for member in members:
        for effect, when, scope in member.clauses:
            by_test.setdefault((when, scope), {}).setdefault(effect, []).append(member.name)
    nullable = {one.name for one in members if by_test and ir.takes_null(one.forms[0].field.type)}
    entries = []
    for (when, scope), names in by_test.items():
        entry = {"if": _holds(when, nullable)}
        if "required" in names:
            entry["then"] = _present(dict.fromkeys(names["required"], True))
        if "only" in names:
            entry["else"] = {"properties": dict.fromkeys(names["only"], False)}
        entries.append(provided(scope, entry) if scope else entry)
    return entries


def provided(test: ir.Test, schema: dict[str, Any]) -> dict[str, Any]:
    return {"if": _holds([test]), "then": schema}


def _holds(tests: Iterable[ir.Test], nullable: Collection[str] = ()) -> dict[str, Any]:
    given = dict.fromkeys(nullable, _NOT_NULL)
    return _present(
        {name: {"enum": list(values)} if values else given.get(name, True) for name, values in tests}
    )


def _present(properties: dict[str, Any]) -> dict[str, Any]:
    return {"properties": properties, "required": list(properties)}
