"""Every schema and output block, packed for the generated packages with nothing held twice."""

import hashlib
import json
from collections.abc import Iterable
from typing import Any

from contractc import ir
from contractc.lowering.prompt.io_sections import output_block
from contractc.lowering.schema.json_schema import Schema, schema_for
from contractc.lowering.schema.provider_limits import refusal, why_refused
from contractc.runtime.tables import Catalog

_SHORT_DIGEST = 6


def catalog_for(
    registry: ir.Registry, profiles: Iterable[str], agents: Iterable[ir.Agent] | None = None
) -> Catalog:
    """For every agent and type or, given `agents`, for those alone."""
    profiles = tuple(profiles)
    chosen = list(registry.agents.values() if agents is None else agents)
    replies = {agent.name: agent.returns for agent in chosen if agent.returns}
    shelf = _Shelf()

    def packed(name: str, type_: ir.Type, profile: str) -> Schema | str:
        reason = why_refused(type_, profile)
        return refusal(name, profile, reason) if reason else shelf.pack(schema_for(type_, profile))

    return {
        "schemas": {
            name: {profile: packed(name, type_, profile) for profile in profiles}
            for name, type_ in (registry.contracts if agents is None else replies).items()
        },
        "blocks": {
            agent.name: {profile: shelf.put("output", output_block(agent, profile)) for profile in profiles}
            for agent in chosen
            if agent.returns
        },
        # Sorted, so that an entry's place does not depend on which schema happens to use it first.
        "shared": dict(sorted(shelf.entries.items())),
    }


class _Shelf:
    """Keys come from the content, so an edit to the registry changes only the entries that it touches."""

    def __init__(self) -> None:
        self.entries: dict[str, Any] = {}
        # Each holds its schema too, so that no other can take its id.
        self._properties: dict[tuple[str, int], tuple[str, object]] = {}

    def put(self, label: str, entry: Any) -> str:
        digest = hashlib.sha256(json.dumps(entry).encode()).hexdigest()
        key = f"{label}#{digest[:_SHORT_DIGEST]}"
        if self.entries.setdefault(key, entry) != entry:
            key = f"{label}#{digest}"
            self.entries[key] = entry
        return key

    def pack(self, schema: Schema) -> Schema:
        packed = dict(schema)
        for keyword, value in schema.items():
            if keyword == "properties":
                packed[keyword] = [self._property(name, inner) for name, inner in value.items()]
            elif keyword in ("allOf", "anyOf"):
                packed[keyword] = [self.pack(entry) for entry in value]
            elif isinstance(value, dict):
                packed[keyword] = self.pack(value)
        return packed

    def _property(self, name: str, schema: Schema | bool) -> str:
        if (name, id(schema)) not in self._properties:
            packed = self.pack(schema) if isinstance(schema, dict) else schema
            self._properties[name, id(schema)] = self.put(name, [name, packed]), schema
        return self._properties[name, id(schema)][0]
