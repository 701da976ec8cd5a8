"""Conditions as `if`, `then` and `else`, in the one spelling that every validator we target takes.

Ajv's strict mode refuses a `required` name that is not among the `properties` beside it, and Claude Code
refuses `dependentRequired`.
"""

from collections.abc import Iterable
from typing import Any

from contractc import ir
from contractc.lowering.members import Member


def conditionals(members: Iterable[Member]) -> list[dict[str, Any]]:
    """One entry of `allOf` for each distinct test, so that its length is linear in the variants."""
    by_test: dict[tuple[tuple[ir.Test, ...], ir.Test | None], dict[str, list[str]]] = {}
    for member in members:
        for effect, when, scope in member.clauses:
            by_test.setdefault((when, scope), {}).setdefault(effect, []).append(member.name)
    entries = []
    for (when, scope), names in by_test.items():
        entry = {"if": _holds(when)}
        if "required" in names:
            entry["then"] = _present(dict.fromkeys(names["required"], True))
        if "only" in names:
            entry["else"] = {"properties": dict.fromkeys(names["only"], False)}
        entries.append(provided(scope, entry) if scope else entry)
    return entries


def provided(test: ir.Test, schema: dict[str, Any]) -> dict[str, Any]:
    return {"if": _holds([test]), "then": schema}


def _holds(tests: Iterable[ir.Test]) -> dict[str, Any]:
    return _present({field: {"enum": list(values)} if values else True for field, values in tests})


def _present(properties: dict[str, Any]) -> dict[str, Any]:
    return {"properties": properties, "required": list(properties)}
