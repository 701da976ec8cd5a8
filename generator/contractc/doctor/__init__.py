"""What `contractc doctor` finds out: whether each host would really hold the agents to their contracts."""

from collections.abc import Iterator
from pathlib import Path

from contractc import ir
from contractc.doctor.findings import Finding
from contractc.doctor.placement import Placement
from contractc.doctor.trial import try_hook
from contractc.hosts import HOSTS
from contractc.hosts.roster import Roster
from contractc.runtime.core.wording import listed


def examine(registry: ir.Registry, folder: Path, host_name: str) -> Iterator[Finding]:
    """`folder` is the registry's. Nothing in the project changes, and no host is started."""
    roster = Roster(registry, HOSTS[host_name])
    host, placement = roster.host, Placement(roster, folder)
    yield from placement.of_agents()
    bound = [hosted for hosted in roster.agents if hosted.receives or hosted.returns]
    if roster.hooks:
        yield from placement.of_hooks()
        yield from try_hook(roster, placement)
    elif bound:
        fix = host.turn_hooks_on if roster.target else f"turn the `{host.target}` target on"
        yield Finding("problem", f"It has no hooks, so no contract is checked; {fix}.")
    if not host.checks_prompts and (names := [hosted.agent.name for hosted in bound if hosted.receives]):
        yield Finding("note", f"{host.title} lets no hook read what is sent to {listed(names)}.")
    for step in host.to_approve:
        yield Finding("to do", step)
    own = [hosted.name for hosted in roster.agents if roster.reads_itself(hosted.agent)]
    if own and host.approves_each_file:
        step = f"Approve {listed(own)} when {host.title} asks, and again after each edit."
        yield Finding("to do", f"{step} Until then it leaves them out in silence.")
