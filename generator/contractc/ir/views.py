"""The types as one agent sends them: narrowed to that agent's variants, and without injected fields."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import assert_never

from contractc.caching import cached_on_node
from contractc.ir.types import (
    AnyOf,
    AnyValue,
    Enum,
    Field,
    ListOf,
    MapOf,
    Nullable,
    Record,
    Ref,
    Scalar,
    Type,
    Use,
    Variant,
    follow,
)
from contractc.ir.walking import is_recursive, records_in
from contractc.names import pascal_case, prefixed


class View(Mapping[str, Type]):
    """The declared types by name. A record that has none of the `wanted` variants keeps all of its own.

    What the view leaves unchanged stays the same object, so work on it is shared between agents.
    """

    def __init__(
        self, types: Mapping[str, Type], agent: str, wanted: Collection[str], *, keep_injected: bool = False
    ) -> None:
        self._types = types
        self._agent = agent
        self._wanted = wanted
        self._keep_injected = keep_injected
        self._views: dict[str, Type] = {}

    def __getitem__(self, name: str) -> Type:
        if name not in self._views:
            declared = self._types[name]
            self._views[name] = self._view(declared) if self._differs(declared) else declared
        return self._views[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._types)

    def __len__(self) -> int:
        return len(self._types)

    def of(self, use: Use) -> Use:
        type_ = follow(use)
        if not self._differs(type_):
            return use
        return Ref(type_.name, self) if type_.name else self._view(type_)

    def kept_in(self, view: Type) -> dict[str, tuple[str, ...]]:
        """Gives the variants that are kept, for each record that is narrowed."""
        narrowed = (record for record in records_in(view) if self._chosen(record))
        return {record.name: tuple(record.variant_index) for record in narrowed}

    def _chosen(self, record: Record) -> list[Variant]:
        positions = sorted(
            record.variant_index[name] for name in self._wanted if name in record.variant_index
        )
        return [record.variants[position] for position in positions]

    def _is_narrowed(self, *types: Type) -> bool:
        return any(record.variants and self._chosen(record) for one in types for record in records_in(one))

    def _differs(self, type_: Type) -> bool:
        return self._is_narrowed(type_) or (not self._keep_injected and _holds_injected(type_))

    def _view(self, type_: Type) -> Type:
        match type_:
            case Scalar() | Enum() | AnyValue():
                return type_
            case ListOf() | MapOf() | Nullable():
                return replace(type_, of=self.of(type_.of), class_name=self._alias_name(type_))
            case AnyOf():
                return replace(type_, of=tuple(map(self.of, type_.of)), class_name=self._alias_name(type_))
            case Record():
                return self._record(type_)
            case _:
                assert_never(type_)

    def _alias_name(self, type_: Type) -> str | None:
        """Gives the class name of a narrowed type that holds itself.

        Any other is spelt out, and needs none.
        """
        if not (type_.class_name and self._is_narrowed(type_)):
            return type_.class_name
        return prefixed(self._agent, type_.class_name) if is_recursive(type_) else None

    def _record(self, record: Record) -> Record:
        chosen = self._chosen(record)
        fields = self._fields(record.fields)
        base_differs = self._is_narrowed(*(own.type for own in record.fields))
        variants = tuple(self._variant(variant, base_differs) for variant in chosen or record.variants)
        if chosen:
            fields = tuple(_tag(own, chosen) if own.name == record.discriminator else own for own in fields)
        class_name = record.class_name
        if self._is_narrowed(record):
            # An agent is often named after its variant, whose class has the prefixed name already.
            union = f"{class_name}From{pascal_case(self._agent)}"
            class_name = union if variants else prefixed(self._agent, class_name)
        return replace(record, class_name=class_name, fields=fields, variants=variants)

    def _variant(self, variant: Variant, base_differs: bool) -> Variant:
        view = replace(variant, fields=self._fields(variant.fields), refined=self._fields(variant.refined))
        if base_differs or self._is_narrowed(*(own.type for own in variant.fields)):
            return replace(view, class_name=prefixed(self._agent, variant.class_name))
        return view

    def _fields(self, fields: tuple[Field, ...]) -> tuple[Field, ...]:
        sent = ((own, self.of(own.of)) for own in fields if self._keep_injected or not own.injected)
        return tuple(own if use is own.of else replace(own, of=use) for own, use in sent)


@cached_on_node
def _holds_injected(type_: Type) -> bool:
    return any(own.injected for record in records_in(type_) for own in record.all_fields)


def _tag(tag: Field, chosen: list[Variant]) -> Field:
    assert isinstance(tag.type, Enum)
    meanings = {variant.name: tag.type.values[variant.name] for variant in chosen}
    return replace(tag, of=Enum(values=dict(meanings.items()), at=tag.at))
