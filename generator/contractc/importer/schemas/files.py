"""Reads schema files, and finds what a `$ref` points at."""

import json
import posixpath
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote, unquote

from jsonschema import Draft7Validator
from jsonschema.exceptions import best_match

from contractc.diagnostics import CommandError, Location
from contractc.importer.schemas.keywords import ASSERTIONS, Schema
from contractc.limits import MAX_DEPTH
from contractc.runtime.core.pointers import keys_of
from contractc.runtime.json.decoding import ParseError, decode
from contractc.workspace.disk import Disk
from contractc.workspace.inputs import read_file

_URL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|//")
_DEFINITIONS = ("$defs", "definitions")
_HOLDS_DATA = ("const", "default", "enum", "example", "examples")
_HOLDS_NAMES = ("properties", "patternProperties", "dependentSchemas", *_DEFINITIONS)

# Draft 7, with what drafts 4 and 2020-12 spell in another way. A definition is checked when it is used.
_METASCHEMA = Draft7Validator(
    {
        "type": ["object", "boolean"],
        "definitions": Draft7Validator.META_SCHEMA["definitions"],
        "properties": Draft7Validator.META_SCHEMA["properties"]
        | {keyword: {"type": ["number", "boolean"]} for keyword in ("exclusiveMinimum", "exclusiveMaximum")}
        | {keyword: {"type": "object"} for keyword in _DEFINITIONS}
        | {
            "enum": {"type": "array"},
            "prefixItems": {"type": "array", "items": {"$ref": "#"}},
            "unevaluatedProperties": {"$ref": "#"},
            "dependentRequired": {"additionalProperties": {"type": "array"}, "type": "object"},
        },
    }
)


class SchemaFiles:
    """The files read so far. Each `$ref` becomes `file#pointer`, so it means the same wherever it is."""

    def __init__(self, disk: Disk, path: str, text: str) -> None:
        self.root = f"{quote(path)}#"
        self.used: set[str] = set()
        self.characters = 0  # of all that has been read
        self._disk = disk
        self._files: dict[str, Any] = {}
        self._targets: dict[str, Any] = {}
        self._add(path, text)

    def definitions(self) -> Iterator[str]:
        """Gives a reference to each definition in the first file."""
        for section in _DEFINITIONS:
            for name in self.target(self.root).get(section, ()):
                yield f"{self.root}/{section}/{name.replace('~', '~0').replace('/', '~1')}"

    def target(self, reference: str) -> Schema:
        """Gives the schema at a reference, or raises CommandError if there is none that may be read."""
        if reference not in self._targets:
            try:
                self._targets[reference] = _checked(self._lookup(reference))
            except CommandError as refusal:
                self._targets[reference] = str(refusal)
        if isinstance(target := self._targets[reference], str):
            raise CommandError.because(target)
        self.used.add(reference)
        return dict(target)

    def _lookup(self, reference: str) -> Any:
        if _URL.match(reference):
            raise CommandError.because("it is a URL; save that schema in the project, and give its path")
        file, _, pointer = reference.partition("#")
        path = unquote(file)
        if path not in self._files:
            self._add(path, self._read(path))
        if pointer and not pointer.startswith("/"):
            raise CommandError.because("it names an anchor; give a path instead, as in `#/$defs/City`")
        try:
            value = self._files[path]
            for key in keys_of(pointer):
                value = value[int(key) if isinstance(value, list) else key]
        except (LookupError, TypeError, ValueError):
            raise CommandError.because("it points at nothing") from None
        return value

    def _read(self, path: str) -> str:
        if path.isprintable() and (outside := self._disk.why_outside(path)):
            raise CommandError.because(f"it {outside}")
        try:
            if not path.isprintable() or not self._disk.real(path).is_file():
                raise CommandError.because("there is no such file")
            return read_file(self._disk.real(path))
        except OSError as error:
            raise CommandError.because(error.strerror or str(error)) from None

    def _add(self, path: str, text: str) -> None:
        self.characters += len(text)
        root = self._files[path] = _decoded(text, path)
        own_id = str(root.get("$id", "")).removesuffix("#") if isinstance(root, dict) else ""
        for schema in _schemas_in(root):
            if isinstance(reference := schema.get("$ref"), str):
                schema["$ref"] = _from_registry(reference, path, own_id)


def _from_registry(reference: str, path: str, own_id: str) -> str:
    file, _, pointer = reference.partition("#")
    if file not in ("", own_id):
        if _URL.match(file):
            return reference
        path = posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(file)))
    return f"{quote(path)}#{unquote(pointer)}"


def _schemas_in(value: Any) -> Iterator[Schema]:
    if isinstance(value, dict):
        yield value
        for keyword, inner in value.items():
            if keyword in _HOLDS_NAMES and isinstance(inner, dict):
                yield from _schemas_in(list(inner.values()))
            elif keyword not in _HOLDS_DATA:
                yield from _schemas_in(inner)
    elif isinstance(value, list):
        for item in value:
            yield from _schemas_in(item)


def _decoded(text: str, path: str) -> Any:
    try:
        value = decode(text)
        if _depth(value) > MAX_DEPTH:
            raise CommandError.because(f"its nesting passes the limit of {MAX_DEPTH} levels; use `$defs`")
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
    except ParseError as fault:
        line = text.count("\n", 0, fault.offset or 0) + 1
        raise CommandError.because(f"it is not valid JSON: {fault.reason}", Location(path, line)) from None
    except ValueError:
        raise CommandError.because(
            "it holds NaN, an infinite number or a lone surrogate; remove that"
        ) from None
    return value


def _depth(value: Any) -> int:
    depth, level = 0, [value]
    while level := [outer for outer in level if isinstance(outer, dict | list)]:
        depth += 1
        level = [inner for outer in level for inner in (outer.values() if isinstance(outer, dict) else outer)]
    return depth


def _checked(schema: Any) -> Schema:
    if isinstance(schema, bool):
        return {} if schema else {"not": {}}
    if not isinstance(schema, dict):
        raise CommandError.because("it is not a JSON Schema object")
    if fault := best_match(_METASCHEMA.iter_errors(schema)):
        raise CommandError.because(
            f"it is not a valid JSON Schema: at {fault.json_path}, {fault.message[:200]}"
        )
    return schema


def is_a_type(root: Schema) -> bool:
    """Tells whether a file's root is a type, and not just definitions or JSON that is no schema."""
    return not ASSERTIONS.isdisjoint(root) or root.keys() <= {"$schema", "title", "description"}
