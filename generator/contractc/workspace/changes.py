"""How one file differs from what the registry says it should be."""

from typing import Literal, NamedTuple, TypeAlias

from contractc.diagnostics import Diagnostic

State: TypeAlias = Literal["edited", "foreign", "stale", "missing", "leftover"]


class FileChange(NamedTuple):
    path: str
    state: State
    old: bytes | None
    new: bytes | None  # None removes the file
    objections: tuple[Diagnostic, ...] = ()  # whose work it would cost; only --force overrules them
    is_hand_written: bool = False
    regions: tuple[str, ...] = ()  # the names of those that a hand-written file then has
