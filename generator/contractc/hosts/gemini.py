"""Gemini CLI. Its agents go in an extension, since a project's own must be approved again after each edit."""

import contextlib
import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from contractc import ir
from contractc.hosts.host import Host, hook_entries, never_failing
from contractc.hosts.hosted import HostedAgent
from contractc.hosts.settings import SettingWarning, unknown_keys, unknown_tool
from contractc.hosts.tools import LIST_RESOURCES, READ_RESOURCE, mcp_parts, mcp_tool, tools_in
from contractc.names import kebab_case

_MANIFEST = "gemini-extension.json"
_HOOK = "contracts"  # the name by which `/hooks disable` turns it off
_SKIPPED = re.compile(r"(^|/)\.gemini/agents/(_|.*/)")
_NAME = re.compile(r"[a-z0-9_-]+")
# It ends a server's name at the first `_`, and takes `*` only as all the rest.
_MCP_TOOL = re.compile(r"mcp_(\*|[a-zA-Z0-9.:-]+_(\*|(?!_+$)[\w.:-]+))", re.ASCII)
_LONGEST_TOOL = 63
# It fills these in, fails every delegation for one that it does not know, and has no escape.
_PLACEHOLDER = re.compile(r"\$\{(\w+)\}", re.ASCII)
_FILLED_IN = ("query", "cliVersion", "activeModel", "today")
# These tools are never written for another host's agent unless it asks for just that.
_MORE_TOOLS = {
    "read_many_files": ("Read",),
    "list_directory": ("Glob",),
    "search_file_content": ("Grep",),
    "list_mcp_resources": (LIST_RESOURCES,),
    "read_mcp_resource": (READ_RESOURCE,),
}
_OTHER_TOOLS = (
    *("ask_user", "complete_task", "invoke_agent", "get_internal_docs", "update_topic"),
    *("enter_plan_mode", "exit_plan_mode"),
    *(f"tracker_{verb}" for verb in ("create_task", "update_task", "get_task", "list_tasks")),
    *("tracker_add_dependency", "tracker_visualize"),
)
_READING = ("read_file", "grep_search", "glob", *_MORE_TOOLS)


