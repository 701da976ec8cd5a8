"""The keywords that limit text and numbers. Each function takes what it uses out of the schema."""

import math
from typing import Any

from contractc.importer.schemas.document import Schema
from contractc.importer.schemas.losses import Losses
from contractc.ir import STYLES
from contractc.names import snake_case

_SAFE_INTEGER = 2**53 - 1
_PATH_FORMATS = ("path", "file-path", "directory-path")  # Pydantic's


def take(schema: Schema, *keywords: str) -> dict[str, Any]:
    """The keywords that the registry has too, under its names for them."""
    return {snake_case(keyword): schema.pop(keyword) for keyword in keywords if keyword in schema}


def text_limits(schema: Schema) -> dict[str, Any]:
    limits = take(schema, "minLength", "maxLength", "pattern")
    for style in STYLES:
        if schema.get("not") == {"pattern": "|".join(STYLES[style])}:
            del schema["not"]
            limits["style"] = style
    if schema.get("format") in _PATH_FORMATS:
        del schema["format"]
        limits["format"] = "path"
    return limits


def number_limits(schema: Schema, kind: str, place: str, losses: Losses) -> dict[str, Any]:
    limits = take(schema, "minimum", "maximum")
    for key, sign in (("minimum", 1), ("maximum", -1)):
        keyword = f"exclusive{key.title()}"
        bound: Any = schema.pop(keyword, None)
        if isinstance(bound, bool):  # draft 4 has a flag where later ones have a bound
            bound = limits.get(key) if bound else None
        if type(bound) in (int, float) and abs(bound) <= _SAFE_INTEGER:
            if kind == "integer":
                bound = sign * (math.floor(sign * bound) + 1)
            else:
                losses.note(place, f"the registry's limits are inclusive, so `{keyword}` now allows {bound}")
            limits[key] = sign * max(sign * bound, sign * limits.get(key, bound))
        # Zod bounds every integer like this, and so does every contract.
        if key in limits and sign * limits[key] <= -_SAFE_INTEGER:
            del limits[key]
    return limits


def nearest_to_choices(choices: list[Any], place: str, losses: Losses) -> Schema:
    """The schema closest to an enum that is not all names, or {} if there is none."""
    kinds = {type(choice) for choice in choices}
    is_exact = False
    nearest: Schema = {}
    if kinds == {str}:
        nearest = {"type": "string"}
    elif kinds == {bool}:
        nearest, is_exact = {"type": "boolean"}, len(set(choices)) == 2
    elif choices and kinds <= {int, float}:
        least, most = min(choices), max(choices)
        nearest = {"type": "integer" if kinds == {int} else "number", "minimum": least, "maximum": most}
        is_exact = least == most or (kinds == {int} and len(set(choices)) == most - least + 1)
    if not is_exact:
        losses.keyword(place, "enum", choices)
    return nearest
