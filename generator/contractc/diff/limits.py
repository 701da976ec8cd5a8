"""Changes to a type's limits. A tighter one rejects values; a looser one was a guarantee."""

from collections.abc import Iterator
from typing import Any

from contractc import ir
from contractc.diff.changes import LOOSENS, Change, Effect, Pair, setting


def limit_changes(pair: Pair) -> Iterator[Change]:
    """Gives a change for each limit that differs between the two types."""
    for key in {**pair.old.limits, **pair.new.limits}:
        constraint = ir.CONSTRAINTS[key]
        before, after = (_meant(key, type_.limits.get(key)) for type_ in (pair.old, pair.new))
        if before != after:
            effect = Effect.NONE if _is_within(constraint, before, after) else Effect.REJECTS
            effect |= Effect.NONE if _is_within(constraint, after, before) else LOOSENS
            written = (None if limit is None else constraint.as_json(limit) for limit in (before, after))
            yield from setting(effect, pair.subject, pair.at, key, *written)


def _meant(key: str, limit: Any) -> Any:
    """Gives the limit, or None for one that asks for at least none of something."""
    range_ = ir.CONSTRAINTS[key].range
    return None if limit == 0 and range_ and range_.unit and key == range_.low else limit


def _is_within(constraint: ir.Constraint, limit: Any, other: Any) -> bool:
    """Tells whether `other` takes all that `limit` does. Advice has no keyword, and refuses nothing."""
    if other is None or not constraint.keywords(other):
        return True
    return limit is not None and constraint.allows_no_more(limit, other)