class Gemini(Host):
    name = "gemini"
    title = "Gemini CLI"
    reads_agents_in = (".gemini/agents",)
    reads_skills_in = (".gemini/skills", ".agents/skills")
    forms: ClassVar = {
        "kind": ("local", "remote"),
        "display_name": str,
        "tools": list,
        "mcp_servers": dict,
        "temperature": float,
        "max_turns": int,
        "timeout_mins": int,
    }
    restricting_keys = ("max_turns", "timeout_mins")
    tools: ClassVar = {
        "read_file": ("Read",),
        "grep_search": ("Grep",),
        "glob": ("Glob",),
        "replace": ("Edit",),
        "write_file": ("Write",),
        "run_shell_command": ("Bash",),
        "web_fetch": ("WebFetch",),
        "google_web_search": ("WebSearch",),
        "write_todos": ("TodoWrite",),
        "activate_skill": ("Skill",),
    }
    tool_aliases: ClassVar = {
        "PowerShell": "run_shell_command",
        "MultiEdit": "replace",
        LIST_RESOURCES: "list_mcp_resources",
        READ_RESOURCE: "read_mcp_resource",
    }
    mcp_spelling = "mcp_{}_{}"
    mcp_replaces = r"[^\w.:*-]"
    has_windows_command = False
    hooks_folder = "hooks"
    script_folder = "."
    package_root = "${extensionPath}"
    tested_versions = ("0.72.0",)
    reads_hooks_in = ()
    hook_switches = tuple(
        (file, key, off)
        for file in (".gemini/settings.json", "~/settings.json")
        for key, off in (("hooksConfig.enabled", False), ("hooksConfig.disabled", _HOOK))
    )
    to_approve = ("Trust the folder when Gemini CLI asks.",)
    approves_each_file = True
    is_always_packaged = True
    how_to_install = "Run `gemini extensions link {}` once."

    def recognises(self, file: Path) -> bool:
        return super().recognises(file) or (
            file.suffix == ".md" and (file.parent.parent / _MANIFEST).is_file()
        )

    def skips(self, path: str) -> bool:
        return super().skips(path) or bool(_SKIPPED.search(path))

    def why_unloadable(self, tools: object) -> str | None:
        reason = "Gemini CLI drops an agent whose `tools` is no list; write one, such as [read_file]"
        return None if isinstance(tools, list) else reason

    def manifests(self, registry: ir.Registry) -> dict[str, Any]:
        manifest = {
            "name": kebab_case(registry.name),
            "version": registry.targets.plugin_version,
            "description": registry.description or f"The agents of {registry.name}.",
        }
        return {_MANIFEST: manifest}

    def as_prompt(self, agent: ir.Agent, text: str) -> tuple[str, str]:
        meant = _FILLED_IN if agent.host == self.name else ()
        if not (word := next((word for word in _PLACEHOLDER.findall(text) if word not in meant), None)):
            return text, ""
        spaced = _PLACEHOLDER.sub(lambda found: found[0] if found[1] in meant else f"${{ {found[1]} }}", text)
        cause = f"Gemini CLI would take `${{{word}}}` in the prompt of {agent.name} for a placeholder"
        return spaced, f"{cause}, so there it reads `${{ {word} }}`"

    def claude_tools(self, tool: str) -> tuple[str, ...]:
        if tool.startswith("mcp_"):
            server, _, name = tool.removeprefix("mcp_").partition("_")
            return (mcp_tool(server, name),)
        return _MORE_TOOLS.get(tool) or super().claude_tools(tool)

    def own_tool(self, claude_tool: str) -> str | None:
        name = super().own_tool(claude_tool)
        if name is None or not mcp_parts(claude_tool):
            return name
        if len(name) > _LONGEST_TOOL and "*" not in name:
            name = f"{name[:30]}...{name[-30:]}"  # as Gemini CLI shortens it
        return name if _MCP_TOOL.fullmatch(name) else None

    def why_left_out(self, claude_tool: str) -> str:
        if name := mcp_parts(claude_tool) and super().own_tool(claude_tool):
            problem = f"Gemini CLI would drop the agent for `{name}`"
            return f"{problem}, so that is left out; grant that server's tools one by one"
        return super().why_left_out(claude_tool)

    def name_of(self, agent: ir.Agent) -> str:
        name = super().name_of(agent)
        if _NAME.fullmatch(name) or agent.host == self.name:
            return name
        return re.sub("[^a-z0-9-]", lambda letter: f"{ord(letter[0]):x}", kebab_case(name))

    def complete(self, hosted: HostedAgent, mcp_servers: Sequence[str]) -> None:
        if hosted.callees:
            hosted.caveats.append("Gemini CLI lets no subagent delegate, so it cannot call its agents there")

    def setting_warnings(self, settings: Mapping[str, Any]) -> Iterator[SettingWarning]:
        yield from super().setting_warnings(settings)
        effect = "Gemini CLI may drop the agent for"
        if settings.get("kind") != "remote":
            yield from unknown_keys(settings, ["name", "description", "model", *self.forms], effect)
        known = [*self.tools, *_MORE_TOOLS, *_OTHER_TOOLS]
        for tool in tools_in(settings.get("tools")):
            if tool.startswith("mcp_") and not _MCP_TOOL.fullmatch(tool):
                fix = "write mcp_SERVER_TOOL, or mcp_SERVER_* for a server with no `_` in its name"
                yield SettingWarning("tools", f"Gemini CLI drops the agent for `{tool}`; {fix}", tool)
            elif tool not in (*known, "*") and not tool.startswith("mcp_"):
                yield SettingWarning("tools", f"{effect} the {unknown_tool(tool, known, _READING)}", tool)
        if not _NAME.fullmatch(str(settings.get("name", "-"))):
            problem = "Gemini CLI drops an agent whose name has more than a to z, digits, - and _"
            yield SettingWarning("name", problem)

    def user_folder(self) -> Path:
        return Path(os.environ.get("GEMINI_CLI_HOME") or Path.home(), ".gemini")

    def installed_package(self, name: str, folder: Path) -> Path | None:
        installed = self.user_folder() / "extensions" / name
        with contextlib.suppress(OSError, ValueError, KeyError):
            origin = json.loads((installed / ".gemini-extension-install.json").read_bytes())
            if origin["type"] == "link":
                installed = Path(origin["source"])
        return installed if (installed / _MANIFEST).is_file() else None

    def hook_config(self, command: str, powershell: str) -> dict[str, Any]:
        hook = {"name": _HOOK, "type": "command", "command": never_failing(command)}
        hooks = {
            "BeforeAgent": hook_entries(hook),
            "BeforeTool": hook_entries(hook, "invoke_agent", "complete_task"),
            "AfterTool": hook_entries(hook, "invoke_agent"),
        }
        return {"hooks": hooks}

    def reply_event(self, agent: str, session: str, reply: str) -> dict[str, Any]:
        result = f"Subagent '{agent}' finished.\nTermination Reason: GOAL\nResult:\n{reply}"
        call = {"tool_name": "invoke_agent", "tool_input": {"agent_name": agent, "prompt": "A trial."}}
        response = {"llmContent": [{"text": result}]}
        return {"hook_event_name": "AfterTool", "session_id": session, **call, "tool_response": response}
