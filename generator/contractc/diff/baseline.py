"""The registry to compare with: another file, or this one as a commit has it."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeAlias

from contractc import ir
from contractc.diagnostics import CommandError, Problems
from contractc.diff.commits import CommitFiles, relative
from contractc.frontend import load_text
from contractc.runtime.core.wording import listed
from contractc.workspace.git import commit_of
from contractc.workspace.inputs import Inputs, read_file
from contractc.workspace.manifest import generated_files
from contractc.workspace.paths import work_tree

_Files: TypeAlias = Inputs | CommitFiles


class Baseline(NamedTuple):
    registry: ir.Registry
    note: str = ""  # what the reader of the changes should know
    rebase: Callable[[str], str] = str  # gives one of its paths from the present registry's folder


def load_baseline(registry_path: Path, present: ir.Registry, against: str) -> Baseline:
    """Gives the registry that `against` names. A file wins over a ref of the same name."""
    if os.path.isfile(against):  # noqa: PTH113 - unlike Path's, it takes any text
        return _from_file(registry_path.parent, present, against)
    return _from_commit(registry_path, present, against)


def _from_file(folder: Path, present: ir.Registry, against: str) -> Baseline:
    """Gives the registry in a file. It is taken for a copy, so its outputs count as not moved."""
    path = Path(against)
    try:
        text = read_file(path)
    except OSError as error:
        raise CommandError.because(f"cannot read {path}: {error.strerror or error}") from None
    included = Inputs(path.parent)
    registry = _load(text, relative(path, folder), included, Inputs(path.parent), folder, against)
    ours = {(folder / source.path).resolve() for source in present.sources}
    shared = [one for one in included.found if (path.parent / one).resolve() in ours]
    note = f"Both sides include {listed(shared)}, so no change there can show." if shared else ""
    return Baseline(registry, note)


def _from_commit(registry_path: Path, present: ir.Registry, ref: str) -> Baseline:
    folder = registry_path.parent.resolve()
    try:
        commit = commit_of(folder, ref)
    except CommandError as refusal:
        raise CommandError.because(
            f'--against takes a file or a git ref; there is no file "{ref}", and {refusal}'
        ) from None
    tree, name = work_tree(folder), registry_path.name
    files = CommitFiles(commit, ref, tree, folder)
    with suppress(FileNotFoundError):
        return Baseline(_load(files.read(name), name, files, files, folder, ref))

    path = files.moved_from(registry_path, present.name)
    if path is None:
        nothing = replace(present, types={}, agents={}, skills={}, loops={})
        return Baseline(nothing, note=f"{ref} has no {name}, so everything is new.")
    files = CommitFiles(commit, ref, tree, path.parent)
    registry = _load(files.stored(path), relative(path, folder), files, files, folder, ref)
    note = f"The registry was moved from {relative(path, tree)} to {relative(folder / name, tree)}."
    return Baseline(registry, note, lambda written: relative(path.parent / written, folder))


def _load(text: str, name: str, included: _Files, prose: _Files, folder: Path, against: str) -> ir.Registry:
    present = Inputs(folder)

    def read_prose(path: str) -> str:
        """Gives a file's earlier text. A prompt that was not kept stops nothing, since it is no contract."""
        for source in (prose, present):
            with suppress(OSError):
                return source.read(path)
        return ""

    def glob(pattern: str) -> list[str]:
        generated = generated_files(included.read, Path(name).name)
        return [path for path in included.glob(pattern) if path not in generated]

    try:
        return load_text(text, name, included.read, Problems(), glob, read_prose)
    except CommandError as refusal:
        errors = (found for found in refusal.diagnostics if found.severity == "error")
        raise CommandError(
            error._replace(message=f"in {against}: {error.message}") for error in errors
        ) from None
