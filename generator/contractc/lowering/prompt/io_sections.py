"""The parts of a prompt that say what an agent receives and returns. A model reads them on every call."""

from typing import NamedTuple

from contractc import ir
from contractc.json_text import compact
from contractc.lowering.members import Member, members_of
from contractc.lowering.per_node import per_node
from contractc.lowering.phrases import (
    code,
    field_words,
    list_item,
    meanings_of,
    one_line,
    presence_words,
    sentence,
    test_words,
)
from contractc.lowering.prompt.document_guide import document_guide
from contractc.lowering.prompt.examples import NoExample, as_sent, example_for
from contractc.lowering.schema.profiles import PROFILES
from contractc.templating import fill


class _Object(NamedTuple):
    """A record as a block shows it."""

    name: str
    description: str
    fields: str
    rules: list[str]
    avoid: list[str]


def output_block(agent: ir.Agent, profile: str = "direct") -> str:
    """Each field is a line that starts ``- `name` (presence):``, in the words of `presence_words`."""
    chosen = PROFILES[profile]
    return _output_block(agent, _is_markdown(agent, profile), chosen.nulls)


def input_block(agent: ir.Agent) -> str:
    assert agent.receives is not None
    return _input_block(agent.receives)


def why_no_example(agent: ir.Agent, profile: str = "direct") -> str | None:
    """Why the agent's output block shows the shape alone. A document has its template instead."""
    if agent.returns is None or _is_markdown(agent, profile):
        return None
    example = example_for(agent)
    return example.reason if isinstance(example, NoExample) else None


def _is_markdown(agent: ir.Agent, profile: str) -> bool:
    return bool(agent.returns and agent.returns.document) and not PROFILES[profile].is_strict


@per_node
def _output_block(agent: ir.Agent, is_markdown: bool, nulls: bool) -> str:
    assert agent.returns is not None
    if is_markdown:
        return fill("agents/output_document.md", guide=document_guide(agent.returns).strip())
    example = example_for(agent)
    document = agent.returns.document
    return fill(
        "agents/output.md",
        objects=_objects(agent.returns),
        nulls=nulls,
        bans_code=document and not document.code_blocks,
        example=None if isinstance(example, NoExample) else compact(as_sent(agent.returns, example, nulls)),
    )


@per_node
def _input_block(record: ir.Record) -> str:
    if record.document is None:
        return fill("agents/input.md", objects=_objects(record))
    return fill(
        "agents/input_document.md",
        title=_caption(record.document.title),
        sections=[_section(record, section) for section in record.document.sections],
    )


def _objects(root: ir.Record) -> list[_Object]:
    return [_object(record) for record in ir.records_in(root)]


@per_node
def _object(record: ir.Record) -> _Object:
    members = (member for member in members_of(record) if not member.forms[0].field.injected)
    return _Object(
        name=record.name,
        description=one_line(record.description),
        fields="\n".join(map(_member_lines, members)),
        rules=[list_item(_rule(rule)) for rule in record.rules],
        avoid=[list_item(text) for text in record.avoid],
    )


def _member_lines(member: Member) -> str:
    presence = presence_words(member)
    if len(member.forms) == 1:
        return _field_lines(member.forms[0].field, presence)
    forms = (f"\n  - when {test_words(when)}: {_explained(field)}" for field, when in member.forms if when)
    return f"- {code(member.name)} ({presence}):{''.join(forms)}"


@per_node
def _field_lines(field: ir.Field, presence: str) -> str:
    meanings = "".join(f"\n  - {meaning}" for meaning in meanings_of(field.type))
    return f"- {code(field.name)} ({presence}): {_explained(field)}{meanings}"


def _explained(field: ir.Field) -> str:
    inner = ir.innermost(field.type)
    # A record's description stands above its own fields.
    description = one_line(field.description or ("" if isinstance(inner, ir.Record) else inner.description))
    return f"{field_words(field)}. {description}" if description else field_words(field)


def _rule(rule: ir.Rule) -> str:
    lines = [
        f"{label}: {compact(line)}" for label, line in (("Weak", rule.weak), ("Good", rule.good)) if line
    ]
    return " ".join([sentence(rule.text.strip()), *lines]) if lines else rule.text


def _caption(caption: ir.Caption) -> str:
    return code(f"{caption.text}<{caption.field}>{caption.after}" if caption.field else caption.text)


def _section(record: ir.Record, section: ir.Section) -> str:
    field = record.by_name[section.field]
    return _caption(section.heading) + ("" if field.required else " (may be absent)")
