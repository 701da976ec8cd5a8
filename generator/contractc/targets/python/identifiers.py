"""What the registry's names are called in Python. A name that Python has a use for gains an underscore."""

import keyword
import re
import sys
import unicodedata
from functools import cache

from contractc import ir
from contractc.names import pascal_case, snake_case

_DEPENDENCIES = {
    *("annotated_types", "contractc", "pydantic", "pydantic_core", "typing_extensions", "typing_inspection"),
}

# What the Pydantic classes are written with, which an attribute of the same name would hide.
_HELPERS = {
    *("Annotated", "AwareDatetime", "DatetimeAsWritten", "Field", "JsonValue", "Literal", "MISSING"),
    *("Model", "TypeAlias", "Union", "bool", "float", "int", "list", "str"),
}
IMPORTED_NAMES = {*_HELPERS, "Any", "BaseModel", "NotRequired", "Optional", "TypeAliasType", "TypedDict"}

_INNER_WORD = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")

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
    """Gives an identifier that is not private, in the NFKC form in which Python reads it."""
    normal = unicodedata.normalize("NFKC", name)
    text = "".join(character if f"_{character}".isidentifier() else "_" for character in normal)
    if text.startswith("_") or not text.isidentifier():
        return f"{prefix}_{text.lstrip('_')}"
    return f"{text}_" if keyword.iskeyword(text) else text


def class_name(type_: ir.Type | ir.Variant) -> str:
    return _identifier(type_.class_name or "", "Type")


def library_name(name: str) -> str:
    """Gives a class's name for datamodel-code-generator, which would rename one that is called `Field`."""
    return f"_{name}_" if name in IMPORTED_NAMES else name


class PythonNames:
    """The names in one registry's `models` module."""

    def __init__(self, registry: ir.Registry) -> None:
        self._contracts = registry.contracts
        self._is_snake_case = registry.targets.python_snake_case
        types = [type_ for type_ in ir.walk(*registry.contracts.values()) if type_.class_name]
        variants = [variant for one in types if isinstance(one, ir.Record) for variant in one.variants]
        self._classes = {*map(class_name, types), *map(class_name, variants)}
        self._unions = {
            class_name(base): self._claim(f"Any{class_name(base)}")
            for base in registry.records
            if base.variants
        }
        self._results = {
            name: self._claim(_identifier(f"{pascal_case(name)}Result", "Type"))
            for name, type_ in registry.contracts.items()
            if not type_.class_name
        }

    def _unused(self, name: str) -> str:
        return self._unused(f"{name}_") if name in self._classes else name

    def _claim(self, wanted: str) -> str:
        self._classes.add(name := self._unused(wanted))
        return name

    def annotation(self, type_: ir.Type) -> str:
        """Gives the name that stands for a type. For a record with variants, that is the union of them."""
        name = class_name(type_)
        return self._unions.get(name, name)

    def of_contract(self, name: str) -> str:
        """Gives the name of what `parse` gives. A type that `returns` spells out is named after the agent."""
        return self._results.get(name) or self.annotation(self._contracts[name])

    def attribute(self, wire_name: str) -> str:
        """Gives a field's attribute, which must not hide a type of the same name from the fields after it."""
        spelt = _INNER_WORD.sub("_", wire_name).lower() if self._is_snake_case else wire_name
        name = _identifier(spelt, "field")
        return self._unused(f"{name}_" if name in _MODEL_ATTRIBUTES or name in _HELPERS else name)
