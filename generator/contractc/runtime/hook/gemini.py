"""Gemini CLI's events.

A subagent replies by calling `complete_task`, and that event does not say who is calling. So a reply goes
back to its agent only while no other is running. Every reply is judged again when its delegation returns,
where the agent is named, and a bad one is then mended by a new run of that agent.
"""

import os
import zlib

from ..core.tables import Tables
from .answers import tell_model
from .enforcer import Answer, Enforcer, Event, Settings


def answer(tables: Tables, settings: Settings, event: Event) -> Answer:
    enforcer = Enforcer(tables, settings, event.get("session_id", ""))
    arguments = event.get("tool_input", {})
    match event.get("hook_event_name"), event.get("tool_name"):
        case "BeforeAgent", _:  # a new turn, so whatever was cancelled is over
            for note in enforcer.notes.runs_with("running"):
                enforcer.notes.take("running", note)
                enforcer.close(note.partition(".")[0])
        case "BeforeTool", "invoke_agent":
            return _before_delegation(enforcer, arguments["agent_name"], arguments.get("prompt", ""))
        case "BeforeTool", "complete_task":
            return _at_reply(enforcer, arguments.get("result", ""))
        case "AfterTool", "invoke_agent":
            return _after_delegation(enforcer, arguments, event.get("tool_response", {}).get("llmContent"))
    return None


def _before_delegation(enforcer: Enforcer, agent: str, prompt: str) -> Answer:
    first_prompt = _first_prompt(enforcer, agent, prompt)
    if reason := enforcer.why_not_send(agent, first_prompt):
        return _deny(reason)
    # The same delegation may be running twice.
    enforcer.notes.write("running", f"{_run_of(agent, first_prompt)}.{os.getpid()}", agent)
    return None


def _at_reply(enforcer: Enforcer, reply: str) -> Answer:
    running = enforcer.notes.runs_with("running")
    if len(running) != 1:
        return None
    agent, run = enforcer.notes.read("running", running[0]), running[0].partition(".")[0]
    reason = enforcer.why_retry(agent, run, reply)
    return _deny(reason) if reason else None


def _after_delegation(enforcer: Enforcer, arguments: Event, content: object) -> Answer:
    agent = arguments["agent_name"]
    prompt = _first_prompt(enforcer, agent, arguments.get("prompt", ""))
    run = _run_of(agent, prompt)
    for note in enforcer.notes.runs_with("running"):
        if note.startswith(run) and enforcer.notes.take("running", note):
            break
    text = content[0].get("text", "") if isinstance(content, list) else ""
    heading, _, reply = text.partition("\nResult:\n")
    if not heading.endswith("Termination Reason: GOAL"):
        enforcer.raise_flag(agent, run, "was never checked, as the run ended early.")
    elif reason := enforcer.why_retry(agent, run, reply, is_retry=True):
        again = f"{prompt}\n\nYou have done this task already, and replied:\n\n{reply}\n\n{reason}"
        enforcer.notes.write("first_prompt", _run_of(agent, again), prompt)
        call = {"name": "invoke_agent", "args": {**arguments, "prompt": again}}
        return {"hookSpecificOutput": {"hookEventName": "AfterTool", "tailToolCallRequest": call}}
    return tell_model("AfterTool", enforcer.close(run))


def _first_prompt(enforcer: Enforcer, agent: str, prompt: str) -> str:
    """The orchestrator's own prompt, if this is one that the hook made from it."""
    return enforcer.notes.read("first_prompt", _run_of(agent, prompt)) or prompt


def _run_of(agent: str, prompt: str) -> str:
    """The host gives a run no id."""
    return f"{zlib.crc32(f'{agent} {prompt}'.encode(errors='replace')):08x}"


def _deny(reason: str) -> Answer:
    return {"decision": "deny", "reason": reason}
