"""The shapes of what a hook reads and writes."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NotRequired, Required, TypeAlias, TypedDict

Event: TypeAlias = Mapping[str, Any]
Answer: TypeAlias = dict[str, Any] | None  # None lets the event pass untouched


class AgentSettings(TypedDict, total=False):
    name: Required[str]  # in the registry
    file: str  # its prompt, from the script's folder, if its replies are checked
    receives: list[str]  # a title for each type that the tables let it receive, if the host shows prompts
    lists_changes: bool  # its replies are held against git
    callees: list[str]  # the only agents that it may delegate to
    # Patterns, where the host cannot restrict tools itself:
    tools: list[str]
    barred_tools: list[str]


class OtherHook(TypedDict):
    """The hook of a host that runs this one beside its own."""

    file: str  # from the project's top folder
    agents: list[str]


class CheckSettings(TypedDict):
    launcher: list[str]
    windows_launcher: list[str]
    events: dict[str, Event]  # a bad reply of some agents, by their names
    notes: list[str]  # what no trial can show


class Settings(TypedDict):
    folder: Path  # the script's own, which the script adds
    host: str
    registry: str  # the name of its file
    max_retries: int
    evidence: NotRequired[bool]
    log: NotRequired[dict[str, bool]]
    other_hooks: NotRequired[dict[str, OtherHook]]  # by host
    agents: dict[str, AgentSettings]  # by what the host calls them
    templates: dict[str, str]  # for each title in `receives`, how to write one
    check: CheckSettings


def folder_holding(start: str | Path, *paths: str) -> Path | None:
    """Gives the nearest folder, from `start` upwards, that holds one of the paths."""
    start = Path(start).absolute()
    return next((top for top in (start, *start.parents) for path in paths if (top / path).exists()), None)
