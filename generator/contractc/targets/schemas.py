"""A JSON Schema file for each agent's reply, in each profile."""

from collections.abc import Iterator

from contractc.json_text import Printer
from contractc.lowering.schema.json_schema import schema_for
from contractc.targets.build import Build
from contractc.workspace.outputs import File


def render(build: Build, folder: str) -> Iterator[File]:
    printer = Printer()
    for profile in build.registry.targets.profiles:
        for agent in build.registry.agents.values():
            if agent.returns:
                text = printer.pretty(schema_for(agent.returns, profile))
                yield File(f"{folder}/{profile}/{agent.name}.json", text, agent.at)
