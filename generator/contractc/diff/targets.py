"""Changes to what is generated and where: the paths and names that consumer code imports."""

from collections.abc import Iterator

from contractc import ir
from contractc.diagnostics import Location
from contractc.diff.changes import Change, Effect, members, setting


def target_changes(old: ir.Registry, new: ir.Registry) -> Iterator[Change]:
    top = Location(new.file_name)
    before, after = old.targets, new.targets
    # The Python package, the plugin and the inline constant are all called after it.
    yield from setting(Effect.LOSES, "registry", top, "name", old.name, new.name)
    yield from members("targets", top, "target", before.paths, after.paths, Effect.LOSES, Effect.NONE)
    for name in filter(before.paths.__contains__, after.paths):
        paths = before.paths[name], after.paths[name]
        yield from setting(Effect.LOSES, f"targets.{name}", after.at[name], "path", *paths)

    at = after.at.get("schemas", top)
    yield from members(
        "targets.schemas", at, "profile", before.profiles, after.profiles, Effect.LOSES, Effect.NONE
    )
    yield from _js_changes(old, new, after.at.get("js", top))

    for name, target in after.hosts.items():
        if name in before.hosts and (was := before.hosts[name].hooks) and (now := target.hooks):
            subject = f"targets.{now.target}"
            yield from setting(Effect.NONE, subject, now.at, "launcher", was.launcher, now.launcher)
            yield from setting(Effect.NONE, subject, now.at, "max_retries", was.max_retries, now.max_retries)


def _js_changes(old: ir.Registry, new: ir.Registry, at: Location) -> Iterator[Change]:
    before, after = old.targets.js_aliases, new.targets.js_aliases
    yield from members("targets.js", at, "export", before, after, Effect.LOSES, Effect.NONE)
    for alias in filter(before.__contains__, after):
        yield from setting(Effect.LOSES, "targets.js", at, f"export {alias}", before[alias], after[alias])

    earlier, scripts = ({script.path: script for script in side.targets.js_inline} for side in (old, new))
    yield from members("targets.js", at, "inline script", earlier, scripts, Effect.LOSES, Effect.NONE)
    for path in filter(earlier.__contains__, scripts):
        pair = earlier[path], scripts[path]
        agents = (new.agents if script.agents is None else script.agents for script in pair)
        profiles = (script.profiles for script in pair)
        for kind, (had, has) in (("agent", agents), ("profile", profiles)):
            yield from members(path, scripts[path].at, kind, had, has, Effect.LOSES, Effect.NONE)
