"""The registry's own JSON Schema, for completion in any editor with the YAML language server."""

from collections.abc import Iterator
from typing import Any

from contractc import ir
from contractc.json_text import pretty
from contractc.lowering.own_schemas import BUILT_IN_TYPES, TYPE_KEYS, registry_schema
from contractc.targets.build import Build
from contractc.workspace.outputs import File

_TYPE = {"$ref": "#/definitions/typeReference"}


def render(build: Build, folder: str) -> Iterator[File]:
    """Gives the schema that the editor reads."""
    registry = build.registry
    yield File(
        f"{folder}/registry.schema.json", pretty(_for_editors(registry)), registry.targets.at["editor"]
    )


def _for_editors(registry: ir.Registry) -> dict[str, Any]:
    """Gives the compiler's schema, which sees only long forms, with the short ones and the types' names."""
    schema = registry_schema()
    definitions = schema["definitions"]
    declared = definitions["type"]["properties"]
    declared["any_of"]["items"] = {"anyOf": [_TYPE, {"type": "null"}]}
    in_place = declared | {
        "name": {"description": "The name of a type that is declared in place.", "type": "string"},
        "map": {"description": "The type of a map's values.", "allOf": [_TYPE]},
    }
    # An editor offers the listed names, and the plain text beside them keeps a new name from being flagged.
    names = [{"enum": list(dict.fromkeys([*BUILT_IN_TYPES, *registry.types]))}, {"type": "string"}]
    definitions["typeReference"]["anyOf"] = [
        *names,
        {"type": "array", "items": _TYPE},
        {"type": "object", "additionalProperties": False, "properties": in_place},
    ]
    for end in ("receives", "returns"):
        definitions[end]["allOf"] = [_TYPE]
    field = definitions["field"]
    del field["required"]
    field["properties"] |= {key: in_place[key] for key in TYPE_KEYS}
    definitions["fields"]["additionalProperties"] = {
        "anyOf": [{"$ref": "#/definitions/field"}, *names, {"type": "array", "items": _TYPE}]
    }
    return schema
