"""Gemini CLI. Its agents go in an extension, since a project's own must be approved again after each edit."""

import contextlib
import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from contractc import ir
from contractc.hosts.host import Doubt, Host, HostedAgent, never_failing, one_of
from contractc.hosts.tools import mcp_tool
from contractc.names import kebab_case

_NAME = re.compile(r"[a-z0-9_-]+")
# It fills these in, fails every delegation for one that it does not know, and has no escape.
_PLACEHOLDER = re.compile(r"\$\{(\w+)\}", re.ASCII)
_FILLED_IN = ("query", "cliVersion", "activeModel", "today")
_KEYS = (
    *("name", "description", "kind", "display_name", "tools", "mcp_servers"),
    *("model", "temperature", "max_turns", "timeout_mins"),
)
# Those that have no twin in Claude Code, by what they amount to there.
_MORE_TOOLS = {"read_many_files": ("Read",), "list_directory": ("Glob",), "search_file_content": ("Grep",)}
_OTHER_TOOLS = (
    *("ask_user", "complete_task", "invoke_agent", "get_internal_docs", "update_topic"),
    *("enter_plan_mode", "exit_plan_mode", "read_mcp_resource", "list_mcp_resources"),
    *(f"tracker_{verb}" for verb in ("create_task", "update_task", "get_task", "list_tasks")),
    *("tracker_add_dependency", "tracker_visualize"),
)


class Gemini(Host):
    name = "gemini"
    title = "Gemini CLI"
    target = "gemini"
    agent_file = "agents/{}.md"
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
    tool_aliases: ClassVar = {"PowerShell": "run_shell_command", "MultiEdit": "replace"}
    mcp_spelling = "mcp_{}_{}"
    restricting_keys = ("max_turns", "timeout_mins")
    hooks_folder = "hooks"
    script_folder = "."
    package_root = "${extensionPath}"
    reads_agents_in = (".gemini/agents",)
    reads_hooks_in = ()
    to_approve = ("Trust the folder when Gemini CLI asks.",)
    approves_each_file = True
    is_always_packaged = True
    how_to_install = "Run `gemini extensions link {}` once."

    def name_of(self, agent: ir.Agent) -> str:
        name = super().name_of(agent)
        if _NAME.fullmatch(name) or agent.host == self.name:
            return name
        return re.sub("[^a-z0-9-]", lambda letter: f"{ord(letter[0]):x}", kebab_case(name))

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

    def complete(self, hosted: HostedAgent) -> None:
        if hosted.callees is not None:
            hosted.caveats.append("Gemini CLI lets no subagent delegate, so it cannot call its agents there")

    def doubts(self, settings: Mapping[str, Any]) -> Iterator[Doubt]:
        yield from super().doubts(settings)
        effect = "may drop the agent for"
        if settings.get("kind") != "remote":
            yield from self.unknown_keys(settings, _KEYS, effect)
        yield from self.unknown_tools(settings, [*self.tools, *_MORE_TOOLS, *_OTHER_TOOLS], effect)
        if not _NAME.fullmatch(str(settings.get("name", "-"))):
            yield Doubt("name", "Gemini CLI drops an agent whose name has more than a to z, digits, - and _")

    def installed_package(self, name: str, folder: Path) -> Path | None:
        installed = Path(os.environ.get("GEMINI_CLI_HOME") or Path.home(), ".gemini/extensions", name)
        with contextlib.suppress(OSError, ValueError, KeyError):
            origin = json.loads((installed / ".gemini-extension-install.json").read_bytes())
            if origin["type"] == "link":
                installed = Path(origin["source"])
        return installed if (installed / "gemini-extension.json").is_file() else None

    def hook_config(self, command: str, agents: Sequence[HostedAgent]) -> dict[str, Any]:
        run = {"hooks": [{"name": "contracts", "type": "command", "command": never_failing(command)}]}
        hooks = {
            "BeforeAgent": [run],
            "BeforeTool": [{"matcher": one_of(["invoke_agent", "complete_task"]), **run}],
            "AfterTool": [{"matcher": one_of(["invoke_agent"]), **run}],
        }
        return {"hooks": hooks}

    def reply_event(self, agent: str, session: str, reply: str) -> dict[str, Any]:
        result = f"Subagent '{agent}' finished.\nTermination Reason: GOAL\nResult:\n{reply}"
        call = {"tool_name": "invoke_agent", "tool_input": {"agent_name": agent, "prompt": "A trial."}}
        response = {"llmContent": [{"text": result}]}
        return {"hook_event_name": "AfterTool", "session_id": session, **call, "tool_response": response}
