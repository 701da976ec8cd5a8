"""A field on its own, and then its conditions, which need its siblings."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from contractc import ir
from contractc.frontend.constraints import constrained
from contractc.frontend.documents import label_of
from contractc.frontend.scope import BROKEN, DeclaredField, Scope, WrittenValue
from contractc.frontend.type_expressions import nullable, type_at
from contractc.runtime.core.wording import quoted, unknown
from contractc.yaml12 import Entry, Node

_PORTABLE_NAME = re.compile(r"[a-zA-Z0-9_.-]{1,64}")
_CONDITION_KEYS = ("requires", "required_when", "only_when")


def resolve_fields(scope: Scope, spec: Node) -> dict[str, DeclaredField]:
    members = {entry.name: _resolve_field(scope, entry) for entry in spec.entries_of("fields")}
    for member in members.values():
        if member.spec.get("after") and "from" not in spec.entries:
            message = "`after` places a field in a derived record; here, move the field itself"
            scope.error(member.spec.place_of("after"), message)
    return members


def _resolve_field(scope: Scope, entry: Entry) -> DeclaredField:
    name, key, spec = entry
    use = constrained(scope, type_at(scope, spec.get("type")), spec)
    if spec.plain("nullable"):
        use = nullable(scope, use, spec)
    for noun in ("example", "default"):
        if node := spec.get(noun):
            scope.values.append(WrittenValue(use, node, noun))
    if not _PORTABLE_NAME.fullmatch(name):
        problem = f"Anthropic's API may refuse a field named {quoted(name)}"
        scope.problems.warn(key.at, "field_name", f"{problem}; use up to 64 of a-z, A-Z, 0-9, _, . and -")
    held = scope.unless_record(use)
    resolved = ir.Field(
        name=name,
        of=use,
        required=spec.plain("required", False) and not spec.get("injected"),  # it is absent at first
        default=ir.Default(spec.plain("default")) if spec.get("default") else None,
        description=spec.text("description") or (held.description if held else ""),
        example=spec.plain("example", held.example if held else None),
        injected=spec.plain("injected"),
        was=tuple(node.value for node in spec.items_of("was")),
        at_least=spec.plain("at_least"),
        changed_files=spec.plain("changed_files", False),
        heading=label_of(name, spec),
        preset=spec.text("preset") or None,
        meta=spec.plain("meta", {}),
        at=key.at,
    )
    if held is not BROKEN:
        for faulty_key, message in _misused_keys(resolved, spec):
            scope.error(spec.place_of(faulty_key), message)
    return DeclaredField(resolved, spec)


def _misused_keys(own: ir.Field, spec: Node) -> Iterator[tuple[str, str]]:
    if own.injected == "agent" and not _is_scalar(own.type, "string"):
        yield "injected", "an injected field holds an agent's name; give it `type: string`"
    if own.default and own.required:
        yield "default", "a required field is never left out; remove either `required` or `default`"
    for key in filter(spec.plain, _CONDITION_KEYS):
        if own.injected:
            yield key, f"no agent sends an injected field, so `{key}` cannot apply; remove it"
        elif own.default:
            yield key, f"a field with a default always has a value; remove either `default` or `{key}`"
        elif own.required and key != "requires":
            yield key, f"{quoted(own.name)} is always required; remove either `required` or `{key}`"
    if own.at_least and not _is_scalar(own.type, "integer", "number"):
        yield "at_least", "`at_least` compares numbers; remove it, or change the type"
    if own.changed_files and not _lists_paths(own.type):
        yield (
            "changed_files",
            "`changed_files` needs a list of paths, or of records with one `format: path` field",
        )


def check_old_names(scope: Scope, members: Mapping[str, DeclaredField]) -> None:
    """Reports a name under `was` that stands for something else too, since `repair` would misread it."""
    owners = {name: name for name in members}
    for name, member in members.items():
        for node in member.spec.items_of("was"):
            if node.value == name or (other := owners.setdefault(node.value, name)) != name:
                taken = "its name now" if node.value == name else f"a name of the field {quoted(other)}"
                scope.error(node.at, f"{quoted(node.value)} is {taken}; take it out of `was`")


def _is_scalar(type_: ir.Type, *kinds: str) -> bool:
    return type_ is BROKEN or ir.without_null(type_).kind in kinds


def _lists_paths(type_: ir.Type) -> bool:
    if not isinstance(type_, ir.ListOf):
        return False
    parts = [own.type for own in type_.item.fields] if isinstance(type_.item, ir.Record) else [type_.item]
    return type_.item is BROKEN or sum(part.limits.get("format") == "path" for part in parts) == 1


@dataclass(frozen=True)
class Siblings:
    """The fields that a condition may name."""

    scope: Scope
    members: Mapping[str, DeclaredField]
    dropped: Mapping[str, Node] = field(default_factory=dict)  # by the `pick` or `omit` that did it

    def conditions_of(self, members: Iterable[DeclaredField]) -> tuple[ir.Condition, ...]:
        return tuple(condition for member in members for condition in self._conditions(member))

    def sent(self, node: Node, named_by: str) -> ir.Field | None:
        """Gives the field that `node` names, if an agent can send it."""
        name = node.value
        if name in self.members:
            if not self.members[name].field.injected:
                return self.members[name].field
            self.scope.error(node.at, f"no agent sends the injected field {quoted(name)}; name another")
        elif name in self.dropped:
            at = self.dropped[name].at
            problem = f"this drops {quoted(name)}, which {quoted(named_by)} names on {node.at.seen_from(at)}"
            self.scope.error(at, f"{problem}; keep both, or replace {quoted(named_by)}")
        else:
            self.scope.error(node.at, unknown("field", name, self.members))
        return None

    def can_be_required(self, needed: ir.Field, node: Node) -> bool:
        """Tells whether a condition can require the field, which it cannot if that is always there."""
        if needed.default:
            problem = f"{quoted(needed.name)} has a default, so it always has a value"
            self.scope.error(node.at, f"{problem}; remove either its `default` or this")
        return not (needed.required or needed.default)

    def _conditions(self, member: DeclaredField) -> Iterator[ir.Condition]:
        name, spec = member.field.name, member.spec
        for node in spec.items_of("requires"):
            if (needed := self._other(node, name)) and self.can_be_required(needed, node):
                yield ir.Condition("required", needed.name, (ir.Test(name),))
        if tests := self._tests(spec.entries_of("required_when"), name):
            yield ir.Condition("required", name, tests)
        if tests := self._tests(spec.entries_of("only_when"), name):
            yield ir.Condition("only", name, tests)
        if (at_least := spec.get("at_least")) and (floor := self._other(at_least, name)):
            self._must_be_number(floor, at_least)

    def _must_be_number(self, floor: ir.Field, node: Node) -> None:
        if not _is_scalar(floor.type, "integer", "number"):
            self.scope.error(node.at, f"`at_least` compares numbers, and {quoted(floor.name)} is none")

    def _other(self, node: Node, named_by: str) -> ir.Field | None:
        if node.value == named_by:
            self.scope.error(node.at, f"{quoted(named_by)} cannot depend on itself; name another field")
            return None
        return self.sent(node, named_by)

    def _tests(self, entries: list[Entry], named_by: str) -> tuple[ir.Test, ...]:
        tests = []
        for name, key, node in entries:
            tested = self._other(key, named_by)
            enum = tested and ir.without_null(tested.type)
            if tested and tested.default:
                problem = f"a condition tests what was sent, and {quoted(name)} has a default"
                self.scope.error(key.at, f"{problem}; make it required instead")
            elif isinstance(enum, ir.Enum):
                tests.append(ir.Test(name, tuple(self.scope.known(node.items, "value", enum.values))))
            elif tested and enum is not BROKEN:
                self.scope.error(key.at, f"a condition tests an enum field, and {quoted(name)} is none")
        return tuple(tests)
