"""What to generate, and where."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from contractc.diagnostics import Location
from contractc.ir.hosts import HostTarget

Part: TypeAlias = Literal["tables", "schemas", "blocks", "checks", "prompts"]  # of the JavaScript


class Prose(NamedTuple):
    """A hand-written file: its path from the registry's folder, and its text with LF and no BOM."""

    path: str
    text: str


class Script(NamedTuple):
    """A hand-written script that gets a `registry` region."""

    path: str
    agents: tuple[str, ...] | None  # None is all of them
    types: tuple[str, ...]  # beside those that its agents use
    profiles: tuple[str, ...]
    parts: tuple[Part, ...]
    at: Location


class Page(NamedTuple):
    """A hand-written markdown page whose regions are filled."""

    path: str
    at: Location


@dataclass(frozen=True, eq=False, kw_only=True)
class Template:
    """A template of the user's own, and where its text goes."""

    source: Prose
    text: str  # as it was written, without what keeps the line numbers of one in the registry
    path: str
    each: Literal["agents", "types"] | None
    region: str | None
    vars: Mapping[str, Any]  # values that only this entry gets
    at: Location


@dataclass(frozen=True, kw_only=True)
class Targets:
    paths: Mapping[str, str]  # each target that is on, to its folder from the registry's
    profiles: tuple[str, ...]
    schema_types: tuple[str, ...]
    python_style: Literal["pydantic", "stdlib"]
    python_absent: Literal["missing", "none"]
    python_snake_case: bool  # of attributes
    python_prompts: bool
    js_module: bool
    js_parts: tuple[Part, ...]
    js_aliases: Mapping[str, str]  # a new export name to the one that it stands for
    js_inline: tuple[Script, ...]
    docs_inline: tuple[Page, ...]
    templates: tuple[Template, ...]
    plugin_version: str
    plugin_author: str
    hosts: Mapping[str, HostTarget]  # those that are on
    at: Mapping[str, Location]  # where each target is set, or else the top of the registry
