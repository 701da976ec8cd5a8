"""The resolved registry: every name checked and every rule decided.

Nodes are frozen and compare by identity. A type that is used twice is one object, so `functools.cache` can
remember work on it. Callers share what is remembered, and must not change it.
"""

from contractc.ir.conditions import Choice, Condition, Test, either, when_words
from contractc.ir.constraints import CONSTRAINTS, STYLES, Constraint, Pattern, range_words
from contractc.ir.documents import Caption, Document, ItemPattern, Layout, Section
from contractc.ir.formats import FORMATS
from contractc.ir.hosts import Hooks, HostTarget
from contractc.ir.members import Clause, Member, members_of
from contractc.ir.registry import Agent, Block, Loop, Registry, Skill, Task
from contractc.ir.targets import Page, Part, Prose, Script, Targets, Template
from contractc.ir.types import (
    AnyOf,
    AnyValue,
    Default,
    Enum,
    Field,
    ListOf,
    MapOf,
    Nullable,
    Record,
    Ref,
    Rule,
    Scalar,
    Type,
    Use,
    Variant,
    follow,
)
from contractc.ir.variants import branches_of, cases_of, with_requirements_settled
from contractc.ir.views import View
from contractc.ir.walking import (
    alternatives_of,
    cycle_in,
    innermost,
    is_recursive,
    layers_of,
    parts_of,
    records_in,
    shape_of,
    spelling_of,
    tags_of,
    takes_null,
    walk,
    without_null,
)

__all__ = [
    "CONSTRAINTS",
    "FORMATS",
    "STYLES",
    "Agent",
    "AnyOf",
    "AnyValue",
    "Block",
    "Caption",
    "Choice",
    "Clause",
    "Condition",
    "Constraint",
    "Default",
    "Document",
    "Enum",
    "Field",
    "Hooks",
    "HostTarget",
    "ItemPattern",
    "Layout",
    "ListOf",
    "Loop",
    "MapOf",
    "Member",
    "Nullable",
    "Page",
    "Part",
    "Pattern",
    "Prose",
    "Record",
    "Ref",
    "Registry",
    "Rule",
    "Scalar",
    "Script",
    "Section",
    "Skill",
    "Targets",
    "Task",
    "Template",
    "Test",
    "Type",
    "Use",
    "Variant",
    "View",
    "alternatives_of",
    "branches_of",
    "cases_of",
    "cycle_in",
    "either",
    "follow",
    "innermost",
    "is_recursive",
    "layers_of",
    "members_of",
    "parts_of",
    "range_words",
    "records_in",
    "shape_of",
    "spelling_of",
    "tags_of",
    "takes_null",
    "walk",
    "when_words",
    "with_requirements_settled",
    "without_null",
]
