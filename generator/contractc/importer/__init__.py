"""Brings agent files, skills and JSON Schemas into a registry, and changes nothing else."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from contractc.diagnostics import CommandError, Diagnostic, Location, Problems
from contractc.importer.agents import AgentImporter
from contractc.importer.discovery import candidates, is_skill
from contractc.importer.draft import Draft
from contractc.importer.schemas import LOSS, add_types
from contractc.importer.skills import adopt_skill
from contractc.runtime.core.wording import listed
from contractc.workspace.changes import FileChange
from contractc.workspace.inputs import read_file
from contractc.workspace.lock import locked
from contractc.workspace.paths import work_tree
from contractc.workspace.writing import apply_changes

_CLOSED = "records are closed, so a key that a schema does not declare is now refused"


class Added(NamedTuple):
    kind: Literal["agent", "skill", "type"]
    name: str
    path: str


class Report(NamedTuple):
    """Says what became of each file, by its path from the registry's folder. An error left its file out."""

    added: list[Added]
    unchanged: list[str]
    diagnostics: list[Diagnostic]


def import_files(registry_path: Path, paths: Sequence[Path], is_strict: bool = False) -> Report:
    """Adds what the paths hold. If it is strict, it refuses a schema whose types would take other values."""
    files = candidates(paths)
    if not files:
        raise CommandError.because(
            f"there is no agent file (.md, .toml), SKILL.md or JSON Schema (.json) in {paths[0]}"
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
    paths = {file: draft.disk.path_of(file) for file in files}
    others = known | {file for file in files if _is_schema(file) or is_skill(file)}
    agents = AgentImporter(draft, [path for file, path in paths.items() if file not in others])
    for file in sorted(files, key=lambda file: agents.rank(paths[file])):
        path = paths[file]
        try:
            if file in known:
                new = []
            elif _is_schema(file):
                imported = add_types(draft, _text_of(file), path, is_strict)
                new = [Added("type", name, path) for name in imported.names]
                problems.extend(imported.warnings)
                if imported.was_open:
                    closed.append(Diagnostic("warning", _CLOSED, Location(path), "import_closed"))
            elif is_skill(file):
                name = adopt_skill(draft, path, problems)
                new = [Added("skill", name, path)] if name else []
            else:
                name = agents.adopt(path, problems)
                new = [Added("agent", name, path)] if name else []
        except CommandError as refusal:
            problems.extend(_causes(refusal, path))
            continue
        added += new
        unchanged += [] if new else [path]
    losses_first = sorted(_each_once(problems.diagnostics), key=lambda found: found.code != LOSS)
    return Report(added, unchanged, losses_first + closed[:1])


def _each_once(diagnostics: list[Diagnostic]) -> Iterator[Diagnostic]:
    """Gives the diagnostics, with one warning for a setting that is unknown in many files."""
    groups: dict[object, list[Diagnostic]] = {}
    for found in diagnostics:
        groups.setdefault(found.message if found.code == "unknown_setting" else found, []).append(found)
    for first, *others in groups.values():
        also = listed((found.at.path for found in others if found.at), most=4)
        yield first._replace(message=f"{first.message} (also in {also})") if also else first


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
