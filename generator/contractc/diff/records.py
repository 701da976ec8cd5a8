"""Changes to a record: its variants and its fields."""

import json
from collections import defaultdict
from collections.abc import Iterator

from contractc import ir
from contractc.diff.changes import (
    BREAKS,
    LOOSENS,
    NEW_CASE,
    UNRELATED,
    Change,
    Effect,
    Pair,
    kept,
    members,
    meta_changes,
    missing,
    reworded,
    setting,
    use_changes,
)
from contractc.diff.conditions import condition_changes
from contractc.diff.documents import document_changes
from contractc.diff.renames import renames, with_new_names
from contractc.runtime.core.wording import listed, quoted

_GUIDANCE = ("description", "example", "preset")

# For each change of who sets a field. None is the agent that sends the record.
_INJECTION = {
    (None, "agent"): (Effect.REJECTS, "is now injected, so agents may not send it"),
    (None, "code"): (BREAKS, "is now set by your code, so agents may not send it"),
    ("agent", None): (Effect.LOSES, "is no longer injected, so merge does not stamp it"),
    ("agent", "code"): (Effect.LOSES, "is now set by your code, so merge does not stamp it"),
    ("code", None): (LOOSENS, "is no longer set by your code alone, so agents may send it"),
    ("code", "agent"): (BREAKS, "is now stamped by merge, so your code may not set it"),
}


def record_changes(subject: str, old: ir.Record, new: ir.Record) -> Iterator[Change | Pair]:
    renamed = with_new_names(old, new)
    if renamed.discriminator != new.discriminator:
        yield from setting(UNRELATED, subject, new.at, "discriminator", old.discriminator, new.discriminator)
    elif new.discriminator:
        yield from _variant_changes(subject, old, new)
    else:
        yield from (step._replace(subject=subject + step.subject) for step in _plain_changes(old, new))
    yield from document_changes(subject, old, new)
    guidance = {key: (getattr(old, key), getattr(new, key)) for key in ("rules", "avoid", "examples")}
    yield from reworded(subject, new.at, **guidance)


def _variant_changes(subject: str, old: ir.Record, new: ir.Record) -> Iterator[Change | Pair]:
    """Gives the changes to each variant as a plain record. One that all share is told once."""
    before, after = ({variant.name: variant for variant in record.variants} for record in (old, new))
    for name in missing(before, after):
        yield Change(BREAKS, f"{subject}[{name}]", "variant removed", new.at, (name,))
    for name in missing(after, before):
        yield Change(NEW_CASE, f"{subject}[{name}]", "variant added", after[name].at, (name,))

    found: defaultdict[Change | Pair, list[str]] = defaultdict(list)
    for name, old_case, new_case in kept(ir.cases_of(old), ir.cases_of(new)):
        for step in _plain_changes(old_case, new_case, new.discriminator):
            found[step].append(name)
        for change in _own_changes(f"{subject}[{name}]", before[name], after[name]):
            yield change._replace(variants=(name,))
    count = len(before.keys() & after.keys())
    for step, names in found.items():
        if len(names) == count and (count > 1 or len(after) == 1):
            yield step._replace(subject=subject + step.subject)
        else:
            yield step._replace(subject=f"{subject}[{listed(names)}]{step.subject}", variants=tuple(names))

    still_declared = {field.name: field for field in new.all_fields}
    for name in filter(still_declared.__contains__, missing(old.by_name, new.by_name)):
        yield Change(
            Effect.LOSES, f"{subject}.{name}", "is no longer a common field", still_declared[name].at
        )


def _own_changes(subject: str, old: ir.Variant, new: ir.Variant) -> Iterator[Change]:
    yield from meta_changes(subject, new.at, old.meta, new.meta)
    examples = (old.examples, old.field_examples), (new.examples, new.field_examples)
    yield from reworded(subject, new.at, description=(old.description, new.description), examples=examples)


def _plain_changes(old: ir.Record, new: ir.Record, tag: str | None = None) -> Iterator[Change | Pair]:
    """Gives the changes to a record without variants, with subjects such as `.title`."""
    old_names = {name: earlier for earlier, name in renames(old, new).items()}
    old = with_new_names(old, new)
    for name in missing(old.by_name, new.by_name):
        yield Change(BREAKS, f".{name}", "field removed", new.at)
    for field in new.fields:
        subject = f".{field.name}"
        if earlier := old.by_name.get(field.name):
            yield from _name_changes(subject, earlier, field, old_names.get(field.name))
            yield from _presence_changes(subject, earlier, field)
            yield from _annotation_changes(subject, earlier, field)
            if field.name != tag:
                yield from use_changes(subject, field.at, earlier.type, field.type)
        elif field.required:
            yield Change(Effect.REJECTS | Effect.WIDENS, subject, "required field added", field.at)
        elif field.default:
            yield Change(Effect.WIDENS | Effect.DEMANDS, subject, "field with a default added", field.at)
        else:
            message = "injected field added" if field.injected else "optional field added"
            yield Change(Effect.WIDENS, subject, message, field.at)
    yield from condition_changes(old, new)


def _name_changes(subject: str, old: ir.Field, new: ir.Field, old_name: str | None) -> Iterator[Change]:
    if old_name is not None:
        message = f"renamed from {quoted(old_name)}, which only repair still reads"
        yield Change(BREAKS, subject, message, new.at)
    before = [name for name in old.was if name != new.name]
    after = [name for name in new.was if name != old_name]
    yield from members(subject, new.at, "old name", before, after, Effect.REJECTS, Effect.NONE)


def _presence_changes(subject: str, old: ir.Field, new: ir.Field) -> Iterator[Change]:
    at = new.at
    if old.injected != new.injected:
        effect, message = _INJECTION[old.injected, new.injected]
        yield Change(effect, subject, message, at)
    before, after = _default(old), _default(new)
    if new.required and not old.required:
        yield Change(Effect.REJECTS, subject, "was optional, is now required", at)
    elif old.required and after:  # code still finds a value there
        yield Change(Effect.WIDENS, subject, f"was required, now has the default {after}", at)
    elif old.required and not new.required:
        yield Change(LOOSENS, subject, "was required, is now optional", at)
    elif before != after:
        effect = (Effect.LOSES if before else Effect.SURPRISES) | Effect.REFILLS
        yield Change(effect, subject, f"default was {before or 'unset'}, is now {after or 'unset'}", at)


def _default(field: ir.Field) -> str | None:
    """Gives the default as JSON, since to Python `true` equals 1."""
    return json.dumps(field.default.value, ensure_ascii=False, sort_keys=True) if field.default else None


def _annotation_changes(subject: str, old: ir.Field, new: ir.Field) -> Iterator[Change]:
    at = new.at
    held_against_git = Effect.SURPRISES if new.changed_files else Effect.NONE
    yield from setting(held_against_git, subject, at, "changed_files", old.changed_files, new.changed_files)
    yield from setting(Effect.NONE, subject, at, "at_least", old.at_least, new.at_least)
    yield from meta_changes(subject, at, old.meta, new.meta)
    yield from reworded(subject, at, **{key: (_own(old, key), _own(new, key)) for key in _GUIDANCE})


def _own(field: ir.Field, key: str) -> object:
    """Gives a field's own guidance. What it takes from a declared type is told with that type."""
    text, type_ = getattr(field, key), ir.without_null(field.type)
    return None if not text or (type_.name and text == getattr(type_, key, None)) else text
