"""The registry's keys and the kinds of their values, checked against its own JSON Schema."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from jsonschema import Draft7Validator, ValidationError

from contractc.diagnostics import Problems
from contractc.resources import REGISTRY_SCHEMA
from contractc.runtime.wording import listed, nearest, quoted, unknown
from contractc.yaml12 import Entry, Node

_KINDS = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
}
_BOUNDS = {
    "minimum": "be at least {}",
    "maximum": "be at most {}",
    "minItems": "have at least {} item(s)",
    "maxItems": "have at most {} item(s)",
    "minProperties": "not be empty",
    "minLength": "not be empty",
    "maxLength": "have at most {} characters",
    "uniqueItems": "not name anything twice",
    "const": "be {} for this release of contractc",
}
# What people bring along from JSON Schema, where a near spelling would be the wrong advice.
_FOREIGN_KEYS = {
    "additionalProperties": "a record is closed; for any text as keys, write `type: {map: T}`",
    "optional": "a field is optional unless it has `required: true`",
    **dict.fromkeys(("any_of", "anyOf", "oneOf"), "write a union as `type: {any_of: [A, B]}`"),
    "map": "write a map as `type: {map: T}`",
    "enum": "declare the enum under `types`, and name it in `type`",
    "fields": "declare the record under `types`, and name it in `type`",
    "properties": "a record is declared under `types`, with `fields`",
    "items": "write a list as `type: [T]`",
}
# Keys of a field that people also try on its type, or in a variant's `refine`.
_MISPLACED_KEYS = {
    "default": "a default belongs to a field, so write it where the field is declared",
    "required": "write it where the field is declared, or list the field under a variant's `requires`",
}
_FREE_TEXT_KEYS = (
    "description",
    "example",
    "heading",
    "item",
    "preset",
    "title",
    "rule",
    "weak",
    "good",
    "pattern",
)


def check_shape(root: Node, problems: Problems) -> None:
    """Reports each fault and marks its node invalid, so that the rest can still be resolved."""
    for error in _validator().iter_errors(root.value):
        node, name = root, "the registry"
        for step in error.absolute_path:
            if isinstance(step, int):
                node, name = node.items[step], f"an item of {name}"
            else:
                node, name = node.entries[step].node, quoted(step)
        schema: Any = error.schema
        if error.validator == "additionalProperties":
            for before, entry in pairwise([None, *node.entries.values()]):
                if entry and entry.name not in schema["properties"]:
                    problems.error(entry.key.at, _unknown_key(entry, before, list(schema["properties"])))
        elif error.validator == "required":
            for message in _missing_keys(node, name, schema):
                problems.error(node.at, message)
        elif list(error.schema_path)[-2:-1] == ["propertyNames"]:
            key = str(error.instance)
            problems.error(node.place_of(key), _wrong_value(error, node, f"the name {quoted(key)}"))
        else:
            problems.error(node.at, _wrong_value(error, node, name))
            node.invalid = True


@cache
def _validator() -> Draft7Validator:
    schema = json.loads(REGISTRY_SCHEMA.read_bytes())
    definitions = schema.pop("definitions")

    def inlined(part: Any) -> Any:
        """Following a `$ref` costs `jsonschema` more than all the checks together."""
        if not isinstance(part, dict):
            return part
        if "$ref" in part:
            return inlined(definitions[part["$ref"].rpartition("/")[2]])
        if isinstance(pattern := part.get("pattern"), str):  # in Python, `$` lets a final line break pass
            return {**part, "pattern": pattern.removesuffix("$") + r"\Z"}
        return {key: inlined(value) for key, value in part.items()}

    return Draft7Validator(inlined(schema))


def _unknown_key(entry: Entry, before: Entry | None, known: list[str]) -> str:
    problem, meant = f"unknown key {quoted(entry.name)}", nearest(entry.name, known)
    follows_comma = entry.key.at.source_line[: entry.key.at.column - 1].rstrip().endswith(",")
    if entry.node.value is None and follows_comma and before and before.name in _FREE_TEXT_KEYS:
        return f"{problem}; inside {{ }} a comma ends the {before.name}, so put that text in quotes"
    keys = f"The keys here are {listed(known, most=len(known))}"
    if entry.name in _FOREIGN_KEYS and "type" in known:
        return f"{problem}; {_FOREIGN_KEYS[entry.name]}. {keys}"
    if entry.name in _MISPLACED_KEYS and "pattern" in known:
        return f"{problem}; {_MISPLACED_KEYS[entry.name]}. {keys}"
    return f"{problem}; did you mean {quoted(meant)}? {keys}" if meant else f"{problem}. {keys}"


def _missing_keys(node: Node, name: str, schema: Any) -> Iterator[str]:
    for key in schema["required"]:
        if key not in node.entries:
            yield f"{name} needs {quoted(key)}. {schema['properties'][key]['description']}"


def _wrong_value(error: ValidationError, node: Node, name: str) -> str:
    schema: Any = error.schema
    wanted: Any = error.validator_value
    found = error.instance
    if error.validator == "enum":
        return f"{name} has the {unknown('value', _as_written(found), wanted)}"
    if error.validator == "type":
        kinds = [kind for kind in ([wanted] if isinstance(wanted, str) else wanted) if kind != "null"]
        problem = f"must be {listed((_KINDS[kind] for kind in kinds), 'or')}, not {_described(found)}"
        if found is None and list(error.absolute_path)[-2:-1] == ["enum"]:
            return "an enum lists no null; take it out, and add `nullable: true`"
        if _quotes_would_help(schema, node):
            problem += "; if it is text, put it in quotes"
    elif error.validator == "pattern":
        problem = "is not usable"
    else:
        problem = f"must {_BOUNDS[str(error.validator)].format(wanted)}"
    return f"{name} {problem}. {schema.get('description', '')}".rstrip()


def _quotes_would_help(schema: Any, node: Node) -> bool:
    """YAML takes `1.0`, `true`, `[draft]`, `{task}` and `Note: this` for something other than text."""
    if node.value is None or len(node.items) > 1 or len(node.entries) > 1:
        return False
    written = node.at.source_line[node.at.column - 1 :].strip()
    is_block = bool(node.items or node.entries) and not written.startswith(("[", "{"))
    is_list_item = node.at.source_line.lstrip().startswith("- ") and bool(node.entries)
    text = written if node.items or node.entries else str(node.value)
    return (is_list_item or not is_block) and Draft7Validator(schema).is_valid(text)


def _as_written(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _described(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    if isinstance(value, str):
        return f"the text {quoted(value)}"
    return "empty" if value is None else json.dumps(value)
