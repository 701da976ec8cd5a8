"""What an agent receives and returns for each of its jobs, narrowed to its variants."""

from dataclasses import replace

from contractc import ir
from contractc.frontend.records import with_guidance
from contractc.frontend.scope import BROKEN, Scope
from contractc.frontend.type_expressions import type_at
from contractc.frontend.type_sizes import SizeBudget
from contractc.runtime.core.wording import quoted, unknown
from contractc.yaml12 import Entry, Node


class TaskResolver:
    def __init__(self, scope: Scope, budget: SizeBudget) -> None:
        self._scope = scope
        self._budget = budget
        self.examples: list[tuple[ir.Task, Node]] = []

    def tasks_of(self, agent: Entry, spec: Node) -> tuple[ir.Task, ...]:
        """Gives an agent's tasks. Its own `receives` and `returns` are the defaults of the named ones."""
        tasks = []
        for entry in spec.entries_of("tasks"):
            keys = (
                ("receives",)
                if "returns" in entry.node.entries
                else ("receives", "returns", "variants", "rules", "avoid")
            )
            defaults = {key: spec.entries[key] for key in keys if key in spec.entries}
            own = replace(entry.node, entries=defaults | entry.node.entries)
            tasks.append(self._task(agent.name, entry.name, entry.key, own))
        if tasks and spec.get("examples"):
            self._scope.error(spec.place_of("examples"), "each task has its own `examples`; move these there")
        return tuple(tasks) or (self._task(agent.name, None, agent.key, spec),)

    def _task(self, agent: str, key: str | None, place: Node, spec: Node) -> ir.Task:
        for needy in ("variants", "examples", "rules", "avoid"):
            if spec.get(needy) and "returns" not in spec.entries:
                message = f"`{needy}` is about what an agent returns; add `returns`"
                self._scope.error(spec.place_of(needy), message)
        name = f"{agent}.{key}" if key else agent
        view = ir.View(self._scope.types, name, {node.value for node in spec.items_of("variants")})
        returns = self._with_guidance(self._returns(name, spec, view), spec)
        task = ir.Task(
            name=name,
            agent=agent,
            key=key,
            description=spec.text("description"),
            receives=self._type(spec.get("receives")),
            returns=returns,
            variants=view.kept_in(returns) if returns else {},
            examples=tuple(spec.plain("examples", ())),
            at=place.at,
        )
        self.examples += [(task, example) for example in spec.items_of("examples")]
        return task

    def _type(self, node: Node | None) -> ir.Type | None:
        type_ = ir.follow(type_at(self._scope, node))
        return None if type_ is BROKEN else type_

    def _returns(self, name: str, spec: Node, view: ir.View) -> ir.Type | None:
        if (declared := self._type(spec.get("returns"))) is None:
            return None
        returned = ir.follow(view.of(declared))
        self._budget.count(returned, spec.entries["returns"].node.at)
        kept = {variant for names in view.kept_in(returned).values() for variant in names}
        for stray in (item for item in spec.items_of("variants") if item.value not in kept):
            self._report_stray_variant(stray, declared)
        for inner in ir.records_in(returned):
            self._check_variants_agree(inner, name)
        return returned

    def _with_guidance(self, returns: ir.Type | None, spec: Node) -> ir.Type | None:
        """Gives what a task returns, with the task's own `rules` and `avoid` in place of the record's."""
        key = next((key for key in ("rules", "avoid") if spec.get(key)), None)
        if key is None or returns is None:
            return returns
        *around, record = ir.layers_of(returns)
        if not isinstance(record, ir.Record) or ir.is_recursive(record):
            problem = (
                f"an agent's own `{key}` needs it to return one kind of record, which does not hold itself"
            )
            self._scope.error(spec.place_of(key), f"{problem}; put the text on a record or in the prompt")
            return returns
        guided: ir.Type = with_guidance(record, spec)
        for layer in reversed(around):
            assert isinstance(layer, ir.ListOf | ir.MapOf | ir.Nullable)
            guided = replace(layer, of=guided)
        return guided

    def _report_stray_variant(self, node: Node, declared: ir.Type) -> None:
        names = [variant.name for inner in ir.records_in(declared) for variant in inner.variants]
        if node.value in names:
            problem = f"{quoted(node.value)} is only found inside a variant that this agent leaves out"
            self._scope.error(node.at, f"{problem}; add that")
        elif BROKEN not in ir.types_in(declared):
            self._scope.error(node.at, unknown("variant", node.value, names))

    def _check_variants_agree(self, record: ir.Record, agent: str) -> None:
        """Reports variants that give one field two types, since a schema declares each field once."""
        seen: dict[str, tuple[ir.Variant, ir.Field]] = {}
        for variant in record.variants:
            for field in variant.fields:
                other, first = seen.setdefault(field.name, (variant, field))
                if not _differ_at_most_in_limits(field.type, first.type):
                    place = first.at.seen_from(field.at)
                    both = f"variants {quoted(variant.name)} and {quoted(other.name)} ({place})"
                    problem = f"{both} of agent {quoted(agent)} give {quoted(field.name)} different types"
                    self._scope.error(field.at, f"{problem}; make them equal, or rename one field")


def _differ_at_most_in_limits(one: ir.Type, other: ir.Type) -> bool:
    if BROKEN in (one, other) or one is other:
        return True
    if one.kind != other.kind:
        return False
    if isinstance(one, ir.ListOf | ir.MapOf | ir.Nullable) and not ir.is_recursive(one):
        return _differ_at_most_in_limits(*ir.parts_of(one), *ir.parts_of(other))
    return isinstance(one, ir.Scalar) or ir.shape_of(one) == ir.shape_of(other)
