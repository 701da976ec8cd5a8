"""Changes to how a record is written as markdown. Most of them leave stored documents unreadable."""

from collections.abc import Iterator, Mapping

from contractc import ir
from contractc.diagnostics import Location
from contractc.diff.changes import BREAKS, LOOSENS, Change, Effect, setting
from contractc.diff.renames import renames, with_new_names
from contractc.runtime.markdown.names import HeadingMatcher


def document_changes(subject: str, old: ir.Record, new: ir.Record) -> Iterator[Change]:
    if old.document and new.document:
        yield from _wording(
            subject, new.at, "title", _caption(old.document.title), _caption(new.document.title)
        )
        code_blocks = old.document.code_blocks, new.document.code_blocks
        effect = LOOSENS if new.document.code_blocks else Effect.REJECTS
        yield from setting(effect, subject, new.at, "code_blocks", *code_blocks)
        effect = Effect.REJECTS if new.document.strict else LOOSENS
        yield from setting(effect, subject, new.at, "strict", old.document.strict, new.document.strict)
        earlier = {section.field: section for section in old.document.sections}
        reader = HeadingMatcher(
            {section.field: {"text": section.heading.text} for section in new.document.sections}
        )
        for section in new.document.sections:
            if before := earlier.get(name := section.field):
                field, place = new.by_name[name], f"{subject}.{name}"
                yield from _heading_changes(place, field.at, before, section, reader)
                yield from _layout_changes(place, before, section, old.by_name[name], field)
    elif old.document:
        yield Change(BREAKS, subject, "is no longer a document, so its markdown is not read", new.at)
    elif new.document:
        yield Change(Effect.SURPRISES, subject, "is now a document, so agents send it as markdown", new.at)


def _heading_changes(
    subject: str, at: Location, old: ir.Section, new: ir.Section, reader: HeadingMatcher
) -> Iterator[Change]:
    """The reader overlooks some differences, such as a remark in brackets, so it is asked."""
    named = None if old.heading.field or new.heading.field else reader.match(old.heading.text)
    if named and named.key == new.field and not named.value:
        return setting(Effect.NONE, subject, at, "heading", old.heading.text, new.heading.text)
    return _wording(subject, at, "heading", _caption(old.heading), _caption(new.heading))


def _layout_changes(
    subject: str, old: ir.Section, new: ir.Section, old_field: ir.Field, new_field: ir.Field
) -> Iterator[Change]:
    at = new_field.at
    yield from setting(Effect.REJECTS, subject, at, "layout", old.layout, new.layout)
    before, after = ir.innermost(old_field.type), ir.innermost(new_field.type)
    item = _item(old.item, renames(before, after))
    yield from setting(Effect.REJECTS, subject, at, "item", item, _item(new.item, {}))
    if new.layout in ("table", "labels") and isinstance(before, ir.Record) and isinstance(after, ir.Record):
        parts = with_new_names(before, after).by_name
        for part in after.fields:
            if earlier := parts.get(part.name):
                yield from _wording(
                    f"{subject}.{part.name}", part.at, "heading", earlier.heading, part.heading
                )


def _wording(subject: str, at: Location, key: str, old: str, new: str) -> Iterator[Change]:
    """The reader ignores case."""
    effect = Effect.NONE if old.casefold() == new.casefold() else Effect.REJECTS
    return setting(effect, subject, at, key, old, new)


def _caption(caption: ir.Caption) -> str:
    return f"{caption.text}{{{caption.field}}}{caption.after}" if caption.field else caption.text


def _item(item: ir.ItemPattern | None, new_names: Mapping[str, str]) -> str | None:
    if item is None:
        return None
    pairs = zip(item.fields, item.literals[1:], strict=True)
    return item.literals[0] + "".join(
        f"{{{new_names.get(field, field)}}}{literal}" for field, literal in pairs
    )
