"""What stands after `type:`, `returns:` or `receives:`: a name, a list, a map or a union."""

from typing import Any

from contractc import ir
from contractc.frontend.scope import BROKEN, Scope
from contractc.lowering.own_schemas import BUILT_IN_TYPES
from contractc.runtime.core.wording import quoted, unknown
from contractc.yaml12 import Node

SCALARS: tuple[Any, ...] = tuple(name for name in BUILT_IN_TYPES if name != "any")

_NULL = "null is no type of its own; add `nullable: true`, or leave `required` off to make a field optional"
_FOREIGN_TYPES = {
    **dict.fromkeys(("null", "none"), _NULL),
    **dict.fromkeys(("object", "map", "dict"), "write a record as {fields: ...}, or a map as {map: string}"),
    **dict.fromkeys(("array", "list"), "write a list as [T], as in [string]"),
    "enum": "write `enum: [a, b]` in place of `type`",
    **dict.fromkeys(("str", "text"), 'did you mean "string"?'),
    **dict.fromkeys(("float", "double"), 'did you mean "number"?'),
    **{name: f"write `type: string` and `format: {name}`" for name in ir.FORMATS},
    "datetime": "write `type: string` and `format: date-time`",
}
_FOREIGN_KEYS = {
    "properties": "a record has `fields`",
    "map": "a map takes any text as keys and has no settings; write {map: T}, with limits beside `type`",
}


def type_at(scope: Scope, node: Node | None) -> ir.Use:
    """Gives the type that a node spells.

    A declared one is only named, since it may be the one that holds this.
    """
    if node is None:
        return BROKEN
    written = node.value
    if isinstance(written, str) and written in SCALARS:
        return ir.Scalar(kind=node.value, at=node.at)
    if isinstance(written, str) and written in scope.declarations:
        return ir.Ref(written, scope.types)
    if written == "any":  # after the declared types, so that a registry may have one of that name
        return ir.AnyValue(at=node.at)
    if len(node.items) == 1:
        item = type_at(scope, node.items[0])
        return BROKEN if item is BROKEN else ir.ListOf(of=item, at=node.at)
    if list(node.entries) == ["map"]:
        value = type_at(scope, node.get("map"))
        return BROKEN if value is BROKEN else ir.MapOf(of=value, at=node.at)
    if list(node.entries) == ["any_of"]:
        return union_at(scope, node.entries["any_of"].node)
    scope.error(node.at, _why_no_type(scope, written))
    return BROKEN


def union_at(scope: Scope, node: Node) -> ir.Use:
    """Gives the union of a list of types, which is nullable if null is among them."""
    named = [item for item in node.items if item.value not in (None, "null")]
    if len(node.items) < 2 or not named:
        scope.error(node.at, "`any_of` takes a list of two or more types, as in [string, integer]")
        return BROKEN
    members = tuple(type_at(scope, item) for item in named)
    for member in members:
        if isinstance(member, ir.AnyValue):
            scope.error(member.at, "`any` takes every value, so no other member counts; write `any` alone")
    if BROKEN in members:
        return BROKEN
    union = members[0] if len(members) == 1 else ir.AnyOf(of=members, at=node.at)
    return union if len(named) == len(node.items) else nullable(scope, union, node)


def nullable(scope: Scope, use: ir.Use, spec: Node) -> ir.Use:
    if use is BROKEN or isinstance(use, ir.Nullable | ir.AnyValue):
        return use
    held = scope.unless_record(use)
    if held is None:
        return ir.Nullable(of=use, at=spec.at)
    return ir.Nullable(of=use, description=held.description, example=held.example, at=spec.at)


def record_at(scope: Scope, node: Node | None, key: str) -> ir.Record | None:
    use = type_at(scope, node)
    type_ = scope.declared(use.name, node.at) if node and isinstance(use, ir.Ref) else use
    if node and type_ is not BROKEN and not isinstance(type_, ir.Record):
        scope.error(node.at, f"`{key}` takes a record, and {quoted(node.value)} is none; name a record")
    return type_ if isinstance(type_, ir.Record) else None


def _why_no_type(scope: Scope, name: Any) -> str:
    if name is None or (isinstance(name, list) and (None in name or "null" in name)):
        return _NULL
    if isinstance(name, list):
        return (
            "a list has one item type, as in [string]; for a choice, write {enum: [a, b]} or {any_of: [A, B]}"
        )
    if isinstance(name, dict) and (key := next((key for key in name if key in _FOREIGN_KEYS), None)):
        return _FOREIGN_KEYS[key]
    if not isinstance(name, str):
        return "a type is a name, [T], {map: T}, {any_of: [A, B]}, {enum: [a, b]} or {fields: ...}"
    if name.endswith(("?", "null")):
        return f"unknown type {quoted(name)}; {_NULL}"
    if name.endswith("]"):
        return f"unknown type {quoted(name)}; {_FOREIGN_TYPES['list']}, without quotes"
    if "|" in name:
        return f"unknown type {quoted(name)}; write a union as {{any_of: [A, B]}}"
    if " " in name:
        return f"unknown type {quoted(name)}; to say more, write {{type: string, description: ...}}"
    if name.lower() in _FOREIGN_TYPES:
        return f"unknown type {quoted(name)}; {_FOREIGN_TYPES[name.lower()]}"
    return unknown("type", name, [*BUILT_IN_TYPES, *scope.declarations])
