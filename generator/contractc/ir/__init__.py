"""The resolved registry: every reference followed and every rule decided.

Nodes are frozen and compare by identity. A type that is used twice is one object, so work on it can
be remembered per node.
"""

from contractc.ir.registry import Agent, Block, Loop, Prose, Registry, Script, Skill, Targets
from contractc.ir.types import (
    Caption,
    Condition,
    Document,
    Enum,
    Field,
    ItemPattern,
    Layout,
    ListOf,
    Pattern,
    Record,
    Rule,
    Scalar,
    Section,
    Test,
    Type,
    Variant,
    innermost,
    records_in,
    shape_of,
)
from contractc.ir.views import View

__all__ = [
    "Agent",
    "Block",
    "Caption",
    "Condition",
    "Document",
    "Enum",
    "Field",
    "ItemPattern",
    "Layout",
    "ListOf",
    "Loop",
    "Pattern",
    "Prose",
    "Record",
    "Registry",
    "Rule",
    "Scalar",
    "Script",
    "Section",
    "Skill",
    "Targets",
    "Test",
    "Type",
    "Variant",
    "View",
    "innermost",
    "records_in",
    "shape_of",
]
