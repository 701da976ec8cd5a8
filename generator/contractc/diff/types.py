"""Compares two types, and all that they hold.

Each step compares one pair, and hands back the pairs inside it instead of descending. So a type that holds
itself, or that many others hold, is compared once.
"""

from collections.abc import Iterator
from typing import assert_never

from contractc import ir
from contractc.caching import cached_on_node
from contractc.diff.changes import (
    BREAKS,
    LOOSENS,
    NEW_CASE,
    UNRELATED,
    Change,
    Effect,
    Pair,
    members,
    reworded,
    setting,
    use_changes,
)
from contractc.diff.kinds import is_narrower, kind_of
from contractc.diff.limits import limit_changes
from contractc.diff.records import record_changes
from contractc.diff.unions import member_changes, null_changes, order_changes

# Two cycles of different lengths would pair each type of one with each type of the other.
_MAX_REPLACED_TYPES = 1000


def type_changes(root: Pair) -> Iterator[Change]:
    """Gives the changes within a pair, except in declared types, which are compared by themselves."""
    for found in _walk(root, follows_names=False):
        yield from [found] if isinstance(found, Change) else _indirect_changes(found)


def is_one_declaration(old: ir.Type, new: ir.Type) -> bool:
    return bool(old.name) and old.name == new.name


def _walk(root: Pair, *, follows_names: bool) -> Iterator[Change | Pair]:
    """Gives the changes, depth first, and each pair that was compared."""
    seen = set()
    replaced = 0
    ahead: list[Change | Pair] = [root]
    while ahead:
        pair = ahead.pop()
        if isinstance(pair, Change):
            yield pair
            continue
        key, is_declared = (pair.old, pair.new, pair.variants), is_one_declaration(pair.old, pair.new)
        if key in seen or (is_declared and not follows_names and pair is not root):
            continue
        if ir.parts_of(pair.old) and ir.parts_of(pair.new):
            seen.add(key)
            replaced += not is_declared and bool(pair.old.name or pair.new.name)
        if replaced > _MAX_REPLACED_TYPES:
            yield Change(UNRELATED, root.subject, "has too many replaced types to compare them all", root.at)
            return
        yield pair
        # Agents are looked up by the variants of the root, and not by those of a record inside it.
        steps = [step if pair is root else step._replace(variants=pair.variants) for step in _steps(pair)]
        ahead += reversed(steps)


def _steps(pair: Pair) -> Iterator[Change | Pair]:
    subject, at, old, new, _ = pair
    kinds = {old.kind, new.kind}
    if "nullable" in kinds and "any" not in kinds:
        yield from null_changes(pair)
    elif "union" in kinds and "any" not in kinds:
        yield from member_changes(pair)
    elif kind_of(old) == kind_of(new):
        yield from limit_changes(pair)
        yield from _content_changes(pair)
    elif is_narrower(old, new) or is_narrower(new, old):
        effect = LOOSENS if is_narrower(old, new) else Effect.REJECTS
        yield from setting(effect, subject, at, "type", kind_of(old), kind_of(new))
        yield from limit_changes(pair)
    else:
        yield from setting(UNRELATED, subject, at, "type", kind_of(old), kind_of(new))


def _content_changes(pair: Pair) -> Iterator[Change | Pair]:
    """Gives the changes to what two types of one kind hold."""
    subject, at, old, new, _ = pair
    match new:
        case ir.Scalar() | ir.AnyValue() | ir.Nullable() | ir.AnyOf():
            pass
        case ir.Enum():
            assert isinstance(old, ir.Enum)
            yield from members(subject, at, "value", old.values, new.values, BREAKS, NEW_CASE)
            kept = [value for value in new.values if value in old.values]
            meanings = [old.values[value] for value in kept], [new.values[value] for value in kept]
            yield from reworded(subject, at, meanings=meanings)
        case ir.ListOf() | ir.MapOf():
            inside = "[]" if isinstance(new, ir.ListOf) else "{}"
            yield from use_changes(subject + inside, at, *ir.parts_of(old), *ir.parts_of(new))
        case ir.Record():
            assert isinstance(old, ir.Record)
            yield from record_changes(subject, old, new)
        case _:
            assert_never(new)


def _indirect_changes(pair: Pair) -> Iterator[Change]:
    """Gives what a union or a list comes to do because a type that it holds has changed."""
    subject, at, old, new, variants = pair
    if isinstance(new, ir.AnyOf):
        yield from (change._replace(variants=variants) for change in order_changes(pair, _takes_all))
    elif new.limits.get("unique_items") and Effect.REFILLS in _deep_effect(old, new):
        message = "has items with another default, which may make two of them equal"
        yield Change(Effect.REJECTS, subject, message, at, variants)


def _takes_all(wider: ir.Type, narrower: ir.Type) -> bool:
    return Effect.REJECTS not in _deep_effect(narrower, wider)


@cached_on_node
def _deep_effect(old: ir.Type, new: ir.Type) -> Effect:
    effect = Effect.NONE
    for found in _walk(Pair("", new.at, old, new), follows_names=True):
        if isinstance(found, Change):
            effect |= found.effect
    return effect
