"""The author's examples and defaults, judged at compile time by the checker that judges replies."""

from collections.abc import Iterable

from contractc import ir
from contractc.frontend.scope import BROKEN, Scope
from contractc.lowering.tables.contracts import tables_for, use_table
from contractc.runtime.core.contract import Contract
from contractc.runtime.core.faults import Fault
from contractc.runtime.core.pointers import keys_of
from contractc.runtime.core.wording import quoted
from contractc.runtime.replies import judge_value
from contractc.yaml12 import Node


def check_written_values(scope: Scope, replies: Iterable[tuple[ir.Task, Node]]) -> None:
    values = [value for value in scope.values if _is_sound(ir.follow(value.of))]
    replies = [(task, node) for task, node in replies if task.returns and _is_sound(task.returns)]
    if not (values or replies):
        return
    held = ir.walk(*scope.types.values(), *(ir.follow(value.of) for value in values))
    tables = tables_for(held, {task: None for task, _ in replies})
    for use, node, noun, variant in values:
        type_ = ir.follow(use)
        _judge(scope, Contract.of_type(tables, use_table(type_)), node, noun)
        tag = node.get(type_.discriminator or "") if isinstance(type_, ir.Record) else None
        if variant and tag and tag.value != variant:
            scope.error(tag.at, f"this is an example of {quoted(variant)}; write that here, or move it")
    for task, node in replies:
        _judge(scope, Contract(tables, task.name).unwrapped, node, "example")


def _is_sound(type_: ir.Type) -> bool:
    return BROKEN not in ir.walk(type_)


def _judge(scope: Scope, contract: Contract, node: Node, noun: str) -> None:
    for fault in judge_value(contract, node.value).errors:
        scope.error(_nearest(node, fault["path"]).at, f"invalid {noun}: {_advised(fault, node, noun)}")


def _advised(fault: Fault, node: Node, noun: str) -> str:
    """Gives a fault's message for the registry's author, whose ways to mend it are not an agent's."""
    if fault["code"] == "too_deep":
        return "it is nested too deep, or the defaults that fill it in never end; make it null or empty"
    if node.value is None and noun == "default":
        return f"{fault['message']}; add `nullable: true`, or remove the default"
    return fault["message"]


def _nearest(node: Node, pointer: str) -> Node:
    """Gives the node at a JSON Pointer or, for a field that is missing, the one that lacks it."""
    for key in keys_of(pointer):
        node = node.items[int(key)] if node.items else node.get(key) or node
    return node
