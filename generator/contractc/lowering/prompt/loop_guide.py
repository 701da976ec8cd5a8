"""A loop's table of outcomes, for the orchestrator who runs it by hand."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from contractc import ir
from contractc.markdown_text import code, list_item
from contractc.runtime.core.wording import listed
from contractc.templating import fill


class _Row(NamedTuple):
    reply: str
    action: str
    step: str


def loop_guide(loop: ir.Loop, level: int = 3) -> str:
    """Gives the table of what follows each reply in the loop, under a heading of that `level`."""
    return fill(
        "documents/loop.md",
        heading="#" * level,
        name=code(loop.name),
        description=list_item(loop.description),
        workers=_either(loop.workers),
        reviewers=_either(loop.reviewers),
        max_cycles=loop.max_cycles,
        rows=[_Row(*(cell.replace("|", "\\|") for cell in row)) for row in _rows(loop)],
    )


def _rows(loop: ir.Loop) -> Iterator[_Row]:
    work, verdict = _name(loop.work), _name(loop.verdict)
    states = loop.work.by_name[loop.work_field].type
    assert isinstance(states, ir.Enum)
    review = "Have it reviewed, by the earlier reviewer if there was one. Never accept it unreviewed."
    yield _Row(f"{work}: {_either(loop.done)}", "review", review)
    if unfinished := [str(state) for state in states.values if state not in loop.done]:
        carried = _phrase(" in view of", loop.carry, loop.work)
        yield _Row(
            f"{work}: {_either(unfinished)}", "decide", f"Decide how to go on{carried}, and tell the worker."
        )
    carried = _phrase(", with", loop.carry, loop.verdict)
    collected = _phrase(", and pass on from every reply", loop.collect, loop.work, loop.verdict)
    steps = {
        "proceed": f"Accept the work{collected}.",
        "rework": f"Send it back to the same worker{carried}. A new review follows.",
        "decide": f"Settle the question and instruct the same worker{carried}. A new review follows.",
    }
    for value, outcome in loop.outcomes.items():
        yield _Row(f"{verdict}: {code(value)}", outcome, steps[outcome])
    last = f"{verdict} number {loop.max_cycles}" + (
        f", unless {_either(loop.accepting)}" if loop.accepting else ""
    )
    yield _Row(last, "escalate", "Stop, and take what is still open to the user.")


def _name(record: ir.Record) -> str:
    return code((record.document and record.document.title.text.strip(" :")) or record.name)


def _either(values: Iterable[str]) -> str:
    return listed(map(code, values), "or")


def _phrase(lead: str, names: Iterable[str], *records: ir.Record) -> str:
    """Gives `lead` and the named fields that the records have, by their headings in a document."""
    fields = (
        record.by_name[name].heading.partition(" (")[0] if record.document else name
        for name in names
        for record in records
        if name in record.by_name
    )
    found = listed(map(code, dict.fromkeys(fields)))
    return f"{lead} the {found}" if found else ""
