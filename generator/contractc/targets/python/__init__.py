"""A typed Python package that needs no compiler: the classes, the tables and the runtime that they use."""

import json
from typing import Any

from contractc import ir
from contractc.lowering.bundle import with_runtime
from contractc.lowering.tables.agent_rows import agent_row
from contractc.lowering.tables.literals import literal
from contractc.targets.build import Build
from contractc.targets.python.api import exports, functions, signatures
from contractc.targets.python.definitions import Definitions
from contractc.targets.python.identifiers import PythonNames, package_name, why_not_importable
from contractc.targets.python.models import models_module
from contractc.templating import fill
from contractc.workspace.outputs import File, Output

__all__ = ["package_name", "render"]

_PYDANTIC = "2.14"  # the first with `MISSING`


def render(build: Build, folder: str) -> list[Output]:
    registry = build.registry
    package, at = package_name(registry), registry.targets.at["python"]
    if reason := why_not_importable(package):
        build.problems.error(
            at,
            f'the Python package would be called "{package}", {reason}; '
            "change the registry's `name`, or set `targets: {python: false}`",
        )
    notice = json.dumps(build.notice, ensure_ascii=False)[1:-1]
    modules = with_runtime(_own_modules(build))
    files = {path: build.python_header + text for path, text in modules.items()}
    # Inside the package, since the folder above it may be the user's own `src`.
    files["pyproject.toml"] = fill("python/pyproject.toml", notice=notice, **_distribution(registry))
    files["py.typed"] = ""
    return [File(f"{folder}/{package}/{path}", text, at) for path, text in files.items()]


def _own_modules(build: Build) -> dict[str, str]:
    registry = build.registry
    names = PythonNames(registry)
    definitions = Definitions(registry, names, build.problems)
    is_pydantic = registry.targets.python_style == "pydantic"

    def module(template: str, **values: Any) -> str:
        absent = "None" if registry.targets.python_absent == "none" else "MISSING"
        return fill(f"python/{template}", is_pydantic=is_pydantic, absent=absent, **values)

    rows = {name: agent_row(agent) for name, agent in registry.agents.items()}
    modules = {
        "__init__.py": module("__init__.py", pydantic=_PYDANTIC, **exports(registry, definitions.public)),
        "models.py": module("models.py", **models_module(registry.targets, definitions, names, build.memo)),
        "_agents.py": module("_agents.py", rows=literal(rows, "python")),
        "_tables.py": module("_tables.py", tables=literal(build.tables, "python", 2)),
    }
    if not registry.contracts:
        return modules | {"_api.py": module("_api_without_contracts.py", functions=functions(registry))}
    modules |= {
        "_api.py": module("_api.py", has_loops=bool(registry.loops), has_documents=_has_documents(registry)),
        "_api.pyi": module("_api.pyi", **signatures(registry, names)),
        "_catalog.py": module("_catalog.py", catalog=literal(build.catalog, "python", 2)),
        "_values.py": module("_values.py"),
    }
    if is_pydantic:
        modules |= {path: module(path) for path in ("_base.py", "_output_types.py")}
    return modules


def _has_documents(registry: ir.Registry) -> bool:
    return any(record.document for record in registry.records)


def _distribution(registry: ir.Registry) -> dict[str, str]:
    package = package_name(registry)
    needs = [f"pydantic>={_PYDANTIC}"] if registry.targets.python_style == "pydantic" else []
    return {
        "package": package,
        "distribution": package.strip("_").replace("_", "-"),
        "needs": json.dumps(needs),
    }
