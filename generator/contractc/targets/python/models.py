"""The `models` module: the code of every definition, in an order in which Python can run it."""

import io
import sys
import tokenize
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from contractc import ir
from contractc.targets.build import Memo
from contractc.targets.python.codegen import Definition, code_for
from contractc.targets.python.definitions import Definitions
from contractc.targets.python.identifiers import PythonNames, with_real_names
from contractc.targets.python.literals import docstring
from contractc.targets.python.ordering import cycles
from contractc.targets.python.schemas import SCHEMA_ONLY


def models_module(
    targets: ir.Targets, definitions: Definitions, names: PythonNames, memo: Memo
) -> dict[str, Any]:
    """The values for its template."""
    by_name = definitions.by_name
    circles = cycles({name: definition.uses for name, definition in by_name.items()})
    groups = [group for circle in circles for group in _groups(circle, by_name)]
    code = code_for(groups, _options(targets), memo)
    position = {name: index for index, name in enumerate(code.sources)}
    in_order = (one.name for group in groups for one in sorted(group, key=lambda one: position[one.name]))
    sources = (_described(code.sources[name], definitions.descriptions.get(name)) for name in in_order)
    taken = {name for _, name in code.imports if names.is_class(name)}
    return {
        "is_recursive": any(circle[-1] in by_name[name].uses for circle in circles for name in circle),
        "imports": _import_lines(code.imports, taken),
        "definitions": with_real_names(_with_underscores("\n\n\n".join(sources), taken)),
    }


def _described(alias: str, description: str | None) -> str:
    return f"{alias}\n{docstring(description)}" if description else alias


def _options(targets: ir.Targets) -> dict[str, Any]:
    if targets.python_style == "stdlib":
        return {"output_model_type": "typing.TypedDict"}
    return {
        "output_model_type": "pydantic_v2.BaseModel",
        "target_pydantic_version": "2.14",
        "base_class": "._base.Model",
        "use_annotated": True,
        "field_constraints": True,
        "field_extra_keys_without_x_prefix": [SCHEMA_ONLY],
        "use_missing_sentinel": targets.python_absent == "missing",
        "untyped_value_type": "pydantic.JsonValue",
        "additional_imports": ["typing.TypeAlias"],
    }


def _groups(circle: list[str], by_name: Mapping[str, Definition]) -> Iterable[list[Definition]]:
    """Of definitions that use one another, only those that also need one another are written together."""
    inside = set(circle)
    needs = {name: [needed for needed in by_name[name].needs if needed in inside] for name in circle}
    for group in cycles(needs):
        data = {"is_recursive": True} if set(needs[group[0]]) & set(group) else {}
        yield [
            by_name[name]._replace(template_data={**by_name[name].template_data, **data}) for name in group
        ]


def _import_lines(imports: Iterable[tuple[str, str]], taken: Collection[str]) -> list[str]:
    by_module = defaultdict(list)
    for module, name in sorted(imports):
        by_module[module].append(f"{name} as _{name}" if name in taken else name)
    in_order = sorted(by_module, key=lambda module: (module[0] == ".", module not in sys.stdlib_module_names))
    return [f"from {module} import {', '.join(by_module[module])}" for module in in_order]


def _with_underscores(source: str, taken: Collection[str]) -> str:
    """A type of the registry's keeps its name, so the `Field` or `Literal` of the code takes another."""
    if not taken:
        return source
    lines = source.split("\n")
    for token in reversed([*tokenize.generate_tokens(io.StringIO(source).readline)]):
        row, column = token.start
        if token.string in taken and not token.line.startswith(":", token.end[1]):
            lines[row - 1] = f"{lines[row - 1][:column]}_{lines[row - 1][column:]}"
    return "\n".join(lines)
