"""Which classes and aliases the `models` module has, and what each inherits.

A record is a class and each of its variants a subclass. What an agent sends of a record is a subclass too,
which repeats only the fields that the agent narrows. A TypedDict may not narrow a field, so it repeats all.
"""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from contractc import ir
from contractc.diagnostics import Problems
from contractc.lowering.schema.json_schema import field_descriptions
from contractc.names import pascal_case
from contractc.runtime.core.wording import quoted
from contractc.targets.python.codegen import Definition, inheriting, reference
from contractc.targets.python.identifiers import PythonNames, class_name
from contractc.targets.python.literals import docstring
from contractc.targets.python.schemas import Schema, SchemaWriter, is_date

_INDENT = "    "


class Definitions:
    """The classes and aliases of one registry."""

    def __init__(self, registry: ir.Registry, names: PythonNames, problems: Problems) -> None:
        self.by_name: dict[str, Definition] = {}
        self.descriptions: dict[str, str] = {}  # of the aliases
        self._names = names
        self._declared = registry.types
        self._is_pydantic = registry.targets.python_style == "pydantic"
        self._problems = problems
        self._seen: set[str] = set()
        for type_ in registry.types.values():
            self._define(type_)
        for task in registry.tasks.values():
            for type_ in ir.types_in(task.returns) if task.returns and task.variants else ():
                self._define(type_, task.name)
            if task.returns and not task.returns.class_name:
                self._alias(names.of_contract(task.name), task.returns)

    @property
    def public(self) -> list[str]:
        return [name for name in self.by_name if not name.startswith("_")]

    def _define(self, type_: ir.Type, sender: str | None = None) -> None:
        if not type_.class_name or type_.class_name in self._seen:
            return
        self._seen.add(type_.class_name)
        if not isinstance(type_, ir.Record):
            self._alias(class_name(type_), type_)
        elif sender:
            self._view(type_, sender)
        else:
            self._record(type_)

    def _record(self, record: ir.Record) -> None:
        self._class(record, None, record.description, record=record.name)
        for variant in record.variants:
            self._seen.add(variant.class_name)
            self._class(ir.cases_of(record)[variant.name], record, variant.description, variant=variant.name)
        if record.variants:
            self._union(record)

    def _view(self, view: ir.Record, sender: str) -> None:
        declared = self._declared[view.name]
        assert isinstance(declared, ir.Record)
        if not view.variants:
            self._class(view, declared, view.description, sender=sender)
            return
        for variant in view.variants:
            if variant.class_name not in self._seen:
                case, whole = (ir.cases_of(record)[variant.name] for record in (view, declared))
                self._class(case, whole, variant.description, sender=sender)
        self._union(view)

    def _class(self, own: ir.Record, parent: ir.Record | None, description: str, /, **marks: str) -> None:
        """Adds a class. By its `marks` and those that it inherits, it is found for a checked value."""
        name = class_name(own)
        preamble = [docstring(description, _INDENT)] if description else []
        if self._is_pydantic:
            preamble += [
                f"__{mark}__ = {json.dumps(value, ensure_ascii=False)}" for mark, value in marks.items()
            ]
            self._model(name, own, parent, preamble)
        else:
            self._typed_dict(name, own.fields, preamble)

    def _typed_dict(self, name: str, fields: tuple[ir.Field, ...], preamble: list[str]) -> None:
        writer = self._writer(name)
        self._add(
            name,
            _object(fields, {field.name: writer.use(field.type) for field in fields}),
            writer.uses,
            writer.uses,
            preamble=preamble,
            docstrings={one.name: docstring(one.description, _INDENT) for one in fields if one.description},
            # In a class body, Python would normalize a key that is not ASCII, and mangle one such as `__x`.
            has_plain_keys=all(one.name.isascii() and not one.name.startswith("__") for one in fields),
        )

    def _model(self, name: str, record: ir.Record, parent: ir.Record | None, preamble: list[str]) -> None:
        distinct = self._with_own_attributes(record.fields)
        fields = [field for field in distinct if not (parent and _is_inherited(field, parent))]
        descriptions = _descriptions(record, fields)
        properties, uses = {}, []
        for field in fields:
            writer = self._writer(name + pascal_case(field.name))
            properties[field.name] = writer.use(field.type)
            if descriptions[field.name]:
                properties[field.name]["description"] = descriptions[field.name]
            if field.default:
                properties[field.name]["default"] = field.default.value
            uses += writer.uses
        bases = [class_name(parent)] if parent else []
        schema = _object(fields, properties) | (inheriting(*bases) if bases else {})
        attributes = {field.name: self._names.attribute(field.name) for field in fields}
        template_data = {
            "preamble": preamble,
            "attributes": attributes,
            "json_defaults": [
                field.name for field in fields if field.default and not _is_as_in_json(field.type)
            ],
        }
        # Annotations can wait until a class is first used, so it needs only its base.
        self._add(name, schema, [*bases, *uses], bases, **template_data)

    def _alias(self, name: str, type_: ir.Type) -> None:
        writer = self._writer(name)
        self._add(name, writer.spelt_out(type_), writer.uses, writer.uses)
        if type_.class_name and type_.description:
            self.descriptions[name] = type_.description

    def _union(self, record: ir.Record) -> None:
        members = [class_name(variant) for variant in record.variants]
        schema = reference(members[0])
        if len(members) > 1:
            tag = self._names.attribute(record.discriminator or "")
            schema = {"oneOf": [*map(reference, members)], "discriminator": tag}
        self._add(self._names.annotation(record), schema, members, members)

    def _add(
        self, name: str, schema: Schema, uses: list[str], needs: list[str], **template_data: Any
    ) -> None:
        self.by_name[name] = Definition(name, schema, uses, needs, template_data)

    def _writer(self, place: str) -> SchemaWriter:
        def name_of(type_: ir.Type) -> str:
            if type_.class_name:
                return self._names.annotation(type_)
            name = f"_{place.lstrip('_')}Item"
            while name in self.by_name:
                name += "_"
            self._add(name, {}, [], [])  # taken, before the types inside it look for names
            self._alias(name, type_)
            return name

        return SchemaWriter(name_of, with_limits=self._is_pydantic)

    def _with_own_attributes(self, fields: Iterable[ir.Field]) -> Iterable[ir.Field]:
        """Gives the fields that have an attribute to themselves, and reports the others."""
        first_with: dict[str, ir.Field] = {}
        for field in fields:
            attribute = self._names.attribute(field.name)
            if (first := first_with.setdefault(attribute, field)) is not field:
                both = f"{quoted(first.name)} ({first.at.seen_from(field.at)}) and {quoted(field.name)}"
                self._problems.error(field.at, f"fields {both} are both `{attribute}` in Python; rename one")
        return first_with.values()


def _object(fields: Iterable[ir.Field], properties: dict[str, Schema]) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": [one.name for one in fields if one.required],
    }


def _descriptions(record: ir.Record, fields: list[ir.Field]) -> dict[str, str]:
    """Gives each field's description as the `portable` profile has it, with its rules in words."""
    own = replace(record, name="", fields=tuple(fields), discriminator=None, variants=())
    return field_descriptions(own, "portable")


def _is_as_in_json(type_: ir.Type) -> bool:
    """Tells whether a value of the type is the same in Python as in JSON, as a record or a date is not."""
    return not any(isinstance(one, ir.Record) or is_date(one) for one in ir.types_in(type_))


def _is_inherited(field: ir.Field, parent: ir.Record) -> bool:
    above = parent.by_name.get(field.name)
    if above is None or above is field:
        return above is field
    said = [(one.required, one.description, _spelling(one.type)) for one in (field, above)]
    return said[0] == said[1]


def _spelling(type_: ir.Type) -> object:
    """Gives a value that is equal for two types that Python writes alike."""
    if type_.class_name:
        return type_.class_name
    values = list(type_.values) if isinstance(type_, ir.Enum) else None
    return type_.kind, type_.limits, values, [*map(_spelling, ir.parts_of(type_))]
