"""GitHub Copilot. Its editors, its command line and its cloud agent read the same agents."""

import posixpath
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from contractc import ir
from contractc.diagnostics import Problems
from contractc.hosts.host import Host, never_failing
from contractc.hosts.hosted import AgentText, HostedAgent
from contractc.hosts.tools import mcp_tool

_MAX_PROMPT = 30_000  # as documented; Copilot CLI takes more
# VS Code writes a member of its own tool sets like an MCP tool, as in `search/codebase`.
_TOOL_SETS = ("read", "search", "edit", "execute", "web", "agent", "vscode", "browser", "runcommands")
# The other names of tools, in VS Code and in Copilot CLI, by the Claude Code tools that do as much.
_OTHER_NAMES = {
    ("Read",): ("readfile", "view", "notebookread"),
    ("Grep",): ("textsearch", "grep"),
    ("Glob",): ("filesearch", "listdirectory", "glob"),
    ("Grep", "Glob"): ("codebase",),
    ("Edit", "Write"): ("editfiles", "write", "multiedit"),
    ("Write",): ("createfile", "create"),
    ("NotebookEdit",): ("editnotebook", "notebookedit"),
    ("Bash",): ("runinterminal", "runcommands", "shell", "bash", "powershell"),
    ("WebFetch",): ("fetch", "webfetch", "web_fetch"),
    ("WebSearch",): ("websearch", "web_search"),
    ("Agent",): ("runsubagent", "custom-agent", "task"),
    ("TodoWrite",): ("todos", "todowrite"),
    ("Skill",): ("skill",),
}
_BY_OTHER_NAME = {name: tools for tools, names in _OTHER_NAMES.items() for name in names}


class Copilot(Host):
    name = "copilot"
    title = "Copilot"
    agent_file = "{}.agent.md"
    reads_agents_in = (".github/agents",)
    reads_skills_in = (".github/skills", ".agents/skills", ".claude/skills")
    forms: ClassVar = {"mcp-servers": dict, "user-invocable": bool, "disable-model-invocation": bool}
    restricting_keys = ("disable-model-invocation",)
    tools: ClassVar = {
        "read": ("Read",),
        "search": ("Grep", "Glob"),
        "edit": ("Edit", "Write"),
        "execute": ("Bash",),
        "web": ("WebFetch", "WebSearch"),
        "agent": ("Agent",),
        "todo": ("TodoWrite",),
    }
    tool_aliases: ClassVar = {
        "PowerShell": "execute",
        "NotebookEdit": "edit",
        "MultiEdit": "edit",
        "Skill": "skill",
    }
    has_spaces_in_tools = True  # as in the name of an MCP server
    mcp_spelling = "{}/{}"
    has_hooks_by_default = False
    hooks_folder = "hooks"
    hooks_file = "{}.json"
    script_settings = "enforce.settings"  # it would take any .json below its hooks for more hooks
    tested_versions = ("1.0.102",)
    escapes = (
        "An agent started with `copilot --agent` is the main agent, "
        "so neither its reply nor its `delegates_to` is checked.",
        "In VS Code no reply is checked.",
    )
    reads_hooks_in = (".github/hooks/**/*.json",)
    hook_switches = tuple(
        (file, "disableAllHooks", True)
        for file in (
            *reads_hooks_in,
            ".github/copilot/settings*.json",
            ".claude/settings*.json",
            "~/settings.json",
        )
    )
    home_variable = "COPILOT_HOME"
    turn_hooks_on = "add `hooks: {}` to the `copilot` target"
    to_approve = (
        "Trust the project's top folder when Copilot CLI asks. Until then it skips hooks in silence.",
    )

    def recognises(self, file: Path) -> bool:
        return file.name.endswith(".agent.md") or super().recognises(file)

    def name_from(self, file: Path) -> str:
        return file.stem.removesuffix(".agent")

    def top_folder(self, folder: str) -> str | None:
        """Gives `.github` for `.github/agents`, since any markdown below the agents is loaded as one."""
        return posixpath.dirname(folder) or "." if posixpath.basename(folder) == "agents" else None

    def render(self, hosted: HostedAgent, prompt: str, notice: str, problems: Problems) -> AgentText:
        if len(prompt) > _MAX_PROMPT:
            size = f"the prompt of {hosted.agent.name} has {len(prompt):,} characters"
            limit = f"Copilot takes {_MAX_PROMPT:,} outside its command line"
            problems.warn(hosted.agent.at, "prompt_too_long", f"{size}, and {limit}; shorten it")
        return super().render(hosted, prompt, notice, problems)

    def claude_tools(self, tool: str) -> tuple[str, ...]:
        group, has_member, member = tool.partition("/")
        if has_member and group.casefold() not in _TOOL_SETS:
            return (mcp_tool(group, member),)
        name = (group if member in ("", "*") else member).casefold()
        return self.tools.get(name) or _BY_OTHER_NAME.get(name, (tool,))

    def listed_callees(self, agent: ir.Agent) -> Sequence[str] | None:
        listed = agent.frontmatter.get("agents")
        return list(map(str, listed)) if isinstance(listed, list) and "*" not in listed else None

    def mcp_word(self, name: str) -> str:
        return name

    def complete(self, hosted: HostedAgent, mcp_servers: Sequence[str]) -> None:
        if hosted.callees is not None:
            hosted.settings["agents"] = hosted.hook_settings["callees"] = list(hosted.callees)
            if not hosted.has_hooks and (hosted.agent.delegates_to or hosted.agent.host != self.name):
                hosted.caveats.append("without hooks, Copilot CLI lets it delegate to any agent")

    def named_agents(self, settings: Mapping[str, Any]) -> list[str]:
        callees, handoffs = (settings.get(key) for key in ("agents", "handoffs"))
        names = list(callees) if isinstance(callees, list) else []
        if isinstance(handoffs, list):
            names += [handoff.get("agent") for handoff in handoffs if isinstance(handoff, dict)]
        built_in = ("*", "agent", "ask", "edit", "plan")
        return [name for name in names if isinstance(name, str) and name.casefold() not in built_in]

    def why_no_model_list(self) -> str:
        return "only VS Code takes a list as `model`, and Copilot CLI may drop the agent; name one model"

    def hook_config(self, command: str, powershell: str) -> dict[str, Any]:
        run = {"type": "command", "bash": never_failing(command), "powershell": never_failing(powershell)}
        hooks = {
            "preToolUse": [{"matcher": "task|write_agent", **run}],
            "subagentStart": [run],
            "subagentStop": [run],
        }
        return {"version": 1, "hooks": hooks}

    def reply_event(self, agent: str, session: str, reply: str) -> dict[str, Any]:
        run = {"sessionId": session, "agentType": agent, "agentId": "trial"}
        return {**run, "stopReason": "end_turn", "response": reply}
