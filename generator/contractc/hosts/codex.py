"""Codex. Its agents have no list of tools, so the hook restricts them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from contractc import ir
from contractc.hosts.host import Doubt, Host, HostedAgent, never_failing, one_of
from contractc.hosts.tools import Grant, mcp_parts

_READING = ("Read", "Grep", "Glob")
_SHELLS = ("Bash", "PowerShell")
_EDITING = ("Edit", "Write", "MultiEdit", "NotebookEdit")
_NOT_ITS = ("tools", "color")


class Codex(Host):
    name = "codex"
    title = "Codex"
    target = "codex"
    agent_file = "agents/{}.toml"
    # As its hooks name them.
    tools: ClassVar = {
        "Bash": ("Bash", *_READING),
        "apply_patch": ("Edit", "Write"),
        "spawn_agent": ("Agent",),
    }
    tool_aliases: ClassVar = {"PowerShell": "Bash", "MultiEdit": "apply_patch", "NotebookEdit": "apply_patch"}
    mcp_spelling = "mcp__{}__{}"
    own_keys: ClassVar = {"tools": "tools", "model": "model", "effort": "model_reasoning_effort"}
    restricting_keys = ("sandbox_mode",)
    script_folder = "hooks/{}"
    checks_prompts = False  # it encrypts them
    reads_agents_in = (".codex/agents",)
    reads_hooks_in = (".codex/hooks.json",)
    to_approve = (
        "Trust the project when Codex asks. Until then it has neither the agents nor the hooks.",
        "Approve the hooks in `/hooks`, and again when they change. Until then it skips them in silence.",
    )

    def own_settings(self, agent: ir.Agent) -> dict[str, Any]:
        """A list of tools, or a colour, would make it drop the agent."""
        settings = super().own_settings(agent)
        return {
            key: value for key, value in settings.items() if key in agent.frontmatter or key not in _NOT_ITS
        }

    def grant(self, agent: ir.Agent) -> Grant:
        features = agent.frontmatter.get("features")
        has_shell = not isinstance(features, dict) or features.get("shell_tool", True)
        return super().grant(agent)._replace(denied=() if has_shell else ("Bash",))

    def restrict(self, hosted: HostedAgent, grant: Grant) -> None:
        if not grant.is_limited:
            return
        if not hosted.has_hooks:
            hosted.caveats.append("Codex cannot restrict tools without hooks, so it gains every tool")
            return
        may_read = grant.has(*_READING)
        has_shell = grant.has(*_SHELLS, *_READING) and not grant.denies("Bash")
        if may_read and not grant.has("Bash"):
            effect = "it gains Bash" if has_shell else "without Bash it can read none"
            hosted.caveats.append(f"Codex reads files only through its shell, so {effect}")
        if not grant.has("WebSearch"):
            hosted.caveats.append("no hook sees Codex's web search, so it gains WebSearch")
        may_edit = grant.has(*_EDITING) and not any(map(grant.denies, ("Edit", "Write")))
        for tool, other in (("Edit", "Write"), ("Write", "Edit")):
            if grant.has(tool) and not grant.has(other):
                effect = f"it gains {other}" if may_edit else f"{tool} is left out"
                hosted.caveats.append(f"Codex's `apply_patch` does both Edit and Write, so {effect}")
        kept = {"Bash": has_shell, "apply_patch": may_edit, "spawn_agent": grant.has("Agent")}
        servers = ["mcp__*"] if grant.tools is None else [tool for tool in grant.tools if mcp_parts(tool)]
        hosted.hook_settings["tools"] = [*(tool for tool in kept if kept[tool]), *servers]
        if barred := [tool for tool in grant.denied if mcp_parts(tool)]:
            hosted.hook_settings["barred_tools"] = barred
        for tool in grant.tools or ():
            if not self.own_tool(tool) and not mcp_parts(tool) and tool not in ("WebSearch", "WebFetch"):
                lacks = "cannot restrict a tool as" if "(" in tool else "has no tool like"
                hosted.caveats.append(f"Codex {lacks} {tool}, so it is left out")

    def complete(self, hosted: HostedAgent) -> None:
        super().complete(hosted)
        if hosted.agent.host == self.name and hosted.agent.tools is not None:
            self.restrict(hosted, self.grant(hosted.agent))

    def doubts(self, settings: Mapping[str, Any]) -> Iterator[Doubt]:
        """Any key of its configuration parses, so there is no list to hold the others against."""
        yield from super().doubts(settings)
        if "sandbox_mode" in settings:
            fix = "to have the hook restrict it, list its `tools`, from Bash, apply_patch and spawn_agent"
            yield Doubt("sandbox_mode", f"Codex ignores `sandbox_mode` in an agent; {fix}")
        if isinstance(settings.get("tools"), list):
            yield Doubt("tools", "Codex drops an agent whose file lists `tools`; use the agent's own `tools`")

    def hook_config(self, command: str, agents: Sequence[HostedAgent]) -> dict[str, Any]:
        def on(matcher: str = "", line: str = never_failing(command)) -> list[dict[str, Any]]:
            run = {"hooks": [{"type": "command", "command": line, "statusMessage": "Checking contracts"}]}
            return [{"matcher": matcher, **run} if matcher else run]

        hooks = {
            # This event cannot be blocked, so here a command that does not start is left to say so.
            "SessionStart": on(line=command),
            "SubagentStop": on(one_of([hosted.name for hosted in agents])),
            # These two bring the orchestrator a flag. Most models have a prefix on the subagent tools.
            "PostToolUse": on("^(collaboration)?wait_agent$"),
            "Stop": on(),
        }
        if any(hosted.hook_settings for hosted in agents):
            hooks["PreToolUse"] = on("^(Bash|apply_patch|(collaboration)?spawn_agent|mcp__.*)$")
        return {"hooks": hooks}

    def reply_event(self, agent: str, session: str, reply: str) -> dict[str, Any]:
        run = {"session_id": session, "agent_type": agent, "agent_id": "trial"}
        return {"hook_event_name": "SubagentStop", **run, "last_assistant_message": reply}
