"""What the registry's names are called in Python. A name that Python has a use for gains an underscore."""

import keyword
import sys
import unicodedata
from functools import cache

from contractc import ir
from contractc.names import pascal_case, snake_case

_DEPENDENCIES = {
    *("annotated_types", "contractc", "markdown_it", "mdurl", "pydantic", "pydantic_core"),
    *("typing_extensions", "typing_inspection"),
}

# What the classes are written with, by the module that it comes from.
_HELPERS = {
    "typing": ("Annotated", "Literal", "TypeAlias", "Union"),
    "pydantic": ("MISSING", "Field"),
    "._base": ("Model",),
}
_HELPER_NAMES = {"bool", "float", "int", "list", "str"}.union(*_HELPERS.values())

# Spelt out, so that the output is the same whichever Pydantic is installed.
_MODEL_ATTRIBUTES = {
    *("Config", "construct", "copy", "dict", "from_orm", "json", "mro", "parse_file", "parse_obj"),
    *("parse_raw", "register", "schema", "schema_json", "update_forward_refs", "validate"),
    *("model_computed_fields", "model_config", "model_construct", "model_copy", "model_dump"),
    *("model_dump_json", "model_extra", "model_fields", "model_fields_set", "model_json_schema"),
    *("model_parametrized_name", "model_post_init", "model_rebuild", "model_validate"),
    *("model_validate_json", "model_validate_strings"),
}


def package_name(registry: ir.Registry) -> str:
    return snake_case(registry.name)


def why_not_importable(package: str) -> str | None:
    if keyword.iskeyword(package):
        return "which is a keyword"
    if package in sys.stdlib_module_names:
        return "like a module of the standard library"
    if package in _DEPENDENCIES:
        return "like a package that it is used with"
    return None


@cache
def _identifier(name: str, prefix: str) -> str:
    """Python reads identifiers in their NFKC form, and Pydantic keeps a leading underscore for itself."""
    normal = unicodedata.normalize("NFKC", name)
    text = "".join(character if f"_{character}".isidentifier() else "_" for character in normal)
    if text.startswith("_") or not text.isidentifier():
        return f"{prefix}_{text.lstrip('_')}"
    return f"{text}_" if keyword.iskeyword(text) else text


def class_name(type_: ir.Type | ir.Variant) -> str:
    if isinstance(type_, ir.Record | ir.Variant):
        return _identifier(type_.class_name, "Type")
    return _identifier(pascal_case(type_.name or ""), "Type")


class PythonNames:
    """The names in one registry's `models` module."""

    def __init__(self, registry: ir.Registry) -> None:
        records = [record for root in registry.contracts.values() for record in ir.records_in(root)]
        variants = [variant for record in set(records) for variant in record.variants]
        self._classes = {*map(class_name, [*registry.types.values(), *records]), *map(class_name, variants)}
        self._unions: dict[str, str] = {}
        for base in registry.records:
            if base.variants:
                union = self._unused(f"Any{class_name(base)}")
                self._unions[class_name(base)] = union
                self._classes.add(union)

    def _unused(self, name: str) -> str:
        return self._unused(f"{name}_") if name in self._classes else name

    def annotation(self, type_: ir.Type) -> str:
        """A declared record with variants is their base class, so the union of them has another name."""
        name = class_name(type_)
        return self._unions.get(name, name)

    def attribute(self, wire_name: str) -> str:
        """In a class body, an attribute would hide a type of the same name from the fields after it."""
        name = _identifier(wire_name, "field")
        return self._unused(f"{name}_" if name in _MODEL_ATTRIBUTES or name in _HELPER_NAMES else name)

    def helper(self, name: str) -> str:
        """A type of the registry's keeps its name, and `Field` or `Literal` is imported under another."""
        return f"_{name}" if name in _HELPER_NAMES and name in self._classes else name

    @property
    def imports(self) -> list[str]:
        def imported(name: str) -> str:
            return f"{name} as _{name}" if name in self._classes else name

        return [
            f"from {module} import {', '.join(map(imported, names))}" for module, names in _HELPERS.items()
        ]
