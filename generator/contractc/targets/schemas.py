"""A JSON Schema file for each agent's reply and each listed type, in each profile."""

from collections.abc import Iterator

from contractc import ir
from contractc.ir.remembering import remembered
from contractc.json_text import pretty
from contractc.lowering.schema.json_schema import schema_for
from contractc.targets.build import Build
from contractc.workspace.outputs import File


def render(build: Build, folder: str) -> Iterator[File]:
    registry = build.registry
    places = {name: task.at for name, task in registry.tasks.items() if task.returns}
    places |= {name: registry.types[name].at for name in registry.targets.schema_types}
    for profile in registry.targets.profiles:
        for name, at in places.items():
            yield File(f"{folder}/{profile}/{name}.json", _text(registry.as_sent(name), profile), at)


@remembered
def _text(type_: ir.Type, profile: str) -> str:
    return pretty(schema_for(type_, profile))
