"""Agents, with their roles applied and their contracts narrowed."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from typing import Any

from contractc import ir
from contractc.diagnostics import Location
from contractc.frontend.host_settings import resolve_tools, warn_of_unknown_settings
from contractc.frontend.scope import BROKEN, Scope
from contractc.frontend.sources import Sources
from contractc.names import kebab_case
from contractc.runtime.wording import quoted, unknown
from contractc.yaml12 import Entry, Node

_OWN_KEYS = ("description", "tools", "model", "effort", "color")


class AgentResolver:
    def __init__(self, scope: Scope, root: Node, sources: Sources, *, in_plugin: bool) -> None:
        self.scope = scope
        self.sources = sources
        self.type_prefix = f"{kebab_case(root.text('name'))}:" if in_plugin else ""
        self.roles = {entry.name: entry.node for entry in root.entries_of("roles")}
        self.blocks = {
            name: None if node.invalid else sources.prose_at(node)
            for name, _, node in root.entries_of("blocks")
        }
        self.examples: list[tuple[str, Node]] = []

    def resolve_all(self, entries: list[Entry]) -> dict[str, ir.Agent]:
        for role in self.roles.values():  # even one that no agent has yet
            self.scope.known(role.items_of("blocks"), "block", self.blocks)
            for key in ("receives", "returns"):
                self.scope.record_at(role.get(key), key)
        agents = {entry.name: self._resolve(entry) for entry in entries}
        self._check_distinct(list(agents.values()))
        return agents

    def _resolve(self, entry: Entry) -> ir.Agent:
        name, key, own = entry
        spec, block_nodes = self._with_role(own)
        blocks = dict.fromkeys(self.scope.known(block_nodes, "block", self.blocks))
        frontmatter = self._frontmatter(spec)
        host_name = frontmatter.pop("name", name)
        host = spec.plain("host", "claude")
        view = ir.View(name, {node.value for node in spec.items_of("variants")})
        tools = resolve_tools(entry, spec, self.scope.problems)
        model = spec.plain("model")
        if spec.get("prompt") and spec.get("file"):
            self.scope.error(spec.place_of("file"), "give either `prompt` or `file`, not both")
        agent = ir.Agent(
            name=name,
            host=host,
            host_name=host_name,
            agent_type=f"{self.type_prefix}{host_name}" if host == "claude" else host_name,
            description=spec.plain("description", ""),
            tools=tools,
            has_wildcard=tools is None and "tools" in spec.entries,
            model=tuple(model) if isinstance(model, list) else model,
            effort=spec.plain("effort"),
            color=spec.plain("color"),
            frontmatter=frontmatter,
            prompt=self.sources.prose_at(spec.get("prompt")),
            file=self.sources.prose_at(spec.get("file")),
            blocks=tuple(ir.Block(block, source) for block in blocks if (source := self.blocks[block])),
            receives=self.scope.record_at(spec.get("receives"), "receives"),
            returns=self._returns(spec, view),
            variants=view.kept,
            examples=tuple(spec.plain("examples", ())),
            meta=spec.plain("meta", {}),
            at=key.at,
        )
        self.examples += [(name, example) for example in spec.items_of("examples") if agent.returns]
        if not own.invalid and (own.plain("role") in self.roles or "role" not in own.entries):
            warn_of_unknown_settings(agent, spec, self.scope.problems)
        return agent

    def _with_role(self, own: Node) -> tuple[Node, list[Node]]:
        """The agent's keys over its role's, and the blocks of both."""
        node = own.get("role")
        if not node or not self.scope.known([node], "role", self.roles):
            return own, own.items_of("blocks")
        role = self.roles[node.value]
        has_prose = "prompt" in own.entries or "file" in own.entries
        defaults = {
            key: role.entries[key] for key in role.entries if not (has_prose and key in ("prompt", "file"))
        }
        return replace(own, entries=defaults | own.entries), role.items_of("blocks") + own.items_of("blocks")

    def _frontmatter(self, spec: Node) -> dict[str, Any]:
        entries = [entry for entry in spec.entries_of("frontmatter") if not entry.node.invalid]
        for name, key, node in entries:
            # Other hosts write `tools` as a mapping, which is only passed on. A list would dodge the role.
            hides_tools = name == "tools" and (spec.get("allowed_tools") or not isinstance(node.value, dict))
            if hides_tools or (name in _OWN_KEYS and name in spec.entries):
                self.scope.error(
                    key.at, f"`{name}` is a key of the agent itself; take it out of `frontmatter`"
                )
        return {entry.name: entry.node.value for entry in entries}

    def _returns(self, spec: Node, view: ir.View) -> ir.Record | None:
        for key in ("variants", "examples"):
            if spec.get(key) and "returns" not in spec.entries:
                self.scope.error(spec.place_of(key), f"`{key}` is about what an agent returns; add `returns`")
        node = spec.get("returns")
        record = self.scope.record_at(node, "returns")
        if node is None or record is None:
            return None
        if record.variants:
            problem = f"{record.name} has variants, and no provider takes a choice at the root of a schema"
            self.scope.error(node.at, f"{problem}; wrap it in a record with a field of that type")
        returned = view.of(record)
        self.scope.count(returned, node.at)
        kept = {name for names in view.kept.values() for name in names}
        for stray in (item for item in spec.items_of("variants") if item.value not in kept):
            self._report_stray_variant(stray, record)
        for inner in ir.records_in(returned):
            self._check_variants_agree(inner, view.agent)
        return returned

    def _report_stray_variant(self, node: Node, record: ir.Record) -> None:
        inside = ir.records_in(record)
        names = [variant.name for inner in inside for variant in inner.variants]
        if node.value in names:
            message = (
                f"{quoted(node.value)} is only found inside a variant that this agent leaves out; add that"
            )
            self.scope.error(node.at, message)
        elif all(field.type is not BROKEN for inner in inside for field in inner.all_fields):
            self.scope.error(node.at, unknown("variant", node.value, names))

    def _check_variants_agree(self, record: ir.Record, agent: str) -> None:
        """One agent's prompt and schema declare each field once, so its variants must give it one type."""
        seen: dict[str, tuple[ir.Variant, ir.Field]] = {}
        for variant in record.variants:
            for field in variant.fields:
                other, first = seen.setdefault(field.name, (variant, field))
                if not _differ_at_most_in_limits(field.type, first.type):
                    both = f"variants {quoted(variant.name)} and {quoted(other.name)} (line {first.at.line})"
                    problem = f"{both} of agent {quoted(agent)} give {quoted(field.name)} different types"
                    self.scope.error(field.at, f"{problem}; make them equal, or rename one field")

    def _check_distinct(self, agents: list[ir.Agent]) -> None:
        error, warn = self.scope.error, self.scope.problems.warn
        for agent in agents:
            if type_entry := self.scope.declarations.get(agent.name):
                line = type_entry.key.at.line
                error(agent.at, f"{quoted(agent.name)} is also a type, on line {line}; rename one")
        for at, both in _sharing(agents, lambda agent: agent.name.casefold()):
            error(at, f"{both} differ only in case, as file names cannot; rename one")
        for at, both in _sharing(agents, lambda agent: agent.file and agent.file.path):
            error(at, f"{both} have the same `file`; to share prose, use `prompt`")
        for at, both in _sharing(agents, lambda agent: (agent.host, agent.host_name)):
            warn(at, "same_host_name", f"{both} have one name in their host, which loads only one")


def _sharing(agents: list[ir.Agent], trait: Callable[[ir.Agent], Hashable]) -> Iterator[tuple[Location, str]]:
    """The place of each agent that shares a trait with an earlier one, and the two in words."""
    first_with: dict[Hashable, ir.Agent] = {}
    for agent in filter(trait, agents):
        if (first := first_with.setdefault(trait(agent), agent)) is not agent:
            yield agent.at, f"agents {quoted(agent.name)} and {quoted(first.name)} (line {first.at.line})"


def _differ_at_most_in_limits(one: ir.Type, other: ir.Type) -> bool:
    if BROKEN in (one, other):
        return True
    if isinstance(one, ir.ListOf) and isinstance(other, ir.ListOf):
        return _differ_at_most_in_limits(one.item, other.item)
    if isinstance(one, ir.Scalar) and isinstance(other, ir.Scalar):
        return one.kind == other.kind
    return ir.shape_of(one) == ir.shape_of(other)
