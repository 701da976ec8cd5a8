"""What the hosts are known to take, and how their tool names correspond."""

import re
from collections.abc import Mapping

from contractc import ir
from contractc.resources import RUNTIME

CLAUDE_MODELS = ("sonnet", "opus", "haiku", "fable", "inherit")
CLAUDE_EFFORTS = ("low", "medium", "high", "xhigh", "max")
CLAUDE_COLORS = ("red", "blue", "green", "yellow", "purple", "orange", "pink", "cyan")

# Each Copilot tool, and the Claude Code tools that together can do what it does.
COPILOT_TOOLS: Mapping[str, tuple[str, ...]] = {
    "read": ("Read",),
    "search": ("Grep", "Glob"),
    "edit": ("Edit", "Write"),
    "execute": ("Bash",),
    "web": ("WebFetch", "WebSearch"),
    "agent": ("Agent",),
    "todo": ("TodoWrite",),
}
CLAUDE_TOOLS = (
    *(tool for tools in COPILOT_TOOLS.values() for tool in tools),
    *("LSP", "Monitor", "NotebookEdit", "PowerShell", "SendMessage", "Skill", "ToolSearch"),
    *("Task", "TaskCreate", "TaskGet", "TaskList", "TaskOutput", "TaskStop", "TaskUpdate"),
    *("EnterWorktree", "ExitWorktree", "ExitPlanMode", "ListMcpResourcesTool", "ReadMcpResourceTool"),
)
NEVER_IN_A_SUBAGENT = ("AskUserQuestion", "EnterPlanMode", "Workflow")

_LISTED_TOOL = re.compile(r"(?:\s*\([^()]*\)|[^,\s])+")


def split_tools(text: str) -> list[str]:
    """Tools that commas or spaces part, as a list. Those in `Agent(a, b)` do not count."""
    return [tool.strip() for tool in _LISTED_TOOL.findall(text) if tool.strip()]


def bare_tool(tool: str) -> str:
    """`Agent` for `Agent(a, b)`."""
    return tool.partition("(")[0].strip()


def is_claude_model(model: str) -> bool:
    """An alias, or a full ID as Anthropic, Bedrock or Vertex spell it."""
    return model in CLAUDE_MODELS or bool(re.fullmatch(r"(\S+[./])?claude-\S+|arn:\S+", model))


def hook_modules(registry: ir.Registry) -> list[str]:
    """The files of the runtime that the registry's hooks need, beside those that check a reply."""
    has_hooks = {"plugin", "hooks"} & registry.targets.paths.keys()
    return sorted(f"hook/{path.name}" for path in (RUNTIME / "hook").glob("*.py")) if has_hooks else []
