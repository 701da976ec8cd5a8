"""Each agent's markdown, whole or as regions of a hand-written file, and the skills beside them."""

from collections.abc import Iterator, Mapping
from posixpath import normpath
from typing import Any

from contractc import ir
from contractc.lowering.prompt.io_sections import input_block, output_block, why_no_example
from contractc.targets import skills
from contractc.targets.build import Build
from contractc.templating import fill
from contractc.workspace import frontmatter
from contractc.workspace.outputs import File, Managed, Output
from contractc.workspace.regions import compose


def render(build: Build, folder: str) -> Iterator[Output]:
    in_plugin = "plugin" in build.registry.targets.paths
    for agent in build.registry.agents.values():
        for task in agent.tasks:
            if reason := why_no_example(task):
                build.problems.warn(task.at, "no_example", reason)
        path = normpath(f"{folder}/agents/{agent.name}.md")
        if agent.file:
            yield Managed(agent.file.path, "markdown", _regions(build, agent), agent.at, header(agent))
        # A plugin must work from a copy of its own folder, so it gets a copy of a hand-written file.
        if agent.host == "claude" and (not agent.file or (in_plugin and agent.file.path != path)):
            yield File(path, whole_file(build, header(agent), body(build, agent)), agent.at)
    yield from skills.render(build, folder)


def header(agent: ir.Agent) -> dict[str, Any]:
    """The frontmatter for the agent's own host."""
    tools = ("*",) if agent.has_wildcard else agent.tools
    spell = frontmatter.claude_tools if agent.host == "claude" else list
    own = {
        "name": agent.host_name,
        "description": agent.description or None,
        "tools": None if tools is None else spell(tools),
        "model": list(agent.model) if isinstance(agent.model, tuple) else agent.model,
        "effort": agent.effort,
        "color": agent.color,
    }
    return {**{key: value for key, value in own.items() if value is not None}, **agent.frontmatter}


def body(build: Build, agent: ir.Agent) -> str:
    return compose(
        agent.file or agent.prompt, _regions(build, agent), skip_frontmatter=agent.file is not None
    )


def whole_file(build: Build, values: Mapping[str, Any], text: str) -> str:
    return fill("agents/agent.md", frontmatter=frontmatter.write(values, build.notice), body=text)


def _regions(build: Build, agent: ir.Agent) -> dict[str, str]:
    regions = {
        f"block:{name}": fill("agents/block.md", source=source.path, text=source.text.removesuffix("\n"))
        for name, source in agent.blocks
    }
    if any(task.receives for task in agent.tasks):
        regions["input"] = input_block(agent)
    if any(task.returns for task in agent.tasks):
        regions["output"] = output_block(build.registry, agent.name)
    return regions
