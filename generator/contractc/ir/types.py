"""What a value may be: scalars, enums, lists and records."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from contractc.diagnostics import Location

Layout: TypeAlias = Literal["text", "bullets", "numbered", "checklist", "table", "labels"]


class Pattern(NamedTuple):
    """One regular expression, spelt so that both engines match the same texts."""

    ecma: str  # for JSON Schema, and for `new RegExp(ecma, "u")`
    python: str  # for `re.search`, with no flags
    is_regular: bool  # no lookahead and no `\b`, which constrained decoders refuse


@dataclass(frozen=True, eq=False, kw_only=True)
class _Declared:
    """`name` is set when the type is exactly one that the registry declares."""

    name: str | None = None
    description: str = ""
    example: Any = None
    at: Location


@dataclass(frozen=True, eq=False, kw_only=True)
class Scalar(_Declared):
    kind: Literal["string", "integer", "number", "boolean"]
    minimum: float | None = None
    maximum: float | None = None
    min_length: int | None = None
    max_length: int | None = None
    pattern: Pattern | None = None
    style: Literal["line", "paragraph"] | None = None
    format: Literal["path"] | None = None
    sentences: tuple[int, int] | None = None
    lint: tuple[Literal["specific", "quantified"], ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Enum(_Declared):
    values: Mapping[str, str]  # each value, in order, to its meaning or ""


@dataclass(frozen=True, eq=False, kw_only=True)
class ListOf(_Declared):
    item: Type
    min_items: int | None = None
    max_items: int | None = None


class Test(NamedTuple):
    """Holds when `field` is present and, if `values` is given, has one of them."""

    field: str
    values: tuple[str, ...] | None = None


class Condition(NamedTuple):
    """`required`: `field` is present when every test holds. `only`: it is absent unless they all do."""

    effect: Literal["required", "only"]
    field: str
    when: tuple[Test, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Field:
    name: str
    type: Type
    required: bool = False
    description: str = ""  # its own, or else that of its scalar, enum or list type
    example: Any = None  # likewise
    injected: bool = False
    at_least: str | None = None
    changed_files: bool = False  # a list of paths, or of records with exactly one path field
    heading: str = ""  # its column or label in a document
    preset: str | None = None  # what a document's template shows instead of a placeholder
    at: Location


@dataclass(frozen=True, eq=False, kw_only=True)
class Variant:
    name: str
    class_name: str
    description: str = ""
    fields: tuple[Field, ...] = ()
    requires: tuple[str, ...] = ()  # optional common fields that this variant must carry
    conditions: tuple[Condition, ...] = ()  # those declared on its own fields
    examples: tuple[Any, ...] = ()
    meta: Mapping[str, Any] = field(default_factory=dict)
    at: Location

    @property
    def required(self) -> tuple[str, ...]:
        """All that it requires beyond the record's required common fields."""
        return (*self.requires, *(own.name for own in self.fields if own.required))


class Caption(NamedTuple):
    """A title or a heading. With a `field`, that field's value stands between `text` and `after`."""

    text: str
    field: str | None = None
    after: str = ""


class ItemPattern(NamedTuple):
    """A record on one line: `literals[0] fields[0] literals[1] ... fields[-1] literals[-1]`."""

    literals: tuple[str, ...]
    fields: tuple[str, ...]


class Section(NamedTuple):
    field: str
    heading: Caption  # binds no field but its own
    layout: Layout
    item: ItemPattern | None = None


class Document(NamedTuple):
    """Injected fields and the field bound in the title have no section.

    Records inside a document hold only scalars and enums, and have no variants.
    """

    title: Caption
    code_blocks: bool
    sections: tuple[Section, ...]


class Rule(NamedTuple):
    """Guidance for the writer, with a line that breaks it and one that keeps it, if given."""

    text: str
    weak: str = ""
    good: str = ""


