"""The statements that hold a whole registry: the same text in the module and in a script.

None has a side effect, so a bundler keeps only those that a program's imports lead to.
"""

from collections.abc import Iterator
from typing import Any

from contractc import ir
from contractc.lowering.tables.contracts import registry_tables
from contractc.lowering.tables.literals import literal
from contractc.resources import TEMPLATES
from contractc.runtime.core import limits
from contractc.runtime.core.profiles import ENCODINGS
from contractc.runtime.core.tables import Catalog
from contractc.runtime.core.wording import KINDS
from contractc.targets.build import Build
from contractc.targets.js.exports import Exports
from contractc.targets.prompts import prompt_table
from contractc.templating import fill

# The port of `contractc.runtime`. Its files share one scope, since a script cannot import.
_CHECKER = ("contract", "messages", "scalar_checks", "unions", "checker", "conversion", "replies")
_READERS = ("decoding", "ask", "partial_prefixes", "partial_shaping", "partial_drafts")

_LIMITS = {
    "bytes": limits.MAX_REPLY_BYTES,
    "depth": limits.MAX_DEPTH,
    "listed": limits.LISTED_FAULTS,
    "mostListed": limits.MAX_LISTED_FAULTS,
    "counted": limits.MAX_COUNTED_FAULTS,
}


def body(build: Build, registry: ir.Registry, exports: Exports, catalog: Catalog) -> str:
    """Gives the statements for `registry`, which is the build's own or a part of it."""
    files = list(_runtime_files(registry, exports.parts))
    constants = list(_constants(registry, catalog, files))
    if "prompts" in files:
        constants.append(("PROMPTS", prompt_table(build.registry, registry.agents), 2))
    sources = ((TEMPLATES / "js" / "runtime" / f"{name}.js").read_text(encoding="utf-8") for name in files)
    return fill(
        "js/body.js",
        literal=lambda value, open_levels=1: literal(value, "javascript", open_levels),
        exports=exports,
        constants=constants,
        runtime="\n".join(sources),
    ).rstrip()


def catalog_parts(parts: tuple[ir.Part, ...]) -> list[str]:
    """Gives those of the parts that read the catalog. A whole prompt needs the blocks too."""
    held = {*parts, "blocks"} if "prompts" in parts else set(parts)
    return [part for part in ("schemas", "blocks", "prompts") if part in held]


def _runtime_files(registry: ir.Registry, parts: tuple[ir.Part, ...]) -> Iterator[str]:
    """Gives the files of the runtime that these parts of this registry need."""
    if parts != ("tables",):
        yield from ("values", "wording")
    if from_catalog := catalog_parts(parts):
        yield from ("catalog", *from_catalog)
    if "checks" in parts:
        yield "faults"
        yield from (*_CHECKER, *_READERS) if registry.contracts else ["no_contracts"]
        yield "loops" if registry.loops else "no_loops"
        if "schemas" in parts and registry.contracts:
            yield "standard_schema"


def _constants(registry: ir.Registry, catalog: Catalog, files: list[str]) -> Iterator[tuple[str, Any, int]]:
    """Gives each table that those files read, with how many of its levels have an entry to a line."""
    if "checker" in files:
        yield "TABLES", registry_tables(registry), 2
        yield "KINDS", KINDS, 1
    if "catalog" in files:
        yield "HELD", {"profiles": catalog["profiles"], "setting": catalog["setting"]}, 1
    if "schemas" in files:
        yield "SCHEMAS", catalog["schemas"], 1
        yield "FIELD_SCHEMAS", catalog["field_schemas"], 1
    if "blocks" in files:
        yield "BLOCKS", catalog["blocks"], 1
        yield "FIELD_LINES", catalog["field_lines"], 1
    if "catalog" in files or "checker" in files:
        encodings = {
            name: {key: True for key, on in one._asdict().items() if on} for name, one in ENCODINGS.items()
        }
        yield "ENCODINGS", encodings, 1
    if "faults" in files:
        yield "LIMITS", _LIMITS, 0
