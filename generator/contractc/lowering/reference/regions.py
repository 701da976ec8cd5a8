"""The ready-made regions, such as `fields:Finding`, whose markers an author types into a page."""

from collections.abc import Mapping
from typing import TypeVar

from contractc import ir
from contractc.diagnostics import CommandError
from contractc.lowering.prompt.document_guide import document_guide
from contractc.lowering.prompt.loop_guide import loop_guide
from contractc.lowering.reference.tables import agents_table, fields_table, values_table, variants_table
from contractc.runtime.core.wording import nearest, quoted, unknown

_T = TypeVar("_T")
_KINDS = ("fields", "values", "variants", "document", "loop")


def ready_made(registry: ir.Registry, region: str) -> str | None:
    """Gives the region's markdown, or None if its name is not of this family."""
    kind, colon, name = region.partition(":")
    records = {record.name: record for record in registry.records}

    def among(types: Mapping[str, _T], what: str) -> _T:
        if name not in types and name in registry.types:
            raise CommandError.because(f"a `{kind}` region shows {what}, and {quoted(name)} is none")
        return _named(types, "type", name, region)

    if region == "agents":
        return agents_table(registry.agents.values()) or "There are no agents."
    if kind in _KINDS and not name:
        raise CommandError.because(f"a `{kind}` region needs a name; write it as `{kind}:NAME`")
    match kind:
        case "fields":
            return fields_table(among(records, "a record")) or "It has no fields."
        case "values":
            inner = {name: ir.without_null(type_) for name, type_ in registry.types.items()}
            enums = {name: type_ for name, type_ in inner.items() if isinstance(type_, ir.Enum)}
            return values_table(among(enums, "an enum"))
        case "variants":
            varied = {name: record for name, record in records.items() if record.variants}
            return variants_table(among(varied, "a record with `variants`"))
        case "document":
            documents = {name: record for name, record in records.items() if record.document}
            return document_guide(among(documents, "a record with `document`"))
        case "loop":
            return loop_guide(_named(registry.loops, "loop", name, region))
    if meant := nearest(kind, _KINDS) if colon else nearest(region, ["agents"]):
        raise CommandError.because(
            f"unknown region {quoted(region)}; did you mean {quoted(meant + colon + name)}?"
        )
    return None


def _named(known: Mapping[str, _T], kind: str, name: str, region: str) -> _T:
    if name not in known:
        raise CommandError.because(f"region {quoted(region)} names the {unknown(kind, name, known)}")
    return known[name]
