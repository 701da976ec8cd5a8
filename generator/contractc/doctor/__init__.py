"""What `contractc doctor` finds out: whether each host would really hold the agents to their contracts."""

from collections.abc import Iterator
from pathlib import Path

from contractc import ir
from contractc.doctor.findings import Finding
from contractc.doctor.placement import Placement
from contractc.doctor.settings import lost_scripts
from contractc.doctor.trial import try_hook
from contractc.hosts import HOSTS
from contractc.hosts.roster import Roster
from contractc.runtime.core.wording import listed
from contractc.targets.hooks import lists_changes


def examine(registry: ir.Registry, folder: Path, host_name: str) -> Iterator[Finding]:
    """Gives the findings for one host. `folder` is the registry's. It changes nothing and starts no host."""
    roster = Roster(registry, HOSTS[host_name])
    host, placement = roster.host, Placement(roster, folder)
    yield from _of_setup(placement)
    if host.fallback and (plugin := Roster(registry, host.fallback)).hooks:
        yield from _of_setup(Placement(plugin, folder))
    yield from lost_scripts(host, placement.project)
    if roster.hooks:
        yield from (Finding("note", limit) for limit in _limits(roster, roster.hooks))
    yield Finding("note", f"Tested with {host.title} {listed(host.tested_versions)}, on Linux.")
    for step in host.to_approve:
        yield Finding("to do", step)
    own = [hosted.name for hosted in roster.agents if roster.reads_itself(hosted.agent)]
    if own and host.approves_each_file:
        step = f"Approve {listed(own)} when {host.title} asks, and again after each edit."
        yield Finding("to do", f"{step} Until then it leaves them out in silence.")


def _of_setup(placement: Placement) -> Iterator[Finding]:
    roster, host = placement.roster, placement.host
    yield from placement.of_agents()
    if roster.hooks:
        yield from placement.of_hooks()
        yield from try_hook(roster, placement)
    elif any(hosted.receives or hosted.returns for hosted in roster.agents):
        fix = host.turn_hooks_on if roster.target else f"turn the `{host.name}` target on"
        yield Finding("problem", f"It has no hooks, so no contract is checked; {fix}.")
    yield from placement.of_clones()


def _limits(roster: Roster, hooks: ir.Hooks) -> Iterator[str]:
    """Gives a sentence for each thing that a working hook still does not check."""
    host, agents = roster.host, roster.agents
    yield from host.escapes
    if not host.checks_prompts and (names := [one.agent.name for one in agents if one.receives]):
        yield f"{host.title} lets no hook read what is sent to {listed(names)}."
    for key, what in (("receives", "prompt"), ("returns", "reply")):
        mixed = (one.agent for one in agents if not getattr(one, key))
        if names := [agent.name for agent in mixed if any(getattr(task, key) for task in agent.tasks)]:
            yield f"No {what} is checked for {listed(names)}, since one task there has no `{key}`."
    if not hooks.evidence and (names := [one.agent.name for one in agents if lists_changes(one)]):
        fix = f"set `evidence: true` on the `{hooks.target}` target"
        yield f"The changed files listed by {listed(names)} are not compared with git; {fix}."
