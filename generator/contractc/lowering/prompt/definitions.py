"""What a prompt says of each type in a contract: its form, and the notes that do not fit a placeholder."""

from collections.abc import Hashable, Iterator, Mapping
from typing import Any, NamedTuple

from contractc import ir
from contractc.json_text import compact
from contractc.lowering.phrases import definition_words, meanings_of, type_words
from contractc.lowering.prompt.encoding import as_sent, first_sendable, written_example
from contractc.lowering.prompt.form import INDENT, MARGIN, Form, field_remarks, shown_apart, with_limits
from contractc.lowering.prompt.naming import (
    MOST_NESTED,
    Named,
    has_own_notes,
    identity_of,
    named_types,
    sent_members,
    shown_parts,
)
from contractc.markdown_text import code, list_item, one_line, sentence
from contractc.runtime.core.profiles import Encoding
from contractc.runtime.core.wording import listed


class Definition(NamedTuple):
    """What is said of one type. Any part may be empty."""

    name: str
    description: str
    form: str  # only if the other forms refer to it by name
    notes: tuple[str, ...]  # lines of a markdown list
    example: str = ""
    rules: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not any(self[1:])


class Description(NamedTuple):
    """All that a prompt says of a value."""

    form: str
    is_named: bool  # whether a form refers to the value's own type
    definitions: tuple[Definition, ...]  # the first is that of the value's own type
    elsewhere: str  # which types an earlier task has defined


def describe(
    root: ir.Type, named: Named, encoding: Encoding, earlier: Mapping[Hashable, str], *, is_output: bool
) -> Description:
    """Gives the form of a value and its notes. `earlier` has, by identity, the task that defined a type."""

    def defining_task(type_: ir.Type) -> str | None:
        return earlier.get(identity_of(type_)) if type_ in named and type_ is not root else None

    writer = _Writer(Form(named, encoding), is_output)
    form, definitions = writer.form.code_block(root), [writer.definition(root)]
    by_task: dict[str, list[str]] = {}
    for type_ in ir.walk(root, parts=lambda one: () if defining_task(one) else shown_parts(one))[1:]:
        if task := defining_task(type_):
            by_task.setdefault(task, []).append(type_.name or "")
        elif type_ in named:
            definitions.append(writer.definition(type_)._replace(form=writer.form.code_block(type_)))
        elif has_own_notes(type_):
            definitions.append(writer.definition(type_))
    elsewhere = " ".join(
        f"{listed(names, most=len(names))} {'are' if names[1:] else 'is'} as for the task {code(key)}."
        for key, names in by_task.items()
    )
    return Description(form, root in named, tuple(definitions), elsewhere)


def field_lines(record: ir.Record) -> Iterator[tuple[str, list[str]]]:
    """Gives the lines that a block may have for each common field, by a key such as `Finding.id, notes`."""
    writer = _Writer(Form(named_types([record]), Encoding()), is_output=True)
    for member in (one for one in sent_members(record) if one.name in record.by_name):
        key = f"{record.name}.{member.name}"
        if notes := writer.member_notes(record, member):
            yield f"{key}, notes", notes
        if all(writer.form.fits_placeholder(field.type) for field, _ in member.forms):
            entry = writer.form.entry(member)
            for level in range(1, MOST_NESTED + 1):
                line = MARGIN + INDENT * level + entry
                yield f"{key}, level {level}", [f"{line},"]
                yield f"{key}, level {level}, last", [line]


