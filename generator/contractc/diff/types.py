"""Changes to a type, field by field."""

from collections import defaultdict
from collections.abc import Iterator

from contractc import ir
from contractc.diagnostics import Location
from contractc.diff.changes import (
    BREAKS,
    LOOSENS,
    NEW_CASE,
    Change,
    Effect,
    members,
    meta_changes,
    missing,
    reworded,
    setting,
)
from contractc.diff.conditions import condition_changes
from contractc.diff.documents import document_changes
from contractc.diff.limits import bound_changes, scalar_changes
from contractc.runtime.wording import listed

_WIDER = {("integer", "number"), ("enum", "string")}  # every value of the first kind is one of the second
_GUIDANCE = ("description", "example", "preset")


def declared_changes(subject: str, old: ir.Type, new: ir.Type) -> Iterator[Change]:
    yield from _content_changes(subject, new.at, old, new)
    yield from reworded(subject, new.at, description=(old.description, new.description))


def _use_changes(subject: str, at: Location, old: ir.Type, new: ir.Type) -> Iterator[Change]:
    """Where a type is used. A declared type's own changes are told where it is declared."""
    if old.name and old.name == new.name:
        return
    if isinstance(old, ir.Record) and isinstance(new, ir.Record):
        yield from setting(Effect.LOSES, subject, at, "type", old.name, new.name)
    # Its variants are those of another record than the one whose agents are looked up.
    yield from (change._replace(variants=()) for change in _content_changes(subject, at, old, new))


def _content_changes(subject: str, at: Location, old: ir.Type, new: ir.Type) -> Iterator[Change]:
    kinds = _kind(old), _kind(new)
    effect = LOOSENS if kinds in _WIDER else Effect.REJECTS if kinds[::-1] in _WIDER else BREAKS
    yield from setting(effect, subject, at, "type", *kinds)
    match old, new:
        case ir.Scalar(), ir.Scalar() if old.kind == new.kind or effect != BREAKS:
            yield from scalar_changes(subject, at, old, new)
        case ir.Enum(), ir.Scalar(kind="string"):
            yield from scalar_changes(subject, at, ir.Scalar(kind="string", at=at), new)
        case ir.Enum(), ir.Enum():
            yield from members(
                subject, at, "value", [*map(str, old.values)], [*map(str, new.values)], BREAKS, NEW_CASE
            )
            kept = [value for value in new.values if value in old.values]
            meanings = [old.values[value] for value in kept], [new.values[value] for value in kept]
            yield from reworded(subject, at, meanings=meanings)
        case ir.ListOf(), ir.ListOf():
            yield from bound_changes(subject, at, old, new)
            yield from _use_changes(f"{subject}[]", at, old.item, new.item)
        case ir.Record(), ir.Record():
            yield from record_changes(subject, old, new)


def _kind(type_: ir.Type) -> str:
    if isinstance(type_, ir.Scalar):
        return type_.kind
    return "enum" if isinstance(type_, ir.Enum) else "list" if isinstance(type_, ir.ListOf) else "record"


def record_changes(subject: str, old: ir.Record, new: ir.Record) -> Iterator[Change]:
    if old.discriminator != new.discriminator:
        tags = old.discriminator, new.discriminator
        yield from setting(BREAKS | Effect.WIDENS, subject, new.at, "discriminator", *tags)
    elif new.discriminator:
        yield from _variant_changes(subject, old, new)
    else:
        yield from (change._replace(subject=subject + change.subject) for change in _plain_changes(old, new))
    yield from document_changes(subject, old, new)
    guidance = {key: (getattr(old, key), getattr(new, key)) for key in ("rules", "avoid", "examples")}
    yield from reworded(subject, new.at, **guidance)


def _variant_changes(subject: str, old: ir.Record, new: ir.Record) -> Iterator[Change]:
    """Compares each variant as a plain record. What changes in all of them is told once, for the record."""
    before, after = ({variant.name: variant for variant in record.variants} for record in (old, new))
    for name in missing(before, after):
        yield Change(BREAKS, f"{subject}[{name}]", "variant removed", new.at, (name,))
    for name in missing(after, before):
        yield Change(NEW_CASE, f"{subject}[{name}]", "variant added", after[name].at, (name,))

    kept = [name for name in after if name in before]
    found: defaultdict[Change, list[str]] = defaultdict(list)
    for name in kept:
        for change in _plain_changes(ir.cases_of(old)[name], ir.cases_of(new)[name], new.discriminator):
            found[change].append(name)
        for change in _own_changes(f"{subject}[{name}]", before[name], after[name]):
            yield change._replace(variants=(name,))
    for change, names in found.items():
        if len(names) == len(kept) and (len(names) > 1 or len(after) == 1):
            yield change._replace(subject=subject + change.subject)
        else:
            yield change._replace(
                subject=f"{subject}[{listed(names)}]{change.subject}", variants=tuple(names)
            )

    still_declared = {field.name: field for field in new.all_fields}
    for name in filter(still_declared.__contains__, missing(old.by_name, new.by_name)):
        yield Change(
            Effect.LOSES, f"{subject}.{name}", "is no longer a common field", still_declared[name].at
        )


def _own_changes(subject: str, old: ir.Variant, new: ir.Variant) -> Iterator[Change]:
    yield from meta_changes(subject, new.at, old.meta, new.meta)
    yield from reworded(
        subject, new.at, description=(old.description, new.description), examples=(old.examples, new.examples)
    )


def _plain_changes(old: ir.Record, new: ir.Record, tag: str | None = None) -> Iterator[Change]:
    """Their subjects start at the field: `.title`."""
    for name in missing(old.by_name, new.by_name):
        yield Change(BREAKS, f".{name}", "field removed", new.at)
    for field in new.fields:
        subject = f".{field.name}"
        if earlier := old.by_name.get(field.name):
            yield from _field_changes(subject, earlier, field)
            if field.name != tag:
                yield from _use_changes(subject, field.at, earlier.type, field.type)
        elif _must_be_sent(field):
            yield Change(Effect.REJECTS | Effect.WIDENS, subject, "required field added", field.at)
        else:
            yield Change(Effect.WIDENS, subject, "optional field added", field.at)
    yield from condition_changes(old, new)


def _field_changes(subject: str, old: ir.Field, new: ir.Field) -> Iterator[Change]:
    at = new.at
    if new.injected and not old.injected:
        yield Change(Effect.REJECTS, subject, "is now injected, so agents may not send it", at)
    elif old.injected and not new.injected:
        yield Change(Effect.LOSES, subject, "is no longer injected, so merge does not stamp it", at)
    if _must_be_sent(new) and not _must_be_sent(old):
        yield Change(Effect.REJECTS, subject, "was optional, is now required", at)
    elif _must_be_sent(old) and not _must_be_sent(new):
        yield Change(LOOSENS, subject, "was required, is now optional", at)

    held_against_git = Effect.SURPRISES if new.changed_files else Effect.NONE
    yield from setting(held_against_git, subject, at, "changed_files", old.changed_files, new.changed_files)
    yield from setting(Effect.NONE, subject, at, "at_least", old.at_least, new.at_least)
    yield from reworded(subject, at, **{key: (_own(old, key), _own(new, key)) for key in _GUIDANCE})


def _own(field: ir.Field, key: str) -> object:
    """What a field takes from a declared type is told with that type."""
    text = getattr(field, key)
    return None if not text or (field.type.name and text == getattr(field.type, key, None)) else text


def _must_be_sent(field: ir.Field) -> bool:
    return field.required and not field.injected
