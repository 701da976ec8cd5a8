"""The parts of a prompt that say what an agent receives and returns. A model reads them on every call."""

import re
from functools import cache
from typing import NamedTuple

from contractc import ir
from contractc.json_text import compact
from contractc.lowering.phrases import (
    all_limits,
    clauses_words,
    definition_words,
    field_words,
    is_named_apart,
    limits_words,
    meanings_of,
    test_words,
    type_words,
)
from contractc.lowering.prompt.document_guide import document_guide
from contractc.lowering.prompt.encoding import as_sent
from contractc.lowering.prompt.examples import NoExample, example_for
from contractc.lowering.schema.profiles import PROFILES
from contractc.markdown_text import code, list_item, one_line, sentence
from contractc.runtime.profiles import Encoding
from contractc.runtime.tables import RESULT
from contractc.templating import fill

_STRING_OR_SPACE = re.compile(r'("(?:[^"\\]|\\.)*")| ')


class _Definition(NamedTuple):
    """A record, or a type that is named apart, as a block shows it."""

    name: str
    description: str
    required: str = ""  # the lines of those fields
    optional: str = ""
    rules: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()


def output_block(registry: ir.Registry, name: str, profile: str = "direct") -> str:
    """For one task, or for all those of an agent."""
    agent = registry.agents.get(name) or registry.agents[registry.tasks[name].agent]
    tasks = [task for task in agent.tasks if task.returns and name in (agent.name, task.name)]
    parts = [
        (task, _reply_text(task, _is_markdown(task, profile), PROFILES[profile].encoding)) for task in tasks
    ]
    block = _section(agent.output_heading, parts, by_task=agent.has_named_tasks and name == agent.name)
    if agent.output_template is None:
        return block
    from contractc.lowering.user_templates import own_output_block  # most registries have no template

    return own_output_block(registry, agent, name, profile, block)


def input_block(agent: ir.Agent) -> str:
    parts = [(task, input_text(task.receives)) for task in agent.tasks if task.receives]
    return _section("Input", parts, by_task=agent.has_named_tasks)


def why_no_example(task: ir.Task, profile: str = "direct") -> str | None:
    """Why the task's output block shows the shape alone. A document has its template instead."""
    if task.returns is None or _is_markdown(task, profile):
        return None
    example = example_for(task)
    return example.reason if isinstance(example, NoExample) else None


def _section(heading: str, parts: list[tuple[ir.Task, str]], *, by_task: bool) -> str:
    tasks = [(code(task.key or ""), list_item(task.description), text.strip()) for task, text in parts]
    return fill("agents/section.md", heading=heading, tasks=tasks, by_task=by_task).rstrip() + "\n"


def _is_markdown(task: ir.Task, profile: str) -> bool:
    return isinstance(task.reply, ir.Record) and bool(task.reply.document) and not PROFILES[profile].is_strict


@cache
def _reply_text(task: ir.Task, is_markdown: bool, encoding: Encoding) -> str:
    assert task.returns is not None
    assert isinstance(task.reply, ir.Record)
    if is_markdown:
        guide = document_guide(task.reply, level=4 if task.key else 3)
        return fill("agents/output_document.md", guide=guide.strip())
    definitions = _definitions(task.returns)
    kinds = {type_.kind for type_ in ir.walk(task.returns)}
    example = example_for(task)
    whole = {RESULT: example} if task.is_wrapped else example
    return fill(
        "agents/output.md",
        result=task.is_wrapped and _explained(task.reply.fields[0]),
        meanings=meanings_of(task.returns),
        definitions=definitions,
        is_named=task.is_wrapped or len(definitions) > 1 or ir.is_recursive(task.returns),
        nulls=encoding.nulls,
        takes_null=bool(kinds & {"nullable", "any"}),
        pairs=encoding.pairs and "map" in kinds,
        json_text=encoding.json_text and "any" in kinds,
        bans_code=task.reply.document and not task.reply.document.code_blocks,
        example=None if isinstance(example, NoExample) else _tight(as_sent(task.reply, whole, encoding)),
    )


