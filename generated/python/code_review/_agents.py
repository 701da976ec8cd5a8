# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""What an orchestrator needs to start each agent."""

from typing import Any, NotRequired, TypedDict


class TaskRow(TypedDict):
    description: str
    receives: str | None
    returns: str | None


class AgentRow(TypedDict):
    agent_type: str  # what the host calls it by
    host: str
    description: str
    tools: list[str] | None  # None is every tool
    model: str | list[str] | None
    effort: str | int | None
    color: str | None
    receives: str | None
    returns: str | None
    meta: dict[str, Any]
    tasks: NotRequired[dict[str, TaskRow]]


AGENTS: dict[str, AgentRow] = {
  "bug-detector": {
    "agent_type": "code-review:bug-detector",
    "host": "claude",
    "description": "Reviews a change for wrong results, crashes, races and failures that are silently swallowed.",
    "tools": ["Read", "Grep", "Glob", "LSP"],
    "model": "opus",
    "effort": "high",
    "color": "red",
    "receives": None,
    "returns": "Findings",
    "meta": {},
  },
  "security-reviewer": {
    "agent_type": "code-review:security-reviewer",
    "host": "claude",
    "description": "Reviews a change for flaws that an attacker can reach, from untrusted input to its effect.",
    "tools": ["Read", "Grep", "Glob", "LSP"],
    "model": "opus",
    "effort": "high",
    "color": "orange",
    "receives": None,
    "returns": "Findings",
    "meta": {},
  },
  "cross-file-impact": {
    "agent_type": "code-review:cross-file-impact",
    "host": "claude",
    "description": "Finds the callers, implementations and stored data that a change breaks without touching them.",
    "tools": ["Read", "Grep", "Glob", "LSP"],
    "model": "sonnet",
    "effort": "high",
    "color": "yellow",
    "receives": None,
    "returns": "Findings",
    "meta": {},
  },
  "test-analyzer": {
    "agent_type": "code-review:test-analyzer",
    "host": "claude",
    "description": "Finds behaviour in a change that could break while every test still passes.",
    "tools": ["Read", "Grep", "Glob", "LSP"],
    "model": "sonnet",
    "effort": "high",
    "color": "green",
    "receives": None,
    "returns": "Findings",
    "meta": {},
  },
  "conventions-and-intent": {
    "agent_type": "code-review:conventions-and-intent",
    "host": "claude",
    "description": "Holds a change against the project's written rules, its specification and its own comments.",
    "tools": ["Read", "Grep", "Glob", "LSP"],
    "model": "sonnet",
    "effort": "medium",
    "color": "blue",
    "receives": None,
    "returns": "Findings",
    "meta": {},
  },
  "type-design-analyzer": {
    "agent_type": "code-review:type-design-analyzer",
    "host": "claude",
    "description": "Reviews new and changed types for invalid states that they let through.",
    "tools": ["Read", "Grep", "Glob", "LSP"],
    "model": "sonnet",
    "effort": "high",
    "color": "purple",
    "receives": None,
    "returns": "Findings",
    "meta": {},
  },
  "code-simplifier": {
    "agent_type": "code-review:code-simplifier",
    "host": "claude",
    "description": "Proposes plainer code for a change, with exactly the same behaviour.",
    "tools": ["Read", "Grep", "Glob", "LSP"],
    "model": "sonnet",
    "effort": "medium",
    "color": "cyan",
    "receives": None,
    "returns": "Findings",
    "meta": {},
  },
  "challenger": {
    "agent_type": "code-review:challenger",
    "host": "claude",
    "description": "Tries to disprove one review finding, blind to its evidence. The prompt is a JSON object with the finding's title, description, file, line_start and line_end, and nothing else.",
    "tools": ["Read", "Grep", "Glob", "LSP"],
    "model": "opus",
    "effort": "high",
    "color": "pink",
    "receives": "ChallengeInput",
    "returns": "ChallengeResult",
    "meta": {},
  },
  "developer": {
    "agent_type": "code-review:developer",
    "host": "claude",
    "description": "Makes a change and tests it. Takes a Delegation and answers with a Completion Report.",
    "tools": ["Read", "Edit", "Write", "Bash", "LSP"],
    "model": "sonnet",
    "effort": "high",
    "color": "green",
    "receives": "Delegation",
    "returns": "CompletionReport",
    "meta": {},
  },
  "researcher": {
    "agent_type": "code-review:researcher",
    "host": "claude",
    "description": "Answers questions about code without changing it. Takes a Delegation and answers with a Completion Report.",
    "tools": ["Read", "Grep", "Glob", "LSP", "WebFetch", "WebSearch"],
    "model": "sonnet",
    "effort": "medium",
    "color": "blue",
    "receives": "Delegation",
    "returns": "CompletionReport",
    "meta": {},
  },
  "reviewer": {
    "agent_type": "code-review:reviewer",
    "host": "claude",
    "description": "Checks a developer's work against what was asked. Takes a Delegation and answers with a Review Verdict.",
    "tools": ["Read", "Bash", "LSP"],
    "model": "opus",
    "effort": "high",
    "color": "purple",
    "receives": "Delegation",
    "returns": "ReviewVerdict",
    "meta": {},
  },
}
