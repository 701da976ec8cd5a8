"""Answers Gemini CLI's events.

A subagent replies by calling `complete_task`, and that event does not say who is calling. So a reply goes
back to its agent only while no other is running. Any other is judged when its delegation returns, where
the agent is named, and a bad one is then mended by a new run of that agent.
"""

import os
import zlib

from ..core.tables import Tables
from .answers import tell_model
from .enforcer import Enforcer
from .settings import Answer, Event, Settings


def answer(tables: Tables, settings: Settings, event: Event) -> Answer:
    enforcer = Enforcer(tables, settings, event.get("session_id", ""), event.get("cwd", "."))
    arguments = event.get("tool_input", {})
    match event.get("hook_event_name"), event.get("tool_name"):
        case "BeforeAgent", _:  # a new turn, so whatever was cancelled is over
            for note in enforcer.notes.runs_with("running"):
                enforcer.notes.take("running", note)
                _end(enforcer, note.partition(".")[0])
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
    run = _run_of(agent, first_prompt)
    if prompt == first_prompt:
        enforcer.begin(agent, run)
    # The same delegation may be running twice.
    enforcer.notes.write("running", f"{run}.{os.getpid()}", agent)
    return None


def _at_reply(enforcer: Enforcer, reply: str) -> Answer:
    running = enforcer.notes.runs_with("running")
    if len(running) != 1:
        return None
    agent, run = enforcer.notes.read("running", running[0]), running[0].partition(".")[0]
    if reason := enforcer.why_retry(agent, run, reply):
        return _deny(reason)
    enforcer.notes.write("delivered", run, _checksum(reply.strip()))
    return None


def _after_delegation(enforcer: Enforcer, arguments: Event, content: object) -> Answer:
    agent = arguments["agent_name"]
    prompt = _first_prompt(enforcer, agent, arguments.get("prompt", ""))
    run = _run_of(agent, prompt)
    for note in enforcer.notes.runs_with("running"):
        if note.startswith(run) and enforcer.notes.take("running", note):
            break
    text = content[0].get("text", "") if isinstance(content, list) else ""
    heading, _, reply = text.partition("\nResult:\n")
    is_judged = enforcer.notes.take("delivered", run) == _checksum(reply.strip())
    has_replied = heading.endswith("Termination Reason: GOAL")
    if has_replied and not is_judged and (reason := enforcer.why_retry(agent, run, reply, is_retry=True)):
        again = f"{prompt}\n\nYou have done this task already, and replied:\n\n{reply}\n\n{reason}"
        enforcer.notes.write("first_prompt", _run_of(agent, again), prompt)
        call = {"name": "invoke_agent", "args": {**arguments, "prompt": again}}
        return {"hookSpecificOutput": {"hookEventName": "AfterTool", "tailToolCallRequest": call}}
    return tell_model("AfterTool", _end(enforcer, run))


def _end(enforcer: Enforcer, run: str) -> str:
    """Gives the run's flag. No run is resumed here, so the same prompt sent again is a new one."""
    flag = enforcer.close(run)
    enforcer.work.forget(run)
    return flag


def _first_prompt(enforcer: Enforcer, agent: str, prompt: str) -> str:
    """Gives the orchestrator's own prompt, if this is one that the hook made from it."""
    return enforcer.notes.read("first_prompt", _run_of(agent, prompt)) or prompt


def _run_of(agent: str, prompt: str) -> str:
    """Gives a name for a run, since the host gives it no id."""
    return _checksum(f"{agent} {prompt}")


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def _deny(reason: str) -> Answer:
    return {"decision": "deny", "reason": reason}
