"""The registry's keys and the kinds of their values, checked against its own JSON Schema."""

import json
from functools import cache
from typing import Any

from jsonschema import Draft7Validator, ValidationError

from contractc.diagnostics import Problems
from contractc.frontend.keys import missing_keys, unknown_keys
from contractc.lowering.own_schemas import registry_schema
from contractc.runtime.core.wording import listed, quoted, unknown
from contractc.yaml12 import Node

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
            for at, message in unknown_keys(node, schema["properties"]):
                problems.error(at, message)
        elif error.validator == "required":
            for message in missing_keys(node, name, schema):
                problems.error(node.at, message)
        elif list(error.schema_path)[-2:-1] == ["propertyNames"]:
            key = str(error.instance)
            problems.error(node.place_of(key), _wrong_value(error, node, f"the name {quoted(key)}"))
        elif not node.invalid:
            problems.error(node.at, _wrong_value(error, node, name))
            node.invalid = True


@cache
def _validator() -> Draft7Validator:
    schema = registry_schema()
    definitions = schema.pop("definitions")

    def inlined(part: Any) -> Any:
        """Gives a schema with no `$ref`, since following one costs `jsonschema` more than all its checks."""
        if not isinstance(part, dict):
            return part
        if "$ref" in part:
            return inlined(definitions[part["$ref"].rpartition("/")[2]])
        if isinstance(pattern := part.get("pattern"), str):  # in Python, `$` lets a final line break pass
            return {**part, "pattern": pattern.removesuffix("$") + r"\Z"}
        return {key: inlined(value) for key, value in part.items()}

    return Draft7Validator(inlined(schema))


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
        elif _is_indented_too_little(error):
            problem += "; if it belongs to the entry above, indent it further"
    elif error.validator == "pattern":
        problem = "is not usable"
    else:
        problem = f"must {_BOUNDS[str(error.validator)].format(wanted)}"
    return f"{name} {problem}. {schema.get('description', '')}".rstrip()


def _is_indented_too_little(error: ValidationError) -> bool:
    """Tells whether one of an entry's keys stands where the name of an entry should."""
    schema: Any = error.schema
    is_entry = list(error.absolute_schema_path)[-2:-1] == ["additionalProperties"]
    return is_entry and error.absolute_path[-1] in schema.get("properties", ())


def _quotes_would_help(schema: Any, node: Node) -> bool:
    """Tells whether the value is text that YAML took for something else, as it does `1.0` or `[draft]`."""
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
