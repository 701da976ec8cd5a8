"""One page for people: the agents, their fields, the loops, and what each profile enforces."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from contractc import ir
from contractc.lowering.phrases import field_words, meanings_of, presence_words
from contractc.lowering.prompt.loop_guide import loop_guide
from contractc.lowering.schema.coverage import coverage
from contractc.markdown_text import code, one_line
from contractc.targets.build import Build
from contractc.templating import fill
from contractc.workspace.outputs import File

# A wider matrix cannot be read, and one for a whole fleet would grow with its square.
_AGENTS_PER_MATRIX = 8
_CODE_OR_MARKUP = re.compile(r"(?<![`\\])(`+)(?!`).+?(?<!`)\1(?!`)|([\\`*<\[~&$]|(?<!\w)_|_(?!\w))")


class _Chapter(NamedTuple):
    name: str
    parts: list[str]


def render(build: Build, folder: str) -> Iterator[File]:
    registry = build.registry
    agents = list(registry.agents.values())
    records = registry.records
    views: dict[str, dict[str, ir.Record]] = {record.name: {} for record in records}
    for agent in agents:
        for view in ir.records_in(agent.returns) if agent.returns else ():
            views[view.name][agent.name] = view
    text = fill(
        "docs/contracts.md",
        notice=build.notice,
        name=registry.name,
        description=_paragraph(registry.description),
        agents=_table(("Agent", "Purpose", "Tools", "Model", "Receives", "Returns"), map(_agent_row, agents)),
        arrows=list(_arrows(agents)),
        records=[_chapter(record, views[record.name]) for record in records],
        loops=[loop_guide(loop).rstrip("\n") for loop in registry.loops.values()],
        coverage=_coverage_table(records, agents, registry.targets.profiles),
    )
    path = folder if folder.endswith(".md") else f"{folder}/contracts.md"
    yield File(path, text, registry.targets.at["docs"])


def _agent_row(agent: ir.Agent) -> Sequence[str]:
    tools = "all" if agent.tools is None else ", ".join(map(code, agent.tools)) or "none"
    models = (agent.model,) if isinstance(agent.model, str) else agent.model or ()
    model = ", ".join([*models, *([f"{agent.effort} effort"] if agent.effort else [])])
    links = (
        f"[{end.name}](#{end.name.lower()})" if end and end.name else ""
        for end in (agent.receives, agent.returns)
    )
    return (code(agent.name), _as_text(agent.description), tools, _as_text(model), *links)


def _arrows(agents: list[ir.Agent]) -> Iterator[str]:
    """Nodes are numbered, since Mermaid reads names such as `end` as keywords."""
    numbers: dict[str, int] = {}

    def shape(type_: ir.Type) -> str:
        name = ir.spelling_of(type_)
        return f't{numbers.setdefault(name, len(numbers))}["{name}"]'

    for number, agent in enumerate(agents):
        source, sink = (shape(end) if end else "" for end in (agent.receives, agent.returns))
        yield " --> ".join(filter(None, (source, f'a{number}(["{agent.name}"])', sink)))


def _chapter(record: ir.Record, views: dict[str, ir.Record]) -> _Chapter:
    rows = (
        (
            code(member.name),
            "stamped by `merge`" if form.field.injected else _as_text(presence_words(member)),
            _as_text(field_words(form.field)),
            "<br>".join(map(_as_text, filter(None, (form.field.description, *meanings_of(form.field.type))))),
        )
        for member in ir.members_of(record)
        for form in member.forms
    )
    parts = [
        _paragraph(record.description),
        "Agents exchange it as a markdown document." if record.document else "",
        _table(("Field", "Presence", "Type and limits", "Meaning"), rows),
    ]
    if record.variants:
        senders = list(views.items())
        starts = range(0, len(senders), _AGENTS_PER_MATRIX)
        parts += [_matrix(dict(senders[start : start + _AGENTS_PER_MATRIX])) for start in starts]
    elif views:
        parts.append(f"Sent by {', '.join(map(code, views))}.")
    return _Chapter(record.name, [part for part in parts if part])


def _matrix(views: dict[str, ir.Record]) -> str:
    columns = [{member.name: _mark(member) for member in ir.members_of(view)} for view in views.values()]
    names = dict.fromkeys(name for column in columns for name in column)
    rows = [(code(name), *(column.get(name, "") for column in columns)) for name in names]
    variants = (", ".join(code(variant.name) for variant in view.variants) for view in views.values())
    return _table(("Field", *views), [("Variants", *variants), *rows])


def _mark(member: ir.Member) -> str:
    return "●" if member.required else "◐" if member.clauses else "○"


def _coverage_table(records: list[ir.Record], agents: list[ir.Agent], profiles: Sequence[str]) -> str:
    roots = {agent.returns.name for agent in agents if agent.returns}
    rows = []
    for record in records:
        columns = (coverage(record, profile, is_root=record.name in roots) for profile in profiles)
        for rule in zip(*columns, strict=True):
            verdicts = ("schema" if cell.is_enforced else "prose" for cell in rule)
            rows.append((code(f"{record.name}.{rule[0].field}"), _as_text(rule[0].rule), *verdicts))
    return _table(("Field", "Rule", *profiles), rows)


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    body = list(rows)
    lines = [header, ["---"] * len(header), *body] if body else []
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def _as_text(text: str) -> str:
    """Keeps code spans, and escapes what else markdown would act on."""
    return _CODE_OR_MARKUP.sub(lambda found: f"\\{found[2]}" if found[2] else found[0], one_line(text))


def _paragraph(text: str) -> str:
    return re.sub(r"^(\d*)([-+#>=|.)])", r"\1\\\2", _as_text(text))
