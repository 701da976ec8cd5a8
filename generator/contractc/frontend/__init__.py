"""From the registry's text to the IR."""

from pathlib import Path

from contractc import ir
from contractc.diagnostics import CommandError, Location, Problems
from contractc.frontend.agents import AgentResolver
from contractc.frontend.class_names import check_class_names
from contractc.frontend.declarations import declare
from contractc.frontend.examples import check_written_values
from contractc.frontend.includes import compose_file, with_includes
from contractc.frontend.loops import resolve_loop, resolve_skill
from contractc.frontend.scope import BROKEN, Scope
from contractc.frontend.shape import check_shape
from contractc.frontend.sources import Glob, Read, Sources
from contractc.frontend.targets import is_on, resolve_targets
from contractc.frontend.tasks import TaskResolver
from contractc.frontend.template_files import read_template_files
from contractc.frontend.type_sizes import SizeBudget, check_cycles
from contractc.workspace.inputs import Inputs, read_file
from contractc.yaml12 import Node


def load(path: Path, problems: Problems, inputs: Inputs | None = None) -> ir.Registry:
    """Gives the registry in a file. `inputs` learns which other files were read."""
    inputs = inputs or Inputs(path.parent, path.name)
    try:
        text = read_file(path)
    except OSError as error:
        raise CommandError.because(
            f"cannot read it: {error.strerror or error}", Location(path.name)
        ) from None
    return load_text(text, path.name, inputs.read, problems, inputs.glob)


def load_text(
    text: str,
    file_name: str,
    read: Read,
    problems: Problems,
    glob: Glob = lambda _pattern: [],
    read_prose: Read | None = None,
) -> ir.Registry:
    """Raises `CommandError` with every error. Warnings are left in `problems`.

    `read_prose` takes the place of `read` for prompts, blocks and templates, but not for included files.
    """
    root = compose_file(text, file_name, problems)
    if root is None:
        raise CommandError.because(
            "the registry is empty; start it with `version: 1` and a `name`", Location(file_name)
        )
    _refuse_newer_format(root)
    check_shape(root, problems)
    if warnings := root.get("warnings"):
        problems.ignored = [code.value for code in warnings.items_of("ignore")]
    sources = Sources(ir.Prose(file_name, text), read, glob, problems, read_prose)
    registry = _resolve(with_includes(root, sources, problems), sources, problems)
    problems.raise_errors()
    return registry


def _refuse_newer_format(root: Node) -> None:
    """Raises if the registry's version is newer, as its keys would only draw errors that hide the cause."""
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
    targets = resolve_targets(scope, root, agents, sources)
    own_blocks = (agent.output_template for agent in agents.values() if agent.output_template)
    read_template_files([*(template.source for template in targets.templates), *own_blocks], sources)
    log = root.get("log")
    return ir.Registry(
        name=root.text("name"),
        description=root.text("description"),
        file_name=root.at.path,
        log=ir.Log(log.plain("replies", False)) if log and log.value is not False else None,
        prettier=root.plain("prettier", True),
        targets=targets,
        types=types,
        agents=agents,
        skills=skills,
        loops={name: loop for name, loop in loops.items() if loop},
        sources=tuple(sources.found.values()),
    )
