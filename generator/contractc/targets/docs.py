"""One page for people: the agents, their types, the loops, and what each profile enforces."""

from collections.abc import Iterator
from typing import NamedTuple

from contractc import ir
from contractc.lowering.phrases import all_limits, definition_words
from contractc.lowering.prompt.document_guide import fenced_template
from contractc.lowering.prompt.loop_guide import loop_guide
from contractc.lowering.reference import diagrams, tables
from contractc.lowering.reference.enforcement import enforcement_table
from contractc.lowering.reference.markdown import as_text, paragraph
from contractc.markdown_text import code
from contractc.targets.build import Build
from contractc.templating import fill
from contractc.workspace.outputs import File

# A wider matrix cannot be read, and one for a whole fleet would grow with its square.
_AGENTS_PER_MATRIX = 8


class _Chapter(NamedTuple):
    name: str
    parts: list[str]


def render(build: Build, folder: str) -> Iterator[File]:
    registry = build.registry
    views: dict[str, dict[str, ir.Record]] = {record.name: {} for record in registry.records}
    for task in registry.tasks.values():
        for view in ir.records_in(task.returns) if task.returns else ():
            views[view.name][task.name] = view
    kinds = {type_.kind for type_ in ir.walk(*registry.contracts.values())}
    text = fill(
        "docs/contracts.md",
        notice=build.notice,
        prettier=registry.prettier,
        name=registry.name,
        description=paragraph(registry.description),
        agents=tables.agents_table(registry.agents.values(), _linked),
        contracts=diagrams.contract_diagram(registry.tasks.values()),
        delegation=diagrams.delegation_diagram(registry.agents.values()),
        records=[_record_chapter(record, views[record.name]) for record in registry.records],
        others=[_other_chapter(name, type_) for name, type_ in registry.types.items() if name not in views],
        loops=[
            (loop_guide(loop).rstrip("\n"), diagrams.loop_diagram(loop)) for loop in registry.loops.values()
        ],
        enforcement=enforcement_table(registry),
        has_other_forms=bool(kinds & {"map", "any"}),
    )
    path = folder if folder.endswith(".md") else f"{folder}/contracts.md"
    yield File(path, text, registry.targets.at["docs"])


def _linked(type_: ir.Type) -> str:
    """Gives a type's spelling as a link to the first declared type in it."""
    name = next((held.name for held in ir.walk(type_) if held.name), None)
    return f"[{type_.name or tables.spelt(type_)}](#{name.lower()})" if name else tables.spelt(type_)


def _record_chapter(record: ir.Record, views: dict[str, ir.Record]) -> _Chapter:
    parts = [
        paragraph(record.description),
        f"Agents exchange it as this document:\n\n{fenced_template(record)}" if record.document else "",
        tables.fields_table(record),
    ]
    if record.variants:
        senders = list(views.items())
        starts = range(0, len(senders), _AGENTS_PER_MATRIX)
        parts.append(tables.variants_table(record))
        parts += [
            tables.senders_matrix(dict(senders[start : start + _AGENTS_PER_MATRIX])) for start in starts
        ]
    elif views:
        parts.append(f"Sent by {', '.join(map(code, views))}.")
    return _Chapter(record.name, [part for part in parts if part])


def _other_chapter(name: str, type_: ir.Type) -> _Chapter:
    if isinstance(inner := ir.without_null(type_), ir.Enum):
        parts = [tables.values_table(inner), "It may also be null." if ir.takes_null(type_) else ""]
    else:
        words = [definition_words(type_), *(limit.words for limit in all_limits(type_))]
        parts = [f"Type and limits: {as_text(', '.join(words))}."]
    return _Chapter(name, [part for part in (paragraph(type_.description), *parts) if part])
