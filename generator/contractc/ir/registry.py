"""Who sends and receives the values: agents, their tasks, skills and loops."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from contractc.diagnostics import CommandError, Location
from contractc.ir.conditions import Choice
from contractc.ir.targets import Prose, Targets
from contractc.ir.types import Field, Record, Type
from contractc.runtime.core.tables import RESULT
from contractc.runtime.core.wording import listed, unknown


class Log(NamedTuple):
    """What the hooks record of each attempt."""

    replies: bool  # the text of each reply too


class Block(NamedTuple):
    name: str
    source: Prose


@dataclass(frozen=True, eq=False, kw_only=True)
class Task:
    """One job of an agent. An agent without `tasks` has one, which goes by the agent's own name."""

    name: str  # `runner.pack`, or `runner`
    agent: str
    key: str | None  # `pack`
    description: str
    receives: Type | None
    returns: Type | None  # as this agent sends it: narrowed to its variants, with no injected field
    variants: Mapping[str, tuple[str, ...]]  # for each record that it narrows, the variants kept
    examples: tuple[Any, ...]  # values of `returns`
    at: Location

    @cached_property
    def reply(self) -> Type | None:
        """Gives the type that travels.

        Providers need an object at the root, so any other stands under `result`.
        """
        if self.returns is None or (isinstance(self.returns, Record) and not self.returns.variants):
            return self.returns
        description = "" if isinstance(self.returns, Record) else self.returns.description
        result = Field(name=RESULT, of=self.returns, required=True, description=description, at=self.at)
        return Record(fields=(result,), at=self.at)

    @property
    def is_wrapped(self) -> bool:
        return self.reply is not self.returns


@dataclass(frozen=True, eq=False, kw_only=True)
class Agent:
    """An agent with its role applied."""

    name: str
    host: str  # in whose terms it is written
    host_name: str  # the `name` in its file
    agent_type: str  # what an orchestrator calls it by
    description: str
    tools: tuple[str, ...] | None  # None is every tool
    has_wildcard: bool  # it says so with `*`, not by leaving `tools` out
    model: str | tuple[str, ...] | None
    effort: str | int | None
    color: str | None
    frontmatter: Mapping[str, Any]  # other keys for its own host, without `name`
    hosts: Mapping[str, Mapping[str, Any]]  # keys for one host's file alone
    prompt: Prose | None
    file: Prose | None  # never beside a prompt
    blocks: tuple[Block, ...]
    tasks: tuple[Task, ...]  # at least one
    variables: tuple[str, ...]  # the names that `prompt` fills in
    output_heading: str
    output_template: Prose | None
    delegates_to: tuple[str, ...]  # agents
    loops: tuple[str, ...]
    meta: Mapping[str, Any]
    at: Location

    def split_at_variables(self, prose: str) -> list[str]:
        """Gives the prose in pieces, of which every second is the name of one of the agent's variables."""
        return re.split(rf"\{{\{{[ \t]*({'|'.join(self.variables) or '(?!)'})[ \t]*\}}\}}", prose)

    @property
    def models(self) -> tuple[str, ...]:
        return self.model if isinstance(self.model, tuple) else (self.model,) if self.model else ()

    @property
    def has_named_tasks(self) -> bool:
        return self.tasks[0].key is not None

    @property
    def receives(self) -> Type | None:
        """Gives the type that it receives.

        An agent with named tasks has none, since each task has its own.
        """
        return None if self.has_named_tasks else self.tasks[0].receives

    @property
    def returns(self) -> Type | None:
        """Gives the type that it returns. An agent with named tasks has none, since each task has its own."""
        return None if self.has_named_tasks else self.tasks[0].returns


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
    workers: tuple[str, ...]  # the names of tasks
    reviewers: tuple[str, ...]  # the tasks that return the verdict, or a record derived from it
    at: Location

    @property
    def accepting(self) -> tuple[str, ...]:
        return tuple(value for value, outcome in self.outcomes.items() if outcome == "proceed")

    def passing(self, record: Record, field: str) -> tuple[Choice, ...] | None:
        """Gives the values of a field that let work through, or None if this loop does not read it."""
        names = (record.name, *record.derived_from)
        is_work = field == self.work_field and self.work.name in names
        is_verdict = field == self.verdict_field and self.verdict.name in names
        return self.done * is_work + self.accepting * is_verdict if is_work or is_verdict else None


@dataclass(frozen=True, eq=False, kw_only=True)
class Skill:
    name: str
    description: str
    prompt: Prose | None
    file: Prose | None  # never beside a prompt
    documents: tuple[Record, ...]
    loops: tuple[Loop, ...]
    at: Location


@dataclass(frozen=True, eq=False, kw_only=True)
class Registry:
    name: str
    description: str
    file_name: str
    log: Log | None
    prettier: bool  # whether outputs carry the comments that turn it off
    targets: Targets
    types: Mapping[str, Type]  # in the order written
    agents: Mapping[str, Agent]
    skills: Mapping[str, Skill]
    loops: Mapping[str, Loop]
    sources: tuple[Prose, ...]  # every file that was read, the registry first

    @property
    def records(self) -> list[Record]:
        return [type_ for type_ in self.types.values() if isinstance(type_, Record)]

    @cached_property
    def tasks(self) -> Mapping[str, Task]:
        return {task.name: task for agent in self.agents.values() for task in agent.tasks}

    @cached_property
    def contracts(self) -> Mapping[str, Type]:
        """Gives the type of the parsed value, for each name that `parse` takes."""
        return {**{name: task.returns for name, task in self.tasks.items() if task.returns}, **self.types}

    def contract(self, name: str) -> Type:
        if name in self.contracts:
            return self.contracts[name]
        if name in self.tasks:
            problem = f'agent "{name}" has no contract; give it `returns`'
            raise CommandError.because(problem, self.tasks[name].at)
        if agent := self.agents.get(name):
            names = listed((task.name for task in agent.tasks), "or")
            raise CommandError.because(f'agent "{name}" has several tasks; name one: {names}', agent.at)
        raise CommandError.because(unknown("agent or type", name, self.contracts))

    def as_sent(self, name: str) -> Type:
        """Gives the type that a contract's schema describes: a task's whole reply, or a declared type."""
        value = self.contract(name)
        return (self.tasks[name].reply if name in self.tasks else None) or value
