"""The JSON Schemas of the registry and of `resolve`, with their lists filled in from the compiler's records.

In the two files, the entry `"...": NAME` stands for the entries that `_lists` has under that name.
"""

import json
from pathlib import Path
from typing import Any

from contractc import ir
from contractc.hosts import HOSTS
from contractc.resources import PACKAGE
from contractc.runtime.core.profiles import ENCODINGS

BUILT_IN_TYPES = ("string", "integer", "number", "boolean", "any")
# A field may have one of these in place of `type`, and then the others too. The rest stay the field's own.
KIND_KEYS = ("enum", "fields", "from", "any_of", "map")
TYPE_KEYS = (
    *KIND_KEYS,
    *("name", "pick", "omit", "discriminator", "variants", "document", "rules", "avoid", "examples"),
)


def registry_schema() -> dict[str, Any]:
    """Gives the schema that a registry must meet."""
    return _filled(PACKAGE / "frontend" / "registry.schema.json")


def resolved_schema() -> dict[str, Any]:
    """Gives the schema of what `resolve` prints."""
    return _filled(PACKAGE / "lowering" / "resolved" / "resolved.schema.json")


def _filled(path: Path) -> dict[str, Any]:
    lists = _lists()

    def spread(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        entries = (lists[value].items() if key == "..." else [(key, value)] for key, value in pairs)
        return {key: value for group in entries for key, value in group}

    schema: dict[str, Any] = json.loads(path.read_bytes(), object_pairs_hook=spread)
    return schema


def _lists() -> dict[str, dict[str, Any]]:
    host_keys = {"description": "Keys for this host's agent file.", "type": "object"}
    return {
        "limit definitions": {key: dict(one.written) for key, one in ir.CONSTRAINTS.items()},
        "limits": {key: {"$ref": f"#/definitions/{key}"} for key in ir.CONSTRAINTS},
        "limit types": {
            key: {"type": one.written.get("type", "string")} for key, one in ir.CONSTRAINTS.items()
        },
        "profile names": {"enum": list(ENCODINGS)},
        "host names": {"enum": list(HOSTS)},
        "keys for hosts": dict.fromkeys(HOSTS, host_keys),
        "targets of hosts": {name: {"$ref": "#/definitions/host_target"} for name in HOSTS},
    }
