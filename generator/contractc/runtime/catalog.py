"""Schemas and output blocks, put together from the catalog."""

import copy
from collections.abc import Mapping
from typing import Any

from .core.profiles import encoding_of
from .core.tables import GROUPS, Catalog
from .core.wording import quoted, unknown


def unpack_schema(catalog: Catalog, name: str, profile: str) -> dict[str, Any]:
    """A fresh copy, since providers' SDKs change the schemas that they are given."""

    def expanded(schema: Any) -> Any:
        if not isinstance(schema, dict):
            return schema
        whole = {keyword: expanded_keyword(keyword, value) for keyword, value in schema.items()}
        if whole.get("required") == "all":
            whole["required"] = list(whole["properties"])
        elif whole.get("required") == "as grouped":
            whole["required"] = [name for name, field in grouped(schema["properties"]) if "required" in field]
        if first := whole.pop("$first", None):
            whole["properties"] = {first: None, **whole["properties"]}
        return whole

    def grouped(given: dict[str, Any]) -> list[tuple[str, Any]]:
        return [field for group in given[GROUPS] for field in catalog["field_groups"][group].items()]

    def properties(given: dict[str, Any]) -> dict[str, Any]:
        if not isinstance(given.get(GROUPS), list):
            return given
        return {name: _for_profile(field, profile) for name, field in grouped(given)} | given | {GROUPS: None}

    def expanded_keyword(keyword: str, value: Any) -> Any:
        if keyword in ("properties", "$defs"):
            return {key: expanded(inner) for key, inner in properties(value).items() if inner is not None}
        if keyword in ("allOf", "anyOf"):
            return list(map(expanded, value))
        return expanded(value) if keyword != "default" and isinstance(value, dict) else copy.deepcopy(value)

    packed = _look_up(catalog, catalog["schemas"], "agent or type", name, profile)
    if isinstance(packed, str):
        raise ValueError(packed)
    schema: dict[str, Any] = expanded(packed)
    return schema


def unpack_block(catalog: Catalog, agent: str, profile: str) -> str:
    given = _look_up(catalog, catalog["blocks"], "agent", agent, profile)
    parts = (_for_profile(part, profile) if isinstance(part, dict) else part for part in given)
    lines = ([part] if isinstance(part, str) else catalog["field_lines"][part[0]] for part in parts)
    return "\n".join(line for group in lines for line in group)


def _look_up(catalog: Catalog, entries: Mapping[str, Any], kind: str, name: str, profile: str) -> Any:
    if name not in entries:
        raise LookupError(unknown(kind, name, entries))
    encoding_of(profile)
    if profile not in catalog["profiles"]:
        line = f"profiles: [{', '.join([*catalog['profiles'], profile])}]"
        advice = f"write `{line}` under {catalog['setting']} in the registry, then run `contractc generate`"
        raise LookupError(f"the profile {quoted(profile)} was not generated; {advice}")
    entry = entries[name]
    return _for_profile(entries[entry] if isinstance(entry, str) else entry, profile)


def _for_profile(entries: Mapping[str, Any], profile: str) -> Any:
    return next((entry for profiles, entry in entries.items() if profile in profiles.split()), None)
