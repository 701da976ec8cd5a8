"""Claude Code. Its tool names are those through which every other host's are translated."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from contractc import ir
from contractc.diagnostics import Problems
from contractc.hosts.host import Host, hook_entries, never_failing
from contractc.hosts.hosted import HostedAgent
from contractc.hosts.settings import SettingWarning, unknown_tool
from contractc.hosts.tools import (
    LIST_RESOURCES,
    READ_RESOURCE,
    READING,
    Grant,
    bare_tool,
    mcp_parts,
    mcp_tool,
    tools_in,
)
from contractc.runtime.core.wording import quoted, unknown

_TOOLS = (
    *("Read", "Grep", "Glob", "Edit", "Write", "Bash", "WebFetch", "WebSearch", "Agent", "TodoWrite"),
    *("LSP", "Monitor", "MultiEdit", "NotebookEdit", "PowerShell", "SendMessage", "Skill", "ToolSearch"),
    *("Task", "TaskCreate", "TaskGet", "TaskList", "TaskStop", "TaskUpdate"),
    *("CronCreate", "CronDelete", "CronList"),
    *("EnterWorktree", "ExitWorktree", "ExitPlanMode", LIST_RESOURCES, READ_RESOURCE),
)
_NEVER_IN_A_SUBAGENT = ("AskUserQuestion", "EnterPlanMode", "TaskOutput", "Workflow")
_CHOICES = {
    "model": ("sonnet", "opus", "haiku", "fable", "inherit"),
    "effort": ("low", "medium", "high", "xhigh", "max"),
    "color": ("red", "blue", "green", "yellow", "purple", "orange", "pink", "cyan"),
}
# An alias with a longer context, or a full ID as Anthropic, Bedrock or Vertex spell it.
_OTHER_MODEL = re.compile(r"(sonnet|opus|fable)\[1m\]|(\S+[./])?claude-\S+|arn:\S+")
_DELEGATING = ("Agent", "Task")  # the tool's name, and its older one
_UNFIT_NAME = re.compile("^-|:")
# It puts a skill's arguments in place of these, unless exactly one backslash stands before them.
_ARGUMENT = re.compile(r"(?<!\\)(?=\$(?:\d|ARGUMENTS))")
# It has no escape for these: an argument after a backslash, one of its variables, or a command to run.
_ACTED_ON = re.compile(r"\\\$(?:\d+|ARGUMENTS)|\$\{CLAUDE_\w+\}|(?<!\S)!`[^`]+`")


class _ClaudeCode(Host):
    """Has what holds for Claude Code whichever target writes its files."""

    name = "claude"
    title = "Claude Code"
    reads_agents_in = (".claude/agents",)
    reads_skills_in = (".claude/skills",)
    ends_frontmatter_at_any_dashes = True
    own_keys: ClassVar = {key: key for key in ("tools", "model", "effort", "color")}
    forms: ClassVar = {"hooks": dict, "disallowedTools": object}
    restricting_keys = ("permissionMode", "maxTurns", "hooks", "isolation")
    mcp_spelling = "mcp__{}__{}"
    has_windows_command = False
    project_root = "${CLAUDE_PROJECT_DIR}"
    package_root = "${CLAUDE_PLUGIN_ROOT}"
    tested_versions = ("2.1.358",)
    escapes = ("An agent started with `claude --agent` is the main agent, so its text is not checked.",)
    hooks_also_run_in = ("copilot",)
    reads_hooks_in = (".claude/settings.json", ".claude/settings.local.json")
    hook_switches = tuple((file, "disableAllHooks", True) for file in (*reads_hooks_in, "~/settings.json"))
    home_variable = "CLAUDE_CONFIG_DIR"
    reads_only_where_started = (".claude/settings.json",)
    to_approve = ("Trust the folder when Claude Code asks.",)

    def as_skill(self, skill: ir.Skill, text: str, problems: Problems) -> str:
        if found := _ACTED_ON.search(text):
            problem = f"a document or a loop of skill {quoted(skill.name)} has the text {quoted(found[0])}"
            effect = "which Claude Code replaces or runs when it loads a skill"
            problems.warn(skill.at, "skill_substitution", f"{problem}, {effect}; reword it")
        return _ARGUMENT.sub(r"\\", text)

    def own_settings(self, agent: ir.Agent) -> dict[str, Any]:
        settings = super().own_settings(agent)
        if isinstance(settings.get("tools"), list):
            settings["tools"] = _as_usual(settings["tools"])
        return settings

    def grant(self, agent: ir.Agent) -> Grant:
        denied = (_canonical(bare_tool(tool)) for tool in tools_in(agent.frontmatter.get("disallowedTools")))
        return Grant(
            None if agent.tools is None else tuple(map(_canonical, agent.tools)),
            tuple(denied),
            self.other_limits(agent),
        )

    def listed_callees(self, agent: ir.Agent) -> Sequence[str] | None:
        lists = [tool.partition("(")[2] for tool in agent.tools or () if bare_tool(tool) in _DELEGATING]
        if not lists or not all(lists):
            return None
        return [name.strip() for text in lists for name in text.removesuffix(")").split(",") if name.strip()]

    def restrict(self, hosted: HostedAgent, grant: Grant) -> None:
        if grant.tools is not None:
            hosted.settings["tools"] = _as_usual(self.tools_for(grant, hosted.caveats))
        elif denied := [name for tool in grant.denied if (name := self.own_tool(tool))]:
            hosted.settings["disallowedTools"] = _as_usual(denied)

    def own_tool(self, claude_tool: str) -> str | None:
        return claude_tool if claude_tool in _TOOLS else super().own_tool(claude_tool)

    def complete(self, hosted: HostedAgent, mcp_servers: Sequence[str]) -> None:
        """Adds the callees to `tools`, which holds a main agent to them. The hook holds a subagent too."""
        agent, settings = hosted.agent, hosted.settings
        has_own_list = agent.host == self.name and not agent.delegates_to
        if has_own_list and hosted.callees is not None:
            hosted.hook_settings["callees"] = list(hosted.callees)
        elif hosted.callees is not None:
            super().complete(hosted, mcp_servers)
            if "tools" in settings and not agent.has_wildcard:
                calls = f"Agent({', '.join(hosted.callees)})"
                tools = (
                    calls if bare_tool(tool) in _DELEGATING else tool for tool in tools_in(settings["tools"])
                )
                settings["tools"] = _as_usual(list(dict.fromkeys(tools)))
        for key in ("tools", "disallowedTools"):
            self._respell_mcp_tools(hosted, key)

    def _respell_mcp_tools(self, hosted: HostedAgent, key: str) -> None:
        """Writes MCP tools as Claude Code does, since the registry may give their real names."""
        written = tools_in(hosted.settings.get(key))
        spelt = {tool: name for tool in written if mcp_parts(tool) and (name := self.mcp_word(tool)) != tool}
        own_file = hosted.agent.file if hosted.agent.host == self.name else None
        header = own_file.text.partition("\n---")[0] if own_file else ""
        # To change what its author typed would stop `generate`, as a difference from the registry.
        for tool in [tool for tool in spelt if tool in header]:
            problem = f"Claude Code knows {tool} only as {spelt.pop(tool)}"
            hosted.caveats.append(f"{problem}; write that in its file, and leave the registry as it is")
        if spelt:
            hosted.settings[key] = _as_usual([spelt.get(tool, tool) for tool in written])

    def add_keys(self, hosted: HostedAgent, keys: Mapping[str, Any]) -> None:
        """Adds the keys, and keeps barred whatever was barred already."""
        barred = [tools_in(each.get("disallowedTools")) for each in (hosted.settings, keys)]
        super().add_keys(hosted, keys)
        if all(barred):
            hosted.settings["disallowedTools"] = _as_usual(list(dict.fromkeys(barred[0] + barred[1])))

    def setting_warnings(self, settings: Mapping[str, Any]) -> Iterator[SettingWarning]:
        yield from super().setting_warnings(
            {key: value for key, value in settings.items() if value is not None}
        )
        for tool in tools_in(settings.get("tools")):
            name = bare_tool(tool)
            if name in _NEVER_IN_A_SUBAGENT:
                yield SettingWarning("tools", f"Claude Code never gives {name} to a subagent", tool)
            elif name not in (*_TOOLS, "*") and not mcp_parts(name):
                words = unknown_tool(name, _TOOLS, READING)
                yield SettingWarning("tools", f"Claude Code may drop the {words}", tool)
        for key, known in _CHOICES.items():
            value = settings.get(key)
            if isinstance(value, str) and value not in known and not _is_model(key, value):
                yield SettingWarning(key, f"Claude Code may not take the {unknown(key, value, known)}")
        if _UNFIT_NAME.search(str(settings.get("name", ""))):
            yield SettingWarning("name", "Claude Code does not take a name with `:` or a leading `-`")

    def hook_config(self, command: str, powershell: str) -> dict[str, Any]:
        def on(*tools: str, line: str = never_failing(command)) -> list[dict[str, Any]]:
            # With a status message, the host quotes that to the model in place of the command.
            return hook_entries(
                {"type": "command", "command": line, "statusMessage": "Checking contracts"}, *tools
            )

        hooks = {
            # This event cannot be blocked, so here a command that does not start is left to say so.
            "SessionStart": on(line=command),
            "PreToolUse": on(*_DELEGATING, "SendMessage", "StructuredOutput", "SubagentHandback"),
            "SubagentStart": on(),
            "SubagentStop": on(),
            # These two bring the orchestrator a reply, and so its flag.
            "PostToolUse": on(*_DELEGATING, "SubagentHandback"),
            "UserPromptSubmit": on(),
        }
        return {"hooks": hooks}


class ClaudeAgents(_ClaudeCode):
    """Serves the `agents` target, with the hooks of `plugin` or `hooks`. It gets no other host's agents."""

    target = "agents"
    default_folder = "generated"
    takes_others_agents = False
    has_namespaces = True
    script_folder = "."
    installs_by_option = True
    how_to_install = "Start it with `claude --plugin-dir {}`, or install the plugin from a marketplace."
    turn_hooks_on = "turn the `claude` target on, or else `plugin` or `hooks`"

    def loads_in_place(self, file: str, own_path: str, targets: ir.Targets) -> bool:
        return file == own_path or not self.copies_skill(targets)

    def copies_skill(self, targets: ir.Targets) -> bool:
        """Tells whether there is a plugin, since that must work from a copy of its own folder."""
        return "plugin" in targets.paths

    def name_of(self, agent: ir.Agent) -> str:
        return agent.agent_type.removesuffix(agent.host_name) + super().name_of(agent)


CLAUDE_AGENTS = ClaudeAgents()


class Claude(_ClaudeCode):
    """Serves the `claude` target, which writes into the project's own `.claude` folder."""

    fallback = CLAUDE_AGENTS
    default_folder = ".claude"
    hooks_file = "settings.json"
    shares_hooks_file = True
    script_folder = "hooks/{}"

    def loads_in_place(self, file: str, own_path: str, targets: ir.Targets) -> bool:
        return file.startswith(f"{posixpath.dirname(own_path)}/")

    def name_of(self, agent: ir.Agent) -> str:
        name = super().name_of(agent)
        return agent.name if _UNFIT_NAME.search(name) and agent.host != self.name else name


def _as_usual(tools: list[str]) -> str | list[str]:
    """Gives the comma string that Claude Code's users expect, unless it could be split in another way."""
    joined = ", ".join(tools)
    return joined if tools and joined.count(",") == len(tools) - 1 else tools


def _canonical(tool: str) -> str:
    if parts := mcp_parts(tool):
        return mcp_tool(*parts)
    return "Agent" if bare_tool(tool) in _DELEGATING else tool


def _is_model(key: str, value: str) -> bool:
    return key == "model" and bool(_OTHER_MODEL.fullmatch(value))
