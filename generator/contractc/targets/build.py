"""What the targets share during one run."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from contractc import ir
from contractc.diagnostics import Problems
from contractc.ir.remembering import remembered_each
from contractc.lowering.tables.contracts import registry_tables
from contractc.runtime.core.tables import Catalog, Tables

# Gives a slow, pure function's answer for each text. It asks only about those that no earlier run did.
Memo: TypeAlias = Callable[[Callable[[list[str]], list[str]], list[str]], list[str]]


@dataclass(frozen=True)
class Build:
    registry: ir.Registry
    problems: Problems
    memo: Memo = remembered_each

    @cached_property
    def tables(self) -> Tables:
        return registry_tables(self.registry)

    @cached_property
    def catalog(self) -> Catalog:
        """Gives every schema and output block, for `direct` and the configured profiles."""
        from contractc.lowering.tables.catalog import (
            catalog_for,  # only the targets that ship code pay for it
        )

        return catalog_for(self.registry, self.registry.targets.profiles)

    @property
    def notice(self) -> str:
        """Gives the first comment of a generated file."""
        return f"Generated from {self.registry.file_name}. Edit that, then run `contractc generate`."

    def source_of(self, prose: ir.Prose | None) -> str:
        """Gives the place where an edit to a generated agent or skill belongs, for a message."""
        registry = self.registry.file_name
        return f"{prose.path}, which has its prose, or in {registry}" if prose else registry

    @property
    def python_header(self) -> str:
        """Gives the top of a generated Python module: the notice, and comments that keep formatters off."""
        notice = json.dumps(self.notice, ensure_ascii=False)[1:-1]
        return f"# {notice}\n# fmt: off\n# isort: skip_file\n# ruff: noqa\n"
