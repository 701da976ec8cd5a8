"""Holds the user's files against the registry: `check` compares, and `generate` goes on to write."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from contractc.diagnostics import CommandError, Diagnostic, Problems
from contractc.workspace.cache import Cache
from contractc.workspace.changes import FileChange
from contractc.workspace.disk import Disk
from contractc.workspace.inputs import Inputs

_MOST_OBJECTIONS = 20

Mode: TypeAlias = Literal["compare", "write", "force"]


class Outcome(NamedTuple):
    total: int  # how many files the registry asks for
    changes: list[FileChange]
    warnings: list[Diagnostic]
    paths: list[str]  # of every source and output


def reconcile(registry_path: Path, mode: Mode, use_cache: bool, inputs: Inputs | None = None) -> Outcome:
    """A caller that passes `inputs` learns from them which files the run looked at, even if it fails."""
    disk = Disk(registry_path.parent)
    cache = Cache(disk, registry_path.name, enabled=use_cache)
    if not inputs and (receipt := cache.valid_receipt()):
        return Outcome(receipt.total, [], receipt.warnings, receipt.paths)

    # Importing the compiler takes longer than the whole of a run that finds nothing changed.
    from contractc.frontend import load
    from contractc.targets import render_all
    from contractc.targets.attributes import attribute_files
    from contractc.targets.build import Build
    from contractc.workspace.manifest import manifest_path
    from contractc.workspace.planning import make_plan
    from contractc.workspace.writing import carry_out

    problems, inputs = Problems(), inputs or Inputs(registry_path.parent)
    with _turn(disk, mode):
        registry = load(registry_path, problems, inputs)
        inputs.texts.update(registry.sources)
        outputs = render_all(Build(registry, problems, cache.memo))
        outputs += attribute_files(registry.targets, tuple(outputs))
        inputs.compared += [manifest_path(registry_path.name), *(output.path for output in outputs)]
        plan = make_plan(outputs, registry, inputs.found, disk, problems, will_write=mode != "compare")
        if mode == "write":
            _heed_objections(plan.all_changes, problems)
        if mode != "compare":
            carry_out(plan, disk)
            cache.save(inputs, plan.texts, problems.diagnostics)
    return Outcome(len(plan.texts), plan.all_changes, problems.diagnostics, list(inputs.texts | plan.texts))


def _turn(disk: Disk, mode: Mode) -> AbstractContextManager[object]:
    if mode == "compare":
        return nullcontext()
    from contractc.workspace.lock import locked

    return locked(disk.tree)


def _heed_objections(changes: list[FileChange], problems: Problems) -> None:
    objections = [objection for change in changes for objection in change.objections]
    if not objections:
        return
    unlisted = len(objections) - _MOST_OBJECTIONS
    named = (
        f"the text named above, and that in {unlisted:,} more places"
        if unlisted > 0
        else "the text named above"
    )
    advice = Diagnostic("error", f"nothing was written; generate with --force to discard {named}")
    raise CommandError([*problems.diagnostics, *objections[:_MOST_OBJECTIONS], advice])
