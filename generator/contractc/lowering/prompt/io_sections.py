"""The parts of a prompt that say what an agent receives and returns. A model reads them on every call."""

from contractc import ir
from contractc.caching import cached_on_node
from contractc.json_text import compact
from contractc.lowering.phrases import type_words
from contractc.lowering.prompt.definitions import (
    Definition,
    Earlier,
    definitions_in,
    explained,
    meanings_beside,
    with_limits,
)
from contractc.lowering.prompt.document_guide import document_guide
from contractc.lowering.prompt.encoding import as_sent
from contractc.lowering.prompt.examples import NoExample, example_for
from contractc.lowering.schema.profiles import PROFILES
from contractc.markdown_text import code, list_item
from contractc.runtime.core.profiles import Encoding
from contractc.runtime.core.tables import RESULT
from contractc.templating import fill


def output_block(registry: ir.Registry, name: str, profile: str = "direct") -> str:
    """For one task, or for all those of an agent."""
    agent = registry.agents.get(name) or registry.agents[registry.tasks[name].agent]
    by_task = agent.has_named_tasks and name == agent.name
    tasks = [task for task in agent.tasks if by_task or (task.returns and task.name == name)]
    earlier = Earlier()
    parts = [(task, _output_text(task, profile, earlier)) for task in tasks]
    block = _section(agent.output_heading, parts, by_task=by_task)
    if agent.output_template is None:
        return block
    from contractc.lowering.user_templates import own_output_block  # most registries have no template

    return own_output_block(registry, agent, name, profile, block)


def input_block(agent: ir.Agent) -> str:
    earlier = Earlier()
    parts = [(task, _received_text(task, task.receives, earlier)) for task in agent.tasks if task.receives]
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
    return _is_document(task.reply) and not PROFILES[profile].is_strict


def _is_document(type_: ir.Type | None) -> bool:
    return isinstance(type_, ir.Record) and bool(type_.document)


def _output_text(task: ir.Task, profile: str, earlier: Earlier) -> str:
    if task.returns is None:
        return "Reply in your own words."
    if _is_markdown(task, profile):
        return _document_text(task)
    return _reply_text(
        task, PROFILES[profile].encoding, *earlier.split(task, task.returns, is_bare=not task.is_wrapped)
    )


@cached_on_node
def _document_text(task: ir.Task) -> str:
    assert isinstance(task.reply, ir.Record)
    guide = document_guide(task.reply, level=4 if task.key else 3)
    return fill("agents/output_document.md", guide=guide.strip())


@cached_on_node
def _reply_text(task: ir.Task, encoding: Encoding, definitions: tuple[Definition, ...], others: str) -> str:
    assert task.returns is not None
    assert isinstance(task.reply, ir.Record)
    kinds = {type_.kind for type_ in ir.types_in(task.returns)}
    example = example_for(task)
    whole = {RESULT: example} if task.is_wrapped else example
    return fill(
        "agents/output.md",
        result=task.is_wrapped and explained(task.reply.fields[0]),
        meanings=meanings_beside(task.returns),
        definitions=definitions,
        others=others,
        is_named=task.is_wrapped or len(definitions) > 1 or others or ir.is_recursive(task.returns),
        nulls=encoding.nulls,
        null_is_no_default=encoding.nulls and _has_nullable_default(task.returns),
        takes_null=bool(kinds & {"nullable", "any"}),
        pairs=encoding.pairs and "map" in kinds,
        json_text=encoding.json_text and "any" in kinds,
        bans_code=task.reply.document and not task.reply.document.code_blocks,
        # A model pays for the spaces between the parts too.
        example=not isinstance(example, NoExample)
        and compact(as_sent(task.reply, whole, encoding), spaces=False),
    )


def _has_nullable_default(root: ir.Type) -> bool:
    fields = (own for record in ir.records_in(root) for own in record.all_fields)
    return any(own.default and own.default.value is not None and ir.is_nullable(own.type) for own in fields)


def _received_text(task: ir.Task, type_: ir.Type, earlier: Earlier) -> str:
    if _is_document(type_):
        return input_text(type_)
    return _input_text(type_, *earlier.split(task, type_, is_bare=isinstance(type_, ir.Record)))


def input_text(type_: ir.Type) -> str:
    """What an agent is told of a type that it receives."""
    return _input_text(type_, definitions_in(type_), "")


@cached_on_node
def _input_text(type_: ir.Type, definitions: tuple[Definition, ...], others: str) -> str:
    if isinstance(type_, ir.Record) and type_.document:
        sections = [_document_section(type_, section) for section in type_.document.sections]
        return fill("agents/input_document.md", title=_caption(type_.document.title), sections=sections)
    value = "" if isinstance(type_, ir.Record) else with_limits(type_words(type_), type_)
    is_any = isinstance(type_, ir.AnyValue)
    return fill(
        "agents/input.md",
        value=value,
        meanings=meanings_beside(type_),
        is_any=is_any,
        definitions=definitions,
        others=others,
    )


def _caption(caption: ir.Caption) -> str:
    return code(f"{caption.text}<{caption.field}>{caption.after}" if caption.field else caption.text)


def _document_section(record: ir.Record, section: ir.Section) -> str:
    field = record.by_name[section.field]
    return _caption(section.heading) + ("" if field.required else " (may be absent)")
