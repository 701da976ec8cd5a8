# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""What is sent to an agent. A prompt that breaks its `receives` is denied, however often it is tried."""

import json
import re

from ..contract import Contract
from ..faults import ContractError
from ..replies import judge
from .event import Answer, Event, deny

_FENCED = re.compile(r"```(?:json)?\s(.*)```", re.DOTALL)


def check_prompt(event: Event, agent: str, prompt: str) -> Answer:
    contract = _input_of(event, agent)
    if not contract or not (why := _why_not(contract, prompt)):
        return None
    opening = f"Nothing was sent to {agent}, whose prompt must be a valid {contract.name}:"
    return deny(f"{opening}\n{why}\n\n{event.settings['templates'][contract.name]}")


def check_follow_up(event: Event, run: str, message: str) -> Answer:
    """A JSON input is all that its agent may be told. A document only opens a conversation."""
    agent = event.notes.read("agent", run)
    contract = _input_of(event, agent)
    return check_prompt(event, agent, message) if contract and not _is_document(contract) else None


def _input_of(event: Event, agent: str) -> Contract | None:
    receives = event.tables["agents"].get(agent, {}).get("receives")
    return Contract.of_type(event.tables, receives[0]) if receives else None


def _why_not(contract: Contract, prompt: str) -> str | None:
    verdict = judge(contract, prompt, quality=False)
    if not verdict.ok:
        return str(ContractError(verdict.errors))
    if _is_document(contract) or _says_only(prompt, verdict.value):
        return None
    return "send the JSON object alone; text around it would tell the agent what its contract withholds"


def _is_document(contract: Contract) -> bool:
    return "document" in (contract.record or {})


def _says_only(prompt: str, value: object) -> bool:
    fenced = _FENCED.fullmatch(prompt.strip())
    try:
        return bool(json.loads(fenced[1] if fenced else prompt) == value)
    except ValueError:
        return False
