"""What the registry's names are called in Python. A name that Python has a use for gains an underscore."""

import keyword
import re
import sys
import unicodedata
from functools import cache

from contractc import ir
from contractc.names import pascal_case, snake_case

_DEPENDENCIES = {
    *("annotated_types", "contractc", "markdown_it", "mdurl", "pydantic", "pydantic_core"),
    *("typing_extensions", "typing_inspection"),
}

# What the classes are written with.
_HELPERS = {
    *(
        "Annotated",
        "AwareDatetime",
        "Field",
        "JsonValue",
        "Literal",
        "MISSING",
        "Model",
        "TypeAlias",
        "Union",
    ),
    *("bool", "float", "int", "list", "str"),
}
_OTHER_IMPORTS = {"Any", "BaseModel", "NotRequired", "Optional", "TypeAliasType", "TypedDict"}
_ENCODED_NAME = re.compile(r"Encoded_([0-9a-f]+)_Name")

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
    return _identifier(type_.class_name or "", "Type")


def plain_name(name: str) -> str:
    """A name that datamodel-code-generator keeps. It would rename a class `Field`, or one in Devanagari."""
    is_kept = name.isascii() and name not in _HELPERS and name not in _OTHER_IMPORTS
    return name if is_kept else f"Encoded_{name.encode().hex()}_Name"


def with_real_names(source: str) -> str:
    return _ENCODED_NAME.sub(lambda found: bytes.fromhex(found[1]).decode(), source)


class PythonNames:
    """The names in one registry's `models` module."""

    def __init__(self, registry: ir.Registry) -> None:
        self._contracts = registry.contracts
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

    def is_class(self, name: str) -> bool:
        return name in self._classes

    def annotation(self, type_: ir.Type) -> str:
        """A declared record with variants is their base class, so the union of them has another name."""
        name = class_name(type_)
        return self._unions.get(name, name)

    def of_contract(self, name: str) -> str:
        """What `parse` gives. Where `returns` spells a type out, that has an alias named after the agent."""
        return self._results.get(name) or self.annotation(self._contracts[name])

    def attribute(self, wire_name: str) -> str:
        """In a class body, an attribute would hide a type of the same name from the fields after it."""
        name = _identifier(wire_name, "field")
        return self._unused(f"{name}_" if name in _MODEL_ATTRIBUTES or name in _HELPERS else name)
