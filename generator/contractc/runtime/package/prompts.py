"""Whole prompts, which a package holds only if its registry asks for them."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from ..catalog import unpack_prompt
from ..core.tables import Catalog

Prompts: TypeAlias = Mapping[str, list[Any]] | None


def whole_prompt(
    catalog: Catalog, prompts: Prompts, agent: str, profile: str, variables: Mapping[str, str] | None
) -> str:
    if prompts is None:
        advice = "write `prompts: true` under targets.python in the registry, then run `contractc generate`"
        raise LookupError(f"the package holds no prompts; {advice}")
    return unpack_prompt(catalog, prompts, agent, profile, variables)
