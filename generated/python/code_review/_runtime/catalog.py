# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
"""Schemas and output blocks, taken out of the packed catalog."""

from collections.abc import Mapping
from typing import Any, TypeVar

from .tables import Catalog
from .wording import unknown

_Entry = TypeVar("_Entry")


def unpack_schema(catalog: Catalog, name: str, profile: str) -> dict[str, Any]:
    """A fresh copy, since providers' SDKs change the schemas that they are given."""
    packed = _look_up(catalog["schemas"], "agent or type", name, profile)
    if isinstance(packed, str):
        raise ValueError(packed)
    schema: dict[str, Any] = _expanded(packed, catalog["shared"])
    return schema


def unpack_block(catalog: Catalog, agent: str, profile: str) -> str:
    block: str = catalog["shared"][_look_up(catalog["blocks"], "agent", agent, profile)]
    return block


def _look_up(entries: Mapping[str, Mapping[str, _Entry]], kind: str, name: str, profile: str) -> _Entry:
    if name not in entries:
        raise LookupError(unknown(kind, name, entries))
    if profile not in entries[name]:
        advice = "a package holds those in targets.schemas.profiles"
        raise LookupError(f"{unknown('profile', profile, entries[name])} ({advice})")
    return entries[name][profile]


def _expanded(packed: Any, shared: Mapping[str, Any]) -> Any:
    if isinstance(packed, list):
        return [_expanded(item, shared) for item in packed]
    if not isinstance(packed, dict):
        return packed
    return {
        keyword: _properties(value, shared) if keyword == "properties" else _expanded(value, shared)
        for keyword, value in packed.items()
    }


def _properties(keys: list[str], shared: Mapping[str, Any]) -> dict[str, Any]:
    return {name: _expanded(schema, shared) for name, schema in (shared[key] for key in keys)}
