"""A prompt or a reply against an agent's contracts, one for each of its tasks. Meeting any is enough."""

import json
import re

from ..core.contract import Contract
from ..core.faults import ContractError, Fault
from ..core.tables import Tables, Use
from ..replies import judge, judge_value

_FENCED = re.compile(r"(```+|~~~+)(?:json\w?)?\s(.*)\1", re.DOTALL | re.IGNORECASE)
_UNREAD = ("no_json", "no_document")
_NOT_ALONE: Fault = {
    "path": "",
    "code": "unreadable",
    "message": "send the JSON alone; text around it would tell the agent what its contract withholds",
}


def reply_error(tables: Tables, names: list[str], reply: object) -> ContractError | None:
    faults = min(
        (judge(Contract(tables, name), reply, quality=False).errors for name in names), key=_distance
    )
    return ContractError(faults) if faults else None


def prompt_faults(
    tables: Tables, types: list[Use], prompt: str, *, is_follow_up: bool
) -> tuple[int, ContractError] | None:
    """The index of the nearest type and how the prompt breaks it, unless it meets one."""
    contracts = [Contract.of_type(tables, type_) for type_ in types]
    # A JSON input is all that its agent may be told. A document only opens a conversation.
    if is_follow_up and any(map(_is_document, contracts)):
        return None
    found = (_faults_of_prompt(contract, prompt) for contract in contracts)
    nearest, faults = min(enumerate(found), key=lambda pair: _distance(pair[1]))
    return (nearest, ContractError(faults)) if faults else None


def _distance(faults: list[Fault]) -> tuple[bool, int]:
    """A text is nearer to a contract that it breaks than to one that it cannot be read as."""
    return any(fault["code"] in _UNREAD for fault in faults), len(faults)


def _faults_of_prompt(contract: Contract, prompt: str) -> list[Fault]:
    faults = judge(contract, prompt, quality=False).errors
    if faults or _is_document(contract):
        return faults
    fenced = _FENCED.fullmatch(prompt.strip())
    try:
        whole = json.loads(fenced[2] if fenced else prompt)
    except ValueError:
        return [_NOT_ALONE]
    # The value that was judged may have been found inside a larger one.
    return [] if judge_value(contract, whole).ok else [_NOT_ALONE]


def _is_document(contract: Contract) -> bool:
    return "document" in (contract.record or {})
