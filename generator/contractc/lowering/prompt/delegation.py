"""What an orchestrator is told: what to send each agent, what comes back, and what follows."""

from collections.abc import Mapping
from typing import NamedTuple

from contractc import ir
from contractc.lowering.phrases import type_words
from contractc.lowering.prompt.document_guide import document_guide
from contractc.lowering.prompt.io_sections import value_text
from contractc.lowering.prompt.loop_guide import loop_guide
from contractc.markdown_text import code, list_item, one_line, sentence
from contractc.templating import fill


class _Delegate(NamedTuple):
    name: str
    description: str
    tasks: list[str]


def delegation_block(registry: ir.Registry, agent: ir.Agent, delegates: Mapping[str, ir.Agent]) -> str:
    """Gives an orchestrator's section, which spells out each type once, however many agents use it.

    `delegates` are by the names that the host knows.
    """
    tasks = [task for other in delegates.values() for task in other.tasks]
    # As declared, since agents that narrow a type in different ways would each need a copy.
    replies = (registry.types.get(task.returns.name or "", task.returns) for task in tasks if task.returns)
    text = fill(
        "agents/delegation.md",
        agents=[
            _Delegate(code(name), list_item(one_line(other.description)), list(map(_exchange, other.tasks)))
            for name, other in delegates.items()
        ],
        prompts={title_of(task.receives): how_to_write(task.receives) for task in tasks if task.receives},
        replies={title_of(type_): _what_it_is(type_) for type_ in replies},
        loops=[loop_guide(registry.loops[name]).strip() for name in agent.loops],
    )
    return text.rstrip() + "\n"


def title_of(type_: ir.Type) -> str:
    return type_.name or type_words(type_)


def how_to_write(type_: ir.Type) -> str:
    """Gives the guide for whoever sends a value of the type as a prompt."""
    if isinstance(type_, ir.Record) and type_.document:
        return document_guide(type_, level=4).strip()
    return f"Send the JSON alone, with no text around it. {_what_it_is(type_)}"


def _what_it_is(type_: ir.Type) -> str:
    return f"It is {value_text(type_).strip()}"


def _exchange(task: ir.Task) -> str:
    sent = f"Send it {_one(task.receives)}." if task.receives else "Tell it the task in your own words."
    answer = _one(task.returns) if task.returns else "free text"
    exchange = f"{sent} It answers with {answer}{', under the key `result`' * task.is_wrapped}."
    if task.key is None:
        return exchange
    about = f"{sentence(one_line(task.description))} " if task.description else ""
    return f"Task {code(task.key)}: {about}{exchange}"


def _one(type_: ir.Type) -> str:
    return f"one {title_of(type_)}"
