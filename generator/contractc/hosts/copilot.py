"""GitHub Copilot. Its editors and its command line read the same agents. The hooks are for the latter."""

import posixpath
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from contractc import ir
from contractc.hosts.host import Host, HostedAgent, never_failing
from contractc.hosts.tools import mcp_tool


class Copilot(Host):
    name = "copilot"
    title = "Copilot"
    target = "copilot"
    agent_file = "{}.agent.md"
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
    mcp_spelling = "{}/{}"
    restricting_keys = ("disable-model-invocation",)
    has_spaces_in_tools = True  # as in the name of an MCP server
    has_hooks_by_default = False
    hooks_folder = "hooks"
    hooks_file = "{}.json"
    script_settings = "enforce.settings"  # it would take any .json below its hooks for more hooks
    reads_agents_in = (".github/agents",)
    reads_hooks_in = (".github/hooks/**/*.json",)
    turn_hooks_on = "add `hooks: {}` to the `copilot` target"
    to_approve = (
        "Trust the project's top folder when Copilot CLI asks. Until then it skips hooks in silence.",
    )

    def top_folder(self, folder: str) -> str | None:
        """`.github` for `.github/agents`. Any markdown below the agents would be loaded as one."""
        return posixpath.dirname(folder) or "." if posixpath.basename(folder) == "agents" else None

    def claude_tools(self, tool: str) -> tuple[str, ...]:
        server, is_mcp, name = tool.partition("/")
        # VS Code names the members of its own tool sets in the same way, as in `search/codebase`.
        if is_mcp and server not in self.tools:
            return (mcp_tool(server, name),)
        return self.tools.get(tool.casefold(), (tool,))

    def listed_callees(self, agent: ir.Agent) -> Sequence[str] | None:
        listed = agent.frontmatter.get("agents")
        return list(map(str, listed)) if isinstance(listed, list) and "*" not in listed else None

    def named_agents(self, settings: Mapping[str, Any]) -> list[str]:
        callees, handoffs = (settings.get(key) for key in ("agents", "handoffs"))
        names = list(callees) if isinstance(callees, list) else []
        if isinstance(handoffs, list):
            names += [handoff.get("agent") for handoff in handoffs if isinstance(handoff, dict)]
        built_in = ("*", "agent", "ask", "edit", "plan")
        return [name for name in names if isinstance(name, str) and name.casefold() not in built_in]

    def complete(self, hosted: HostedAgent) -> None:
        if hosted.callees is not None:
            hosted.settings["agents"] = hosted.hook_settings["callees"] = list(hosted.callees)
            if not hosted.has_hooks and (hosted.agent.delegates_to or hosted.agent.host != self.name):
                hosted.caveats.append("without hooks, Copilot CLI lets it delegate to any agent")

    def doubt_of_model_list(self) -> str:
        return "only VS Code takes a list as `model`, and Copilot CLI may drop the agent; name one model"

    def hook_config(self, command: str, agents: Sequence[HostedAgent]) -> dict[str, Any]:
        run = {"type": "command", "bash": never_failing(command), "powershell": never_failing(command)}
        hooks = {
            "preToolUse": [{"matcher": "task|write_agent", **run}],
            "subagentStart": [run],
            "subagentStop": [run],
        }
        return {"version": 1, "hooks": hooks}

    def reply_event(self, agent: str, session: str, reply: str) -> dict[str, Any]:
        run = {"sessionId": session, "agentType": agent, "agentId": "trial"}
        return {**run, "stopReason": "end_turn", "response": reply}
