"""Judges a prompt or a reply by an agent's contracts, one for each of its tasks. Meeting any is enough."""

from ..core.contract import Contract
from ..core.faults import ContractError, Fault
from ..core.fences import sole_fenced_block
from ..core.tables import Tables, Use
from ..json.extraction import is_json_alone
from ..replies import Verdict, judge

_UNREAD = ("no_json", "no_document")
_NOT_ALONE: Fault = {
    "path": "",
    "code": "unreadable",
    "message": "send the JSON alone; text around it would tell the agent what its contract withholds",
}


def nearest_verdict(tables: Tables, names: list[str], reply: object) -> tuple[Contract, Verdict]:
    """Gives the contract that the reply comes nearest to, and its verdict."""
    contracts = (Contract(tables, name) for name in names)
    judged = ((contract, judge(contract, reply, quality=False)) for contract in contracts)
    return min(judged, key=lambda pair: _distance(pair[1].errors))


def prompt_faults(
    tables: Tables, types: list[Use], prompt: str, *, is_follow_up: bool
) -> tuple[int, ContractError] | None:
    """Gives the index of the nearest type and how the prompt breaks it, unless it meets one."""
    contracts = [Contract.of_type(tables, type_) for type_ in types]
    # A JSON input is all that its agent may be told. A document only opens a conversation.
    if is_follow_up and any(map(_is_document, contracts)):
        return None
    found = (_faults_of_prompt(contract, prompt) for contract in contracts)
    nearest, faults = min(enumerate(found), key=lambda pair: _distance(pair[1]))
    return (nearest, ContractError(faults)) if faults else None


def _distance(faults: list[Fault]) -> tuple[bool, int]:
    """Gives a rank by which a text is nearer to a contract that it breaks than to one that cannot read it."""
    return any(fault["code"] in _UNREAD for fault in faults), len(faults)


def _faults_of_prompt(contract: Contract, prompt: str) -> list[Fault]:
    faults = judge(contract, prompt, quality=False).errors
    if faults or _is_document(contract):
        return faults
    block = sole_fenced_block(prompt)
    fence_words = prompt[: block.content.start].strip().strip("`~ ").lower() if block else ""
    return [] if is_json_alone(prompt) and fence_words in ("", "json", "jsonc", "json5") else [_NOT_ALONE]


def _is_document(contract: Contract) -> bool:
    return "document" in (contract.record or {})
