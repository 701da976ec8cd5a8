"""What the compiler asks of a host, with the answers that most hosts share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from contractc import ir
from contractc.hosts.tools import Grant, mcp_parts, tools_in
from contractc.runtime.core.wording import listed, unknown

_MISSPELT_RESTRICTION = re.compile(r"(dis)?allow(ed)?[-_]?tools", re.IGNORECASE)


class Doubt(NamedTuple):
    """Something in an agent's settings that its host is not known to take."""

    key: str
    message: str
    item: str = ""  # of a list, where one is to blame


@dataclass
class HostedAgent:
    """An agent as one host gets it."""

    agent: ir.Agent
    name: str  # what an orchestrator there calls it by
    callees: tuple[str, ...] | None  # the only agents that it may delegate to, by such names
    has_hooks: bool
    settings: dict[str, Any] = field(default_factory=dict)  # the keys of its file
    hook_settings: dict[str, Any] = field(default_factory=dict)  # restrictions that are left to the hook
    caveats: list[str] = field(default_factory=list)  # how it differs there from what the registry says

    @property
    def receives(self) -> list[ir.Task]:
        """The tasks that a prompt must fit one of. There are none if some task takes anything."""
        return list(self.agent.tasks) if all(task.receives for task in self.agent.tasks) else []

    @property
    def returns(self) -> list[ir.Task]:
        """Likewise for a reply."""
        return list(self.agent.tasks) if all(task.returns for task in self.agent.tasks) else []