class _Writer:
    def __init__(self, form: Form, is_output: bool) -> None:
        self.form = form
        self.is_output = is_output  # only a writer needs rules and examples

    def definition(self, type_: ir.Type) -> Definition:
        """Gives all that is said of the type but its form."""
        name, description = type_.name or "", one_line(type_.description)
        if isinstance(type_, ir.Enum):
            return Definition(name, description, "", tuple(f"- {one}" for one in meanings_of(type_)))
        if not isinstance(type_, ir.Record):
            words = f"{sentence(with_limits(definition_words(type_), type_))} {description}".rstrip()
            return Definition(
                name, words, "", tuple(f"- {one}" for one in self._meanings(*ir.parts_of(type_)))
            )
        notes = (line for member in sent_members(type_) for line in self.member_notes(type_, member))
        plain = Definition(name, description, "", tuple(notes))
        if not self.is_output:
            return plain
        return plain._replace(
            example=_example(type_, self.form.encoding),
            rules=tuple(list_item(_rule(rule)) for rule in type_.rules),
            avoid=tuple(map(list_item, type_.avoid)),
        )

    def _meanings(self, *types: ir.Type) -> list[str]:
        """Gives what the values of the enums in these types mean, unless a definition says so."""
        spelt_out = ir.walk(*types, parts=lambda one: () if has_own_notes(one) else ir.parts_of(one))
        enums = (one for one in spelt_out if isinstance(one, ir.Enum) and one not in self.form.named)
        return list(dict.fromkeys(meaning for enum in enums for meaning in meanings_of(enum)))

    def member_notes(self, record: ir.Record, member: ir.Member) -> list[str]:
        """Gives the lines that say what a field's placeholder does not, or all of it if it has none."""
        is_tag = member.name == record.discriminator and record not in shown_apart(record)
        remarks = [
            field_remarks(member, one, "" if is_tag else self._type_words(one.field.type))
            for one in member.forms
            if is_tag or not self.form.fits_placeholder(one.field.type)
        ]
        meanings = self._meanings(*(field.type for field, _ in member.forms))
        if not (any(remarks) or meanings):
            return []
        lead = f"- {code(member.name)}: {'; or '.join(filter(None, remarks))}".rstrip()
        return [lead, *(f"  - {meaning}" for meaning in meanings)]

    def _type_words(self, type_: ir.Type) -> str:
        """Gives words for a type where the notes need them, to say which records the form draws."""
        inner = ir.innermost(type_)
        is_explained = isinstance(inner, ir.Record) and not self._is_self_evident(inner)
        return type_words(type_) if is_explained or isinstance(inner, ir.AnyOf) else ""

    def _is_self_evident(self, record: ir.Record) -> bool:
        return record in self.form.named or self.definition(record).is_empty


def _example(record: ir.Record, encoding: Encoding) -> str:
    """Gives the author's example of the whole record or, failing that, those of its fields."""
    if (whole := written_example(record)) is not None:
        return f"- Example: {code(compact(as_sent(record, whole, encoding), spaces=False))}"
    pairs = [
        f"{compact(field.name)}:{compact(as_sent(field.type, value, encoding), spaces=False)}"
        for field, value in _field_examples(record)
    ]
    return f"- Example values: {code(','.join(pairs))}" if pairs else ""


def _field_examples(record: ir.Record) -> Iterator[tuple[ir.Field, Any]]:
    """Gives each field that has an example, with it. The common fields show those of the first variant."""
    refined = next((variant.field_examples for variant in record.variants if variant.field_examples), {})
    for member in sent_members(record):
        field = member.forms[0].field
        preset = field.preset if isinstance(field.type, ir.Scalar) else None
        written = [refined.get(field.name), field.example, preset, *_type_examples(field.type)]
        if (value := first_sendable(field.type, written)) is not None:
            yield field, value


def _type_examples(type_: ir.Type) -> list[Any]:
    """Gives the examples of a declared type, and of what it holds, each as a value of the whole type."""
    if isinstance(type_, ir.Record) or ir.is_recursive(type_):
        return [type_.example]
    held = [one for part in ir.parts_of(type_) for one in _type_examples(part) if one is not None]
    if isinstance(type_, ir.ListOf | ir.MapOf):
        held = [[one] if isinstance(type_, ir.ListOf) else {"<key>": one} for one in held]
    return [type_.example, *held]


def _rule(rule: ir.Rule) -> str:
    lines = [
        f"{label}: {compact(line)}" for label, line in (("Weak", rule.weak), ("Good", rule.good)) if line
    ]
    return " ".join([sentence(rule.text.strip()), *lines]) if lines else rule.text
