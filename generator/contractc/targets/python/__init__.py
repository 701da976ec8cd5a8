"""A typed Python package that needs no compiler: Pydantic classes, the tables and a copy of the runtime."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from contractc import ir
from contractc.lowering.tables.agent_rows import agent_row
from contractc.lowering.tables.literals import literal
from contractc.resources import RUNTIME
from contractc.targets.build import Build
from contractc.targets.python.identifiers import PythonNames, package_name, why_not_importable
from contractc.targets.python.literals import docstring, json_literal
from contractc.targets.python.models import Models
from contractc.templating import fill
from contractc.workspace.outputs import File, Output

__all__ = ["package_name", "render"]

_API = (
    *("AGENTS", "MISSING", "ContractError"),
    *("merge", "next_step", "output_block", "parse", "project", "render", "schema_for"),
)
# Needed only in annotations, so each gives way to a type of the registry's with the same name.
_RESULT_TYPES = {"AgentRow": "_agents", "Fault": "_runtime.faults", "Step": "_runtime.step"}


def render(build: Build, folder: str) -> list[Output]:
    registry = build.registry
    package, at = package_name(registry), registry.targets.at["python"]
    if reason := why_not_importable(package):
        build.problems.error(
            at,
            f'the Python package would be called "{package}", {reason}; '
            "change the registry's `name`, or set `targets: {python: false}`",
        )
    header = f"# {json.dumps(build.notice, ensure_ascii=False)[1:-1]}\n# fmt: off\n# ruff: noqa\n"
    modules = {**_own_modules(build), **dict(_runtime_modules(registry))}
    files = {path: header + text for path, text in modules.items()} | {"py.typed": ""}
    return [File(f"{folder}/{package}/{path}", text, at) for path, text in files.items()]


def _own_modules(build: Build) -> dict[str, str]:
    registry = build.registry
    models = Models(registry, build.problems)
    values: dict[str, Mapping[str, Any]] = {
        "__init__.py": _exports(registry, models),
        "models.py": {"imports": models.names.imports, "definitions": models.source(build.memo)},
        "_base.py": {},
        "_api.py": _signatures(registry, models.names),
        "_agents.py": {"rows": json_literal({a.name: agent_row(a) for a in registry.agents.values()}, 1)},
        "_tables.py": {"tables": literal(build.tables, "python", 2)},
        "_catalog.py": {"catalog": literal(build.catalog, "python")},
    }
    return {path: fill(f"python/{path}", **given) for path, given in values.items()}


def _exports(registry: ir.Registry, models: Models) -> dict[str, Any]:
    """A class named like a part of the API is only in `models`."""
    types = _RESULT_TYPES | {name: "models" for name in models.defined if name not in _API}
    return {
        "docstring": docstring(registry.description or f"The contracts of {registry.name}."),
        "types": types,
        "exports": ["models", *_API, *types],
    }


def _signatures(registry: ir.Registry, names: PythonNames) -> dict[str, Any]:
    annotations = {name: names.annotation(type_) for name, type_ in registry.contracts.items()}
    stamped = [record for record in registry.records if record.is_stamped]
    return {
        "contracts": {repr(name): annotation for name, annotation in annotations.items()},
        "records": {repr(record.name): annotations[record.name] for record in registry.records},
        "stamped": " | ".join(f"models.{annotations[record.name]}" for record in stamped) or "Model",
    }


def _runtime_modules(registry: ir.Registry) -> Iterator[tuple[str, str]]:
    """The markdown reader is left out unless it is needed, and its dependency with it."""
    has_documents = any(record.document for record in registry.records)
    for path in sorted(source.relative_to(RUNTIME).as_posix() for source in RUNTIME.rglob("*.py")):
        if has_documents or not path.startswith("markdown"):
            yield f"_runtime/{path}", (RUNTIME / path).read_text(encoding="utf-8")
