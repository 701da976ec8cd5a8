"""A record's form as markdown: its title, and each field's heading and layout."""

import re
from collections.abc import Iterable, Mapping

from contractc import ir
from contractc.diagnostics import Location
from contractc.frontend.scope import BROKEN, DeclaredField, Scope
from contractc.names import title_case
from contractc.runtime.core.wording import listed, quoted, unknown
from contractc.yaml12 import Node

_BINDING = re.compile(r"\{([^{}]+)\}")
_LIST_LAYOUTS: tuple[ir.Layout, ...] = ("bullets", "numbered", "checklist")


def label_of(name: str, spec: Node) -> str:
    """A field's heading without the value that it may bind."""
    return spec.text("heading").replace(f"{{{name}}}", "").strip(" :") or title_case(name) or name


def resolve_document(scope: Scope, record: Node, members: Mapping[str, DeclaredField]) -> ir.Document | None:
    spec = record.get("document")
    title_node = spec.get("title") if spec else None
    if spec is None or title_node is None:
        return None
    if "variants" in record.entries:
        scope.error(spec.at, "a document has one set of sections, so no variants; declare one for each")
    sent = {name: member for name, member in members.items() if not member.field.injected}
    title = _caption(scope, title_node, sent)
    if title.field and not sent[title.field].field.required:
        scope.error(title_node.at, f"a title is always there; give {quoted(title.field)} `required: true`")
    shown = [member for name, member in sent.items() if name != title.field]
    _check_distinct(scope, (member.field for member in shown))
    sections = [_section(scope, member) for member in shown if _can_show(scope, member.field)]
    return ir.Document(title, spec.plain("code_blocks", True), tuple(sections), spec.plain("strict", False))


def _can_show(scope: Scope, field: ir.Field) -> bool:
    inner = field.type.item if isinstance(field.type, ir.ListOf) else field.type
    if isinstance(inner, ir.MapOf | ir.Nullable | ir.AnyOf | ir.AnyValue):
        noun = {"nullable": "null", "any": "any value"}.get(inner.kind, f"a {inner.kind}")
        problem = f"{quoted(field.name)} holds {noun}, which markdown cannot show"
        scope.error(field.at, f"{problem}; change its type, or take `document` off the record")
        return False
    return inner is not BROKEN


def _caption(scope: Scope, node: Node, bindable: Mapping[str, DeclaredField]) -> ir.Caption:
    text, *rest = _BINDING.split(node.value)
    if not rest:
        return ir.Caption(text)
    if len(rest) > 2:
        scope.error(node.at, "a title or a heading binds one value at most; give the others sections")
    elif rest[0] not in bindable:
        scope.error(node.at, unknown("field", rest[0], bindable))
    elif not _is_single(bindable[rest[0]].field.type):
        scope.error(node.at, f"{quoted(rest[0])} does not fit on a line; bind a scalar or an enum")
    elif not any(character.isalnum() for character in text):
        scope.error(
            node.at, f'a reader finds this by its first words; write some, as in "Name: {{{rest[0]}}}"'
        )
    else:
        return ir.Caption(text, rest[0], rest[1])
    return ir.Caption(text)


def _section(scope: Scope, member: DeclaredField) -> ir.Section:
    field, spec = member.field, member.spec
    heading_node, item_node = spec.get("heading"), spec.get("item")
    heading = (
        _caption(scope, heading_node, {field.name: member}) if heading_node else ir.Caption(field.heading)
    )
    fitting = _layouts_for(field.type, has_item=item_node is not None)
    layout = spec.plain("layout", fitting[0] if fitting else "text")
    inner = ir.innermost(field.type)
    if not fitting:
        scope.error(
            field.at, f"no layout can show a list of lists; make {quoted(field.name)} a list of records"
        )
    elif layout in _LIST_LAYOUTS and fitting == ("table",):
        scope.error(spec.place_of("layout"), 'a record on one line needs an `item`, such as "{a}: {b}"')
    elif layout not in fitting:
        problem = f"layout {quoted(layout)} cannot show {quoted(field.name)}"
        scope.error(spec.place_of("layout"), f"{problem}; use {listed(fitting, 'or')}")
    if isinstance(inner, ir.Record):
        _check_flat(scope, inner, field.at)
    item = None
    if item_node and isinstance(field.type, ir.ListOf) and isinstance(inner, ir.Record):
        item = _item_pattern(scope, item_node, inner)
    elif item_node:
        scope.error(item_node.at, "`item` is the line of a record in a list; remove it, or change the type")
    return ir.Section(field.name, heading, layout, item)


def _layouts_for(type_: ir.Type, *, has_item: bool) -> tuple[ir.Layout, ...]:
    """The layouts that can show a type, the default first."""
    if not isinstance(type_, ir.ListOf):
        return ("labels",) if isinstance(type_, ir.Record) else ("text",)
    if isinstance(type_.item, ir.ListOf):
        return ()
    return ("table",) if isinstance(type_.item, ir.Record) and not has_item else _LIST_LAYOUTS


def _is_single(type_: ir.Type) -> bool:
    return isinstance(type_, ir.Scalar | ir.Enum)


def _check_flat(scope: Scope, record: ir.Record, at: Location) -> None:
    sent = [field for field in record.fields if not field.injected]
    if record.variants or not sent:
        problem = f"{record.name} has {'variants' if record.variants else 'no fields'}"
        scope.error(at, f"{problem}, which a document cannot show; use a plain record")
    for field in sent:
        if not _is_single(field.type):
            problem = f"{record.name}.{field.name} does not fit in a cell, a label or an item"
            scope.error(at, f"{problem}; make it a scalar or an enum, or derive a record without it")
    _check_distinct(scope, sent)


def _check_distinct(scope: Scope, fields: Iterable[ir.Field]) -> None:
    """A reader passes over case, punctuation and a bracketed note, so those tell no headings apart."""
    seen: dict[str, ir.Field] = {}
    for field in fields:
        first = seen.setdefault(re.sub(r"(?<=\w)\s*[(\[].*|[\W_]+", "", field.heading).casefold(), field)
        if first is not field:
            both = f"{quoted(field.name)} and {quoted(first.name)} ({first.at.seen_from(field.at)})"
            scope.error(field.at, f"the headings of {both} read alike; give one another `heading`")


def _item_pattern(scope: Scope, node: Node, record: ir.Record) -> ir.ItemPattern:
    parts = _BINDING.split(node.value)
    literals, named = parts[::2], parts[1::2]
    sent = [field.name for field in record.fields if not field.injected]
    if strangers := [name for name in named if name not in sent]:
        scope.error(node.at, unknown("field", strangers[0], sent))
    elif sorted(named) != sorted(sent):
        scope.error(node.at, f"`item` must bind each field of {record.name} once: {listed(sent)}")
    if not all(literals[1:-1]):
        scope.error(node.at, 'two fields in an `item` need a separator between them, such as ": "')
    return ir.ItemPattern(tuple(literals), tuple(named))
