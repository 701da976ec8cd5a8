"""The one place that calls datamodel-code-generator.

It takes milliseconds over each class, and a large registry has thousands. So it gets them in pieces, which
the cache remembers one by one. To a piece, the classes of the others are imports.
"""

import ast
import gc
import json
import os
import warnings
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from contractc.resources import TEMPLATES
from contractc.targets.build import Memo

_PIECE_SIZE = 96
_WORTH_PROCESSES = 300_000  # characters of schemas, which take the library about two seconds
_MOST_PROCESSES = 4
_OTHER_PIECES = "models"


class Definition(NamedTuple):
    """A class or an alias."""

    name: str
    schema: dict[str, Any]
    uses: Sequence[str]  # the definitions that its schema refers to
    needs: Sequence[str]  # those that Python must have run before it
    template_data: Mapping[str, Any]


class Code(NamedTuple):
    imports: set[tuple[str, str]]  # each module, with a name from it
    sources: dict[str, str]  # by name. Those of a group are in the order that they must run in


def reference(name: str) -> dict[str, Any]:
    return {"$ref": f"#/$defs/{name}"}


def inheriting(name: str) -> dict[str, Any]:
    """For an `allOf` the library works out each inherited field again, which doubles its time."""
    return {"customBasePath": f"{_OTHER_PIECES}.{name}"}


def code_for(groups: Sequence[Sequence[Definition]], options: Mapping[str, Any], memo: Memo) -> Code:
    """Each group comes after those that it needs, and only its own members need it in turn."""
    code, requests = Code(set(), {}), []
    for piece in _pieces(groups):
        # A second name for a class has nothing to generate, and every agent with one variant has one.
        for synonym in filter(_is_synonym, piece):
            code.imports.add(("typing", "TypeAlias"))
            code.sources[synonym.name] = f"{synonym.name}: TypeAlias = {synonym.uses[0]}"
        if others := [definition for definition in piece if not _is_synonym(definition)]:
            requests.append(json.dumps(_request(others, options)))
    for answer in map(json.loads, memo(_generate_all, requests)):
        code.imports.update(map(tuple, answer["imports"]))
        code.sources.update(answer["sources"])
    return code


def _generate_all(requests: list[str]) -> list[str]:
    # The library searches for garbage often, and would go through the registry and its own modules each time.
    import_module("datamodel_code_generator.config")
    gc.freeze()
    try:
        if sum(map(len, requests)) < _WORTH_PROCESSES:
            return list(map(_generate, requests))
        from concurrent.futures import ProcessPoolExecutor

        with ProcessPoolExecutor(min(os.cpu_count() or 1, _MOST_PROCESSES)) as pool:
            return list(pool.map(_generate, requests))
    finally:
        gc.unfreeze()


def _pieces(groups: Sequence[Sequence[Definition]]) -> Iterator[list[Definition]]:
    """No group shares a piece with one that it uses. Names decide the rest, so an edit changes few."""
    depths: dict[str, int] = {}
    layers = defaultdict(list)
    for group in groups:
        depth = 1 + max((depths.get(name, 0) for member in group for name in member.uses), default=0)
        depths.update({member.name: depth for member in group})
        layers[depth, _is_tagged_union(group[0])].append(group)
    for layer in layers.values():
        count = 1 << (len(layer) // _PIECE_SIZE).bit_length()
        pieces: dict[int, list[Definition]] = defaultdict(list)
        for group in layer:
            pieces[zlib.crc32(group[0].name.encode()) % count] += group
        yield from pieces.values()


def _is_synonym(definition: Definition) -> bool:
    return definition.schema.keys() == {"$ref"} and "is_recursive" not in definition.template_data


def _is_tagged_union(definition: Definition) -> bool:
    return "discriminator" in definition.schema


def _request(piece: list[Definition], options: Mapping[str, Any]) -> dict[str, Any]:
    used = (name for definition in piece for name in definition.uses)
    imported = {name: {"x-python-import": {"module": _OTHER_PIECES, "name": name}} for name in used}
    attributes = (item for one in piece for item in one.template_data.get("attributes", {}).items())
    return {
        "schema": {"$defs": imported | {definition.name: definition.schema for definition in piece}},
        "options": {
            **options,
            "extra_template_data": {definition.name: definition.template_data for definition in piece},
            "aliases": {name: attribute for name, attribute in attributes if name != attribute},
            # A thousand variants joined by `|` nest too deeply for Python.
            "use_union_operator": not _is_tagged_union(piece[0]),
        },
    }


def _generate(request: str) -> str:
    from datamodel_code_generator import GenerateConfig, generate

    given = json.loads(request)
    options = {
        "input_file_type": "jsonschema",
        "target_python_version": "3.11",
        "custom_template_dir": TEMPLATES / "python" / "codegen",
        "custom_class_name_generator": str,
        "allow_leading_underscore_class_name": True,
        "skip_root_model": True,
        "use_type_alias": True,
        "enum_field_as_literal": "all",
        "strict_nullable": True,
        "disable_future_imports": True,
        "formatters": ["builtin"],
        "builtin_format_line_length": 120,
        "use_double_quotes": True,
        "wrap_string_literal": True,
        **given["options"],
    }
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Jinja2 will become optional")  # it is a dependency of ours
        module = generate(json.dumps(given["schema"]), config=GenerateConfig.model_validate(options))
    return json.dumps(_statements(str(module)))


def _statements(module: str) -> dict[str, Any]:
    """The module's imports and its definitions, so that the pieces can be joined."""
    lines = module.split("\n")
    tree = ast.parse(module)
    used = {
        node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
    }
    imports, sources = [], {}
    for node in tree.body:
        match node:
            case ast.ImportFrom(module=source) if source != _OTHER_PIECES:
                wanted = (one for one in node.names if (one.asname or one.name) in used)
                imports += [("." * node.level + (source or ""), ast.unparse(one)) for one in wanted]
            case (
                ast.ClassDef(name=name) | ast.AnnAssign(target=ast.Name(name)) | ast.Assign([ast.Name(name)])
            ):
                sources[name] = "\n".join(lines[node.lineno - 1 : node.end_lineno])
    return {"imports": imports, "sources": sources}
