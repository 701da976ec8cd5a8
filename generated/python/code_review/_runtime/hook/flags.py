# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""Warnings about replies that got through.

No hook on a subagent can speak to its orchestrator, so a flag waits for the event that brings the reply.
"""

from collections.abc import Mapping
from typing import Any

from .event import Answer, Event, tell_model


def raise_flag(event: Event, what_is_wrong: str) -> None:
    event.notes.write(
        "flag", event.run, f"UNVERIFIED: the reply of {event.sender} ({event.run}) {what_is_wrong}"
    )


def close_run(event: Event, run: str) -> str:
    """Gives the run's flag, if it has one. Should the agent be resumed, it has all its retries again."""
    event.notes.take("failures", run)
    return event.notes.take("flag", run)


def after_delegation(event: Event, response: Mapping[str, Any]) -> Answer:
    run = response.get("agentId", "")
    event.notes.write("agent", run, event.callee)
    return tell_model(event, close_run(event, run)) if response.get("status") == "completed" else None


def after_background_runs(event: Event, prompt: str) -> Answer:
    """A background run's reply arrives as a prompt that names the run. A workflow's result names none."""
    ended = [run for run in event.notes.runs_with("flag") if run in prompt or event.is_out_of_retries(run)]
    return tell_model(event, "\n\n".join(close_run(event, run) for run in ended))
