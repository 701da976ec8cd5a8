"""Brings agent files and JSON Schemas into a registry, and changes nothing else."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from contractc.diagnostics import CommandError, Diagnostic, Location, Problems
from contractc.importer.agents import adopt
from contractc.importer.discovery import candidates
from contractc.importer.draft import Draft
from contractc.importer.schemas import LOSS, add_types
from contractc.workspace.changes import FileChange
from contractc.workspace.inputs import read_file
from contractc.workspace.lock import locked
from contractc.workspace.paths import work_tree
from contractc.workspace.writing import apply_changes

_CLOSED = "records are closed, so a key that a schema does not declare is now refused"


class Added(NamedTuple):
    kind: Literal["agent", "type"]
    name: str
    path: str


class Report(NamedTuple):
    """Paths are from the registry's folder. Each error names a file that was left out."""

    added: list[Added]
    unchanged: list[str]
    diagnostics: list[Diagnostic]


def import_files(registry_path: Path, paths: Sequence[Path], is_strict: bool = False) -> Report:
    """If it is strict, a schema is refused when its types would not take the same values."""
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
        report = _gather(draft, files, draft.sources | (draft.generated - asked_for), is_strict)
        content = draft.checked_content()
        if report.added:
            apply_changes(
                [FileChange(registry_path.name, "stale", before, content, is_hand_written=True)], draft.disk
            )
    return report


def _gather(draft: Draft, files: list[Path], known: set[Path], is_strict: bool) -> Report:
    added: list[Added] = []
    unchanged = []
    problems = Problems()
    closed: list[Diagnostic] = []
    for file in files:
        path = draft.disk.path_of(file)
        try:
            if file in known:
                new = []
            elif _is_schema(file):
                imported = add_types(draft, _text_of(file), path, is_strict)
                new = [Added("type", name, path) for name in imported.names]
                problems.extend(imported.warnings)
                if imported.was_open:
                    closed.append(Diagnostic("warning", _CLOSED, Location(path), "import_closed"))
            else:
                new = [Added("agent", adopt(draft, _text_of(file), path, problems), path)]
        except CommandError as refusal:
            problems.extend(_causes(refusal, path))
            continue
        added += new
        unchanged += [] if new else [path]
    losses_first = sorted(problems.diagnostics, key=lambda found: found.code != LOSS)
    return Report(added, unchanged, losses_first + closed[:1])


def _causes(refusal: CommandError, path: str) -> Iterator[Diagnostic]:
    for severity, cause, at, code in refusal.diagnostics:
        if severity == "error":  # a place in a trial registry is none that the user could open
            place = at if at and at.path == path else Location(path)
            yield Diagnostic("error", f"not imported: {cause}", place, code)


def _text_of(file: Path) -> str:
    try:
        return read_file(file)
    except OSError as error:
        raise CommandError.because(error.strerror or str(error)) from None


def _is_schema(file: Path) -> bool:
    return file.suffix.lower() == ".json"
