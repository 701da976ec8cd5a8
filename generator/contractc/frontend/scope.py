"""What every part of the resolver works with: the problems so far, and the declared types."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from contractc import ir
from contractc.diagnostics import CommandError, Location, Problems
from contractc.json_text import compact
from contractc.limits import MAX_DEPTH
from contractc.runtime.core.wording import listed, unknown
from contractc.yaml12 import Entry, Node

# Stands for a type whose fault has been reported. Checks pass over it, so one mistake gives one error.
BROKEN = ir.Scalar(kind="string", at=Location(""))

TOO_DEEP = f"types nest past the limit of {MAX_DEPTH} levels; flatten them"


@dataclass(frozen=True)
class DeclaredField:
    """A field with its YAML, from which its conditions and its section are read."""

    field: ir.Field
    spec: Node


class WrittenValue(NamedTuple):
    """An example or a default, which is judged once every type is resolved."""

    of: ir.Use
    node: Node
    noun: str = "example"
    variant: str | None = None  # the one that it must be


class Scope:
    def __init__(self, root: Node, problems: Problems, declare: Callable[["Scope", Entry], ir.Type]) -> None:
        self.problems = problems
        self.error = problems.error
        self.declarations = {entry.name: entry for entry in root.entries_of("types")}
        self.types: Mapping[str, ir.Type] = _DeclaredTypes(self)
        self.members: dict[str, dict[str, DeclaredField]] = {}  # each record's common fields
        self.values: list[WrittenValue] = []
        self._declare = declare
        self._resolved: dict[str, ir.Type] = {}
        self._open: list[str] = []

    def declared(self, name: str, at: Location | None = None) -> ir.Type:
        """Resolves a declaration on first use, so that their order does not matter."""
        if name not in self._resolved:
            at = at or self.declarations[name].key.at
            if name in self._open:
                cycle = " -> ".join([*self._open[self._open.index(name) :], name])
                advice = "a type can hold itself only in a field, a list or a map, and never in a document"
                self.error(at, f"{name} is defined in terms of itself ({cycle}); {advice}")
                return BROKEN
            if len(self._open) == MAX_DEPTH:
                raise CommandError.because(TOO_DEEP, at)
            self._open.append(name)
            self._resolved[name] = self._declare(self, self.declarations[name])
            self._open.pop()
        return self._resolved[name]

    def unless_record(self, use: ir.Use) -> ir.Type | None:
        """Gives the type that a use names, or None for a record, which may be the one being resolved."""
        if not isinstance(use, ir.Ref):
            return use
        is_record = not self.declarations[use.name].node.entries.keys().isdisjoint(("fields", "from"))
        return None if is_record or use.name in self._open else self.declared(use.name)

    def known(self, nodes: list[Node], kind: str, names: Collection[Any]) -> list[Any]:
        """Gives the values in `nodes` that are among `names`, and reports the others."""
        nodes = [node for node in nodes if not node.invalid]
        for node in nodes:
            if node.value not in names:
                self.error(node.at, _unknown(kind, node.value, names))
        return [node.value for node in nodes if node.value in names]


def _unknown(kind: str, value: object, known: Collection[Any]) -> str:
    names = list(map(str, known))
    if str(value) not in names:
        if any(isinstance(name, int) for name in known):
            return f"unknown {kind} {compact(value)}; expected {listed(names, 'or')}"
        return unknown(kind, str(value), names)
    if isinstance(value, str):
        return f"the {kind} {value} is an integer; write it without quotes"
    return f"the {kind} {value} is text; put it in quotes"


class _DeclaredTypes(Mapping[str, ir.Type]):
    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def __getitem__(self, name: str) -> ir.Type:
        return self._scope.declared(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._scope.declarations)

    def __len__(self) -> int:
        return len(self._scope.declarations)
