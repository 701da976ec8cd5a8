"""Claude Code's events.

No hook on a subagent can speak to its orchestrator, so a flag waits for the event that brings the reply.
"""

import re

from ..core.tables import Tables
from .answers import deny, send_back, tell_model, tell_user
from .enforcer import Answer, Enforcer, Event, Settings


def answer(tables: Tables, settings: Settings, event: Event) -> Answer:
    enforcer = Enforcer(tables, settings, event.get("session_id", ""))
    agent, arguments = event.get("agent_type", ""), event.get("tool_input", {})
    # An agent that runs as the main thread has no id, and its run is one prompt long.
    run = event.get("agent_id") or event.get("prompt_id") or agent
    response = event["tool_response"] if isinstance(event.get("tool_response"), dict) else {}
    has_contract = bool(enforcer.reply_contracts(agent))
    match event.get("hook_event_name"), event.get("tool_name"):
        case "PreToolUse", "Agent" | "Task":
            return _before_delegation(enforcer, agent, arguments)
        case "PreToolUse", "SendMessage":
            callee = enforcer.notes.read("agent", _folded(arguments.get("to", "")))
            return deny(enforcer.why_not_send(callee, arguments.get("message", ""), is_follow_up=True))
        case "SubagentStart", _:
            # A run that `maxTurns` ends on a tool call has no SubagentStop.
            enforcer.raise_flag(agent, run, "was never checked, as the run ended early.")
        case "PreToolUse", "StructuredOutput" if has_contract:
            if reason := enforcer.why_retry(agent, run, arguments):
                return deny(reason)
            enforcer.notes.write("delivered", run, agent)
            return tell_user(enforcer.flag(run))
        case "PreToolUse", "SubagentHandback" if has_contract:
            reason = enforcer.why_retry(agent, run, arguments.get("message", ""))
            return deny(reason) or tell_user(enforcer.flag(run))
        case "PostToolUse", "SubagentHandback" if has_contract and response.get("success", True):
            # Only now, since the host may still refuse a hand-back that this hook has let pass.
            enforcer.notes.write("delivered", run, agent)
        case "SubagentStop", _ if has_contract:
            return _at_stop(enforcer, agent, run, event)
        case "PostToolUse", "Agent" | "Task" if "agentId" in response:
            _remember(enforcer, response["agentId"], _callee(enforcer, arguments))
            if response.get("status") == "completed":
                return tell_model("PostToolUse", enforcer.close(response["agentId"]))
        case "UserPromptSubmit", _:
            # A background run's reply arrives as a prompt that names the run. A workflow's result names none.
            return tell_model("UserPromptSubmit", enforcer.close_ended(event.get("prompt", "")))
    return None


def _before_delegation(enforcer: Enforcer, caller: str, arguments: Event) -> Answer:
    callee, prompt = _callee(enforcer, arguments), arguments.get("prompt", "")
    if reason := enforcer.why_not_call(caller, callee) or enforcer.why_not_send(callee, prompt):
        return deny(reason)
    if name := arguments.get("name"):
        _remember(enforcer, name, callee)
    return None


def _at_stop(enforcer: Enforcer, agent: str, run: str, event: Event) -> Answer:
    if enforcer.notes.take("delivered", run) == agent:
        return None  # the last message is only a goodbye
    is_retry = bool(event.get("stop_hook_active"))
    if not is_retry:
        enforcer.notes.take("failures", run)
    reply = event.get("last_assistant_message", "")  # left out when it is empty
    return send_back(enforcer.why_retry(agent, run, reply, is_retry=is_retry)) or tell_user(
        enforcer.flag(run)
    )


def _remember(enforcer: Enforcer, address: str, agent: str) -> None:
    """A follow-up is addressed to a run's id, or to the name that its delegation gave it."""
    if "receives" in enforcer.agent(agent):
        enforcer.notes.write("agent", _folded(address), agent)
    else:
        enforcer.notes.take("agent", _folded(address))  # a name may be given again


def _callee(enforcer: Enforcer, arguments: Event) -> str:
    """The host forgives case and separators. Copilot CLI runs these hooks too, and says `agent_type`."""
    asked: str = arguments.get("subagent_type") or arguments.get("agent_type") or ""
    agents = enforcer.settings["agents"]
    return (
        asked
        if asked in agents
        else next((name for name in agents if _folded(name) == _folded(asked)), asked)
    )


def _folded(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()
