"""Claude Code. An agent is in its terms unless it says otherwise, and it gets no other host's agents."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from contractc import ir
from contractc.hosts.host import Doubt, Host, HostedAgent, never_failing, one_of
from contractc.hosts.tools import Grant, bare_tool, mcp_parts, mcp_tool, tools_in
from contractc.runtime.core.wording import unknown

_TOOLS = (
    *("Read", "Grep", "Glob", "Edit", "Write", "Bash", "WebFetch", "WebSearch", "Agent", "TodoWrite"),
    *("LSP", "Monitor", "MultiEdit", "NotebookEdit", "PowerShell", "SendMessage", "Skill", "ToolSearch"),
    *("Task", "TaskCreate", "TaskGet", "TaskList", "TaskStop", "TaskUpdate"),
    *("CronCreate", "CronDelete", "CronList"),
    *("EnterWorktree", "ExitWorktree", "ExitPlanMode", "ListMcpResourcesTool", "ReadMcpResourceTool"),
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


class Claude(Host):
    name = "claude"
    title = "Claude Code"
    target = "agents"
    agent_file = "agents/{}.md"
    own_keys: ClassVar = {key: key for key in ("tools", "model", "effort", "color")}
    restricting_keys = ("permissionMode", "maxTurns", "hooks", "isolation")
    takes_others_agents = False
    has_namespaces = True
    script_folder = "."
    project_root = "${CLAUDE_PROJECT_DIR}"
    package_root = "${CLAUDE_PLUGIN_ROOT}"
    reads_agents_in = (".claude/agents",)
    reads_hooks_in = (".claude/settings.json", ".claude/settings.local.json")
    reads_only_where_started = (".claude/settings.json",)
    to_approve = ("Trust the folder when Claude Code asks.",)
    installs_by_option = True
    how_to_install = "Start it with `claude --plugin-dir {}`, or install the plugin from a marketplace."
    turn_hooks_on = "turn the `plugin` or the `hooks` target on"

    def name_of(self, agent: ir.Agent) -> str:
        return agent.agent_type.removesuffix(agent.host_name) + super().name_of(agent)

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

    def own_tool(self, claude_tool: str) -> str:
        return claude_tool

    def listed_callees(self, agent: ir.Agent) -> Sequence[str] | None:
        lists = [tool.partition("(")[2] for tool in agent.tools or () if bare_tool(tool) in _DELEGATING]
        if not lists or not all(lists):
            return None
        return [name.strip() for text in lists for name in text.removesuffix(")").split(",") if name.strip()]

    def complete(self, hosted: HostedAgent) -> None:
        """The host holds only a main agent to its list. The hook holds a subagent too."""
        if not hosted.agent.delegates_to:
            if hosted.callees is not None:
                hosted.hook_settings["callees"] = list(hosted.callees)
            return
        super().complete(hosted)
        if hosted.agent.tools is not None:
            calls = f"Agent({', '.join(hosted.callees or ())})"
            tools = (calls if bare_tool(tool) in _DELEGATING else tool for tool in hosted.agent.tools)
            hosted.settings["tools"] = _as_usual(list(dict.fromkeys(tools)))

    def knows(self, key: str) -> bool:
        return key == "disallowedTools"

    def doubts(self, settings: Mapping[str, Any]) -> Iterator[Doubt]:
        yield from super().doubts(settings)
        for tool in tools_in(settings.get("tools")):
            name = bare_tool(tool)
            if name in _NEVER_IN_A_SUBAGENT:
                yield Doubt("tools", f"Claude Code never gives {name} to a subagent", tool)
            elif name not in (*_TOOLS, "*") and not name.startswith("mcp__"):
                yield Doubt("tools", f"Claude Code may drop the {unknown('tool', name, _TOOLS)}", tool)
        for key, known in _CHOICES.items():
            value = settings.get(key)
            if isinstance(value, str) and value not in known and not _is_model(key, value):
                yield Doubt(key, f"Claude Code may not take the {unknown(key, value, known)}")
        if re.search("^-|:", str(settings.get("name", ""))):
            yield Doubt("name", "Claude Code does not take a name with `:` or a leading `-`")

    def hook_config(self, command: str, agents: Sequence[HostedAgent]) -> dict[str, Any]:
        def on(
            names: Sequence[str] | None = None, line: str = never_failing(command)
        ) -> list[dict[str, Any]]:
            # With a status message, the host quotes that to the model in place of the command.
            run = {"hooks": [{"type": "command", "command": line, "statusMessage": "Checking contracts"}]}
            return [run if names is None else {"matcher": one_of(names), **run}]

        names = [hosted.name for hosted in agents]
        hooks = {
            # This event cannot be blocked, so here a command that does not start is left to say so.
            "SessionStart": on(line=command),
            "PreToolUse": on([*_DELEGATING, "SendMessage", "StructuredOutput", "SubagentHandback"]),
            "SubagentStart": on(names),
            "SubagentStop": on(names),
            # These two bring the orchestrator a reply, and so its flag.
            "PostToolUse": on([*_DELEGATING, "SubagentHandback"]),
            "UserPromptSubmit": on(),
        }
        return {"hooks": hooks}

    def reply_event(self, agent: str, session: str, reply: str) -> dict[str, Any]:
        run = {"session_id": session, "agent_type": agent, "agent_id": "trial"}
        return {"hook_event_name": "SubagentStop", **run, "last_assistant_message": reply}


def _as_usual(tools: list[str]) -> str | list[str]:
    """The comma string that Claude Code's users expect, unless it could be split in another way."""
    joined = ", ".join(tools)
    return joined if tools and joined.count(",") == len(tools) - 1 else tools


def _canonical(tool: str) -> str:
    if parts := mcp_parts(tool):
        return mcp_tool(*parts)
    return "Agent" if bare_tool(tool) in _DELEGATING else tool


def _is_model(key: str, value: str) -> bool:
    return key == "model" and bool(_OTHER_MODEL.fullmatch(value))
