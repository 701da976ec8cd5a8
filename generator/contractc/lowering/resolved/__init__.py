"""The registry as the JSON that `contractc resolve` prints and that users' templates get.

Users build on it, so a key may be added but never changed or removed. `resolved.schema.json` describes it. No
key is `items`, `keys`, `values` or `get`, for which Jinja would find the method of a dict.
"""

from typing import Any

from contractc import ir
from contractc.caching import cached_on_node
from contractc.lowering.resolved.types import definition, use

VERSION = 1


@cached_on_node
def resolved(registry: ir.Registry) -> dict[str, Any]:
    return {
        "version": VERSION,
        "name": registry.name,
        "description": registry.description,
        "profiles": list(registry.targets.profiles),
        "types": {name: definition(type_) for name, type_ in registry.types.items()},
        "agents": {name: _agent(agent) for name, agent in registry.agents.items()},
        "skills": {name: _skill(skill) for name, skill in registry.skills.items()},
        "loops": {name: _loop(loop) for name, loop in registry.loops.items()},
    }


def _agent(agent: ir.Agent) -> dict[str, Any]:
    return {
        "name": agent.name,
        "description": agent.description.strip(),
        "agent_type": agent.agent_type,
        "host": agent.host,
        "tools": None if agent.tools is None else list(agent.tools),
        "model": list(agent.model) if isinstance(agent.model, tuple) else agent.model,
        "effort": agent.effort,
        "color": agent.color,
        "prompt": agent.prompt and agent.prompt.path,
        "file": agent.file and agent.file.path,
        "blocks": [block.name for block in agent.blocks],
        **_contract(None if agent.has_named_tasks else agent.tasks[0]),
        "tasks": [_task(task) for task in agent.tasks],
        "delegates_to": list(agent.delegates_to),
        "loops": list(agent.loops),
        "meta": dict(agent.meta),
    }


def _contract(task: ir.Task | None) -> dict[str, Any]:
    return {
        "receives": task and task.receives and use(task.receives),
        "returns": task and task.returns and use(task.returns),
        "variants": {record: list(kept) for record, kept in task.variants.items()} if task else {},
    }


def _task(task: ir.Task) -> dict[str, Any]:
    sent = ir.walk(task.returns) if task.returns else []
    return {
        "name": task.name,
        "key": task.key,
        "description": task.description,
        **_contract(task),
        "wrapped": task.is_wrapped,
        "types": {type_.name: definition(type_, as_sent=True) for type_ in sent if type_.name},
        "examples": list(task.examples),
    }


def _skill(skill: ir.Skill) -> dict[str, Any]:
    return {
        "name": skill.name,
        "description": skill.description,
        "prompt": skill.prompt and skill.prompt.path,
        "file": skill.file and skill.file.path,
        "documents": [record.name for record in skill.documents],
        "loops": [loop.name for loop in skill.loops],
    }


def _loop(loop: ir.Loop) -> dict[str, Any]:
    return {
        "name": loop.name,
        "description": loop.description,
        "work": {"type": loop.work.name, "field": loop.work_field},
        "done": list(loop.done),
        "verdict": {"type": loop.verdict.name, "field": loop.verdict_field},
        "outcomes": [{"value": value, "outcome": outcome} for value, outcome in loop.outcomes.items()],
        "max_cycles": loop.max_cycles,
        "carry": list(loop.carry),
        "collect": list(loop.collect),
        "workers": list(loop.workers),
        "reviewers": list(loop.reviewers),
    }
