"""Changes to what `merge` gives: the outermost records of a reply that have an `injected: agent` field."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from contractc import ir
from contractc.diagnostics import Location
from contractc.diff.changes import Change, Effect, kept


class _Source(NamedTuple):
    """A place from which `merge` takes a record: a field or, without one, the reply itself."""

    holder: str
    field: str | None
    record: str


def merge_changes(old: ir.Registry, new: ir.Registry) -> Iterator[Change]:
    """Gives the records that `merge` gains. It loses none without a change that breaks by itself."""
    before, after = _Merge(old), _Merge(new)
    gained: defaultdict[tuple[_Source, Location], set[str]] = defaultdict(set)
    for _, was, now in kept(old.tasks, new.tasks):
        if was.returns and now.returns:
            had = {source for source, _ in before.sources(was)}
            holders = {was.name, *(record.name for record in before.searched(was.returns))}
            for source, field in after.sources(now):
                old_names = field.was if field else ()
                spellings = {source, *(source._replace(field=name) for name in old_names)}
                if source.holder in holders and had.isdisjoint(spellings):
                    gained[source, field.at if field else now.at].add(now.agent)
    for (source, at), agents in gained.items():
        subject = source.holder if source.field is None else f"{source.holder}.{source.field}"
        message = f"merge now lists each {source.record} in it"
        yield Change(Effect.LOSES, subject, message, at, agents=tuple(sorted(agents)))


class _Merge:
    def __init__(self, registry: ir.Registry) -> None:
        # An agent's view of a record has no injected field, so the declared one is asked.
        self._stamped = {record.name for record in registry.records if record.is_stamped}

    def searched(self, root: ir.Type) -> list[ir.Record]:
        """Gives the records whose fields `merge` looks into."""
        return [record for record in self._reached(root) if record.name not in self._stamped]

    def sources(self, task: ir.Task) -> Iterator[tuple[_Source, ir.Field | None]]:
        if not (task.returns and self._stamped):
            return
        outermost = ir.walk(
            task.returns, parts=lambda one: () if isinstance(one, ir.Record) else ir.parts_of(one)
        )
        yield from (
            (_Source(task.name, None, one.name), None) for one in outermost if one.name in self._stamped
        )
        for holder in self.searched(task.returns):
            for field in holder.all_fields:
                found = (record.name for record in self._reached(field.type) if record.name in self._stamped)
                yield from ((_Source(holder.name, field.name, name), field) for name in found)

    def _reached(self, root: ir.Type) -> list[ir.Record]:
        types = ir.walk(root, parts=lambda one: () if one.name in self._stamped else ir.parts_of(one))
        return [type_ for type_ in types if isinstance(type_, ir.Record)]
