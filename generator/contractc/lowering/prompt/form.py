"""Draws a type as a form: its JSON, with a placeholder in angle brackets for each value.

A placeholder is no JSON, so a model that copies one is refused, where a copied example would be accepted.
No `...` stands for further items, since small models copy that too.
"""

from collections.abc import Iterable
from typing import assert_never

from contractc import ir
from contractc.ir.members import FieldForm
from contractc.json_text import compact
from contractc.lowering.phrases import (
    all_limits,
    clauses_words,
    default_words,
    definition_words,
    field_limits,
    limits_words,
    test_words,
)
from contractc.lowering.prompt.naming import Named, has_own_notes, sent_members
from contractc.markdown_text import one_line
from contractc.runtime.core.profiles import Encoding

INDENT = "  "
MARGIN = "    "  # makes a code block, which unlike a fence no reply imitates


class Form:
    """Draws the types of one block, in the way that a profile sends them."""

    def __init__(self, named: Named, encoding: Encoding) -> None:
        self.named = named
        self.encoding = encoding

    def code_block(self, type_: ir.Type) -> str:
        """Gives the type's form, even if it is one that is named wherever it is used."""
        return MARGIN + self._drawn(type_, MARGIN)

    def _drawn(self, type_: ir.Type, indent: str) -> str:
        match type_:
            case ir.Enum() if _is_literal(type_):
                return compact(next(iter(type_.values)))
            case ir.Scalar() | ir.Enum() | ir.AnyValue():
                return f"<{self._spelt_out(type_)}>"
            case ir.ListOf():
                return f"[{self._value(type_.item, indent)}]"
            case ir.MapOf():
                value = self._value(type_.value, indent)
                pair = f'[{{"key": <string>, "value": {value}}}]'
                return pair if self.encoding.pairs else f"{{<key>: {value}}}"
            case ir.Nullable():
                return f"{self._value(type_.value, indent)} or null"
            case ir.AnyOf():
                return " or ".join(self._value(member, indent) for member in type_.members)
            case ir.Record():
                return " or ".join(self._object(record, indent) for record in shown_apart(type_))
            case _:
                assert_never(type_)

    def fits_placeholder(self, type_: ir.Type) -> bool:
        """Tells whether one placeholder stands for the whole value, and so can hold its field's words."""
        if type_ in self.named:
            return True
        if isinstance(type_, ir.Nullable | ir.ListOf):
            return self.fits_placeholder(ir.follow(type_.of))
        return isinstance(type_, ir.Scalar | ir.Enum | ir.AnyValue) and not _is_literal(type_)

    def entry(self, member: ir.Member, indent: str = "") -> str:
        """Gives a field's key and the form of its value."""
        return f"{compact(member.name)}: " + " or ".join(
            self._field(member, one, indent) for one in member.forms
        )

    def _value(self, type_: ir.Type, indent: str) -> str:
        return f"<{self._words(type_)}>" if self.fits_placeholder(type_) else self._drawn(type_, indent)

    def _words(self, type_: ir.Type) -> str:
        """Gives the words for a type that fits a placeholder."""
        if type_ in self.named:
            return type_.name or ""
        if self.named.isdisjoint(ir.layers_of(type_)):
            return self._spelt_out(type_)
        inner = self._words(ir.parts_of(type_)[0])
        if isinstance(type_, ir.ListOf):
            return f"list of ({inner})" if isinstance(type_.item, ir.Nullable) else f"list of {inner}"
        return f"{inner}{',' * inner.startswith('list ')} or null"

    def _spelt_out(self, type_: ir.Type) -> str:
        is_json_text = isinstance(ir.innermost(type_), ir.AnyValue) and self.encoding.json_text
        return definition_words(type_) + ", as JSON in a string" * is_json_text

    def _object(self, record: ir.Record, indent: str) -> str:
        lines = [indent + INDENT + self.entry(member, indent + INDENT) for member in sent_members(record)]
        return "\n".join(["{", ",\n".join(lines), f"{indent}}}"]) if lines else "{}"

    def _field(self, member: ir.Member, one: FieldForm, indent: str) -> str:
        type_ = one.field.type
        if self.fits_placeholder(type_):
            is_implied = not type_.limits.keys().isdisjoint(("format", "style"))  # they say that it is text
            return f"<{field_remarks(member, one, '' if is_implied else self._words(type_))}>"
        return self._drawn(type_, indent)


def shown_apart(record: ir.Record) -> Iterable[ir.Record]:
    """Gives a record's variants if they share only their tag, or else the record, with all their fields."""
    return ir.branches_of(record).values() if record.variants and len(record.fields) == 1 else [record]


def field_remarks(member: ir.Member, one: FieldForm, type_words: str) -> str:
    """Gives all that is said of a field, after the words for its type: limits, presence and description."""
    field, when = one
    is_optional = not member.required and all(clause.effect == "required" for clause in member.clauses)
    # Beside a condition, silence would not say that the field is always needed.
    presence = "optional" if is_optional else "always required" if member.required and member.clauses else ""
    rules = [
        ", ".join(filter(None, [type_words, *limits_words(field_limits(field)), presence])),
        *([f"when {test_words(when)}"] if when else []),
        *clauses_words(member.clauses),
        *([default_words(field.default)] if field.default else []),
    ]
    return ". ".join(filter(None, ["; ".join(filter(None, rules)), _description(field)]))


def with_limits(words: str, type_: ir.Type) -> str:
    return ", ".join([words, *limits_words(all_limits(type_))])


def _description(field: ir.Field) -> str:
    """Gives the field's description, unless it is that of a type whose own notes have it."""
    inner = ir.innermost(field.type)
    description = one_line(field.description or inner.description)
    return "" if has_own_notes(inner) and description == one_line(inner.description) else description


def _is_literal(type_: ir.Type) -> bool:
    return isinstance(type_, ir.Enum) and len(type_.values) == 1
