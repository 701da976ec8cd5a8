"""The table of what each profile's schema enforces, and in what form it carries a value."""

from collections.abc import Iterator, Sequence

from contractc import ir
from contractc.lowering.phrases import Limit, all_limits, is_defined_separately, type_words
from contractc.lowering.reference.markdown import as_text, table
from contractc.lowering.schema.coverage import coverage, keeps
from contractc.lowering.schema.profiles import PROFILES
from contractc.markdown_text import code

_Row = tuple[str, str, list[str]]  # what it is about, the rule, and a cell for each profile


def enforcement_table(registry: ir.Registry) -> str:
    profiles = registry.targets.profiles
    rows = ((code(name), as_text(rule), *cells) for name, rule, cells in _rows(registry, profiles))
    return table(("Field", "Rule", *profiles), dict.fromkeys(rows))


def _rows(registry: ir.Registry, profiles: Sequence[str]) -> Iterator[_Row]:
    replies = {name: task.reply for name, task in registry.tasks.items() if isinstance(task.reply, ir.Record)}
    roots = {reply.name for reply in replies.values()}
    for name, type_ in registry.types.items():
        if isinstance(type_, ir.Record):
            yield from _record_rows(name, type_, profiles, is_root=name in roots)
        elif is_defined_separately(type_):
            yield from (_limit_row(name, limit, profiles) for limit in all_limits(type_) if limit.keywords)
            yield from _held_rows(name, type_, profiles)
    for name, reply in replies.items():
        if registry.tasks[name].is_wrapped:
            yield from _record_rows(name, reply, profiles, is_root=True)


def _record_rows(name: str, record: ir.Record, profiles: Sequence[str], *, is_root: bool) -> Iterator[_Row]:
    injected = {field.name for field in record.all_fields if field.injected}  # no agent's schema has them
    for rule in zip(*(coverage(record, profile, is_root=is_root) for profile in profiles), strict=True):
        if rule[0].field not in injected:
            yield f"{name}.{rule[0].field}", rule[0].rule, [_verdict(cell.is_enforced) for cell in rule]
    for field in record.all_fields:
        if field.name not in injected and not is_defined_separately(field.type):
            yield from _held_rows(f"{name}.{field.name}", field.type, profiles)


def _held_rows(name: str, root: ir.Type, profiles: Sequence[str]) -> Iterator[_Row]:
    """Gives the rows for the maps, the `any` values and the members of unions in a type."""

    def parts(type_: ir.Type) -> list[ir.Type]:
        held = () if isinstance(type_, ir.Record) else ir.parts_of(type_)
        return [part for part in held if not is_defined_separately(part)]

    encodings = [PROFILES[profile].encoding for profile in profiles]
    for type_ in ir.walk(root, parts=parts):
        if isinstance(type_, ir.MapOf):
            yield name, "a map", ["as pairs" if one.pairs else "schema" for one in encodings]
        elif isinstance(type_, ir.AnyValue):
            yield name, "any JSON value", ["as text" if one.json_text else "schema" for one in encodings]
        for member in parts(type_) if isinstance(type_, ir.AnyOf) else ():
            for limit in filter(lambda limit: limit.keywords, all_limits(member)):
                yield _limit_row(
                    name, limit._replace(words=f"as {type_words(member)}: {limit.words}"), profiles
                )


def _limit_row(name: str, limit: Limit, profiles: Sequence[str]) -> _Row:
    return name, limit.words, [_verdict(keeps(PROFILES[profile], limit)) for profile in profiles]


def _verdict(is_enforced: bool) -> str:
    return "schema" if is_enforced else "prose"
