"""Warns of hand-written text that still uses a field's earlier name."""

import re
from collections.abc import Iterator, Mapping

from contractc import ir
from contractc.diagnostics import Location, Problems
from contractc.runtime.core.wording import quoted
from contractc.workspace.regions.markers import SYNTAXES, Syntax, markers, split_lines


def warn_of_old_names(
    registry: ir.Registry, managed: Mapping[str, tuple[str, Syntax]], problems: Problems
) -> None:
    """Warns of each use of a name that a `was` lists. `managed` has each hand-written file, as it is now."""
    fields = [field for record in registry.records for field in record.all_fields]
    current = {field.name for field in fields}
    renamed = {old: field.name for field in fields for old in field.was if old not in current}
    if not renamed:
        return
    uses = re.compile("|".join(map(_use_of, renamed)))
    for at, text in (*_descriptions(registry), *_lines(registry, managed)):
        for found in uses.finditer(text):
            problem = f"{quoted(found[0])} is now called {quoted(renamed[found[0]])}"
            problems.warn(at, "old_name", f"{problem}; use the new name here")


def _use_of(name: str) -> str:
    """Gives a pattern for a name. An ordinary word counts only in quotes or after a dot, where it is code."""
    if name.isalpha() and (name.islower() or name.istitle()):
        return rf"(?<=[`'\"]){name}(?=[`'\"])|(?<=[\w\])]\.){name}(?![\w-])"
    return rf"(?<![\w-]){re.escape(name)}(?![\w-])"


def _descriptions(registry: ir.Registry) -> Iterator[tuple[Location, str]]:
    for record in registry.records:
        yield from ((record.at, text) for text in (*record.avoid, *(rule.text for rule in record.rules)))
        refined = (field for variant in record.variants for field in variant.refined)
        yield from ((field.at, field.description) for field in (*record.all_fields, *refined))
        yield from ((variant.at, variant.description) for variant in record.variants)
    for group in (registry.types, registry.agents, registry.tasks, registry.skills):
        yield from ((one.at, one.description) for one in group.values())


def _lines(
    registry: ir.Registry, managed: Mapping[str, tuple[str, Syntax]]
) -> Iterator[tuple[Location, str]]:
    """Gives each line of a prompt, a block or a managed file that is in no generated region."""
    prose = [one.prompt for one in registry.agents.values()] + [
        one.prompt for one in registry.skills.values()
    ]
    prose += [block.source for agent in registry.agents.values() for block in agent.blocks]
    prompts = {one.path: (one.text, SYNTAXES["markdown"]) for one in prose if one}
    for path, (text, syntax) in {**prompts, **managed}.items():
        lines = split_lines(text)
        edges = {marker.line.number: marker.opens for marker in markers(lines, syntax)}
        is_generated = False
        for line in lines:
            is_generated = edges.get(line.number, is_generated)
            if not is_generated:
                yield line.at(path), line.text