@cache
def input_text(type_: ir.Type) -> str:
    """What an agent is told of a type that it receives."""
    if isinstance(type_, ir.Record) and type_.document:
        sections = [_document_section(type_, section) for section in type_.document.sections]
        return fill("agents/input_document.md", title=_caption(type_.document.title), sections=sections)
    value = "" if isinstance(type_, ir.Record) else _with_limits(type_words(type_), type_)
    return fill("agents/input.md", value=value, definitions=_definitions(type_))


def _tight(value: object) -> str:
    """JSON without the spaces between its parts, which a model pays for too."""
    return _STRING_OR_SPACE.sub(r"\1", compact(value))


def _definitions(root: ir.Type) -> list[_Definition]:
    return [_definition(one) for one in ir.walk(root) if isinstance(one, ir.Record) or is_named_apart(one)]


@cache
def _definition(type_: ir.Type) -> _Definition:
    description = one_line(type_.description)
    if not isinstance(type_, ir.Record):
        words = sentence(_with_limits(definition_words(type_), type_))
        return _Definition(type_.name or "", f"{words} {description}".rstrip())
    return _Definition(
        name=type_.name,
        description=description,
        required="\n".join(line for one in _sent(type_) if one.required for line in _member_lines(one)),
        optional="\n".join(line for one in _sent(type_) if not one.required for line in _member_lines(one)),
        rules=tuple(list_item(_rule(rule)) for rule in type_.rules),
        avoid=tuple(map(list_item, type_.avoid)),
    )


def _with_limits(words: str, type_: ir.Type) -> str:
    return ", ".join([words, *limits_words(all_limits(type_))])


def field_lines(record: ir.Record) -> list[tuple[str, list[str]]]:
    """The lines of each common field that is sent, by a key such as `Finding.title`."""
    common = (member for member in _sent(record) if member.name in record.by_name)
    return [(f"{record.name}.{member.name}", _member_lines(member)) for member in common]


def _sent(record: ir.Record) -> list[ir.Member]:
    return [member for member in ir.members_of(record) if not member.forms[0].field.injected]


def _member_lines(member: ir.Member) -> list[str]:
    conditions = f" ({'; '.join(clauses_words(member.clauses))})" if member.clauses else ""
    if len(member.forms) == 1:
        return _field_lines(member.forms[0].field, conditions)
    forms = (f"  - when {test_words(when)}: {_explained(field)}" for field, when in member.forms if when)
    meanings = dict.fromkeys(meaning for field, _ in member.forms for meaning in meanings_of(field.type))
    return [f"- {code(member.name)}{conditions}:", *forms, *(f"  - {meaning}" for meaning in meanings)]


@cache
def _field_lines(field: ir.Field, conditions: str) -> list[str]:
    lead, meanings = f"- {code(field.name)}{conditions}:", meanings_of(field.type)
    if isinstance(field.type, ir.Enum) and len(meanings) == len(field.type.values) and not field.default:
        # The meanings name every value, so the values are not listed twice.
        description = sentence(one_line(field.description))
        if len(meanings) == 1:
            return [f"{lead} {sentence(meanings[0])} {description}".rstrip()]
        return [
            f"{lead} {description} One of:" if description else f"{lead} one of",
            *(f"  - {one}" for one in meanings),
        ]
    return [f"{lead} {_explained(field)}", *(f"  - {meaning}" for meaning in meanings)]


def _explained(field: ir.Field) -> str:
    inner = ir.innermost(field.type)
    # The description of a record, or of a type that is named apart, stands beside its definition.
    is_defined = isinstance(inner, ir.Record) or is_named_apart(inner)
    description = one_line(field.description or inner.description)
    if not description or (is_defined and description == one_line(inner.description)):
        return field_words(field)
    return f"{field_words(field)}. {description}"


def _rule(rule: ir.Rule) -> str:
    lines = [
        f"{label}: {compact(line)}" for label, line in (("Weak", rule.weak), ("Good", rule.good)) if line
    ]
    return " ".join([sentence(rule.text.strip()), *lines]) if lines else rule.text


def _caption(caption: ir.Caption) -> str:
    return code(f"{caption.text}<{caption.field}>{caption.after}" if caption.field else caption.text)


def _document_section(record: ir.Record, section: ir.Section) -> str:
    field = record.by_name[section.field]
    return _caption(section.heading) + ("" if field.required else " (may be absent)")
