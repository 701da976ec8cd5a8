"""The coding agents that agent files are written for, as the registry sets each one up."""

from collections.abc import Mapping
from typing import NamedTuple

from contractc.diagnostics import Location


class Hooks(NamedTuple):
    target: str  # the key in `targets` that sets them up
    folder: str
    launcher: tuple[str, ...]  # the command that runs the hook script
    windows_launcher: tuple[str, ...]  # likewise, where a host has a command for Windows alone
    max_retries: int
    evidence: bool  # whether a list of changed files is held against git
    at: Location
    is_packaged: bool  # in a plugin or an extension, which the host finds wherever it is


class HostTarget(NamedTuple):
    folder: str
    agents: tuple[str, ...] | None  # None is all that the host takes
    models: Mapping[str, str]  # from an agent's own `model` to this host's
    hooks: Hooks | None
    at: Location