class Host(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    target: ClassVar[str]  # the key in `targets` that writes its agents
    agent_file: ClassVar[str]  # from the target's folder, with {} for the agent
    # Each of its tools, with the Claude Code tools that together do as much.
    tools: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    # Further Claude Code tools that one of its own stands for.
    tool_aliases: ClassVar[Mapping[str, str]] = {}
    mcp_spelling: ClassVar[str]  # with {} for the server and for its tool
    # The registry's own keys that it has, with what it calls them.
    own_keys: ClassVar[Mapping[str, str]] = {"tools": "tools", "model": "model"}
    tools_key: ClassVar[str] = "tools"
    restricting_keys: ClassVar[tuple[str, ...]] = ()  # those that no other host understands
    has_spaces_in_tools: ClassVar[bool] = False
    takes_others_agents: ClassVar[bool] = True
    has_namespaces: ClassVar[bool] = False  # an agent in a plugin is called `plugin:agent`

    # Hooks.
    has_hooks_by_default: ClassVar[bool] = True
    runs_hooks_in_a_shell: ClassVar[bool] = True
    hooks_folder: ClassVar[str] = "."  # from `top_folder`
    hooks_file: ClassVar[str] = "hooks.json"  # from there, with {} for the registry's name
    script_folder: ClassVar[str] = "{}"  # likewise
    script_settings: ClassVar[str] = "enforce.json"
    project_root: ClassVar[str] = "."  # the project, or a folder in it, as a command can name it
    package_root: ClassVar[str] = ""  # likewise its plugin or extension, if it has such a thing
    checks_prompts: ClassVar[bool] = True

    # For `doctor`.
    reads_agents_in: ClassVar[tuple[str, ...]]  # from the project's folder
    reads_hooks_in: ClassVar[tuple[str, ...]]  # likewise, as patterns
    reads_only_where_started: ClassVar[tuple[str, ...]] = ()  # those that it misses from a subfolder
    to_approve: ClassVar[tuple[str, ...]] = ()
    approves_each_file: ClassVar[bool] = False  # of the hand-written agents that it reads itself
    is_always_packaged: ClassVar[bool] = False
    installs_by_option: ClassVar[bool] = False  # so nothing on disk shows whether it is installed
    how_to_install: ClassVar[str] = ""  # its plugin or extension, with {} for the folder
    turn_hooks_on: ClassVar[str] = "remove `hooks: false` from its target"

    def name_of(self, agent: ir.Agent) -> str:
        return str(agent.hosts.get(self.name, {}).get("name", agent.host_name))

    def top_folder(self, folder: str) -> str | None:
        """Where its skills and hooks go, if the target's folder is one that says so."""
        return folder

    def as_prompt(self, agent: ir.Agent, text: str) -> tuple[str, str]:
        """The text as it must be written here and, if that differs, why."""
        return text, ""

    def own_settings(self, agent: ir.Agent) -> dict[str, Any]:
        """Those of an agent that is written in this host's terms."""
        tools = ("*",) if agent.has_wildcard else agent.tools
        own = {
            "name": agent.host_name,
            "description": agent.description or None,
            "tools": None if tools is None else list(tools),
            "model": list(agent.model) if isinstance(agent.model, tuple) else agent.model,
            "effort": agent.effort,
            "color": agent.color,
        }
        named = {self.own_keys.get(key, key): value for key, value in own.items() if value is not None}
        return {**named, **agent.frontmatter}

    def grant(self, agent: ir.Agent) -> Grant:
        """What an agent that is written in this host's terms may use."""
        tools = tuple(same for tool in agent.tools or () for same in self.claude_tools(tool))
        return Grant(None if agent.tools is None else tools, (), self.other_limits(agent))

    def other_limits(self, agent: ir.Agent) -> tuple[str, ...]:
        return tuple(key for key in self.restricting_keys if agent.frontmatter.get(key))

    def claude_tools(self, tool: str) -> tuple[str, ...]:
        """One of its own tools in Claude Code's names. One that has none there keeps its own."""
        return self.tools.get(tool, (tool,))

    def restrict(self, hosted: HostedAgent, grant: Grant) -> None:
        """Holds another host's agent to its tools."""
        if grant.tools is None and grant.denied:
            others = "the other built-in tools and no MCP tool"
            hosted.caveats.append(f"{self.title} has no `disallowedTools`, so it gets {others}")
        if grant.is_limited:
            hosted.settings["tools"] = self.tools_for(grant, hosted.caveats)

    def tools_for(self, grant: Grant, caveats: list[str]) -> list[str]:
        """A tool is left out if it could do a denied thing, and kept with a caveat if it only does more."""
        built_in = [tool for tools in self.tools.values() for tool in tools]
        granted = built_in if grant.tools is None else grant.tools
        barred = {self.own_tool(tool) for tool in grant.denied}
        names: dict[str, None] = {}
        for tool in granted:
            name = self.own_tool(tool)
            if tool in grant.denied:
                continue
            if name is None:
                lacks = "cannot restrict a tool as" if "(" in tool else "has no tool like"
                caveats.append(f"{self.title} {lacks} {tool}, so it is left out")
            elif name in barred or grant.denies(tool):
                bars = "also does what `disallowedTools` bars"
                caveats.append(f"{self.title}'s `{name}` {bars}, so {tool} is left out")
            else:
                names[name] = None
        for name in names:
            if gained := [tool for tool in self.tools.get(name, ()) if tool not in granted]:
                wider = "is wider than what it was granted, and also covers"
                caveats.append(f"{self.title}'s `{name}` {wider} {listed(gained)}")
        return list(names)

    def own_tool(self, claude_tool: str) -> str | None:
        if parts := mcp_parts(claude_tool):
            return None if parts[0] == "*" else self.mcp_spelling.format(*parts)
        covering = (name for name, tools in self.tools.items() if claude_tool in tools)
        return next(covering, self.tool_aliases.get(claude_tool))

    def listed_callees(self, agent: ir.Agent) -> Sequence[str] | None:
        """The only agents that one of its own may call, where its tools say so."""
        return None

    def named_agents(self, settings: Mapping[str, Any]) -> list[str]:
        """The other agents that these settings refer to."""
        return []

    def complete(self, hosted: HostedAgent) -> None:
        """Adds what any agent needs here, and its list of the agents that it may call."""
        if hosted.callees is not None:
            hosted.hook_settings["callees"] = list(hosted.callees)
            if not hosted.has_hooks:
                hosted.caveats.append(f"without hooks, {self.title} lets it delegate to any agent")

    def doubts(self, settings: Mapping[str, Any]) -> Iterator[Doubt]:
        """Only ever warned of, since hosts learn new values faster than a compiler is released."""
        for key in filter(_MISSPELT_RESTRICTION.fullmatch, map(str, settings)):
            if not self.knows(key):
                fix = "list the tools that it may use in `tools`"
                yield Doubt(key, f"{self.title} does not read `{key}`, so it restricts nothing; {fix}")
        if isinstance(settings.get("model"), list):
            yield Doubt("model", self.doubt_of_model_list())

    def knows(self, key: str) -> bool:
        return False

    def doubt_of_model_list(self) -> str:
        return f"{self.title} takes one `model`, not a list; name one"

    def unknown_keys(self, settings: Mapping[str, Any], known: Sequence[str], effect: str) -> Iterator[Doubt]:
        for key in map(str, settings):
            if key not in known and not _MISSPELT_RESTRICTION.fullmatch(key):
                yield Doubt(key, f"{self.title} {effect} the {unknown('key', key, known)}")

    def unknown_tools(
        self, settings: Mapping[str, Any], known: Sequence[str], effect: str
    ) -> Iterator[Doubt]:
        for tool in tools_in(settings.get("tools")):
            if tool not in (*known, "*") and not tool.startswith("mcp_"):
                yield Doubt("tools", f"{self.title} {effect} the {unknown('tool', tool, known)}", tool)

    def installed_package(self, name: str, folder: Path) -> Path | None:
        """Where it loads the plugin or the extension from that was generated in `folder`, if it does."""
        return folder

    @abstractmethod
    def hook_config(self, command: str, agents: Sequence[HostedAgent]) -> dict[str, Any]:
        """What makes the host run the command. It does so only for events that the hook may act on."""

    @abstractmethod
    def reply_event(self, agent: str, session: str, reply: str) -> dict[str, Any]:
        """What the host sends the hook when the agent has replied."""


def never_failing(command: str) -> str:
    """For sh and PowerShell alike. A host takes some exit codes of a failed start for a refusal."""
    return f"{command}; exit 0"


def one_of(names: Sequence[str]) -> str:
    """A matcher for exactly these names."""
    escaped = (re.sub(r"[\\^$.*+?()[\]{}|]", r"\\\g<0>", name) for name in names)
    return f"^({'|'.join(escaped)})$"
