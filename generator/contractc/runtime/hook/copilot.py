"""Copilot CLI's events. They carry no name, so each is known by its keys."""

from ..core.tables import Tables
from .answers import send_back
from .enforcer import Answer, Enforcer, Event, Settings


def answer(tables: Tables, settings: Settings, event: Event) -> Answer:
    enforcer = Enforcer(tables, settings, event.get("sessionId", ""))
    agent, run = event.get("agentType", ""), event.get("agentId", "")
    if "toolName" in event:
        reason = _why_deny(enforcer, agent, event["toolName"], event.get("toolArgs", {}))
        return {"permissionDecision": "deny", "permissionDecisionReason": reason} if reason else None
    if "stopReason" in event:
        reply = event.get("response", "")
        if reason := enforcer.why_retry(agent, run, reply, is_retry=bool(event.get("stop_hook_active"))):
            return send_back(reason)
        flag = enforcer.close(run)
        return {"modifiedResponse": f"{flag}\n\n{reply}"} if flag else None
    if "receives" in enforcer.agent(agent):  # it is starting
        enforcer.notes.write("agent", run, agent)
    return None


def _why_deny(enforcer: Enforcer, caller: str, tool: str, arguments: Event) -> str | None:
    if tool == "task":
        callee, prompt = arguments.get("agent_type", ""), arguments.get("prompt", "")
        return enforcer.why_not_call(caller, callee) or enforcer.why_not_send(callee, prompt)
    if tool == "write_agent":
        for run in arguments.get("agent_ids") or [arguments.get("agent_id", "")]:
            callee = enforcer.notes.read("agent", run)
            if reason := enforcer.why_not_send(callee, arguments.get("message", ""), is_follow_up=True):
                return reason
    return None
