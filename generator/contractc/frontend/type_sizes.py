"""Holds the types to a size that every target can spell out, and refuses those that no value can fill."""

from collections.abc import Iterable

from contractc import ir
from contractc.diagnostics import CommandError, Location, Problems
from contractc.frontend.scope import TOO_DEEP
from contractc.limits import MAX_DEPTH, MAX_NODES, MAX_UNION_NODES


class SizeBudget:
    """Counts the nodes of every schema, before any target expands a type in full."""

    def __init__(self) -> None:
        self._extents: dict[ir.Type, tuple[int, int]] = {}
        self._nodes = 0

    def count(self, root: ir.Type, at: Location) -> None:
        nodes = self._extent(root, 0, at)[0]
        held = ir.types_in(root)
        # A schema spells out once each type that holds itself.
        nodes += sum(self._extent(one, 0, at)[0] for one in held[1:] if ir.is_recursive(one))
        self._spend(nodes, at)
        if nodes > MAX_UNION_NODES and any(isinstance(one, ir.AnyOf) for one in held):
            problem = f"with its unions spelt out, this passes the limit of {MAX_UNION_NODES:,} nodes"
            raise CommandError.because(f"{problem}; nest fewer unions", at)

    def _spend(self, nodes: int, at: Location) -> None:
        self._nodes += nodes
        if self._nodes > MAX_NODES:
            problem = f"with types expanded, this passes the limit of {MAX_NODES:,} nodes"
            raise CommandError.because(f"{problem}; nest fewer records and unions", at)

    def _extent(self, type_: ir.Type, above: int, at: Location) -> tuple[int, int]:
        """Gives a type's number of nodes and of levels, down to the types that hold themselves."""
        if isinstance(type_, ir.Scalar | ir.Enum | ir.AnyValue):
            return 1, 0
        if type_ not in self._extents and above < MAX_DEPTH:
            if ir.is_recursive(type_):  # each type on a cycle costs several walks round all of it
                self._spend(5 * len(ir.types_in(type_)), at)
            parts = ir.parts_of(type_)
            extents = [(1, 0) if ir.is_recursive(one) else self._extent(one, above + 1, at) for one in parts]
            levels = max((levels for _, levels in extents), default=0)
            self._extents[type_] = 1 + sum(nodes for nodes, _ in extents), 1 + levels
        if type_ not in self._extents or above + self._extents[type_][1] > MAX_DEPTH:
            raise CommandError.because(TOO_DEEP, at)
        return self._extents[type_]


def check_cycles(types: Iterable[ir.Type], problems: Problems) -> None:
    """Raises CommandError, since later steps would go round such a cycle for ever."""
    recursive = list(filter(ir.is_recursive, types))
    fillable = _fillable(ir.walk(*recursive))
    errors = False
    for type_ in recursive:
        if cycle := ir.cycle_in(type_, _same_value):
            advice = "put it inside a list, a map or a record"
        elif type_ not in fillable and (cycle := ir.cycle_in(type_, _needed)):
            advice = "make a field on the way optional or nullable, or a list that may be empty"
        else:
            continue
        problems.error(type_.at, f"{type_.name} holds itself without end ({' -> '.join(cycle)}); {advice}")
        errors = True
    if errors:
        problems.raise_errors()


def _same_value(type_: ir.Type) -> tuple[ir.Type, ...]:
    return ir.parts_of(type_) if isinstance(type_, ir.AnyOf | ir.Nullable) else ()


def _ways_to_fill(type_: ir.Type) -> list[list[ir.Type]]:
    """Gives each way to make a smallest value of the type, as the list of types that it would hold."""
    if isinstance(type_, ir.Record):
        cases = ir.cases_of(type_).values() or [type_]
        return [[own.type for own in case.fields if own.required] for case in cases]
    if isinstance(type_, ir.AnyOf) or type_.limits.get("min_items"):
        return [[part] for part in ir.parts_of(type_)]
    return [[]]


def _needed(type_: ir.Type) -> list[ir.Type]:
    return [part for way in _ways_to_fill(type_) for part in way]


def _fillable(types: list[ir.Type]) -> set[ir.Type]:
    ways = {type_: _ways_to_fill(type_) for type_ in reversed(types)}
    unfilled = set(ir.walk(*types, parts=_needed))  # with the tags that only a variant's case has
    while filled := {t for t in unfilled if any(map(unfilled.isdisjoint, ways.get(t, [[]])))}:
        unfilled -= filled
    return set(types) - unfilled
