"""Holds the user's files against the registry: `check` compares, and `generate` goes on to write."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from contractc.diagnostics import CommandError, Diagnostic, Problems
from contractc.workspace.cache import Cache
from contractc.workspace.changes import FileChange
from contractc.workspace.disk import Disk
from contractc.workspace.inputs import Inputs
from contractc.workspace.manifest import manifest_path

_MOST_OBJECTIONS = 20

Mode: TypeAlias = Literal["compare", "write", "force"]


class Outcome(NamedTuple):
    total: int  # how many files the registry asks for
    changes: list[FileChange]
    warnings: list[Diagnostic]
    paths: list[str]  # of every source and output


def reconcile(registry_path: Path, mode: Mode, use_cache: bool) -> Outcome:
    """Gives the changes that the files need, and makes them unless the mode is `compare`."""
    cache = Cache(registry_path.name) if use_cache else None
    if cache and (receipt := cache.valid_receipt(Disk(registry_path.parent))):
        return Outcome(receipt.total, [], receipt.warnings, receipt.paths)
    return compile_registry(registry_path, mode, cache, Inputs(registry_path.parent, registry_path.name))


def compile_registry(registry_path: Path, mode: Mode, cache: Cache | None, inputs: Inputs) -> Outcome:
    """Does the work of `reconcile`. `inputs` learns which files were read, even if it fails."""
    # Importing the compiler takes longer than the whole of a run that finds nothing changed.
    from contractc.frontend import load
    from contractc.frontend.host_folders import check_host_folders
    from contractc.ir.remembering import Memory, remembering
    from contractc.targets import render_all
    from contractc.targets.attributes import attribute_files
    from contractc.targets.build import Build
    from contractc.workspace.planning import make_plan
    from contractc.workspace.writing import carry_out

    problems, disk = Problems(), Disk(registry_path.parent)
    memory = Memory(cache.results(disk)) if cache else None
    with _turn(disk, mode), remembering(memory):
        registry = load(registry_path, problems, inputs)
        inputs.texts.update(registry.sources)
        check_host_folders(registry, inputs.glob, problems)
        outputs = render_all(Build(registry, problems))
        outputs += attribute_files(registry.targets, tuple(outputs))
        inputs.compared += [manifest_path(registry_path.name), *(output.path for output in outputs)]
        plan = make_plan(outputs, registry, inputs.found, disk, problems, will_write=mode != "compare")
        if mode == "write":
            _refuse_to_discard_edits(plan.all_changes, problems)
        if mode != "compare":
            carry_out(plan, disk)
        if mode != "compare" and cache and memory:
            cache.save_results(memory.used, disk)
            cache.save_receipt(inputs, plan.contents, problems.diagnostics, disk)
    paths = list(inputs.texts | plan.contents)
    return Outcome(len(plan.contents), plan.all_changes, problems.diagnostics, paths)


def _turn(disk: Disk, mode: Mode) -> AbstractContextManager[object]:
    if mode == "compare":
        return nullcontext()
    from contractc.workspace.lock import locked

    return locked(disk.tree)


def _refuse_to_discard_edits(changes: list[FileChange], problems: Problems) -> None:
    """Raises if a change would discard text that somebody wrote."""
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
