"""Schemas, output blocks and whole prompts, put together from the catalog."""

import copy
from collections.abc import Callable, Mapping
from typing import Any

from .core.profiles import encoding_of
from .core.tables import GROUPS, Catalog
from .core.wording import quoted, unknown


def unpack_schema(catalog: Catalog, name: str, profile: str) -> dict[str, Any]:
    """Gives a fresh copy of a schema, since providers' SDKs change the schemas that they are given."""

    def whole(schema: Any) -> Any:
        if not isinstance(schema, dict):
            return schema
        if "properties" in schema:
            schema = {**schema, "properties": with_groups(schema["properties"])}
        if schema.get("required") == "all":
            schema["required"] = list(schema["properties"])
        return with_subschemas(schema, whole, copy.deepcopy)

    def with_groups(given: dict[str, Any]) -> dict[str, Any]:
        if not isinstance(groups := given.get(GROUPS), list):
            return given
        front = dict.fromkeys(list(given)[: list(given).index(GROUPS)])
        grouped = {key: field(group, key) for group in groups for key in catalog["field_schemas"][group]}
        merged = front | grouped | given
        return {key: inner for key, inner in merged.items() if inner is not None and key != GROUPS}

    def field(group: str, key: str) -> Any:
        entry = catalog["field_schemas"][group][key]
        return field(entry, key) if isinstance(entry, str) else _for_profile(entry, profile)

    packed = _from_catalog(catalog, catalog["schemas"], "agent or type", name, profile)
    if isinstance(packed, str):
        raise ValueError(packed)
    schema: dict[str, Any] = whole(packed)
    return schema


def with_subschemas(
    schema: Mapping[str, Any], change: Callable[[Any], Any], other: Callable[[Any], Any] = lambda data: data
) -> dict[str, Any]:
    """Gives the schema with `change` applied to each schema just inside it, and `other` to all the rest."""

    def changed(keyword: str, value: Any) -> Any:
        if keyword in ("properties", "$defs"):
            return {name: change(inner) for name, inner in value.items()}
        if keyword in ("allOf", "anyOf"):
            return list(map(change, value))
        return change(value) if keyword != "default" and isinstance(value, dict) else other(value)

    return {keyword: changed(keyword, value) for keyword, value in schema.items()}


def unpack_block(catalog: Catalog, agent: str, profile: str) -> str:
    """Gives the part of an agent's prompt that says what to return."""
    parts = _from_catalog(catalog, catalog["blocks"], "agent", agent, profile)
    lines = ([part] if isinstance(part, str) else catalog["field_lines"][part["field"]] for part in parts)
    return "\n".join(line for group in lines for line in group)


def unpack_prompt(
    catalog: Catalog,
    prompts: Mapping[str, list[Any]],
    agent: str,
    profile: str,
    variables: Mapping[str, str] | None = None,
) -> str:
    """Gives an agent's whole prompt. Each part of one is a text, a `variable` or the `output` block."""
    if agent not in prompts:
        raise LookupError(unknown("agent", agent, prompts))
    encoding_of(profile)
    parts, given = prompts[agent], variables or {}
    declared = [part["variable"] for part in parts if isinstance(part, dict) and "variable" in part]
    for name in (*given, *declared):
        if name not in declared:
            raise ValueError(f"the prompt of {quoted(agent)} has no variable {quoted(name)}; leave it out")
        if name not in given:
            raise ValueError(f"the prompt of {quoted(agent)} needs the variable {quoted(name)}")
        if not isinstance(given[name], str):
            raise TypeError(f"the variable {quoted(name)} must be a string")

    def text_of(part: dict[str, str]) -> str:
        return given[part["variable"]] if "variable" in part else unpack_block(catalog, agent, profile)

    return "".join(part if isinstance(part, str) else text_of(part) for part in parts)


def _from_catalog(catalog: Catalog, entries: Mapping[str, Any], kind: str, name: str, profile: str) -> Any:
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
    return next(entry for profiles, entry in entries.items() if profile in profiles.split())
