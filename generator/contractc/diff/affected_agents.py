"""Which agents send or receive a type."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal, TypeAlias

from contractc import ir
from contractc.diff.changes import kept

_Part: TypeAlias = tuple[str, str | None]  # a declared type, or one of its variants
_Role: TypeAlias = Literal["returns", "receives"]
_ROLES: tuple[_Role, ...] = ("returns", "receives")


class AffectedAgents:
    """Counts the tasks that were there before and still are, by their contracts on either side."""

    def __init__(self, old: ir.Registry, new: ir.Registry) -> None:
        self._tasks = [task for _, *sides in kept(old.tasks, new.tasks) for task in sides]

    def agents(self, type_name: str, variants: Iterable[str]) -> tuple[set[str], set[str]]:
        """Gives the agents that return a type and those that receive it, or one of these variants of it."""
        parts: list[_Part] = [(type_name, variant) for variant in variants] or [(type_name, None)]
        senders, receivers = ({name for part in parts for name in self._users[role, part]} for role in _ROLES)
        return senders, receivers

    @cached_property
    def _users(self) -> defaultdict[tuple[_Role, _Part], set[str]]:
        users: defaultdict[tuple[_Role, _Part], set[str]] = defaultdict(set)
        for task in self._tasks:
            for role in _ROLES:
                if root := getattr(task, role):
                    for part in _parts(root):
                        users[role, part].add(task.agent)
        return users


def _parts(root: ir.Type) -> Iterator[_Part]:
    for type_ in ir.walk(root):
        if type_.name:
            yield type_.name, None
        if isinstance(type_, ir.Record):
            yield from ((type_.name, variant.name) for variant in type_.variants)
