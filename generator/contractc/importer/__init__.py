"""Brings agent files and JSON Schemas into a registry, and changes nothing else."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from contractc.diagnostics import CommandError, Diagnostic, Location, Problems
from contractc.frontend.sources import read_file
from contractc.importer.agents import adopt
from contractc.importer.discovery import candidates
from contractc.importer.draft import Draft
from contractc.importer.schemas import add_types
from contractc.workspace.changes import FileChange
from contractc.workspace.lock import locked
from contractc.workspace.paths import work_tree
from contractc.workspace.writing import apply_changes


class Added(NamedTuple):
    kind: Literal["agent", "type"]
    name: str
    path: str


class Report(NamedTuple):
    """Paths are from the registry's folder. Each error names a file that was left out."""

    added: list[Added]
    unchanged: list[str]
    diagnostics: list[Diagnostic]


def import_files(registry_path: Path, paths: Sequence[Path]) -> Report:
    files = candidates(paths)
    if not files:
        raise CommandError.because(
            f"there is no agent file (.md, .toml) or JSON Schema (.json) in {paths[0]}"
        )
    registry_path.parent.mkdir(parents=True, exist_ok=True)
    with locked(work_tree(registry_path.parent)):
        before = registry_path.read_bytes() if registry_path.exists() else None
        draft = Draft(registry_path)
        # One of our own schemas is imported like any other, but only when it is asked for by name.
        asked_for = {path.resolve() for path in paths if _is_schema(path)}
        report = _gather(draft, files, known=draft.sources | (draft.generated - asked_for))
        content = draft.checked_content()
        if report.added:
            apply_changes(
                [FileChange(registry_path.name, "stale", before, content, is_hand_written=True)], draft.disk
            )
    return report


def _gather(draft: Draft, files: list[Path], known: set[Path]) -> Report:
    added: list[Added] = []
    unchanged = []
    problems = Problems()
    for file in files:
        path = draft.disk.path_of(file)
        try:
            new = [] if file in known else _import_file(draft, file, path, problems)
        except CommandError as refusal:
            for severity, cause, at, _ in refusal.diagnostics:
                if severity == "error":  # a place in a trial registry is none that the user could open
                    problems.error(at if at and at.path == path else Location(path), f"not imported: {cause}")
            continue
        added += new
        unchanged += [] if new else [path]
    return Report(added, unchanged, problems.diagnostics)


def _import_file(draft: Draft, file: Path, path: str, problems: Problems) -> list[Added]:
    try:
        text = read_file(file)
    except OSError as error:
        raise CommandError.because(error.strerror or str(error)) from None
    if _is_schema(file):
        return [Added("type", name, path) for name in add_types(draft, text, path, problems)]
    return [Added("agent", adopt(draft, text, path, problems), path)]


def _is_schema(file: Path) -> bool:
    return file.suffix.lower() == ".json"
