"""OpenCode. It restricts an agent by permissions, of which the last that fits a tool wins."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from contractc import ir
from contractc.hosts.host import Doubt, Host, HostedAgent
from contractc.hosts.tools import Grant

_KEYS = (
    *("name", "description", "mode", "model", "variant", "permission", "tools", "color", "prompt"),
    *("temperature", "top_p", "steps", "maxSteps", "hidden", "disable", "options"),
)
_COLOR = re.compile(r"#[0-9a-fA-F]{6}|primary|secondary|accent|success|warning|error|info")
# A plain "allow" would also lift the host's own guard on files of secrets.
_READING = {"*": "allow", "*.env": "ask", "*.env.*": "ask", "*.env.example": "allow"}


class OpenCode(Host):
    name = "opencode"
    title = "OpenCode"
    target = "opencode"
    agent_file = "agents/{}.md"
    tools: ClassVar = {
        "read": ("Read",),
        "grep": ("Grep",),
        "glob": ("Glob",),
        "edit": ("Edit", "Write"),
        "bash": ("Bash",),
        "webfetch": ("WebFetch",),
        "websearch": ("WebSearch",),
        "task": ("Agent",),
        "todowrite": ("TodoWrite",),
        "skill": ("Skill",),
        "lsp": ("LSP",),
    }
    tool_aliases: ClassVar = {"PowerShell": "bash", "MultiEdit": "edit", "NotebookEdit": "edit"}
    mcp_spelling = "{}_{}"
    own_keys: ClassVar = {"tools": "tools", "model": "model", "color": "color"}
    tools_key = "permission"
    restricting_keys = ("disable", "steps", "maxSteps")
    runs_hooks_in_a_shell = False
    hooks_folder = "plugins"
    hooks_file = "{}.js"
    reads_agents_in = (".opencode/agents", ".opencode/agent")
    reads_hooks_in = (".opencode/plugins/*.js", ".opencode/plugin/*.js")

    def own_settings(self, agent: ir.Agent) -> dict[str, Any]:
        settings = super().own_settings(agent)
        if isinstance(settings.get("tools"), list):  # which would stop the whole client
            del settings["tools"]
        if agent.tools is not None:
            settings["permission"] = _only(agent.tools) | _rules(settings.get("permission"))
        return settings

    def grant(self, agent: ir.Agent) -> Grant:
        settings = self.own_settings(agent)
        switches = settings.get("tools")
        rules = {
            "edit" if tool in ("write", "patch") else tool: "allow" if is_on else "deny"
            for tool, is_on in (switches.items() if isinstance(switches, dict) else ())
        } | _rules(settings.get("permission"))
        # No other host can ask first, allow a tool in part, or tell which MCP tool a pattern means.
        is_lost = any(
            rule not in ("allow", _READING) and (rule != "deny" or tool not in ("*", *self.tools))
            for tool, rule in rules.items()
        )
        limits = ("permission",) * is_lost + self.other_limits(agent)
        denied, allowed = (
            tuple(
                same
                for tool, rule in rules.items()
                if tool != "*" and (rule == "deny") == is_denied
                for same in self.claude_tools(tool)
            )
            for is_denied in (True, False)
        )
        return Grant(allowed, (), limits) if rules.get("*") == "deny" else Grant(None, denied, limits)

    def restrict(self, hosted: HostedAgent, grant: Grant) -> None:
        if grant.tools is not None or any(tool.startswith("mcp__*") for tool in grant.denied):
            hosted.settings["permission"] = _only(self.tools_for(grant, hosted.caveats))
        elif denied := [name for tool in grant.denied if (name := self.own_tool(tool))]:
            self.tools_for(grant, hosted.caveats)  # for what else each denial takes away
            hosted.settings["permission"] = dict.fromkeys(denied, "deny")

    def complete(self, hosted: HostedAgent) -> None:
        if not (hosted.agent.file and hosted.agent.host == self.name):
            # By default a subagent may start no other, so one that delegates can be the main agent too.
            hosted.settings.setdefault("mode", "subagent" if hosted.callees is None else "all")
        rules = _rules(hosted.settings.get("permission"))
        if hosted.callees is not None and rules.get("task", rules.get("*")) != "deny":
            hosted.settings["permission"] = rules | {"task": _only(hosted.callees, reading={})}

    def doubts(self, settings: Mapping[str, Any]) -> Iterator[Doubt]:
        yield from super().doubts(settings)
        yield from self.unknown_keys(settings, _KEYS, "sends the model's provider")
        if "color" in settings and not _COLOR.fullmatch(str(settings["color"])):
            yield Doubt("color", 'OpenCode does not start with this `color`; write one such as "#ff5733"')
        if not isinstance(settings.get("tools", {}), dict):
            yield Doubt("tools", "OpenCode does not start with a list of `tools`; use `permission`")
        if isinstance(model := settings.get("model"), str) and "/" not in model:
            yield Doubt("model", "OpenCode cannot start this agent; write its `model` as provider/model")

    def hook_config(self, command: str, agents: Sequence[HostedAgent]) -> dict[str, Any]:
        """The plugin starts the script itself, for the prompts and the replies of these agents."""
        return {
            "receiving": [hosted.name for hosted in agents if hosted.receives],
            "returning": [hosted.name for hosted in agents if hosted.returns],
        }

    def reply_event(self, agent: str, session: str, reply: str) -> dict[str, Any]:
        return {"session": session, "agent": agent, "run": "trial", "reply": reply}


def _only(names: Sequence[str], reading: Mapping[str, str] = _READING) -> dict[str, Any]:
    return {"*": "deny", **{name: reading if name == "read" and reading else "allow" for name in names}}


def _rules(permission: object) -> dict[str, Any]:
    """One word stands for every tool."""
    return dict(permission) if isinstance(permission, dict) else {"*": permission} if permission else {}
