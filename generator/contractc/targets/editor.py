"""The registry's own JSON Schema, for completion in any editor with the YAML language server."""

import json
from collections.abc import Iterator

from contractc.json_text import pretty
from contractc.resources import REGISTRY_SCHEMA
from contractc.targets.build import Build
from contractc.workspace.outputs import File


def render(build: Build, folder: str) -> Iterator[File]:
    schema = json.loads(REGISTRY_SCHEMA.read_bytes())
    yield File(f"{folder}/{REGISTRY_SCHEMA.name}", pretty(schema), build.registry.targets.at["editor"])
