"""A typed Python package that needs no compiler: the classes, the tables and the runtime that they use."""

import json
from functools import partial

from contractc import ir
from contractc.lowering.bundle import with_runtime
from contractc.lowering.tables.agent_rows import agent_row
from contractc.lowering.tables.literals import literal
from contractc.targets.build import Build
from contractc.targets.prompts import prompt_table
from contractc.targets.python.api import exports, functions, limit_keywords, signatures
from contractc.targets.python.definitions import Definitions
from contractc.targets.python.identifiers import PythonNames, package_name, why_not_importable
from contractc.targets.python.models import models_module
from contractc.templating import fill
from contractc.workspace.outputs import File, Output

__all__ = ["package_name", "render"]

# By what an absent field holds. Pydantic has `MISSING` from 2.14.
_OLDEST_PYDANTIC = {"missing": "2.14", "none": "2.11"}
# A table's `kind` says which of its keys it has, which a TypedDict cannot.
_RUNTIME_HEADER = "# pyright: reportTypedDictNotRequiredAccess=false\n"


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
    has_documents = any(record.document for record in registry.records)
    modules = with_runtime(_own_modules(build), also=["markdown"] if has_documents else [])
    files = {
        path: build.python_header + (_RUNTIME_HEADER if path.startswith("_runtime/") else "") + text
        for path, text in modules.items()
    }
    # Inside the package, since the folder above it may be the user's own `src`.
    files["pyproject.toml"] = fill("python/pyproject.toml", notice=notice, **_distribution(registry))
    files["py.typed"] = ""
    if any(host.hooks for host in registry.targets.hosts.values()):
        # An agent that imports the package must not seem to have changed a file.
        files[".gitignore"] = f"# {notice}\n__pycache__/\n"
    return [File(f"{folder}/{package}/{path}", text, at) for path, text in files.items()]


def _own_modules(build: Build) -> dict[str, str]:
    registry, targets = build.registry, build.registry.targets
    names = PythonNames(registry)
    definitions = Definitions(registry, names, build.problems)
    module = partial(
        fill,
        is_pydantic=targets.python_style == "pydantic",
        absent="None" if targets.python_absent == "none" else "MISSING",
    )
    data = {
        "agents": literal({name: agent_row(agent) for name, agent in registry.agents.items()}, "python"),
        "catalog": literal(build.catalog, "python", 2),
        "prompts": literal(prompt_table(registry), "python", 2) if targets.python_prompts else None,
    }
    if registry.contracts:
        data |= {
            "tables": literal(build.tables, "python", 2),
            "keywords": literal(limit_keywords(build.catalog["profiles"]), "python"),
        }
        api = module("python/_api.py", **data, **signatures(registry, names))
    else:
        api = module("python/_api_without_contracts.py", **data, functions=functions(registry))
    oldest = _OLDEST_PYDANTIC[targets.python_absent]
    return {
        "__init__.py": module("python/__init__.py", pydantic=oldest, **exports(registry, definitions.public)),
        "models.py": module("python/models.py", **models_module(targets, definitions, build.memo)),
        "_api.py": api,
    }


def _distribution(registry: ir.Registry) -> dict[str, str]:
    package, targets = package_name(registry), registry.targets
    needs = (
        [f"pydantic>={_OLDEST_PYDANTIC[targets.python_absent]}"] if targets.python_style == "pydantic" else []
    )
    return {
        "package": package,
        "distribution": package.strip("_").replace("_", "-"),
        "needs": json.dumps(needs),
    }
