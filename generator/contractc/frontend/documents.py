"""A record's form as markdown: its title, and the heading and layout of each field at every depth."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, TypeAlias

from contractc import ir
from contractc.frontend.item_patterns import BINDING, is_label, item_pattern
from contractc.frontend.scope import BROKEN, DeclaredField, Scope
from contractc.ir.documents import Place
from contractc.names import title_case
from contractc.runtime.core.wording import listed, quoted, unknown
from contractc.yaml12 import Node

Members: TypeAlias = Mapping[str, DeclaredField]
# What a record is written as, which limits the forms that its fields can take.
Holder: TypeAlias = Literal["sections", "item", "labels", "row", "pattern"]

_LIST_LAYOUTS: tuple[ir.Layout, ...] = ("bullets", "numbered", "checklist")
_TITLE_LEVEL = 2
_DEEPEST_LEVEL = 6


def label_of(name: str, spec: Node) -> str:
    """Gives a field's heading without the value that it may bind."""
    return (
        str(spec.plain("heading") or "").strip().replace(f"{{{name}}}", "").strip(" :")
        or title_case(name)
        or name
    )


def resolve_document(scope: Scope, record: Node, members: Members) -> ir.Document | None:
    spec = record.get("document")
    title_node = spec.get("title") if spec else None
    if spec is None or title_node is None:
        return None
    if "variants" in record.entries:
        scope.error(spec.at, "a document has one set of sections, so no variants; declare one for each")
    sent = _sent(members)
    title = _caption(scope, title_node, sent, is_title=True)
    own = _section(scope, sent[title.field], sent, "row", _TITLE_LEVEL) if title.field else None
    if own and not sent[own.field].field.required:
        scope.error(title_node.at, f"a title is always there; give {quoted(own.field)} `required: true`")
    sections = _sections(scope, sent, "sections", _TITLE_LEVEL, taken=[own.field, own.remark] if own else [])
    has_anchor = any(sent[each.field].field.required and each.place != "lead" for each in sections)
    if title.field and not (has_anchor or _has_words(title.text)):
        advice = f'make one required, or write some words first, as in "Name: {{{title.field}}}"'
        scope.error(
            title_node.at, f"a reader finds this by its first words or by a required section; {advice}"
        )
    return ir.Document(title, spec.plain("code_blocks", True), sections, spec.plain("strict", False), own)


def _sent(members: Members) -> Members:
    return {name: member for name, member in members.items() if not member.field.injected}


def _sections(
    scope: Scope, members: Members, holder: Holder, level: int, taken: Iterable[str | None] = ()
) -> tuple[ir.Section, ...]:
    """Gives the sections of a record under a heading of this level, but for the fields that are `taken`."""
    left_out = set(taken)
    shown = [member for name, member in members.items() if name not in left_out]
    remarks = [member.spec.plain("remark") for member in shown if member.field.type.kind == "enum"]
    shown = [member for member in shown if member.field.name not in remarks]
    _check_distinct(scope, (member.field for member in shown))
    free = {name: member for name, member in members.items() if name not in left_out}
    sections = tuple(
        _section(scope, member, free, holder, level + 1) for member in shown if _can_show(scope, member.field)
    )
    for index, section in enumerate(sections):
        spec = members[section.field].spec
        if section.remark and section.remark in (other.remark for other in sections[:index]):
            scope.error(
                spec.place_of("remark"),
                f"{quoted(section.remark)} takes another remark; add a field for this one",
            )
        if section.place == "lead" and index:
            scope.error(
                spec.place_of("heading"),
                "only the first field can do without a heading; move it up, or give it one",
            )
        names = (_folded(inner.heading.text) for earlier in sections[:index] for inner in _inside(earlier))
        if section.place == "label" and _folded(section.heading.text) in names:
            problem = f"the label {quoted(section.heading.text)} would be read as part of a field above it"
            scope.error(
                members[section.field].field.at, f"{problem}; give it another `heading`, or move it up"
            )
    return sections


def _inside(section: ir.Section) -> Iterator[ir.Section]:
    """Gives the sections and labels inside a section, at any depth. A list's are indented, and apart."""
    for inner in () if section.layout in _LIST_LAYOUTS else section.sections:
        if inner.place in ("section", "label"):
            yield inner
        yield from _inside(inner)


def _can_show(scope: Scope, field: ir.Field) -> bool:
    inner = field.type.item if isinstance(field.type, ir.ListOf) else field.type
    if isinstance(inner, ir.MapOf | ir.Nullable | ir.AnyOf | ir.AnyValue):
        noun = {"nullable": "null", "any": "any value"}.get(inner.kind, f"a {inner.kind}")
        problem = f"{quoted(field.name)} holds {noun}, which markdown cannot show"
        scope.error(field.at, f"{problem}; change its type, or take `document` off the record")
    elif isinstance(inner, ir.ListOf):
        scope.error(
            field.at, f"no layout can show a list of lists; make {quoted(field.name)} a list of records"
        )
    else:
        return inner is not BROKEN
    return False


