"""Changes to an agent: what it may do, which contracts it has, and how it narrows them."""

from collections.abc import Iterator

from contractc import ir
from contractc.diff.changes import BREAKS, Change, Effect, members, meta_changes, missing, reworded, setting
from contractc.diff.types import record_changes
from contractc.runtime.wording import listed

# Frontmatter through which an agent can come by tools, or by leave to use them.
_POWERS = {"disallowedTools", "permissionMode", "mcpServers", "mcp-servers", "hooks", "memory"}


class AgentComparison:
    def __init__(self, old: ir.Registry, new: ir.Registry) -> None:
        self._variants_kept = _variants(old) & _variants(new)
        self._types = new.types
        self._classes = {
            record.class_name for root in new.contracts.values() for record in ir.records_in(root)
        }

    def changes(self, name: str, old: ir.Agent, new: ir.Agent) -> Iterator[Change]:
        changes = (*_access(old, new), *_input(old, new), *self._output(old, new), *_settings(old, new))
        return (change._replace(agents=(name,)) for change in changes)

    def _output(self, old: ir.Agent, new: ir.Agent) -> Iterator[Change]:
        before, after = old.returns, new.returns
        if not (before and after):
            effect = BREAKS if before else Effect.SURPRISES
            yield from setting(
                effect, new.name, new.at, "returns", before and before.name, after and after.name
            )
        elif before.name != after.name and isinstance(before, ir.Record) and isinstance(after, ir.Record):
            yield from setting(Effect.LOSES, new.name, new.at, "returns", before.name, after.name)
            yield from record_changes(f"{new.name}.returns", before, after)
        if before and after:
            views = {view.name: view for view in ir.records_in(before)}
            for view in ir.records_in(after):
                if view.name in views:
                    yield from self._narrowing(new, views[view.name], view)

    def _narrowing(self, agent: ir.Agent, old: ir.Record, new: ir.Record) -> Iterator[Change]:
        """A variant that the record itself gains or loses is told with the record."""
        before, after = (
            [variant.name for variant in view.variants if (view.name, variant.name) in self._variants_kept]
            for view in (old, new)
        )
        yield from members(
            agent.name, agent.at, f"{new.name} variant", before, after, BREAKS, Effect.SURPRISES
        )

        gained = set(missing((v.name for v in new.variants), (v.name for v in old.variants)))
        cases = [ir.cases_of(new)[variant.name].by_name for variant in new.variants if variant.name in gained]
        lost = [n for n in old.required_extra if not all(n in case and case[n].required for case in cases)]
        if lost:
            message = f"a {new.name} of its new variants need not have {listed(lost)}, as each did before"
            yield Change(Effect.LOSES, agent.name, message, agent.at)
        if old.class_name not in self._classes:
            yield from setting(Effect.LOSES, agent.name, agent.at, "class", old.class_name, new.class_name)


def _variants(registry: ir.Registry) -> set[tuple[str, str]]:
    return {(record.name, variant.name) for record in registry.records for variant in record.variants}


def _access(old: ir.Agent, new: ir.Agent) -> Iterator[Change]:
    if old.tools is not None and new.tools is not None:
        yield from members(new.name, new.at, "tool", old.tools, new.tools, Effect.NONE, Effect.GRANTS)
    elif old.tools is not None:
        yield Change(Effect.GRANTS, new.name, "now has every tool", new.at)
    elif new.tools is not None:
        yield Change(Effect.NONE, new.name, f"had every tool, now has {listed(new.tools) or 'none'}", new.at)
    yield from setting(Effect.GRANTS, new.name, new.at, "host", old.host, new.host)
    for key in {**old.frontmatter, **new.frontmatter}:
        effect = Effect.GRANTS if key in _POWERS else Effect.NONE
        yield from setting(effect, new.name, new.at, key, old.frontmatter.get(key), new.frontmatter.get(key))


def _input(old: ir.Agent, new: ir.Agent) -> Iterator[Change]:
    before, after = old.receives, new.receives
    effect = Effect.SURPRISES if after else Effect.GRANTS
    yield from setting(effect, new.name, new.at, "receives", before and before.name, after and after.name)
    if isinstance(before, ir.Record) and isinstance(after, ir.Record) and before.name != after.name:
        for change in record_changes(f"{new.name}.receives", before, after):
            yield change.unread_by_code().as_input_of([new.name])


def _settings(old: ir.Agent, new: ir.Agent) -> Iterator[Change]:
    yield from setting(Effect.LOSES, new.name, new.at, "agent type", old.agent_type, new.agent_type)
    for key in ("model", "effort", "color"):
        yield from setting(Effect.NONE, new.name, new.at, key, getattr(old, key), getattr(new, key))
    yield from meta_changes(new.name, new.at, old.meta, new.meta)
    prose = {
        key: (getattr(old, key), getattr(new, key)) for key in ("description", "prompt", "blocks", "examples")
    }
    yield from reworded(new.name, new.at, **prose)
