"""Records: their common fields, whether written out or derived, and their variants."""

from dataclasses import replace

from contractc import ir
from contractc.frontend.documents import resolve_document
from contractc.frontend.fields import Siblings, resolve_field
from contractc.frontend.scope import BROKEN, Member, Scope
from contractc.names import pascal_case, prefixed
from contractc.runtime.wording import listed, quoted
from contractc.yaml12 import Entry, Node


def resolve_record(scope: Scope, entry: Entry) -> ir.Type:
    name, key, spec = entry
    base = scope.record_at(spec.get("from"), "from")
    if "from" in spec.entries and base is None:
        _own_members(scope, spec)  # they may have faults of their own to report
        return BROKEN
    members, dropped = _derived_members(scope, spec, base) if base else (_own_members(scope, spec), {})
    discriminator = _discriminator(scope, spec, members)
    scope.members[name] = members
    siblings = Siblings(scope, members, dropped)
    variants = [_variant(siblings, variant, pascal_case(name)) for variant in spec.entries_of("variants")]
    # `pick` is an allow-list, so the base's guidance does not come along with it.
    guide = base if "pick" not in spec.entries else None
    record = ir.Record(
        name=name,
        class_name=pascal_case(name),
        description=spec.text("description"),
        fields=tuple(member.field for member in members.values()),
        conditions=siblings.conditions_of(members.values()),
        discriminator=discriminator,
        variants=tuple(variants) if discriminator else (),
        document=resolve_document(scope, spec, members),
        rules=guide.rules if guide and not spec.get("rules") else tuple(map(_rule, spec.items_of("rules"))),
        avoid=guide.avoid if guide and not spec.get("avoid") else _texts(spec.items_of("avoid")),
        examples=tuple(spec.plain("examples", ())),
        derived_from=(base.name, *base.derived_from) if base else (),
        at=key.at,
    )
    scope.examples += [(record, example, None) for example in spec.items_of("examples")]
    for variant in spec.entries_of("variants"):
        scope.examples += [(record, example, variant.name) for example in variant.node.items_of("examples")]
    return record


def _texts(nodes: list[Node]) -> tuple[str, ...]:
    return tuple(node.value.strip() for node in nodes)


def _rule(node: Node) -> ir.Rule:
    if isinstance(node.value, str):
        return ir.Rule(node.value.strip())
    return ir.Rule(node.text("rule"), node.text("weak"), node.text("good"))


def _own_members(scope: Scope, spec: Node) -> dict[str, Member]:
    members = {entry.name: resolve_field(scope, entry) for entry in spec.entries_of("fields")}
    for member in members.values():
        if member.spec.get("after") and "from" not in spec.entries:
            message = "`after` places a field in a derived record; here, move the field itself"
            scope.error(member.spec.place_of("after"), message)
    return members


def _derived_members(scope: Scope, spec: Node, base: ir.Record) -> tuple[dict[str, Member], dict[str, Node]]:
    """The fields, and for each of the base's that is dropped, the key that drops it."""
    inherited = scope.members[base.name]
    pick, omit = spec.get("pick"), spec.get("omit")
    if pick and omit:
        scope.error(spec.place_of("omit"), "give either `pick` or `omit`, not both")
    picked = scope.known(spec.items_of("pick"), "common field", inherited) if pick else inherited
    omitted = scope.known(spec.items_of("omit"), "common field", inherited)
    own = _own_members(scope, spec)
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


def _discriminator(scope: Scope, spec: Node, members: dict[str, Member]) -> str | None:
    """Its name. In `members`, its type becomes the enum of the variants."""
    for given, lacking in (("discriminator", "variants"), ("variants", "discriminator")):
        if given in spec.entries and lacking not in spec.entries:
            scope.error(spec.place_of(given), f"`{given}` and `{lacking}` go together; add `{lacking}`")
    node, variants = spec.get("discriminator"), spec.entries_of("variants")
    if not node or not variants or not scope.known([node], "common field", members):
        return None
    tag = members[node.value].field
    meanings = {variant.name: variant.node.text("description") for variant in variants}
    if isinstance(tag.type, ir.Enum) and tag.type.name:
        if differing := sorted(meanings.keys() ^ tag.type.values.keys()):
            problem = f"the variants and the enum {tag.type.name} differ in {listed(map(quoted, differing))}"
            scope.error(node.at, f"{problem}; give {quoted(tag.name)} `type: string`")
        meanings = {name: meaning or tag.type.values.get(name, "") for name, meaning in meanings.items()}
    elif not isinstance(tag.type, ir.Enum) and getattr(tag.type, "kind", None) != "string":
        scope.error(
            node.at, f"a discriminator holds a variant's name; give {quoted(tag.name)} `type: string`"
        )
    if not tag.required:
        scope.error(node.at, f"a discriminator is always present; give {quoted(tag.name)} `required: true`")
    tag = replace(tag, type=ir.Enum(values=meanings, at=tag.at), example=None)
    members[tag.name] = replace(members[tag.name], field=tag)
    return tag.name


def _variant(common: Siblings, entry: Entry, record_class: str) -> ir.Variant:
    name, key, spec = entry
    own = _own_members(common.scope, spec)
    for clash in own.keys() & common.members.keys():
        problem = f"{quoted(clash)} is a common field already, on line {common.members[clash].field.at.line}"
        common.scope.error(own[clash].field.at, f"{problem}; rename it, or list it under `requires`")
    needed = []
    for node in spec.items_of("requires"):
        if node.value in own and node.value not in common.members:
            common.scope.error(
                node.at, f"`requires` names common fields; give {quoted(node.value)} `required: true`"
            )
        elif (field := common.sent(node, name)) and not field.required:
            needed.append(field.name)
            _must_be_allowed(common, field.name, name, node)
    return ir.Variant(
        name=name,
        class_name=prefixed(name, record_class),
        description=spec.text("description"),
        fields=tuple(member.field for member in own.values()),
        requires=tuple(needed),
        conditions=replace(common, members={**common.members, **own}).conditions_of(own.values()),
        examples=tuple(spec.plain("examples", ())),
        meta=spec.plain("meta", {}),
        at=key.at,
    )


def _must_be_allowed(common: Siblings, field: str, variant: str, node: Node) -> None:
    """A variant that requires a field which `only_when` keeps from it could never be sent."""
    for condition in common.conditions_of([common.members[field]]):
        for test in condition.when if condition.effect == "only" else ():
            tested = common.members[test.field].field.type
            is_tag = isinstance(tested, ir.Enum) and tested.name is None and variant in tested.values
            if is_tag and variant not in (test.values or ()):
                problem = f"{quoted(variant)} requires {quoted(field)}, whose `only_when` forbids it there"
                common.scope.error(node.at, f"{problem}; change one of the two")
