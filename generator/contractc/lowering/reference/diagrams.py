"""Mermaid flowcharts: what each agent receives and returns, who delegates to whom, and each loop."""

import re
from collections.abc import Iterable, Iterator, Sequence

from contractc import ir
from contractc.markdown_text import one_line
from contractc.runtime.core.wording import listed

_LINES_PER_DIAGRAM = 200  # Mermaid draws no diagram of over 500 arrows
_SHAPES = {"agent": '(["{}"])', "type": '["{}"]'}


def contract_diagram(tasks: Iterable[ir.Task]) -> str:
    nodes = _Nodes()

    def line(task: ir.Task) -> str:
        source, sink = (
            nodes("type", ir.spelling_of(end)) if end else "" for end in (task.receives, task.returns)
        )
        return " --> ".join(filter(None, (source, nodes("agent", task.name), sink)))

    return _fenced([line(task) for task in tasks])


def delegation_diagram(agents: Iterable[ir.Agent]) -> str:
    nodes = _Nodes()
    pairs = ((agent.name, other) for agent in agents for other in agent.delegates_to)
    return _fenced([f"{nodes('agent', one)} --> {nodes('agent', other)}" for one, other in pairs])


def loop_diagram(loop: ir.Loop) -> str:
    return _fenced(list(_loop_lines(loop)))


def _loop_lines(loop: ir.Loop) -> Iterator[str]:
    """Gives the lines of a loop's diagram, which has the same steps as the loop's table."""
    states = loop.work.by_name[loop.work_field].type
    assert isinstance(states, ir.Enum)
    unfinished = [str(state) for state in states.values if state not in loop.done]
    yield f'work(["{_label(listed(loop.workers, "or") or "the worker")}"])'
    yield f'review(["{_label(listed(loop.reviewers, "or") or "the reviewer")}"])'
    yield _arrow("work", loop.done, "review")
    if unfinished:
        yield _arrow("work", unfinished, "decide")
    for outcome, goal in (
        ("proceed", 'proceed["Accept the work"]'),
        ("rework", "work"),
        ("decide", "decide"),
    ):
        if values := [value for value, its in loop.outcomes.items() if its == outcome]:
            yield _arrow("review", values, goal)
    if unfinished or "decide" in loop.outcomes.values():
        yield 'decide{"Decide"} --> work'
    unless = f", unless {listed(loop.accepting, 'or')}" if loop.accepting else ""
    yield f'review -.->|"{_label(f"verdict {loop.max_cycles}{unless}")}"| escalate["Take it to the user"]'


def _arrow(source: str, values: Iterable[str], goal: str) -> str:
    return f'{source} -->|"{_label(listed(values, "or"))}"| {goal}'


class _Nodes:
    """An ID comes from the name, so a new node changes no other line. The prefix keeps it from keywords."""

    def __init__(self) -> None:
        self._owners: dict[str, str] = {}

    def __call__(self, kind: str, name: str) -> str:
        id_ = f"{kind}_{re.sub('[^A-Za-z0-9]', '_', name)}"
        while self._owners.setdefault(id_, name) != name:
            id_ += "_"
        return id_ + _SHAPES[kind].format(_label(name))


def _label(text: str) -> str:
    """Gives text as a Mermaid label.

    Mermaid reads markdown and HTML there, but shows a numbered entity as it is.
    """
    special = r"[^\w ,.:{}\[\]-]|(?<![^\W_])_|_(?![^\W_])|^-|(?<=\d)\.(?= )|:(?! )"
    return re.sub(special, lambda found: f"#{ord(found[0])};", one_line(text)) or " "


def _fenced(lines: Sequence[str]) -> str:
    parts = (lines[start : start + _LINES_PER_DIAGRAM] for start in range(0, len(lines), _LINES_PER_DIAGRAM))
    return "\n\n".join("\n  ".join(["```mermaid\nflowchart LR", *part]) + "\n```" for part in parts)
