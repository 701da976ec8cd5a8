"""An entry of `types`: which kind it is, and the enums and constrained scalars themselves."""

from dataclasses import replace

from contractc import ir
from contractc.frontend.constraints import CONSTRAINT_KEYS, constrained
from contractc.frontend.records import resolve_record
from contractc.frontend.scope import BROKEN, BUILT_IN, Scope
from contractc.runtime.wording import quoted
from contractc.yaml12 import Entry, Node

_RECORD_KEYS = ("fields", "discriminator", "variants", "document", "rules", "avoid", "examples")
# The key that makes each kind, what the kind is called, and the other keys that it takes.
_KINDS = {
    "enum": ("an enum", ("example",)),
    "from": ("a derived record", ("pick", "omit", *_RECORD_KEYS)),
    "fields": ("a record", _RECORD_KEYS),
    "type": ("a constrained type", ("example", *CONSTRAINT_KEYS)),
}
_KIND_KEYS = {key for kind, (_, keys) in _KINDS.items() for key in (kind, *keys)}


def declare(scope: Scope, entry: Entry) -> ir.Type:
    name, key, spec = entry
    if name in BUILT_IN:
        scope.error(key.at, f"{quoted(name)} is a built-in type; choose another name")
    kind = next((kind for kind in _KINDS if kind in spec.entries), None)
    if kind is None and not spec.invalid:
        scope.error(key.at, f"type {quoted(name)} needs one of `enum`, `type`, `fields` or `from`")
    if kind is None or spec.get(kind) is None:
        return BROKEN
    called, takes = _KINDS[kind]
    for other in spec.entries:
        if other in _KIND_KEYS and other not in (kind, *takes):
            scope.error(
                spec.place_of(other), f"{quoted(name)} is {called}, which takes no `{other}`; remove it"
            )
    if kind in ("from", "fields"):
        return resolve_record(scope, entry)
    type_ = _enum(spec) if kind == "enum" else _constrained(scope, spec)
    if type_ is None:
        return BROKEN
    type_ = replace(
        type_,
        name=name,
        description=spec.text("description") or type_.description,
        example=spec.plain("example", type_.example),
        at=key.at,
    )
    if example := spec.get("example"):
        scope.examples.append((type_, example, None))
    return type_


def _enum(spec: Node) -> ir.Enum | None:
    meanings = {entry.name: str(entry.node.value or "").strip() for entry in spec.entries_of("enum")}
    values = meanings or {item.value: "" for item in spec.items_of("enum")}
    return ir.Enum(values=values, at=spec.at) if len(values) == len(spec.plain("enum")) else None


def _constrained(scope: Scope, spec: Node) -> ir.Scalar | ir.Enum | ir.ListOf | None:
    named = scope.type_at(spec.get("type"))
    if named is BROKEN:
        return None
    type_ = constrained(named, spec, scope.problems)
    if isinstance(type_, ir.Record):
        scope.error(spec.place_of("type"), f"a record is derived, not renamed; write `from: {type_.name}`")
        return None
    return type_
