"""A document as the table that drives the markdown reader and writer."""

from collections.abc import Iterator, Sequence
from typing import Any

from contractc import ir
from contractc.lowering.prompt.placeholders import placeholder

_TITLE_LEVEL = 2


def document_table(record: ir.Record, loops: Sequence[ir.Loop]) -> Any:
    """Gives the table of a record that is a document. The loops say which values let work through."""
    document = record.document
    assert document is not None
    own = _section(record, document.title_section, loops, 0) if document.title_section else {"field": ""}
    fields = (field for inner in ir.records_in(record) for field in inner.fields if not field.injected)
    return {
        "title": own | {"heading": _caption(document.title), "level": _TITLE_LEVEL},
        "sections": [_section(record, section, loops, _TITLE_LEVEL) for section in document.sections],
        **_given(
            placeholders=sorted({text for field in fields if (text := placeholder(field))}),
            item_labels=sorted(set(_item_labels(document.sections))),
            code_blocks=document.code_blocks,
            strict=document.strict,
        ),
    }


def _section(record: ir.Record, section: ir.Section, loops: Sequence[ir.Loop], above: int) -> Any:
    """Gives the table of one field of a record whose own heading has the level `above`."""
    inner = ir.innermost(record.by_name[section.field].type)
    level = above + (section.place == "section")
    table = _field(record, section.field, loops) | {"heading": _caption(section.heading)}
    table |= _given(
        layout=section.layout != "text" and section.layout,
        place=section.place in ("label", "lead") and section.place,
        level=section.place in ("section", "lead") and level,
        item=section.item and {"literals": [*section.item.literals], "fields": [*section.item.fields]},
        remark=section.remark and _field(record, section.remark, loops),
    )
    if isinstance(inner, ir.Record):
        table["sections"] = [
            _section(inner, each, loops, level + bool(section.item)) for each in section.sections
        ]
        table |= _given(ticked=section.ticked and _field(inner, section.ticked, loops))
    return table


def _field(record: ir.Record, name: str, loops: Sequence[ir.Loop]) -> Any:
    field = record.by_name[name]
    inner = ir.innermost(field.type)
    table = {"field": name} | _given(
        required=field.required,
        conditional=any(condition.field == name for condition in record.conditions),
        kind=inner.kind not in ("string", "record") and inner.kind,
        values=isinstance(inner, ir.Enum) and list(inner.values),
        is_path=inner.limits.get("format") == "path",
        is_one_line="style" in inner.limits,
    )
    if readings := [values for loop in loops if (values := loop.passing(record, name)) is not None]:
        table["passes"] = list(dict.fromkeys(value for values in readings for value in values))
    return table | {"default": field.default.value} if field.default else table


def _item_labels(sections: Sequence[ir.Section], is_item: bool = False) -> Iterator[str]:
    for section in sections:
        if is_item and section.place == "label":
            yield section.heading.text
        yield from _item_labels(section.sections, section.layout == "sections" and bool(section.item))


def _caption(caption: ir.Caption) -> Any:
    return {"text": caption.text, **_given(field=caption.field, after=caption.after)}


def _given(**entries: Any) -> Any:
    """Gives the entries that are not false, empty or unset."""
    return {key: value for key, value in entries.items() if value}
