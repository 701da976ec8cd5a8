"""Which agents send or receive a type."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal, TypeAlias

from contractc import ir

_Part: TypeAlias = tuple[str, str | None]  # a declared type, or one of its variants
_Role: TypeAlias = Literal["returns", "receives"]
_ROLES: tuple[_Role, ...] = ("returns", "receives")


class AffectedAgents:
    """Counts the agents that were there before and still are, by their contracts on either side."""

    def __init__(self, old: ir.Registry, new: ir.Registry) -> None:
        self._agents = [side.agents[name] for name in new.agents if name in old.agents for side in (old, new)]

    def agents(self, type_name: str, variants: Iterable[str]) -> tuple[set[str], set[str]]:
        """Those that return it and those that receive it; given variants, only with one of those."""
        parts: list[_Part] = [(type_name, variant) for variant in variants] or [(type_name, None)]
        senders, receivers = ({name for part in parts for name in self._users[role, part]} for role in _ROLES)
        return senders, receivers

    @cached_property
    def _users(self) -> defaultdict[tuple[_Role, _Part], set[str]]:
        users: defaultdict[tuple[_Role, _Part], set[str]] = defaultdict(set)
        for agent in self._agents:
            for role in _ROLES:
                if root := getattr(agent, role):
                    for part in _parts(root):
                        users[role, part].add(agent.name)
        return users


def _parts(root: ir.Record) -> Iterator[_Part]:
    for record in ir.records_in(root):
        yield record.name, None
        yield from ((record.name, variant.name) for variant in record.variants)
        for field in record.all_fields:
            yield from ((name, None) for name in _declared_in(field.type))


def _declared_in(type_: ir.Type) -> Iterator[str]:
    if type_.name:
        yield type_.name
    if isinstance(type_, ir.ListOf):
        yield from _declared_in(type_.item)
