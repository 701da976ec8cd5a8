"""Changes to names in the generated Python, where a new name may push an older one of its spelling aside."""

from collections.abc import Iterator

from contractc import ir
from contractc.diagnostics import Problems
from contractc.diff.changes import Change, Effect, kept, setting
from contractc.targets.python.api import exports
from contractc.targets.python.definitions import Definitions
from contractc.targets.python.identifiers import PythonNames


def python_changes(old: ir.Registry, new: ir.Registry) -> Iterator[Change]:
    if not all("python" in side.targets.paths for side in (old, new)):
        return
    before, after = PythonNames(old), PythonNames(new)
    for name, was_a_class, is_a_class in kept(_exports(old, before), _exports(new, after)):
        if was_a_class != is_a_class:
            what = "a type of the registry's" if is_a_class else "the package's own"
            at = new.types[name].at if name in new.types else new.targets.at["python"]
            yield Change(Effect.LOSES, name, f"the Python export of this name is now {what}", at)
    for name, was, now in kept(old.tasks, new.tasks):
        if was.returns and now.returns and not was.returns.class_name:
            alias, successor = before.of_contract(name), after.of_contract(name)
            for change in setting(Effect.LOSES, name, now.at, "Python alias", alias, successor):
                yield change._replace(agents=(now.agent,))
    has_attributes = old.targets.python_style == new.targets.python_style == "pydantic"
    for name, earlier, record in kept(*({one.name: one for one in side.records} for side in (old, new))):
        if earlier.variants and record.variants:
            unions = before.annotation(earlier), after.annotation(record)
            yield from setting(Effect.LOSES, name, record.at, "Python alias", *unions)
        fields = ({field.name: field for field in side.all_fields} for side in (earlier, record))
        for key, _, field in kept(*fields) if has_attributes else ():
            attributes = before.attribute(key), after.attribute(key)
            yield from setting(Effect.LOSES, f"{name}.{key}", field.at, "Python attribute", *attributes)


def _exports(registry: ir.Registry, names: PythonNames) -> dict[str, bool]:
    """Gives each name that the package exports, and whether it is one of the registry's types."""
    imports = exports(registry, Definitions(registry, names, Problems()).public)["imports"]
    return {name: module == "models" for module, exported in imports for name in exported}
