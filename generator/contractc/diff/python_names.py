"""Changes to names in the generated Python, where a new class pushes an older name of its spelling aside."""

from collections.abc import Iterator

from contractc import ir
from contractc.diff.changes import Change, Effect, kept, setting
from contractc.targets.python.identifiers import PythonNames


def python_name_changes(old: ir.Registry, new: ir.Registry) -> Iterator[Change]:
    if not all("python" in side.targets.paths for side in (old, new)):
        return
    before, after = PythonNames(old), PythonNames(new)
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
