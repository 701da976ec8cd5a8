"""The registry's own JSON Schema, for completion in any editor with the YAML language server."""

from collections.abc import Iterator

from contractc.json_text import pretty
from contractc.lowering.own_schemas import registry_schema
from contractc.targets.build import Build
from contractc.workspace.outputs import File


def render(build: Build, folder: str) -> Iterator[File]:
    yield File(
        f"{folder}/registry.schema.json", pretty(registry_schema()), build.registry.targets.at["editor"]
    )
