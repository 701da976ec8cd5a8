"""Changes to an agent's tasks: what each receives and returns, and how it narrows that to its variants."""

from collections.abc import Iterator, Mapping

from contractc import ir
from contractc.diff.changes import BREAKS, Change, Effect, Pair, kept, members, missing, reworded, setting
from contractc.diff.types import is_one_declaration, type_changes
from contractc.runtime.core.wording import listed


class TaskComparison:
    def __init__(self, old: ir.Registry, new: ir.Registry) -> None:
        self._variants_kept = _variants(old) & _variants(new)
        self._old_types, self._new_types = old.types, new.types
        self._classes = {type_.class_name for type_ in ir.walk(*new.contracts.values())}

    def changes(self, old: ir.Agent, new: ir.Agent) -> Iterator[Change]:
        before, after = ({task.name: task for task in agent.tasks if _is_job(task)} for agent in (old, new))
        if not (old.has_named_tasks or new.has_named_tasks):
            before, after = {old.name: old.tasks[0]}, {new.name: new.tasks[0]}
        for name in missing(before, after):
            message = (
                "task removed" if old.has_named_tasks else "now has tasks, so its own name is no contract"
            )
            yield Change(BREAKS, name, message, new.at)
        for name in missing(after, before):
            message = "task added" if new.has_named_tasks else "now has one contract, under its own name"
            yield Change(Effect.SURPRISES, name, message, after[name].at)
        if before.keys() != after.keys() and _is_told_more(old, new):
            yield Change(Effect.GRANTS, new.name, "may be sent input that none of its tasks took", new.at)
        for _, was, now in kept(before, after):
            yield from _input_changes(was, now)
            yield from self._output_changes(was, now)
            descriptions = (was.description, now.description) if now.key else ("", "")  # else the agent's
            yield from reworded(
                now.name, now.at, description=descriptions, examples=(was.examples, now.examples)
            )

    def _output_changes(self, old: ir.Task, new: ir.Task) -> Iterator[Change]:
        before, after = old.returns, new.returns
        spellings = _spelling(before), _spelling(after)
        if not (before and after):
            yield from setting(
                BREAKS if before else Effect.SURPRISES, new.name, new.at, "returns", *spellings
            )
            return
        if old.is_wrapped != new.is_wrapped:
            tense = "now" if new.is_wrapped else "no longer"
            yield Change(BREAKS, new.name, f'its reply {tense} stands under the key "result"', new.at)
        effect = Effect.LOSES if isinstance(before, ir.Record) else Effect.NONE
        yield from setting(effect, new.name, new.at, "returns", *spellings)
        if not is_one_declaration(before, after):
            yield from type_changes(Pair(f"{new.name}.returns", new.at, before, after))
        guidance = _own_guidance(before, self._old_types), _own_guidance(after, self._new_types)
        yield from reworded(new.name, new.at, rules=guidance)
        views = ({view.name: view for view in ir.records_in(side)} for side in (before, after))
        for _, was, now in kept(*views):
            yield from self._narrowing(new, was, now)

    def _narrowing(self, task: ir.Task, old: ir.Record, new: ir.Record) -> Iterator[Change]:
        """Gives the changes to a task's variants, except those that the record itself gains or loses."""
        before, after = (
            [variant.name for variant in view.variants if (view.name, variant.name) in self._variants_kept]
            for view in (old, new)
        )
        yield from members(task.name, task.at, f"{new.name} variant", before, after, BREAKS, Effect.SURPRISES)

        cases = [ir.cases_of(new)[name].by_name for name in missing(new.variant_index, old.variant_index)]
        lost = [n for n in old.required_extra if not all(n in case and case[n].required for case in cases)]
        if lost:
            message = f"a {new.name} of its new variants need not have {listed(lost)}, as each did before"
            yield Change(Effect.LOSES, task.name, message, task.at)
        if old.class_name not in self._classes:
            yield from setting(Effect.LOSES, task.name, task.at, "class", old.class_name, new.class_name)


def _variants(registry: ir.Registry) -> set[tuple[str, str]]:
    return {(record.name, variant.name) for record in registry.records for variant in record.variants}


def _own_guidance(returns: ir.Type, types: Mapping[str, ir.Type]) -> object:
    """Gives the `rules` and `avoid` with which a task replaces those of the record that it returns."""
    declared = types.get(returns.name or "")
    if not (isinstance(returns, ir.Record) and isinstance(declared, ir.Record)):
        return {}
    own = {key: getattr(returns, key) for key in ("rules", "avoid")}
    return {key: texts for key, texts in own.items() if texts != getattr(declared, key)}


def _is_job(task: ir.Task) -> bool:
    """Tells whether a task is more than the implied one of an agent with no contract."""
    return bool(task.key or task.receives or task.returns)


def _is_told_more(old: ir.Agent, new: ir.Agent) -> bool:
    """Tells whether a hook, which lets through what any one task receives, now lets more through."""
    before, after = ({_spelling(task.receives) for task in agent.tasks} for agent in (old, new))
    return None not in before and not after <= before


def _input_changes(old: ir.Task, new: ir.Task) -> Iterator[Change]:
    before, after = old.receives, new.receives
    effect = Effect.SURPRISES if after else Effect.GRANTS
    yield from setting(effect, new.name, new.at, "receives", _spelling(before), _spelling(after))
    if before and after and not is_one_declaration(before, after):
        for change in type_changes(Pair(f"{new.name}.receives", new.at, before, after)):
            yield change.unread_by_code().as_input_of([new.agent])


def _spelling(type_: ir.Type | None) -> str | None:
    return ir.spelling_of(type_) if type_ else None
