"""Changes to how a record is written as markdown. Most of them leave stored documents unreadable."""

from collections.abc import Iterator, Mapping, Sequence

from contractc import ir
from contractc.diagnostics import Location
from contractc.diff.changes import BREAKS, LOOSENS, Change, Effect, setting
from contractc.diff.renames import renames
from contractc.runtime.markdown.names import HeadingMatcher


def document_changes(subject: str, old: ir.Record, new: ir.Record) -> Iterator[Change]:
    before, after = old.document, new.document
    if before and after:
        title = before.title._replace(field=_renamed(before.title.field, renames(old, new)))
        yield from _wording(subject, new.at, "title", str(title), str(after.title))
        effect = LOOSENS if after.code_blocks else Effect.REJECTS
        yield from setting(effect, subject, new.at, "code_blocks", before.code_blocks, after.code_blocks)
        effect = Effect.REJECTS if after.strict else LOOSENS
        yield from setting(effect, subject, new.at, "strict", before.strict, after.strict)
        yield from _sections_changes(subject, old, new, before.sections, after.sections)
        if before.title_section and after.title_section:
            yield from _sections_changes(subject, old, new, [before.title_section], [after.title_section])
    elif before:
        yield Change(BREAKS, subject, "is no longer a document, so its markdown is not read", new.at)
    elif after:
        yield Change(Effect.SURPRISES, subject, "is now a document, so agents send it as markdown", new.at)


def _sections_changes(
    subject: str, old: ir.Record, new: ir.Record, before: Sequence[ir.Section], after: Sequence[ir.Section]
) -> Iterator[Change]:
    """Gives the changes to the forms of one record's fields, and of the records inside them."""
    names = renames(old, new)
    earlier = {_renamed(section.field, names): section for section in before}
    reader = HeadingMatcher({section.field: {"text": section.heading.text} for section in after})
    for section in after:
        if not (was := earlier.get(section.field)):
            continue
        field, place = new.by_name[section.field], f"{subject}.{section.field}"
        inner_old, inner_new = ir.innermost(old.by_name[was.field].type), ir.innermost(field.type)
        inner_names = renames(inner_old, inner_new) if was.sections else names
        if section.place != "lead":
            yield from _heading_changes(place, field.at, was, section, reader)
        item = was.item and was.item._replace(
            fields=tuple(inner_names.get(name, name) for name in was.item.fields)
        )
        settings = {
            "layout": (_form(was), _form(section)),
            "item": (item and str(item), section.item and str(section.item)),
            "ticked": (_renamed(was.ticked, inner_names), section.ticked),
            "remark": (_renamed(was.remark, names), section.remark),
        }
        for key, values in settings.items():
            yield from setting(Effect.REJECTS, place, field.at, key, *values)
        if (
            isinstance(inner_old, ir.Record)
            and isinstance(inner_new, ir.Record)
            and _form(was) == _form(section)
        ):
            in_line = section.item.fields if section.item else ()
            rest = [each for each in section.sections if each.field not in in_line]
            yield from _sections_changes(place, inner_old, inner_new, was.sections, rest)


def _form(section: ir.Section) -> str:
    """Gives the layout in words. Under a label, a list's own layout counts too."""
    if section.place in ("section", "part"):
        return section.layout
    how = "label" if section.place == "label" else "no heading"
    return how if section.layout == "text" else f"{how}, {section.layout}"


def _heading_changes(
    subject: str, at: Location, old: ir.Section, new: ir.Section, reader: HeadingMatcher
) -> Iterator[Change]:
    """Gives the change to a heading. The reader is asked, since it overlooks such things as a bracket."""
    named = None if old.heading.field or new.heading.field else reader.match(old.heading.text)
    if named and named.key == new.field and not named.value:
        return setting(Effect.NONE, subject, at, "heading", old.heading.text, new.heading.text)
    before = old.heading._replace(field=old.heading.field and new.field)
    return _wording(subject, at, "heading", str(before), str(new.heading))


def _wording(subject: str, at: Location, key: str, old: str, new: str) -> Iterator[Change]:
    """Gives the change between two spellings, of which the reader ignores the case."""
    effect = Effect.NONE if old.casefold() == new.casefold() else Effect.REJECTS
    return setting(effect, subject, at, key, old, new)


def _renamed(name: str | None, names: Mapping[str, str]) -> str | None:
    return name and names.get(name, name)
