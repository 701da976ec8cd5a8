"""The tables that the module exports, and the names that they and the functions go by."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from contractc import ir
from contractc.diagnostics import Location, Problems
from contractc.lowering.tables.agent_rows import agent_row
from contractc.names import pascal_case
from contractc.runtime.core.wording import quoted, unknown
from contractc.targets.js.syntax import IDENTIFIER
from contractc.targets.js.variants import VariantTables, variant_tables

# Each function, with the parts that it needs.
_FUNCTIONS: Mapping[str, set[ir.Part]] = {
    **{name: {"checks"} for name in ("ContractError", "ask", "merge", "nextStep", "parse", "project")},
    **{name: {"checks"} for name in ("parsePartial", "retryPrompt", "validate")},
    "contract": {"checks", "schemas"},
    "outputBlock": {"blocks"},
    "prompt": {"prompts"},
    "schemaFor": {"schemas"},
}
_LOCAL_NAMES = {"contract": "standardSchema"}
# An alias of such a name wins, since registries could have those aliases before the functions came.
_YIELDING = ("ask", "contract", "parsePartial", "prompt")


class Exports(NamedTuple):
    agents: Mapping[str, Mapping[str, Any]]
    records: list[VariantTables]
    all_aliases: Mapping[str, str]
    parts: tuple[ir.Part, ...]

    @property
    def names(self) -> list[str]:
        """Gives the name of each export that is no alias."""
        tables = ["AGENTS", *(name for tables in self.records for name in tables.names)]
        functions = (name for name, needs in sorted(_FUNCTIONS.items()) if needs.issubset(self.parts))
        return [
            name for name in (*tables * ("tables" in self.parts), *functions) if name not in self.all_aliases
        ]

    @property
    def aliases(self) -> dict[str, str]:
        names = self.names
        return {alias: name for alias, name in self.all_aliases.items() if name in names}

    @property
    def locals(self) -> dict[str, str]:
        """Gives the name that the code has for each export and alias."""
        exported = {name: name for name in self.names} | self.aliases
        return {name: _LOCAL_NAMES.get(meant, meant) for name, meant in exported.items()}

    def only(self, agents: Iterable[str], types: Iterable[str], parts: tuple[ir.Part, ...]) -> "Exports":
        rows, kept = {name: self.agents[name] for name in agents}, set(types)
        records = [
            tables._replace(rows=[row for row in tables.rows if row["agent"].partition(".")[0] in rows])
            for tables in self.records
            if tables.record.name in kept
        ]
        return Exports(rows, records, self.all_aliases, parts)


def exports_of(registry: ir.Registry, problems: Problems) -> Exports:
    agents = {
        name: {_camel_case(key): value for key, value in agent_row(agent).items()}
        for name, agent in registry.agents.items()
    }
    exports = Exports(
        agents, variant_tables(registry, problems), registry.targets.js_aliases, registry.targets.js_parts
    )
    owners = _owners(exports, problems)
    for alias, name in exports.all_aliases.items():
        if reason := _why_no_alias(alias, name, owners, registry.targets.at["js"]):
            problems.error(registry.targets.at["js"], f"alias {quoted(alias)}: {reason}")
    return exports


@cache
def _camel_case(name: str) -> str:
    return name[0] + pascal_case(name)[1:]


def _owners(exports: Exports, problems: Problems) -> dict[str, ir.Record | None]:
    """Gives the record that each export belongs to, or None for those of the module itself."""
    owners: dict[str, ir.Record | None] = dict.fromkeys(("AGENTS", *_FUNCTIONS))
    for tables in exports.records:
        record = tables.record
        if taken := next((name for name in tables.names if name in owners), None):
            both = f"type {quoted(record.name)} and {_described(owners[taken], record.at)}"
            problems.error(record.at, f"{both} would both export {taken} in JavaScript; rename one")
        owners |= dict.fromkeys(tables.names, record)
    return owners


def _described(owner: ir.Record | None, here: Location) -> str:
    return f"type {quoted(owner.name)} ({owner.at.seen_from(here)})" if owner else "the module itself"


def _why_no_alias(alias: str, name: str, owners: Mapping[str, ir.Record | None], at: Location) -> str | None:
    if not IDENTIFIER.fullmatch(alias):
        return "not a JavaScript name; use letters, digits and _, starting with a letter"
    if alias in owners and alias not in _YIELDING:
        return f"{_described(owners[alias], at)} exports that name already; choose another"
    return None if name in owners else unknown("export", name, owners)