def _caption(scope: Scope, node: Node, bindable: Members, is_title: bool = False) -> ir.Caption:
    text, *rest = BINDING.split(node.value)
    if not rest:
        return ir.Caption(text)
    if len(rest) > 2:
        scope.error(node.at, "a title or a heading binds one value at most; give the others sections")
    elif rest[0] not in bindable:
        scope.error(node.at, unknown("field", rest[0], bindable))
    elif not _fits_line(bindable[rest[0]]):
        scope.error(node.at, f"{quoted(rest[0])} does not fit on a line; bind a scalar or an enum")
    elif not (is_title or _has_words(text)):
        scope.error(
            node.at, f'a reader finds this by its first words; write some, as in "Name: {{{rest[0]}}}"'
        )
    else:
        return ir.Caption(text, rest[0], rest[1])
    return ir.Caption(text)


def _section(
    scope: Scope, member: DeclaredField, siblings: Members, holder: Holder, level: int
) -> ir.Section:
    field, spec = member.field, member.spec
    if holder == "pattern":  # the pattern says all that there is to say of its parts
        return ir.Section(field.name, ir.Caption(field.heading), "text", place="part")
    place = _place(member, holder)
    heading = ir.Caption(field.heading)
    if (node := spec.get("heading")) and node.value is True:
        scope.error(node.at, "a heading is a text, or false for none; put it in quotes")
    elif node and node.value and holder in ("sections", "item"):
        heading = _caption(scope, node, {field.name: member})
        if heading.field and place == "label":
            scope.error(node.at, "a label is followed by its value; give its name here, and a unit as `item`")
    layout = _layout(scope, member, is_chosen=holder in ("sections", "item") and place != "label")
    if place == "lead" and layout in ("labels", "sections") and isinstance(field.type, ir.Record):
        scope.error(
            spec.place_of("heading"), "a record needs a heading; give it one, or declare its fields here"
        )
    level -= place != "section"
    if level + (layout == "sections" and "item" in spec.entries) > _DEEPEST_LEVEL:
        problem = f"{quoted(field.name)} would need a heading deeper than markdown's {_DEEPEST_LEVEL} levels"
        scope.error(field.at, f"{problem}; give it `layout: label`, or nest less")
        return ir.Section(field.name, heading, "text")
    section = ir.Section(field.name, heading, layout, place=place, remark=_remark(scope, member, siblings))
    inner = ir.innermost(field.type)
    if isinstance(inner, ir.Record):
        return _with_record(scope, section, member, inner, level)
    if ticked := spec.get("ticked"):
        scope.error(
            ticked.at, "`ticked` names a field of each item; remove it, or make this a list of records"
        )
    if item := spec.get("item"):
        return section._replace(item=item_pattern(scope, item, {field.name: member}, quoted(field.name)))
    return section


def _place(member: DeclaredField, holder: Holder) -> Place:
    if holder in ("row", "labels"):
        return "part" if holder == "row" else "label"
    heading, layout = member.spec.plain("heading"), member.spec.plain("layout")
    if heading is False:
        return "lead"
    is_default = holder == "item" and not layout and not BINDING.search(member.spec.text("heading"))
    return "label" if layout == "label" or is_default else "section"


def _layout(scope: Scope, member: DeclaredField, is_chosen: bool) -> ir.Layout:
    """Gives the layout of a field's value. Under a label or in a cell, the type alone decides it."""
    field, spec = member.field, member.spec
    fitting = _layouts_for(field.type, has_item="item" in spec.entries, is_ticked="ticked" in spec.entries)
    layout: ir.Layout = spec.plain("layout", fitting[0])
    if layout in fitting and (is_chosen or layout in _LIST_LAYOUTS):
        return layout
    if is_chosen and layout in (*_LIST_LAYOUTS, "sections") and fitting == ("table",):
        need = "each item's heading needs" if layout == "sections" else "a record on one line needs"
        scope.error(spec.place_of("layout"), f'{need} an `item`, such as "{{a}}: {{b}}"')
    elif is_chosen and spec.plain("layout") != "label":
        problem = f"layout {quoted(layout)} cannot show {quoted(field.name)}"
        scope.error(spec.place_of("layout"), f"{problem}; use {listed([*fitting, 'label'], 'or')}")
    return fitting[0]


