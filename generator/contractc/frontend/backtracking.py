"""Whether a repeat in a regular expression can take exponential time.

It can exactly when it matches some text in two ways: that text written n times then has 2^n, and an
engine tries them all before it reports a mismatch. So the repeat becomes an automaton with a state for
each character class, in which we look for two different paths that read the same text and meet again.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import product
from typing import NamedTuple, TypeAlias, assert_never

_MOST_COPIES = 100  # a higher count is taken for no bound, which only adds ways to match
_MOST_STEPS = 200_000


@dataclass(frozen=True)
class Characters:
    """One character out of a set. The empty set stands for `^` and `$`, which no repeat can pass twice."""

    members: frozenset[str]


@dataclass(frozen=True)
class Group:
    branches: list[list["Part"]]


@dataclass(frozen=True)
class Repeat:
    part: "Part"
    least: int
    most: int | None


Part: TypeAlias = Characters | Group | Repeat


class _Ways(NamedTuple):
    """In how many ways a part starts with each state, ends with each, and matches nothing."""

    first: Counter[int]
    last: Counter[int]
    empty: int


class _TooLarge(Exception):
    pass


def may_be_exponential(repeated: Part) -> bool:
    """Tells whether repeating the part may take exponential time, or it is too large to work that out."""
    automaton = _Automaton()
    try:
        automaton.loop(automaton.add(repeated))
        return automaton.is_ambiguous()
    except _TooLarge:
        return True


class _Automaton:
    def __init__(self) -> None:
        self._members: list[frozenset[str]] = []
        self._next: list[Counter[int]] = []  # for each state, in how many ways each other one follows it
        self._steps = 0

    def add(self, part: Part) -> _Ways:
        self._spend(1)
        match part:
            case Characters(members):
                state = Counter([len(self._members)] if members else [])
                self._members.append(members)
                self._next.append(Counter())
                return _Ways(state, state, 0)
            case Group(branches):
                return _either(reduce(self._then, map(self.add, branch), _NOTHING) for branch in branches)
            case Repeat():
                return self._repeat(part)
            case _:
                assert_never(part)

    def loop(self, ways: _Ways) -> _Ways:
        """Gives the ways of a part that comes once or more.

        Python may add an empty last round, which is one more.
        """
        self._link(ways.last, ways.first)
        return _Ways(ways.first, _times(ways.last, 1 + ways.empty), 2 * ways.empty)

    def is_ambiguous(self) -> bool:
        if any(count > 1 for following in self._next for count in following.values()):
            return True
        forks = (pair for state in range(len(self._next)) for pair in self._after(state, state))
        seen = {(one, other) for one, other in forks if one < other}
        waiting = list(seen)
        while waiting:
            for pair in self._after(*waiting.pop()):
                if pair[0] == pair[1]:
                    return True
                if pair not in seen:
                    seen.add(pair)
                    waiting.append(pair)
        return False

    def _after(self, one: int, other: int) -> Iterator[tuple[int, int]]:
        """Gives where two paths can be once they have read one more character, the same for both."""
        self._spend(len(self._next[one]) * len(self._next[other]))
        pairs = product(self._next[one], self._next[other])
        return ((a, b) for a, b in pairs if not self._members[a].isdisjoint(self._members[b]))

    def _repeat(self, repeat: Repeat) -> _Ways:
        least = repeat.least if repeat.least <= _MOST_COPIES else 1
        if repeat.most is None or repeat.most > _MOST_COPIES:
            ways = self.loop(self.add(repeat.part))
            ways, least = (ways, least - 1) if least else (_either([ways, _NOTHING]), 0)
        else:
            ways = _NOTHING
            for _ in range(repeat.most - least):
                ways = _either([self._then(self.add(repeat.part), ways), _NOTHING])
        for _ in range(least):
            ways = self._then(self.add(repeat.part), ways)
        return ways

    def _then(self, one: _Ways, other: _Ways) -> _Ways:
        self._link(one.last, other.first)
        first = one.first + _times(other.first, one.empty)
        return _Ways(first, other.last + _times(one.last, other.empty), min(one.empty * other.empty, 2))

    def _link(self, last: Counter[int], first: Counter[int]) -> None:
        self._spend(len(last) * len(first))
        for state, count in last.items():
            self._next[state].update(_times(first, count))

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise _TooLarge


_NOTHING = _Ways(Counter(), Counter(), 1)


def _either(branches: Iterable[_Ways]) -> _Ways:
    first: Counter[int] = Counter()
    last: Counter[int] = Counter()
    empty = 0
    for branch in branches:
        first.update(branch.first)
        last.update(branch.last)
        empty += branch.empty
    return _Ways(first, last, empty)


def _times(counts: Counter[int], factor: int) -> Counter[int]:
    """Gives the counts times a factor, but at most 2, since two ways are as bad as any more."""
    return Counter({state: min(count * factor, 2) for state, count in counts.items() if factor})
