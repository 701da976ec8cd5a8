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
from contractc.targets.python.identifiers import IMPORTED_NAMES, library_name
from contractc.targets.python.literals import docstring
from contractc.targets.python.ordering import cycles
from contractc.targets.python.schemas import SCHEMA_ONLY


def models_module(targets: ir.Targets, definitions: Definitions, memo: Memo) -> dict[str, Any]:
    """Gives the values for the module's template."""
    by_name = definitions.by_name
    circles = cycles({name: definition.uses for name, definition in by_name.items()})
    groups = [group for circle in circles for group in _groups(circle, by_name)]
    code = code_for(groups, _options(targets), memo)
    descriptions = {library_name(name): text for name, text in definitions.descriptions.items()}
    sources = (_described(source, descriptions.get(name)) for name, source in code.sources.items())
    taken = IMPORTED_NAMES & by_name.keys()
    return {
        "is_recursive": any(circle[-1] in by_name[name].uses for circle in circles for name in circle),
        "imports": _import_lines(code.imports, taken),
        "definitions": _with_own_names("\n\n\n".join(sources), taken),
    }


def _described(alias: str, description: str | None) -> str:
    return f"{alias}\n{docstring(description)}" if description else alias


def _options(targets: ir.Targets) -> dict[str, Any]:
    if targets.python_style == "stdlib":
        return {"output_model_type": "typing.TypedDict"}
    return {
        "output_model_type": "pydantic_v2.BaseModel",
        "target_pydantic_version": "2.14",
        "base_class": "._api.Model",
        "use_annotated": True,
        "field_constraints": True,
        "field_extra_keys_without_x_prefix": [SCHEMA_ONLY],
        "use_missing_sentinel": targets.python_absent == "missing",
        "untyped_value_type": "pydantic.JsonValue",
        "additional_imports": ["typing.TypeAlias", "pydantic.Field"],
    }


def _groups(circle: list[str], by_name: Mapping[str, Definition]) -> Iterable[list[Definition]]:
    """Gives definitions that use one another in groups, whose members also need one another."""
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


def _with_own_names(source: str, taken: Collection[str]) -> str:
    """Gives the source in which a type called `Field` has its name, and Pydantic's is `_Field`."""
    if not taken:
        return source
    own = {quote + library_name(name) + quote: quote + name + quote for name in taken for quote in ("", '"')}
    lines = source.split("\n")
    for token in reversed([*tokenize.generate_tokens(io.StringIO(source).readline)]):
        (row, start), (_, end) = token.start, token.end
        is_import = token.string in taken and not token.line.startswith(":", end)  # else a TypedDict's key
        if name := f"_{token.string}" if is_import else own.get(token.string):
            lines[row - 1] = lines[row - 1][:start] + name + lines[row - 1][end:]
    return "\n".join(lines)
