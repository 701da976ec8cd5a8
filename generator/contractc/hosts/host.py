"""What the compiler asks of a host, with the answers that most hosts share."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from contractc import ir
from contractc.diagnostics import Problems
from contractc.hosts.hosted import AgentText, HostedAgent
from contractc.hosts.settings import MISSPELT_RESTRICTION, Form, SettingWarning, wrong_forms
from contractc.hosts.tools import Grant, mcp_parts
from contractc.runtime.core.wording import listed

_OTHER_MARKDOWN = re.compile(
    r"(README.*|CHANGELOG|CONTRIBUTING|LICENSE|AGENTS|CLAUDE|GEMINI|SKILL|.*\.prompt|.*[.-]instructions)\.md"
)


class Host(ABC):
    name: ClassVar[str]  # also that of its module in `runtime.hook`
    title: ClassVar[str]
    fallback: ClassVar["Host | None"] = None  # the record that serves it while its own target is off

    # Its files.
    agent_file: ClassVar[str] = "agents/{}.md"  # from the target's folder, with {} for the agent
    reads_agents_in: ClassVar[tuple[str, ...]]  # from the project's folder
    reads_skills_in: ClassVar[tuple[str, ...]]  # likewise
    signs_of_an_agent: ClassVar[tuple[str, ...]] = ("name", "description", "tools", "model")  # one will do
    ends_frontmatter_at_any_dashes: ClassVar[bool] = False
    takes_others_agents: ClassVar[bool] = True
    has_namespaces: ClassVar[bool] = False  # an agent in a plugin is called `plugin:agent`

    # An agent's settings.
    own_keys: ClassVar[Mapping[str, str]] = {"tools": "tools", "model": "model"}  # the registry's, to its own
    forms: ClassVar[Mapping[str, Form]] = {}  # what its loader insists on
    on_wrong_form: ClassVar[str] = "drops the agent"
    restricting_keys: ClassVar[tuple[str, ...]] = ()  # those that no other host understands

    # Its tools, each with the Claude Code tools that together do as much.
    tools: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    tool_aliases: ClassVar[Mapping[str, str]] = {}  # further Claude Code tools, to the one of its own
    tools_key: ClassVar[str] = "tools"
    has_spaces_in_tools: ClassVar[bool] = False
    mcp_spelling: ClassVar[str]  # with {} for the server and for its tool
    mcp_replaces: ClassVar[str] = r"[^\w*-]"  # the characters of those names that it writes as `_`

    # Its hooks.
    has_hooks_by_default: ClassVar[bool] = True
    runs_hooks_in_a_shell: ClassVar[bool] = True
    has_windows_command: ClassVar[bool] = True  # or else one command serves every system
    hooks_folder: ClassVar[str] = "."  # from `top_folder`
    hooks_file: ClassVar[str] = "hooks.json"  # from there, with {} for the registry's name
    shares_hooks_file: ClassVar[bool] = False  # with the user's own settings
    script_folder: ClassVar[str] = "{}"  # from `hooks_folder`, with {} for the registry's name
    script_settings: ClassVar[str] = "enforce.json"
    project_root: ClassVar[str] = "."  # the project, or a folder in it, as a command can name it
    package_root: ClassVar[str] = ""  # likewise its plugin or extension, if it has such a thing
    checks_prompts: ClassVar[bool] = True
    hooks_also_run_in: ClassVar[tuple[str, ...]] = ()  # the other hosts that load them

    # What `doctor` says of it.
    tested_versions: ClassVar[tuple[str, ...]]
    # The ways to run an agent that its hook never sees.
    escapes: ClassVar[tuple[str, ...]] = ("Only subagents are checked, and the main agent is not.",)
    reads_hooks_in: ClassVar[tuple[str, ...]]  # from the project's folder, as patterns
    # Each file, key, and value or item of a list that turn its hooks off. `~/` stands for `user_folder`.
    hook_switches: ClassVar[tuple[tuple[str, str, bool | str], ...]] = ()
    home_variable: ClassVar[str] = ""  # which moves that folder
    reads_only_where_started: ClassVar[tuple[str, ...]] = ()  # those that it misses from a subfolder
    to_approve: ClassVar[tuple[str, ...]] = ()
    approves_each_file: ClassVar[bool] = False  # of the hand-written agents that it reads itself
    is_always_packaged: ClassVar[bool] = False
    installs_by_option: ClassVar[bool] = False  # so nothing on disk shows whether it is installed
    how_to_install: ClassVar[str] = ""  # its plugin or extension, with {} for the folder
    turn_hooks_on: ClassVar[str] = "remove `hooks: false` from its target"

    @property
    def target(self) -> str:
        """Gives the key in `targets` that writes its agents."""
        return self.name

    @property
    def default_folder(self) -> str:
        return f"generated/{self.name}"

    # Reading its files.

    def recognises(self, file: Path) -> bool:
        """Tells whether a file's name or place marks it as an agent of this host."""
        return self.holds(file) and file.suffix.lower() == Path(self.agent_file).suffix

    def holds(self, file: Path) -> bool:
        """Tells whether a file lies where it looks for agents."""
        return any(f"/{folder}/" in file.as_posix() for folder in self.reads_agents_in)

    def recognises_keys(self, settings: Mapping[str, Any]) -> bool:
        """Tells whether these settings could be no other host's."""
        return False

    def skips(self, path: str) -> bool:
        """Tells whether a file is no agent to it, even in its folder of agents."""
        return bool(_OTHER_MARKDOWN.fullmatch(path.rpartition("/")[2]))

    def name_from(self, file: Path) -> str:
        """Gives the name of an agent whose file has no `name`."""
        return file.stem

    def why_unloadable(self, tools: object) -> str | None:
        """Gives the reason why it cannot load a file with these `tools`, if it cannot."""
        return None

    # Writing its files.

    def top_folder(self, folder: str) -> str | None:
        """Gives the folder for its skills and hooks, if the target's folder is one that tells."""
        return folder

    def loads_in_place(self, file: str, own_path: str, targets: ir.Targets) -> bool:
        """Tells whether a hand-written agent of its own needs no copy at `own_path`."""
        return True

    def copies_skill(self, targets: ir.Targets) -> bool:
        """Tells whether it gets a copy of a hand-written skill that lies elsewhere."""
        return True

    def manifests(self, registry: ir.Registry) -> dict[str, Any]:
        """Gives the JSON files that it needs beside the agents, by their paths from the target's folder."""
        return {}

    def render(self, hosted: HostedAgent, prompt: str, notice: str, problems: Problems) -> AgentText:
        """Gives an agent's file. The notice is added to any frontmatter afterwards."""
        return AgentText(hosted.settings, prompt)

    def as_prompt(self, agent: ir.Agent, text: str) -> tuple[str, str]:
        """Gives the text as it must be written here and, if that differs, the reason."""
        return text, ""

    def as_skill(self, skill: ir.Skill, text: str, problems: Problems) -> str:
        """Gives a generated part of a skill as it must be written here."""
        return text

    # An agent that is written in its terms.

    def own_settings(self, agent: ir.Agent) -> dict[str, Any]:
        """Gives the keys of the agent's file."""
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
        """Gives what the agent may use, in Claude Code's names."""
        tools = tuple(same for tool in agent.tools or () for same in self.claude_tools(tool))
        return Grant(None if agent.tools is None else tools, (), self.other_limits(agent))

    def other_limits(self, agent: ir.Agent) -> tuple[str, ...]:
        return tuple(key for key in self.restricting_keys if agent.frontmatter.get(key))

    def claude_tools(self, tool: str) -> tuple[str, ...]:
        """Gives one of its own tools in Claude Code's names. One that has none there keeps its own."""
        return self.tools.get(tool, (tool,))

    def listed_callees(self, agent: ir.Agent) -> Sequence[str] | None:
        """Gives the only agents that the agent may call, if its own settings list them."""
        return None

    # Another host's agent.

    def restrict(self, hosted: HostedAgent, grant: Grant) -> None:
        """Holds the agent to its tools."""
        if grant.tools is None and grant.denied:
            others = "the other built-in tools and no MCP tool"
            hosted.caveats.append(f"{self.title} has no `disallowedTools`, so it gets {others}")
        if grant.is_limited:
            hosted.settings["tools"] = self.tools_for(grant, hosted.caveats)

    def tools_for(self, grant: Grant, caveats: list[str]) -> list[str]:
        """Gives the granted tools in its own names.

        A tool is left out if it could do a denied thing, and kept with a caveat if it only does more.
        """
        built_in = [tool for tools in self.tools.values() for tool in tools]
        granted = built_in if grant.tools is None else grant.tools
        barred = {self.own_tool(tool) for tool in grant.denied}
        names: dict[str, None] = {}
        for tool in granted:
            name = self.own_tool(tool)
            if tool in grant.denied:
                continue
            if name is None:
                caveats.append(self.why_left_out(tool))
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
        """Gives its own name for a tool, or None if it has no such tool or no way to name it."""
        if parts := mcp_parts(claude_tool):
            return None if parts[0] == "*" else self.mcp_name(*parts)
        covering = (name for name, tools in self.tools.items() if claude_tool in tools)
        return next(covering, self.tool_aliases.get(claude_tool))

    def mcp_name(self, server: str, tool: str) -> str:
        return self.mcp_spelling.format(*map(self.mcp_word, (server, tool)))

    def mcp_word(self, name: str) -> str:
        """Gives the name of an MCP server or of its tool, as this host spells it."""
        return re.sub(self.mcp_replaces, "_", name, flags=re.ASCII)

    def why_left_out(self, claude_tool: str) -> str:
        lacks = "cannot restrict a tool as" if "(" in claude_tool else "has no tool like"
        return f"{self.title} {lacks} {claude_tool}, so it is left out"

    # Any agent.

    def name_of(self, agent: ir.Agent) -> str:
        """Gives the name that an orchestrator here calls the agent by."""
        return str(agent.hosts.get(self.name, {}).get("name", agent.host_name))

    def complete(self, hosted: HostedAgent, mcp_servers: Sequence[str]) -> None:
        """Adds what any agent needs here. `mcp_servers` are all those that the registry names."""
        if hosted.callees is not None:
            hosted.hook_settings["callees"] = list(hosted.callees)
            if not hosted.has_hooks:
                hosted.caveats.append(f"without hooks, {self.title} lets it delegate to any agent")

    def add_keys(self, hosted: HostedAgent, keys: Mapping[str, Any]) -> None:
        """Adds the keys that the registry gives the agent for this host alone."""
        hosted.settings |= keys

    def named_agents(self, settings: Mapping[str, Any]) -> list[str]:
        """Gives the other agents that these settings refer to."""
        return []

    def setting_warnings(self, settings: Mapping[str, Any]) -> Iterator[SettingWarning]:
        """Gives a warning for each setting that it is not known to take."""
        for key in filter(MISSPELT_RESTRICTION.fullmatch, map(str, settings)):
            if key not in self.forms:
                problem = f"{self.title} does not read `{key}`, so it restricts nothing"
                yield SettingWarning(key, f"{problem}; list the tools that it may use in `tools`")
        if isinstance(settings.get("model"), list):
            yield SettingWarning("model", self.why_no_model_list())
        yield from wrong_forms(settings, self.forms, f"{self.title} {self.on_wrong_form}")

    def why_no_model_list(self) -> str:
        return f"{self.title} takes one `model`, not a list; name one"

    # Hooks.

    def user_folder(self) -> Path:
        """Gives the folder of the user's own settings."""
        return Path(os.environ.get(self.home_variable) or Path.home() / f".{self.name}")

    def installed_package(self, name: str, folder: Path) -> Path | None:
        """Gives the place from which it loads the plugin or extension in `folder`, if it does."""
        return folder

    @abstractmethod
    def hook_config(self, command: str, powershell: str) -> dict[str, Any]:
        """Gives what makes the host run the command. It names no agent, so adding one changes nothing."""

    def reply_event(self, agent: str, session: str, reply: str) -> dict[str, Any]:
        """Gives what the host sends the hook when the agent has replied."""
        run = {"session_id": session, "agent_type": agent, "agent_id": "trial"}
        return {"hook_event_name": "SubagentStop", **run, "last_assistant_message": reply}


def never_failing(command: str) -> str:
    """Gives a command that exits 0 in sh and PowerShell, as a host may take a failed start for a refusal."""
    return f"{command}; exit 0"


def hook_entries(hook: Mapping[str, str], *tools: str) -> list[dict[str, Any]]:
    """Gives an event's entries in Claude Code's form, for every tool or for those that fit the patterns."""
    matcher = {"matcher": f"^({'|'.join(tools)})$"} if tools else {}
    return [{**matcher, "hooks": [hook]}]
