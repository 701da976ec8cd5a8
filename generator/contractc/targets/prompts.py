"""Each agent's whole prompt, for the `prompt` function of the generated Python and JavaScript."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from contractc import ir
from contractc.hosts import HOSTS
from contractc.hosts.roster import Roster
from contractc.lowering.prompt.delegation import delegation_block
from contractc.targets.agents import regions
from contractc.targets.templates import typed_regions
from contractc.workspace.regions import composed_parts

# A text, `{"variable": name}`, or `{"output": agent}` for the block that the catalog has for each profile.
PromptPart: TypeAlias = str | dict[str, str]


def prompt_table(registry: ir.Registry, names: Iterable[str] | None = None) -> dict[str, list[PromptPart]]:
    """Gives the parts of the prompt of each agent, or of those named. Joined, they are its text."""
    rosters = {name: Roster(registry, host) for name, host in HOSTS.items()}
    agents = (registry.agents[name] for name in (registry.agents if names is None else names))
    return {agent.name: list(_parts(rosters[agent.host], agent)) for agent in agents}


def _parts(roster: Roster, agent: ir.Agent) -> Iterator[PromptPart]:
    prose = agent.file or agent.prompt
    blocks = {f"block:{name}": source.text for name, source in agent.blocks}
    typed = typed_regions(roster.registry, prose)
    texts = regions(roster, agent) | blocks  # without the comment that names a block's source
    if agent.delegates_to:  # all of them, by the registry's names, whichever hosts have them
        delegates = {name: roster.registry.agents[name] for name in agent.delegates_to}
        texts["delegation"] = delegation_block(roster.registry, agent, delegates)
    for region, text in composed_parts(
        prose, texts, skip_frontmatter=agent.file is not None, on_demand=typed
    ):
        if region == "output" and any(task.returns for task in agent.tasks):
            yield {"output": agent.name}
            continue
        # Generated text is full of descriptions, whose braces stay text.
        is_written = region is None or region in blocks
        for index, piece in enumerate(agent.split_at_variables(text) if is_written else [text]):
            yield from [{"variable": piece}] if index % 2 else piece.splitlines(keepends=True)
