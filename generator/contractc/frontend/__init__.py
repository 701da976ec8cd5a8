"""From the registry's text to the IR."""

import re
from pathlib import Path

from contractc import ir
from contractc.diagnostics import CommandError, Location, Problems
from contractc.frontend.agents import AgentResolver
from contractc.frontend.class_names import check_class_names
from contractc.frontend.declarations import declare
from contractc.frontend.examples import check_written_values
from contractc.frontend.loops import resolve_loop, resolve_skill
from contractc.frontend.scope import BROKEN, Scope
from contractc.frontend.shape import check_shape
from contractc.frontend.sources import Read, Sources, folder_reader, read_file
from contractc.frontend.targets import is_on, resolve_targets
from contractc.frontend.tasks import TaskResolver
from contractc.frontend.type_sizes import SizeBudget, check_cycles
from contractc.yaml12 import Node, compose


def load(path: Path, problems: Problems) -> ir.Registry:
    try:
        text = read_file(path)
    except OSError as error:
        raise CommandError.because(
            f"cannot read it: {error.strerror or error}", Location(path.name)
        ) from None
    return load_text(text, path.name, folder_reader(path.parent), problems)


def load_text(text: str, file_name: str, read: Read, problems: Problems) -> ir.Registry:
    """Raises `CommandError` with every error. Warnings are left in `problems`."""
    _refuse_merge_conflict(text, file_name)
    root = compose(text, file_name, problems)
    if root is None or root.value is None:
        raise CommandError.because(
            "the registry is empty; start it with `version: 1` and a `name`", Location(file_name)
        )
    _refuse_newer_format(root)
    check_shape(root, problems)
    if warnings := root.get("warnings"):
        problems.ignored = [code.value for code in warnings.items_of("ignore")]
    registry = _resolve(root, Sources(ir.Prose(file_name, text), read, problems), problems)
    problems.raise_errors()
    return registry


def _refuse_merge_conflict(text: str, file_name: str) -> None:
    if marker := re.search(r"^<{7,} .*", text, re.MULTILINE):
        at = Location(file_name, text.count("\n", 0, marker.start()) + 1, 1, marker[0])
        raise CommandError.because(
            "settle this merge conflict first; `contractc generate` then settles the rest", at
        )


def _refuse_newer_format(root: Node) -> None:
    """Its keys would only draw a page of errors that hide the cause."""
    version = root.get("version")
    if version and type(version.value) is int and version.value > 1:
        message = f"this contractc reads registry version 1, not {version.value}; upgrade it, or write 1"
        raise CommandError.because(message, version.at)


def _resolve(root: Node, sources: Sources, problems: Problems) -> ir.Registry:
    scope = Scope(root, problems, declare)
    types = dict(scope.types)
    sound_types = [type_ for type_ in types.values() if type_ is not BROKEN]
    budget = SizeBudget()
    for type_ in sound_types:
        budget.count(type_, type_.at)
    check_cycles(sound_types, problems)

    task_resolver = TaskResolver(scope, budget)
    resolver = AgentResolver(scope, root, sources, task_resolver, in_plugin=is_on(root, "plugin"))
    agents = resolver.resolve_all(root.entries_of("agents"))
    check_class_names(sound_types, agents.values(), problems)
    check_written_values(scope, task_resolver.examples)

    tasks = {task.name: task for agent in agents.values() for task in agent.tasks}
    loops = {entry.name: resolve_loop(scope, entry, tasks) for entry in root.entries_of("loops")}
    skills = {entry.name: resolve_skill(scope, entry, loops, sources) for entry in root.entries_of("skills")}
    return ir.Registry(
        name=root.text("name"),
        description=root.text("description"),
        file_name=root.at.path,
        targets=resolve_targets(scope, root, agents, sources),
        types=types,
        agents=agents,
        skills=skills,
        loops={name: loop for name, loop in loops.items() if loop},
        sources=tuple(sources.found.values()),
    )
