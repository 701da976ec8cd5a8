"""A record's discriminator, and what each of its variants adds and requires."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from contractc import ir
from contractc.frontend.constraints import refined
from contractc.frontend.fields import Siblings, check_old_names, resolve_fields
from contractc.frontend.scope import DeclaredField, Scope, WrittenValue
from contractc.frontend.short_forms import variant_name
from contractc.runtime.core.wording import listed, quoted
from contractc.yaml12 import Entry, Node


def resolve_discriminator(
    scope: Scope, spec: Node, members: dict[str, DeclaredField], base: ir.Record | None
) -> str | None:
    """Gives the discriminator's name, by default the base's.

    In `members`, its type becomes the variants' enum.
    """
    node, variants = spec.get("discriminator"), spec.entries_of("variants")
    if base and base.discriminator and "discriminator" not in spec.entries:
        node = Node(base.discriminator, spec.place_of("variants"))
    else:
        for given, lacking in (("discriminator", "variants"), ("variants", "discriminator")):
            if given in spec.entries and lacking not in spec.entries:
                scope.error(spec.place_of(given), f"`{given}` and `{lacking}` go together; add `{lacking}`")
    if not node or not variants or not scope.known([node], "common field", members):
        return None
    tag = members[node.value].field
    meanings: dict[ir.Choice, str] = {variant.name: variant.node.text("description") for variant in variants}
    if isinstance(tag.type, ir.Enum) and tag.type.name:
        if differing := sorted(map(str, meanings.keys() ^ tag.type.values.keys())):
            problem = f"the variants and the enum {tag.type.name} differ in {listed(map(quoted, differing))}"
            scope.error(node.at, f"{problem}; give {quoted(tag.name)} `type: string`")
        meanings = {name: meaning or tag.type.values.get(name, "") for name, meaning in meanings.items()}
    elif not isinstance(tag.type, ir.Enum) and tag.type.kind != "string":
        scope.error(
            node.at, f"a discriminator holds a variant's name; give {quoted(tag.name)} `type: string`"
        )
    if not tag.required:
        scope.error(node.at, f"a discriminator is always present; give {quoted(tag.name)} `required: true`")
    tag = replace(tag, of=ir.Enum(values=meanings, at=tag.at), example=None)
    members[tag.name] = replace(members[tag.name], field=tag)
    return tag.name


@dataclass(frozen=True)
class Family:
    """What the variants of one record have in common."""

    name: str
    common: Siblings
    discriminator: str | None
    conditions: tuple[ir.Condition, ...]

    def variant(self, entry: Entry) -> ir.Variant:
        name, key, spec = entry
        scope, common = self.common.scope, self.common.members
        own = resolve_fields(scope, spec)
        for clash in own.keys() & common.keys():
            at = own[clash].field.at
            problem = f"{quoted(clash)} is a common field already, on {common[clash].field.at.seen_from(at)}"
            scope.error(at, f"{problem}; rename it, or list it under `requires` or `refine`")
        check_old_names(scope, {**common, **own})
        refinements = spec.entries_of("refine")
        changed = [self._refined(refinement, name) for refinement in refinements]
        return ir.Variant(
            name=name,
            class_name=variant_name(self.name, name),
            description=spec.text("description"),
            fields=tuple(member.field for member in own.values()),
            refined=tuple(field for field in changed if field),
            field_examples={
                one.name: one.node.plain("example") for one in refinements if one.node.get("example")
            },
            requires=tuple(self._listed_requirements(entry, own)),
            conditions=replace(self.common, members={**common, **own}).conditions_of(own.values()),
            examples=tuple(spec.plain("examples", ())),
            meta=spec.plain("meta", {}),
            at=key.at,
        )

    def _refined(self, entry: Entry, variant: str) -> ir.Field | None:
        name, key, spec = entry
        scope = self.common.scope
        if not scope.known([key], "common field", self.common.members):
            return None
        if name == self.discriminator:
            scope.error(key.at, "a variant sets its discriminator itself; give the variant a `description`")
            return None
        common = self.common.members[name]
        use = refined(scope, common.field.of, spec)
        for node, noun in (
            (spec.get("example"), "example"),
            (common.spec.get("default"), f"default for {quoted(variant)}"),
        ):
            if node:
                scope.values.append(WrittenValue(use, node, noun))
        if spec.entries.keys() <= {"example"}:
            return None  # the field itself stays as it is, in every output
        return replace(
            common.field,
            of=use,
            description=spec.text("description") or common.field.description,
            at=key.at,
        )

    def _listed_requirements(self, variant: Entry, own: dict[str, DeclaredField]) -> Iterator[str]:
        error = self.common.scope.error
        for node in variant.node.items_of("requires"):
            if node.value in own and node.value not in self.common.members:
                error(node.at, f"`requires` names common fields; give {quoted(node.value)} `required: true`")
            elif self._bars(variant.name, node.value):
                problem = f"{quoted(variant.name)} requires {quoted(node.value)}"
                error(node.at, f"{problem}, whose `only_when` forbids it there; change one of the two")
            elif (field := self.common.sent(node, variant.name)) and self.common.can_be_required(field, node):
                yield field.name

    def _bars(self, variant: str, field: str) -> bool:
        return any(
            test.field == self.discriminator and variant not in (test.values or ())
            for condition in self.conditions
            if (condition.effect, condition.field) == ("only", field)
            for test in condition.when
        )
