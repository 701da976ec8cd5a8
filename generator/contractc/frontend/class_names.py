"""The names of the generated classes, which Python and TypeScript share."""

from collections.abc import Iterable, Iterator

from contractc import ir
from contractc.diagnostics import Location, Problems
from contractc.names import pascal_case
from contractc.runtime.core.wording import quoted


def check_class_names(types: Iterable[ir.Type], agents: Iterable[ir.Agent], problems: Problems) -> None:
    owners: dict[str, tuple[str, Location]] = {}
    for class_name, owner, at in _claims(types, agents):
        first, first_at = owners.setdefault(class_name, (owner, at))
        if first != owner:
            both = f"{owner} and {first} ({first_at.seen_from(at)})"
            problems.error(at, f"{both} would both be the class {class_name}; rename one")


def _claims(types: Iterable[ir.Type], agents: Iterable[ir.Agent]) -> Iterator[tuple[str, str, Location]]:
    declared = {}
    for type_ in types:
        name = type_.name or ""
        yield pascal_case(name), f"type {quoted(name)}", type_.at
        for variant in type_.variants if isinstance(type_, ir.Record) else ():
            declared[name, variant.name] = variant.class_name
            yield variant.class_name, f"variant {quoted(variant.name)} of {name}", variant.at
    for task in (task for agent in agents for task in agent.tasks):
        for view in ir.types_in(task.returns) if task.returns and task.variants else ():
            owner = f"the {view.name} of agent {quoted(task.name)}"
            if view.class_name and view.class_name != pascal_case(view.name or ""):
                yield view.class_name, owner, task.at
            for variant in view.variants if isinstance(view, ir.Record) else ():
                if variant.class_name != declared[view.name or "", variant.name]:
                    yield variant.class_name, f"variant {quoted(variant.name)} in {owner}", task.at
