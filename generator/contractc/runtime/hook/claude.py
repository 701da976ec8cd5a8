"""Answers Claude Code's events, and the like ones of Copilot CLI and VS Code, which run its hooks too.

In Claude Code no hook on a subagent can speak to its orchestrator, so a flag waits for the event that
brings the reply.
"""

import re

from ..core.tables import Tables
from .answers import deny, put_above, send_back, tell_model, tell_user
from .enforcer import Enforcer
from .settings import Answer, Event, Settings, folder_holding
from .work import ORCHESTRATOR


def answer(tables: Tables, settings: Settings, event: Event) -> Answer:
    cwd = event.get("cwd", ".")
    if _is_from_copilot(event):
        settings = _without_copilots_agents(settings, cwd)
        # Its event for a subagent's start has no name, and spells the session in its own way.
        event = {"hook_event_name": "SubagentStart", "session_id": event.get("sessionId", ""), **event}
    enforcer = Enforcer(tables, settings, event.get("session_id", ""), cwd)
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
            enforcer.begin(agent, run)
        case "PreToolUse", "StructuredOutput" if has_contract:
            if reason := enforcer.why_retry(agent, run, arguments):
                return deny(reason)
            _note_delivery(enforcer, agent, run)
            return tell_user(enforcer.flag(run))
        case "PreToolUse", "SubagentHandback" if has_contract:
            reason = enforcer.why_retry(agent, run, arguments.get("message", ""))
            return deny(reason) or tell_user(enforcer.flag(run))
        case "PostToolUse", "SubagentHandback" if has_contract and response.get("success", True):
            # Only now, since the host may still refuse a hand-back that this hook has let pass.
            _note_delivery(enforcer, agent, run)
        case "SubagentStop", _:
            return _at_stop(enforcer, agent, run, event)
        case "PostToolUse", "Agent" | "Task" if "agentId" in response:
            _remember(enforcer, response["agentId"], _callee(enforcer, arguments))
            if response.get("status") == "completed":
                return tell_model("PostToolUse", enforcer.close(response["agentId"]))
            enforcer.work.join(ORCHESTRATOR)  # it goes on while the agent is in the background
        case "UserPromptSubmit", _:
            # A background run's reply arrives as a prompt that names the run. A workflow's result names none.
            return tell_model("UserPromptSubmit", enforcer.close_ended(event.get("prompt", "")))
    return None


def _is_from_copilot(event: Event) -> bool:
    """Tells whether the event has a key that only Copilot sends, and lacks one that only Claude Code does."""
    return "timestamp" in event and "prompt_id" not in event


def _without_copilots_agents(settings: Settings, cwd: str) -> Settings:
    """Gives the settings without the agents that Copilot's own hook checks, if that is in place."""
    other = settings.get("other_hooks", {}).get("copilot")
    if not (other and folder_holding(cwd, other["file"])):
        return settings
    agents = {name: agent for name, agent in settings["agents"].items() if name not in other["agents"]}
    return {**settings, "agents": agents}


def _before_delegation(enforcer: Enforcer, caller: str, arguments: Event) -> Answer:
    callee, prompt = _callee(enforcer, arguments), arguments.get("prompt", "")
    if reason := enforcer.why_not_call(caller, callee) or enforcer.why_not_send(callee, prompt):
        return deny(reason)
    if name := arguments.get("name"):
        _remember(enforcer, name, callee)
    enforcer.work.set_working(ORCHESTRATOR, arguments.get("mode") == "background")  # as Copilot CLI says it
    return None


def _note_delivery(enforcer: Enforcer, agent: str, run: str) -> None:
    enforcer.notes.write("delivered", run, agent)
    enforcer.reset_retries(run)


def _at_stop(enforcer: Enforcer, agent: str, run: str, event: Event) -> Answer:
    # Claude Code leaves an empty reply out, but names the transcript. VS Code never gives either.
    if "last_assistant_message" not in event and "agent_transcript_path" not in event:
        return None
    if agent and enforcer.notes.take("delivered", run) == agent:
        return None  # the last message is only a goodbye
    reply = event.get("last_assistant_message", "")
    if reason := enforcer.why_retry(agent, run, reply, is_retry=bool(event.get("stop_hook_active"))):
        return send_back(reason)
    return put_above(reply, enforcer.close(run)) if _is_from_copilot(event) else tell_user(enforcer.flag(run))


def _remember(enforcer: Enforcer, address: str, agent: str) -> None:
    """Notes whom a follow-up would reach, by a run's id or by the name that its delegation gave it."""
    if "receives" in enforcer.agent(agent):
        enforcer.notes.write("agent", _folded(address), agent)
    else:
        enforcer.notes.take("agent", _folded(address))  # a name may be given again


def _callee(enforcer: Enforcer, arguments: Event) -> str:
    """Gives the agent that a delegation starts. The host forgives case and separators."""
    asked: str = arguments.get("subagent_type") or arguments.get("agent_type") or ""
    agents = enforcer.settings["agents"]
    alike = (name for name in agents if _folded(name) == _folded(asked))
    return asked if asked in agents else next(alike, asked)


def _folded(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()
