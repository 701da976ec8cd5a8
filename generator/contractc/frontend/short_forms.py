"""Rewrites the registry's short forms as its long ones, so that no later stage knows of them.

A field that is only a type gets its `type` key. A type that is declared in place moves to `types`, and its
name takes its place. Whatever is malformed stays as it is, for the check of the shape to report.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from contractc.diagnostics import Problems
from contractc.lowering.own_schemas import BUILT_IN_TYPES, KIND_KEYS, TYPE_KEYS, registry_schema
from contractc.names import pascal_case, prefixed
from contractc.runtime.core.wording import nearest, quoted
from contractc.yaml12 import Entry, Node

_DECLARING = ("enum", "fields", "from", "type", "name")
_ENDS = {"receives": "Input", "returns": "Output"}


def name_in_place(owner: str, part: str) -> str:
    """Gives the name of a type that is declared in place, from its record and its field."""
    return re.sub("[^A-Za-z0-9]", "", pascal_case(owner) + pascal_case(part))


def variant_name(record: str, variant: str) -> str:
    """Gives the name that a variant goes by as the record of its own fields."""
    return prefixed(variant, pascal_case(record))


def in_long_form(root: Node, problems: Problems) -> Node:
    """Gives one file of the registry with no short form in it. Every node keeps its place."""
    return _Rewriter(root, problems).file()


class _Rewriter:
    def __init__(self, root: Node, problems: Problems) -> None:
        self._root = root
        self._problems = problems
        self._written = {entry.name: entry for entry in root.entries_of("types")}
        self._types: dict[str, Entry] = {}

    def file(self) -> Node:
        for entry in self._written.values():
            self._declare(entry)
        root = self._root
        for section in ("roles", "agents"):
            root = _changed(root, section, lambda group: _each(group, self._agent))
        types = root.entries.get("types")
        if not self._types or (
            types and types.node.value is not None and not isinstance(types.node.value, dict)
        ):
            return root
        types = types or Entry("types", Node("types", root.at), Node({}, root.at))
        return root.with_entries(
            root.entries | {"types": types._replace(node=types.node.with_entries(self._types))}
        )

    def _declare(self, entry: Entry) -> None:
        name, spec = entry.name, self._with_fields_key(entry.node)
        self._types[name] = entry  # so that it comes before the types inside it
        item = name_in_place(name, "Item")
        spec = _changed(spec, "type", lambda node: self._use(node, item))
        spec = _changed(spec, "any_of", lambda node: self._members(node, item))
        spec = self._record(name, spec)
        spec = _changed(
            spec,
            "variants",
            lambda all_: _each(all_, lambda key, one: self._record(variant_name(name, key), one)),
        )
        self._types[name] = entry._replace(node=spec)

    def _record(self, name: str, spec: Node) -> Node:
        return _changed(
            spec, "fields", lambda fields: _each(fields, lambda key, one: self._field(name, key, one))
        )

    def _field(self, record: str, name: str, spec: Node) -> Node:
        spec = self._with_fields_key(spec)
        if spec.items or (isinstance(spec.value, str) and not _is_key_of_a_field(name, spec.value)):
            spec = Node({}, spec.at).with_entries({"type": _type_entry(spec)})
        elif "type" not in spec.entries and not spec.entries.keys().isdisjoint(KIND_KEYS):
            of_type = {key: entry for key, entry in spec.entries.items() if key in TYPE_KEYS}
            own = {key: entry for key, entry in spec.entries.items() if key not in TYPE_KEYS}
            spec = spec.with_entries({"type": _type_entry(spec.with_entries(of_type)), **own})
        return _changed(spec, "type", lambda node: self._use(node, name_in_place(record, name)))

    def _agent(self, name: str, spec: Node) -> Node:
        for key, word in _ENDS.items():
            if node := spec.get(key):
                spec = _with(spec, key, self._use(node, name_in_place(name, word)))
        return _changed(
            spec,
            "tasks",
            lambda tasks: _each(tasks, lambda key, one: self._agent(name_in_place(name, key), one)),
        )

    def _use(self, node: Node, name: str) -> Node:
        """Gives what stands after `type`, with a name for each type that is declared in it."""
        if node.items:
            return self._members(node, name)
        node = self._with_fields_key(node)
        if list(node.entries) == ["type"]:  # as JSON Schema spells it, and nothing new is declared
            return self._use(node.entries["type"].node, name)
        is_annotated_union = "any_of" in node.entries and len(node.entries) > 1
        if "map" in node.entries or not (is_annotated_union or node.entries.keys() & _DECLARING):
            node = _changed(node, "map", lambda value: self._use(value, name))
            return _changed(node, "any_of", lambda members: self._members(members, name))
        given = node.get("name")
        key = (
            Node(given.value if isinstance(given.value, str) else "", given.at)
            if given
            else Node(name, node.at)
        )
        spec = node.with_entries({word: entry for word, entry in node.entries.items() if word != "name"})
        other = self._written.get(key.value) or self._types.get(key.value)
        if other is None:
            self._declare(Entry(key.value, key, spec))
        elif other.key.at != key.at:  # a YAML alias repeats a declaration, and still means one type
            place = other.key.at.seen_from(key.at)
            problem = f"this type would be called {quoted(key.value)}, as is that on {place}"
            self._problems.error(key.at, f"{problem}; give it {'another' if given else 'a'} `name`")
        return key

    def _members(self, node: Node, name: str) -> Node:
        items = [self._use(item, name) for item in node.items]
        return (
            node if items == node.items else replace(node, items=items, value=[item.value for item in items])
        )

    def _with_fields_key(self, spec: Node) -> Node:
        """Gives the record that was meant where fields lack the line `fields:`, and reports that slip."""
        if not spec.entries.keys().isdisjoint(("type", *KIND_KEYS)):
            return spec
        strays = {name: entry for name, entry in spec.entries.items() if _looks_like_a_field(entry)}
        if not strays:
            return spec
        name, key, _ = next(iter(strays.values()))
        self._problems.error(
            key.at, f"{quoted(name)} looks like a field; put it, and any like it, under a line `fields:`"
        )
        return spec.with_entries({"fields": Entry("fields", key, spec.with_entries(strays))})


def _looks_like_a_field(entry: Entry) -> bool:
    first = (entry.node.items or [entry.node])[0]
    is_misspelt_key = nearest(entry.name, ["type", "any_of", "fields"])
    return first.plain("type", first.value) in BUILT_IN_TYPES and not is_misspelt_key


def _is_key_of_a_field(name: str, text: str) -> bool:
    """Tells whether it is more likely a key of the field above, indented too little, than a field."""
    return " " in text and name in registry_schema()["definitions"]["field"]["properties"]


def _type_entry(node: Node) -> Entry:
    return Entry("type", Node("type", node.at), node)


def _changed(mapping: Node, key: str, change: Callable[[Node], Node]) -> Node:
    node = mapping.get(key)
    return _with(mapping, key, change(node)) if node else mapping


def _with(mapping: Node, key: str, node: Node) -> Node:
    entry = mapping.entries[key]
    return (
        mapping
        if node is entry.node
        else mapping.with_entries(mapping.entries | {key: entry._replace(node=node)})
    )


def _each(mapping: Node, change: Callable[[str, Node], Node]) -> Node:
    entries = {name: Entry(name, key, change(name, node)) for name, key, node in mapping.entries.values()}
    return mapping if entries == mapping.entries else mapping.with_entries(entries)
