"""A field on its own, and then its conditions, which need its siblings."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from contractc import ir
from contractc.frontend.constraints import constrained
from contractc.frontend.documents import label_of
from contractc.frontend.scope import BROKEN, DeclaredField, Scope
from contractc.runtime.wording import quoted, unknown
from contractc.yaml12 import Entry, Node

_PORTABLE_NAME = re.compile(r"[a-zA-Z0-9_.-]{1,64}")
_NOT_WHEN_INJECTED = ("requires", "required_when", "only_when")


def resolve_fields(scope: Scope, spec: Node) -> dict[str, DeclaredField]:
    members = {entry.name: _resolve_field(scope, entry) for entry in spec.entries_of("fields")}
    for member in members.values():
        if member.spec.get("after") and "from" not in spec.entries:
            message = "`after` places a field in a derived record; here, move the field itself"
            scope.error(member.spec.place_of("after"), message)
    return members


def _resolve_field(scope: Scope, entry: Entry) -> DeclaredField:
    name, key, spec = entry
    type_ = scope.type_at(spec.get("type"))
    if type_ is not BROKEN:
        type_ = constrained(type_, spec, scope.problems)
    if example := spec.get("example"):
        scope.examples.append((type_, example, None))
    if not _PORTABLE_NAME.fullmatch(name):
        problem = f"Anthropic's API may refuse a field named {quoted(name)}"
        scope.problems.warn(key.at, "field_name", f"{problem}; use up to 64 of a-z, A-Z, 0-9, _, . and -")
    is_injected = spec.get("injected") is not None
    resolved = ir.Field(
        name=name,
        type=type_,
        required=spec.plain("required", False) and not is_injected,  # it is absent until `merge`
        description=spec.text("description") or ("" if isinstance(type_, ir.Record) else type_.description),
        example=spec.plain("example", None if isinstance(type_, ir.Record) else type_.example),
        injected=is_injected,
        at_least=spec.plain("at_least"),
        changed_files=spec.plain("changed_files", False),
        heading=label_of(name, spec),
        preset=spec.text("preset") or None,
        at=key.at,
    )
    if type_ is not BROKEN:
        for faulty_key, message in _misused_keys(resolved, spec):
            scope.error(spec.place_of(faulty_key), message)
    return DeclaredField(resolved, spec)


def _misused_keys(own: ir.Field, spec: Node) -> Iterator[tuple[str, str]]:
    if own.injected and not _is_scalar(own.type, "string"):
        yield "injected", "an injected field holds an agent's name; give it `type: string`"
    for key in _NOT_WHEN_INJECTED if own.injected else ():
        if spec.plain(key):
            yield key, f"no agent sends an injected field, so `{key}` cannot apply; remove it"
    for key in ("required_when", "only_when") if own.required else ():
        if spec.get(key):
            yield key, f"{quoted(own.name)} is always required; remove either `required` or `{key}`"
    if own.at_least and not _is_scalar(own.type, "integer", "number"):
        yield "at_least", "`at_least` compares numbers; remove it, or change the type"
    if own.changed_files and not _lists_paths(own.type):
        yield (
            "changed_files",
            "`changed_files` needs a list of paths, or of records with one `format: path` field",
        )


def _is_scalar(type_: ir.Type, *kinds: str) -> bool:
    return type_ is BROKEN or (isinstance(type_, ir.Scalar) and type_.kind in kinds)


def _lists_paths(type_: ir.Type) -> bool:
    if not isinstance(type_, ir.ListOf):
        return False
    parts = [own.type for own in type_.item.fields] if isinstance(type_.item, ir.Record) else [type_.item]
    return sum(isinstance(part, ir.Scalar) and part.format == "path" for part in parts) == 1


@dataclass(frozen=True)
class Siblings:
    """The fields that a condition may name."""

    scope: Scope
    members: Mapping[str, DeclaredField]
    dropped: Mapping[str, Node] = field(default_factory=dict)  # by the `pick` or `omit` that did it

    def conditions_of(self, members: Iterable[DeclaredField]) -> tuple[ir.Condition, ...]:
        return tuple(condition for member in members for condition in self._conditions(member))

    def sent(self, node: Node, named_by: str) -> ir.Field | None:
        """The field that `node` names, if an agent can send it."""
        name = node.value
        if name in self.members:
            if not self.members[name].field.injected:
                return self.members[name].field
            self.scope.error(node.at, f"no agent sends the injected field {quoted(name)}; name another")
        elif name in self.dropped:
            problem = f"this drops {quoted(name)}, which {quoted(named_by)} names on line {node.at.line}"
            self.scope.error(self.dropped[name].at, f"{problem}; keep both, or replace {quoted(named_by)}")
        else:
            self.scope.error(node.at, unknown("field", name, self.members))
        return None

    def _conditions(self, member: DeclaredField) -> Iterator[ir.Condition]:
        name, spec = member.field.name, member.spec
        for node in spec.items_of("requires"):
            if (needed := self._other(node, name)) and not needed.required:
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
            if tested and isinstance(tested.type, ir.Enum):
                values = [item for item in node.items if not item.invalid]
                tests.append(ir.Test(name, tuple(self.scope.known(values, "value", tested.type.values))))
            elif tested and tested.type is not BROKEN:
                self.scope.error(key.at, f"a condition tests an enum field, and {quoted(name)} is none")
        return tuple(tests)
