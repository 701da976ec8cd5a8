"""What every part of the resolver works with: the problems so far, and the types declared so far."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from contractc import ir
from contractc.diagnostics import CommandError, Location, Problems
from contractc.limits import MAX_DEPTH, MAX_NODES
from contractc.runtime.wording import quoted, unknown
from contractc.yaml12 import Entry, Node

BUILT_IN: tuple[Any, ...] = ("string", "integer", "number", "boolean")

# Stands for a type whose fault has been reported. Checks pass over it, so one slip gives one error.
BROKEN = ir.Scalar(kind="string", at=Location(""))

_NO_NULL = (
    "there is no null, since providers cannot enforce it; leave `required` off to make a field optional"
)
_NO_MAP = "there is no open map, since providers cannot enforce it; declare a record, or a list of them"
_FOREIGN_TYPES = {
    **dict.fromkeys(("null", "none"), _NO_NULL),
    **dict.fromkeys(("object", "map", "dict", "any"), _NO_MAP),
    **dict.fromkeys(("array", "list"), "write a list as [T], as in [string]"),
    **dict.fromkeys(("str", "text"), 'did you mean "string"?'),
    **dict.fromkeys(("float", "double"), 'did you mean "number"?'),
}


@dataclass(frozen=True)
class DeclaredField:
    """A field with its YAML, from which its conditions and its section are read."""

    field: ir.Field
    spec: Node


class Scope:
    def __init__(self, root: Node, problems: Problems, declare: Callable[["Scope", Entry], ir.Type]) -> None:
        self.problems = problems
        self.error = problems.error
        self.declarations = {entry.name: entry for entry in root.entries_of("types")}
        self.members: dict[str, dict[str, DeclaredField]] = {}  # each record's common fields
        self.examples: list[tuple[ir.Type, Node, str | None]] = []  # with the variant that each must be
        self._declare = declare
        self._types: dict[str, ir.Type] = {}
        self._open: list[str] = []
        self._extents: dict[ir.Type, tuple[int, int]] = {}
        self._nodes = 0

    def declared(self, name: str, at: Location) -> ir.Type:
        """Resolves a declaration on first use, so that their order does not matter."""
        if name in self._open:
            cycle = " -> ".join([*self._open[self._open.index(name) :], name])
            self.error(at, f"there is no recursion ({cycle}), since providers cannot enforce it; flatten it")
            return BROKEN
        if name not in self._types:
            self._open.append(name)
            self._within_depth(len(self._open), at)
            self._types[name] = self._declare(self, self.declarations[name])
            self._open.pop()
            self.count(self._types[name], self.declarations[name].key.at)
        return self._types[name]

    def type_at(self, node: Node | None) -> ir.Type:
        """The type that a `type` key names."""
        if node is None:
            return BROKEN
        name = node.value
        if len(node.items) == 1:
            item = self.type_at(node.items[0])
            return BROKEN if item is BROKEN else ir.ListOf(item=item, at=node.at)
        if isinstance(name, str) and name in BUILT_IN:
            return ir.Scalar(kind=node.value, at=node.at)
        if isinstance(name, str) and name in self.declarations:
            return self.declared(name, node.at)
        self.error(node.at, self._why_no_type(name))
        return BROKEN

    def record_at(self, node: Node | None, key: str) -> ir.Record | None:
        type_ = self.type_at(node)
        if node and type_ is not BROKEN and not isinstance(type_, ir.Record):
            self.error(node.at, f"`{key}` takes a record, and {quoted(node.value)} is none; wrap it in one")
        return type_ if isinstance(type_, ir.Record) else None

    def known(self, nodes: list[Node], kind: str, names: Collection[str]) -> list[str]:
        """The names in `nodes` that are among `names`. The others are reported."""
        for node in nodes:
            if node.value not in names:
                self.error(node.at, unknown(kind, node.value, names))
        return [node.value for node in nodes if node.value in names]

    def count(self, contract: ir.Type, at: Location) -> None:
        """Holds the registry to its limits, before any target expands a type in full."""
        nodes, depth = self._extent(contract)
        self._nodes += nodes
        self._within_depth(depth, at)
        if self._nodes > MAX_NODES:
            message = f"with types expanded, this passes the limit of {MAX_NODES:,} nodes; nest fewer records"
            raise CommandError.because(message, at)

    def _extent(self, type_: ir.Type) -> tuple[int, int]:
        if isinstance(type_, ir.Scalar | ir.Enum):
            return 1, 0
        if type_ not in self._extents:
            parts = [type_.item] if isinstance(type_, ir.ListOf) else [own.type for own in type_.all_fields]
            extents = [self._extent(part) for part in parts] or [(0, 0)]
            self._extents[type_] = 1 + sum(size for size, _ in extents), 1 + max(deep for _, deep in extents)
        return self._extents[type_]

    def _within_depth(self, depth: int, at: Location) -> None:
        if depth > MAX_DEPTH:
            raise CommandError.because(f"types nest past the limit of {MAX_DEPTH} levels; flatten them", at)

    def _why_no_type(self, name: Any) -> str:
        if name is None or (isinstance(name, list) and (None in name or "null" in name)):
            return _NO_NULL
        if isinstance(name, list):
            return "a list has one item type, as in [string]; for a choice of shapes, use variants"
        if not isinstance(name, str):
            return _NO_MAP if isinstance(name, dict) else "a type is a name, or [T] for a list"
        if name.endswith(("?", "null")):
            return f"unknown type {quoted(name)}; {_NO_NULL}"
        if name.endswith("]"):
            return f"unknown type {quoted(name)}; {_FOREIGN_TYPES['list']}, without quotes"
        if name.lower() in _FOREIGN_TYPES:
            return f"unknown type {quoted(name)}; {_FOREIGN_TYPES[name.lower()]}"
        return unknown("type", name, [*BUILT_IN, *self.declarations])
