"""Who sends and receives the values: agents, skills and loops, and what to generate for them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from contractc.diagnostics import CommandError, Location
from contractc.ir.types import Record, Type
from contractc.runtime.wording import unknown


class Prose(NamedTuple):
    """A hand-written file: its path from the registry's folder, and its text with LF and no BOM."""

    path: str
    text: str


class Block(NamedTuple):
    name: str
    source: Prose


@dataclass(frozen=True, eq=False, kw_only=True)
class Agent:
    """An agent with its role applied."""

    name: str
    host: Literal["claude", "copilot"]
    host_name: str  # the `name` in its file
    agent_type: str  # what an orchestrator calls it by
    description: str
    tools: tuple[str, ...] | None  # None is every tool
    has_wildcard: bool  # it says so with `*`, not by leaving `tools` out
    model: str | tuple[str, ...] | None
    effort: str | int | None
    color: str | None
    frontmatter: Mapping[str, Any]  # other keys for its own host, without `name`
    prompt: Prose | None
    file: Prose | None  # never beside a prompt
    blocks: tuple[Block, ...]
    receives: Record | None
    returns: Record | None  # as this agent sends it: narrowed to its variants, with no injected field
    variants: Mapping[str, tuple[str, ...]]  # for each record that it narrows, the variants kept
    examples: tuple[Any, ...]
    meta: Mapping[str, Any]
    at: Location


@dataclass(frozen=True, eq=False, kw_only=True)
class Loop:
    name: str
    description: str
    work: Record
    work_field: str
    done: tuple[str, ...]
    verdict: Record
    verdict_field: str
    outcomes: Mapping[str, Literal["proceed", "rework", "decide"]]
    max_cycles: int
    carry: tuple[str, ...]
    collect: tuple[str, ...]
    workers: tuple[str, ...]
    reviewers: tuple[str, ...]  # the agents that return the verdict, or a record derived from it
    at: Location


@dataclass(frozen=True, eq=False, kw_only=True)
class Skill:
    name: str
    description: str
    prompt: Prose | None
    documents: tuple[Record, ...]
    loops: tuple[Loop, ...]
    at: Location


class Script(NamedTuple):
    """A hand-written script that gets a `registry` region."""

    path: str
    agents: tuple[str, ...] | None  # None is all of them
    profiles: tuple[str, ...]
    at: Location


@dataclass(frozen=True, kw_only=True)
class Targets:
    paths: Mapping[str, str]  # each target that is on, to its folder from the registry's
    profiles: tuple[str, ...]
    js_aliases: Mapping[str, str]  # a new export name to the one that it stands for
    js_inline: tuple[Script, ...]
    plugin_version: str
    plugin_author: str
    hook_launcher: tuple[str, ...]  # the command that runs the hook script
    hook_retries: int
    at: Mapping[str, Location]  # where each target is set, or else the top of the registry


@dataclass(frozen=True, eq=False, kw_only=True)
class Registry:
    name: str
    description: str
    file_name: str
    targets: Targets
    types: Mapping[str, Type]  # in the order written
    agents: Mapping[str, Agent]
    skills: Mapping[str, Skill]
    loops: Mapping[str, Loop]
    sources: tuple[Prose, ...]  # every file that was read, the registry first

    @property
    def records(self) -> list[Record]:
        return [type_ for type_ in self.types.values() if isinstance(type_, Record)]

    @property
    def contracts(self) -> Mapping[str, Type]:
        """Everything that has a schema: what each agent returns, and each type."""
        replies = {name: agent.returns for name, agent in self.agents.items() if agent.returns}
        return {**replies, **self.types}

    def contract(self, name: str) -> Type:
        if name in self.agents and not self.agents[name].returns:
            raise CommandError.because(
                f'agent "{name}" has no contract; give it `returns`', self.agents[name].at
            )
        if name not in self.contracts:
            raise CommandError.because(unknown("agent or type", name, self.contracts))
        return self.contracts[name]
