"""Changes to what is generated and where: the paths and names that consumer code imports."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeAlias

from contractc import ir
from contractc.diagnostics import Location
from contractc.diff.changes import Change, Effect, kept, members, reworded, setting

# Gives a path of the old registry as the new one would write it.
_Rebase: TypeAlias = Callable[[str], str]


def target_changes(old: ir.Registry, new: ir.Registry, rebase: _Rebase) -> Iterator[Change]:
    top = Location(new.file_name)
    before, after = old.targets, new.targets
    # The Python package, the plugin and the inline constant are all called after it.
    yield from setting(Effect.LOSES, "registry", top, "name", old.name, new.name)
    yield from _outputs("targets", top, "target", before.paths, after.paths)
    for name, was, now in kept(before.paths, after.paths):
        subject, at = f"targets.{name}", after.at[name]
        yield from setting(Effect.LOSES, subject, at, "path", rebase(was), now)
        if name == "schemas":
            yield from _outputs(subject, at, "profile", before.profiles, after.profiles)
            yield from _outputs(subject, at, "type", before.schema_types, after.schema_types)
        elif name == "python":
            yield from _python_changes(subject, at, before, after)
        elif name == "js":
            yield from _js_changes(subject, at, before, after)
            yield from _script_changes(subject, at, old, new, rebase)
        elif name == "docs":
            pages = (
                [rebase(page.path) for page in before.docs_inline],
                [page.path for page in after.docs_inline],
            )
            yield from members(subject, at, "inline page", *pages, Effect.NONE, Effect.NONE)
    yield from _template_changes(top, before, after, rebase)
    yield from _host_changes(old, new, rebase)


def _outputs(
    subject: str, at: Location, kind: str, old: Collection[str], new: Collection[str]
) -> Iterator[Change]:
    """Gives the outputs lost and gained. Code may rely on an old one, and need not use a new one."""
    return members(subject, at, kind, old, new, Effect.LOSES, Effect.NONE)


def _python_changes(subject: str, at: Location, old: ir.Targets, new: ir.Targets) -> Iterator[Change]:
    yield from setting(Effect.LOSES, subject, at, "style", old.python_style, new.python_style)
    effect = Effect.LOSES if new.python_style == "pydantic" else Effect.NONE  # a dict just lacks the key
    yield from setting(effect, subject, at, "absent", old.python_absent, new.python_absent)
    # Each attribute that this renames is told with its field.
    spellings = ("snake_case" if side.python_snake_case else None for side in (old, new))
    yield from setting(Effect.NONE, subject, at, "attributes", *spellings)
    effect = Effect.NONE if new.python_prompts else Effect.LOSES
    yield from setting(effect, subject, at, "prompts", old.python_prompts, new.python_prompts)


def _js_changes(subject: str, at: Location, old: ir.Targets, new: ir.Targets) -> Iterator[Change]:
    effect = Effect.NONE if new.js_module else Effect.LOSES
    yield from setting(effect, subject, at, "module", old.js_module, new.js_module)
    if old.js_module and new.js_module:
        yield from _outputs(subject, at, "part", old.js_parts, new.js_parts)
    yield from _outputs(subject, at, "export", old.js_aliases, new.js_aliases)
    for alias, was, now in kept(old.js_aliases, new.js_aliases):
        yield from setting(Effect.LOSES, subject, at, f"export {alias}", was, now)


def _script_changes(
    subject: str, at: Location, old: ir.Registry, new: ir.Registry, rebase: _Rebase
) -> Iterator[Change]:
    before = {rebase(script.path): script for script in old.targets.js_inline}
    after = {script.path: script for script in new.targets.js_inline}
    yield from _outputs(subject, at, "inline script", before, after)
    for path, was, now in kept(before, after):
        yield from _outputs(path, now.at, "agent", *_agents(old, new, was.agents, now.agents))
        yield from _outputs(path, now.at, "type", was.types, now.types)
        yield from _outputs(path, now.at, "profile", was.profiles, now.profiles)
        yield from _outputs(path, now.at, "part", was.parts, now.parts)


def _agents(
    old: ir.Registry, new: ir.Registry, was: tuple[str, ...] | None, now: tuple[str, ...] | None
) -> tuple[list[str], list[str]]:
    """Gives two choices of agents, where None is all, among those that both registries have."""
    both = [name for name in new.agents if name in old.agents]
    return [name for name in both if was is None or name in was], [
        name for name in both if now is None or name in now
    ]


def _template_changes(top: Location, old: ir.Targets, new: ir.Targets, rebase: _Rebase) -> Iterator[Change]:
    """Gives the changes to users' templates. What one makes is their own code, so it is not judged."""
    before = {_place(rebase(template.path), template.region): template for template in old.templates}
    after = {_place(template.path, template.region): template for template in new.templates}
    yield from _outputs("targets.templates", top, "output", before, after)
    for place, was, now in kept(before, after):
        yield from setting(Effect.LOSES, place, now.at, "each", was.each, now.each)
        for change in reworded(place, now.at, template=(was.text, now.text), vars=(was.vars, now.vars)):
            yield change._replace(effect=Effect.SURPRISES)


def _place(path: str, region: str | None) -> str:
    return f"{path}#{region}" if region else path


def _host_changes(old: ir.Registry, new: ir.Registry, rebase: _Rebase) -> Iterator[Change]:
    for name, was, now in kept(old.targets.hosts, new.targets.hosts):
        subject, at = f"targets.{name}", now.at
        yield from _outputs(subject, at, "agent", *_agents(old, new, was.agents, now.agents))
        yield from setting(Effect.NONE, subject, at, "models", was.models, now.models)
        if was.hooks and now.hooks:
            subject, at = f"targets.{now.hooks.target}", now.hooks.at
            for key in ("launcher", "windows_launcher", "max_retries"):
                yield from setting(
                    Effect.NONE, subject, at, key, getattr(was.hooks, key), getattr(now.hooks, key)
                )
            effect = Effect.SURPRISES if now.hooks.evidence else Effect.GRANTS
            yield from setting(effect, subject, at, "evidence", was.hooks.evidence, now.hooks.evidence)
            # Where the target has moved as a whole, its own path tells of it.
            if now.hooks.target == name and rebase(was.folder) == now.folder:
                yield from setting(
                    Effect.LOSES, subject, at, "hooks.path", rebase(was.hooks.folder), now.hooks.folder
                )
        elif was.hooks:
            message = "has no hooks now, so nothing there checks replies or the limits left to them"
            yield Change(Effect.LOSES | Effect.GRANTS, f"targets.{was.hooks.target}", message, at)
        elif now.hooks and now.hooks.target == name:
            yield Change(Effect.NONE, subject, "hooks added", at)
