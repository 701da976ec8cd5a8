"""Answers Copilot CLI's events. They carry no name, so each is known by its keys."""

import json

from ..core.tables import Tables
from .answers import put_above, send_back
from .enforcer import Enforcer
from .settings import Answer, Event, Settings
from .work import ORCHESTRATOR


def answer(tables: Tables, settings: Settings, event: Event) -> Answer:
    enforcer = Enforcer(tables, settings, event.get("sessionId", ""), event.get("cwd", "."))
    agent, run = event.get("agentType", ""), event.get("agentId", "")
    if "toolName" in event:
        arguments = event.get("toolArgs", {})
        if isinstance(arguments, str):  # as from older versions, and from the desktop app
            arguments = json.loads(arguments)
        reason = _why_deny(enforcer, agent, event["toolName"], arguments)
        return {"permissionDecision": "deny", "permissionDecisionReason": reason} if reason else None
    if "stopReason" in event:
        reply = event.get("response", "")
        reason = enforcer.why_retry(agent, run, reply, is_retry=event.get("stop_hook_active"))
        return send_back(reason) or put_above(reply, enforcer.close(run))
    if "receives" in enforcer.agent(agent):
        enforcer.notes.write("agent", run, agent)
    if run:
        enforcer.begin(agent, run)
    return None


def _why_deny(enforcer: Enforcer, caller: str, tool: str, arguments: Event) -> str | None:
    if tool == "task":
        enforcer.work.set_working(ORCHESTRATOR, arguments.get("mode") == "background")
        callee, prompt = arguments.get("agent_type", ""), arguments.get("prompt", "")
        return enforcer.why_not_call(caller, callee) or enforcer.why_not_send(callee, prompt)
    if tool == "write_agent":
        for run in arguments.get("agent_ids") or [arguments.get("agent_id", "")]:
            callee = enforcer.notes.read("agent", run)
            if reason := enforcer.why_not_send(callee, arguments.get("message", ""), is_follow_up=True):
                return reason
            enforcer.work.join(run)
    return None
