"""The tables of a record's fields, its variants, an enum's values and the agents."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from contractc import ir
from contractc.lowering.phrases import field_words, meanings_of, presence_words, test_words
from contractc.lowering.reference.markdown import as_text, table
from contractc.markdown_text import code

_SET_BY = {"agent": "stamped by `merge`", "code": "set by your code"}


def fields_table(record: ir.Record) -> str:
    rows = (_field_row(member, *form) for member in ir.members_of(record) for form in member.forms)
    return table(("Field", "Presence", "Type and limits", "Meaning"), rows)


def _field_row(member: ir.Member, field: ir.Field, when: ir.Test | None) -> Sequence[str]:
    words = f"when {test_words(when)}: {field_words(field)}" if when else field_words(field)
    meanings = map(as_text, filter(None, (field.description, *meanings_of(field.type))))
    presence = _SET_BY[field.injected] if field.injected else as_text(presence_words(member))
    return code(member.name), presence, as_text(words), "<br>".join(meanings)


def values_table(enum: ir.Enum) -> str:
    rows = ((code(str(value) or '""'), as_text(meaning)) for value, meaning in enum.values.items())
    return _without_empty_columns(("Value", "Meaning"), rows)


def variants_table(record: ir.Record) -> str:
    rows = (
        (
            code(variant.name),
            as_text(variant.description),
            _names(own.name for own in variant.fields),
            _names(variant.required),
            _names(common.name for common in variant.refined),
        )
        for variant in record.variants
    )
    return _without_empty_columns(("Variant", "Meaning", "Adds", "Requires", "Refines"), rows)


def spelt(type_: ir.Type) -> str:
    return code(ir.spelling_of(type_))


def agents_table(agents: Iterable[ir.Agent], show: Callable[[ir.Type], str] = spelt) -> str:
    rows = (row for agent in agents for row in _agent_rows(agent, show))
    return table(("Agent", "Purpose", "Tools", "Model", "Receives", "Returns"), rows)


def _agent_rows(agent: ir.Agent, show: Callable[[ir.Type], str]) -> Iterator[Sequence[str]]:
    """Gives the agent's own row, and one for each named task."""

    def ends(owner: ir.Agent | ir.Task) -> Iterator[str]:
        return (show(end) if end else "" for end in (owner.receives, owner.returns))

    tools = "all" if agent.tools is None else _names(agent.tools) or "none"
    models = (agent.model,) if isinstance(agent.model, str) else agent.model or ()
    model = ", ".join([*models, *([f"{agent.effort} effort"] if agent.effort else [])])
    yield code(agent.name), as_text(agent.description), tools, as_text(model), *ends(agent)
    for task in agent.tasks if agent.has_named_tasks else ():
        yield code(task.name), as_text(task.description), "", "", *ends(task)


def senders_matrix(views: Mapping[str, ir.Record]) -> str:
    """Gives a table of fields with a column for each sender, from the record as each sends it."""
    columns = [{member.name: _mark(member) for member in ir.members_of(view)} for view in views.values()]
    names = dict.fromkeys(name for column in columns for name in column)
    rows = [(code(name), *(column.get(name, "") for column in columns)) for name in names]
    variants = (_names(view.variant_index) for view in views.values())
    return table(("Field", *map(as_text, views)), [("Variants", *variants), *rows])


def _mark(member: ir.Member) -> str:
    return "●" if member.required else "◐" if member.clauses else "○"


def _names(names: Iterable[str]) -> str:
    return ", ".join(map(code, names))


def _without_empty_columns(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    columns = [column for column in zip(header, *rows, strict=True) if any(column[1:])]
    titles, *body = zip(*columns, strict=True)
    return table(titles, body)
