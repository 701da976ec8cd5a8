"""Changes to what the generated code holds and requires, which an edit elsewhere can bring about."""

from collections.abc import Iterator

from contractc import ir
from contractc.diagnostics import Problems
from contractc.diff.changes import Change, Effect, kept, members, setting
from contractc.lowering.schema.provider_limits import why_refused
from contractc.runtime.core.wording import listed
from contractc.targets.js.exports import exports_of
from contractc.targets.js.inline import needed_by
from contractc.targets.js.typings import table_types


def api_changes(old: ir.Registry, new: ir.Registry) -> Iterator[Change]:
    yield from _lost_schemas(old, new)
    if _has_prompts(old.targets):
        for name, was, now in kept(old.agents, new.agents):
            # `prompt` refuses an unknown variable as it does a missing one.
            found = members(
                name, now.at, "variable", was.variables, now.variables, Effect.LOSES, Effect.LOSES
            )
            yield from (change._replace(agents=(name,)) for change in found)
    if all("js" in side.targets.paths for side in (old, new)):
        yield from _javascript_changes(old, new)


def types_require_defaults(targets: ir.Targets) -> bool:
    """Tells whether code may build a value as a typed literal, which must set even a default."""
    has_typed_dicts = "python" in targets.paths and targets.python_style == "stdlib"
    return has_typed_dicts or ("js" in targets.paths and targets.js_module)


def _has_prompts(targets: ir.Targets) -> bool:
    parts = [*targets.js_parts, *(part for script in targets.js_inline for part in script.parts)]
    return targets.python_prompts or "prompts" in parts


def _lost_schemas(old: ir.Registry, new: ir.Registry) -> Iterator[Change]:
    """Gives each contract that has outgrown a provider's limits, so that asking for its schema now fails."""
    before, after = _held_profiles(old.targets), _held_profiles(new.targets)
    for name, _, type_ in kept(old.contracts, new.contracts):
        lost = [
            profile
            for profile in after
            if profile in before
            and why_refused(new.as_sent(name), profile)
            and not why_refused(old.as_sent(name), profile)
        ]
        if lost:
            message = f"has no {listed(lost, 'or')} schema now: it {why_refused(new.as_sent(name), lost[0])}"
            task = new.tasks.get(name)
            yield Change(
                Effect.LOSES, name, message, (task or type_).at, agents=(task.agent,) if task else ()
            )


def _held_profiles(targets: ir.Targets) -> dict[str, None]:
    return dict.fromkeys(
        [*targets.profiles, *(one for script in targets.js_inline for one in script.profiles)]
    )


def _javascript_changes(old: ir.Registry, new: ir.Registry) -> Iterator[Change]:
    subject, at = "targets.js", new.targets.at["js"]
    before, after = (exports_of(side, Problems()) for side in (old, new))
    for name in before.names:
        if name in after.aliases:
            yield Change(Effect.LOSES, subject, f"the export {name} is now {after.aliases[name]}", at)
    if all(side.targets.js_module and "tables" in side.targets.js_parts for side in (old, new)):
        for name, was, now in kept(table_types(old, before), table_types(new, after)):
            yield from setting(Effect.SURPRISES, subject, at, f"the type of {name}", was, now)
    scripts = ({script.path: script for script in side.targets.js_inline} for side in (old, new))
    for path, earlier, script in kept(*scripts):
        # A script has only the types that its agents use. One that the registry loses is told elsewhere.
        had = [
            name for name in needed_by(earlier, old).types if name in new.types and name not in earlier.types
        ]
        if earlier.agents == script.agents:
            has = needed_by(script, new).types.keys() & had
            yield from members(path, script.at, "type", had, has, Effect.LOSES, Effect.NONE)
