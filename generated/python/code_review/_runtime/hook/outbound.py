# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""What an agent returns. A reply that breaks its `returns` goes back until the retries are spent."""

from ..contract import Contract
from ..faults import ContractError, retry_prompt
from ..replies import judge
from .event import Answer, Event, deny, send_back, tell_user
from .flags import close_run, raise_flag


def check_delivery(event: Event, reply: object) -> Answer:
    """A reply that is the input of a tool call."""
    if reason := _why_retry(event, reply):
        return deny(reason)
    event.notes.write("delivered", event.run, event.sender)
    return tell_user(event.notes.read("flag", event.run))


def check_last_message(event: Event) -> Answer:
    reply = event.fields.get("last_assistant_message")
    # After a delivery, the last message is only a goodbye.
    if event.notes.take("delivered", event.run) == event.sender or reply is None:
        return None
    if not event.fields.get("stop_hook_active"):
        event.notes.take("failures", event.run)
    if reason := _why_retry(event, reply):
        return send_back(reason)
    return tell_user(event.notes.read("flag", event.run))


def _why_retry(event: Event, reply: object) -> str | None:
    """A run is flagged until a reply proves valid, since this process may fail or the host stop asking."""
    raise_flag(event, "could not be checked against its contract.")
    verdict = judge(Contract(event.tables, event.sender), reply, quality=False)
    if verdict.ok:
        close_run(event, event.run)
        return None
    raise_flag(event, f"breaks its contract, so do not rely on it:\n{ContractError(verdict.errors)}")
    event.notes.tally("failures", event.run)
    return None if event.is_out_of_retries(event.run) else retry_prompt(verdict.errors)
