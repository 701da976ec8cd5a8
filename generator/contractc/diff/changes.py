"""One change, and the ways of finding changes that every part of the registry shares."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from enum import Flag, auto
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from contractc import ir
from contractc.diagnostics import Location
from contractc.runtime.core.wording import listed, quoted


class Effect(Flag):
    NONE = 0
    REJECTS = auto()  # a reply or stored value that was valid no longer is
    LOSES = auto()  # consumer code loses a field, a name or a guarantee
    GRANTS = auto()  # an agent may do more, or be told more
    SURPRISES = auto()  # consumer code may meet a case that it has no branch for
    WIDENS = auto()  # more values are valid, which matters when an agent receives them
    REFILLS = auto()  # a field that is left out gets another value
    DEMANDS = auto()  # typed code that builds a value must set one more field


BREAKS = Effect.REJECTS | Effect.LOSES
LOOSENS = Effect.LOSES | Effect.WIDENS
NEW_CASE = Effect.SURPRISES | Effect.WIDENS
UNRELATED = BREAKS | Effect.WIDENS  # nothing is known of how the old and the new compare

Level = Literal["breaking", "flagged", "safe"]
LEVELS: tuple[Level, ...] = ("breaking", "flagged", "safe")
_TOUCHED = {
    "values": Effect.REJECTS,
    "consumers": Effect.LOSES | Effect.SURPRISES | Effect.DEMANDS,
    "agents": Effect.GRANTS,
}


class Change(NamedTuple):
    effect: Effect
    subject: str  # such as `Finding[security].attack_vector`
    message: str
    at: Location  # in the new registry
    variants: tuple[str, ...] = ()  # of the changed record, when the others are untouched
    agents: tuple[str, ...] = ()

    @property
    def level(self) -> Level:
        if self.effect & BREAKS:
            return "breaking"
        return "flagged" if self.touches else "safe"

    @property
    def touches(self) -> list[str]:
        return [whom for whom, effect in _TOUCHED.items() if self.effect & effect]

    def unread_by_code(self) -> "Change":
        """Gives this change for an input, which only the agent reads, so no consumer loses by it."""
        return self._replace(effect=self.effect & ~Effect.LOSES)

    def as_input_of(self, agents: Sequence[str]) -> "Change":
        if not agents or Effect.WIDENS not in self.effect:
            return self
        message = f"{self.message}, which widens the input of {listed(agents)}"
        return self._replace(effect=self.effect | Effect.GRANTS, message=message)


class Pair(NamedTuple):
    """The old and the new type of one place, which are still to be compared."""

    subject: str
    at: Location
    old: ir.Type
    new: ir.Type
    variants: tuple[str, ...] = ()


def use_changes(subject: str, at: Location, old: ir.Type, new: ir.Type) -> Iterator[Change | Pair]:
    """Gives the changes where a type is used. Code knows a record by name, and the rest by content."""
    if isinstance(old, ir.Record) and isinstance(new, ir.Record):
        yield from setting(Effect.LOSES, subject, at, "type", old.name, new.name)
    yield Pair(subject, at, old, new)


class _Located(Protocol):
    @property
    def at(self) -> Location: ...


_Entry = TypeVar("_Entry", bound=_Located)
_Name = TypeVar("_Name")


def entries(
    kind: str,
    old: Mapping[str, _Entry],
    new: Mapping[str, _Entry],
    top: Location,
    changes: Callable[[str, _Entry, _Entry], Iterable[Change]],
    removal: Effect = Effect.LOSES,
) -> Iterator[Change]:
    """Gives the changes to one section's entries. A renamed entry is one removed and one added."""
    for name in missing(old, new):
        yield Change(removal, name, f"{kind} removed", top)
    for name, entry in new.items():
        if name in old:
            yield from changes(name, old[name], entry)
        else:
            yield Change(Effect.NONE, name, f"{kind} added", entry.at)


def members(
    subject: str,
    at: Location,
    kind: str,
    old: Collection[ir.Choice],
    new: Collection[ir.Choice],
    lost: Effect,
    gained: Effect,
) -> Iterator[Change]:
    """Gives what a set of names has lost and gained."""
    for effect, verb, names in ((lost, "removed", missing(old, new)), (gained, "added", missing(new, old))):
        if names:
            plural = "s" if len(names) > 1 else ""
            yield Change(effect, subject, f"{kind}{plural} {listed(map(shown, names))} {verb}", at)


def setting(effect: Effect, subject: str, at: Location, key: str, old: Any, new: Any) -> Iterator[Change]:
    if old != new:
        yield Change(effect, subject, f"{key} was {shown(old)}, is now {shown(new)}", at)


def reworded(subject: str, at: Location, **texts: tuple[Any, Any]) -> Iterator[Change]:
    """Gives one change for the texts that only guide a reader, which are too long to quote."""
    if changed := [key for key, (old, new) in texts.items() if old != new]:
        yield Change(Effect.NONE, subject, f"{listed(changed)} changed", at)


def text_of(prose: ir.Prose | None) -> str | None:
    """Gives the text without its path, since a file that was only moved is no change."""
    return prose.text if prose else None


def meta_changes(
    subject: str, at: Location, old: Mapping[str, Any], new: Mapping[str, Any]
) -> Iterator[Change]:
    yield from members(subject, at, "meta key", old, new, Effect.LOSES, Effect.NONE)
    for key, before, after in kept(old, new):
        yield from setting(Effect.NONE, subject, at, f"meta.{key}", before, after)


def missing(names: Iterable[_Name], among: Iterable[_Name]) -> list[_Name]:
    present = set(among)
    return [name for name in names if name not in present]


def kept(old: Mapping[str, _Name], new: Mapping[str, _Name]) -> Iterator[tuple[str, _Name, _Name]]:
    """Gives each name that both sides have, with its old and its new entry."""
    return ((name, old[name], entry) for name, entry in new.items() if name in old)


def shown(value: Any) -> str:
    if value is None or value == ():
        return "unset"
    return quoted(value) if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
