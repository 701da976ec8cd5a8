"""Changes to what a value may be instead: null, or another member of a union."""

from collections.abc import Callable, Iterator

from contractc import ir
from contractc.caching import cached_on_node
from contractc.diff.changes import (
    BREAKS,
    LOOSENS,
    NEW_CASE,
    Change,
    Effect,
    Pair,
    members,
    missing,
    use_changes,
)
from contractc.diff.kinds import is_narrower, kind_of, may_overlap
from contractc.runtime.core.wording import listed


def null_changes(pair: Pair) -> Iterator[Change | Pair]:
    """Gives the changes between two types of which at least one is nullable."""
    yield from _null_change(pair)
    yield from use_changes(pair.subject, pair.at, ir.without_null(pair.old), ir.without_null(pair.new))


def _null_change(pair: Pair) -> Iterator[Change]:
    if ir.takes_null(pair.new) and not ir.takes_null(pair.old):
        yield Change(LOOSENS, pair.subject, "may now be null", pair.at)
    elif ir.takes_null(pair.old) and not ir.takes_null(pair.new):
        yield Change(Effect.REJECTS, pair.subject, "may no longer be null", pair.at)


def member_changes(pair: Pair) -> Iterator[Change | Pair]:
    """Gives the changes between two types of which at least one is a union."""
    subject, at, old, new, _ = pair
    yield from _null_change(pair)
    successors = _successors(old, new)
    before = [ir.spelling_of(successors.get(member, member)) for member in ir.alternatives_of(old)]
    after = [ir.spelling_of(member) for member in ir.alternatives_of(new)]
    # Code that reads a union has branches already. Code that read one type relied on it.
    gained = NEW_CASE if isinstance(old, ir.AnyOf) else LOOSENS
    yield from members(subject, at, "member", before, after, BREAKS, gained)
    for member, successor in successors.items():
        yield from use_changes(f"{subject}({ir.spelling_of(successor)})", at, member, successor)


def _successors(old: ir.Type, new: ir.Type) -> dict[ir.Type, ir.Type]:
    """Gives each old member the new one of its spelling, or else a spare one of a kind that compares."""
    spare = [*ir.alternatives_of(new)]
    found: dict[ir.Type, ir.Type] = {}
    for fits in (_is_spelt_alike, _compares):
        for member in missing(ir.alternatives_of(old), found):
            if successor := next((one for one in spare if fits(member, one)), None):
                found[member] = successor
                spare.remove(successor)
    return found


def _is_spelt_alike(old: ir.Type, new: ir.Type) -> bool:
    return ir.spelling_of(old) == ir.spelling_of(new)


def _compares(old: ir.Type, new: ir.Type) -> bool:
    """Tells whether two members are worth comparing. Records of different names are not."""
    return is_narrower(old, new) or (kind_of(old) == kind_of(new) and not isinstance(new, ir.Record))


def order_changes(pair: Pair, takes_all: Callable[[ir.Type, ir.Type], bool]) -> Iterator[Change]:
    """Gives the members that take over another's values, since a value belongs to the first that it fits.

    It cannot if the two share no value, or if it came first before and takes nothing new.
    """
    successors = _successors(pair.old, pair.new)
    predecessors = {successor: member for member, successor in successors.items()}
    was_at, is_at = (
        {member: index for index, member in enumerate(ir.alternatives_of(side))}
        for side in (pair.old, pair.new)
    )

    def takes_over(taker: ir.Type, member: ir.Type) -> bool:
        if is_at[taker] >= is_at[successors[member]] or not (_has_class(taker) or _has_class(member)):
            return False
        if not may_overlap(taker, member):
            return False
        earlier = predecessors.get(taker)
        return not (earlier and was_at[earlier] < was_at[member] and takes_all(earlier, taker))

    for taker in is_at:
        if losers := [ir.spelling_of(member) for member in successors if takes_over(taker, member)]:
            message = (
                f"a value that was read as {listed(losers, 'or')} may now be read as {ir.spelling_of(taker)}"
            )
            yield Change(Effect.LOSES, pair.subject, message, pair.at)


@cached_on_node
def _has_class(member: ir.Type) -> bool:
    """Tells whether code may get other than plain JSON for it: a record's class, or a date."""
    return any(isinstance(one, ir.Record) or "format" in one.limits for one in ir.walk(member))
