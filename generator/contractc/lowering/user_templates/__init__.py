"""The Jinja templates that users write, and the values that they get."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from contractc import ir
from contractc.caching import cached_on_node
from contractc.diagnostics import CommandError
from contractc.lowering.example_replies import NO_EXAMPLE, example_for
from contractc.lowering.prompt.encoding import as_sent
from contractc.lowering.resolved import resolved
from contractc.lowering.resolved.types import source_of
from contractc.lowering.schema.json_schema import field_schema, schema_for, without_descriptions
from contractc.lowering.schema.provider_limits import refusal, why_refused
from contractc.lowering.user_templates.filters import FILTERS
from contractc.lowering.user_templates.sandbox import Sandbox
from contractc.runtime.core.profiles import encoding_of
from contractc.runtime.core.tables import RESULT
from contractc.runtime.core.wording import unknown

_BlockOf = Callable[[ir.Registry, str, str], str]


def fill_template(
    registry: ir.Registry, template: ir.Prose, values: Mapping[str, Any], block_of: _BlockOf, entry: str = ""
) -> str:
    """Gives the template's text, with `values` on top of those that every template gets.

    `block_of` gives an output block, which may itself come from a template. `entry` says in an error what the
    values are for.
    """
    values = {**values, "output_block": partial(_output_block, registry, block_of)}
    return _sandbox(registry).render(template, values, entry)


def own_output_block(registry: ir.Registry, agent: ir.Agent, name: str, profile: str, standard: str) -> str:
    """Gives what the agent's own template makes of the `standard` block of `name`, a task or itself."""
    assert agent.output_template is not None
    entry = resolved(registry)["agents"][agent.name]
    tasks = [task for task in entry["tasks"] if task["returns"] and name in (agent.name, task["name"])]
    heading = agent.output_heading
    values = {"agent": entry, "tasks": tasks, "profile": profile, "heading": heading, "standard": standard}
    text = _sandbox(registry).render(agent.output_template, values, f'agent "{agent.name}"')
    return text.strip("\n") + "\n"


@cached_on_node
def _sandbox(registry: ir.Registry) -> Sandbox:
    functions = {
        "schema": partial(_schema, registry),
        "field_schema": _field_schema,
        "example": partial(_example, registry),
    }
    return Sandbox(dict(registry.sources), resolved(registry) | functions, FILTERS)


def _schema(registry: ir.Registry, name: str, profile: str = "direct", descriptions: bool = True) -> Any:
    encoding_of(profile)  # refuses an unknown one
    type_ = registry.as_sent(name)
    if reason := why_refused(type_, profile):
        raise CommandError.because(refusal(name, profile, reason))
    schema = schema_for(type_, profile)
    return schema if descriptions else without_descriptions(schema)


def _field_schema(field: object, profile: str = "direct", descriptions: bool = True) -> Any:
    encoding_of(profile)
    if (source := source_of(field)) is None:
        raise CommandError.because("`field_schema` takes a field, such as an item of a record's `fields`")
    member, form = source
    if reason := why_refused(form.type, profile):
        raise CommandError.because(refusal(form.name, profile, reason))
    schema = field_schema(member, form, profile)
    return schema if descriptions else without_descriptions(schema)


def _example(registry: ir.Registry, name: str, profile: str = "direct") -> Any:
    task, encoding = _replying_task(registry, name), encoding_of(profile)
    assert task.reply is not None
    if (example := example_for(task)) is NO_EXAMPLE:
        return None
    return as_sent(task.reply, {RESULT: example} if task.is_wrapped else example, encoding)


def _output_block(registry: ir.Registry, block_of: _BlockOf, agent: str, profile: str = "direct") -> str:
    encoding_of(profile)
    if not (agent in registry.agents and any(task.returns for task in registry.agents[agent].tasks)):
        _replying_task(registry, agent)
    return block_of(registry, agent, profile)


def _replying_task(registry: ir.Registry, name: str) -> ir.Task:
    if name not in registry.tasks and name not in registry.agents:
        raise CommandError.because(unknown("agent", name, registry.tasks))
    registry.contract(name)  # says why an agent has none
    return registry.tasks[name]
