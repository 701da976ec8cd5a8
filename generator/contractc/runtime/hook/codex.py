"""Answers Codex's events. It encrypts what an agent is sent, and leaves restricting tools to the hook."""

from fnmatch import fnmatchcase
from pathlib import Path

from ..core.tables import Tables
from .answers import deny, send_back, tell_model, tell_user
from .enforcer import Enforcer
from .settings import AgentSettings, Answer, Event, Settings
from .work import ORCHESTRATOR


def answer(tables: Tables, settings: Settings, event: Event) -> Answer:
    # A subagent's stop names its parent's transcript, so flags kept by that reach the right parent.
    thread = Path(event.get("transcript_path", "")).stem
    enforcer = Enforcer(tables, settings, event.get("session_id", ""), event.get("cwd", "."), thread)
    agent, run = event.get("agent_type", ""), event.get("agent_id", "")
    match event.get("hook_event_name"):
        case "PreToolUse":
            tool = event.get("tool_name", "").removeprefix("collaboration")
            if not _may_use(enforcer.agent(agent), tool):
                return deny(f"{agent} may not use {tool}. Go on without it.")
            if tool == "spawn_agent":
                return deny(enforcer.why_not_call(agent, event.get("tool_input", {}).get("agent_type", "")))
            # An orchestrator goes on while its agents work, and a resumed agent has no event for its start.
            enforcer.work.join(run or ORCHESTRATOR)
            enforcer.work.leave(ORCHESTRATOR)
        case "SubagentStart":
            enforcer.begin(agent, run)
        case "SubagentStop":
            reply, is_retry = event.get("last_assistant_message", ""), bool(event.get("stop_hook_active"))
            reason = enforcer.why_retry(agent, run, reply, is_retry=is_retry)
            return send_back(reason) or tell_user(enforcer.flag(run))
        case "PostToolUse":  # of waiting for a reply
            return tell_model("PostToolUse", enforcer.close_ended())
        case "Stop":  # a reply also arrives without being waited for
            return send_back(enforcer.close_ended())
    return None


def _may_use(agent: AgentSettings, tool: str) -> bool:
    def is_among(patterns: list[str]) -> bool:
        return any(fnmatchcase(tool, pattern) for pattern in patterns)

    return is_among(agent.get("tools", ["*"])) and not is_among(agent.get("barred_tools", []))
