"""What the package exports, and which class each name gives to a type checker."""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from contractc import ir
from contractc.lowering.schema.profiles import PROFILES
from contractc.targets.python.identifiers import PythonNames, class_name
from contractc.targets.python.literals import docstring
from contractc.targets.python.partials import partial_annotation, partial_records

_FUNCTIONS = (
    *("ask", "ask_async", "merge", "next_step", "output_block", "parse", "parse_partial", "project"),
    *("prompt", "render", "schema_for"),
)
# Each of these is needed only in annotations, so it gives way to a type of the registry's with its name.
_TYPES = {"AgentRow": "package.agents", "Fault": "core.faults", "Step": "step"}


def functions(registry: ir.Registry) -> list[str]:
    return sorted([*_FUNCTIONS, "output_type"] if _is_pydantic(registry) else _FUNCTIONS)


def exports(registry: ir.Registry, classes: Iterable[str]) -> dict[str, Any]:
    """Gives the values for `__init__.py`. A class named like a function is only in `models`."""
    api = dict.fromkeys(["AGENTS", *functions(registry)], "_api") | {"ContractError": "_runtime.core.faults"}
    others = ["models", "MISSING"] if _is_pydantic(registry) else ["models"]
    types = {name: f"_runtime.{module}" for name, module in _TYPES.items()}
    if registry.contracts:
        types["Partial"] = "_api"
    if registry.contracts and _is_pydantic(registry):
        types["Result"] = "_runtime.classes.instances"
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
    """Gives, for each function with overloads, the annotation of its result for each name."""
    parsed = {name: f"models.{names.of_contract(name)}" for name in registry.contracts}
    records = {record.name: parsed[record.name] for record in registry.records}
    replies = {
        name: f"Result[{parsed[name]}]" if task.is_wrapped else parsed[name]
        for name, task in registry.tasks.items()
        if task.returns
    }
    whole = {record.name: f"models.{class_name(record)}" for record in registry.records}
    drafts = {
        name: f"typing.Optional[{partial_annotation(registry, one)}]"
        for name, one in registry.contracts.items()
    }
    return {
        "contracts": _by_annotation(parsed),
        "records": _by_annotation(records),
        "output_types": _by_annotation({name: f"type[{one}]" for name, one in (replies | whole).items()}),
        "drafts": _by_annotation(drafts),
        "partials": partial_records(registry),
        "stamped": [parsed[record.name] for record in registry.records if record.is_stamped] or ["Any"],
    }


def limit_keywords(profiles: Iterable[str]) -> dict[str, list[str]]:
    """Gives the keywords of limits that each profile takes with any value, for a subclass to narrow by."""
    keywords = [keyword for keyword in ir.LIMIT_KEYS if keyword not in ("const", "format", "not")]
    many = dict.fromkeys(keywords, 2**53)
    return {
        profile: [
            keyword for keyword, value in PROFILES[profile].relaxed(many).items() if value == many[keyword]
        ]
        for profile in profiles
    }


def _by_annotation(annotations: dict[str, str]) -> dict[str, list[str]]:
    """Gives the names that have each annotation, as literals."""
    names = defaultdict(list)
    for name, annotation in annotations.items():
        names[annotation].append(json.dumps(name, ensure_ascii=False))
    return names


def _is_pydantic(registry: ir.Registry) -> bool:
    return registry.targets.python_style == "pydantic"
