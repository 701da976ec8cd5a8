"""A record as one agent sends it: narrowed to that agent's variants, and without injected fields."""

from collections.abc import Collection
from dataclasses import replace

from contractc.ir.types import Enum, Field, ListOf, Record, Type, Variant, innermost
from contractc.names import pascal_case, prefixed


class View:
    """A record that has none of the `wanted` variants keeps all of its own."""

    def __init__(self, agent: str, wanted: Collection[str], *, keep_injected: bool = False) -> None:
        self.agent = agent
        self.wanted = wanted
        self.keep_injected = keep_injected
        self.kept: dict[str, tuple[str, ...]] = {}  # for each record that was narrowed
        self._views: dict[Record, Record] = {}

    def of(self, record: Record) -> Record:
        if record not in self._views:
            self._views[record] = self._view(record)
        return self._views[record]

    def _view(self, record: Record) -> Record:
        positions = sorted(record.variant_index[name] for name in self.wanted if name in record.variant_index)
        chosen = [record.variants[position] for position in positions]
        fields = self._fields(record.fields)
        base_differs = self._any_narrowed(record.fields)
        variants = tuple(self._variant(variant, base_differs) for variant in chosen or record.variants)
        if chosen:
            self.kept[record.name] = tuple(variant.name for variant in chosen)
            fields = tuple(
                self._tag(own, chosen) if own.name == record.discriminator else own for own in fields
            )
        if fields == record.fields and variants == record.variants:
            return record
        class_name = record.class_name
        if chosen or self._any_narrowed(record.all_fields):
            # An agent is often named after its variant, whose class has the prefixed name already.
            union = f"{class_name}From{pascal_case(self.agent)}"
            class_name = union if variants else prefixed(self.agent, class_name)
        return replace(record, class_name=class_name, fields=fields, variants=variants)

    def _variant(self, variant: Variant, base_differs: bool) -> Variant:
        fields = self._fields(variant.fields)
        if base_differs or self._any_narrowed(variant.fields):
            return replace(variant, fields=fields, class_name=prefixed(self.agent, variant.class_name))
        return variant if fields == variant.fields else replace(variant, fields=fields)

    def _fields(self, fields: tuple[Field, ...]) -> tuple[Field, ...]:
        sent = ((own, self._type(own.type)) for own in fields if self.keep_injected or not own.injected)
        return tuple(own if type_ is own.type else replace(own, type=type_) for own, type_ in sent)

    def _type(self, type_: Type) -> Type:
        if isinstance(type_, ListOf):
            item = self._type(type_.item)
            return type_ if item is type_.item else replace(type_, item=item, name=None)
        return self.of(type_) if isinstance(type_, Record) else type_

    def _any_narrowed(self, fields: tuple[Field, ...]) -> bool:
        held = (innermost(own.type) for own in fields)
        return any(isinstance(one, Record) and self.of(one).class_name != one.class_name for one in held)

    def _tag(self, tag: Field, chosen: list[Variant]) -> Field:
        assert isinstance(tag.type, Enum)
        meanings = {variant.name: tag.type.values[variant.name] for variant in chosen}
        return replace(tag, type=replace(tag.type, values=meanings))
