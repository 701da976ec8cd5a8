"""Changes to an agent: what it may do, and what it is called and told."""

from collections.abc import Iterator, Mapping
from typing import Any

from contractc import ir
from contractc.diff.changes import Change, Effect, members, meta_changes, reworded, setting, text_of
from contractc.runtime.core.wording import listed

# Hosts keep adding keys, so any other is taken for one through which an agent can come by tools.
_HARMLESS_KEYS = {
    *("argument-hint", "color", "description", "display_name", "effort", "max_turns", "maxTurns", "model"),
    *("model_reasoning_effort", "steps", "temperature", "timeout_mins", "top_p"),
}


def agent_changes(old: ir.Agent, new: ir.Agent) -> Iterator[Change]:
    yield from _tool_changes(old, new)
    yield from _delegation_changes(old, new)
    yield from setting(Effect.GRANTS, new.name, new.at, "host", old.host, new.host)
    yield from _key_changes(new, "", old.frontmatter, new.frontmatter)
    for host in {**old.hosts, **new.hosts}:
        yield from _key_changes(new, f"hosts.{host}.", old.hosts.get(host, {}), new.hosts.get(host, {}))
    yield from setting(Effect.LOSES, new.name, new.at, "agent type", old.agent_type, new.agent_type)
    for key in ("model", "effort", "color"):
        yield from setting(Effect.NONE, new.name, new.at, key, getattr(old, key), getattr(new, key))
    yield from meta_changes(new.name, new.at, old.meta, new.meta)
    before, after = _prose(old), _prose(new)
    yield from reworded(new.name, new.at, **{key: (before[key], after[key]) for key in after})


def _tool_changes(old: ir.Agent, new: ir.Agent) -> Iterator[Change]:
    if old.tools is not None and new.tools is not None:
        yield from members(new.name, new.at, "tool", old.tools, new.tools, Effect.NONE, Effect.GRANTS)
    elif old.tools is not None:
        yield Change(Effect.GRANTS, new.name, "now has every tool", new.at)
    elif new.tools is not None:
        yield Change(Effect.NONE, new.name, f"had every tool, now has {listed(new.tools) or 'none'}", new.at)


def _delegation_changes(old: ir.Agent, new: ir.Agent) -> Iterator[Change]:
    """Gives the changes to whom an agent may call: its `delegates_to`, and the agents of its `loops`."""
    lists = {"delegate": (old.delegates_to, new.delegates_to), "loop": (old.loops, new.loops)}
    for kind, (before, after) in lists.items():
        yield from members(new.name, new.at, kind, before, after, Effect.NONE, Effect.GRANTS)
    if (old.delegates_to and not new.delegates_to) or (old.loops and not (new.loops or new.delegates_to)):
        yield Change(Effect.GRANTS, new.name, "is no longer limited in the agents that it may call", new.at)


def _key_changes(
    agent: ir.Agent, prefix: str, old: Mapping[str, Any], new: Mapping[str, Any]
) -> Iterator[Change]:
    for key in {**old, **new}:
        effect = Effect.NONE if key in _HARMLESS_KEYS else Effect.GRANTS
        yield from setting(effect, agent.name, agent.at, prefix + key, old.get(key), new.get(key))
    before, after = old.get("permission"), new.get("permission")
    if before == after and repr(before) != repr(after):  # in OpenCode, the last rule that fits wins
        yield Change(Effect.GRANTS, agent.name, f"the rules of {prefix}permission changed order", agent.at)


def _prose(agent: ir.Agent) -> dict[str, object]:
    return {
        "description": agent.description,
        "prompt": text_of(agent.prompt),
        "blocks": [(block.name, block.source.text) for block in agent.blocks],
        "output": (agent.output_heading, text_of(agent.output_template)),
    }
