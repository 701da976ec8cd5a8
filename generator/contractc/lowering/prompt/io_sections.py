"""The parts of a prompt that say what an agent receives and returns. A model reads them on every call."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from contractc import ir
from contractc.caching import cached_on_node
from contractc.ir.remembering import remembered
from contractc.json_text import compact
from contractc.lowering.prompt.definitions import Description, describe
from contractc.lowering.prompt.document_guide import document_guide
from contractc.lowering.prompt.encoding import as_sent
from contractc.lowering.prompt.form import shown_apart
from contractc.lowering.prompt.naming import identity_of, named_types, shown_parts
from contractc.lowering.schema.profiles import PROFILES
from contractc.markdown_text import code, list_item
from contractc.runtime.core.profiles import Encoding
from contractc.runtime.core.tables import RESULT
from contractc.templating import fill


def output_block(registry: ir.Registry, name: str, profile: str = "direct") -> str:
    """Gives the section that tells an agent what to return, for one task or for all of its tasks."""
    agent = registry.agents.get(name) or registry.agents[registry.tasks[name].agent]
    block = _standard_output_block(agent, name, profile)
    if agent.output_template is None:
        return block
    from contractc.lowering.user_templates import own_output_block  # most registries have no template

    return own_output_block(registry, agent, name, profile, block)


@remembered
def _standard_output_block(agent: ir.Agent, name: str, profile: str) -> str:
    by_task = agent.has_named_tasks and name == agent.name
    tasks = [task for task in agent.tasks if by_task or (task.returns and task.name == name)]
    as_json = {task: task.reply for task in tasks if task.reply and not _is_markdown(task, profile)}
    forms = dict(_described(as_json, PROFILES[profile].encoding, is_output=True))
    parts = [(task, _output_text(task, forms.get(task), PROFILES[profile].encoding)) for task in tasks]
    return _section(agent.output_heading, parts, by_task=by_task)


@remembered
def input_block(agent: ir.Agent) -> str:
    """Gives the section that tells an agent what it receives."""
    received = {task: task.receives for task in agent.tasks if task.receives}
    as_json = {task: type_ for task, type_ in received.items() if not _is_document(type_)}
    forms = dict(_described(as_json, Encoding(), is_output=False))
    parts = [(task, f"You receive {value_text(type_, forms.get(task))}") for task, type_ in received.items()]
    return _section("Input", parts, by_task=agent.has_named_tasks)


def value_text(type_: ir.Type, description: Description | None = None) -> str:
    """Gives what a reader of the type is told, in words that can follow "You receive" or "It is"."""
    if isinstance(type_, ir.Record) and type_.document:
        sections = [_document_section(type_, section) for section in type_.document.sections]
        return fill("agents/input_document.md", title=_caption(type_.document.title), sections=sections)
    description = description or _described_alone(type_, Encoding(), is_output=False)
    return fill("agents/input.md", **description._asdict())


def _described(
    roots: dict[ir.Task, ir.Type], encoding: Encoding, *, is_output: bool
) -> Iterator[tuple[ir.Task, Description]]:
    """Gives each task's description, in which a type that an earlier task defined is only named."""
    if len(roots) == 1:
        yield from (
            (task, _described_alone(root, encoding, is_output=is_output)) for task, root in roots.items()
        )
        return
    named = named_types(roots.values())
    earlier: dict[Hashable, str] = {}
    for task, root in roots.items():
        yield task, describe(root, named, encoding, earlier, is_output=is_output)
        for type_ in named.intersection(ir.walk(root, parts=shown_parts)):
            earlier.setdefault(identity_of(type_), task.key or "")


@cached_on_node
def _described_alone(root: ir.Type, encoding: Encoding, *, is_output: bool) -> Description:
    return describe(root, named_types([root]), encoding, {}, is_output=is_output)


def _section(heading: str, parts: Sequence[tuple[ir.Task, str]], *, by_task: bool) -> str:
    tasks = [(code(task.key or ""), list_item(task.description), text.strip()) for task, text in parts]
    return fill("agents/section.md", heading=heading, tasks=tasks, by_task=by_task).rstrip() + "\n"


def _is_markdown(task: ir.Task, profile: str) -> bool:
    return _is_document(task.reply) and not PROFILES[profile].is_strict


def _is_document(type_: ir.Type | None) -> bool:
    return isinstance(type_, ir.Record) and bool(type_.document)


def _output_text(task: ir.Task, description: Description | None, encoding: Encoding) -> str:
    if not isinstance(task.reply, ir.Record):
        return "Reply in your own words."
    if description is None:
        return _document_text(task)
    fields = [own for record in ir.records_in(task.reply) for own in record.all_fields]
    drawn = [one for record in ir.records_in(task.reply) for one in shown_apart(record)]
    if task.examples:  # the agent's own example stands in for those of its types
        definitions = tuple(one._replace(example="") for one in description.definitions)
        description = description._replace(definitions=definitions)
    return fill(
        "agents/output.md",
        **description._asdict(),
        nulls=encoding.nulls,
        has_optional=not all(one.required for record in drawn for one in ir.members_of(record)),
        takes_null=any(map(ir.takes_null, ir.types_in(task.reply))),
        null_is_no_default=encoding.nulls and any(map(_has_nullable_default, fields)),
        bans_code=task.reply.document and not task.reply.document.code_blocks,
        # A model pays for the spaces between the parts too.
        example=task.examples and compact(as_sent(task.reply, _as_reply(task), encoding), spaces=False),
    )


def _as_reply(task: ir.Task) -> Any:
    return {RESULT: task.examples[0]} if task.is_wrapped else task.examples[0]


@cached_on_node
def _document_text(task: ir.Task) -> str:
    assert isinstance(task.reply, ir.Record)
    guide = document_guide(task.reply, level=4 if task.key else 3)
    return fill("agents/output_document.md", guide=guide.strip())


def _has_nullable_default(field: ir.Field) -> bool:
    return bool(field.default and field.default.value is not None and ir.is_nullable(field.type))


def _caption(caption: ir.Caption) -> str:
    return code(f"{caption.text}<{caption.field}>{caption.after}" if caption.field else caption.text)


def _document_section(record: ir.Record, section: ir.Section) -> str:
    field = record.by_name[section.field]
    return _caption(section.heading) + ("" if field.required else " (may be absent)")
