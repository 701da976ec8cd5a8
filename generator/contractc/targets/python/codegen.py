"""The one place that calls datamodel-code-generator.

It takes half a second to start and milliseconds over each class. So the cache remembers each class by itself,
and the library gets only those that are new. To each class, the others are imports.
"""

import ast
import gc
import json
import warnings
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from contractc.resources import TEMPLATES
from contractc.targets.build import Memo
from contractc.targets.python.identifiers import IMPORTED_NAMES, library_name

RUNTIME = "_runtime"  # the library takes no relative path for a type, so the dot is added afterwards
_BATCH_SIZE = 200  # the library's time grows faster than the number of classes that it gets at once
_OTHER_CLASSES = "models"


class Definition(NamedTuple):
    """A class or an alias."""

    name: str
    schema: dict[str, Any]
    uses: Sequence[str]  # the definitions that its schema refers to
    needs: Sequence[str]  # those that Python must have run before it
    template_data: Mapping[str, Any]


class Code(NamedTuple):
    """Source code, in which each definition goes by its `library_name`."""

    imports: set[tuple[str, str]]  # each module, with a name from it
    sources: dict[str, str]  # in the order that they must run in


class _Request(NamedTuple):
    """Definitions that need one another, and all else that decides their code."""

    schemas: dict[str, Any]
    template_data: dict[str, Any]
    uses: list[str]
    options: dict[str, Any]


class _Written(NamedTuple):
    source: str
    imports: list[tuple[str, str]]


def reference(name: str) -> dict[str, Any]:
    return {"$ref": f"#/$defs/{library_name(name)}"}


def inheriting(name: str) -> dict[str, Any]:
    """Gives the keyword for a base class. For an `allOf`, the library would take twice as long."""
    return {"customBasePath": f"{_OTHER_CLASSES}.{library_name(name)}"}


def warm_up() -> None:
    """Loads the library, so that a later edit need not wait for it."""
    import_module("datamodel_code_generator.config")


def code_for(groups: Sequence[Sequence[Definition]], options: Mapping[str, Any], memo: Memo) -> Code:
    """Gives the code of groups that each come after those they need, and whose members need one another."""
    requests = [json.dumps(_request(group, options)) for group in groups if not _is_synonym(group[0])]
    answers = map(json.loads, memo(_answer_all, requests))
    code = Code(set(), {})
    for first, *_ in groups:
        # A second name for a class has nothing to generate, and every agent with one variant has one.
        if _is_synonym(first):
            name = library_name(first.name)
            code.imports.add(("typing", "TypeAlias"))
            code.sources[name] = f"{name}: TypeAlias = {library_name(first.uses[0])}"
        else:
            answer = next(answers)
            code.imports.update(map(tuple, answer["imports"]))
            code.sources.update(answer["sources"])
    return code


def _is_synonym(definition: Definition) -> bool:
    return definition.schema.keys() == {"$ref"} and "is_recursive" not in definition.template_data


def _request(group: Sequence[Definition], options: Mapping[str, Any]) -> _Request:
    return _Request(
        {library_name(one.name): one.schema for one in group},
        {library_name(one.name): one.template_data for one in group},
        sorted({library_name(name) for one in group for name in one.uses}),
        # A thousand variants joined by `|` nest too deeply for Python.
        {**options, "use_union_operator": "discriminator" not in group[0].schema},
    )


def _answer_all(texts: list[str]) -> list[str]:
    requests = [_Request(*json.loads(text)) for text in texts]
    # The library makes much garbage, and each search for it would go through the whole registry.
    warm_up()
    gc.freeze()
    try:
        written = {name: code for batch in _batches(requests) for name, code in _write(batch).items()}
    finally:
        gc.unfreeze()
    position = {name: index for index, name in enumerate(written)}
    answers = []
    for request in requests:
        names = sorted(request.schemas, key=position.__getitem__)
        imports = sorted({pair for name in names for pair in written[name].imports})
        answers.append(
            json.dumps({"imports": imports, "sources": {name: written[name].source for name in names}})
        )
    return answers


def _batches(requests: list[_Request]) -> Iterable[list[_Request]]:
    """Gives the requests in batches, in which none changes the code of another.

    So none is beside one that it uses. And a field that is named like an import makes the library import that
    under another name for the whole batch, so only requests with the same such fields share one.
    """
    imports = {*IMPORTED_NAMES, "date", *(name for request in requests for name in request.uses)}
    alike: dict[object, list[_Request]] = defaultdict(list)
    layers: list[tuple[set[str], set[str]]] = []  # the names that each defines, and those that it uses
    for request in requests:
        names, uses = request.schemas.keys(), request.uses
        free = (
            one
            for one, (defined, used) in enumerate(layers)
            if defined.isdisjoint(uses) and used.isdisjoint(names)
        )
        if (layer := next(free, len(layers))) == len(layers):
            layers.append((set(), set()))
        layers[layer][0].update(names)
        layers[layer][1].update(uses)
        fields = {name for schema in request.schemas.values() for name in schema.get("properties", ())}
        alike[layer, request.options["use_union_operator"], frozenset(fields & imports)].append(request)
    for some in alike.values():
        yield from (some[start : start + _BATCH_SIZE] for start in range(0, len(some), _BATCH_SIZE))


def _write(batch: list[_Request]) -> dict[str, _Written]:
    from datamodel_code_generator import GenerateConfig, generate

    used = (name for request in batch for name in request.uses)
    schemas = {name: {"x-python-import": {"module": _OTHER_CLASSES, "name": name}} for name in used}
    schemas |= {name: schema for request in batch for name, schema in request.schemas.items()}
    template_data = {name: data for request in batch for name, data in request.template_data.items()}
    attributes = (pair for data in template_data.values() for pair in data.get("attributes", {}).items())
    options = {
        "input_file_type": "jsonschema",
        "target_python_version": "3.11",
        "custom_template_dir": TEMPLATES / "python" / "codegen",
        "extra_template_data": template_data,
        "aliases": {name: attribute for name, attribute in attributes if name != attribute},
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
        **batch[0].options,
    }
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Jinja2 will become optional")  # it is a dependency of ours
        module = generate(json.dumps({"$defs": schemas}), config=GenerateConfig.model_validate(options))
    return _definitions_in(str(module))


def _definitions_in(module: str) -> dict[str, _Written]:
    lines, definitions = module.split("\n"), {}
    imports: dict[str, tuple[str, str]] = {}
    for node in ast.parse(module).body:
        match node:
            case ast.ImportFrom(module=source) if source != _OTHER_CLASSES:
                source = "." * (node.level or source == RUNTIME) + (source or "")
                imports |= {one.asname or one.name: (source, ast.unparse(one)) for one in node.names}
            case (
                ast.ClassDef(name=name) | ast.AnnAssign(target=ast.Name(name)) | ast.Assign([ast.Name(name)])
            ):
                names = (one for one in ast.walk(node) if isinstance(one, ast.Name))
                used = {one.id for one in names if isinstance(one.ctx, ast.Load)} & imports.keys()
                text = "\n".join(lines[node.lineno - 1 : node.end_lineno])
                definitions[name] = _Written(text, [imports[one] for one in used])
    return definitions
