"""A document as the table that drives the markdown reader and writer."""

from collections.abc import Sequence
from typing import Any

from contractc import ir
from contractc.lowering.prompt.placeholders import placeholder


def document_table(record: ir.Record, loops: Sequence[ir.Loop]) -> Any:
    """Gives the table of a record that is a document. The loops say which values let work through."""
    assert record.document is not None
    fields = {
        inner.name: {own.name: _field(inner, own, loops) for own in inner.fields}
        for inner in ir.records_in(record)
    }
    return _document(record.document) | {"fields": fields}


def _field(record: ir.Record, field: ir.Field, loops: Sequence[ir.Loop]) -> Any:
    table = _given(heading=field.heading, placeholder=placeholder(field))
    if readings := [values for loop in loops if (values := loop.passing(record, field.name)) is not None]:
        table["passes"] = list(dict.fromkeys(value for values in readings for value in values))
    return table


def _document(document: ir.Document) -> Any:
    sections = [
        _given(
            field=section.field,
            heading=_caption(section.heading),
            layout=section.layout,
            item=section.item and {"literals": [*section.item.literals], "fields": [*section.item.fields]},
        )
        for section in document.sections
    ]
    options = _given(code_blocks=document.code_blocks, strict=document.strict)
    return {"title": _caption(document.title), **options, "sections": sections}


def _caption(caption: ir.Caption) -> Any:
    return {"text": caption.text, **_given(field=caption.field, after=caption.after)}


def _given(**entries: Any) -> Any:
    return {key: value for key, value in entries.items() if value}