def _layouts_for(type_: ir.Type, *, has_item: bool, is_ticked: bool) -> tuple[ir.Layout, ...]:
    """Gives the layouts that can show a type, the default first."""
    if not isinstance(type_, ir.ListOf):
        return ("labels", "sections") if isinstance(type_, ir.Record) and not has_item else ("text",)
    if not isinstance(type_.item, ir.Record):
        return _LIST_LAYOUTS
    return ("checklist",) if is_ticked else (*_LIST_LAYOUTS, "sections") if has_item else ("table",)


def _with_record(
    scope: Scope, section: ir.Section, member: DeclaredField, record: ir.Record, level: int
) -> ir.Section:
    """Gives the section with the forms of the fields of the record that it holds."""
    at, node, members = member.field.at, member.spec.get("item"), _sent(scope.members.get(record.name, {}))
    if record.variants or not members:
        problem = f"{record.name} has {'variants' if record.variants else 'no fields'}"
        scope.error(at, f"{problem}, which a document cannot show; use a plain record")
        return section
    if ir.is_recursive(record):
        scope.error(
            at, f"{record.name} holds itself, which a document cannot show; derive a record that does not"
        )
        return section
    ticked = _ticked(scope, member, members, section.layout)
    members = {name: each for name, each in members.items() if name != ticked}
    item = None
    if node:
        is_heading, is_listed = section.layout == "sections", section.layout in _LIST_LAYOUTS
        item = item_pattern(scope, node, members, record.name, is_heading=is_heading, is_listed=is_listed)
    elif ticked and len(members) == 1:
        item = ir.ItemPattern(("", ""), tuple(members))
    elif ticked:
        scope.error(
            member.spec.place_of("ticked"), 'a record on one line needs an `item`, such as "{a}: {b}"'
        )
    in_line = {
        name: each
        for name, each in members.items()
        if item and (name in item.fields or not (section.layout == "sections" or is_label(each)))
    }
    for name, each in (members if section.layout == "table" else in_line).items():
        if not (_is_single(each.field.type) or (section.layout == "table" and _fits_line(each))):
            problem = f"{record.name}.{name} does not fit in a cell or in an item's line"
            scope.error(
                at,
                f"{problem}; make it a scalar or an enum, or put it under a heading with `layout: sections`",
            )
            return section
    parts = tuple(_section(scope, each, members, "pattern", level) for each in in_line.values())
    holders: dict[str, Holder] = {"table": "row", "sections": "item" if item else "sections"}
    holder = holders.get(section.layout, "labels")
    parts += _sections(scope, members, holder, level + (holder == "item"), taken=in_line)
    return section._replace(item=item, sections=parts, ticked=ticked)


def _ticked(scope: Scope, member: DeclaredField, members: Members, layout: ir.Layout) -> str | None:
    if not (node := member.spec.get("ticked")):
        return None
    if layout != "checklist":
        scope.error(node.at, "`ticked` is for a checklist; remove it, or make this a list of records")
    elif node.value not in members:
        scope.error(node.at, unknown("field", node.value, members))
    elif members[node.value].field.type.kind != "boolean":
        scope.error(node.at, f"a tick is true or false; give {quoted(node.value)} `type: boolean`")
    else:
        return str(node.value)
    return None


def _remark(scope: Scope, member: DeclaredField, siblings: Members) -> str | None:
    if not (node := member.spec.get("remark")):
        return None
    if not isinstance(member.field.type, ir.Enum) or "item" in member.spec.entries:
        scope.error(
            node.at, "a remark follows a bare enum value; remove it, or bind both fields in one `item`"
        )
    elif node.value not in siblings:
        scope.error(node.at, unknown("field", node.value, siblings))
    elif siblings[node.value].field.type.kind != "string":
        scope.error(node.at, f"a remark is text; give {quoted(node.value)} `type: string`")
    else:
        return str(node.value)
    return None


def _is_single(type_: ir.Type) -> bool:
    return isinstance(type_, ir.Scalar | ir.Enum)


def _fits_line(member: DeclaredField) -> bool:
    type_ = member.field.type
    return _is_single(type_) or (isinstance(type_, ir.Record) and "item" in member.spec.entries)


def _has_words(text: str) -> bool:
    return any(character.isalnum() for character in text)


def _folded(heading: str) -> str:
    """Gives a heading as a reader sees it, which passes over case, punctuation and a note in brackets."""
    return re.sub(r"(?<=\w)\s*[(\[].*|[\W_]+", "", heading).casefold()


def _check_distinct(scope: Scope, fields: Iterable[ir.Field]) -> None:
    seen: dict[str, ir.Field] = {}
    for field in fields:
        if (first := seen.setdefault(_folded(field.heading), field)) is not field:
            both = f"{quoted(field.name)} and {quoted(first.name)} ({first.at.seen_from(field.at)})"
            scope.error(field.at, f"the headings of {both} read alike; give one another `heading`")
