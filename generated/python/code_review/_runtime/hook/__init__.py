# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""Claude Code's hook: holds what goes to an agent, and what comes back, against its contracts."""

from collections.abc import Mapping
from typing import Any

from ..tables import Tables
from .event import Answer, Event, Settings
from .flags import after_background_runs, after_delegation
from .inbound import check_follow_up, check_prompt
from .outbound import check_delivery, check_last_message


def answer(tables: Tables, settings: Settings, fields: Mapping[str, Any]) -> Answer:
    fields = {key: value for key, value in fields.items() if value is not None}
    event = Event(tables, settings, fields)
    arguments = event.arguments
    match event.name, fields.get("tool_name"):
        case "PreToolUse", "Agent" | "Task":
            return check_prompt(event, event.callee, arguments.get("prompt", ""))
        case "PreToolUse", "SendMessage":
            return check_follow_up(event, arguments.get("to", ""), arguments.get("message", ""))
        case "PreToolUse", "StructuredOutput" if event.sender:
            return check_delivery(event, arguments)
        case "PreToolUse", "SubagentHandback" if event.sender:
            return check_delivery(event, arguments.get("message", ""))
        case "SubagentStop", _ if event.sender:
            return check_last_message(event)
        case "PostToolUse", "Agent" | "Task" if event.callee:
            response = fields.get("tool_response")
            return after_delegation(event, response) if isinstance(response, dict) else None
        case "UserPromptSubmit", _:
            return after_background_runs(event, fields.get("prompt", ""))
    return None
