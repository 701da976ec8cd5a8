"""What a value may be.

A type holds a declared one by name, as a `Ref` in its `of`, so a type can hold itself. The properties `type`,
`item`, `value` and `members` follow the name.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from contractc.diagnostics import Location
from contractc.ir.conditions import Choice, Condition
from contractc.ir.documents import Document


@dataclass(frozen=True, eq=False)
class Ref:
    name: str
    types: Mapping[str, Type] = field(repr=False)  # the registry's, or one agent's view of them


def follow(use: Use) -> Type:
    return use.types[use.name] if isinstance(use, Ref) else use


@dataclass(frozen=True, eq=False, kw_only=True)
class _Type:
    name: str | None = None  # set when it is a declared type, or an agent's view of one
    class_name: str | None = None  # in Python and TypeScript; without one, the type is spelt out
    description: str = ""
    example: Any = None
    limits: Mapping[str, Any] = field(default_factory=dict)  # by the keys of `CONSTRAINTS`
    meta: Mapping[str, Any] = field(default_factory=dict)
    at: Location


@dataclass(frozen=True, eq=False, kw_only=True)
class Scalar(_Type):
    kind: Literal["string", "integer", "number", "boolean"]


@dataclass(frozen=True, eq=False, kw_only=True)
class Enum(_Type):
    kind: Literal["enum"] = "enum"
    values: Mapping[Choice, str]  # each value, in order, to its meaning or ""; all texts or all integers

    @property
    def is_numeric(self) -> bool:
        return isinstance(next(iter(self.values)), int)


@dataclass(frozen=True, eq=False, kw_only=True)
class AnyValue(_Type):
    """Any JSON value, null included."""

    kind: Literal["any"] = "any"


@dataclass(frozen=True, eq=False, kw_only=True)
class ListOf(_Type):
    kind: Literal["list"] = "list"
    of: Use

    @property
    def item(self) -> Type:
        return follow(self.of)


@dataclass(frozen=True, eq=False, kw_only=True)
class MapOf(_Type):
    """An object with any text as its keys."""

    kind: Literal["map"] = "map"
    of: Use

    @property
    def value(self) -> Type:
        return follow(self.of)


@dataclass(frozen=True, eq=False, kw_only=True)
class Nullable(_Type):
    kind: Literal["nullable"] = "nullable"
    of: Use

    @property
    def value(self) -> Type:
        return follow(self.of)


@dataclass(frozen=True, eq=False, kw_only=True)
class AnyOf(_Type):
    """A union. A value belongs to the first member that it satisfies."""

    kind: Literal["union"] = "union"
    of: tuple[Use, ...]

    @property
    def members(self) -> tuple[Type, ...]:
        return tuple(map(follow, self.of))


class Default(NamedTuple):
    """A box, since null can be a default too."""

    value: Any


@dataclass(frozen=True, eq=False, kw_only=True)
class Field:
    name: str
    of: Use
    required: bool = False
    default: Default | None = None
    description: str = ""  # its own, or else that of its type, unless that is a record
    example: Any = None  # likewise
    injected: Literal["agent", "code"] | None = None  # who sets it, if no agent sends it
    was: tuple[str, ...] = ()
    at_least: str | None = None
    changed_files: bool = False  # a list of paths, or of records with exactly one path field
    heading: str = ""  # its column or label in a document
    preset: str | None = None  # what a document's template shows instead of a placeholder
    meta: Mapping[str, Any] = field(default_factory=dict)
    at: Location

    @cached_property
    def type(self) -> Type:
        return follow(self.of)


@dataclass(frozen=True, eq=False, kw_only=True)
class Variant:
    name: str
    class_name: str
    description: str = ""
    fields: tuple[Field, ...] = ()
    refined: tuple[Field, ...] = ()  # common fields, as this variant rewords or tightens them
    field_examples: Mapping[str, Any] = field(default_factory=dict)  # its own, for common fields
    requires: tuple[str, ...] = ()  # optional common fields that this variant must carry
    conditions: tuple[Condition, ...] = ()  # those declared on its own fields
    examples: tuple[Any, ...] = ()
    meta: Mapping[str, Any] = field(default_factory=dict)
    at: Location

    @property
    def required(self) -> tuple[str, ...]:
        """Gives the names of all that the variant requires beyond the record's required common fields."""
        return (*self.requires, *(own.name for own in self.fields if own.required))


class Rule(NamedTuple):
    """Guidance for the writer, with a line that breaks it and one that keeps it, if given."""

    text: str
    weak: str = ""
    good: str = ""


@dataclass(frozen=True, eq=False, kw_only=True)
class Record(_Type):
    kind: Literal["record"] = "record"
    name: str = ""  # empty only for the object around a `result`
    class_name: str = ""
    fields: tuple[Field, ...]  # the common ones; a discriminator's type is an Enum of the variants
    conditions: tuple[Condition, ...] = ()
    discriminator: str | None = None
    variants: tuple[Variant, ...] = ()
    document: Document | None = None
    rules: tuple[Rule, ...] = ()
    avoid: tuple[str, ...] = ()
    examples: tuple[Any, ...] = ()
    derived_from: tuple[str, ...] = ()  # nearest first

    @cached_property
    def by_name(self) -> Mapping[str, Field]:
        """Gives the common fields by their names."""
        return {common.name: common for common in self.fields}

    @cached_property
    def variant_index(self) -> Mapping[str, int]:
        """Gives each variant's position in `variants`."""
        return {variant.name: position for position, variant in enumerate(self.variants)}

    @property
    def all_fields(self) -> tuple[Field, ...]:
        """Gives the common fields, and then each variant's.

        Two variants may each have one of the same name.
        """
        return (*self.fields, *(own for variant in self.variants for own in variant.fields))

    @cached_property
    def is_stamped(self) -> bool:
        """Tells whether it has a field for the sender's name, so that `merge` lists it."""
        return any(own.injected == "agent" for own in self.all_fields)

    @cached_property
    def required_extra(self) -> tuple[str, ...]:
        """Gives what every variant requires, which a schema can list as plainly required."""
        if not self.variants:
            return ()
        first, *others = self.variants
        return tuple(name for name in first.required if all(name in other.required for other in others))

    def required_only_for(self, variant: Variant) -> tuple[str, ...]:
        """Gives what this variant requires and some other does not, which takes a conditional."""
        return tuple(name for name in variant.required if name not in self.required_extra)


Type: TypeAlias = Scalar | Enum | AnyValue | ListOf | MapOf | Nullable | AnyOf | Record
Use: TypeAlias = Type | Ref
