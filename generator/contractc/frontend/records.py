"""Records: their common fields, whether written out or derived."""

from dataclasses import replace

from contractc import ir
from contractc.frontend.documents import resolve_document
from contractc.frontend.fields import Siblings, check_old_names, resolve_fields
from contractc.frontend.scope import BROKEN, DeclaredField, Scope, WrittenValue
from contractc.frontend.type_expressions import record_at
from contractc.frontend.variants import Family, resolve_discriminator
from contractc.names import pascal_case
from contractc.yaml12 import Entry, Node


def resolve_record(scope: Scope, entry: Entry) -> ir.Type:
    name, key, spec = entry
    base = record_at(scope, spec.get("from"), "from")
    if "from" in spec.entries and base is None:
        resolve_fields(scope, spec)  # they may have faults of their own to report
        return BROKEN
    members, dropped = _derived_members(scope, spec, base) if base else (resolve_fields(scope, spec), {})
    discriminator = resolve_discriminator(scope, spec, members, base)
    scope.members[name] = members
    check_old_names(scope, members)
    siblings = Siblings(scope, members, dropped)
    family = Family(name, siblings, discriminator, siblings.conditions_of(members.values()))
    variants = tuple(map(family.variant, spec.entries_of("variants")))
    if "variants" in spec.entries and not discriminator:
        return BROKEN
    # `pick` is an allow-list, so the base's guidance does not come along with it.
    guide = base if "pick" not in spec.entries else None
    record = ir.Record(
        name=name,
        class_name=pascal_case(name),
        description=spec.text("description"),
        fields=tuple(member.field for member in members.values()),
        conditions=family.conditions,
        discriminator=discriminator,
        variants=variants,
        document=resolve_document(scope, spec, members),
        rules=guide.rules if guide else (),
        avoid=guide.avoid if guide else (),
        examples=tuple(spec.plain("examples", ())),
        meta=spec.plain("meta", {}),
        derived_from=(base.name, *base.derived_from) if base else (),
        at=key.at,
    )
    record = ir.with_requirements_settled(with_guidance(record, spec))
    scope.values += [WrittenValue(record, example) for example in spec.items_of("examples")]
    for variant in spec.entries_of("variants"):
        examples = variant.node.items_of("examples")
        scope.values += [WrittenValue(record, example, variant=variant.name) for example in examples]
    return record


def with_guidance(record: ir.Record, spec: Node) -> ir.Record:
    """Gives the record with the `rules` and `avoid` of `spec`, where that has them, in place of its own."""
    rules = tuple(map(_rule, spec.items_of("rules"))) if spec.get("rules") else record.rules
    avoid = (
        tuple(node.value.strip() for node in spec.items_of("avoid")) if spec.get("avoid") else record.avoid
    )
    return replace(record, rules=rules, avoid=avoid)


def _rule(node: Node) -> ir.Rule:
    if isinstance(node.value, str):
        return ir.Rule(node.value.strip())
    return ir.Rule(node.text("rule"), node.text("weak"), node.text("good"))


def _derived_members(
    scope: Scope, spec: Node, base: ir.Record
) -> tuple[dict[str, DeclaredField], dict[str, Node]]:
    """Gives the fields, and for each of the base's that is dropped, the key that drops it."""
    inherited = scope.members[base.name]
    pick, omit = spec.get("pick"), spec.get("omit")
    if pick and omit:
        scope.error(spec.place_of("omit"), "give either `pick` or `omit`, not both")
    picked = scope.known(spec.items_of("pick"), "common field", inherited) if pick else inherited
    omitted = scope.known(spec.items_of("omit"), "common field", inherited)
    own = resolve_fields(scope, spec)
    members = {name: inherited[name] for name in inherited if name in picked and name not in omitted} | own
    order = list(members)
    placed_after: dict[str, str] = {}  # so that several after one field stay in the order written
    for name, member in own.items():
        after = member.spec.get("after")
        if after and scope.known([after], "field", [other for other in order if other != name]):
            order.remove(name)
            previous = placed_after.get(after.value, after.value)
            order.insert(order.index(previous) + 1, name)
            placed_after[after.value] = name
    dropped = {name: pick or omit or spec for name in inherited if name not in members}
    return {name: members[name] for name in order}, dropped
