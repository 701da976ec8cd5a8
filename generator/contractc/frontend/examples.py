"""The author's examples, judged at compile time by the checker that judges replies."""

from contractc import ir
from contractc.frontend.scope import BROKEN, Scope
from contractc.lowering.tables.contracts import tables_for, type_table
from contractc.runtime.checker import check
from contractc.runtime.contract import Contract
from contractc.runtime.pointers import keys_of
from contractc.runtime.wording import quoted
from contractc.yaml12 import Node

_EXAMPLE = "the example"  # with its space, no declared type has this name


def check_examples(
    scope: Scope, types: list[ir.Type], agents: dict[str, ir.Agent], replies: list[tuple[str, Node]]
) -> None:
    tables = tables_for(types, agents.values())
    for type_, node, variant in scope.examples:
        tables["types"][_EXAMPLE] = type_table(type_)
        _judge(scope, Contract(tables, _EXAMPLE), type_, node)
        tag = node.get(type_.discriminator or "") if isinstance(type_, ir.Record) else None
        if variant and tag and tag.value != variant:
            scope.error(tag.at, f"this is an example of {quoted(variant)}; write that here, or move it")
    for name, node in replies:
        _judge(scope, Contract(tables, name), agents[name].returns or BROKEN, node)


def _judge(scope: Scope, contract: Contract, type_: ir.Type, example: Node) -> None:
    if type_ is BROKEN or any(
        own.type is BROKEN for inner in ir.records_in(type_) for own in inner.all_fields
    ):
        return
    for fault in check(contract, example.value):
        scope.error(_nearest(example, fault["path"]).at, f"invalid example: {fault['message']}")


def _nearest(node: Node, pointer: str) -> Node:
    """The node at a JSON Pointer or, for a field that is missing, the one that lacks it."""
    for key in keys_of(pointer):
        node = node.items[int(key)] if node.items else node.get(key) or node
    return node
