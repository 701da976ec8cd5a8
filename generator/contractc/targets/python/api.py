"""What the package exports, and which class each name gives to a type checker."""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from contractc import ir
from contractc.targets.python.identifiers import PythonNames, class_name
from contractc.targets.python.literals import docstring

_FUNCTIONS = (
    "ask",
    "ask_async",
    "merge",
    "next_step",
    "output_block",
    "parse",
    "project",
    "render",
    "schema_for",
)


def functions(registry: ir.Registry) -> list[str]:
    return sorted([*_FUNCTIONS, "output_type"] if _is_pydantic(registry) else _FUNCTIONS)


def exports(registry: ir.Registry, classes: Iterable[str]) -> dict[str, Any]:
    """A class named like a part of the API is only in `models`."""
    api = {
        "AGENTS": "_agents",
        **dict.fromkeys(functions(registry), "_api"),
        "ContractError": "_runtime.core.faults",
    }
    others = ["models", "MISSING"] if _is_pydantic(registry) else ["models"]
    # Needed only in annotations, so each gives way to a type of the registry's with the same name.
    types = {"AgentRow": "_agents", "Fault": "_runtime.core.faults", "Step": "_runtime.step"}
    if _is_pydantic(registry) and registry.contracts:
        types["Result"] = "_values"
    types |= {name: "models" for name in classes if name not in api and name not in others}
    imports = defaultdict(list)
    for name, module in (api | types).items():
        imports[module].append(name)
    return {
        "docstring": docstring(registry.description or f"The contracts of {registry.name}."),
        "imports": sorted(imports.items()),
        "exports": [*others, *api, *types],
    }


def signatures(registry: ir.Registry, names: PythonNames) -> dict[str, Any]:
    parsed = {name: f"models.{names.of_contract(name)}" for name in registry.contracts}
    records = {record.name: parsed[record.name] for record in registry.records}
    replies = {
        name: f"Result[{parsed[name]}]" if task.is_wrapped else parsed[name]
        for name, task in registry.tasks.items()
        if task.returns
    }
    whole = {record.name: f"models.{class_name(record)}" for record in registry.records}
    return {
        "contracts": _by_literal(parsed),
        "records": _by_literal(records),
        "output_types": _by_literal({name: f"type[{one}]" for name, one in (replies | whole).items()}),
        "stamped": [parsed[record.name] for record in registry.records if record.is_stamped] or ["Any"],
    }


def _by_literal(classes: dict[str, str]) -> dict[str, str]:
    return {json.dumps(name, ensure_ascii=False): annotation for name, annotation in classes.items()}


def _is_pydantic(registry: ir.Registry) -> bool:
    return registry.targets.python_style == "pydantic"
