"""Every schema inside a schema."""

from typing import NamedTuple

from contractc.lowering.schema.json_schema import Schema


class Place(NamedTuple):
    """A schema inside another. `name` is set where it is the whole of a property."""

    schema: Schema
    path: str = ""
    level: int = 0  # how many objects are around it
    name: str | None = None
    is_optional: bool = False


def places_in(root: Schema) -> list[Place]:
    places = [Place(root), *(Place(schema, name) for name, schema in root.get("$defs", {}).items())]
    for schema, path, level, _, _ in places:  # it grows as it is read
        places += (Place(branch, path, level) for branch in schema.get("anyOf", ()))
        for keyword in ("items", "additionalProperties"):
            if isinstance(schema.get(keyword), dict):
                places.append(Place(schema[keyword], f"{path}[]", level))
        if "properties" in schema:
            required = set(schema["required"])
            for name, inner in schema["properties"].items():
                inner_path = f"{path}.{name}" if path else name
                places.append(Place(inner, inner_path, level + 1, name, name not in required))
    return places
