"""An entry of `types`: which kind it is, and the enums, unions and constrained types themselves."""

from dataclasses import replace

from contractc import ir
from contractc.frontend.constraints import constrained
from contractc.frontend.records import resolve_record
from contractc.frontend.scope import BROKEN, Scope, WrittenValue
from contractc.frontend.type_expressions import SCALARS, nullable, type_at, union_at
from contractc.names import pascal_case
from contractc.runtime.core.wording import quoted
from contractc.yaml12 import Entry, Node

_RECORD_KEYS = ("fields", "discriminator", "variants", "document", "rules", "avoid", "examples")
# The key that makes each kind, what the kind is called, and the other keys that it takes.
_KINDS = {
    "enum": ("an enum", ("example", "nullable")),
    "from": ("a derived record", ("pick", "omit", *_RECORD_KEYS)),
    "fields": ("a record", _RECORD_KEYS),
    "any_of": ("a union", ("example", "nullable")),
    "type": ("a constrained type", ("example", "nullable", *ir.CONSTRAINTS)),
}
_KIND_KEYS = {key for kind, (_, keys) in _KINDS.items() for key in (kind, *keys)}


def declare(scope: Scope, entry: Entry) -> ir.Type:
    name, key, spec = entry
    if name in SCALARS:
        scope.error(key.at, f"{quoted(name)} is a built-in type; choose another name")
    kind = next((kind for kind in _KINDS if kind in spec.entries), None)
    # An unknown key has been reported, and is most likely the one that is lacking.
    if kind is None and not spec.invalid and spec.entries.keys() <= {*_KIND_KEYS, "description", "meta"}:
        scope.error(key.at, f"type {quoted(name)} needs one of `enum`, `type`, `any_of`, `fields` or `from`")
    if kind is None or (node := spec.get(kind)) is None:
        return BROKEN
    called, takes = _KINDS[kind]
    for other in spec.entries:
        if other in _KIND_KEYS and other not in (kind, *takes):
            problem = f"{quoted(name)} is {called}, which takes no `{other}`"
            fix = "put it on the field that holds the record" if other == "nullable" else "remove it"
            scope.error(spec.place_of(other), f"{problem}; {fix}")
    if kind in ("from", "fields"):
        return resolve_record(scope, entry)
    type_ = _named(scope, spec, _use(scope, kind, node, spec))
    if type_ is BROKEN:
        return BROKEN
    type_ = replace(
        type_,
        name=name,
        class_name=pascal_case(name),
        description=spec.text("description") or type_.description,
        example=spec.plain("example", type_.example),
        meta=spec.plain("meta", {}),
        at=key.at,
    )
    if example := spec.get("example"):
        scope.values.append(WrittenValue(type_, example))
    return type_


def _use(scope: Scope, kind: str, node: Node, spec: Node) -> ir.Use:
    if kind == "type":
        use = constrained(scope, type_at(scope, node), spec)
    else:
        use = _enum(scope, node) if kind == "enum" else union_at(scope, node)
    return nullable(scope, use, spec) if spec.plain("nullable") else use


def _enum(scope: Scope, node: Node) -> ir.Type:
    if any(item.invalid for item in node.items):
        return BROKEN
    texts = [item for item in node.items if isinstance(item.value, str)]
    if texts and (number := next((item for item in node.items if item not in texts), None)):
        problem = "an enum holds either texts or integers, and this one has both"
        scope.error(number.at, f"{problem}; if this is text, put it in quotes")
        return BROKEN
    values: dict[ir.Choice, str] = {item.value if texts else int(item.value): "" for item in node.items}
    values |= {name: str(meaning.value or "").strip() for name, _, meaning in node.entries.values()}
    return ir.Enum(values=values, at=node.at)


def _named(scope: Scope, spec: Node, use: ir.Use) -> ir.Type:
    """Gives the type that a declaration names. A second name for a declared type is a copy of it."""
    type_ = scope.declared(use.name, spec.place_of("type")) if isinstance(use, ir.Ref) else use
    if isinstance(type_, ir.Record):
        scope.error(spec.place_of("type"), f"a record is derived, not renamed; write `from: {type_.name}`")
        return BROKEN
    return type_
