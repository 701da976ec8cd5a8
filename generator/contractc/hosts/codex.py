"""Codex. Its agents are TOML and have no list of tools, so the hook restricts them."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from contractc import ir
from contractc.diagnostics import Problems
from contractc.hosts.host import Host, hook_entries, never_failing
from contractc.hosts.hosted import AgentText, HostedAgent
from contractc.hosts.settings import SettingWarning
from contractc.hosts.tools import LIST_RESOURCES, READ_RESOURCE, READING, Grant, mcp_parts

_SHELLS = ("Bash", "PowerShell")
_EDITING = ("Edit", "Write", "MultiEdit", "NotebookEdit")
_NOT_ITS = ("tools", "color")


class Codex(Host):
    name = "codex"
    title = "Codex"
    agent_file = "agents/{}.toml"
    reads_agents_in = (".codex/agents",)
    reads_skills_in = (".codex/skills", ".agents/skills")
    own_keys: ClassVar = {"tools": "tools", "model": "model", "effort": "model_reasoning_effort"}
    forms: ClassVar = {"model_reasoning_effort": str, "features": dict, "mcp_servers": dict}
    restricting_keys = ("sandbox_mode",)
    # These are the names that its hooks hear.
    tools: ClassVar = {
        "Bash": ("Bash", *READING),
        "apply_patch": ("Edit", "Write"),
        "spawn_agent": ("Agent",),
        "view_image": ("Read",),
        "list_mcp_resources": (LIST_RESOURCES,),
        "list_mcp_resource_templates": (LIST_RESOURCES,),
        "read_mcp_resource": (READ_RESOURCE,),
    }
    tool_aliases: ClassVar = {"PowerShell": "Bash", "MultiEdit": "apply_patch", "NotebookEdit": "apply_patch"}
    mcp_spelling = "mcp__{}__{}"
    mcp_replaces = r"[^\w*]"
    shares_hooks_file = True
    script_folder = "hooks/{}"
    checks_prompts = False  # it encrypts them
    tested_versions = ("0.177.3",)
    reads_hooks_in = (".codex/hooks.json",)
    hook_switches = tuple((f"{top}/config.toml", "features.hooks", False) for top in (".codex", "~"))
    home_variable = "CODEX_HOME"
    to_approve = (
        "Trust the project when Codex asks. Until then it has neither the agents nor the hooks.",
        "Approve the hooks in `/hooks`, and again when they change. Until then it skips them in silence.",
    )

    def recognises(self, file: Path) -> bool:
        return file.suffix.lower() == ".toml"

    def why_unloadable(self, tools: object) -> str | None:
        reason = "Codex has no list of tools, and drops an agent with one; remove `tools`"
        return None if isinstance(tools, dict) else reason

    def render(self, hosted: HostedAgent, prompt: str, notice: str, problems: Problems) -> AgentText:
        import tomlkit  # slow to import

        # Codex drops an agent whose instructions are blank.
        instructions = tomlkit.string(prompt if prompt.strip() else hosted.agent.description, multiline=True)
        try:
            toml = tomlkit.dumps({**hosted.settings, "developer_instructions": instructions})
        except tomlkit.exceptions.ConvertError:
            problem = f"a setting of {hosted.agent.name} for Codex is null, which TOML cannot hold"
            problems.error(hosted.agent.at, f"{problem}; leave that key out")
            toml = ""
        return AgentText(None, f"# {notice}\n{toml}")

    def own_settings(self, agent: ir.Agent) -> dict[str, Any]:
        """Gives the keys of the agent's file, without those for which Codex would drop it."""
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
        kept = {name: grant.has(*tools) for name, tools in self.tools.items()}
        kept["Bash"] = grant.has(*_SHELLS, *READING) and not grant.denies("Bash")
        kept["apply_patch"] = grant.has(*_EDITING) and not any(map(grant.denies, ("Edit", "Write")))
        hosted.caveats += self._caveats(grant, has_shell=kept["Bash"], may_edit=kept["apply_patch"])
        granted = self._mcp_names(("mcp__*",) if grant.tools is None else grant.tools)
        hosted.hook_settings["tools"] = [*(tool for tool in kept if kept[tool]), *granted]
        if barred := self._mcp_names(grant.denied):
            hosted.hook_settings["barred_tools"] = barred

    def _mcp_names(self, tools: Sequence[str]) -> list[str]:
        return [self.mcp_word(tool) for tool in tools if mcp_parts(tool)]

    def _caveats(self, grant: Grant, *, has_shell: bool, may_edit: bool) -> Iterator[str]:
        if grant.has(*READING) and not grant.has("Bash"):
            effect = "it gains Bash" if has_shell else "without Bash it can read none"
            yield f"Codex reads files only through its shell, so {effect}"
        if not grant.has("WebSearch"):
            yield "no hook sees Codex's web search, so it gains WebSearch"
        for tool, other in (("Edit", "Write"), ("Write", "Edit")):
            if grant.has(tool) and not grant.has(other):
                effect = f"it gains {other}" if may_edit else f"{tool} is left out"
                yield f"Codex's `apply_patch` does both Edit and Write, so {effect}"
        for tool in grant.tools or ():
            if not self.own_tool(tool) and not mcp_parts(tool) and tool not in ("WebSearch", "WebFetch"):
                yield self.why_left_out(tool)

    def complete(self, hosted: HostedAgent, mcp_servers: Sequence[str]) -> None:
        super().complete(hosted, mcp_servers)
        if hosted.agent.host == self.name and hosted.agent.tools is not None:
            self.restrict(hosted, self.grant(hosted.agent))

    def setting_warnings(self, settings: Mapping[str, Any]) -> Iterator[SettingWarning]:
        """Gives no warning for an unknown key, since any key of Codex's configuration parses."""
        yield from super().setting_warnings(settings)
        if "sandbox_mode" in settings:
            fix = "to have the hook restrict it, list its `tools`, from Bash, apply_patch and spawn_agent"
            yield SettingWarning("sandbox_mode", f"Codex ignores `sandbox_mode` in an agent; {fix}")
        if isinstance(settings.get("tools"), list):
            problem = "Codex drops an agent whose file lists `tools`"
            yield SettingWarning("tools", f"{problem}; use the agent's own `tools`")

    def hook_config(self, command: str, powershell: str) -> dict[str, Any]:
        def on(*tools: str, may_fail: bool = False) -> list[dict[str, Any]]:
            lines = {"command": command, "commandWindows": powershell}
            lines = {key: line if may_fail else never_failing(line) for key, line in lines.items()}
            return hook_entries({"type": "command", **lines, "statusMessage": "Checking contracts"}, *tools)

        hooks = {
            # This event cannot be blocked, so here a command that does not start is left to say so.
            "SessionStart": on(may_fail=True),
            # Most models have a prefix on the tools for subagents.
            "PreToolUse": on(*self.tools, "collaborationspawn_agent", "mcp__.*"),
            "SubagentStart": on(),
            "SubagentStop": on(),
            # These two bring the orchestrator a flag.
            "PostToolUse": on("wait_agent", "collaborationwait_agent"),
            "Stop": on(),
        }
        return {"hooks": hooks}
