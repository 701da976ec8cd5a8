"""A schema file, and the many spellings of one schema brought down to a single mapping."""

import json
from collections.abc import Iterator
from typing import Any, TypeAlias
from urllib.parse import unquote

from jsonschema import Draft4Validator, Draft7Validator, Draft202012Validator
from jsonschema.exceptions import best_match

from contractc.diagnostics import CommandError, Location
from contractc.importer.schemas.losses import RECURSIVE, UnsupportedSchema
from contractc.limits import MAX_DEPTH
from contractc.runtime.decoding import ParseError, decode
from contractc.runtime.pointers import keys_of

Schema: TypeAlias = dict[str, Any]

ANNOTATIONS = frozenset({"title", "description", "default", "examples", "deprecated", "readOnly", "$comment"})
BOOKKEEPING = frozenset({"$schema", "$id", "id", "$anchor", "$defs", "definitions"})
_METASCHEMAS = [
    draft(draft.META_SCHEMA) for draft in (Draft7Validator, Draft202012Validator, Draft4Validator)
]


class SchemaFile:
    def __init__(self, text: str, path: str) -> None:
        self._root = _decoded(text, path)
        self._targets: dict[str, Schema] = {}
        self._expanded: dict[str, Schema] = {}
        self._expanding: list[str] = []
        self.followed: set[str] = set()
        try:
            self.target("#")
        except UnsupportedSchema as cause:
            raise CommandError.because(str(cause)) from None

    def references(self) -> Iterator[str]:
        """The root, unless it only holds definitions, and then each of those."""
        if not (ANNOTATIONS | BOOKKEEPING).issuperset(self._root):
            yield "#"
        for section in ("$defs", "definitions"):
            names = self._root.get(section)
            for name in names if isinstance(names, dict) else ():
                yield f"#/{section}/{name.replace('~', '~0').replace('/', '~1')}"

    def target(self, reference: str) -> Schema:
        """What a `$ref` points at, once it is known to be a schema."""
        if reference not in self._targets:
            self._targets[reference] = _checked(self._lookup(reference))
        return self._targets[reference]

    def plain(self, schema: Any) -> tuple[Schema, bool]:
        """A copy with `allOf` merged and null taken out, and whether it allowed null.

        A `$ref` stays only if nothing but annotations stands beside it.
        """
        if not isinstance(schema, dict):
            raise UnsupportedSchema("it may be any value" if schema is True else "no value fits it")
        plain = {key: schema[key] for key in schema if key not in BOOKKEEPING}
        allows_null = _take_out_null(plain)
        parts = plain.pop("allOf", [])
        for union in ("anyOf", "oneOf"):
            parts = [*parts, *plain.pop(union)] if len(plain.get(union, ())) == 1 else parts
        for part in parts:
            inner, inner_null = ({}, False) if part is True else self.plain(part)
            allows_null |= inner_null
            plain = _merged(plain, self._inlined(inner) if "$ref" in plain else inner)
        is_reference = ANNOTATIONS.issuperset(plain.keys() - {"$ref"})
        return plain if is_reference else self._inlined(plain), allows_null

    def expanded(self, schema: Any) -> Schema:
        """Like `plain`, with no `$ref` left at the top."""
        return self._inlined(self.plain(schema)[0])

    def _inlined(self, schema: Schema) -> Schema:
        if "$ref" not in schema:
            return schema
        reference = unquote(str(schema["$ref"]))
        if reference in self._expanding or len(self._expanding) > MAX_DEPTH:
            raise UnsupportedSchema(RECURSIVE)
        if reference not in self._expanded:
            self._expanding.append(reference)
            try:
                self._expanded[reference] = self.expanded(self.target(reference))
            finally:
                self._expanding.pop()
        self.followed.add(reference)
        inherited = {key: value for key, value in self._expanded[reference].items() if key != "title"}
        return _merged({key: schema[key] for key in schema if key != "$ref"}, inherited)

    def _lookup(self, reference: str) -> Any:
        if reference != "#" and not reference.startswith("#/"):
            raise UnsupportedSchema(
                f"`$ref: {reference}` is not a path in this file; bundle the schema first"
            )
        value = self._root
        try:
            for step in reference.split("/")[1:]:
                value = value[int(step) if isinstance(value, list) else name_in(step)]
        except (LookupError, TypeError, ValueError):
            raise UnsupportedSchema(f"`$ref: {reference}` points at nothing") from None
        return value


def name_in(reference: str) -> str:
    return keys_of(f"/{reference}")[-1]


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
    if not isinstance(schema, dict):
        raise UnsupportedSchema("it is not a JSON Schema object")
    if not any(metaschema.is_valid(schema) for metaschema in _METASCHEMAS):
        fault = best_match(_METASCHEMAS[0].iter_errors(schema))
        raise UnsupportedSchema(f"it is not a valid JSON Schema: at {fault.json_path}, {fault.message[:200]}")
    return schema


def _take_out_null(schema: Schema) -> bool:
    found = schema.pop("nullable", False) is True
    for keyword in ("type", "enum", "anyOf", "oneOf"):
        choices = schema.get(keyword)
        if isinstance(choices, list):
            others = [choice for choice in choices if not _is_null(keyword, choice)]
            found |= len(others) < len(choices)
            schema[keyword] = others[0] if keyword == "type" and len(others) == 1 else others
    return found


def _is_null(keyword: str, choice: Any) -> bool:
    if keyword == "type":
        return bool(choice == "null")
    return choice is None or (keyword != "enum" and isinstance(choice, dict) and choice.get("type") == "null")


def _merged(outer: Schema, inner: Schema) -> Schema:
    """What cannot be merged, such as a condition or a second pattern, gathers under `allOf`."""
    merged = dict(outer)
    rest = [*outer.get("allOf", ()), *inner.get("allOf", ())]
    if "if" in inner:
        rest.append({key: inner[key] for key in ("if", "then", "else") if key in inner})
    for keyword, value in inner.items():
        if keyword in ("allOf", "if", "then", "else") or merged.setdefault(keyword, value) == value:
            continue
        if keyword == "properties":
            both = {
                name: {"allOf": [own, value[name]]} for name, own in outer[keyword].items() if name in value
            }
            merged[keyword] = {**value, **outer[keyword], **both}
        elif keyword == "required":
            merged[keyword] = list(dict.fromkeys([*value, *outer[keyword]]))
        elif keyword not in ANNOTATIONS:
            rest.append({keyword: value})
    return {**merged, "allOf": list({repr(part): part for part in rest}.values())} if rest else merged