@dataclass(frozen=True, eq=False, kw_only=True)
class Record:
    name: str
    class_name: str  # in Python and TypeScript; an agent's narrowed view has one of its own
    description: str = ""
    fields: tuple[Field, ...]  # the common ones; a discriminator's type is an Enum of the variants
    conditions: tuple[Condition, ...] = ()
    discriminator: str | None = None
    variants: tuple[Variant, ...] = ()
    document: Document | None = None
    rules: tuple[Rule, ...] = ()
    avoid: tuple[str, ...] = ()
    examples: tuple[Any, ...] = ()
    derived_from: tuple[str, ...] = ()  # nearest first
    at: Location

    @cached_property
    def by_name(self) -> Mapping[str, Field]:
        """The common fields."""
        return {common.name: common for common in self.fields}

    @cached_property
    def variant_index(self) -> Mapping[str, int]:
        """Each variant's position in `variants`."""
        return {variant.name: position for position, variant in enumerate(self.variants)}

    @property
    def all_fields(self) -> tuple[Field, ...]:
        """The common fields, then each variant's. Two variants may each have one of the same name."""
        return (*self.fields, *(own for variant in self.variants for own in variant.fields))

    @property
    def is_stamped(self) -> bool:
        """Whether it has an injected field, so that `merge` lists it."""
        return any(member.injected for member in self.all_fields)

    @cached_property
    def required_extra(self) -> tuple[str, ...]:
        """What every variant requires, which a schema can list as plainly required."""
        if not self.variants:
            return ()
        first, *others = self.variants
        return tuple(name for name in first.required if all(name in other.required for other in others))

    def required_only_for(self, variant: Variant) -> tuple[str, ...]:
        """What this variant requires and some other does not, which takes a conditional."""
        return tuple(name for name in variant.required if name not in self.required_extra)

    def case(self, variant: Variant) -> Record:
        """The plain record that one variant amounts to, with tests of the discriminator settled."""
        required = set(variant.requires)
        conditions = []
        for condition in (*self.conditions, *variant.conditions):
            left = tuple(test for test in condition.when if test.field != self.discriminator)
            applies = all(
                test.values is None or variant.name in test.values
                for test in condition.when
                if test.field == self.discriminator
            )
            if applies and left:
                conditions.append(condition._replace(when=left))
            elif applies and condition.effect == "required":
                required.add(condition.field)
            elif not applies and condition.effect == "only":
                conditions.append(condition)

        def settled(member: Field) -> Field:
            if member.name == self.discriminator:
                return replace(member, type=Enum(values={variant.name: variant.description}, at=member.at))
            return replace(member, required=True) if member.name in required else member

        return replace(
            self,
            class_name=variant.class_name,
            fields=tuple(map(settled, (*self.fields, *variant.fields))),
            conditions=tuple(conditions),
            discriminator=None,
            variants=(),
        )


Type: TypeAlias = Scalar | Enum | ListOf | Record


def innermost(type_: Type) -> Scalar | Enum | Record:
    """The type itself, or what its lists finally hold."""
    while isinstance(type_, ListOf):
        type_ = type_.item
    return type_


def records_in(root: Type) -> list[Record]:
    """Every record in a type, each once, outer ones first."""
    found: dict[Record, None] = {}

    def visit(type_: Type) -> None:
        record = innermost(type_)
        if isinstance(record, Record) and record not in found:
            found[record] = None
            for member in record.all_fields:
                visit(member.type)

    visit(root)
    return list(found)


def shape_of(type_: Type) -> Hashable:
    """Equal for two types that take the same values, whatever their descriptions say."""
    match type_:
        case Scalar():
            limits = (type_.minimum, type_.maximum, type_.min_length, type_.max_length)
            return type_.kind, limits, type_.pattern, type_.style
        case Enum():
            return frozenset(type_.values)
        case ListOf():
            return shape_of(type_.item), type_.min_items, type_.max_items
        case Record():
            return type_.name
