"""The keywords that limit text and numbers. Each function takes what it uses out of the schema."""

import re
import sys

from contractc import ir
from contractc.frontend.patterns import UnusablePattern, compile_pattern
from contractc.importer.schemas.keywords import Schema, take_limits
from contractc.importer.schemas.naming import Place, Spec

_FORMATS = {
    **{name: name for name in ir.FORMATS},
    **dict.fromkeys(("file-path", "directory-path"), "path"),  # Pydantic's
}
_UNCHECKED_FORMATS = ("binary", "password")
# Zod writes out the bounds that every integer or number in a contract has anyway.
_GREATEST = {"integer": 2**53 - 1, "number": sys.float_info.max}
# Beside `format`, Zod spells the whole calendar as a pattern, which would fill every prompt.
_ZOD_DATE = re.compile(r"\^\(\?:\(\?:\\d\\d\[2468\]\[048\]\|[^T]*(?P<time>T.*)?\$")
_ZOD_TIME = r"T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:{}))"
_BEYOND_THE_FORMAT = {
    ("date", None): "",
    ("date-time", _ZOD_TIME.format("Z")): "T.*Z$",
    ("date-time", _ZOD_TIME.format(r"Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)")): "T.*[Z0-9]$",
}


def text_limits(schema: Schema, place: Place) -> Spec:
    limits = take_limits(schema, "string")
    for style in ir.STYLES:
        if {"not": schema.get("not")} == ir.CONSTRAINTS["style"].keywords(style):
            del schema["not"]
            limits["style"] = style
    written, pattern = schema.pop("format", ""), schema.pop("pattern", "")
    if "enum" in schema and not pattern:  # its values cannot be names, as when one is empty
        pattern = f"^(?:{'|'.join(map(_escaped, schema.pop('enum')))})$"
    if version := re.fullmatch(r"uuid([1-8])", written):
        written, pattern = "uuid", pattern or f"^.{{14}}{version[1]}"
    if written in _FORMATS:
        limits["format"] = _FORMATS[written]
    elif written and written not in _UNCHECKED_FORMATS and not pattern:  # Zod's pattern says all of it
        place.lose_keyword("format", written)
    if calendar := _ZOD_DATE.fullmatch(pattern):
        pattern = _BEYOND_THE_FORMAT.get((written, calendar["time"]), pattern)
    try:
        compile_pattern(pattern)
    except UnusablePattern as reason:
        place.lose(f"its `pattern` is no longer checked: {reason}")
        return limits
    return {**limits, "pattern": pattern} if pattern else limits


def number_limits(schema: Schema, kind: str) -> Spec:
    limits = take_limits(schema, kind)
    if len(schema.get("enum", ())) == 1:
        limits = dict.fromkeys(("minimum", "maximum"), *schema.pop("enum"))
    greatest = _GREATEST[kind]
    return {key: bound for key, bound in limits.items() if (-bound if "min" in key else bound) < greatest}


def boolean_limits(schema: Schema) -> Spec:
    values = set(schema.pop("enum", ()))
    return {"const": values.pop()} if len(values) == 1 else {}


def _escaped(text: str) -> str:
    return re.sub(r"[\\^$.*+?()\[\]{}|]", r"\\\g<0>", text)
