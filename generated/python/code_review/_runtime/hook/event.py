# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""One call from the host in the registry's terms, and the answers that the host understands."""

import re
from collections.abc import Mapping
from typing import Any, TypeAlias, TypedDict

from ..tables import Tables
from .session_state import SessionState

Answer: TypeAlias = dict[str, Any] | None  # None lets the event pass untouched

_MOST_CHARACTERS = 9_500  # the host takes 10,000 from a hook


class Settings(TypedDict):
    max_retries: int
    agents: dict[str, str]  # what the host calls each agent, to its name in the tables
    templates: dict[str, str]  # for each type that an agent receives, how to write one


class Event:
    def __init__(self, tables: Tables, settings: Settings, fields: Mapping[str, Any]) -> None:
        self.tables = tables
        self.settings = settings
        self.fields = fields
        self.name: str = fields.get("hook_event_name", "")
        self.arguments: Mapping[str, Any] = fields.get("tool_input", {})
        # An agent that runs as the main thread has no id, and its run is one prompt long.
        self.run: str = fields.get("agent_id") or fields.get("prompt_id") or fields.get("agent_type", "")
        self.notes = SessionState(fields.get("session_id", ""))

    @property
    def sender(self) -> str:
        """The agent that is replying, or "" if it is not ours or may return anything."""
        agent = self.settings["agents"].get(self.fields.get("agent_type", ""), "")
        return agent if "returns" in self.tables["agents"].get(agent, {}) else ""

    @property
    def callee(self) -> str:
        """The agent being delegated to, or "" if it is not ours. The host forgives case and separators."""
        asked = self.arguments.get("subagent_type") or ""
        agents = self.settings["agents"]
        alike = (agent for known, agent in agents.items() if _folded(known) == _folded(asked))
        return agents.get(asked) or next(alike, "")

    def is_out_of_retries(self, run: str) -> bool:
        if not self.notes.are_kept and self.fields.get("stop_hook_active"):
            return True  # with no count to go by, one retry is all that can be told from none
        return self.notes.count("failures", run) > self.settings["max_retries"]


def deny(reason: str) -> Answer:
    """Stops a tool call, and gives the model the reason in place of a result."""
    decision = {"permissionDecision": "deny", "permissionDecisionReason": reason[:_MOST_CHARACTERS]}
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **decision}}


def send_back(reason: str) -> Answer:
    return {"decision": "block", "reason": reason[:_MOST_CHARACTERS]}


def tell_user(text: str) -> Answer:
    return {"systemMessage": text[:_MOST_CHARACTERS]} if text else None


def tell_model(event: Event, text: str) -> Answer:
    output = {"hookEventName": event.name, "additionalContext": text[:_MOST_CHARACTERS]}
    return {"hookSpecificOutput": output} if text else None


def _folded(agent_type: str) -> str:
    return re.sub(r"[\s_-]", "", agent_type).casefold()
