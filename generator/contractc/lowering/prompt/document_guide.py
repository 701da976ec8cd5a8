"""What the writer of a document is told: its template, each section's limits, and the record's rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from contractc import ir
from contractc.caching import cached_on_node
from contractc.lowering.phrases import clauses_words, default_words, field_limits, limits_words, meanings_of
from contractc.lowering.prompt.placeholders import placeholder
from contractc.lowering.tables.contracts import tables_for
from contractc.markdown_text import code, list_item, one_line, sentence
from contractc.runtime.core.contract import Contract
from contractc.templating import fill


@cached_on_node
def fenced_template(record: ir.Record) -> str:
    """Gives the document with a placeholder for each value, as a block of code."""
    from contractc.runtime.markdown import render_document  # a registry with no document never loads it

    contract = Contract(tables_for([record]), record.name)
    # The writer makes the template, so the reader takes it as soon as it is filled in.
    template = render_document(contract, _blanks(record))
    for text in contract.root["document"].get("placeholders", ()):
        # A pattern's own brackets will do. Without them, a single word would pass for a filled-in text.
        template = template.replace(f"[{text}]", text) if " " in text else template
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", template))])
    return f"{fence}markdown\n{template}{fence}"


@cached_on_node
def document_guide(record: ir.Record, level: int = 3) -> str:
    """Gives the guide as markdown. `level` is that of its own headings."""
    assert record.document is not None
    sections = [*record.document.sections, *filter(None, [record.document.title_section])]
    return fill(
        "documents/guide.md",
        description=list_item(record.description),
        template=fenced_template(record),
        code_blocks=record.document.code_blocks,
        strict=record.document.strict,
        must_tick=any(each.layout == "checklist" and not each.ticked for each in _at_any_depth(sections)),
        has_remarks=any(each.remark for each in _at_any_depth(sections)),
        notes=list(_notes(record, sections)),
        heading="#" * level,
        rules=[_rule(rule) for rule in record.rules],
        avoid=[list_item(text) for text in record.avoid],
    )


def _blanks(record: ir.Record) -> dict[str, Any]:
    return {field.name: _blank(field) for field in record.fields if not field.injected}


def _blank(field: ir.Field) -> Any:
    from contractc.runtime.markdown import Placeholder

    inner = ir.innermost(field.type)
    one: Any
    if isinstance(inner, ir.Record):
        one = _blanks(inner)
    elif field.preset and isinstance(inner, ir.Scalar) and inner.kind == "string":
        one = field.preset.strip()
    else:
        one = Placeholder(one_line(field.preset or placeholder(field)))
    return [one] if isinstance(field.type, ir.ListOf) else one


def _notes(record: ir.Record, sections: Sequence[ir.Section], ticked: str | None = None) -> Iterator[str]:
    """Gives a list item for each field of which the template does not say everything."""
    forms = {section.field: section for section in sections}
    remarks = {section.remark: record.by_name[section.field].heading for section in sections}
    for member in ir.members_of(record):
        field, section = record.by_name[member.name], forms.get(member.name)
        if field.injected:
            continue
        inner = ir.innermost(field.type)
        if isinstance(inner, ir.Record) and section:
            below = list(_notes(inner, section.sections, section.ticked))
        else:
            below = [f"- {meaning}" for meaning in meanings_of(inner)]
        where = "the item's box, `[x]` for true and `[ ]` for false" if field.name == ticked else ""
        where = (
            f"the words after the value of {code(remarks[field.name])}" if field.name in remarks else where
        )
        facts = [where, _presence(member, record.by_name), ", ".join(_facts(field, section))]
        words = " ".join(
            filter(None, [sentence("; ".join(filter(None, facts))), _unshown_description(field)])
        )
        if words or below:
            yield f"- {code(field.heading)}: {words}".rstrip()
            yield from (f"  {line}" for line in below)


def _facts(field: ir.Field, section: ir.Section | None) -> Iterator[str]:
    is_list, layout = isinstance(field.type, ir.ListOf), section and section.layout
    if isinstance(inner := ir.innermost(field.type), ir.Scalar) and inner.kind in ("integer", "number"):
        yield "each " * is_list + ("an integer" if inner.kind == "integer" else "a number")
    if layout == "labels":
        yield "indent every further line of a value by two spaces"
    if layout == "sections" and is_list:
        yield "one heading for each item"
    yield from limits_words(field_limits(field))
    if field.default:
        yield default_words(field.default)
    if is_list and field.required and not field.type.limits.get("min_items"):
        yield 'or "None"' if field_limits(field) else 'may be "None"'


def _at_any_depth(sections: Sequence[ir.Section]) -> Iterator[ir.Section]:
    for section in sections:
        yield section
        yield from _at_any_depth(section.sections)


def _presence(member: ir.Member, fields: Mapping[str, ir.Field]) -> str:
    """Gives the words for when a field must be there. They name other fields by their headings."""
    clauses = [
        clause._replace(when=tuple(test._replace(field=fields[test.field].heading) for test in clause.when))
        for clause in member.clauses
    ]
    is_optional = not member.required and all(clause.effect == "required" for clause in clauses)
    return "; ".join([*["optional"] * is_optional, *clauses_words(clauses)])


def _unshown_description(field: ir.Field) -> str:
    description = one_line(field.description or ir.innermost(field.type).description)
    return "" if description.removesuffix(".") in placeholder(field) else sentence(description)


def _rule(rule: ir.Rule) -> str:
    samples = (("Weak", rule.weak), ("Good", rule.good))
    return "\n".join(
        [list_item(rule.text), *(f"  - {label}: {one_line(line)}" for label, line in samples if line)]
    )
